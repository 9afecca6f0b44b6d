#include "engine/rules/evaluate.hpp"

#include "engine/state/fault.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/sight.hpp"
#include "engine/state/ways.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

Value truth(bool condition) {
    return condition ? 1 : 0;
}

} // namespace

// The cases are calls, and not inlined, so that none pays for saving the registers that another needs.
Value Evaluator::work_out(const Expression& expression) const {
    view_.charge(1);
    switch (expression.op) {
    case Op::here: return view_.here().pack();
    case Op::variable: return view_.value(expression.id<VariableId>());
    case Op::definition: return Location(choose(expression.id<DefinitionId>(), std::nullopt)).pack();
    case Op::property: return state_of(expression);
    case Op::all_of: return truth(!any_operand_is(expression, false));
    case Op::any_of: return truth(any_operand_is(expression, true));
    case Op::invert: return truth(!holds(expression.operands.front()));
    case Op::within: return truth(count_within(expression.operands.front(), expression.operands.back()) != 0);
    case Op::arithmetic: return arithmetic(expression);
    case Op::equal:
    case Op::unequal:
    case Op::less:
    case Op::at_most:
    case Op::greater:
    case Op::at_least: return truth(compare(expression));
    default: return expression.operands.empty() ? leaf(expression) : function(expression);
    }
}

[[gnu::noinline]] Value Evaluator::state_of(const Expression& expression) const {
    const Expression& whose = expression.operands.front();
    if (const ThingId only = whose.op == Op::definition ? only_copy(whose.id<DefinitionId>()) : ThingId()) {
        return view_.get(Fact::property(only, expression.id<PropertyId>()));
    }
    const std::optional<Fact> read = fact(expression);
    return read ? view_.get(*read) : 0;
}

[[gnu::noinline]] bool Evaluator::any_operand_is(const Expression& expression, bool wanted) const {
    view_.charge(expression.operands.size());
    for (const Expression& operand :
         expression.operands) { // NOLINT(readability-use-anyofallof): that is unrolled.
        if (holds(operand) == wanted) {
            return true;
        }
    }
    return false;
}

Value Evaluator::leaf(const Expression& expression) const {
    switch (expression.op) {
    case Op::it: return Location(context_.it).pack();
    case Op::actor: return hands_of(context_.actor).pack();
    case Op::turn: return view_.turn();
    case Op::lit: return truth(is_lit(view_));
    case Op::previous: return view_.previous().pack();
    case Op::topic:
    case Op::parameter: return truth(!words(expression).empty());
    case Op::topic_has:
        view_.charge(words(expression).size());
        return truth(
            contains_phrase(view_.world().vocabulary.topic_words(words(expression)), expression.words));
    default: return action_value(expression.op);
    }
}

Value Evaluator::action_value(Op op) const {
    if (context_.action == nullptr) {
        return op == Op::direction ? no_direction : 0;
    }
    const Action& action = *context_.action;
    switch (op) {
    case Op::noun: return Location(action.noun).pack();
    case Op::second: return Location(action.second).pack();
    case Op::direction: return action.direction ? static_cast<Value>(*action.direction) : no_direction;
    case Op::number: return action.number.value_or(0);
    default: break;
    }
    const bool going = action.verb == verb::named("go") && action.direction;
    return going ? destination(view_, context_.origin, *action.direction).pack() : 0;
}

Value Evaluator::function(const Expression& expression) const {
    const Expression& first = expression.operands.front();
    const Expression& last = expression.operands.back();
    switch (expression.op) {
    case Op::location_of: {
        const Location whose = location(first);
        if (whose == Location::hero() && view_.hero_holder()) {
            return Location(view_.hero_holder()).pack();
        }
        const Location holder = whose.thing() ? view_.location(whose.thing()) : Location::spread();
        return (holder == Location::spread() ? view_.place_of(whose) : holder).pack();
    }
    case Op::visited: {
        const RoomId room = location(first).room();
        return truth(room && view_.visited(room));
    }
    case Op::is_kind: return truth(view_.is_a(location(first).thing(), expression.id<DefinitionId>()));
    case Op::present: return truth(is_present(first));
    case Op::chance: return truth(context_.random->chance(value(first)));
    case Op::negate: return calculate(0, '-', value(first), expression.source);
    case Op::count: return count_within(first, last);
    case Op::topic_has:
    case Op::same_text: return truth(compare_texts(expression));
    case Op::random: break;
    default: return geometry(expression);
    }
    const Value low = value(first);
    const Value high = value(last);
    return context_.random->between(std::min(low, high), std::max(low, high));
}

Value Evaluator::geometry(const Expression& expression) const {
    constexpr Value far_apart = 1'000'000;
    const Location subject = location(expression.operands.front());
    const Location place = view_.place_of(subject);
    switch (expression.op) {
    case Op::x_of: return place.is_cell() ? place.point().x : 0;
    case Op::y_of: return place.is_cell() ? place.point().y : 0;
    case Op::map_of: return (place.map() ? Location(place.map()) : Location::nowhere()).pack();
    case Op::passable: return truth(is_passable(view_, subject));
    default: break;
    }
    const Value second = value(expression.operands.back());
    if (expression.op == Op::beyond) {
        const auto direction = static_cast<Direction>(second);
        const Exit* exit = second != no_direction ? exit_from(view_.world(), place, direction) : nullptr;
        const bool is_shut = exit != nullptr && expression.value == 0 && !leads_somewhere(view_, *exit);
        return second == no_direction || is_shut ? 0 : place_beyond(view_.world(), place, direction).pack();
    }
    const Location other = view_.place_of(Location::unpack(second));
    if (expression.op == Op::sees) {
        return truth(are_in_sight(view_, place, other));
    }
    if (place.is_cell() && other.is_cell() && place.map() == other.map()) {
        return walking_distance(other.point() - place.point());
    }
    return place.is_room() && place == other ? 0 : far_apart;
}

bool Evaluator::compare_texts(const Expression& expression) const {
    const std::string text = view_.string(value(expression.operands.front()));
    if (expression.op == Op::topic_has) {
        const Vocabulary& vocabulary = view_.world().vocabulary;
        const Words wanted = vocabulary.topic_words(text);
        return !wanted.empty() && contains_phrase(vocabulary.topic_words(words(expression)), wanted);
    }
    return fold_case(text) == (expression.words.empty()
                                   ? fold_case(view_.string(value(expression.operands.back())))
                                   : expression.words.front());
}

bool Evaluator::compare(const Expression& expression) const {
    const Value left = value(expression.operands.front());
    const Value right = value(expression.operands.back());
    switch (expression.op) {
    case Op::equal: return left == right;
    case Op::unequal: return left != right;
    case Op::less: return left < right;
    case Op::at_most: return left <= right;
    case Op::greater: return left > right;
    default: return left >= right;
    }
}

Value Evaluator::arithmetic(const Expression& expression) const {
    view_.charge(expression.operands.size());
    Value result = value(expression.operands.front());
    for (std::size_t index = 1; index < expression.operands.size(); ++index) {
        result = calculate(result, expression.operators[index - 1], value(expression.operands[index]),
                           expression.source);
    }
    return result;
}

std::optional<Fact> Evaluator::fact(const Expression& expression) const {
    if (expression.op == Op::variable) {
        return Fact::variable(expression.id<VariableId>());
    }
    const Expression& whose = expression.operands.front();
    const ThingId only = whose.op == Op::definition ? only_copy(whose.id<DefinitionId>()) : ThingId();
    const Location owner = only ? Location(only) : location(whose);
    if (owner.thing()) {
        return Fact::property(owner.thing(), expression.id<PropertyId>());
    }
    if (owner.room()) {
        return Fact::property(owner.room(), expression.id<PropertyId>());
    }
    return std::nullopt;
}

std::string_view Evaluator::words(const Expression& expression) const {
    if (expression.op != Op::parameter) {
        return context_.action != nullptr ? context_.action->topic : std::string_view();
    }
    const auto found = std::ranges::find(context_.parameters, expression.words.front(), &Parameter::name);
    return found != context_.parameters.end() ? found->value : std::string_view();
}

Phrase Evaluator::expand(const Text& text) const {
    Phrase phrase;
    phrase.reserve(2 * text.size());
    const auto take = [&phrase](const Fragment& fragment) { phrase.push_back(fragment); };
    expand(text, take);
    return phrase;
}

bool holds_quietly(View view, const Expression& condition, const Context& context) {
    try {
        return Evaluator(view, context).holds(condition);
    } catch (const Fault&) {
        return false;
    }
}

} // namespace frupal
