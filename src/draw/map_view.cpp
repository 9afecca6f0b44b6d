#include "draw/map_view.hpp"

#include "command/wording.hpp"
#include "narrate/memory.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// The first position to show along one axis. The map's frame takes one more cell at each end.
int follow_axis(std::optional<int> first, int focus, int shown, int length) {
    if (length <= shown) {
        return -(shown - length) / 2;
    }
    const int margin = std::min(shown / 4, 10);
    const bool is_well_inside = first && focus >= *first + margin && focus < *first + shown - margin;
    return std::clamp(is_well_inside ? *first : focus - shown / 2, -1, length + 1 - shown);
}

struct CellImage {
    Cell cell;
    /// Nothing but terrain, so a mark may be drawn over it.
    bool bare = true;
};

/// The hero, in or on a thing. That hides the thing, so it shows in the hero's colours.
Cell rider_cell(Palette palette) {
    Cell cell = hero_cell(palette);
    cell.style.reverse = true;
    return cell;
}

CellImage image_of(View view, const Knowledge& knowledge, Location place, Palette palette) {
    if (place == view.here()) {
        return {view.hero_holder() ? rider_cell(palette) : hero_cell(palette), false};
    }
    if (!knowledge.discovered(place)) {
        return {};
    }
    const Terrain& terrain = view.terrain(place);
    if (const ThingId thing = thing_on_top(view, place)) {
        return {thing_cell(view.definition(thing), terrain.color, palette), false};
    }
    if (shows_exit(view, knowledge, place, Direction::in)) {
        return {entrance_cell(terrain.color, palette), false};
    }
    return {terrain_cell(terrain, palette)};
}

/// Brackets on either side, so that the cell itself keeps its colours. They never cover a thing.
void draw_cursor(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, Location cursor,
                 Palette palette) {
    const Point spot = cursor.point() - corner;
    bool bracketed = true;
    for (const auto& [side, bracket] : {std::pair{Direction::west, U'['}, std::pair{Direction::east, U']'}}) {
        const Location beside = view.world().neighbour(cursor, side);
        const CellImage image = beside.is_cell() ? image_of(view, knowledge, beside, palette) : CellImage{};
        if (image.bare) {
            canvas.put(spot + offset_of(side), {bracket, legible_on(image.cell.style.background)});
        }
        bracketed = bracketed && image.bare;
    }
    if (CellImage image = image_of(view, knowledge, cursor, palette); !bracketed) {
        if (image.bare && paints_terrain(palette)) {
            image.cell = {U'+', legible_on(image.cell.style.background)};
        } else {
            image.cell.style.reverse = !image.cell.style.reverse;
        }
        canvas.put(spot, image.cell);
    }
    canvas.set_caret(spot);
}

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

Color background_for(Color ground, Palette palette) {
    return paints_terrain(palette)           ? ground
           : palette == Palette::color_blind ? safe_color(ground)
                                             : Color::black;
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

void Camera::follow(const World& world, Location focus, Size viewport) {
    if (!focus.is_cell()) {
        return;
    }
    const Map& map = world.maps[focus.map()];
    const bool same_picture = map_ == focus.map() && viewport_ == viewport;
    const auto kept = [&](int first) { return same_picture ? std::optional(first) : std::nullopt; };
    corner_ = {follow_axis(kept(corner_.x), focus.point().x, viewport.width, map.width),
               follow_axis(kept(corner_.y), focus.point().y, viewport.height, map.height)};
    map_ = focus.map();
    viewport_ = viewport;
}

Point Camera::corner(Point focus, int rows) const {
    return {corner_.x, rows >= viewport_.height ? corner_.y : std::max(corner_.y, focus.y + 4 - rows)};
}

Cell place_cell(View view, const Knowledge& knowledge, Location place, Palette palette) {
    return image_of(view, knowledge, place, palette).cell;
}

void draw_map(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, Location cursor,
              Palette palette) {
    const Map& map = view.world().maps[cursor.map()];
    const Location hero = view.here();
    canvas.frame_map(cursor.map(), {map.width, map.height}, corner);
    const std::vector<bool>& discovered = knowledge.discovered_cells(cursor.map());
    const Point end{std::min(corner.x + canvas.width(), map.width),
                    std::min(corner.y + canvas.height(), map.height)};
    for (int y = std::max(corner.y, 0); y < end.y; ++y) {
        for (int x = std::max(corner.x, 0); x < end.x; ++x) {
            if (const Point point{x, y}; discovered[map.index_of(point)]) {
                canvas.put(point - corner, place_cell(view, knowledge, {cursor.map(), point}, palette));
            }
        }
    }
    if (hero.map() == cursor.map()) {
        canvas.put(hero.point() - corner, place_cell(view, knowledge, hero, palette));
    }
    if (cursor != hero) {
        draw_cursor(canvas, view, knowledge, corner, cursor, palette);
    }
}

Style legible_on(Color background) {
    using enum Color;
    constexpr std::array dark{black, red, blue, magenta, gray};
    // Black is not bold, which many terminals turn to grey.
    return std::ranges::count(dark, background) > 0 ? Style{bright_white, background, true}
                                                    : Style{black, background};
}

Cell hero_cell(Palette palette) {
    Style style = palette == Palette::color_blind ? Style{Color::black, Color::bright_yellow} : theme::hero;
    style.bold = palette == Palette::monochrome;
    return {theme::hero_glyph, style};
}

Cell terrain_cell(const Terrain& terrain, Palette palette) {
    const char32_t glyph = one_column(terrain.glyph);
    if (!paints_terrain(palette)) {
        const Color background = background_for(terrain.color, palette);
        return {glyph,
                {background == Color::black ? Color::white : legible_on(background).color, background}};
    }
    // A blank on black would pass for undiscovered.
    return terrain.color == Color::black ? Cell{glyph, theme::faint}
                                         : Cell{U' ', {Color::black, terrain.color}};
}

Cell thing_cell(const Definition& thing, Color ground, Palette palette) {
    if (!paints_terrain(palette)) {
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
    if (std::ranges::any_of(world.maps, [](const Map& map) { return !map.exits.empty(); })) {
        lines.push_back(legend_line(entrance_cell(ground, palette), wording.message("legend_entrance"_msg)));
    }
    return lines;
}

} // namespace frupal
