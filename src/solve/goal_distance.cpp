#include "solve/goal_distance.hpp"

#include <algorithm>
#include <bit>

namespace frupal::map_search {
namespace {

constexpr std::uint32_t no_way = ~std::uint32_t{0};
constexpr Value one_move = 4;
/// For the tables of all the kits together.
constexpr std::size_t cells_for_kits = 3'000'000;
constexpr std::size_t most_aids_told_apart = 6;

std::uint16_t weight_of(Value stamina) {
    return static_cast<std::uint16_t>(one_move / 2 * (1 + std::clamp<Value>(stamina, 1, 4000)));
}

bool removes(const World& world, const Definition& tool, DefinitionId obstacle) {
    return std::ranges::any_of(tool.removes, [&](DefinitionId kind) { return world.is_a(obstacle, kind); });
}

} // namespace

GoalDistance::GoalDistance(const Problem& problem, const MapSurvey& survey, int errand_worth,
                           const std::set<Location>& shunned)
    : problem_(problem), survey_(survey), errand_worth_(errand_worth),
      kits_(problem.world.definitions.size()), weights_(survey.grid.size() + problem.world.rooms.size()),
      crossings_(problem.world.terrains.size()), is_linked_(weights_.size()) {
    const View view(problem.world, problem.start);
    for (const Location errand : survey.errands) {
        if (errand_worth > 0 && !shunned.contains(errand) &&
            errands_.size() * weights_.size() < cells_for_kits) {
            timed_ |= survey.timed_errands.contains(errand) ? std::size_t{1} << errands_.size() : 0;
            errands_.push_back(index_of(errand));
        }
    }
    find_aids(view, shunned);
    weigh_cells(view);
    for (const auto& [from, to] : survey.links) {
        if (to.is_place()) {
            links_.emplace_back(index_of(to), index_of(from));
            is_linked_[index_of(to)] = true;
        }
    }
    std::ranges::sort(links_);
    tables_.resize((errands_.size() + 1) << told_apart_);
    tours_.resize(Kit{1} << told_apart_);
}

std::size_t GoalDistance::index_of(Location place) const {
    return place.is_cell() ? survey_.grid.index_of(place) : survey_.grid.size() + place.room().index();
}

void GoalDistance::find_aids(View view, const std::set<Location>& shunned) {
    const World& world = view.world();
    const auto aid_for = [&](const Definition& thing) {
        return std::ranges::find_if(aids_, [&](const Aid& aid) {
            return aid.definition->crosses == thing.crosses && aid.definition->removes == thing.removes &&
                   aid.definition->rating == thing.rating;
        });
    };
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        const Definition& thing = view.definition(ThingId(index));
        best_meal_ = std::max(best_meal_, thing.restores);
        if (!survey_.is_key(view, ThingId(index)) || (thing.crosses.empty() && thing.removes.empty())) {
            continue;
        }
        if (aid_for(thing) == aids_.end()) {
            aids_.push_back({&thing});
        }
        if (const Location place = view.place_of(Location(ThingId(index))); place.is_place()) {
            aid_for(thing)->is_placed = true;
            if (!shunned.contains(place)) {
                aid_for(thing)->places.push_back(index_of(place));
            }
        }
    }
    // One that lies nowhere may yet be given by a rule.
    const auto unplaced = std::ranges::stable_partition(aids_, &Aid::is_placed);
    told_apart_ = std::min(aids_.size() - unplaced.size(), most_aids_told_apart);
    while (told_apart_ > 1 && (1 + errands_.size() / 4) * weights_.size() << told_apart_ > cells_for_kits) {
        --told_apart_;
    }
    for (const DefinitionId id : world.definitions.keys()) {
        for (std::size_t bit = 0; bit < told_apart_ && survey_.keys[id.index()]; ++bit) {
            if (&*aids_.begin() + bit == std::to_address(aid_for(world.definitions[id])) ||
                removes(world, *aids_[bit].definition, id)) {
                kits_[id.index()] |= Kit{1} << bit;
            }
        }
    }
}

void GoalDistance::weigh_cells(View view) {
    const World& world = view.world();
    std::ranges::fill(std::span(weights_).subspan(survey_.grid.size()), weight_of(1));
    for (const MapId map : world.maps.keys()) {
        for (int y = 0; y < world.maps[map].height; ++y) {
            for (int x = 0; x < world.maps[map].width; ++x) {
                const std::size_t index = survey_.grid.index_of(map, {x, y});
                const MapSurvey::Cell& cell = survey_.cells[index];
                const TerrainId id = view.terrain_id(Location(map, {x, y}));
                const Terrain& terrain = world.terrains[id];
                if (cell.is_deadly ||
                    (survey_.hazards[id.index()] == MapSurvey::Hazard::deadly && !cell.can_open)) {
                    continue;
                }
                if (!terrain.blocks || cell.can_open || cell.stop) {
                    weights_[index] =
                        weight_of(world.hero.stamina ? std::min<Value>(terrain.cost, 4000) + cell.effort : 1);
                } else if (terrain.has_vehicle) {
                    crossings_[id.index()].push_back(index);
                }
            }
        }
    }
}

std::vector<std::uint16_t> GoalDistance::weights_with(Kit kit) const {
    constexpr Value moves_for_two_meals = 120;
    const View view(problem_.world, problem_.start);
    std::vector<std::uint16_t> weights = weights_;
    std::vector<const Definition*> had;
    for (std::size_t bit = 0; bit < aids_.size(); ++bit) {
        if (bit >= told_apart_ || (kit >> bit & 1) != 0) {
            had.push_back(aids_[bit].definition);
            for (const TerrainId terrain : had.back()->crosses) {
                for (const std::size_t cell : crossings_[terrain.index()]) {
                    weights[cell] = weight_of(0);
                }
            }
        }
    }
    for (const Stop& stop : survey_.stops) {
        if (!stop.gate || !problem_.world.hero.stamina) {
            continue;
        }
        Value rating = 1;
        for (const Definition* tool : had) {
            rating = std::max(rating,
                              removes(view.world(), *tool, view.definition_id(stop.gate)) ? tool->rating : 1);
        }
        const Value effort = std::min<Value>(view.definition(stop.gate).effort / rating, 1'000'000);
        weights[stop.cell] = weight_of(effort * moves_for_two_meals / best_meal_);
    }
    return weights;
}

const std::vector<std::uint32_t>& GoalDistance::table_for(std::size_t target, Kit kit) {
    std::vector<std::uint32_t>& table = tables_[target << told_apart_ | kit];
    if (!table.empty()) {
        return table;
    }
    std::vector<std::pair<std::size_t, std::uint32_t>> ends;
    if (target < errands_.size()) {
        ends.emplace_back(errands_[target], 0);
    } else {
        for (const Location goal : survey_.goals) {
            ends.emplace_back(index_of(goal), 0);
        }
    }
    for (std::size_t bit = 0; bit < told_apart_; ++bit) {
        for (const std::size_t place :
             (kit >> bit & 1) == 0 ? aids_[bit].places : std::vector<std::size_t>()) {
            ends.emplace_back(place, table_for(target, kit | Kit{1} << bit)[place]);
        }
    }
    table.assign(weights_.size(), no_way);
    const std::vector<std::uint16_t> weights = weights_with(kit);
    const auto reach = [&](std::size_t place, std::uint32_t distance) {
        if (distance < table[place] && weights[place] != 0) {
            table[place] = distance;
            queue_.push(distance, place);
        }
    };
    for (const auto& [place, distance] : ends) {
        reach(place, distance);
    }
    queue_.drain([&](std::uint32_t distance, std::size_t place) {
        constexpr std::uint32_t furthest = 1'000'000;
        if (distance != table[place]) {
            return true;
        }
        const std::uint32_t further = distance + weights[place];
        for (std::size_t way = 0; way < straight_directions.size() && place < survey_.grid.size(); ++way) {
            reach(survey_.grid.beside(place, way), further);
        }
        if (is_linked_[place]) {
            for (const auto& link :
                 std::ranges::equal_range(links_, place, {}, &decltype(links_)::value_type::first)) {
                reach(link.second, further);
            }
        }
        return distance < furthest && problem_.budget.has_time();
    });
    return table;
}

bool GoalDistance::is_due(std::size_t errand_bit, Progress progress) const {
    const bool only_timed_are_left =
        std::cmp_equal(std::popcount(progress.errands | timed_), errands_.size());
    return (progress.errands & errand_bit) == 0 && ((timed_ & errand_bit) == 0 || only_timed_are_left);
}

GoalDistance::Progress GoalDistance::progress_in(View view, int timers, const Progress* before) const {
    Progress progress = before != nullptr ? *before : Progress();
    progress.kit = 0;
    progress.timers = timers;
    for (const ThingId thing : view.all_contents(Location::hero())) {
        progress.kit |= kits_[view.definition_id(thing).index()];
    }
    for (const Stop& stop : survey_.stops) {
        if (stop.gate && view.location(stop.gate) == Location::nowhere()) {
            progress.kit |= kits_[view.definition_id(stop.gate).index()];
        }
    }
    if (before == nullptr) {
        return progress;
    }
    if (timers < before->timers) {
        progress.errands &= ~timed_;
    }
    if (const auto found = std::ranges::find(errands_, index_of(view.here())); found != errands_.end()) {
        const std::size_t bit = std::size_t{1} << (found - errands_.begin());
        progress.errands |= is_due(bit, progress) ? bit : 0;
    }
    progress.prizes_left = 0;
    for (const auto& [place, thing] : survey_.prizes) {
        const auto errand =
            static_cast<std::size_t>(std::ranges::find(errands_, index_of(place)) - errands_.begin());
        const bool lies_about = !view.carried(thing) && view.place_of(Location(thing)).is_place();
        progress.prizes_left += lies_about && (progress.errands >> errand & 1) != 0 ? 1 : 0;
    }
    return progress;
}

int GoalDistance::tour_from(std::size_t place, Progress progress, bool is_later) {
    constexpr int unknown_distance = 2000;
    const auto distance_to = [&](std::size_t target) {
        std::uint32_t distance = table_for(target, progress.kit)[place];
        // Nobody gets here without something more.
        if (distance == no_way && is_later) {
            distance = table_for(target, tours_.size() - 1)[place];
        }
        return distance == no_way ? unknown_distance : static_cast<int>(distance / one_move);
    };
    const int left = static_cast<int>(errands_.size()) - std::popcount(progress.errands);
    // What has to be fetched is best fetched before a timer starts.
    const int haste = (progress.errands & timed_) != 0 ? 2 : 1;
    int best = haste * distance_to(errands_.size()) + left * errand_worth_;
    std::vector<int>& tours = tours_[progress.kit];
    tours.resize(errands_.size() << errands_.size(), -1);
    for (std::size_t errand = 0; errand < errands_.size(); ++errand) {
        const std::size_t then = progress.errands | std::size_t{1} << errand;
        if (is_due(std::size_t{1} << errand, progress)) {
            int& rest = tours[errand << errands_.size() | then];
            rest = rest < 0 ? tour_from(errands_[errand], {progress.kit, then}, true) : rest;
            best = std::min(best, distance_to(errand) + rest);
        }
    }
    return best;
}

int GoalDistance::from(Location place, Progress progress) {
    return tour_from(index_of(place), progress, false) + progress.prizes_left * errand_worth_ / 20;
}

} // namespace frupal::map_search
