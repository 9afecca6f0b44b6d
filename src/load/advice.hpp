#pragma once

#include <string>
#include <string_view>

// What a new author most likely meant by a word that is spelt right but belongs to some other system.
// Each gives "; " and the advice, or nothing.
namespace frupal {

/// `where` is as in "unknown key 'items' in a room".
std::string advice_on_key(std::string_view key, std::string_view where);

/// For a name or a function in a rule.
std::string advice_on_name(std::string_view name);

} // namespace frupal
