#include "draw/map_looks.hpp"

#include "command/wording.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

char32_t one_column(char32_t glyph) {
    return columns(glyph) == 1 ? glyph : U'*';
}

/// Blue, yellow and the greys stay apart in the common kinds of colour blindness.
Color safe_color(Color color) {
    using enum Color;
    // For the first eight colours. A bright one goes with its plain one.
    constexpr std::array safe{black, gray, black, yellow, blue, gray, blue, white};
    return color == gray ? white : safe[static_cast<std::size_t>(color) % safe.size()];
}

/// In any palette but the standard one.
Color background_for(Color ground, Palette palette) {
    return palette == Palette::flat          ? nearest_named(ground)
           : palette == Palette::color_blind ? safe_color(nearest_named(ground))
                                             : Color::black;
}

Rgb ink_of(Kind kind) {
    switch (kind) {
    case Kind::thing: return {0xdcc4ff};
    case Kind::scenery: return {0xb4d2b4};
    case Kind::container: return {0xd7d787};
    case Kind::supporter: return {0xd7d7af};
    case Kind::door: return {0xffc35f};
    case Kind::device: return {0x87ffaf};
    case Kind::person: return {0xffb4ff};
    case Kind::food: return {0xffb4a5};
    case Kind::obstacle: return {0xdcbe96};
    case Kind::tool: return {0xafd7ff};
    case Kind::treasure: return {0xffe13c};
    case Kind::clue: return {0x6effff};
    case Kind::vehicle: return {0xffffd7};
    }
    return {};
}

/// Both keep their hues. Light ink keeps its colour too where it can, and the ground darkens under it.
Style readable_style(Rgb ink, Rgb ground, double wanted = ample_contrast) {
    // Neither black nor white stands out well between these.
    constexpr int dark = 64;
    constexpr int light = 150;
    const bool suits_dark_ink = ground.brightness() >= (ink.brightness() < dark ? 110 : light);
    while (!suits_dark_ink && ground.brightness() > dark && contrast(ink, ground) < wanted) {
        ground = ground.scaled(88);
    }
    return {readable_on(ground, ink).color(), ground.color()};
}

/// Black is no terrain here, but the screen behind a list.
Rgb shade_under(Color ground) {
    return is_named(ground) && ground != Color::black ? lit_shade(ground) : rgb_of(ground);
}

/// All of `meaning` is faint but `name`.
Line legend_line(const Cell& cell, const std::string& name, const std::optional<std::string>& meaning = {}) {
    const Span margin{" ", {cell.style.color, cell.style.background}};
    Line line{margin, {encode_utf8(cell.glyph), cell.style}, margin, {" ", theme::plain}};
    append(line, highlight(printable(meaning.value_or(name)), printable(name), theme::faint));
    return line;
}

/// The most general definitions that look different from one another, leaving out things that the player has
/// yet to find.
std::set<DefinitionId> looks_on_maps(View view, const Knowledge& knowledge) {
    const World& world = view.world();
    const auto look_of = [&](DefinitionId id) {
        const Definition& definition = world.definitions[id];
        return std::tuple(definition.glyph, definition.color, definition.background);
    };
    std::set<DefinitionId> looks;
    for (const ThingId thing : world.copies.keys()) {
        DefinitionId id = world.copies[thing].definition;
        while (world.definitions[id].parent && look_of(world.definitions[id].parent) == look_of(id)) {
            id = world.definitions[id].parent;
        }
        const bool no_secret = id.index() < kind_ids.size() || world.definitions[id].goal ||
                               view.for_sale(thing) || knowledge.seen(thing);
        if (world.copies[thing].location.is_cell() && no_secret) {
            looks.insert(id);
        }
    }
    return looks;
}

} // namespace

Style legible_on(Color background) {
    using enum Color;
    constexpr std::array dark{black, red, blue, magenta, gray};
    const bool is_dark = is_named(background) ? std::ranges::count(dark, background) > 0
                                              : rgb_of(background).brightness() < 120;
    // Black is not bold, which many terminals turn to grey.
    return is_dark ? Style{bright_white, background, true} : Style{black, background};
}

Cell hero_cell(Palette palette) {
    Style style = palette == Palette::color_blind ? Style{Color::black, Color::bright_yellow} : theme::hero;
    style.bold = palette == Palette::monochrome;
    return {theme::hero_glyph, style};
}

// The hero hides the thing, so it shows in the hero's colours.
Cell rider_cell(Palette palette) {
    Cell cell = hero_cell(palette);
    cell.style.reverse = true;
    return cell;
}

Cell terrain_cell(const Terrain& terrain, Palette palette) {
    const char32_t glyph = one_column(terrain.glyph);
    const Color background =
        palette == Palette::color ? lit_shade(terrain.color).color() : background_for(terrain.color, palette);
    if (!paints_terrain(palette)) {
        return {glyph,
                {background == Color::black ? Color::white : legible_on(background).color, background}};
    }
    // A blank on black would pass for undiscovered.
    return background == Color::black ? Cell{glyph, theme::faint} : Cell{U' ', {Color::black, background}};
}

Cell thing_cell(const Definition& thing, Color ground, Palette palette, Light light) {
    if (palette == Palette::color) {
        const Rgb ink = thing.color == Color::white ? Rgb{0xffffff}
                        : thing.color               ? rgb_of(*thing.color)
                                                    : ink_of(thing.kind);
        const bool is_dimmed = light == Light::remembered && !thing.background;
        // A background of its own is kept as bright as can be.
        Style style =
            readable_style(is_dimmed ? ink.scaled(92) : ink, shade_under(thing.background.value_or(ground)),
                           thing.background ? readable_contrast : ample_contrast);
        // These come in crowds, among which the rest have to stand out.
        style.bold = thing.kind != Kind::obstacle && thing.kind != Kind::scenery;
        return {one_column(thing.glyph), style};
    }
    if (palette != Palette::flat) {
        Style style = legible_on(background_for(ground, palette));
        if (palette == Palette::color_blind && style.background == Color::black) {
            style.color = Color::bright_yellow;
        }
        // Its background may be all that tells it from another thing with the same glyph.
        style.reverse = thing.background.has_value();
        return {one_column(thing.glyph), style};
    }
    Style style = legible_on(nearest_named(thing.background.value_or(ground)));
    const Color own = nearest_named(thing.color.value_or(style.background));
    // Rounding may bring together two colours that the author kept apart.
    if (own != style.background &&
        (own == thing.color || contrast(rgb_of(own), rgb_of(style.background)) >= 3)) {
        style.color = own;
        style.bold = own != Color::black;
    }
    return {one_column(thing.glyph), style};
}

Cell read_clue_cell(const Definition& clue, Color ground, Palette palette) {
    Cell cell = thing_cell(clue, ground, palette);
    if (palette == Palette::color) {
        cell.style = readable_style({0xa8a8a8}, shade_under(clue.background.value_or(ground)));
        return cell;
    }
    // The slant shows even without colour.
    cell.style.bold = false;
    cell.style.italic = true;
    cell.style.color = cell.style.color == Color::black ? Color::gray : Color::white;
    return cell;
}

Cell entrance_cell(Color ground, Palette palette) {
    return {theme::entrance_glyph, palette == Palette::color ? readable_style({0xffffff}, shade_under(ground))
                                                             : legible_on(background_for(ground, palette))};
}

Cell under_cursor(const Cell& cell, bool is_bare, Palette palette) {
    // Reversed, so that it shows without colour. Yellow, so that it shows among white walls.
    const Color color = palette == Palette::color_blind ? Color::bright_cyan : Color::bright_yellow;
    return {is_bare ? U'+' : cell.glyph, {.color = color, .reverse = true}};
}

Cell on_route(const Cell& cell, bool is_bare, Palette palette) {
    constexpr char32_t dot = U'•';
    if (palette == Palette::color) {
        const Color ground = cell.style.ground();
        return is_bare ? Cell{dot, {readable_on(rgb_of(ground), {0xffe678}).color(), ground}} : cell;
    }
    // Where a glyph is all that tells the terrain, it stays.
    if (palette == Palette::color_blind && is_bare) {
        return {cell.glyph == U' ' ? dot : cell.glyph, {Color::black, Color::cyan}};
    }
    Cell marked = is_bare && cell.glyph == U' ' ? Cell{dot, legible_on(cell.style.background)} : cell;
    marked.style.reverse = marked.style.reverse || (is_bare && cell.glyph != U' ');
    return marked;
}

Lines map_legend(View view, const Knowledge& knowledge, Palette palette) {
    const World& world = view.world();
    const Wording wording(view);
    Lines lines{legend_line(hero_cell(palette), wording.message("legend_hero"_msg))};
    if (world.features.seats) {
        lines.push_back(legend_line(rider_cell(palette), wording.message("legend_rider"_msg)));
    }
    for (const Terrain& terrain : world.terrains) {
        const std::string meaning =
            terrain.blocks || world.hero.stamina
                ? wording.message(terrain.blocks ? "legend_blocks"_msg : "legend_cost"_msg,
                                  {.number = terrain.cost}, {{"terrain", terrain.name}})
                : terrain.name;
        lines.push_back(legend_line(terrain_cell(terrain, palette), terrain.name, meaning));
    }
    const Color ground = view.here().is_cell() ? view.terrain(view.here()).color : Color::green;
    for (const DefinitionId id : looks_on_maps(view, knowledge)) {
        const Definition& definition = world.definitions[id];
        lines.push_back(
            legend_line(thing_cell(definition, ground, palette), replace_all(definition.id, "_", " ")));
    }
    const auto read = std::ranges::find(knowledge.notes(), Discovery::Sort::clue, &Discovery::sort);
    if (read != knowledge.notes().end()) {
        lines.push_back(legend_line(read_clue_cell(view.definition(read->subject.thing()), ground, palette),
                                    wording.message("legend_read_clue"_msg)));
    }
    if (std::ranges::any_of(world.maps, [](const Map& map) { return !map.exits.empty(); })) {
        lines.push_back(legend_line(entrance_cell(ground, palette), wording.message("legend_entrance"_msg)));
    }
    return lines;
}

} // namespace frupal
