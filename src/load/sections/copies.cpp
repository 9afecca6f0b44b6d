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

/// By definition, itself and those of its ancestors that are mentioned. Each is found when first needed.
using MentionedClasses = std::vector<std::optional<std::vector<DefinitionId>>>;

void list_copies(Loader& loader, std::size_t first, MentionedClasses& classes) {
    World& world = loader.world;
    for (std::size_t index = first; index < world.copies.size(); ++index) {
        const DefinitionId definition = world.copies[ThingId(index)].definition;
        std::optional<std::vector<DefinitionId>>& known = classes[definition.index()];
        if (!known) {
            known.emplace();
            for (DefinitionId id = definition; id; id = world.definitions[id].parent) {
                if (loader.mentioned.contains(id)) {
                    known->push_back(id);
                }
            }
        }
        for (const DefinitionId id : *known) {
            world.definitions[id].copies.emplace_back(index);
            loader.count_inherited(definition, 1);
        }
    }
}

/// A thing that a rule moves, or whose state it uses, has to exist.
void add_offstage_copies(Loader& loader, MentionedClasses& classes) {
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
            list_copies(loader, make_copy(loader, id, Location::nowhere(), loader.drafts[id].spot).index(),
                        classes);
        }
    }
}

void list_goals(World& world) {
    std::vector<ThingId> winning;
    for (std::size_t index = 0; index < world.copies.size(); ++index) {
        if (const Definition& thing = world.definitions[world.copies[ThingId(index)].definition];
            thing.goal || thing.win) {
            (thing.goal ? world.goals : winning).emplace_back(index);
        }
    }
    if (world.goals.empty()) {
        world.goals = std::move(winning);
    }
}

/// Quick for long stretches that are in order, as the things of a map's legend are.
void merge_sort(std::span<Placement> placements) {
    const auto sorted_end = std::ranges::is_sorted_until(placements);
    if (sorted_end == placements.end()) {
        return;
    }
    const auto middle = std::max(sorted_end, placements.begin() + std::ssize(placements) / 2);
    if (middle != sorted_end) {
        merge_sort({placements.begin(), middle});
    }
    merge_sort({middle, placements.end()});
    std::inplace_merge(placements.begin(), middle, placements.end());
}

void mark_bare_holders(World& world) {
    for (const MapId id : world.maps.keys()) {
        world.maps[id].bare.assign(world.maps[id].tiles.size(), true);
    }
    for (const auto& [where, thing] : world.placements) {
        if (where.thing()) {
            world.copies[where.thing()].bare = false;
        } else if (where.is_cell() && world.maps[where.map()].starts_bare(where.point())) {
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
    MentionedClasses classes(world.definitions.size());
    list_copies(loader, 0, classes);
    add_offstage_copies(loader, classes);
    list_goals(world);
    merge_sort(world.placements);
    world.placements.erase(std::unique(world.placements.begin(), world.placements.end()),
                           world.placements.end());
    mark_bare_holders(world);
}

} // namespace frupal
