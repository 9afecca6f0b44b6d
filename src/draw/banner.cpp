#include "draw/banner.hpp"

#include "platform/strings.hpp"

namespace frupal {
namespace {

constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t letters_in_row = 13;
constexpr std::size_t letter_pitch = 6;
constexpr std::size_t font_rows = 5;
constexpr std::array<std::string_view, 2 * font_rows> font{
    " ###  ####   #### ####  ##### #####  #### #   #  ###      # #   # #     #   # ",
    "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ",
    "##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # # ",
    "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # ",
    "#   # ####   #### ####  ##### #      ###  #   #  ###   ###  #   # ##### #   # ",
    "#   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # ##### ",
    "##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  ",
    "# # # #   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #   ",
    "#  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #    ",
    "#   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   ##### "};

/// One row of dots through the whole text.
std::string dots(std::string_view text, std::size_t row) {
    std::string line;
    for (const char letter : text) {
        const std::size_t index = letters.find(letter);
        if (index == std::string_view::npos) {
            line += "   ";
        } else {
            line += font[index / letters_in_row * font_rows + row].substr(
                index % letters_in_row * letter_pitch, letter_pitch);
        }
    }
    return line;
}

} // namespace

void draw_small_banner(const Canvas& canvas, int y, std::string_view text, Color color) {
    if (text.find_first_not_of(std::string(letters) + ' ') != std::string_view::npos ||
        count_of(dots(text, 0)) > canvas.width()) {
        canvas.write_centred(y + 1, {{shorten(text, canvas.width()), {color, Color::black, true}}});
        return;
    }
    for (std::size_t row = 0; row < font_rows; row += 2) {
        const std::string upper = dots(text, row);
        const std::string lower = row + 1 < font_rows ? dots(text, row + 1) : std::string(upper.size(), ' ');
        std::string blocks;
        for (std::size_t x = 0; x + 1 < upper.size(); ++x) {
            blocks += upper[x] == '#' ? (lower[x] == '#' ? "█" : "▀") : (lower[x] == '#' ? "▄" : " ");
        }
        canvas.write_centred(y++, {{blocks, {color}}});
    }
}

void draw_large_banner(const Canvas& canvas, int y, std::string_view text, Palette palette) {
    constexpr std::array colors{Color::bright_white, Color::bright_yellow, Color::bright_yellow,
                                Color::yellow, Color::yellow};
    constexpr std::array golds{exact_color(0xffffd7), exact_color(0xffeb9b), exact_color(0xf5d264),
                               exact_color(0xd7a846), exact_color(0xb4821e)};
    for (std::size_t row = 0; row < font_rows; ++row) {
        std::string line = dots(text, row);
        line.pop_back(); // The gap after the last letter.
        const Color color = palette == Palette::color ? golds[row] : colors[row];
        canvas.write_centred(y++, {{replace_all(replace_all(line, " ", "  "), "#", "██"), {color}}});
    }
}

} // namespace frupal
