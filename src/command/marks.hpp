#pragma once

#include "world/expression.hpp"

#include <string>
#include <string_view>

// A text on its way to a reply carries marks: where a style starts and ends, and which varying texts it
// shows. They are set off by control characters, which neither a world nor a typed line can hold.
// Reply::add() takes them out.
namespace frupal::marks {

inline constexpr char opening = '\x02';
inline constexpr char closing = '\x03';

std::string of(Markup markup);

/// Takes off the mark with which the text starts.
Markup take(std::string_view& text);

inline bool are_in(std::string_view text) {
    return text.find(opening) != std::string_view::npos;
}

/// The text without its marks, and the marks without the text.
std::string removed(std::string text);
std::string only(std::string_view text);

/// Other words, in the style in which the text starts.
std::string reworded(std::string_view text, std::string_view words);

std::string capitalized(std::string_view text);

} // namespace frupal::marks
