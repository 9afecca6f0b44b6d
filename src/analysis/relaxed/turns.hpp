#pragma once

#include "analysis/relaxed/conditions.hpp"
#include "analysis/relevance.hpp"

#include <functional>

namespace frupal::relaxed {

/// Plays turns with terms in place of values, and records what each one writes and when.
class SymbolicTurns {
public:
    SymbolicTurns(Graph& graph, Atoms& atoms, const Layout& layout, const Relevance& relevance);

    /// Something to play: an action, or else a rule that runs each turn or on arriving.
    struct Opening {
        const Action* action = nullptr;
        RuleId rule;
        /// For an order: where the one who is given it stands.
        Location stage;
    };

    /// The places in which it may go differently from all others.
    Places special_places(Opening opening);

    /// `place` is nowhere for anywhere but `left_out`.
    void play(Opening opening, MoveId move, Location place, const Places& left_out);

    /// What would keep the rules that run by themselves from running. These are worth trying, though no plan
    /// that ignores harm needs them.
    const Nodes& precautions() const { return precautions_; }

private:
    /// One way through a turn so far.
    struct Path {
        /// What has to be true to get this far; `never` once the turn has ended.
        Condition open;
        Changes changes;

        bool has_ended() const { return open.yes == never; }
    };

    std::vector<RuleId> rules_for(const Action& action) const;
    void perform(const Action& action, Scope scope, Path& path);
    void run_all(Trigger trigger, std::span<const RuleId> rules, const Scope& scope, Path& path);
    Condition applies(RuleId id, std::optional<Trigger> trigger, const Scope& scope, const Path& path);
    Condition matches(const Pattern& pattern, const Scope& scope, const Path& path);
    void run_rule(RuleId id, const Scope& scope, Path& path);
    void run(const Effects& effects, const Scope& scope, Path& path);
    void run(const Effect& effect, const Scope& scope, Path& path);
    void attempt(const effect::Try& attempt, const Scope& scope, Path& path);
    void set(const effect::Set& set, const Scope& scope, Path& path);
    void call(const effect::Call& call, const Scope& scope, Path& path);
    void paint(const effect::ChangeTerrain& change, const Scope& scope, Path& path);
    void roam(const effect::Roam& roam, const Scope& scope, Path& path);
    /// Whoever a rule that runs by itself is about; none for the hero.
    ThingId actor_of(RuleId rule) const;
    void move(const Expression& what, Cases to, const Scope& scope, Path& path);
    void move(ThingId thing, const Cases& to, Path& path);
    void create(DefinitionId definition, const Cases& where, Path& path);

    /// Runs `work` on the part of the path where the condition holds, and joins that to the rest again.
    void fork(Condition condition, Path& path, const std::function<void(Path&)>& work);
    void join(Condition condition, Path taken, Path& rest, Condition before);
    /// Ends the part of the path where the condition fails, as a refusal does.
    void require(Condition condition, const Scope& scope, Path& path);
    /// Runs the automatic rules that wait for a flag which the path has set. Many clear it again in that same
    /// turn.
    void run_triggered_rules(Scope scope, Path& path);
    /// Records the path's changes, and ends it.
    void finish(const Scope& scope, Path& path);
    void lose(Path& path);

    // The standard behaviours, in mechanics.cpp.
    void behave(const Operator& op, const Scope& scope, Path& path);
    void walk(const Scope& scope, Path& path);
    Condition can_enter(Location cell, const Scope& scope, const Path& path);
    Condition is_passable(const Exit& exit, const Scope& scope, const Path& path);
    Condition is_open(ThingId door, const Scope& scope, const Path& path);
    Condition has_trait(ThingId thing, Trait trait, const Scope& scope, const Path& path);
    Condition has(ThingId thing, PropertyId state, const Scope& scope, const Path& path);
    Condition can_name(ThingId thing, const Scope& scope, const Path& path);
    void acquire(ThingId thing, const Scope& scope, Path& path);
    void gain(VariableId stat, Value amount, const Scope& scope, Path& path);
    Location destination_of(const Action& action, const Scope& scope, const Path& path) const;

    // Those that come with a feature, in purposes.cpp.
    /// What it takes to type the action.
    Node can_begin(const Action& action, const Scope& scope, const Path& path);
    Condition is_seen_from_afar(ThingId thing, const Scope& scope, const Path& path);
    /// Whether it is out of the hands of people, who do not let it be taken.
    Condition is_free_to_take(ThingId thing, const Scope& scope, const Path& path);
    void serve(VerbPurpose purpose, const Scope& scope, Path& path);
    void uncover(ThingId cover, const Scope& scope, Path& path);
    void push(const Scope& scope, Path& path);
    void walk_as_another(const Scope& scope, Path& path);
    /// For a thing that has moved: the hero goes with it if it is the seat.
    void carry_rider(ThingId thing, const Cases& to, const Scope& scope, Path& path);

    Graph& graph_;
    Atoms& atoms_;
    const Layout& layout_;
    const World& world_;
    const Operators& operators_;
    Lowering lowering_;
    std::map<VerbId, std::vector<RuleId>> rules_by_verb_;
    std::set<RuleId> free_answers_;
    /// Whoever comes there loses.
    Places fatal_places_;
    Nodes precautions_;
    /// The rules that run each turn, each with the flags that have to be set for it.
    std::vector<std::pair<RuleId, std::vector<Fact>>> flagged_rules_;

    // Of the turn being played.
    MoveId move_;
    /// The hero's place as it begins.
    Term origin_;
    /// What it takes to begin it.
    Node entry_;
    bool is_automatic_ = false;
    bool is_a_walk_ = false;
    /// Nothing is recorded.
    bool is_a_rehearsal_ = false;
    /// The last automatic rule that has had its turn.
    RuleId last_automatic_;
    int depth_ = 0;
    int calls_ = 0;
    std::vector<ProcedureId> open_calls_;
};

} // namespace frupal::relaxed
