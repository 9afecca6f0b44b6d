#include "draw/banner.hpp"

namespace frupal {
namespace {

constexpr std::string_view letters = "ADEFHILNOPRTUWY";
constexpr std::size_t letter_pitch = 6;
constexpr std::array<std::string_view, large_banner_rows> font{
    " ###  ####  ##### ##### #   #  ###  #     #   #  ###  ####  ####  ##### #   # #   # #   # ",
    "#   # #   # #     #     #   #   #   #     ##  # #   # #   # #   #   #   #   # #   #  # #  ",
    "##### #   # ####  ####  #####   #   #     # # # #   # ####  ####    #   #   # # # #   #   ",
    "#   # #   # #     #     #   #   #   #     #  ## #   # #     #  #    #   #   # ## ##   #   ",
    "#   # ####  ##### #     #   #  ###  ##### #   #  ###  #     #   #   #    ###  #   #   #   "};

/// One row of dots through the whole text.
std::string dots(std::string_view text, std::size_t row) {
    std::string line;
    for (const char letter : text) {
        const std::size_t index = letters.find(letter);
        if (index == std::string_view::npos) {
            line += "   ";
        } else if (row < font.size()) {
            line += font[row].substr(index * letter_pitch, letter_pitch);
        } else {
            line.append(letter_pitch, ' ');
        }
    }
    return line;
}

} // namespace

void draw_small_banner(const Canvas& canvas, int y, std::string_view text, Color color) {
    for (std::size_t row = 0; row < font.size(); row += 2) {
        const std::string upper = dots(text, row);
        const std::string lower = dots(text, row + 1);
        std::string blocks;
        for (std::size_t x = 0; x + 1 < upper.size(); ++x) {
            blocks += upper[x] == '#' ? (lower[x] == '#' ? "█" : "▀") : (lower[x] == '#' ? "▄" : " ");
        }
        canvas.write_centred(y++, {{blocks, {color}}});
    }
}

void draw_large_banner(const Canvas& canvas, int y, std::string_view text, const BannerColors& colors) {
    for (std::size_t row = 0; row < font.size(); ++row) {
        const std::string line = dots(text, row);
        std::string blocks;
        for (std::size_t x = 0; x + 1 < line.size(); ++x) {
            blocks += line[x] == '#' ? "██" : "  ";
        }
        canvas.write_centred(y++, {{blocks, {colors[row]}}});
    }
}

} // namespace frupal
