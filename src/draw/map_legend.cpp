#include "draw/map_legend.hpp"

#include "draw/map_cells.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

Line legend_line(const Cell& cell, const std::string& meaning) {
    const Span margin{" ", {cell.style.color, cell.style.background}};
    return {margin, {encode_utf8(cell.glyph), cell.style}, margin, {" " + meaning, theme::plain}};
}

/// The most general definitions that look different from one another, without spoiling any surprise.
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
    Lines lines{legend_line(hero_cell(palette), "you")};
    for (const Terrain& terrain : world.terrains) {
        lines.push_back(legend_line(terrain_cell(terrain, palette), terrain.name));
        if (terrain.blocks || world.hero.stamina) {
            lines.back().push_back(
                {terrain.blocks ? ", blocks the way" : fmt::format(", costs {}", terrain.cost),
                 theme::faint});
        }
    }
    const Color ground = view.here().is_cell() ? view.terrain(view.here()).color : Color::green;
    for (const DefinitionId id : looks_on_maps(view, knowledge)) {
        const Definition& definition = world.definitions[id];
        lines.push_back(
            legend_line(thing_cell(definition, ground, palette), replace_all(definition.id, "_", " ")));
    }
    if (std::ranges::any_of(world.maps, [](const Map& map) { return !map.exits.empty(); })) {
        lines.push_back(legend_line(entrance_cell(ground, palette), "a way in or out"));
    }
    return lines;
}

} // namespace frupal
