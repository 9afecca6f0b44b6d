#pragma once

#include "analysis/abstract_view.hpp"
#include "analysis/relevance.hpp"

namespace frupal::abstract {

/// The states in which something could end, by its outcome. Lost games are left out.
struct Flow {
    States done;
    States refused;
};

/// Plays turns on abstract states, by abstract interpretation of the rules and the operators. Whatever
/// step() could do from one of a state's real states, one of the results stands for.
class AbstractTurn {
public:
    /// With `exact_drops`, a black thing lies in the room where it was put down, and not just somewhere.
    AbstractTurn(Facts& facts, const Relevance& relevance, Budget& budget, bool exact_drops);

    /// What any one turn could lead to. It marks the things that could be at hand.
    States successors(const AbstractState& state, std::vector<bool>& at_hand);

    /// A turn could have won, or was too tangled to follow, or the time ran out.
    bool could_win() const { return could_win_; }

private:
    static constexpr int deepest_action = 12;

    struct RuleRole {
        bool acts = false;
        /// In other ways than by naming it in a pattern.
        bool reads_second = false;
    };

    struct VerbRole {
        std::vector<RuleId> rules;
        /// What it may come to: directly for a toggle, and else at any depth short of a step.
        std::vector<VerbId> implied;
        bool has_noun = false;
        bool has_second = false;
        /// It is free, or a free verb may come to it.
        bool could_be_free = false;
        bool is_implied = false;
    };

    /// The place come to and the one left, for `arrive`.
    struct Occasion {
        Trigger trigger;
        AbstractContext context;
        Location from;
        Location to;
    };

    AbstractView view_of(const AbstractState& state, const AbstractContext& context = {}) const {
        return {facts_, state, context};
    }
    /// A goal is also tested as a game ends, which could be in the middle of a turn.
    void look_for_goal(const AbstractState& state);
    void merge(Flow& flow, const Flow& more) const;
    /// Carries on from the states that are done, and keeps the refused ones.
    template <class Step>
    void go_on(Flow& flow, const Step& step) {
        const States states = std::exchange(flow.done, {});
        for (const AbstractState& state : states) {
            look_for_goal(state);
            merge(flow, step(state));
        }
    }
    /// The step may be taken any number of times, or never.
    template <class Step>
    void repeat(Flow& flow, const Step& step) {
        for (bool grew = true; grew && !could_win_;) {
            Flow more{flow.done};
            go_on(more, step);
            facts_.join(flow.refused, more.refused);
            grew = facts_.join(flow.done, more.done);
        }
    }

    // Rules: abstract_rules.cpp.
    Maybe matches(const Pattern& pattern, const AbstractAction& action) const;
    Maybe is_set_off(const Rule& rule, const Occasion& occasion, const AbstractView& view) const;
    /// Whether a rule that acts could match the verb and the noun.
    bool has_rule_for(VerbId verb, ThingId noun) const;
    /// Whether a rule that acts could make anything of that second. If not, no second stands for it.
    bool has_rule_for(VerbId verb, ThingId noun, ThingId second) const;
    /// Whether a rule that only refuses could go either way, for the seconds that having none stands for.
    bool could_stop_by_second(RuleId id, const Occasion& occasion) const;
    /// For `instead`, the states in which a rule ran go in `replaced`.
    Flow run_rules(Flow flow, const Occasion& occasion, Flow* replaced = nullptr);
    Flow perform(const AbstractState& state, const AbstractAction& action);
    Flow perform_as_given(const AbstractState& state, const AbstractAction& action);
    Flow run_effects(const AbstractState& start, const Effects& effects, const AbstractContext& context);
    Flow run(const AbstractState& state, const effect::Set& set, const AbstractContext& context);
    Flow run(const AbstractState& state, const effect::Try& attempt, const AbstractContext& context);
    Flow run(const AbstractState& state, const effect::Call& call, const AbstractContext& context);
    Flow run(const AbstractState& state, const effect::Choose& choose, const AbstractContext& context);
    Flow run(const AbstractState& state, const effect::ForEach& loop, const AbstractContext& context);
    Flow relocate(const AbstractState& state, const Values& subjects, const Values& to,
                  const AbstractContext& context);
    void create(AbstractState& state, DefinitionId definition, const Values& where);
    void move(AbstractState& state, ThingId thing, const Values& to);

    // Verbs: abstract_verbs.cpp.
    void list_actions(const AbstractState& state, VerbId verb, const Things& at_hand,
                      std::vector<AbstractAction>& actions) const;
    bool is_ready(const AbstractState& state, const Operator& op, ThingId noun) const;
    /// False if it does nothing, or only what one of the actions that it implies does.
    bool could_count(const AbstractState& state, VerbId verb, ThingId noun) const;
    Things seconds_to_fill_in(const AbstractState& state, const AbstractAction& action) const;
    Flow behave(const AbstractState& state, const AbstractAction& action);
    Flow imply_one(const AbstractState& state, const AbstractAction& outer);
    bool has_room(const AbstractState& state, ThingId thing) const;
    Flow take_effect(AbstractState state, const AbstractAction& action);
    void allow_effects(AbstractState& state, const AbstractAction& action);
    Flow walk_any_way(const AbstractState& state);
    Flow walk(const AbstractState& state, Direction direction);
    /// Doors may be opened and obstacles cleared.
    Flow make_way(const AbstractState& state, ThingId door, Location map);
    Flow take_exit(const AbstractState& state, const Exit& exit);
    Flow arrive(AbstractState state, Location place);

    Facts& facts_;
    const World& world_;
    const Operators& operators_;
    Budget& budget_;
    bool exact_drops_;
    bool keeps_previous_;
    bool keeps_visits_;
    Table<VerbId, VerbRole> verbs_;
    Table<RuleId, RuleRole> rules_;
    std::vector<RuleId> on_arrival_;
    std::vector<RuleId> each_turn_;
    int depth_ = 0;
    bool could_win_ = false;
};

} // namespace frupal::abstract
