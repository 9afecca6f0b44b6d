#include "ui/title/title_coast.hpp"

#include "draw/map_cells.hpp"

namespace frupal {
namespace {

constexpr std::array<std::string_view, coast_size.height> coast{
    "~~~~~~~~~~~~~~........~~~~~~~~~~~~......:::::.....~~~~~...........~~~~",
    "~~~~~~~......!....?.......~~~~.....F..:::::::::.....~~...#######....~~",
    "~~~~S....@......T....!!.....~~~~........::::....?........!..$..#.....~",
    "~~~~~~.......::::...!!!..F....~~~...B.........~~~~~......#######...~~~",
    "~~~~~~~~~~~::::::::.......~~~~~~~~~~.......~~~~~~~~~~~..........~~~~~~"};

Cell coast_cell(char glyph, Palette palette) {
    static constexpr std::string_view grounds = "~.:#";
    static constexpr std::array colors{Color::blue, Color::green, Color::magenta, Color::white};
    const auto character = static_cast<char32_t>(glyph);
    if (const std::size_t index = grounds.find(glyph); index != std::string_view::npos) {
        return terrain_cell({.glyph = character, .color = colors[index]}, palette);
    }
    switch (glyph) {
    case '@': return hero_cell(palette);
    case '$':
        return thing_cell({.glyph = character, .color = Color::white, .background = Color::cyan},
                          Color::green, palette);
    default: return thing_cell({.glyph = character}, glyph == 'S' ? Color::blue : Color::green, palette);
    }
}

static_assert(coast.front().size() == coast_size.width);

} // namespace

void draw_coast(const Canvas& canvas, Point corner, Palette palette) {
    for (const std::string_view row : coast) {
        for (int x = 0; x < count_of(row); ++x) {
            canvas.put(corner + Point{x, 0}, coast_cell(row[static_cast<std::size_t>(x)], palette));
        }
        ++corner.y;
    }
}

} // namespace frupal
