#pragma once

#include <optional>
#include <string>
#include <string_view>

// Word processors and web pages put other characters in place of the spaces and dashes that YAML is laid out
// with. They are fine in a text, so they are looked for only where there is an error.
namespace frupal {

struct LayoutMistake {
    std::size_t offset = 0;
    std::string message;
};

/// One that accounts for an error in the key or the value at `offset`.
std::optional<LayoutMistake> layout_mistake_at(std::string_view text, std::size_t offset);
/// One on the line of `offset` or on the line before, since YAML often fails only after it.
std::optional<LayoutMistake> layout_mistake_near(std::string_view text, std::size_t offset);

} // namespace frupal
