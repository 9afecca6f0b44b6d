#pragma once

#include "analysis/relaxed/atoms.hpp"

namespace frupal::relaxed {

/// One value that something may have, and when.
struct Case {
    Term term;
    Condition when;

    bool operator==(const Case&) const = default;
};
using Cases = std::vector<Case>;

/// The facts that a turn has set so far.
using Changes = std::map<Fact, Cases>;

/// What the words of an expression refer to.
struct Scope {
    /// Null for a rule that runs by itself.
    const Action* action = nullptr;
    /// The engine fills in the noun's holder as the action's second.
    bool second_is_holder = false;
    Location destination;
    ThingId it;
    /// Where the turn begins. If it is nowhere, the turn may begin anywhere but in `left_out`.
    Location place;
    const Places* left_out = nullptr;
    /// Who acts; none for the hero. `stage` is where that one stands, if the turn is played for one place.
    ThingId actor;
    Location stage;
};

/// Turns expressions into nodes and terms, part of the way through a turn.
/// What it cannot follow, it takes to be able to go either way.
class Lowering {
public:
    Lowering(Graph& graph, Atoms& atoms, const Layout& layout, const Operators& operators);

    Condition condition(const Expression& test, const Scope& scope, const Changes& changes);
    Cases value(const Expression& expression, const Scope& scope, const Changes& changes);
    Cases read(Fact fact, const Scope& scope, const Changes& changes) const;
    Cases add(const Cases& left, char sign, const Cases& right);
    /// Where somebody or something stands. A place stands for itself.
    Cases place_of(Location subject, const Scope& scope, const Changes& changes) const;
    /// Any of the hero's places could make a difference.
    void ask_about_every_place();

    Condition test(const Cases& cases, Test test, Value constant);
    Condition is_inside(ThingId thing, const Cases& holder, const Scope& scope, const Changes& changes);
    Condition is_in_region(const Cases& place, const Region& region, const Scope& scope,
                           const Changes& changes);
    Condition is_lit(const Scope& scope, const Changes& changes);

    /// The places that conditions have asked about while the hero's was unknown. They were taken to be
    /// elsewhere.
    Places places_asked_about;

    /// Each copy that a name may mean.
    Things things(const Expression& what, const Scope& scope, const Changes& changes);
    Condition is_within(ThingId thing, const Expression& where, const Scope& scope, const Changes& changes);

private:
    /// The condition that holds in whichever case applies.
    template <class Judge>
    Condition by_cases(const Cases& cases, const Judge& judge);

    Condition all_of(const Expression& test, const Scope& scope, const Changes& changes);
    Condition comparison(const Expression& test, const Scope& scope, const Changes& changes);
    Condition count(const Expression& counted, Op op, Value limit, const Scope& scope,
                    const Changes& changes);
    Condition within(const Expression& test, const Scope& scope, const Changes& changes);
    Condition lies_in(ThingId thing, const Term& location, const Term& holder, const Scope& scope);
    Condition opaque(const Expression& test);
    Condition is_seated(const Expression& seat, const Scope& scope, const Changes& changes);
    Condition same_text(const Expression& test, const Scope& scope, const Changes& changes);
    /// For a comparison that no single fact decides, or none.
    std::optional<Condition> special_comparison(const Expression& left, Op op, Value limit,
                                                const Scope& scope, const Changes& changes);
    Cases beyond(const Expression& expression, const Scope& scope, const Changes& changes);
    /// The number of the world's string that equals it, in any letter case; else one that no string has.
    Value number_of_string(std::string_view text) const;
    Condition is_kind(const Cases& cases, DefinitionId kind);
    Cases property(const Expression& expression, const Scope& scope, const Changes& changes);
    Cases action_value(Op op, const Scope& scope, const Changes& changes) const;
    Value start_of(Fact fact) const;

    Graph& graph_;
    Atoms& atoms_;
    const Layout& layout_;
    const World& world_;
    /// All others keep their starting values.
    std::set<VariableId> written_variables_;
    std::set<PropertyId> written_properties_;
    Things lights_;
};

inline Cases just(const Term& term) {
    return {{term, {}}};
}

} // namespace frupal::relaxed
