#include "game/travel/route.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "game/travel/blank_spots.hpp"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace frupal {
namespace {

/// Low enough for a search to cover the largest map.
constexpr Work work_of_a_place = 10;

/// Tells which ways are open as things stand, and counts the work of finding out.
class Ways {
public:
    explicit Ways(View view) : view_(view), work_of_load_(work_of_contents(view, Location::hero())) {}

    View view() const { return view_; }
    Work work() const { return work_; }
    void count(Work work) { work_ += work; }
    bool has_taken_too_long() const { return work_ > most_work_in_a_turn; }

    bool can_pass(const Exit& exit) {
        count(exit.condition ? work_of(view_, {}, *exit.condition) : 0);
        return !has_taken_too_long() && leads_somewhere(view_, exit) && can_open(shut_door(view_, exit)) &&
               can_open(shut_door_in(view_, exit.to));
    }

    /// True for no door.
    bool can_open(ThingId door) {
        const bool locked = door && view_.has(door, property::locked);
        count(locked ? work_of_load_ : 0);
        return !locked || (!has_taken_too_long() && carried_key(view_, door));
    }

    /// None if the cell cannot be entered without more ado.
    std::optional<Value> toll(Location cell) {
        const TerrainId ground = view_.terrain_id(cell);
        const Work things =
            view_.world().starting_contents(cell).size() + view_.state().arrivals(cell).size();
        if (const auto known = bare_tolls_.find(ground); things == 0 && known != bare_tolls_.end()) {
            return known->second;
        }
        count(things + (view_.world().terrains[ground].has_vehicle ? work_of_load_ : 0));
        const bool is_barred = view_.first_in(cell, Kind::obstacle) || !can_open(shut_door_in(view_, cell));
        const std::optional<Value> cost = is_barred ? std::nullopt : step_cost(view_, cell);
        if (things == 0) {
            bare_tolls_.emplace(ground, cost);
        }
        return cost;
    }

private:
    View view_;
    Work work_ = 0;
    /// Of looking through all that the hero carries.
    Work work_of_load_;
    /// For cells with nothing on them.
    std::map<TerrainId, std::optional<Value>> bare_tolls_;
};

enum class Purpose : std::uint8_t { travel, explore, try_doorways };

class Pathfinder {
public:
    Pathfinder(Ways& ways, const Knowledge& knowledge, std::function<bool(Location)> is_goal, Purpose purpose)
        : view_(ways.view()), ways_(ways), knowledge_(knowledge), is_goal_(std::move(is_goal)),
          exploring_(purpose != Purpose::travel), stops_at_doorways_(purpose == Purpose::try_doorways) {}

    RouteSearch search() {
        reach(view_.here(), {}, {});
        while (!frontier_.empty() && !ways_.has_taken_too_long()) {
            const auto [price, place] = frontier_.top();
            frontier_.pop();
            if (price != best_.at(place.pack()).price) {
                continue;
            }
            ways_.count(work_of_a_place);
            if (is_goal_(place)) {
                return {route_back_from(place), ways_.work()};
            }
            for (const Direction direction : all_directions) {
                try_way(place, price, direction);
            }
        }
        return {std::nullopt, ways_.work(), ways_.has_taken_too_long()};
    }

private:
    struct Price {
        /// Hazards, and ways that have refused a journey before, are the last resort.
        int mishaps = 0;
        Value cost = 0;
        int steps = 0;

        auto operator<=>(const Price&) const = default;
    };

    struct Arrival {
        Price price;
        Location from;
        Direction direction = Direction::north;
    };

    void reach(Location place, Price price, Arrival arrival) {
        arrival.price = price;
        const auto [known, is_new] = best_.emplace(place.pack(), arrival);
        if (is_new || price < known->second.price) {
            known->second = arrival;
            frontier_.emplace(price, place);
        }
    }

    void try_way(Location from, Price price, Direction direction) {
        Location to;
        Value cost = 0;
        bool crosses_hazard = false;
        if (const Exit* exit = exit_from(view_.world(), from, direction)) {
            to = ways_.can_pass(*exit) ? knowledge_.way(from, direction) : Location::nowhere();
        } else if (from.is_cell() && is_straight(direction)) {
            to = view_.world().neighbour(from, direction);
            const std::optional<Value> toll = knowledge_.discovered(to) ? ways_.toll(to) : std::nullopt;
            if (!toll) {
                return;
            }
            cost = view_.world().hero.stamina ? *toll : 0;
            crosses_hazard = is_hazard(view_, knowledge_, to);
            to = where_a_step_ends(to);
        }
        const bool barred = knowledge_.barred(from, direction);
        if (to.is_place() && !(barred && exploring_) &&
            cost <= std::numeric_limits<Value>::max() - price.cost) {
            const bool is_mishap = barred || crosses_hazard || knowledge_.is_hazard(to);
            reach(to, {price.mishaps + (is_mishap ? 1 : 0), price.cost + cost, price.steps + 1},
                  {{}, from, direction});
        }
    }

    /// A cell with an exit is no thoroughfare: it leads where it is known to lead, unless it is the goal.
    Location where_a_step_ends(Location cell) const {
        const Exit* exit = view_.world().exit_at(cell);
        if (exit == nullptr || !ways_.can_pass(*exit) || (!exploring_ && is_goal_(cell))) {
            return cell;
        }
        const Location beyond = knowledge_.way(cell, Direction::in);
        return !beyond.is_place() && stops_at_doorways_ && is_goal_(cell) ? cell : beyond;
    }

    Route route_back_from(Location place) const {
        Route route{.cost = best_.at(place.pack()).price.cost};
        for (; place != view_.here(); place = best_.at(place.pack()).from) {
            route.legs.push_back({best_.at(place.pack()).direction, place});
        }
        std::ranges::reverse(route.legs);
        return route;
    }

    using Waiting = std::pair<Price, Location>;

    View view_;
    Ways& ways_;
    const Knowledge& knowledge_;
    std::function<bool(Location)> is_goal_;
    bool exploring_;
    bool stops_at_doorways_;
    std::unordered_map<Value, Arrival> best_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier_;
};

} // namespace

bool is_hazard(View view, const Knowledge& knowledge, Location place) {
    return knowledge.is_hazard(place) || (place.is_cell() && knowledge.is_harmful(view.terrain_id(place)));
}

RouteSearch route_to(View view, const Knowledge& knowledge, const std::function<bool(Location)>& is_goal) {
    Ways ways(view);
    return Pathfinder(ways, knowledge, is_goal, Purpose::travel).search();
}

RouteSearch route_to_unknown(View view, const Knowledge& knowledge) {
    Ways ways(view);
    BlankSpots blanks(view.world(), knowledge);
    const int range = sight_range(view);
    std::optional<Direction> untried;
    const auto is_untried = [&](Location place, Direction direction, const Exit& exit) {
        return ways.can_pass(exit) && !knowledge.way(place, direction).is_place() &&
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
    RouteSearch search = Pathfinder(ways, knowledge, has_unknown, Purpose::explore).search();
    // A map's doorways come last, since going through one leaves the map half explored.
    const auto has_doorways = [&](const Map& map) {
        return std::ranges::any_of(map.exits, [&](const auto& entry) { return is_doorway(entry.first); });
    };
    if (!search.route && !search.gave_up && std::ranges::any_of(view.world().maps, has_doorways)) {
        search = Pathfinder(ways, knowledge, is_doorway, Purpose::try_doorways).search();
        untried = search.route && search.route->legs.empty() ? std::optional(Direction::in) : std::nullopt;
    }
    search.work += blanks.looks();
    if (search.route && untried) {
        search.route->legs.push_back({*untried, Location::nowhere()});
    }
    return search;
}

} // namespace frupal
