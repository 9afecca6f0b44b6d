// The finder for large maps. It is a label-setting search, as for resource-constrained shortest paths, that
// goes from stop to stop in the order of weighted A*. A walk is planned as though no rule would step in, and
// is played through step() only when its turn comes.
//
// map_survey.hpp finds the stops, routes.hpp the walks between them, and goal_distance.hpp the heuristic.
// phases.hpp says which games are compared. itinerary.hpp plays the walks, and shortens a win.
#include "engine/state/ways.hpp"
#include "solve/fingerprint.hpp"
#include "solve/goal_distance.hpp"
#include "solve/itinerary.hpp"
#include "solve/map_tactics.hpp"
#include "solve/phases.hpp"
#include "solve/replay.hpp"
#include "solve/searches.hpp"

#include <algorithm>
#include <bit>

namespace frupal::map_search {
namespace {

/// Bare hands, and each tool that would do if the thing is an obstacle.
std::vector<DefinitionId> tools_for(View view, ThingId thing) {
    std::vector<DefinitionId> choices(1);
    if (view.is(thing, Kind::obstacle) && view.location(thing) != Location::nowhere()) {
        for (const ThingId tool : fitting_tools(view, thing)) {
            choices.push_back(view.definition_id(tool));
        }
    }
    return choices;
}

class MapSearch final : public Finder {
public:
    /// `yields` has the last round's, and is left with this one's.
    MapSearch(const Problem& problem, std::size_t round, std::shared_ptr<Yields> yields)
        : problem_(problem), world_(problem.world), tactics_(tactics_for(round)),
          survey_(problem, gate_effort(world_, tactics_), round >= first_thorough_round),
          routes_(problem, survey_, tactics_.breadth),
          distance_(problem, survey_, tactics_.errand_worth,
                    round % 2 == 1 ? fruitless(*yields) : std::set<Location>()),
          traveller_(problem, survey_, routes_), signatures_(problem, survey_),
          moves_(world_, problem.relevance, Breadth::wider), tries_anything_(round >= first_thorough_round),
          yields_(std::move(yields)),
          legs_left_(round < most_legs_by_round.size() ? most_legs_by_round[round]
                                                       : std::numeric_limits<std::size_t>::max()) {
        yields_->clear();
        start();
    }

    std::optional<Plan> run(std::uint64_t allowance) override {
        search(allowance);
        legs_left_ -= std::min<std::size_t>(legs_left_, allowance);
        if (!winner_) {
            is_exhausted_ = is_exhausted_ || legs_left_ == 0;
            return std::nullopt;
        }
        // As in restarting weighted A*, it looks a little further for a shorter win, with lighter weights.
        constexpr std::uint64_t legs_for_a_spare_move = 20;
        constexpr std::uint64_t most_allowance = 12'000;
        const std::uint64_t effort = nodes_.size();
        Plan best = traveller_.plan_of(traveller_.shortened(legs_to(winner_)));
        const int guess = distance_.from(View(world_, problem_.start).here(), phases_.front().progress);
        for (const auto& [distance_weight, hunger_weight] : {std::pair(100, 100), std::pair(130, 30)}) {
            const auto spare_moves = static_cast<std::uint64_t>(std::max<Value>(std::ssize(best) - guess, 0));
            tactics_.distance_weight = distance_weight;
            tactics_.hunger_weight = hunger_weight;
            tactics_.counts_moves = true;
            most_moves_ = std::ssize(best) - 1;
            start();
            most_work_ = traveller_.work() + Traveller::work_for_shortening;
            search(std::min(legs_for_a_spare_move * spare_moves + 4 * effort, most_allowance));
            best = winner_ ? traveller_.plan_of(traveller_.shortened(legs_to(winner_))) : best;
        }
        is_exhausted_ = true;
        return best;
    }

    bool is_exhausted() const override { return is_exhausted_; }
    Plan best_plan() override { return traveller_.plan_of(legs_to(nearest_.second)); }
    Reach reach() const override {
        return problem_.achieved != nullptr ? problem_.achieved->reach : Reach(View(world_, problem_.start));
    }

private:
    using Result = Traveller::Result;

    /// A walk that is yet to be played from a node, or without one the node itself.
    struct Entry {
        Value rank = 0;
        NodeId node;
        Route* route = nullptr;

        /// Of equals, the newer node comes first.
        bool operator<(const Entry& other) const {
            return std::pair(other.rank, node) < std::pair(rank, other.node);
        }
    };

    struct Place {
        ParetoFront front;
        /// To a win. Negative until it is known.
        int distance = -1;
        int failures = 0;
    };

    struct Phase {
        Routes::GroundId ground;
        GoalDistance::Progress progress;
        std::vector<Place> stops;
        std::map<Location, Place> other_places;
    };

    struct Node {
        State state;
        NodeId parent;
        std::size_t phase = 0;
        Leg leg;
        Label label;
    };

    void start() {
        nodes_.clear();
        actions_.clear();
        phases_.clear();
        phase_ids_ = {};
        queues_ = {};
        nearest_ = {std::numeric_limits<int>::max(), NodeId(0)};
        winner_ = {};
        bytes_ = 0;
        is_exhausted_ = false;
        state_ = problem_.start;
        admit({}, {}, 0);
    }

    void search(std::uint64_t allowance) {
        Budget& budget = problem_.budget;
        const std::uint64_t end = budget.states() + allowance;
        while (!winner_ && !is_exhausted_ && budget.states() < end && traveller_.work() < most_work_ &&
               budget.has_time()) {
            const std::optional<Entry> entry =
                ++turns_ % tactics_.exploration == 0 ? queues_.take_neglected() : queues_.take_best();
            is_exhausted_ = !entry || !budget.fits(bytes_ + routes_.bytes());
            if (entry && entry->route != nullptr) {
                try_walk(entry->node, *entry->route);
            } else if (entry) {
                expand(entry->node);
            }
        }
    }

    std::vector<Leg> legs_to(NodeId id) const {
        std::vector<Leg> legs;
        for (; nodes_[id.index()].parent; id = nodes_[id.index()].parent) {
            legs.push_back(nodes_[id.index()].leg);
        }
        std::ranges::reverse(legs);
        return legs;
    }

    std::size_t phase_of(View view, const Signature& signature, NodeId parent) {
        const bool is_repainted = !view.state().facts(Fact::Sort::terrain).empty();
        const Fingerprint key =
            Fingerprint().with(signature.phase).with(is_repainted ? routes_.repainting_of(view) : 0);
        const auto [id, is_new] = phase_ids_.try_emplace(key, phases_.size());
        if (is_new) {
            (*yields_)[view.here()] = true;
            const GoalDistance::Progress* before =
                parent ? &phases_[nodes_[parent.index()].phase].progress : nullptr;
            phases_.push_back({routes_.ground_of(view), distance_.progress_in(view, signature.timers, before),
                               std::vector<Place>(survey_.stops.size())});
            bytes_ += survey_.stops.size() * sizeof(Place);
        }
        return id;
    }

    Place& place_in(Phase& phase, Location location) {
        const Id<Stop> stop =
            location.is_cell() ? survey_.cells[survey_.grid.index_of(location)].stop : Id<Stop>();
        Place& place = stop ? phase.stops[stop.index()] : phase.other_places[location];
        if (place.distance < 0) {
            place.distance = distance_.from(location, phase.progress);
        }
        return place;
    }

    Place& place_in(Phase& phase, const Route& route) {
        const Id<Stop> stop = survey_.cells[route.to].stop;
        return stop && phase.stops[stop.index()].distance >= 0
                   ? phase.stops[stop.index()]
                   : place_in(phase, survey_.grid.cell_at(route.to));
    }

    void enqueue(NodeId node, Route* route, const Place& place, const Label& label) {
        constexpr Value useful_money = 2000;
        // The distance may be too long, as it counts stamina too.
        if (label.moves + place.distance * 2 / 3 > most_moves_) {
            return;
        }
        const Value hunger = world_.hero.stamina ? std::max<Value>(place.distance - label.stamina, 0) : 0;
        const Value rank = 100 * label.moves + tactics_.distance_weight * place.distance +
                           tactics_.hunger_weight * hunger -
                           tactics_.money_weight * std::min(label.money, useful_money);
        queues_.push(nodes_[node.index()].phase, {rank, node, route});
        bytes_ += sizeof(Entry);
    }

    /// Makes a node of `state_`, unless there is a better one. Gives the place that it counted as.
    const Place* admit(NodeId parent, const Leg& leg, Value moves) {
        const View view(world_, state_);
        const auto amount = [&](VariableId id) {
            return id ? std::clamp(view.value(id), -plenty, plenty) : 0;
        };
        const Signature signature = signatures_.read(view);
        const Label label{amount(world_.hero.stamina), amount(world_.hero.money), signature.reserve, moves};
        const std::size_t phase = phase_of(view, signature, parent);
        Place& place = place_in(phases_[phase], view.here());
        if (winner_ || moves > most_moves_ ||
            (view.status() != Status::won && place.front.dominates(label, tactics_))) {
            return &place;
        }
        const NodeId id(nodes_.size());
        winner_ = view.status() == Status::won ? id : NodeId();
        nearest_ = std::min(nearest_, {place.distance, id});
        place.front.add(label, tactics_);
        nodes_.push_back({state_, parent, phase, leg, label});
        bytes_ += sizeof(Node) + sizeof(Label) + state_.fact_count() * sizeof(State::Entry) +
                  state_.arrivals().size_bytes();
        enqueue(id, nullptr, place, label);
        return &place;
    }

    /// Null unless the cell has a supply and nothing more.
    const Stop* supply_at(std::size_t cell) const {
        const Id<Stop> id = survey_.cells[cell].stop;
        return id && !survey_.stops[id.index()].is_landmark ? &survey_.stops[id.index()] : nullptr;
    }

    /// What the hero would have at the end of a walk if no rule stepped in. None if it is of no use.
    std::optional<Label> estimate(const Node& node, const Route& route) const {
        Label label = node.label;
        label.stamina -= world_.hero.stamina ? route.cost : 0;
        label.moves += route.steps;
        if (world_.hero.stamina && label.stamina <= 0) {
            return std::nullopt;
        }
        if (const Stop* stop = supply_at(route.to)) {
            label.stamina += stop->gain.stamina;
            label.money += stop->gain.money;
            label.moves += stop->action ? 1 : 0;
            // A rule on meals may be what fills a gauge.
            label.reserve = stop->is_watched ? std::max<Value>(label.reserve, 0) : label.reserve;
            if ((label.money < 0 && stop->gain.money < 0) ||
                !View(world_, node.state).location(stop->supply).is_cell()) {
                return std::nullopt;
            }
        }
        return label;
    }

    void expand(NodeId id) {
        const Node& node = nodes_[id.index()];
        const View view(world_, node.state);
        if (!view.here().is_cell()) {
            try_actions(id);
            return;
        }
        const std::size_t cell = survey_.grid.index_of(view.here());
        if (!node.parent || supply_at(cell) == nullptr || must_answer(view)) {
            try_actions(id);
        }
        Phase& phase = phases_[node.phase];
        const auto offer = [&](Route& route) {
            if (const std::optional<Label> label = estimate(node, route)) {
                if (const Place& place = place_in(phase, route); !place.front.dominates(*label, tactics_)) {
                    enqueue(id, &route, place, *label);
                }
            }
        };
        std::ranges::for_each(routes_.from(phase.ground, cell), offer);
        // What has been dropped, or moved by a rule, may lie away from any stop.
        for (const auto& [place, thing] : node.state.arrivals()) {
            if (place.is_cell() && place != view.here() && survey_.is_key(view, thing) &&
                !problem_.relevance.things[view.definition_id(thing)].drifts &&
                !survey_.cells[survey_.grid.index_of(place)].stop) {
                constexpr int furthest = 1000;
                if (Route* route = routes_.between(phase.ground, cell, survey_.grid.index_of(place),
                                                   Gait::thrifty, furthest)) {
                    offer(*route);
                }
            }
        }
    }

    bool is_worth_trying(View view, const Action& action) const {
        const Operators& operators = problem_.relevance.operators;
        if (operators.is(action.verb, OperatorForm::release) && !tries_anything_) {
            const Location here = view.here();
            const std::optional<Value> capacity = world_.hero.capacity;
            const bool is_named = action.second
                                      ? survey_.is_key(view, action.second)
                                      : here.is_cell() && survey_.cells[survey_.grid.index_of(here)].is_ruled;
            return (is_named && survey_.is_key(view, action.noun)) ||
                   (capacity && std::ssize(view.contents(Location::hero())) >= *capacity);
        }
        return !action.noun || survey_.is_key(view, action.noun) ||
               !(operators.is(action.verb, OperatorForm::acquisition) ||
                 (view.is(action.noun, Kind::tool) && !view.carried(action.noun)));
    }

    void try_actions(NodeId id) {
        const Node& node = nodes_[id.index()];
        const View view(world_, node.state);
        moves_.list(view, false, listed_);
        for (const Action& action : listed_) {
            if (!is_worth_trying(view, action)) {
                continue;
            }
            for (const DefinitionId tool : tools_for(view, action.noun)) {
                const std::size_t nodes = nodes_.size();
                try_leg(id, {.action = &actions_.emplace_back(action), .tool = tool});
                if (nodes_.size() == nodes) {
                    actions_.pop_back();
                }
            }
        }
        const bool has_acted =
            !node.parent || (node.leg.action != &waiting_ && nodes_[node.parent.index()].phase != node.phase);
        if (problem_.relevance.time_matters && has_acted) {
            wait_for_a_change(id);
        }
    }

    /// What an action has set going may take some turns to happen.
    void wait_for_a_change(NodeId id) {
        constexpr std::uint16_t longest_wait = 60;
        const Node& node = nodes_[id.index()];
        const View view(world_, state_);
        state_ = node.state;
        const std::uint64_t before = signatures_.read(view).phase;
        for (std::uint16_t turns = 1;
             turns <= longest_wait && traveller_.play({.action = &waiting_}, {}, state_) == Result::arrived;
             ++turns) {
            if (view.status() == Status::won || signatures_.read(view).phase != before) {
                admit(id, {.action = &waiting_, .repeats = turns}, node.label.moves + turns);
                return;
            }
        }
    }

    /// Also gives the place where the leg ended, unless it failed.
    std::pair<Result, const Place*> try_leg(NodeId id, const Leg& leg) {
        const Node& node = nodes_[id.index()];
        problem_.budget.tick();
        state_ = node.state;
        const Result result = traveller_.play(leg, phases_[node.phase].ground, state_);
        return {result, Traveller::has_failed(result)
                            ? nullptr
                            : admit(id, leg, node.label.moves + traveller_.moves())};
    }

    void try_walk(NodeId id, Route& route) {
        const Node& node = nodes_[id.index()];
        const Label label = estimate(node, route).value_or(Label());
        Place& place = place_in(phases_[node.phase], route);
        if (place.front.dominates(label, tactics_)) {
            return;
        }
        const Id<Stop> stop = survey_.cells[route.to].stop;
        const Stop* supply = supply_at(route.to);
        bool leads_elsewhere = supply == nullptr;
        for (const DefinitionId tool :
             tools_for(View(world_, node.state), stop ? survey_.stops[stop.index()].gate : ThingId())) {
            Leg leg{&route, supply != nullptr && supply->action ? &*supply->action : nullptr, tool};
            auto [result, reached] = try_leg(id, leg);
            // Waiting is slow to try, so it is tried less and less often where it has not helped.
            if (result != Result::arrived && problem_.relevance.time_matters &&
                std::has_single_bit(static_cast<unsigned>(++place.failures))) {
                leg.is_patient = true;
                std::tie(result, reached) = try_leg(id, leg);
                place.failures = result == Result::arrived ? 0 : place.failures;
            }
            leads_elsewhere = leads_elsewhere && reached != &place && result != Result::failed_on_the_way;
        }
        if (supply == nullptr) {
            yields_->try_emplace(survey_.grid.cell_at(route.to), false);
        }
        // Nothing else would keep each poorer game from trying the same.
        if (leads_elsewhere) {
            place.front.add(label, tactics_);
        }
    }

    Problem problem_;
    const World& world_;
    Tactics tactics_;
    MapSurvey survey_;
    Routes routes_;
    GoalDistance distance_;
    Traveller traveller_;
    SignatureReader signatures_;
    MoveList moves_;
    bool tries_anything_;
    std::shared_ptr<Yields> yields_;
    std::size_t legs_left_;
    Action waiting_{problem_.relevance.operators.waiting};
    std::deque<Node> nodes_;
    std::deque<Action> actions_;
    std::deque<Phase> phases_;
    FingerprintMap<std::size_t> phase_ids_;
    PhaseQueues<Entry> queues_;
    /// To a win, with its distance.
    std::pair<int, NodeId> nearest_;
    NodeId winner_;
    /// These two limit only the search for a shorter win.
    Value most_moves_ = plenty;
    std::uint64_t most_work_ = plenty;
    std::size_t turns_ = 0;
    std::size_t bytes_ = 0;
    bool is_exhausted_ = false;
    State state_;
    std::vector<Action> listed_;
};

} // namespace
} // namespace frupal::map_search

namespace frupal {

bool has_a_large_map(const World& world) {
    constexpr std::size_t most_cells_of_a_small_map = 400;
    return std::ranges::any_of(world.maps,
                               [](const Map& map) { return map.tiles.size() > most_cells_of_a_small_map; });
}

std::unique_ptr<Finder> make_map_search(const Problem& problem) {
    return with_restarts(problem, static_cast<int>(map_search::tactics_by_round.size()),
                         [problem, yields = std::make_shared<map_search::Yields>()](int round) {
                             return std::make_unique<map_search::MapSearch>(
                                 problem, static_cast<std::size_t>(round), yields);
                         });
}

} // namespace frupal
