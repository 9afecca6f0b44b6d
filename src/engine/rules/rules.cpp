#include "engine/rules/rules.hpp"

#include "engine/mechanics/steps.hpp"
#include "engine/rules/tracer.hpp"
#include "engine/state/fault.hpp"
#include "engine/state/ways.hpp"

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <tuple>

namespace frupal {
namespace {

using Anchor = RuleIndex::Anchor;
/// A turn makes several of these, and few are long.
using Candidates = boost::container::small_vector<RuleId, 16>;

bool matches_action(View view, const Pattern& pattern, const Action& action) {
    return (!pattern.verb || pattern.verb == action.verb) &&
           (!pattern.noun || view.is_a(action.noun, pattern.noun)) &&
           (!pattern.second || view.is_a(action.second, pattern.second)) &&
           (!pattern.direction || pattern.direction == action.direction) &&
           (!pattern.number || pattern.number == action.number) &&
           (pattern.topic.empty() ||
            contains_phrase(view.world().vocabulary.topic_words(action.topic), pattern.topic));
}

inline bool matches(View view, const Pattern& pattern, const Occasion& occasion) {
    if (is_action_trigger(pattern.trigger)) {
        return occasion.action != nullptr && matches_action(view, pattern, *occasion.action);
    }
    return pattern.trigger == occasion.trigger &&
           (!pattern.region ||
            (view.is_in(occasion.to, *pattern.region) && !view.is_in(occasion.from, *pattern.region) &&
             (!pattern.group || !view.world().regions[pattern.group].contains(occasion.from))));
}

// These two are marked inline because the solver spends much of its time in them.
inline bool is_set_off(View view, const Rule& rule, const Occasion& occasion) {
    const bool is_theirs = rule.by ? !*rule.by || view.is_a(occasion.actor, *rule.by) : !occasion.actor;
    return is_theirs && std::ranges::any_of(rule.patterns, [&](const Pattern& pattern) {
               return pattern.trigger == occasion.trigger &&
                      (pattern.trigger == Trigger::each_turn || matches(view, pattern, occasion));
           });
}

/// Why a rule cannot run, its `if` aside; none if it can.
inline std::optional<RuleOutcome> reason_to_skip(Turn& turn, RuleId id, const Occasion& occasion) {
    const View view = turn.view();
    const Rule& rule = view.world().rules[id];
    const auto fits = [&](const Pattern& pattern) { return matches(view, pattern, occasion); };
    const auto holds_actor = [&](const Region& region) {
        const Location place = view.place_of(occasion.actor);
        const TerrainId* terrain = std::get_if<TerrainId>(&region);
        return terrain != nullptr ? turn.ground(place) == *terrain : view.is_in(place, region);
    };
    if (!rule.exceptions.empty() && std::ranges::any_of(rule.exceptions, fits)) {
        return RuleOutcome::excepted;
    }
    if (rule.once && view.get(Fact::fired(id)) != 0) {
        return RuleOutcome::used_up;
    }
    if (!rule.regions.empty() && std::ranges::none_of(rule.regions, holds_actor)) {
        return RuleOutcome::elsewhere;
    }
    return std::nullopt;
}

/// Tells a tracer why the matching rules from `first` up to `end` did not run. It works out no condition and
/// counts no work, so the turn is the same without it.
[[gnu::cold]] void trace_passed_over(Turn& turn, const Occasion& occasion, RuleOutcome otherwise,
                                     std::size_t first = 0, RuleId end = {}) {
    // A turn that stops for a question is played again once that is answered.
    if (turn.tracer() == nullptr || turn.undecided_obstacle()) {
        return;
    }
    for (RuleId id(first); id < end && turn.world().rules.has(id); id = RuleId(id.index() + 1)) {
        if (is_set_off(turn.view(), turn.world().rules[id], occasion)) {
            turn.tracer()->rule_matches(id, occasion.trigger,
                                        reason_to_skip(turn, id, occasion).value_or(otherwise), turn.depth());
        }
    }
}

inline RuleIndex::Selection selection_for(Turn& turn, const Occasion& occasion) {
    return turn.world().rule_index.select(
        occasion.trigger, is_action_trigger(occasion.trigger) ? occasion.action->verb : VerbId());
}

void collect_for_action(View view, const RuleIndex::Selection& selection, const Action& action,
                        Candidates& found) {
    for (const ThingId thing : {action.noun, action.second}) {
        for (DefinitionId kind = thing ? view.definition_id(thing) : DefinitionId(); kind;
             kind = view.world().definitions[kind].parent) {
            selection.collect(Anchor(kind), found);
        }
    }
    if (action.direction) {
        selection.collect(Anchor(*action.direction), found);
    }
    if (action.number) {
        selection.collect(Anchor(*action.number), found);
    }
    if (selection.has(Anchor::Sort::word)) {
        Words words = view.world().vocabulary.topic_words(action.topic);
        std::ranges::sort(words);
        words.erase(std::unique(words.begin(), words.end()), words.end());
        for (const std::string& word : words) {
            selection.collect(Anchor(word), found);
        }
    }
}

/// Walks through the rules that an occasion could set off, in file order.
class RuleCursor {
public:
    RuleCursor(Turn& turn, const Occasion& occasion)
        : turn_(&turn), occasion_(&occasion), selection_(selection_for(turn, occasion)) {}

    /// The next rule that applies as things stand now, or none.
    RuleId next() { return selection_.empty() ? RuleId() : next_selected(); }

    /// Tells a tracer of the rules before `end` that did not run; with no `end`, of all that are left.
    void trace_up_to(RuleId end, RuleOutcome otherwise) {
        if (turn_->tracer() != nullptr) {
            trace_passed_over(*turn_, *occasion_, otherwise, traced_, end);
            traced_ = end.index();
        }
    }

    Outcome run(RuleId id) {
        const Rule& rule = turn_->world().rules[id];
        Listener* const listener = turn_->listener();
        if (listener != nullptr) {
            listener->rule_runs(id);
        }
        turn_->mark_as_run(id);
        if (rule.once) {
            turn_->set(Fact::fired(id), 1);
        }
        const Outcome outcome = blaming(id, [&] { return run_effects(*turn_, rule.effects, context()); });
        if (listener != nullptr) {
            listener->rule_has_run(id);
        }
        return outcome;
    }

private:
    /// The hero's place, its terrain, and the terrain of the place come to.
    using Whereabouts = std::tuple<Location, TerrainId, TerrainId>;

    RuleId next_selected() {
        // The last rule may have moved the hero or changed the ground, and with that the candidates.
        if (const Whereabouts now = whereabouts(); now != listed_for_) {
            listed_for_ = now;
            list_candidates();
        }
        while (next_ < rules_.size()) {
            last_ = rules_[next_++];
            trace_up_to(last_, RuleOutcome::condition_false);
            if (blaming(last_, [&] { return applies(last_); })) {
                trace_chosen(last_);
                return last_;
            }
        }
        trace_up_to({}, RuleOutcome::condition_false);
        return {};
    }

    void trace_chosen(RuleId id) {
        if (turn_->tracer() != nullptr) {
            turn_->tracer()->rule_matches(id, occasion_->trigger, RuleOutcome::fired, turn_->depth());
            traced_ = id.index() + std::size_t{1};
        }
    }

    Whereabouts whereabouts() const {
        const Location here = turn_->view().here();
        if (!selection_.has(Anchor::Sort::terrain)) {
            return {here, {}, {}};
        }
        return {here, turn_->ground(here), turn_->ground(occasion_->to)};
    }

    Context context() const {
        return {.action = occasion_->action,
                .origin = occasion_->origin,
                .random = &turn_->random(),
                .actor = occasion_->actor};
    }

    template <class Work>
    static auto blaming(RuleId id, Work work) -> decltype(work()) {
        try {
            return work();
        } catch (Fault& fault) {
            fault.rule = fault.rule ? fault.rule : id;
            throw;
        }
    }

    void list_candidates() {
        const auto [here, ground_here, ground_come_to] = listed_for_;
        rules_.clear();
        const auto collect_at = [&](Location place, TerrainId ground) {
            selection_.collect(Anchor(place), rules_);
            if (place.is_cell()) {
                selection_.collect(Anchor(place.map()), rules_);
                selection_.collect(Anchor(ground), rules_);
            }
        };
        selection_.collect({}, rules_);
        collect_at(here, ground_here);
        if (occasion_->to.is_place() && occasion_->to != here) {
            collect_at(occasion_->to, ground_come_to);
        }
        if (is_action_trigger(occasion_->trigger)) {
            collect_for_action(turn_->view(), selection_, *occasion_->action, rules_);
        }
        turn_->charge(rules_.size());
        if (std::ranges::adjacent_find(rules_, std::greater_equal()) != rules_.end()) {
            std::ranges::sort(rules_);
            rules_.erase(std::unique(rules_.begin(), rules_.end()), rules_.end());
        }
        next_ =
            last_ ? static_cast<std::size_t>(std::ranges::upper_bound(rules_, last_) - rules_.begin()) : 0;
    }

    bool applies(RuleId id) const {
        const View view = turn_->view();
        const Rule& rule = view.world().rules[id];
        const auto tries = [this](std::size_t patterns) {
            turn_->charge(patterns *
                          (1 + (occasion_->action != nullptr ? occasion_->action->topic.size() : 0)));
        };
        // The index offers an `each: turn` rule only for that trigger, so there is nothing more to match.
        if (occasion_->trigger != Trigger::each_turn || rule.by || occasion_->actor) {
            tries(rule.patterns.size());
            if (!is_set_off(view, rule, *occasion_)) {
                return false;
            }
        }
        if (rule.once || !rule.exceptions.empty() || !rule.regions.empty()) {
            tries(rule.exceptions.size() + rule.regions.size());
            if (reason_to_skip(*turn_, id, *occasion_)) {
                return false;
            }
        }
        return !rule.condition || Evaluator(view, context()).holds(*rule.condition);
    }

    Turn* turn_;
    const Occasion* occasion_;
    RuleIndex::Selection selection_;
    RuleId last_;
    /// A tracer has heard of every rule before this one.
    std::size_t traced_ = 0;
    Whereabouts listed_for_;
    Candidates rules_;
    std::size_t next_ = 0;
};

template <class Behaviour>
Outcome perform_among_rules(Turn& turn, const Action& action, Behaviour standard) {
    Occasion occasion{.trigger = Trigger::before,
                      .action = &action,
                      .origin = turn.view().place_of(action.actor),
                      .actor = action.actor};
    const auto pass_over = [&](Trigger trigger, RuleOutcome reason) {
        if (turn.tracer() != nullptr) {
            trace_passed_over(turn, {.trigger = trigger, .action = &action, .actor = action.actor}, reason);
        }
    };
    if (turn.tracer() != nullptr) {
        turn.tracer()->action_begins(action, turn.depth());
    }
    if (const Outcome outcome = run_rules(turn, occasion); outcome != Outcome::done) {
        pass_over(Trigger::instead, RuleOutcome::stopped);
        pass_over(Trigger::after, RuleOutcome::stopped);
        return outcome;
    }
    occasion.trigger = Trigger::instead;
    RuleCursor replacements(turn, occasion);
    if (const RuleId rule = replacements.next()) {
        replacements.trace_up_to({}, RuleOutcome::replaced);
        pass_over(Trigger::after, RuleOutcome::replaced);
        return replacements.run(rule);
    }
    const Outcome outcome = turn.world().verbs[action.verb].only_replies ? turn.refuse(action) : standard();
    if (outcome != Outcome::done || turn.acting().was_replaced) {
        pass_over(Trigger::after, RuleOutcome::stopped);
        return outcome;
    }
    occasion.trigger = Trigger::after;
    return run_rules(turn, occasion);
}

template <class Behaviour>
Outcome perform_with(Turn& turn, const Action& action, bool by_rule, Behaviour standard) {
    const Turn::Nesting nesting(turn, by_rule);
    Listener* const listener = turn.world().features.quiet_rules ? turn.listener() : nullptr;
    const Turn::Acting outer = std::exchange(turn.acting(), {action.actor});
    if (listener != nullptr) {
        listener->action_starts();
    }
    const Outcome outcome = perform_among_rules(turn, action, standard);
    if (listener != nullptr) {
        listener->action_ends();
    }
    turn.acting() = outer;
    return outcome;
}

} // namespace

Outcome run_rules(Turn& turn, const Occasion& occasion) {
    RuleCursor rules(turn, occasion);
    while (const RuleId rule = rules.next()) {
        const Outcome outcome = rules.run(rule);
        // Where there is no action to stop, `refuse` ends only its own rule.
        const bool stoppable = occasion.trigger != Trigger::each_turn && occasion.trigger != Trigger::start;
        if (outcome == Outcome::halted || (outcome == Outcome::refused && stoppable)) {
            rules.trace_up_to({}, RuleOutcome::stopped);
            return outcome;
        }
    }
    return Outcome::done;
}

Outcome perform(Turn& turn, const Action& action, bool by_rule) {
    const Mechanic* mechanic = mechanic_for(turn.world(), action.verb);
    const bool prepares =
        mechanic != nullptr && mechanic->prepare != nullptr && (action.noun || !mechanic->takes_noun);
    const std::optional<Action> changed = prepares ? mechanic->prepare(turn, action) : std::nullopt;
    const Action& meant = changed ? *changed : action;
    return perform_with(turn, meant, by_rule, [&] { return standard_behaviour(turn, meant); });
}

Outcome perform_clearing(Turn& turn, const Action& action, Value& step_cost) {
    return perform_with(turn, action, false, [&] { return clear_obstacle(turn, action, step_cost); });
}

} // namespace frupal
