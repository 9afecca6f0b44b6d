#pragma once

#include "world/world.hpp"

// Timers, questions, named endings and topics with effects are written out as ordinary rules over internal
// vars, so that the engine, saves and the solver need know little of them.
namespace frupal::build {

/// Makes expressions and effects that are blamed on one line.
struct At {
    SourceLine source;

    Expression make(Op op, Type type, Value value = 0, std::vector<Expression> operands = {}) const {
        return {.op = op, .type = type, .value = value, .operands = std::move(operands), .source = source};
    }
    Expression number(Value value) const { return make(Op::constant, Type::number, value); }
    Expression variable(const World& world, VariableId id) const {
        return make(Op::variable, world.variables[id].type, id.index());
    }
    Expression compare(Expression left, Op op, Expression right) const {
        return make(op, Type::truth, 0, {std::move(left), std::move(right)});
    }
    Expression arithmetic(Expression left, char sign, Expression right) const {
        Expression result = make(Op::arithmetic, Type::number, 0, {std::move(left), std::move(right)});
        result.operators = sign;
        return result;
    }
    Expression both(Expression first, const std::optional<Expression>& second) const {
        return second ? make(Op::all_of, Type::truth, 0, {std::move(first), *second}) : first;
    }
    Effect set(Expression target, Expression value) const {
        return {effect::Set{std::move(target), '=', std::move(value)}, source};
    }
};

} // namespace frupal::build
