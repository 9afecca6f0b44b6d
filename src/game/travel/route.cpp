#include "game/travel/route.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "game/travel/blank_spots.hpp"
#include "platform/shortest_path.hpp"

#include <algorithm>
#include <unordered_map>

namespace frupal {
namespace {

/// Low enough for a search to cover the largest map.
constexpr Work work_of_a_place = 10;

enum class Purpose : std::uint8_t { travel, explore, try_doorways };

class Pathfinder {
public:
    explicit Pathfinder(const Timeline& timeline)
        : view_(*timeline.world(), timeline.remembered().state(), &work_), knowledge_(timeline.knowledge()) {}
    Pathfinder(const Pathfinder&) = delete;
    Pathfinder& operator=(const Pathfinder&) = delete;

    /// That of all its searches.
    const WorkCounter& work() const { return work_; }

    bool can_pass(const Exit& exit) const {
        return !work_.is_spent() && leads_somewhere(view_, exit) && can_open(shut_door(view_, exit)) &&
               can_open(shut_door_in(view_, exit.to));
    }

    /// `none` is the failure if there really is no route.
    Route search(std::function<bool(Location)> is_goal, Purpose purpose, MessageId none) {
        is_goal_ = std::move(is_goal);
        purpose_ = purpose;
        std::unordered_map<Value, Label> labels;
        std::optional<Route> route;
        const auto label_of = [&](Location place) -> Label& { return labels[place.pack()]; };
        search_paths<Location, PathCost>(
            {{view_.here(), {}}}, label_of,
            [](Location place, PathCost total) { return std::pair(total, place); },
            [&](Location place, PathCost total, const auto& reach) {
                if (work_.is_spent()) {
                    return false;
                }
                work_.charge(work_of_a_place);
                if (is_goal_(place)) {
                    route = Route{.cost = total.cost};
                    for (const Location stop : path_to(place, label_of)) {
                        route->legs.push_back({label_of(stop).direction, stop});
                    }
                    return false;
                }
                for (const Direction direction : all_directions) {
                    if (const auto next = try_way(place, total, direction);
                        next && reach(next->first, next->second)) {
                        label_of(next->first).direction = direction;
                    }
                }
                return true;
            });
        return route.value_or(Route{.failure = work_.is_spent() ? "route_too_hard"_msg : none});
    }

private:
    struct PathCost {
        /// Hazards, and ways that have refused a journey before, are the last resort.
        int risks = 0;
        Value cost = 0;
        int steps = 0;

        auto operator<=>(const PathCost&) const = default;
    };

    struct Label : PathLabel<Location, PathCost> {
        Direction direction = Direction::north;
    };

    /// True for no door.
    bool can_open(ThingId door) const {
        return !door || !view_.has(door, property::locked) || (!work_.is_spent() && carried_key(view_, door));
    }

    /// The cost of a step into the cell. None if it is blocked.
    std::optional<Value> entry_cost(Location cell) {
        const TerrainId ground = view_.terrain_id(cell);
        const Work things =
            view_.world().starting_contents(cell).size() + view_.state().arrivals(cell).size();
        if (const auto known = empty_cell_costs_.find(ground);
            things == 0 && known != empty_cell_costs_.end()) {
            return known->second;
        }
        const bool is_barred = view_.first_in(cell, Kind::obstacle) || !can_open(shut_door_in(view_, cell));
        const std::optional<Value> cost = is_barred ? std::nullopt : step_cost(view_, cell);
        if (things == 0) {
            empty_cell_costs_.emplace(ground, cost);
        }
        return cost;
    }

    /// Where going that way leads, and at what total in all. None if it is not known to be open.
    std::optional<std::pair<Location, PathCost>> try_way(Location from, PathCost total, Direction direction) {
        Location to;
        Value cost = 0;
        bool crosses_hazard = false;
        if (const Exit* exit = exit_from(view_.world(), from, direction)) {
            to = can_pass(*exit) ? knowledge_.way(from, direction) : Location::nowhere();
        } else if (from.is_cell() && is_straight(direction)) {
            to = view_.world().neighbour(from, direction);
            const std::optional<Value> entry = knowledge_.discovered(to) ? entry_cost(to) : std::nullopt;
            if (!entry) {
                return std::nullopt;
            }
            cost = view_.world().hero.stamina ? *entry : 0;
            crosses_hazard = is_hazard(view_, knowledge_, to);
            to = where_a_step_ends(to);
        }
        const bool barred = knowledge_.barred(from, direction);
        if (to.is_place() && (!barred || purpose_ == Purpose::travel) &&
            cost <= std::numeric_limits<Value>::max() - total.cost) {
            const bool is_risky = barred || crosses_hazard || knowledge_.is_hazard(to);
            return {{to, {total.risks + (is_risky ? 1 : 0), total.cost + cost, total.steps + 1}}};
        }
        return std::nullopt;
    }

    /// A route cannot cross a cell with an exit: a step into it goes through the exit, unless it is the goal.
    Location where_a_step_ends(Location cell) const {
        const Exit* exit = view_.world().exit_at(cell);
        if (exit == nullptr || !can_pass(*exit) || (purpose_ == Purpose::travel && is_goal_(cell))) {
            return cell;
        }
        const Location beyond = knowledge_.way(cell, Direction::in);
        return !beyond.is_place() && purpose_ == Purpose::try_doorways && is_goal_(cell) ? cell : beyond;
    }

    WorkCounter work_;
    View view_;
    const Knowledge& knowledge_;
    std::function<bool(Location)> is_goal_;
    Purpose purpose_ = Purpose::travel;
    /// For cells with nothing on them.
    std::map<TerrainId, std::optional<Value>> empty_cell_costs_;
};

} // namespace

bool is_hazard(View view, const Knowledge& knowledge, Location place) {
    return knowledge.is_hazard(place) || (place.is_cell() && knowledge.is_harmful(view.terrain_id(place)));
}

Route route_to(const Timeline& timeline, const std::set<Location>& goals, Reply& reply) {
    Pathfinder finder(timeline);
    Route route =
        finder.search([&](Location place) { return goals.contains(place); }, Purpose::travel, "no_route"_msg);
    reply.work += finder.work().done();
    return route;
}

Route route_to_unknown(const Timeline& timeline, Reply& reply) {
    constexpr MessageId none = "nothing_to_explore"_msg;
    const View view = timeline.remembered();
    const Knowledge& knowledge = timeline.knowledge();
    Pathfinder finder(timeline);
    BlankSpots blanks(view.world(), knowledge);
    // What is opaque may hide any cell but the next.
    const int range = view.world().features.opacity ? std::min(sight_range(view), 1) : sight_range(view);
    std::optional<Direction> untried;
    const auto is_untried = [&](Location place, Direction direction, const Exit& exit) {
        return finder.can_pass(exit) && !knowledge.way(place, direction).is_place() &&
               !knowledge.barred(place, direction);
    };
    const auto is_doorway = [&](Location place) {
        const Exit* exit =
            place.is_cell() && knowledge.discovered(place) ? view.world().exit_at(place) : nullptr;
        return exit != nullptr && is_untried(place, Direction::in, *exit);
    };
    const auto has_unknown = [&](Location place) {
        if (place.is_cell()) {
            return blanks.any_within(range, place);
        }
        for (const auto& [direction, exit] : view.world().rooms[place.room()].exits) {
            if (is_untried(place, direction, exit)) {
                untried = direction;
                return true;
            }
        }
        return false;
    };
    Route route = finder.search(has_unknown, Purpose::explore, none);
    // A map's doorways come last, since going through one leaves the map half explored.
    const auto has_doorways = [&](const Map& map) {
        return std::ranges::any_of(map.exits, [&](const auto& entry) { return is_doorway(entry.first); });
    };
    if (route.failure == none && std::ranges::any_of(view.world().maps, has_doorways)) {
        route = finder.search(is_doorway, Purpose::try_doorways, none);
        untried = route.legs.empty() ? std::optional(Direction::in) : std::nullopt;
    }
    reply.work += finder.work().done() + blanks.looks();
    if (!route.failure && untried) {
        route.legs.push_back({*untried, Location::nowhere()});
    }
    return route.failure || !route.legs.empty() ? route : Route{.failure = none};
}

} // namespace frupal
