#pragma once

#include <string>
#include <string_view>

// Advice to append to an error, for mistakes that are not misspellings. Each result is empty if there is
// none.
namespace frupal {

/// For a key that other game systems use. `where` is the "a room" of "unknown key 'items' in a room".
std::string advice_on_key(std::string_view key, std::string_view where);

/// For a name or a function in a rule.
std::string advice_on_name(std::string_view name);

/// For a curly quote or an invisible character, in the message or in the source at the error's place.
std::string_view advice_on_lookalikes(std::string_view message, std::string_view source_from_there);

} // namespace frupal
