#pragma once

#include "platform/deadline.hpp"
#include "solve/solve.hpp"

#include <memory>

// The solver's answers in words, for authors.
namespace frupal {

inline constexpr std::string_view seconds_option = "--seconds gives it more";

std::string describe(Obstruction obstruction, std::string_view more_time = seconds_option);

/// With what could never be reached.
std::string describe_unwinnable(View view, const Solution& solution);

/// With how far it got. `more_time` says how to give it longer.
std::string describe_giving_up(View view, const Solution& solution,
                               std::string_view more_time = seconds_option);

/// Types a win into games with other seeds, and says how it fared, after a space. Empty if luck plays no
/// part.
std::string describe_luck(const std::shared_ptr<const World>& world, std::uint64_t seed,
                          const Solution& solution, Deadline deadline);

/// One line about the search for a named ending.
std::string describe_ending(const std::string& name, const Solution& solution);

/// For a search that is under way.
std::string describe_progress(std::uint64_t states, std::chrono::seconds elapsed);

} // namespace frupal
