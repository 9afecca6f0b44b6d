#include "draw/map_legend.hpp"

#include "command/wording.hpp"
#include "draw/map_cells.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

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

Lines map_legend(View view, const Knowledge& knowledge, Palette palette) {
    const World& world = view.world();
    const Wording wording(view);
    Lines lines{legend_line(hero_cell(palette), wording.message("legend_hero"_msg))};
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
