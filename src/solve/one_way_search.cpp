#include "solve/one_way_search.hpp"

#include "analysis/red_black_search.hpp"

#include <algorithm>
#include <bit>

namespace frupal {
namespace {

Relevance without_idle_actions(Relevance relevance) {
    relevance.every_action = false;
    return relevance;
}

/// The vars, states and places of things that `each: turn` rules change, other than flags.
std::set<Fact> restless_facts(const World& world, const Operators& operators) {
    std::set<Fact> facts;
    for (const Operator& op : operators.rules) {
        if (std::ranges::count(op.rule->patterns, Trigger::each_turn, &Pattern::trigger) == 0) {
            continue;
        }
        for (const OperatorEffect& effect : op.effects) {
            const bool sets_no_flag = effect.value != nullptr && effect.value->type != Type::truth;
            if (effect.variable && sets_no_flag) {
                facts.insert(Fact::variable(effect.variable));
            }
            for (const ThingId thing :
                 effect.definition ? world.definitions[effect.definition].copies : Things()) {
                if (effect.property && sets_no_flag) {
                    facts.insert(Fact::property(thing, effect.property));
                } else if (effect.moves() && (effect.value == nullptr || effect.value->op != Op::constant)) {
                    facts.insert(Fact::location(thing));
                }
            }
        }
    }
    return facts;
}

} // namespace

OneWaySearch::OneWaySearch(const Problem& problem, std::span<const Action> game)
    : problem_(problem), plain_relevance_(without_idle_actions(problem.relevance)),
      expander_({problem.world, plain_relevance_, problem.start, problem.budget},
                {.breadth = Breadth::all, .codec = {.with_luck = true}}),
      restless_(restless_facts(problem.world, problem.relevance.operators)) {
    State state = problem.start;
    const View view(problem.world, state);
    add(view, {}, 0);
    Journal journal;
    for (const Action& action : game) {
        step(problem.world, state, action, journal);
        if (view.status() == Status::playing) {
            add(view, action, nodes_.size() - 1);
        }
    }
}

Fingerprint OneWaySearch::outline_of(View view) const {
    Fingerprint outline = Fingerprint().with(view.here().pack());
    expander_.codec().each_kept_fact(view, [&](Fact fact, Value value) {
        if (!restless_.contains(fact) && fact != Fact::variable(problem_.world.hero.stamina)) {
            outline = outline.with(fact.bits()).with(value);
        }
    });
    return outline;
}

void OneWaySearch::add(View view, const Action& move, std::size_t parent) {
    nodes_.push_back({expander_.add({view, 0, move, nullptr}, {}).node, parent, move, outline_of(view)});
    seen_.try_emplace(nodes_.back().outline, true);
}

bool OneWaySearch::is_lost(const Node& node) {
    const State state = expander_.state_of(node.state);
    const View view(problem_.world, state);
    const Action& move = node.move;
    const Fingerprint kind = Fingerprint()
                                 .with(view.here().pack())
                                 .with(move.verb.index())
                                 .with(move.noun.index())
                                 .with(move.second.index())
                                 .with(move.number.value_or(0));
    // A move that has done no harm is asked about again the 8th time, the 64th, and so on.
    const std::uint32_t meetings = ++meetings_.try_emplace(kind, 0).first;
    if (!std::has_single_bit(meetings) || std::countr_zero(meetings) % 3 != 0) {
        return false;
    }
    RedBlackProver prover(view, problem_.relevance, problem_.budget);
    RedBlackProver::Status status = RedBlackProver::Status::unfinished;
    while (status == RedBlackProver::Status::unfinished && prover.failures() == 0 &&
           problem_.budget.check()) {
        status = prover.run(1);
    }
    return status == RedBlackProver::Status::unwinnable;
}

std::optional<Plan> OneWaySearch::run(std::uint64_t allowance) {
    const std::uint64_t end = problem_.budget.states() + allowance;
    while (next_ < nodes_.size() && problem_.budget.states() < end &&
           problem_.budget.fits(expander_.bytes() + nodes_.size() * sizeof(Node))) {
        const std::size_t index = next_++;
        const Node& node = nodes_[index];
        bool is_undone = false;
        const bool whole = expander_.expand(node.state, [&](const Expander::Successor& successor) {
            const Fingerprint outline = outline_of(successor.view);
            is_undone = is_undone || outline.value() == nodes_[node.parent].outline.value();
            if (successor.view.status() == Status::playing && seen_.try_emplace(outline, true).second) {
                add(successor.view, successor.action, index);
            }
            return true;
        });
        if (!whole) {
            break;
        }
        if (!is_undone && is_lost(node)) {
            Plan game;
            for (std::size_t at = index; at != 0; at = nodes_[at].parent) {
                game.push_back(nodes_[at].move);
            }
            std::ranges::reverse(game);
            return game;
        }
    }
    return std::nullopt;
}

} // namespace frupal
