#pragma once

#include "analysis/operator.hpp"

namespace frupal {

/// How the rules that matter use a stat, a var, a state or the turn.
struct Usage {
    bool relevant = false;
    /// Some expression reads it.
    bool read = false;
    /// It is read in some other way than against a constant, so no two values can be merged.
    bool exact = false;
    /// The least and the greatest constant that it is compared with, and what it is taken modulo.
    Value least = 0;
    Value greatest = 0;
    Value period = 1;
    bool grows = false;
    bool shrinks = false;
    /// It is set outright, and not only added to.
    bool assigned = false;
    /// It counts by itself as turns pass.
    bool ticks = false;
    /// It holds the number of a turn, and only its distance from the present one matters.
    bool is_stamp = false;
    /// It holds the turn at which a procedure is due, and only the turns that are left matter.
    bool is_timer = false;

    /// Maps values that no rule can ever tell apart to the same one.
    Value canonical(Value value) const;
};

/// What in a world can make a difference to winning or losing. docs/contributors/solver-proofs.md argues why
/// the rest cannot.
struct Relevance {
    Operators operators;
    Table<VariableId, Usage> variables;
    Table<PropertyId, Usage> properties;
    Usage turn;
    /// The greatest constant that a stamp starts as, is set to or is compared with.
    Value greatest_stamp_constant = 0;
    /// No rule tells apart stamps that are more than this many turns old.
    Value stamp_lifetime = 0;
    /// What a stamp becomes when the turn `now` becomes turn.canonical(now).
    Value canonical_stamp(Value stamp, Value now) const;
    /// The same for a timer that is running.
    Value canonical_timer(Value due, Value now) const {
        return due - now + (turn.relevant ? turn.canonical(now) : 0);
    }
    bool previous = false;
    bool luck = false;
    bool visited = false;
    bool lit = false;

    struct RuleRole {
        /// It can change something that matters.
        bool acts = false;
        /// It acts, or can keep something else from acting.
        bool matters = false;
        /// Whether it stops an action may depend on a second, a number or words that the action does not
        /// need.
        bool reads_extras = false;
    };
    Table<RuleId, RuleRole> rules;

    struct ThingRole {
        /// A rule or an exit cares where it is or what state it is in.
        bool watched = false;
        /// Watched, or of use to the standard behaviours: a key, a light, a tool, food.
        bool useful = false;
        /// A rule can refuse or replace some way of handling it, so any other way may be needed.
        bool is_guarded = false;
        /// It moves by itself as turns pass.
        bool drifts = false;
        /// It could take up room or money so that an action fails, where that failure helps.
        bool is_ballast = false;
        /// It is food that is never better carried than eaten.
        bool best_eaten = false;
    };
    Table<DefinitionId, ThingRole> things;
    /// Rules choose among the copies of these by age.
    std::set<DefinitionId> picked;
    /// A var can hold a thing, and so tell identical copies apart.
    bool remembers_things = false;

    /// Skips actions that name one thing twice. It serves only to find a more natural win, and proves
    /// nothing.
    bool distinct_things = false;

    /// Nothing has been left out.
    bool is_exact = false;
    /// False if the world might need what has been left out. A search can then only find wins.
    bool can_prove() const {
        return is_exact || operators.is_plain || (every_action && operators.general.empty());
    }
    /// Some rule tells apart even actions that do nothing, so all have to be tried.
    bool every_action = false;
    /// A turn in which the hero does nothing can make a difference.
    bool time_matters = false;
    /// Nothing happens on a map but at the cells with things or exits.
    bool plain_walking = false;
    /// Having more of it never makes a win harder.
    bool stamina_is_monotone = false;
    bool money_is_monotone = false;

    /// Numbers and words that rules look for in what is typed.
    std::set<Value> numbers;
    std::set<Words> topics;
    /// A typed number is stored or worked on, so no list of numbers is sure to have the one that is needed.
    bool open_numbers = false;
    /// What the texts that matter are compared with, in lower case.
    std::set<std::string> texts;
    /// One is compared with another text, so that any string could count.
    bool open_texts = false;
    /// A var or a state that matters holds a text.
    bool keeps_strings = false;
};

Relevance find_relevance(const World& world);

/// Leaves out as much as still allows a proof.
Relevance relevance_for_proofs(const World& world);

/// Leaves nothing out. For proofs where there is a general operator, or a number that was left out overflows.
Relevance without_reductions(const World& world);

} // namespace frupal
