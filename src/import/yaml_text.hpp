#pragma once

#include "platform/strings.hpp"

// Pieces of a world file, as lines.
namespace frupal::scott {

using Lines = Words;

void append(Lines& lines, const Lines& more, std::string_view indent = "");

/// A game's text as a template that shows just that: trimmed, with no control character or live brace.
std::string literal(std::string_view text);

/// `key: value`, with the value in double quotes.
std::string quoted_entry(std::string_view key, std::string_view value);

/// `key: [a, b]`, folded over as many lines as it needs.
Lines list_entry(std::string_view key, const Words& items);

/// `key:` and its effects: beside it if there is only one, and otherwise under it.
Lines effects_entry(std::string_view key, const Lines& effects);

/// The lines of a mapping as one item of a list.
Lines list_item(const Lines& mapping);

/// An `if` effect. With no condition, just `then`.
Lines branch(const std::string& condition, const Lines& then, const Lines& otherwise = {});

/// A `say` effect, or another that takes a text.
std::string say(std::string_view text, std::string_view effect = "say");

} // namespace frupal::scott
