#pragma once

#include "platform/strings.hpp"
#include "world/ids.hpp"

#include <string>
#include <vector>

namespace frupal {

enum class Type : std::uint8_t {
    number,
    truth,
    /// A place, a thing, the hero or nowhere.
    location,
    direction,
    /// Only for showing and testing: the topic, or a message's parameter.
    words
};

enum class Op : std::uint8_t {
    // These have no operands; `value` is the constant or the id.
    constant,
    variable,
    /// Under `within`, `count`, `present` and `for`, every copy. Elsewhere, the copy that is meant.
    definition,
    /// A whole map or a terrain, only ever on the right of `within` or `count`.
    map,
    terrain,
    noun,
    second,
    it,
    direction,
    number,
    topic,
    /// Whether the topic holds `words`.
    topic_has,
    /// The message's parameter that `words` names.
    parameter,
    turn,
    lit,
    here,
    previous,
    destination,

    // One operand.
    property,
    location_of,
    visited,
    is_kind,
    present,
    chance,
    negate,
    invert,

    // Two operands.
    within,
    count,
    random,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,

    // Any number, so that a long chain is not a deep tree.
    all_of,
    any_of,
    /// `operators` holds the sign between each operand and the next.
    arithmetic
};

/// A type-checked expression with its names resolved.
struct Expression {
    Op op = Op::constant;
    Type type = Type::truth;
    Value value = 0;
    std::vector<Expression> operands;
    std::string operators;
    Words words;
    SourceLine source;

    template <class IdType>
    IdType id() const {
        return IdType(static_cast<std::size_t>(value));
    }
};

/// Stands for the direction of an action that has none.
inline constexpr Value no_direction = -1;

enum class Article : std::uint8_t { none, definite, indefinite };

struct Segment;

/// A text template.
using Text = std::vector<Segment>;

struct Segment {
    enum class Role : std::uint8_t { literal, value, choice };

    Role role = Role::literal;
    std::string literal;
    /// The value to show, or the condition of a choice.
    Expression expression;
    Article article = Article::none;
    bool capital = false;
    Text when_true;
    Text when_false;
};

} // namespace frupal
