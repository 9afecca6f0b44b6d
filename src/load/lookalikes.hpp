#pragma once

#include <string_view>

namespace frupal {

/// What to add to an error that a word processor's or a web page's character has caused: one that the message
/// quotes, or that the source has at the error's place. Empty if there is none, or the message names it.
std::string_view advice_on_lookalikes(std::string_view message, std::string_view source_from_there);

} // namespace frupal
