#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace frupal {

/// "1 room", "2 rooms". For what the tools tell an author; a game's own words are in grammar/messages.yaml.
inline std::string counted(std::uint64_t number, std::string_view noun) {
    return std::to_string(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

} // namespace frupal
