#include "load/diagnostic.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

namespace frupal {

std::string Diagnostic::format() const {
    std::string text = fmt::format("{}:{}:{}: {}: {}", printable(file), line, column,
                                   severity == Severity::error ? "error" : "warning", printable(message));
    if (!excerpt.empty()) {
        text += fmt::format("\n  {}\n  {:{}}^", excerpt, "", caret);
    }
    return text;
}

} // namespace frupal
