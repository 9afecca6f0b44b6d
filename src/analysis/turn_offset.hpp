#pragma once

#include "world/expression.hpp"

#include <optional>

// Recognises the ways in which rules keep time with a stamp: a var that holds the number of a turn.
namespace frupal {

/// For `turn` plus or minus constants and draws between constants, the least that it can add to the turn.
std::optional<Value> offset_from_turn(const Expression& expression);

/// A comparison that depends only on whether `turn - stamp` is below, at or above `age`.
struct AgeTest {
    const Expression* stamp = nullptr;
    Value age = 0;
};

std::optional<AgeTest> as_age_test(const Expression& comparison);

} // namespace frupal
