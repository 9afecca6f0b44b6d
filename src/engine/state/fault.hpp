#pragma once

#include "world/ids.hpp"
#include "world/message.hpp"

#include <exception>

namespace frupal {

/// Something in the world's rules went wrong. step() catches it and rolls the turn back.
struct Fault : std::exception {
    explicit Fault(MessageId why, SourceLine where = {}) : cause(why), source(where) {}

    MessageId cause;
    /// Line 0 until something that knows the place fills it in.
    SourceLine source;
    /// The innermost rule that was running, if any.
    RuleId rule;
};

/// One of + - * / %. Throws a Fault on overflow and on division by zero.
Value calculate(Value left, char operation, Value right, SourceLine source = {});

} // namespace frupal
