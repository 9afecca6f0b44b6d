#pragma once

#include "engine/action.hpp"
#include "engine/state/random_generator.hpp"
#include "engine/state/view.hpp"

namespace frupal {

class Lineup;

/// A piece of ready-made text that a message can show by name.
struct Parameter {
    std::string_view name;
    std::string value;
};

/// A view of some, which may be given in braces. It lasts only as long as the call that it is passed to.
class Parameters : public std::span<const Parameter> {
public:
    Parameters() = default;
    Parameters(std::initializer_list<Parameter> list) : span(list.begin(), list.size()) {}
    Parameters(const std::vector<Parameter>& list) : span(list) {} // NOLINT(google-explicit-constructor)
};

/// What the words of an expression refer to, apart from the state. The pointers may be null.
struct Context {
    const Action* action = nullptr;
    ThingId it;
    /// Where whoever acts stood as the action began.
    Location origin;
    RandomGenerator* random = nullptr;
    std::span<const Parameter> parameters;
    /// None for the hero.
    ThingId actor;
    /// Inside a loop, those that its moves have made so far.
    std::vector<Lineup>* lineups = nullptr;
};

/// A piece of a text whose expressions have been worked out, but not yet put into words.
struct Fragment {
    Type type = Type::words;
    Value value = 0;
    /// It lasts as long as the text and the context do.
    std::string_view words;
    Article article = Article::none;
    bool capital = false;
    Markup markup;
};

using Phrase = std::vector<Fragment>;

/// Works out expressions and texts. It throws a Fault when one goes wrong.
class Evaluator {
public:
    explicit Evaluator(View view, const Context& context = {}) : view_(view), context_(context) {}

    // Most operands are constants, which are spared a call.
    Value value(const Expression& expression) const {
        return expression.op == Op::constant ? expression.value : work_out(expression);
    }
    bool holds(const Expression& expression) const { return value(expression) != 0; }
    Location location(const Expression& expression) const { return Location::unpack(value(expression)); }

    /// The thing that is meant. Of a definition's copies, it passes over those directly at `avoid`.
    Location subject(const Expression& expression, std::optional<Location> avoid) const;

    /// None unless there is just one copy, as there is of most things that rules name.
    ThingId only_copy(DefinitionId definition) const {
        const Things& starting = view_.world().definitions[definition].copies;
        const bool created_any = view_.state().core(Fact::Core::created) != 0;
        return starting.size() == 1 && !(created_any && has_new_copy(definition)) ? starting.front()
                                                                                  : ThingId();
    }

    /// Each thing that `what` refers to and that is inside `where`, oldest first.
    Things things_within(const Expression& what, const Expression& where) const;

    /// The fact that a variable or a property expression reads; none if the property's owner is missing.
    std::optional<Fact> fact(const Expression& expression) const;

    /// What an expression of Type::words stands for.
    std::string_view words(const Expression& expression) const;

    Phrase expand(const Text& text) const;
    /// The same, handing over each fragment as it comes.
    template <class Take>
    void expand(const Text& text, Take& take) const {
        for (const Segment& segment : text) {
            const Expression& expression = segment.expression;
            view_.charge(1 + segment.literal.size());
            if (segment.role == Segment::Role::literal) {
                take(Fragment{.words = segment.literal});
            } else if (segment.role == Segment::Role::mark) {
                take(Fragment{.markup = segment.markup});
            } else if (segment.role == Segment::Role::choice) {
                expand(holds(expression) ? segment.when_true : segment.when_false, take);
            } else if (expression.type == Type::words) {
                const std::string_view given = words(expression);
                view_.charge(given.size());
                take(Fragment{.words = given, .capital = segment.capital});
            } else {
                take(Fragment{expression.type,
                              value(expression),
                              {},
                              segment.article,
                              segment.capital,
                              segment.markup});
            }
        }
    }

private:
    Value work_out(const Expression& expression) const;
    Value state_of(const Expression& expression) const;
    bool any_operand_is(const Expression& expression, bool wanted) const;
    Value leaf(const Expression& expression) const;
    Value action_value(Op op) const;
    Value function(const Expression& expression) const;
    Value geometry(const Expression& expression) const;
    bool compare_texts(const Expression& expression) const;
    bool compare(const Expression& expression) const;
    Value arithmetic(const Expression& expression) const;
    Value count_within(const Expression& what, const Expression& where) const;
    bool is_within(Location subject, const Expression& where) const;
    bool is_present(const Expression& what) const;
    bool has_new_copy(DefinitionId definition) const;
    ThingId choose(DefinitionId definition, std::optional<Location> avoid) const;

    View view_;
    Context context_;
};

/// For conditions that are tested outside any turn, where a Fault has nothing to roll back: it is false.
bool holds_quietly(View view, const Expression& condition, const Context& context = {});

} // namespace frupal
