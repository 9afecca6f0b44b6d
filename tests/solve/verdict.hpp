#pragma once

#include "solve/solve.hpp"

#include <string>

namespace frupal::testing {

/// The solver's answer for a world written as for world_from(): "won", "unwinnable" or "gave up". A win has
/// been typed into a game, and `lines` is what was typed, joined by "; ".
struct Solved {
    explicit Solved(const std::string& yaml, const SearchLimits& limits = {}, std::uint64_t seed = 0);

    Solution solution;
    std::string verdict;
    std::string lines;
    /// What `frupal solve` says when there is no win.
    std::string report;
};

inline std::string verdict_on(const std::string& yaml) {
    return Solved(yaml).verdict;
}

} // namespace frupal::testing
