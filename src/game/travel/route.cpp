#include "game/travel/route.hpp"

#include "engine/state/ways.hpp"
#include "game/travel/path_labels.hpp"

#include <algorithm>

namespace frupal {
namespace {

using travel::Label;
using travel::PathCost;

/// Low enough for a search to cover the largest map.
constexpr Work work_of_a_place = 10;

/// True for no door.
bool can_open(View view, ThingId door) {
    return !door || !view.has(door, property::locked) || (!view.is_out_of_work() && carried_key(view, door));
}

Value saturated_sum(Value left, Value right) {
    return left + std::min(right, std::numeric_limits<Value>::max() - left);
}

/// Dijkstra's algorithm, or A* if the search has a cell to head for. Places of one rank share a bucket, and a
/// map has few ranks open at a time, so the work is linear in the places searched.
class Pathfinder {
public:
    Pathfinder(View view, const Knowledge& knowledge, const Search& search)
        : view_(view.world(), view.state(), &work_), knowledge_(knowledge), search_(search) {
        using Sort = Discovery::Sort;
        if (knowledge.revision(Sort::barred) + knowledge.revision(Sort::hazard) == 0) {
            return;
        }
        for (const Discovery& note : knowledge.notes()) {
            if (note.sort == Sort::barred || note.sort == Sort::hazard) {
                troubled_.insert(note.subject);
            }
        }
    }
    Pathfinder(const Pathfinder&) = delete;
    Pathfinder& operator=(const Pathfinder&) = delete;

    Route find() {
        labels_[view_.here()].arrival = Label::Arrival::jump;
        queue_[{}].push_back(view_.here());
        Location goal;
        while (!queue_.empty() && !goal.is_place() && !work_.is_spent()) {
            goal = search_.toward.is_cell() ? visit_latest() : visit_bucket();
        }
        Route route = goal.is_place()
                          ? route_ending_at(goal)
                          : Route{.failure = work_.is_spent() ? "route_too_hard"_msg : "no_route"_msg};
        route.work = work_.done();
        return route;
    }

private:
    /// Among equals the latest comes first, so that A* goes straight across open ground. Returns it if it
    /// ends the search.
    Location visit_latest() {
        std::vector<Location>& bucket = queue_.begin()->second;
        const Location place = bucket.back();
        bucket.pop_back();
        if (bucket.empty()) {
            queue_.erase(queue_.begin());
        }
        return visit(place) ? place : Location();
    }

    /// Returns the best goal among the places of the lowest rank, if there is one.
    Location visit_bucket() {
        const auto bucket = queue_.extract(queue_.begin());
        Location best;
        for (const Location place : bucket.mapped()) {
            if (!work_.is_spent() && visit(place) &&
                (!best.is_place() ||
                 std::pair(labels_[place].steps, place) < std::pair(labels_[best].steps, best))) {
                best = place;
            }
        }
        return best;
    }

    /// Returns whether it ends the search.
    bool visit(Location place) {
        Label& label = labels_[place];
        if (std::exchange(label.is_settled, true)) {
            return false;
        }
        work_.charge(work_of_a_place);
        const bool is_far = label.steps >= search_.horizon;
        if (search_.is_goal(place) || (is_far && is_fog(place))) {
            return true;
        }
        if (is_far && !search_.crosses_fog) {
            return false;
        }
        const PathCost total = label.total();
        if (place.is_room()) {
            for (const Direction direction : all_directions) {
                try_exit(place, total, direction);
            }
            return false;
        }
        const Map& map = view_.world().maps[place.map()];
        if (!map.exits.empty() && knowledge_.discovered(place)) {
            try_exit(place, total, Direction::in);
        }
        // The steps along the longer side of the way come last, and so are tried first.
        const Point left = search_.toward.point() - place.point();
        const bool is_tall = search_.toward.is_cell() && std::abs(left.y) > std::abs(left.x);
        for (std::size_t index = 0; index < grid_steps.size(); ++index) {
            const auto& [direction, offset] = grid_steps[is_tall ? grid_steps.size() - 1 - index : index];
            if (const Point next = place.point() + offset; map.contains(next)) {
                try_step(place, total, direction, Location(place.map(), next));
            }
        }
        return false;
    }

    bool is_fog(Location place) const {
        return search_.crosses_fog && place.map() == search_.toward.map() && !knowledge_.discovered(place);
    }

    bool is_barred(Location from, Direction direction) const {
        return troubled_.contains(from) && knowledge_.barred(from, direction);
    }

    bool has_done_harm(Location place) const {
        return troubled_.contains(place) && knowledge_.is_hazard(place);
    }

    void try_exit(Location from, PathCost total, Direction direction) {
        const Exit* exit = exit_from(view_.world(), from, direction);
        const Location to =
            exit != nullptr && can_pass(view_, *exit) ? knowledge_.way(from, direction) : Location();
        const bool barred = is_barred(from, direction);
        if (to.is_place() && (!barred || search_.purpose == Search::Purpose::travel)) {
            reach(to, {total.risks + (barred || has_done_harm(to) ? 1 : 0), total.cost, total.steps + 1},
                  {from, direction, Label::Arrival::jump});
        }
    }

    void try_step(Location from, PathCost total, Direction direction, Location cell) {
        const bool is_unknown = !knowledge_.discovered(cell);
        if (is_unknown && !is_fog(cell)) {
            return;
        }
        Label& label = labels_[cell];
        const bool barred = is_barred(from, direction);
        // A cell costs the same from every side, so one look at it is enough.
        if (label.arrival == Label::Arrival::step) {
            if (label.is_settled) {
                return;
            }
            const Location rival = before(cell);
            if (const PathCost rivals = labels_[rival].total(); total >= rivals) {
                if (total == rivals && from < rival && !barred && !search_.toward.is_cell()) {
                    label.direction = direction;
                }
                return;
            }
        }
        if (barred && search_.purpose != Search::Purpose::travel) {
            return;
        }
        const TerrainId ground = is_unknown ? TerrainId() : view_.terrain_id(cell);
        const std::optional<Value> entry = is_unknown ? fog_cost_ : entry_cost(cell, ground);
        const Location to = is_unknown ? cell : entry ? where_a_step_ends(cell) : Location();
        if (!to.is_place()) {
            return;
        }
        const Value cost = view_.world().hero.stamina ? entry.value_or(0) : 0;
        const bool is_risky =
            barred || has_done_harm(cell) || has_done_harm(to) || (ground && knowledge_.is_harmful(ground));
        if (cost <= std::numeric_limits<Value>::max() - total.cost) {
            reach(to, {total.risks + (is_risky ? 1 : 0), total.cost + cost, total.steps + 1},
                  {from, direction, to == cell && !barred ? Label::Arrival::step : Label::Arrival::jump,
                   cost > 0});
        }
    }

    struct Move {
        Location from;
        Direction direction;
        Label::Arrival arrival;
        bool is_paid = false;
    };

    void reach(Location place, PathCost total, const Move& move) {
        Label& label = labels_[place];
        total.risks = std::min<int>(total.risks, std::numeric_limits<std::uint8_t>::max());
        const bool is_better = label.arrival == Label::Arrival::none || total < label.total();
        if (label.is_settled || (!is_better && (total != label.total() || move.from >= before(place)))) {
            return;
        }
        label = {total.cost, total.steps, static_cast<std::uint8_t>(total.risks), move.direction,
                 move.arrival};
        if (move.arrival == Label::Arrival::jump) {
            jumped_from_[place] = move.from;
        }
        // A paid step comes from a lower cost, so its steps are final without a bucket for each count of
        // them.
        const PathCost rank = search_.toward.is_cell()
                                  ? with_estimate(place, total)
                                  : PathCost{total.risks, total.cost, move.is_paid ? 0 : total.steps};
        queue_[rank].push_back(place);
    }

    PathCost with_estimate(Location place, PathCost total) const {
        const int left = place.map() == search_.toward.map()
                             ? walking_distance(search_.toward.point() - place.point())
                             : 0;
        return {total.risks, saturated_sum(total.cost, fog_cost_ * left), total.steps + left};
    }

    /// The place before it on its path.
    Location before(Location place) {
        const Label& label = labels_[place];
        return label.arrival == Label::Arrival::jump
                   ? jumped_from_[place]
                   : Location(place.map(), place.point() - offset_of(label.direction));
    }

    Route route_ending_at(Location end) {
        Route route{.is_partial = !search_.is_goal(end)};
        route.cost = route.is_partial ? with_estimate(end, labels_[end].total()).cost : labels_[end].cost;
        for (Location place = end; place != view_.here(); place = before(place)) {
            route.legs.push_back({labels_[place].direction, place});
            route.is_guess = route.is_guess || is_fog(place);
        }
        std::ranges::reverse(route.legs);
        return route;
    }

    /// The cost of a step into the cell. None if it is blocked.
    std::optional<Value> entry_cost(Location cell, TerrainId ground) {
        const bool is_bare =
            view_.world().starting_contents(cell).empty() && view_.state().arrivals(cell).empty();
        if (!is_bare) {
            const bool is_shut =
                view_.first_in(cell, Kind::obstacle) || !can_open(view_, shut_door_in(view_, cell));
            return is_shut ? std::nullopt : step_cost(view_, cell);
        }
        BareCost& known = bare_costs_[ground.index()];
        if (!known.is_known) {
            known = {true, step_cost(view_, cell)};
        }
        return known.cost;
    }

    /// A route cannot cross a cell with an exit: a step into it goes through the exit, unless it is the goal.
    Location where_a_step_ends(Location cell) const {
        const Exit* exit = view_.world().exit_at(cell);
        if (exit == nullptr || !can_pass(view_, *exit) ||
            (search_.purpose == Search::Purpose::travel && search_.is_goal(cell))) {
            return cell;
        }
        const Location beyond = knowledge_.way(cell, Direction::in);
        const bool tries_it = search_.purpose == Search::Purpose::try_doorways && search_.is_goal(cell);
        return !beyond.is_place() && tries_it ? cell : beyond;
    }

    struct BareCost {
        bool is_known = false;
        std::optional<Value> cost;
    };

    static constexpr std::array<std::pair<Direction, Point>, 4> grid_steps{{{Direction::north, {0, -1}},
                                                                            {Direction::south, {0, 1}},
                                                                            {Direction::west, {-1, 0}},
                                                                            {Direction::east, {1, 0}}}};

    WorkCounter work_;
    View view_;
    const Knowledge& knowledge_;
    const Search& search_;
    Value fog_cost_ = cost_of_fog(view_.world());
    /// The few places that have a note of a barred way or a hazard. The others are spared the look-up.
    std::set<Location> troubled_;
    /// By terrain, for cells with nothing on them.
    std::vector<BareCost> bare_costs_{view_.world().terrains.size()};
    travel::PathLabels labels_{view_.world()};
    std::map<Location, Location> jumped_from_;
    std::map<PathCost, std::vector<Location>> queue_;
};

bool can_stand_on(View view, Location cell) {
    return step_cost(view, cell) && !view.first_in(cell, Kind::obstacle);
}

} // namespace

Route find_route(View view, const Knowledge& knowledge, const Search& search) {
    return Pathfinder(view, knowledge, search).find();
}

bool is_hazard(View view, const Knowledge& knowledge, Location place) {
    return knowledge.is_hazard(place) || (place.is_cell() && knowledge.is_harmful(view.terrain_id(place)));
}

bool can_pass(View view, const Exit& exit) {
    return !view.is_out_of_work() && leads_somewhere(view, exit) && can_open(view, shut_door(view, exit)) &&
           can_open(view, shut_door_in(view, exit.to));
}

Value cost_of_fog(const World& world) {
    // Small enough to be multiplied by any distance.
    Value cheapest = std::numeric_limits<int>::max();
    for (const Terrain& terrain : world.terrains) {
        cheapest = terrain.blocks || terrain.cost < 1 ? cheapest : std::min(cheapest, terrain.cost);
    }
    return !world.hero.stamina ? 0 : cheapest == std::numeric_limits<int>::max() ? 1 : cheapest;
}

std::vector<Location> approaches_to(View view, const Knowledge& knowledge, Location place) {
    if (!knowledge.discovered(place) || (can_stand_on(view, place) && !shut_door_in(view, place))) {
        return {place};
    }
    std::vector<Location> sides;
    for (const Direction direction : straight_directions) {
        const Location side = view.world().neighbour(place, direction);
        if (side.is_cell() &&
            (side == view.here() || !knowledge.discovered(side) || can_stand_on(view, side))) {
            sides.push_back(side);
        }
    }
    return sides;
}

Route route_to(View view, const Knowledge& knowledge, const std::set<Location>& goals) {
    return goals.empty()
               ? Route{.failure = "no_route"_msg}
               : find_route(view, knowledge, {[&](Location place) { return goals.contains(place); }});
}

Route guess_route(View view, const Knowledge& knowledge, Location cell, int horizon) {
    const std::vector<Location> goals = approaches_to(view, knowledge, cell);
    const auto is_goal = [&](Location place) { return std::ranges::count(goals, place) != 0; };
    return goals.empty()
               ? Route{.failure = "no_route"_msg}
               : find_route(view, knowledge,
                            {.is_goal = is_goal, .toward = cell, .crosses_fog = true, .horizon = horizon});
}

Route plan_route(View view, const Knowledge& knowledge, Location place) {
    if (place.is_cell() && !knowledge.discovered(place)) {
        return guess_route(view, knowledge, place);
    }
    if (place.is_cell() && knowledge.way(place, Direction::in) == view.here()) {
        return {}; // The hero is inside it.
    }
    const std::vector<Location> goals = approaches_to(view, knowledge, place);
    Route known = route_to(view, knowledge, {goals.begin(), goals.end()});
    if (!place.is_cell() || known.failure != "no_route"_msg) {
        return known;
    }
    Route guess = guess_route(view, knowledge, place);
    guess.work += known.work;
    return guess;
}

} // namespace frupal
