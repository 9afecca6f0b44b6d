#include "load/passes.hpp"

#include <algorithm>

namespace frupal {
namespace {

const Definition& definition_of(const World& world, ThingId thing) {
    return world.definitions[world.copies[thing].definition];
}

void check_landing(const Loader& loader, Location cell, Spot spot) {
    const World& world = loader.world;
    const Terrain& terrain = world.terrains[world.maps[cell.map()].terrain_at(cell.point())];
    if (terrain.blocks) {
        loader.problems.error(spot, "this puts the hero on {}, which blocks the way", terrain.id);
    }
    for (const auto& [where, thing] : world.starting_contents(cell)) {
        if (definition_of(world, thing).kind == Kind::obstacle) {
            loader.problems.error(spot, "this puts the hero in the same cell as an obstacle, '{}'",
                                  definition_of(world, thing).id);
        }
    }
}

void check_copy(const Loader& loader, ThingId thing) {
    const World& world = loader.world;
    const Definition& definition = definition_of(world, thing);
    const Location location = world.copies[thing].location;
    if (location.is_cell()) {
        const TerrainId terrain = world.maps[location.map()].terrain_at(location.point());
        if (world.terrains[terrain].blocks && std::ranges::count(definition.crosses, terrain) == 0) {
            loader.problems.warn(loader.origins.copies[thing], "'{}' is on {}, which blocks the way",
                                 definition.id, world.terrains[terrain].id);
        }
    }
    if (definition.kind == Kind::clue && !definition.text && location.is_room()) {
        loader.problems.warn(loader.origins.copies[thing],
                             "a clue in a room needs a `text`: there is no map to work one out from");
    }
}

void check_money(const Loader& loader) {
    const World& world = loader.world;
    if (world.hero.money || loader.money_key_was_given) {
        return;
    }
    for (const ThingId thing : world.copies.keys()) {
        const Definition& definition = definition_of(world, thing);
        if (definition.properties.get(property::price) > 0 &&
            world.copies[thing].location != Location::hero()) {
            loader.problems.error(loader.origins.copies[thing],
                                  "'{}' has a price, so `hero` needs `money`: the stat that pays it",
                                  definition.id);
            return;
        }
        if (!definition.buys.empty()) {
            loader.problems.error(loader.origins.copies[thing],
                                  "'{}' buys things, so `hero` needs `money`: the stat that is paid",
                                  definition.id);
            return;
        }
    }
}

void check_tool(const Loader& loader, DefinitionId id) {
    const World& world = loader.world;
    const Node* body = loader.drafts[id].body;
    const Node* removes = body != nullptr ? body->find("removes") : nullptr;
    for (const DefinitionId target :
         removes != nullptr ? world.definitions[id].removes : std::vector<DefinitionId>()) {
        if (world.definitions[target].kind != Kind::obstacle &&
            !loader.names.is_broken(world.definitions[target].id)) {
            loader.problems.error(removes->spot,
                                  "a tool removes obstacles, and '{}' is not one; give it `is: obstacle`",
                                  world.definitions[target].id);
        }
    }
}

} // namespace

void check_world(Loader& loader) {
    for (const auto& [place, spot] : loader.landings) {
        if (place.is_cell()) {
            check_landing(loader, place, spot);
        }
    }
    for (std::size_t index = 0; index < loader.world.copies.size(); ++index) {
        check_copy(loader, ThingId(index));
    }
    check_money(loader);
    for (const DefinitionId id : loader.drafts.keys()) {
        check_tool(loader, id);
    }
}

} // namespace frupal
