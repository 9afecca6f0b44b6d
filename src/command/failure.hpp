#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace frupal {

enum class ErrorKind : std::uint8_t { unknown_verb, not_understood, not_here, refused, world_error };

inline constexpr std::array<std::string_view, 5> error_ids{"unknown_verb", "not_understood", "not_here",
                                                           "refused", "world_error"};

/// Why a sentence came to nothing, in words for the player.
struct Failure {
    ErrorKind kind = ErrorKind::not_understood;
    std::string text;
    /// The word that the world does not know, if that was the trouble.
    std::string unknown_word;
};

} // namespace frupal
