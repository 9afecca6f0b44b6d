#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

#include <optional>
#include <string_view>

// Reads the answer to a question that the world has asked. choices.hpp is for the parser's own questions.
namespace frupal {

/// None if no question is open, or if the line is no answer and so may be a command.
std::optional<Action> answer_in(View view, std::string_view line);

} // namespace frupal
