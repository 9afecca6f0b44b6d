#pragma once

#include "analysis/abstract_state.hpp"
#include "analysis/relaxation.hpp"

namespace frupal::abstract {

inline Maybe surely(bool value) {
    return {value, !value};
}
inline Maybe negated(Maybe maybe) {
    return {maybe.can_fail, maybe.can_hold};
}
inline Maybe both(Maybe left, Maybe right) {
    return {left.can_hold && right.can_hold, left.can_fail || right.can_fail};
}
inline Maybe either(Maybe left, Maybe right) {
    return negated(both(negated(left), negated(right)));
}

/// An action with any number and topic, and with any direction unless it walks.
struct AbstractAction {
    VerbId verb;
    ThingId noun;
    ThingId second;
    std::optional<Direction> direction;
    bool walks = false;
};

struct AbstractContext {
    /// Null for any.
    const AbstractAction* action = nullptr;
    ThingId it;
    Location origin;
};

/// Reads an abstract state. Every answer allows for all that any of its real states could give.
class AbstractView {
public:
    AbstractView(Facts& facts, const AbstractState& state, const AbstractContext& context = {})
        : facts_(facts), view_(facts.view()), state_(state), context_(context) {}

    Values values(const Expression& expression) const;
    Maybe holds(const Expression& condition) const;
    Maybe holds(Atom atom, ThingId thing) const;
    Maybe has(ThingId thing, PropertyId property) const;
    Maybe is_at(ThingId thing, const Values& location) const;
    Maybe is_inside(ThingId thing, Location holder) const;
    Maybe is_within(Location subject, const Expression& where) const;
    Maybe is_in(Location place, const Region& region) const;
    Maybe is_lit() const;
    /// With `to_touch`, it may not be behind glass.
    bool could_be_at_hand(ThingId thing, bool to_touch, bool could_be_lit) const;

    Things copies(DefinitionId definition) const;
    /// The copies that a name could mean, with none among them if it could mean none. It passes over those
    /// at `avoid`.
    Values choices(DefinitionId definition, const Values* avoid) const;
    /// The facts that a variable or a property expression could be.
    std::vector<std::optional<Fact>> facts_named(const Expression& expression) const;
    /// The values one by one, with every thing, place and so on in place of any.
    std::vector<Location> spelled_out(const Values& locations) const;

private:
    Maybe are_same(Location left, Location right) const;
    Maybe compare(const Expression& comparison) const;
    Values arithmetic(const Expression& expression) const;
    Values action_values(Op op) const;
    Values count(const Expression& what, const Expression& where) const;
    Values holders_of(const Expression& what) const;
    Maybe is_present(Location subject) const;
    /// Goes up through the holders around a thing, until `test` holds of one. It fails at the top, and at a
    /// holder that it may not pass.
    template <class Test, class Passes>
    Maybe climb(ThingId thing, const Test& test, const Passes& passes) const;
    /// Of some copy, for a definition; else of whichever value the expression has.
    template <class Test>
    Maybe of_subject(const Expression& what, const Test& test) const;

    Facts& facts_;
    View view_;
    const AbstractState& state_;
    AbstractContext context_;
};

} // namespace frupal::abstract
