// Places that the hero cannot get to, or cannot get back from.
#include "check/graph.hpp"
#include "check/passes.hpp"
#include "engine/state/ways.hpp"
#include "platform/counted.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// What there is to say of an area that is never reached.
struct UnreachedArea {
    /// Why a way in is no use, if there is one from where the hero can be.
    std::string obstruction;
    /// On a map: the things that were meant to be had, and an exit.
    Things things;
    Location exit;
};

struct Warning {
    Spot spot;
    std::string message;
    /// One entry of a legend can put things in many cut-off parts.
    std::size_t repeats = 0;
};

class UnreachedPlaces {
public:
    UnreachedPlaces(const WorldAnalysis& analysis, Areas& areas)
        : analysis_(analysis), world_(analysis.world), areas_(areas) {
        for (const RoomId room : world_.rooms.keys()) {
            note(Location(room));
        }
        for (const MapId map : world_.maps.keys()) {
            if (!analysis.maps_reached[map.index()]) {
                note(Location(map, {}));
            }
        }
        for (const ThingId thing : world_.copies.keys()) {
            if (is_stranded_on_map(thing)) {
                note(world_.copies[thing].location)->things.push_back(thing);
            }
        }
        analysis.each_exit(
            [this](Location from, Direction way, const Exit& exit) { note_exit(from, way, exit); });
        for (const Operator& op : analysis.operators.rules) {
            for (const OperatorEffect& effect : op.effects) {
                note_teleport(*op.rule, effect);
            }
        }
        for (const auto& [place, thing] : world_.placements) {
            if (place.is_cell() && analysis.view.is(thing, Kind::door)) {
                note_map_door(thing, place);
            }
        }
    }

    void warn(Problems& problems) {
        const std::set<std::size_t> for_others = rooms_for_others();
        std::vector<bool> told(graph_.size());
        for (const Graph::Nodes& group : graph_.sources()) {
            if (!unreached_.contains(group.front())) {
                continue;
            }
            const auto entrance = std::ranges::find_if(
                group, [this](std::size_t area) { return !unreached_.at(area).obstruction.empty(); });
            if (entrance == group.end() &&
                std::ranges::any_of(group, [&](std::size_t area) { return for_others.contains(area); })) {
                continue;
            }
            const std::size_t area = entrance != group.end() ? *entrance : group.front();
            warn_of(area, graph_.mark_from(area, told), group.size() > 1);
        }
        for (const auto& [where, warning] : warnings_) {
            const std::string more =
                fmt::format(" (and likewise in {})", counted(warning.repeats, "other part"));
            problems.warn(warning.spot, warning.message + (warning.repeats > 0 ? more : ""));
        }
    }

private:
    /// The areas of the rooms that are of use without the hero: those that are seen, or where an actor
    /// starts.
    std::set<std::size_t> rooms_for_others() const {
        std::set<std::size_t> rooms;
        for (const RoomId room : world_.rooms.keys()) {
            for (const RoomId seen : analysis_.reaches(Location(room)) ? std::span(world_.rooms[room].sees)
                                                                       : std::span<const RoomId>()) {
                rooms.insert(areas_.of(Location(seen)));
            }
        }
        for (const auto& [place, thing] : world_.placements) {
            // One that only obeys has to be met first.
            if (const DefinitionId id = world_.copies[thing].definition;
                place.is_room() && analysis_.actors.has_ancestor_of(id) && !world_.definitions[id].obeys) {
                rooms.insert(areas_.of(place));
            }
        }
        return rooms;
    }

    /// Null for a place that is reached.
    UnreachedArea* note(Location place) {
        if (analysis_.reaches(place)) {
            return nullptr;
        }
        graph_.add_node(areas_.of(place));
        return &unreached_[areas_.of(place)];
    }

    bool is_stranded_on_map(ThingId thing) const {
        const Location cell = world_.copies[thing].location;
        const Definition& definition = analysis_.view.definition(thing);
        // Scenery, obstacles and distant things may be there only to be seen, and the loader warns of a thing
        // in a wall.
        return cell.is_cell() && !analysis_.possible.reach.has(thing) && !analysis_.reaches(cell) &&
               definition.kind != Kind::scenery && definition.kind != Kind::obstacle && !definition.distant &&
               (!analysis_.view.terrain(cell).blocks ||
                std::ranges::count(definition.crosses, analysis_.view.terrain_id(cell)) != 0);
    }

    /// Blames a door that the hero can stand next to, and never pass, for what lies behind it.
    void note_map_door(ThingId door, Location cell) {
        if (shut_door_in(analysis_.view, cell) != door || analysis_.reaches(cell) ||
            analysis_.view.terrain(cell).blocks ||
            std::ranges::none_of(straight_directions, [&](Direction way) {
                return analysis_.reaches(world_.neighbour(cell, way));
            })) {
            return;
        }
        const auto unreached = unreached_.find(areas_.of(cell));
        if (unreached != unreached_.end() && unreached->second.obstruction.empty()) {
            unreached->second.obstruction =
                fmt::format("nothing can open {} at {}", analysis_.name(door), analysis_.name(cell));
        }
    }

    void note_exit(Location from, Direction way, const Exit& exit) {
        UnreachedArea* start = note(from);
        UnreachedArea* end = note(exit.to);
        if (start != nullptr && from.is_cell() && !start->exit.is_cell()) {
            start->exit = from;
        }
        if (start != nullptr && end != nullptr) {
            graph_.add_edge(areas_.of(from), areas_.of(exit.to));
        } else if (end != nullptr && end->obstruction.empty()) {
            const std::string name = from.is_room()
                                         ? fmt::format("{} from {}", id_of(way), analysis_.name(from))
                                         : "at " + analysis_.name(from);
            const ThingId beyond = exit.condition || shut_door(analysis_.view, exit)
                                       ? ThingId()
                                       : shut_door_in(analysis_.view, exit.to);
            end->obstruction =
                beyond ? fmt::format("nothing can open {} at {}", analysis_.name(beyond),
                                     analysis_.name(exit.to))
                : !exit.condition
                    ? fmt::format("nothing can open {}, on the exit {}", analysis_.name(exit.door), name)
                : !shut_door(analysis_.view, exit)
                    ? fmt::format("the `if` of the exit {} never holds", name)
                    : fmt::format("the `if` or the door of the exit {} always bars the way", name);
        }
    }

    void note_teleport(const Rule& rule, const OperatorEffect& effect) {
        const Location to = effect.teleports() ? effect.destination() : Location();
        UnreachedArea* end = to.is_place() ? note(to) : nullptr;
        if (end == nullptr) {
            return;
        }
        for (const Region& region : rule.regions) {
            if (const auto* from = std::get_if<Location>(&region);
                from != nullptr && analysis_.is_cut_off(*from)) {
                graph_.add_edge(areas_.of(*from), areas_.of(to));
            }
        }
        if (end->obstruction.empty()) {
            end->obstruction =
                fmt::format("the `move` at {} never happens", world_.describe(effect.source->source));
        }
    }

    std::string others_among(const Graph::Nodes& beyond) const {
        std::size_t rooms = 0;
        std::size_t maps = 0;
        for (const std::size_t area : std::span(beyond).subspan(1)) {
            const Location place = areas_.place_in(area);
            rooms += place.is_room() ? 1 : 0;
            maps += place.is_cell() && analysis_.is_cut_off(place) ? 1 : 0;
        }
        const std::string others = (rooms > 0 ? counted(rooms, "room") : "") +
                                   (rooms > 0 && maps > 0 ? " and " : "") +
                                   (maps > 0 ? counted(maps, "map") : "");
        return others.empty() ? "" : fmt::format(", nor can {} beyond it", others);
    }

    void warn_of(std::size_t area, const Graph::Nodes& beyond, bool in_a_ring) {
        const UnreachedArea& unreached = unreached_.at(area);
        const Location place = areas_.place_in(area);
        const Origins& origins = analysis_.origins;
        std::string cause =
            in_a_ring ? "no exit leads there from the rest of the world" : "no exit leads there";
        const auto warn = [&](Spot spot, const std::string& subject) {
            // A bundled library may offer more than this world uses.
            if (analysis_.is_authors(spot) || !unreached.obstruction.empty() ||
                !analysis_.is_cut_off(place)) {
                const std::string message =
                    fmt::format("{} cannot be reached{}: {}", subject, others_among(beyond),
                                unreached.obstruction.empty() ? cause : unreached.obstruction);
                const auto [warning, is_new] =
                    warnings_.try_emplace({spot.file, spot.offset}, Warning{spot, message});
                warning->second.repeats += is_new ? 0 : 1;
            }
        };
        if (place.is_room()) {
            warn(origins.rooms[place.room()], "the room " + analysis_.name(place));
            return;
        }
        if (analysis_.is_cut_off(place)) {
            warn(origins.maps[place.map()], fmt::format("the map '{}'", world_.maps[place.map()].id));
            return;
        }
        cause = "that part of the map is cut off";
        if (!unreached.things.empty()) {
            const auto goal = std::ranges::find_if(unreached.things, [this](ThingId thing) {
                return std::ranges::binary_search(world_.goals, thing);
            });
            const ThingId thing = goal != unreached.things.end() ? *goal : unreached.things.front();
            const std::size_t more = unreached.things.size() - 1;
            warn(origins.copies[thing], fmt::format("{} at {}{}", analysis_.name(thing),
                                                    analysis_.name(world_.copies[thing].location),
                                                    more > 0 ? " and " + counted(more, "other thing") : ""));
        } else if (unreached.exit.is_cell()) {
            warn(origins.exits.at({unreached.exit, Direction::in}),
                 "the exit at " + analysis_.name(unreached.exit));
        } else {
            warn(origins.maps[place.map()], analysis_.name(place));
        }
    }

    const WorldAnalysis& analysis_;
    const World& world_;
    Areas& areas_;
    std::map<std::size_t, UnreachedArea> unreached_;
    /// The ways between them.
    Graph graph_;
    /// By file and offset.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Warning> warnings_;
};

/// An exit that only says why the hero cannot go back shows that the author meant it.
bool explains_itself(const World& world, Direction way, Location to) {
    const Exit* back = exit_from(world, to, to.is_room() ? opposite(way) : Direction::in);
    return back != nullptr && !back->to.is_place();
}

} // namespace

void warn_of_places_out_of_reach(const WorldAnalysis& analysis, Areas& areas, Problems& problems) {
    UnreachedPlaces(analysis, areas).warn(problems);
}

void warn_of_exits_with_no_way_back(const WorldAnalysis& analysis, const Routes& routes, Problems& problems) {
    std::set<std::pair<std::size_t, std::size_t>> told;
    analysis.each_exit([&](Location from, Direction way, const Exit& exit) {
        if (!analysis.reaches(from) || !analysis.reaches(exit.to) ||
            routes.component(from) == routes.component(exit.to) || routes.can_end_at(exit.to) ||
            explains_itself(analysis.world, way, exit.to)) {
            return;
        }
        if (told.emplace(routes.component(from), routes.component(exit.to)).second) {
            problems.warn(analysis.origins.exits.at({from, way}),
                          "there is no way back from {} to {}; add one, or an exit there with only a `say` "
                          "if this is meant",
                          analysis.name(exit.to), analysis.name(from));
        }
    });
}

} // namespace frupal
