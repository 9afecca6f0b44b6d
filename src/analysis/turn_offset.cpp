#include "analysis/turn_offset.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// A sum of the turn, at most one var, and small numbers.
struct ClockSum {
    int turns = 0;
    const Expression* stamp = nullptr;
    int stamp_sign = 0;
    Value least = 0;
    bool has_draws = false;

    static bool is_small(const Expression& term) {
        constexpr Value largest = 1'000'000'000;
        return term.op == Op::constant && term.value <= largest && term.value >= -largest;
    }

    /// Returns false if the expression is not of that kind.
    bool add(const Expression& term, int sign) {
        switch (term.op) {
        case Op::turn: turns += sign; return true;
        case Op::constant: least += is_small(term) ? sign * term.value : 0; return is_small(term);
        case Op::negate: return add(term.operands.front(), -sign);
        case Op::variable:
        case Op::property:
            if (stamp != nullptr) {
                return false;
            }
            stamp = &term;
            stamp_sign = sign;
            return true;
        case Op::random:
            if (!std::ranges::all_of(term.operands, is_small)) {
                return false;
            }
            has_draws = true;
            least += std::min(sign * term.operands.front().value, sign * term.operands.back().value);
            return true;
        case Op::arithmetic:
            for (std::size_t index = 0; index < term.operands.size(); ++index) {
                const char operation = index == 0 ? '+' : term.operators[index - 1];
                if ((operation != '+' && operation != '-') ||
                    !add(term.operands[index], operation == '+' ? sign : -sign)) {
                    return false;
                }
            }
            return true;
        default: return false;
        }
    }
};

} // namespace

std::optional<Value> offset_from_turn(const Expression& expression) {
    ClockSum sum;
    const bool fits = sum.add(expression, 1) && sum.turns == 1 && sum.stamp == nullptr;
    return fits ? std::optional(sum.least) : std::nullopt;
}

std::optional<AgeTest> as_age_test(const Expression& comparison) {
    ClockSum sum;
    const bool fits = sum.add(comparison.operands.front(), 1) && sum.add(comparison.operands.back(), -1) &&
                      sum.stamp != nullptr && sum.turns == -sum.stamp_sign && !sum.has_draws;
    return fits ? std::optional(AgeTest{sum.stamp, sum.stamp_sign * sum.least}) : std::nullopt;
}

} // namespace frupal
