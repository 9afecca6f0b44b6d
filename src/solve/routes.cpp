#include "solve/routes.hpp"

#include "solve/fingerprint.hpp"

#include <algorithm>

namespace frupal::map_search {
namespace {

/// How many cells the landmarks' trees may cover in all, and the searches from all the stops.
constexpr std::size_t cells_for_trees = 3'000'000;
constexpr std::size_t cells_for_stops = 50'000;
constexpr std::size_t least_cells_for_a_stop = 250;

std::uint8_t way_back(std::size_t way) {
    const Point back = Point{} - offset_of(straight_directions[way]);
    return static_cast<std::uint8_t>(std::ranges::find(straight_directions, back, offset_of) -
                                     straight_directions.begin());
}

std::uint16_t saturated(Value number) {
    return static_cast<std::uint16_t>(std::clamp<Value>(number, 0, 0xFFFE));
}

} // namespace

Routes::Routes(const Problem& problem, const MapSurvey& survey, std::size_t breadth)
    : world_(problem.world), budget_(problem.budget), survey_(survey), breadth_(breadth),
      tree_{std::vector(survey.grid.size(), Tree::unreached), std::vector<Tree::Length>(survey.grid.size())} {
    // Gates come last, as a map may have a great many.
    for (const bool gates : {false, true}) {
        for (const Stop& stop : survey.stops) {
            if (stop.is_landmark && static_cast<bool>(stop.gate) == gates &&
                landmarks_.size() < std::clamp<std::size_t>(cells_for_trees / survey.grid.size(), 12, 100)) {
                landmarks_.push_back(stop.cell);
            }
        }
    }
}

std::uint64_t Routes::repainting_of(View view) const {
    std::uint64_t key = 0;
    for (const auto& [fact, value] : view.state().facts(Fact::Sort::terrain)) {
        const MapId map(fact.subject());
        if (!survey_.cells[survey_.grid.index_of(map, world_.maps[map].point_of(fact.detail()))].is_tidal) {
            key += Fingerprint().with(fact.bits()).with(value).value();
        }
    }
    return key;
}

Routes::GroundId Routes::ground_of(View view) {
    std::vector<bool> crossed(world_.terrains.size());
    std::uint64_t key = repainting_of(view);
    for (const ThingId thing : view.all_contents(Location::hero())) {
        for (const TerrainId terrain : view.definition(thing).crosses) {
            key += crossed[terrain.index()] ? 0 : Fingerprint().with(terrain.index()).value();
            crossed[terrain.index()] = true;
        }
    }
    const auto [found, is_new] = ground_ids_.try_emplace(key, grounds_.size());
    if (is_new) {
        grounds_.push_back(make_ground(view, crossed));
        bytes_ += survey_.grid.size() * sizeof(std::uint16_t);
    }
    return found->second;
}

Routes::Ground Routes::make_ground(View view, const std::vector<bool>& crossed) const {
    Ground ground{std::vector(survey_.grid.size(), Ground::blocked), std::vector<bool>(survey_.grid.size())};
    for (const MapId map : world_.maps.keys()) {
        for (int y = 0; y < world_.maps[map].height; ++y) {
            for (int x = 0; x < world_.maps[map].width; ++x) {
                const std::size_t index = survey_.grid.index_of(map, {x, y});
                const MapSurvey::Cell& cell = survey_.cells[index];
                const TerrainId id = view.terrain_id(Location(map, {x, y}));
                const Terrain& terrain = world_.terrains[id];
                const MapSurvey::Hazard hazard = survey_.hazards[id.index()];
                if (cell.is_deadly || (hazard == MapSurvey::Hazard::deadly && !cell.is_tidal) ||
                    (terrain.blocks && !crossed[id.index()] && !cell.is_tidal)) {
                    continue;
                }
                ground.costs[index] =
                    crossed[id.index()] || !world_.hero.stamina ? 0 : saturated(terrain.cost);
                if (hazard != MapSurvey::Hazard::none || cell.is_tidal) {
                    ground.is_hazard[index] = true;
                }
            }
        }
    }
    return ground;
}

Value Routes::entry_cost(const Ground& ground, std::size_t cell) const {
    // A vehicle can be boarded where it lies.
    return (ground.costs[cell] == Ground::blocked ? 1 : ground.costs[cell]) + survey_.cells[cell].effort;
}

template <class Test>
void Routes::spread(GroundId id, std::size_t origin, Gait gait, const Test& goes_on) {
    constexpr Value hazard_weight = 40;
    constexpr Value heaviest = 1000;
    const Ground& ground = grounds_[id.index()];
    const std::array back{way_back(0), way_back(1), way_back(2), way_back(3)};
    for (const std::size_t cell : reached_) {
        tree_.ways[cell] = Tree::unreached;
    }
    reached_.assign(1, origin);
    tree_.ways[origin] = 0;
    tree_.lengths[origin] = {};
    queue_.push(0, origin);
    queue_.drain([&](std::uint32_t weight, std::size_t cell) {
        const Tree::Length length = tree_.lengths[cell];
        for (std::size_t way = 0; way < back.size(); ++way) {
            // The weight depends only on the cell entered, so the first path to reach a cell is its best.
            const std::size_t next = survey_.grid.beside(cell, way);
            if (tree_.ways[next] != Tree::unreached) {
                continue;
            }
            const bool is_blocked = ground.costs[next] == Ground::blocked;
            if (is_blocked && (!survey_.cells[next].stop || survey_.cells[next].is_deadly)) {
                continue;
            }
            const Value cost = entry_cost(ground, next);
            tree_.ways[next] = back[way];
            tree_.lengths[next] = {saturated(length.cost + cost), saturated(length.steps + 1)};
            reached_.push_back(next);
            if (!is_blocked && !survey_.cells[next].is_barrier) {
                const Value more = (gait == Gait::direct ? cost / 2 + 4 : 3 * cost + 1) +
                                   (gait == Gait::wary && ground.is_hazard[next] ? hazard_weight : 0);
                queue_.push(weight + static_cast<std::uint32_t>(std::min(more, heaviest)), next);
            }
        }
        return goes_on(cell) && budget_.has_time();
    });
}

Route Routes::route_to(std::size_t cell, Gait gait) const {
    Route route{reached_.front(), cell, gait, tree_.lengths[cell].cost, tree_.lengths[cell].steps};
    const std::array back{way_back(0), way_back(1), way_back(2), way_back(3)};
    route.ways.reserve(tree_.lengths[cell].steps);
    for (; cell != route.from; cell = survey_.grid.beside(cell, tree_.ways[cell])) {
        route.ways.push_back(back[tree_.ways[cell]]);
    }
    std::ranges::reverse(route.ways);
    return route;
}

void Routes::add_near(GroundId ground, std::size_t cell, Gait gait, std::vector<Route>& routes) {
    const std::size_t most_cells =
        breadth_ * std::max(least_cells_for_a_stop, cells_for_stops / (survey_.stops.size() + 1));
    spread(ground, cell, gait, [&](std::size_t) { return reached_.size() < most_cells; });
    std::vector<std::size_t> supplies;
    std::size_t other_landmarks = 0;
    for (const std::size_t end : std::span(reached_).subspan(1)) {
        const Id<Stop> stop = survey_.cells[end].stop;
        if (stop && !survey_.stops[stop.index()].is_landmark) {
            supplies.push_back(end);
        } else if (stop && std::ranges::count(landmarks_, end) == 0 && ++other_landmarks <= 2 * breadth_) {
            routes.push_back(route_to(end, gait));
        }
    }
    if (supplies.size() > 2 * breadth_) {
        const auto loss = [&](std::size_t end) {
            const Purse& gain = survey_.stops[survey_.cells[end].stop.index()].gain;
            return std::pair(tree_.lengths[end].cost - gain.stamina - gain.money / 4, end);
        };
        std::ranges::sort(std::span(supplies).subspan(breadth_), {}, loss);
        supplies.resize(2 * breadth_);
    }
    for (const std::size_t end : supplies) {
        routes.push_back(route_to(end, gait));
    }
}

void Routes::add_far(GroundId id, std::size_t cell, std::size_t landmark, Gait gait,
                     std::vector<Route>& routes) {
    const auto [found, is_new] = trees_.try_emplace({id, landmark, gait});
    Tree& tree = found->second;
    if (is_new) {
        spread(id, landmark, gait, [](std::size_t) { return true; });
        tree = tree_;
        bytes_ += survey_.grid.size() * (1 + sizeof(Tree::Length));
    }
    if (cell != landmark && tree.ways[cell] != Tree::unreached) {
        // The tree's paths lead the other way, and so pay for the other end.
        const Ground& ground = grounds_[id.index()];
        const Value cost = tree.lengths[cell].cost - entry_cost(ground, cell) + entry_cost(ground, landmark);
        routes.push_back({cell, landmark, gait, cost, tree.lengths[cell].steps, {}, &tree.ways});
    }
}

std::span<Route> Routes::from(GroundId ground, std::size_t cell) {
    const auto [found, is_new] = from_.try_emplace({ground, cell});
    std::vector<Route>& routes = found->second;
    if (!is_new) {
        return routes;
    }
    for (const Gait gait : {Gait::thrifty, Gait::wary, Gait::direct}) {
        if ((gait == Gait::wary && !survey_.has_hazards) ||
            (gait == Gait::direct && survey_.timed_errands.empty())) {
            continue;
        }
        std::vector<Route> more;
        if (gait != Gait::direct) {
            add_near(ground, cell, gait, more);
        }
        for (const std::size_t landmark : landmarks_) {
            if (budget_.stopped() == Obstruction::none) {
                add_far(ground, cell, landmark, gait, more);
            }
        }
        for (Route& route : more) {
            const auto is_same = [&](Route& other) {
                return other.to == route.to && std::ranges::equal(ways_of(other), ways_of(route));
            };
            if (gait == Gait::thrifty || std::ranges::none_of(routes, is_same)) {
                bytes_ += sizeof(Route) + static_cast<std::size_t>(route.steps);
                routes.push_back(std::move(route));
            }
        }
    }
    // A rule may bar one way out of this cell, which all the best routes take.
    for (std::uint8_t way = 0; way < 4 && survey_.cells[cell].is_ruled; ++way) {
        const std::size_t next = survey_.grid.beside(cell, way);
        if (grounds_[ground.index()].costs[next] != Ground::blocked) {
            routes.push_back(
                {cell, next, Gait::thrifty, entry_cost(grounds_[ground.index()], next), 1, {way}});
        }
    }
    return routes;
}

Route* Routes::between(GroundId ground, std::size_t from, std::size_t to, Gait gait, int most_steps) {
    const auto [found, is_new] = between_.try_emplace({ground, from, to, gait});
    if (is_new) {
        spread(ground, from, gait, [&](std::size_t cell) {
            return tree_.ways[to] == Tree::unreached && tree_.lengths[cell].steps <= 2 * most_steps;
        });
        if (tree_.ways[to] != Tree::unreached) {
            found->second = route_to(to, gait);
        }
    }
    return found->second ? &*found->second : nullptr;
}

std::span<const std::uint8_t> Routes::ways_of(Route& route) const {
    if (route.field != nullptr) {
        for (std::size_t cell = route.from; cell != route.to;
             cell = survey_.grid.beside(cell, route.ways.back())) {
            route.ways.push_back((*route.field)[cell]);
        }
        route.field = nullptr;
    }
    return route.ways;
}

} // namespace frupal::map_search
