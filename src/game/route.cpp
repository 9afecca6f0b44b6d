#include "game/route.hpp"

#include "engine/perception.hpp"
#include "engine/ways.hpp"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace frupal {
namespace {

bool can_pass(View view, const Exit& exit) {
    const ThingId door = shut_door(view, exit);
    return leads_somewhere(view, exit) &&
           (!door || !view.has(door, property::locked) || carried_key(view, door));
}

class Pathfinder {
public:
    Pathfinder(View view, const Knowledge& knowledge, std::function<bool(Location)> is_goal, bool exploring)
        : view_(view), knowledge_(knowledge), is_goal_(std::move(is_goal)), exploring_(exploring) {}

    std::optional<Route> search() {
        reach(view_.here(), {}, {});
        while (!frontier_.empty()) {
            const auto [price, place] = frontier_.top();
            frontier_.pop();
            if (price != best_.at(place.pack()).price) {
                continue;
            }
            if (is_goal_(place)) {
                return route_back_from(place);
            }
            for (const Direction direction : all_directions) {
                try_way(place, price, direction);
            }
        }
        return std::nullopt;
    }

private:
    struct Price {
        /// Ways that have refused a journey before are the last resort.
        int barred = 0;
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
        if (const Exit* exit = exit_from(view_.world(), from, direction)) {
            to = can_pass(view_, *exit) ? knowledge_.way(from, direction) : Location::nowhere();
        } else if (from.is_cell() && is_straight(direction)) {
            to = view_.world().neighbour(from, direction);
            const std::optional<Value> toll = knowledge_.discovered(to) ? step_cost(view_, to) : std::nullopt;
            if (!toll || view_.first_in(to, Kind::obstacle)) {
                return;
            }
            cost = view_.world().hero.stamina ? *toll : 0;
            to = where_a_step_ends(to);
        }
        const bool barred = knowledge_.barred(from, direction);
        if (to.is_place() && !(barred && exploring_) &&
            cost <= std::numeric_limits<Value>::max() - price.cost) {
            reach(to, {price.barred + (barred ? 1 : 0), price.cost + cost, price.steps + 1},
                  {{}, from, direction});
        }
    }

    /// A cell with an exit is no thoroughfare: it leads where it is known to lead, unless it is the goal.
    Location where_a_step_ends(Location cell) const {
        const Exit* exit = view_.world().exit_at(cell);
        if (exit == nullptr || !can_pass(view_, *exit) || (!exploring_ && is_goal_(cell))) {
            return cell;
        }
        return knowledge_.way(cell, Direction::in);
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
    const Knowledge& knowledge_;
    std::function<bool(Location)> is_goal_;
    bool exploring_;
    std::unordered_map<Value, Arrival> best_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier_;
};

bool shows_more(View view, const Knowledge& knowledge, Location cell, int range) {
    const Map& map = view.world().maps[cell.map()];
    for (int y = -range; y <= range; ++y) {
        for (int x = -range; x <= range; ++x) {
            const Point point = cell.point() + Point{x, y};
            if (map.contains(point) && !knowledge.discovered(Location(cell.map(), point))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::optional<Route> route_to(View view, const Knowledge& knowledge,
                              const std::function<bool(Location)>& is_goal) {
    return Pathfinder(view, knowledge, is_goal, false).search();
}

std::optional<Route> route_to_unknown(View view, const Knowledge& knowledge) {
    const int range = sight_range(view);
    std::optional<Direction> untried;
    const auto has_unknown = [&](Location place) {
        if (place.is_cell()) {
            return shows_more(view, knowledge, place, range);
        }
        for (const auto& [direction, exit] : view.world().rooms[place.room()].exits) {
            if (can_pass(view, exit) && !knowledge.way(place, direction).is_place() &&
                !knowledge.barred(place, direction)) {
                untried = direction;
                return true;
            }
        }
        return false;
    };
    std::optional<Route> route = Pathfinder(view, knowledge, has_unknown, true).search();
    if (route && untried) {
        route->legs.push_back({*untried, Location::nowhere()});
    }
    return route;
}

} // namespace frupal
