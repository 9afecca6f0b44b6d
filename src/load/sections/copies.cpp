// Makes the copies of the definitions, and puts each in its place.
#include "load/passes.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

ThingId make_copy(Loader& loader, DefinitionId definition, Location where, Spot spot) {
    World& world = loader.world;
    if (world.copies.size() >= limits::copies) {
        loader.problems.abandon(spot, "there are more copies of things than the limit of 200,000");
    }
    const ThingId thing = world.copies.add({definition, where});
    loader.origins.copies.add(spot);
    if (where != Location::nowhere() && where != Location::spread()) {
        world.placements.emplace_back(where, thing);
    }
    const Definition& holder = world.definitions[definition];
    for (std::size_t index = 0; index < holder.contents.size(); ++index) {
        const ThingId inner = make_copy(loader, holder.contents[index], Location(thing), spot);
        world.copies[inner].properties = states_for(holder.position_of(index));
    }
    return thing;
}

void list_copies(Loader& loader, std::size_t first) {
    World& world = loader.world;
    for (std::size_t index = first; index < world.copies.size(); ++index) {
        const ThingId thing(index);
        for (DefinitionId id = world.copies[thing].definition; id; id = world.definitions[id].parent) {
            if (loader.mentioned.contains(id)) {
                world.definitions[id].copies.push_back(thing);
                loader.count_inherited(world.copies[thing].definition, 1);
            }
        }
    }
}

/// A thing that a rule moves, or whose state it uses, has to exist.
void add_offstage_copies(Loader& loader) {
    World& world = loader.world;
    std::vector<DefinitionId> needed;
    for (const auto& [id, needs_copy] : loader.mentioned) {
        if (needs_copy && loader.drafts[id].named) {
            needed.push_back(id);
        }
    }
    // A descendant's copy, or one inside another thing, also counts. So the most specific are made first.
    const auto specificity = [&](DefinitionId id) {
        std::size_t ancestors = 0;
        for (DefinitionId parent = id; parent; parent = world.definitions[parent].parent) {
            ++ancestors;
        }
        return std::pair(loader.drafts[id].height, ancestors);
    };
    std::ranges::stable_sort(needed, std::greater(), specificity);
    for (const DefinitionId id : needed) {
        if (world.definitions[id].copies.empty()) {
            list_copies(loader, make_copy(loader, id, Location::nowhere(), loader.drafts[id].spot).index());
        }
    }
}

void list_goals(World& world) {
    const auto is_goal = [&](const Copy& copy) { return world.definitions[copy.definition].goal; };
    const bool any_marked = std::ranges::any_of(world.copies, is_goal);
    for (const ThingId thing : world.copies.keys()) {
        if (any_marked ? is_goal(world.copies[thing])
                       : static_cast<bool>(world.definitions[world.copies[thing].definition].win)) {
            world.goals.push_back(thing);
        }
    }
}

void mark_bare_cells(World& world) {
    for (const MapId id : world.maps.keys()) {
        world.maps[id].bare.assign(world.maps[id].tiles.size(), true);
    }
    for (const auto& [where, thing] : world.placements) {
        if (where.is_cell() && world.maps[where.map()].starts_bare(where.point())) {
            Map& map = world.maps[where.map()];
            map.bare[map.index_of(where.point())] = false;
        }
    }
}

} // namespace

ThingId spread_over(Loader& loader, DefinitionId definition, Location place, Spot spot) {
    ThingId& thing = loader.spread_copies[definition];
    if (!thing) {
        thing = make_copy(loader, definition, Location::spread(), spot);
    }
    loader.world.copies[thing].places.push_back(place);
    loader.world.placements.emplace_back(place, thing);
    return thing;
}

void place_copy(Loader& loader, DefinitionId definition, Location where, Spot spot) {
    if (where.is_place() && loader.spread_copies.contains(definition)) {
        spread_over(loader, definition, where, spot);
    } else {
        make_copy(loader, definition, where, spot);
    }
}

void place_mentions(Loader& loader, const Node& list, Location where) {
    loader.each_item(
        list, [&](const Node& item) { place_copy(loader, read_mention(loader, item), where, item.spot); });
}

void place_found_in(Loader& loader) {
    for (const DefinitionId id : loader.drafts.keys()) {
        const Loader::Draft& draft = loader.drafts[id];
        if (draft.named && !loader.names.is_broken(loader.world.definitions[id].id) &&
            loader.names.find(loader.world.definitions[id].id, draft.spot.file) == Meaning(id)) {
            for (const Location place : loader.world.definitions[id].found_in) {
                spread_over(loader, id, place, draft.spot);
            }
        }
    }
}

void finish_copies(Loader& loader) {
    World& world = loader.world;
    list_copies(loader, 0);
    add_offstage_copies(loader);
    list_goals(world);
    std::ranges::sort(world.placements);
    world.placements.erase(std::unique(world.placements.begin(), world.placements.end()),
                           world.placements.end());
    mark_bare_cells(world);
}

} // namespace frupal
