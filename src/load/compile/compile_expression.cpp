// The part of Compiler that checks operators and functions.
#include "load/compile/compile.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

using Shape = Syntax::Shape;

std::string_view name_of(Type type) {
    constexpr std::array<std::string_view, 6> names{"a number",    "true or false", "a thing or a place",
                                                    "a direction", "words",         "a text"};
    return names[static_cast<std::size_t>(type)];
}

bool is_area(const Expression& expression) {
    return expression.op == Op::map || expression.op == Op::region || expression.op == Op::terrain;
}

bool is_hero(const Expression& expression) {
    return expression.op == Op::constant && expression.value == Location::hero().pack();
}

/// "is  not" as "is not".
std::string spelling(std::string_view joint) {
    return join(split_at_spaces(lower_case(joint)), " ");
}

} // namespace

Expression Compiler::make(Op op, Type type, Value value, std::vector<Expression> operands) const {
    return at().make(op, type, value, std::move(operands));
}

Expression Compiler::term(const Syntax& syntax) const {
    switch (syntax.shape) {
    case Shape::number:
        if (const std::optional<Value> number = parse_integer(syntax.token)) {
            return make(Op::constant, Type::number, *number);
        }
        fail_at(syntax.token, "this number does not fit in 64 bits");
    case Shape::name: return name(syntax);
    case Shape::quoted: return make(Op::constant, Type::text, loader_.string_number(printable(syntax.token)));
    case Shape::cells:
        if (syntax.parts.size() != 2) {
            fail_at(syntax.token, "a cell is written `MAP X Y`");
        }
        return make(Op::constant, Type::location, cell(syntax, 0).pack());
    case Shape::member: return member(syntax);
    case Shape::call: return call(syntax);
    case Shape::prefix: return prefix(syntax);
    default: return chain(syntax);
    }
}

Expression Compiler::value(const Syntax& syntax) const {
    Expression result = term(syntax);
    if (is_area(result)) {
        fail_at(syntax.start(), "{} is a whole {}, which can only follow `in`", in_quotes(syntax.token),
                result.op == Op::map      ? "map"
                : result.op == Op::region ? "region"
                                          : "terrain");
    }
    if (result.op == Op::definition) {
        loader_.mentioned[result.id<DefinitionId>()] = true;
    }
    return result;
}

Expression Compiler::value(const Syntax& syntax, Type wanted) const {
    Expression result = value(syntax);
    if (result.type != wanted) {
        fail_at(syntax.start(), "expected {}, but this is {}", name_of(wanted), name_of(result.type));
    }
    return result;
}

Expression Compiler::condition(const Syntax& syntax) const {
    Expression result = value(syntax);
    if (result.type != Type::truth && result.type != Type::words &&
        (result.type != Type::text || result.op == Op::constant)) {
        fail_at(syntax.start(), "a condition has to be true or false, but this is {}{}", name_of(result.type),
                result.type == Type::number ? "; compare it, as in `> 0`" : "");
    }
    return result;
}

Expression Compiler::movable(const Syntax& syntax) const {
    Expression result = value(syntax, Type::location);
    if (result.op == Op::here || result.op == Op::previous || result.op == Op::destination ||
        (result.op == Op::constant && !is_hero(result))) {
        fail_at(syntax.start(), "expected a thing or `hero`, but this is a place");
    }
    return result;
}

Expression Compiler::assignable(const Syntax& syntax) const {
    Expression target = value(syntax);
    if (target.op != Op::variable &&
        (target.op != Op::property || target.id<PropertyId>() == property::plural)) {
        fail_at(syntax.start(), "only a stat, a var, or a thing's or room's state or var can be set");
    }
    return target;
}

Expression Compiler::value_to_keep(const Syntax& syntax, Type wanted) const {
    Expression result = value(syntax);
    return wanted == Type::text && result.op == Op::topic ? result : value(syntax, wanted);
}

Expression Compiler::covering(const Syntax& syntax) const {
    if (syntax.shape == Shape::name && lower_case(syntax.token) == "any" && !knows(syntax)) {
        const DefinitionId every(static_cast<std::size_t>(Kind::thing));
        loader_.mentioned.emplace(every, false);
        return make(Op::definition, Type::location, every.index());
    }
    Expression result = term(syntax);
    return result.op == Op::definition || (result.type == Type::location && !is_area(result))
               ? result
               : value(syntax, Type::location);
}

Expression Compiler::holder(const Syntax& syntax) const {
    Expression result = term(syntax);
    return result.type == Type::location ? result : value(syntax, Type::location);
}

std::pair<Expression, Expression> Compiler::containment(const Syntax& syntax) const {
    if (syntax.shape != Shape::chain || syntax.joints.size() != 1 ||
        spelling(syntax.joints.front()) != "in") {
        fail_at(syntax.start(), "expected `X in Y` here");
    }
    return {covering(syntax.parts.front()), holder(syntax.parts.back())};
}

Expression Compiler::call(const Syntax& syntax) const {
    const Words functions{"location", "visited", "carrying", "present", "count",    "chance",
                          "random",   "due",     "passable", "beyond",  "distance", "sees"};
    const std::string function = lower_case(syntax.token);
    if (function == "words" || function == "digits") {
        fail_at(syntax.token, "`{0}` only shows a number in a text, by itself between the braces", function);
    }
    if (std::ranges::count(functions, function) == 0) {
        fail_at(syntax.token, "there is no function called {}{}", in_quotes(function),
                advice_on_name(function, functions));
    }
    const bool is_geometry = function == "beyond" || function == "distance" || function == "sees";
    const bool takes_two = is_geometry || function == "random";
    if (syntax.parts.size() != (takes_two ? 2U : 1U)) {
        fail_at(syntax.token, "`{}` takes {}", function, takes_two ? "two values" : "one value");
    }
    const Syntax& first = syntax.parts.front();
    if (is_geometry) {
        return geometry(function, syntax);
    }
    if (function == "passable") {
        return make(Op::passable, Type::truth, 0, {value(first, Type::location)});
    }
    if (function == "due") {
        const Expression due = timer(first);
        return at().arithmetic(at().compare(due, Op::unequal, at().number(Procedure::unscheduled)), '*',
                               at().arithmetic(due, '-', make(Op::turn, Type::number)));
    }
    if (function == "location") {
        return make(Op::location_of, Type::location, 0, {movable(first)});
    }
    if (function == "visited") {
        Expression room = value(first, Type::location);
        if (room.op == Op::definition ||
            (room.op == Op::constant && !Location::unpack(room.value).is_room())) {
            fail_at(first.start(), "`visited` takes a room");
        }
        return make(Op::visited, Type::truth, 0, {std::move(room)});
    }
    if (function == "carrying") {
        return make(Op::within, Type::truth, 0,
                    {covering(first), make(Op::constant, Type::location, Location::hero().pack())});
    }
    if (function == "present") {
        return make(Op::present, Type::truth, 0, {covering(first)});
    }
    if (function == "count") {
        auto [what, where] = containment(first);
        return make(Op::count, Type::number, 0, {std::move(what), std::move(where)});
    }
    if (!permits_.random) {
        fail_at(syntax.token, "`{}` can be used only in rules, so that looking never changes a game",
                function);
    }
    return function == "chance"
               ? make(Op::chance, Type::truth, 0, {value(first, Type::number)})
               : make(Op::random, Type::number, 0,
                      {value(first, Type::number), value(syntax.parts.back(), Type::number)});
}

Expression Compiler::geometry(const std::string& function, const Syntax& syntax) const {
    Expression from = value(syntax.parts.front(), Type::location);
    if (function == "beyond") {
        // An exit's `if` may ask whether it is lit, so either could come round to itself.
        const bool ignores_conditions = permits_.is_of_an_exit || !permits_.lit;
        return make(Op::beyond, Type::location, ignores_conditions ? 1 : 0,
                    {std::move(from), value(syntax.parts.back(), Type::direction)});
    }
    return make(function == "sees" ? Op::sees : Op::distance, function == "sees" ? Type::truth : Type::number,
                0, {std::move(from), value(syntax.parts.back(), Type::location)});
}

Expression Compiler::prefix(const Syntax& syntax) const {
    const Syntax& operand = syntax.parts.front();
    if (syntax.token != "-") {
        return make(Op::invert, Type::truth, 0, {condition(operand)});
    }
    if (const auto negative = parse_integer(fmt::format("-{}", operand.token));
        negative && operand.shape == Shape::number) {
        return make(Op::constant, Type::number, *negative);
    }
    return make(Op::negate, Type::number, 0, {value(operand, Type::number)});
}

Expression Compiler::chain(const Syntax& syntax) const {
    const std::string joint = spelling(syntax.joints.front());
    const bool logical = joint == "and" || joint == "or";
    if (!logical && joint.find_first_of("+-*/%") == std::string::npos) {
        return comparison(syntax);
    }
    Expression result = logical ? make(joint == "and" ? Op::all_of : Op::any_of, Type::truth)
                                : make(Op::arithmetic, Type::number);
    for (const Syntax& part : syntax.parts) {
        result.operands.push_back(logical ? condition(part) : value(part, Type::number));
    }
    for (const std::string_view sign : syntax.joints) {
        result.operators += logical ? "" : sign;
    }
    return result;
}

/// `right` is a text, and is the one in quotes if either is.
Expression Compiler::text_equality(const Syntax& left, const Syntax& right) const {
    Expression one = value(left);
    if (one.op != Op::topic && one.type != Type::text) {
        fail_at(right.start(), "{} can only be compared with `topic` or a text var",
                right.shape == Shape::quoted ? "words in quotes" : "a text");
    }
    Expression result = make(one.op == Op::topic ? Op::topic_has : Op::same_text, Type::truth);
    if (one.op != Op::topic) {
        result.operands.push_back(std::move(one));
    }
    if (right.shape != Shape::quoted) {
        result.operands.push_back(value(right));
    } else if (result.op == Op::topic_has) {
        result.words = loader_.world.vocabulary.topic_words(right.token);
    } else {
        result.words = {fold_case(right.token)};
        // So that an answer in just these words needs no string of its own in the state.
        loader_.string_number(printable(right.token));
    }
    return result;
}

Expression Compiler::equality(const Syntax& left, const Syntax& right) const {
    if (left.shape == Shape::quoted || right.shape == Shape::quoted) {
        return right.shape == Shape::quoted ? text_equality(left, right) : text_equality(right, left);
    }
    Expression one = term(left);
    if (const auto& keywords = loader_.world.vocabulary.keywords;
        keywords && one.op == Op::topic && lower_case(right.token) == "keyword") {
        Expression any = make(Op::any_of, Type::truth);
        for (const auto& [word, meaning] : keywords->nouns.words()) {
            if (word == meaning) {
                any.operands.emplace_back(make(Op::topic_has, Type::truth)).words = {word};
            }
        }
        return any;
    }
    Expression other = term(right);
    if (one.type == Type::text || other.type == Type::text) {
        return other.type == Type::text ? text_equality(left, right) : text_equality(right, left);
    }
    if (one.type != other.type || one.type == Type::words) {
        fail_at(right.start(), "{} cannot be compared with {}", name_of(one.type),
                one.type == other.type ? "other words, except in quotes" : name_of(other.type));
    }
    if ((one.op == Op::definition || is_area(one)) && other.op != Op::definition && !is_area(other)) {
        std::swap(one, other);
    } else if (one.op == Op::definition || is_area(one)) {
        one = value(left);
    }
    // A name covers its descendants and every copy, and a map or a terrain all of its cells.
    if (other.op == Op::definition) {
        return make(Op::is_kind, Type::truth, other.value, {std::move(one)});
    }
    const Op op = is_area(other) ? Op::within : Op::equal;
    return make(op, Type::truth, 0, {std::move(one), std::move(other)});
}

Expression Compiler::comparison(const Syntax& syntax) const {
    if (syntax.joints.size() > 1) {
        fail_at(syntax.joints[1], "comparisons cannot be chained; join them with `and`");
    }
    const std::string joint = spelling(syntax.joints.front());
    const Syntax& left = syntax.parts.front();
    const Syntax& right = syntax.parts.back();
    if (joint.front() == '<' || joint.front() == '>') {
        const Op below = joint == "<" ? Op::less : Op::at_most;
        const Op above = joint == ">" ? Op::greater : Op::at_least;
        return make(joint.front() == '<' ? below : above, Type::truth, 0,
                    {value(left, Type::number), value(right, Type::number)});
    }
    Expression result = joint.ends_with("in")
                            ? make(Op::within, Type::truth, 0, {covering(left), holder(right)})
                            : equality(left, right);
    const auto can_hold_hero = [&](const Definition& thing) {
        const World& world = loader_.world;
        const auto holder = result.operands.back().id<DefinitionId>();
        return thing.enterable && (&thing == &world.definitions[holder] || world.is_a(thing.parent, holder) ||
                                   !world.definitions[holder].contents.empty());
    };
    if (result.op == Op::within && is_hero(result.operands.front()) &&
        result.operands.back().op == Op::definition &&
        std::ranges::none_of(loader_.world.definitions, can_hold_hero)) {
        loader_.problems.warn(
            scalar_.spot,
            "the hero is never in or on a thing such as {}, only in its place; give it `enterable: true`",
            in_quotes(right.token));
    }
    const bool negated = joint == "!=" || joint.find("not") != std::string::npos;
    return negated ? make(Op::invert, Type::truth, 0, {std::move(result)}) : result;
}

} // namespace frupal
