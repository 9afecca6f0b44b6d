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
    words,
    /// What a var can keep: the number of a string. See View::string().
    text
};

enum class Op : std::uint8_t {
    // These have no operands; `value` is the constant or the id.
    constant,
    variable,
    /// Under `within`, `count`, `present` and `for`, every copy. Elsewhere, the copy that is meant.
    definition,
    /// A whole map, a region or a terrain, only ever on the right of `within` or `count`.
    map,
    region,
    terrain,
    noun,
    second,
    it,
    actor,
    direction,
    number,
    topic,
    /// Whether the topic holds `words`, or the words of its operand if it has one.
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
    x_of,
    y_of,
    map_of,
    passable,
    /// Whether a text equals `words`, which is one string in lower case, or a second operand.
    same_text,

    // Two operands.
    within,
    count,
    random,
    /// With a `value` of 1, it ignores the `if` of an exit.
    beyond,
    distance,
    sees,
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

/// How a varying text picks its next part.
enum class Rotation : std::uint8_t { cycle, sequence, shuffle };

struct Variation {
    Rotation rotation = Rotation::cycle;
    std::size_t parts = 1;
};

/// What is left to whoever puts a text into words. A turn works out every part of a varying text, so that
/// what the player has been shown makes no difference to it.
struct Markup {
    enum class Sort : std::uint8_t {
        none,
        /// `value` is the VariationId. Its parts follow, with `next_part` between them, up to an `end`.
        variation,
        next_part,
        /// Each lasts up to an `end`. `value` is the Color.
        bold,
        italic,
        color,
        end,
        /// Ways to show a number. `value` is the least number of digits.
        in_words,
        digits
    };

    Sort sort = Sort::none;
    std::uint32_t value = 0;
};

struct Segment;

/// A text template.
using Text = std::vector<Segment>;

struct Segment {
    enum class Role : std::uint8_t { literal, value, choice, mark };

    Role role = Role::literal;
    std::string literal;
    /// The value to show, or the condition of a choice.
    Expression expression;
    Article article = Article::none;
    bool capital = false;
    Markup markup;
    Text when_true;
    Text when_false;
};

} // namespace frupal
