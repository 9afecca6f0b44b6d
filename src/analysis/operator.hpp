#pragma once

#include "engine/mechanics/mechanic.hpp"

// What can be known of a world without playing it, for `check` and the solver.
//
// - This file lowers each verb's mechanic and each rule to an Operator: preconditions and effects over facts.
//   Nothing that reads them names a verb, so a new mechanic needs no change here.
// - reach.hpp runs the operators under the delete relaxation, to find all that could ever happen.
// - relevance.hpp finds which facts, rules and things can affect winning, so a search can ignore the rest.
// - red_black_search.hpp plays them on abstract states, to prove that a game is lost.
//
// `wear` becomes an operator that needs the noun not worn and held, sets its `worn`, and has the effects of
// the `take` that it implies. docs/contributors/solver-proofs.md has the arguments for soundness.
namespace frupal {

/// The things that an effect may apply to.
enum class EffectTarget : std::uint8_t {
    none,
    hero,
    noun,
    second,
    contents_of_noun,
    /// The copies of OperatorEffect::definition.
    copies,
    /// The `it` of a `for`, which has a `select` effect of its own.
    loop_item,
    /// Any thing at all, and then also the hero.
    any_thing,
    anything
};

using GuardId = Id<struct GuardTag>;

/// The condition of a conditional effect: `test` has this value, and the guard `parent` holds too.
struct Guard {
    const Expression* test = nullptr;
    bool value = true;
    /// An earlier guard, or none.
    GuardId parent;
};

enum class EffectSort : std::uint8_t {
    /// To anywhere that `value` could name.
    move,
    /// Through one exit, or to the next cell.
    step,
    /// Out of play.
    remove,
    create,
    set_property,
    set_variable,
    set_terrain,
    win,
    lose,
    /// A `try`, once for each thing that it names; and the things that a `for` goes through.
    attempt,
    select,
    /// As Write::Aspect describes them.
    collect,
    eat,
    spend_stamina,
    spend_money,
    /// A mechanic does not declare its writes.
    unknown
};

/// A change that an operator may make. It is not a promise that it will.
struct OperatorEffect {
    EffectSort sort = EffectSort::unknown;
    EffectTarget target = EffectTarget::none;
    /// Each of these is set only for the sorts and targets that use it.
    DefinitionId definition;
    PropertyId property;
    VariableId variable;
    VerbId verb;
    /// The destination or the new value. Null if it could be any.
    const Expression* value = nullptr;
    /// What it was lowered from, in a rule.
    const Effect* source = nullptr;
    /// None if it is unconditional.
    GuardId guard;

    bool moves() const {
        return sort == EffectSort::move || sort == EffectSort::step || sort == EffectSort::remove ||
               sort == EffectSort::collect || sort == EffectSort::eat || sort == EffectSort::unknown;
    }
    bool may_move_hero() const {
        return moves() && (target == EffectTarget::hero || target == EffectTarget::anything);
    }
    /// It may put the hero where walking could not. Only a rule's step is known to stop at shut doors.
    bool teleports() const {
        return may_move_hero() && (sort != EffectSort::step || source == nullptr) &&
               (value == nullptr || value->op != Op::here);
    }
    /// The place that a move always goes to, or nowhere.
    Location destination() const {
        return value != nullptr && value->op == Op::constant ? Location::unpack(value->value) : Location();
    }
};

/// The forms of operator for which the solver has proofs that some moves can be skipped. An operator's form
/// follows from its declaration. Moves are tried in this order.
enum class OperatorForm : std::uint8_t {
    /// Puts a carried thing down, here or in a holder.
    release,
    purchase,
    meal,
    /// Picks up a thing that is not fixed.
    acquisition,
    /// Removes an obstacle, with a tool or without.
    clearing,
    /// Sets one state of the noun.
    toggle,
    walking,
    /// Only another way to type the actions that it implies.
    synonym,
    /// Changes nothing.
    idle,
    /// None of those. Its effects are taken at their widest, and no proof skips anything.
    general
};

/// What a mechanic that comes with a feature is for. No reduction is argued for these, but the relaxation
/// and the planner know how far each can go.
enum class VerbPurpose : std::uint8_t {
    none,
    boarding,
    alighting,
    pushing,
    uncovering,
    bumping,
    selling,
    answering
};

/// One verb's standard behaviour, or one rule. It points into the world.
struct Operator {
    /// Of a verb's operator. `mechanic` has the preconditions: `applies`, `accepts` and `needs`. It is an
    /// empty declaration for a verb that only replies, and for a rule.
    VerbId verb;
    const Mechanic* mechanic = nullptr;
    /// Of a rule's operator. The preconditions are its patterns, `in`, `if` and `once`.
    const Rule* rule = nullptr;

    std::vector<OperatorEffect> effects;
    /// Those of the actions that a verb implies, each relative to its own action's noun and second.
    std::vector<OperatorEffect> implied_effects;
    Table<GuardId, Guard> guards;
    /// Mechanic::implies, without the verbs whose mechanics this world lacks.
    std::vector<VerbId> implies;
    /// Every verb that it may come to perform, its own included, and what any of them can run short of.
    std::vector<VerbId> performs;
    std::set<Resource> resources;

    OperatorForm form = OperatorForm::general;
    VerbPurpose purpose = VerbPurpose::none;
    /// False if nothing in this world could meet its preconditions.
    bool is_applicable = true;

    bool applies_to(const Definition& noun) const {
        return mechanic->applies == nullptr || mechanic->applies(noun);
    }
    /// Among its own effects.
    bool has(EffectSort sort) const;
    bool gives(Atom atom) const;
    /// For a toggle.
    Atom result() const { return mechanic->gives.front(); }
};

/// Whether making this true can only help the operators that are not `general`: held, open, unlocked, on.
bool is_favourable(Atom atom);

/// The state that a trait reads, or none.
PropertyId property_of(Trait trait);

struct Operators {
    explicit Operators(const World& world);

    Table<VerbId, Operator> verbs;
    Table<RuleId, Operator> rules;
    /// The verbs from `release` to `toggle`, in the order in which they are tried.
    std::vector<VerbId> handling;
    /// The applicable ones of that form that have no purpose, so that only their declarations are known.
    std::vector<VerbId> general;
    /// The verbs that a player can use for a purpose, each with that purpose. One may serve through an
    /// internal mechanic.
    std::vector<std::pair<VerbId, VerbPurpose>> purposeful;
    /// The reductions of actions, red-black search and strewing are argued for all that this world uses.
    bool is_plain = true;
    /// Some person obeys, or a rule has someone act.
    bool has_other_actors = false;
    VerbId walking;
    /// A verb that only lets a turn pass, and one that only looks at a thing, at any distance.
    VerbId waiting;
    VerbId looking;

    /// Whether an action of this verb may change the state. No verb stands for any.
    bool has_effect(VerbId verb) const {
        return !verb || !verbs[verb].effects.empty() || !verbs[verb].implied_effects.empty();
    }
    bool is(VerbId verb, OperatorForm form) const { return verb && verbs[verb].form == form; }
    bool is(VerbId verb, VerbPurpose purpose) const { return verb && verbs[verb].purpose == purpose; }
    /// Whether some verb of a form applies to a noun.
    bool applies(OperatorForm form, const Definition& noun) const;
};

/// Whether `outer` passes its second on to the implied action `inner`, as "open door with key" does.
bool passes_second_to(const Operator& outer, const Operator& inner);

/// How far away the noun of a verb may be.
Range noun_range(VerbId verb);

/// Whether a pattern can match an action on a thing that is in sight but not at hand.
bool matches_from_afar(const World& world, const Pattern& pattern);

} // namespace frupal
