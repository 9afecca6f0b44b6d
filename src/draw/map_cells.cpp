#include "draw/map_cells.hpp"

#include "platform/unicode.hpp"

namespace frupal {
namespace {

char32_t one_column(char32_t glyph) {
    return columns(glyph) == 1 ? glyph : U'*';
}

/// Blue, yellow and the greys stay apart in the common kinds of colour blindness.
Color safe_color(Color color) {
    switch (color) {
    case Color::black:
    case Color::green:
    case Color::bright_green: return Color::black;
    case Color::blue:
    case Color::cyan:
    case Color::bright_blue:
    case Color::bright_cyan: return Color::blue;
    case Color::red:
    case Color::magenta:
    case Color::bright_red:
    case Color::bright_magenta: return Color::gray;
    case Color::yellow:
    case Color::bright_yellow: return Color::yellow;
    default: return Color::white;
    }
}

Color background_for(Color ground, Palette palette) {
    return palette == Palette::color         ? ground
           : palette == Palette::color_blind ? safe_color(ground)
                                             : Color::black;
}

} // namespace

Style legible_on(Color background) {
    switch (background) {
    case Color::black:
    case Color::red:
    case Color::blue:
    case Color::magenta:
    case Color::gray: return {Color::bright_white, background, true};
    // Not bold, which many terminals turn to grey.
    default: return {Color::black, background};
    }
}

Cell hero_cell(Palette palette) {
    Style style = palette == Palette::color_blind ? Style{Color::black, Color::bright_yellow} : theme::hero;
    style.bold = palette == Palette::monochrome;
    return {theme::hero_glyph, style};
}

Cell terrain_cell(const Terrain& terrain, Palette palette) {
    const char32_t glyph = one_column(terrain.glyph);
    if (palette != Palette::color) {
        const Color background = background_for(terrain.color, palette);
        const bool dark = legible_on(background).color != Color::black;
        const Color ink = dark ? Color::bright_white : Color::black;
        return {glyph, {background == Color::black ? Color::white : ink, background}};
    }
    // A blank on black would pass for undiscovered.
    return terrain.color == Color::black ? Cell{glyph, theme::faint}
                                         : Cell{U' ', {Color::black, terrain.color}};
}

Cell thing_cell(const Definition& thing, Color ground, Palette palette) {
    if (palette != Palette::color) {
        Style style = legible_on(background_for(ground, palette));
        if (palette == Palette::color_blind && style.background == Color::black) {
            style.color = Color::bright_yellow;
        }
        // Its background may be all that tells it from another thing with the same glyph.
        style.reverse = thing.background.has_value();
        return {one_column(thing.glyph), style};
    }
    Style style = legible_on(thing.background.value_or(ground));
    if (thing.color && thing.color != style.background) {
        style.color = *thing.color;
        style.bold = style.color != Color::black;
    }
    return {one_column(thing.glyph), style};
}

Cell entrance_cell(Color ground, Palette palette) {
    return {theme::entrance_glyph, legible_on(background_for(ground, palette))};
}

} // namespace frupal
