#pragma once

#include "grammar/syntax.hpp"

// The language of rules and texts. Each function throws a SyntaxError for what it cannot read.
namespace frupal {

inline constexpr int deepest_expression = 64;

Syntax parse_expression(std::string_view text);
StatementSyntax parse_statement(std::string_view text);

/// A row of simple values with no operators between: `put cloak on hook`, `say "plugh"`.
std::vector<Syntax> parse_pattern(std::string_view text);

std::vector<TemplatePiece> parse_template(std::string_view text);

} // namespace frupal
