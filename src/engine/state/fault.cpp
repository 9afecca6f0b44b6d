#include "engine/state/fault.hpp"

namespace frupal {
namespace {

constexpr Value lowest = std::numeric_limits<Value>::min();
constexpr Value highest = std::numeric_limits<Value>::max();

bool product_overflows(Value left, Value right) {
    if (left == 0 || right == 0) {
        return false;
    }
    if (left > 0) {
        return right > 0 ? left > highest / right : right < lowest / left;
    }
    return right > 0 ? left < lowest / right : left < highest / right;
}

bool overflows(Value left, char operation, Value right) {
    switch (operation) {
    case '+': return right > 0 ? left > highest - right : left < lowest - right;
    case '-': return right > 0 ? left < lowest + right : left > highest + right;
    case '*': return product_overflows(left, right);
    case '/': return left == lowest && right == -1;
    default: return false;
    }
}

} // namespace

Value calculate(Value left, char operation, Value right, SourceLine source) {
    if (overflows(left, operation, right)) {
        throw Fault("fault_overflow"_msg, source);
    }
    switch (operation) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    default: break;
    }
    if (right == 0) {
        throw Fault("fault_division"_msg, source);
    }
    if (operation == '/') {
        return left / right;
    }
    return right == -1 ? 0 : left % right;
}

} // namespace frupal
