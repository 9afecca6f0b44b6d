#include "solve/best_first_search.hpp"
#include "solve/replay.hpp"

#include <algorithm>
#include <bit>

namespace frupal {
namespace {

/// An action counts for this much in an estimate. A thing that is yet to be put down where it is needed, and
/// an earlier state with the same atoms, each count for 1.
constexpr int weight_of_an_action = 2;
constexpr int no_relaxed_plan = 10'000;
constexpr int boost_for_progress = 20;
constexpr std::size_t most_room_makers = 3;

} // namespace

BestFirstSearch::BestFirstSearch(const Problem& problem, Guide& guide, const MoveList& moves,
                                 Settings settings)
    : problem_(problem), guide_(guide), moves_(moves), settings_(std::move(settings)),
      best_with_atom_(guide.task->atoms.size(), std::numeric_limits<int>::max()) {
    player_.state = problem.start;
    consider({});
}

std::optional<Plan> BestFirstSearch::advance() {
    const bool widens = ++steps_ % (prunes_ ? settings_.steps_per_whole_state : 2) == 0;
    // An answer that has to be given is no option unless it achieves something.
    if (!asked_.empty() && steps_ % 2 == 1) {
        const PlannerNode node = asked_.back();
        asked_.pop_back();
        return try_every_action(node);
    }
    if (const PlannerNode node = widens ? open_.take_whole_state() : PlannerNode()) {
        return try_every_action(node);
    }
    if (const std::optional<Choice> choice = open_.take()) {
        return try_option(*choice);
    }
    const PlannerNode node = open_.take_whole_state();
    is_exhausted_ = !node;
    return node ? try_every_action(node) : std::nullopt;
}

void BestFirstSearch::go_to(PlannerNode node) {
    codec_.decode({nodes_[node].state}, player_.state);
    player_.begin();
}

std::optional<Plan> BestFirstSearch::try_option(Choice choice) {
    Node& node = nodes_[choice.node];
    const relaxed::Option option = node.options[choice.option];
    const std::size_t room_maker = node.room_makers[choice.option];
    go_to(choice.node);
    const MacroPlayer::Result result =
        player_.play(option.leg, legs_,
                     room_maker < node.releases.size() ? node.releases[room_maker] : relaxed::ActionId());
    if (view().status() == Status::won) {
        return win_from(choice.node);
    }
    if (player_.made_room()) {
        const std::size_t held = view().contents(Location::hero()).size();
        guide_.full_hands = std::min(guide_.full_hands.value_or(held), held);
        if (room_maker + 1 < std::min(node.releases.size(), most_room_makers)) {
            node.options.push_back({option.leg});
            node.room_makers.push_back(static_cast<std::uint8_t>(room_maker + 1));
            open_.add_option(choice.node);
        }
    }
    const bool is_alive = view().status() == Status::playing && consider(choice.node);
    if (option.is_preferred && result != MacroPlayer::Result::strayed) {
        guide_.heuristic.learn(option.leg.node, is_alive && result == MacroPlayer::Result::achieved);
    }
    return std::nullopt;
}

std::optional<Plan> BestFirstSearch::try_every_action(PlannerNode node) {
    std::vector<Action> actions;
    go_to(node);
    moves_.list(view(), true, actions);
    for (const Action& action : actions) {
        if (player_.play(action) && view().status() == Status::playing) {
            consider(node);
        } else if (view().status() == Status::won) {
            return win_from(node);
        }
        player_.take_back();
    }
    return std::nullopt;
}

bool BestFirstSearch::is_clock(Fact fact) const {
    const Relevance& relevance = problem_.relevance;
    switch (fact.sort()) {
    case Fact::Sort::variable:
        return relevance.variables[VariableId(fact.subject())].ticks ||
               VariableId(fact.subject()) == problem_.world.hero.stamina;
    case Fact::Sort::thing_property:
    case Fact::Sort::room_property: return relevance.properties[PropertyId(fact.detail())].ticks;
    default: return false;
    }
}

Fingerprint BestFirstSearch::situation() const {
    // Of a clock that is past this, only the number of its digits counts.
    constexpr Value small = 4;
    const auto luck =
        static_cast<Value>(static_cast<std::uint64_t>(player_.state.core(Fact::Core::luck)) >> 33U);
    Fingerprint print = Fingerprint()
                            .with(view().here().pack())
                            .with(view().hero_holder().index())
                            .with(luck % settings_.kinds_of_luck);
    codec_.each_kept_fact(view(), [&](Fact fact, Value value) {
        const bool is_rough = value > small && is_clock(fact) && fact.sort() != Fact::Sort::thing_location;
        print =
            print.with(fact.bits())
                .with(is_rough ? small + static_cast<Value>(std::bit_width(static_cast<std::uint64_t>(value)))
                               : value);
    });
    // Waiting may change nothing else.
    for (const relaxed::AtomId atom : guide_.heuristic.clock_atoms()) {
        print = print.with(guide_.heuristic.holds(view(), atom));
    }
    return print;
}

bool BestFirstSearch::consider(PlannerNode parent) {
    if (!situations_.try_emplace(situation(), {}).second) {
        return true;
    }
    ++idle_steps_;
    const std::optional<int> length = guide_.heuristic.estimate(view());
    prunes_ = parent ? prunes_ : length.has_value();
    if (!length && prunes_) {
        return false;
    }
    Node node{.parent = parent,
              .state = std::string(codec_.encode(player_.state).key),
              .estimate = length.value_or(no_relaxed_plan) * weight_of_an_action +
                          (guide_.full_hands ? guide_.heuristic.deliveries() : 0),
              .depth = parent ? nodes_[parent].depth + 1 : 0};
    std::ranges::transform(player_.played, std::back_inserter(node.played),
                           [this](const Action& one) { return index_of(one); });
    const std::size_t earlier_legs = legs_.size();
    list_options(node);
    const OpenLists::Merit merit = judge(node);
    // The vectors and the queues take about as much again.
    bytes_ += 2 * (sizeof(Node) + node.state.size() + node.options.size() * sizeof(relaxed::Option) +
                   (legs_.size() - earlier_legs) * sizeof(relaxed::Leg) + node.achieved.size() / 8);

    const bool is_best = node.estimate < best_estimate();
    idle_steps_ = is_best || node.progress > most_progress_ ? 0 : idle_steps_;
    most_progress_ = std::max(most_progress_, node.progress);
    const PlannerNode id = nodes_.add(std::move(node));
    open_.add(id, nodes_[id].options, merit);
    if (must_answer(view())) {
        asked_.push_back(id);
    }
    if (is_best) {
        best_ = id;
        open_.boost(boost_for_progress);
    }
    return true;
}

void BestFirstSearch::list_options(Node& node) {
    node.options = guide_.heuristic.options(legs_);
    node.room_makers.resize(node.options.size());
    const Things held = view().contents(Location::hero());
    // What the plan needs last goes first. Of what it does not need, a light goes last, and the rest in any
    // order.
    std::vector<std::tuple<relaxed::Exploration::Cost, Value, relaxed::ActionId>> releases;
    bool holds_junk = false;
    for (const ThingId thing : held) {
        constexpr auto never = std::numeric_limits<relaxed::Exploration::Cost>::max();
        if (const auto release = guide_.task->releases.find(thing); release != guide_.task->releases.end()) {
            const auto need = guide_.heuristic.need_of(thing);
            holds_junk = holds_junk || !need;
            releases.emplace_back(-need.value_or(never - (view().has(thing, property::light) ? 1 : 0)),
                                  dice_.between(0, 999), release->second);
        }
    }
    std::ranges::sort(releases);
    std::ranges::transform(releases, std::back_inserter(node.releases),
                           [](const auto& one) { return std::get<2>(one); });
    if (guide_.full_hands && held.size() >= *guide_.full_hands) {
        std::ranges::stable_sort(node.options, {}, [&](const relaxed::Option& option) {
            return option.is_delivery ? (holds_junk ? 1 : -1) : (option.is_preferred ? 0 : 2);
        });
        for (relaxed::Option& option : node.options) {
            option.is_preferred = option.is_preferred || option.is_delivery;
        }
    }
    for (const relaxed::Option& option : node.options) {
        guide_.wanted[option.leg.target.index()] =
            guide_.wanted[option.leg.target.index()] || option.is_preferred;
    }
}

bool BestFirstSearch::is_progress(relaxed::AtomId id) const {
    const relaxed::Atom& atom = guide_.task->atoms[id];
    const bool is_litter = atom.test == relaxed::Test::inside && !relaxed::says_held(atom) &&
                           atom.fact.sort() == Fact::Sort::thing_location &&
                           guide_.task->layout.is_portable(ThingId(atom.fact.subject()));
    return guide_.wanted[id.index()] || (settings_.counts_any_progress && !is_litter &&
                                         atom.test != relaxed::Test::outside && !is_clock(atom.fact));
}

OpenLists::Merit BestFirstSearch::judge(Node& node) {
    node.achieved = node.parent ? nodes_[node.parent].achieved : std::vector<bool>(guide_.task->atoms.size());
    node.progress = node.parent ? nodes_[node.parent].progress : 0;
    Fingerprint atoms;
    bool is_novel = false;
    for (const relaxed::AtomId atom : guide_.heuristic.true_atoms()) {
        atoms = atoms.with(atom.index());
        int& best = best_with_atom_[atom.index()];
        is_novel = is_novel || node.estimate < best;
        best = std::min(best, node.estimate);
        if (!node.achieved[atom.index()]) {
            node.achieved[atom.index()] = true;
            node.progress += is_progress(atom) ? 1 : 0;
        }
    }
    const int visits = visits_.try_emplace(atoms, 0).first++;
    return {node.estimate + visits, visits - node.progress, !is_novel,
            settings_.prefers_shallow ? node.depth : 0};
}

std::uint32_t BestFirstSearch::index_of(const Action& action) {
    Fingerprint print = Fingerprint()
                            .with(action.verb.index())
                            .with(action.noun.index())
                            .with(action.second.index())
                            .with(action.actor.index());
    print = print.with(action.direction ? static_cast<Value>(*action.direction) : no_direction)
                .with(action.number.has_value())
                .with(action.number.value_or(0));
    for (const char letter : action.topic) {
        print = print.with(letter);
    }
    for (const ToolChoice& choice : action.tools) {
        print = print.with(choice.obstacle.index()).with(choice.tool.index());
    }
    const auto [index, is_new] =
        action_indexes_.try_emplace(print, static_cast<std::uint32_t>(actions_.size()));
    if (is_new) {
        actions_.push_back(action);
    }
    return index;
}

Plan BestFirstSearch::plan_to(PlannerNode node) const {
    Plan plan;
    for (; node; node = nodes_[node].parent) {
        std::transform(nodes_[node].played.rbegin(), nodes_[node].played.rend(), std::back_inserter(plan),
                       [this](std::uint32_t index) { return actions_[index]; });
    }
    std::ranges::reverse(plan);
    return plan;
}

Plan BestFirstSearch::win_from(PlannerNode parent) const {
    Plan plan = plan_to(parent);
    plan.insert(plan.end(), player_.played.begin(), player_.played.end());
    return plan;
}

} // namespace frupal
