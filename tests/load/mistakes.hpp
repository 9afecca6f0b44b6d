#pragma once

#include "load/load.hpp"
#include "support/play.hpp"

namespace frupal::testing {

// These add the rest of a world after the text, so its lines keep their numbers.
/// With `format` and `title`.
std::string titled(const std::string& yaml);
/// With the hero in a room `a`.
std::string with_room(const std::string& yaml);
/// With the library, and the hero at `m 0 0`.
std::string on_map(const std::string& yaml);

/// The pattern `count` times, with the numbers from 1 for each %, and the number before for each <.
std::string repeated(std::string_view pattern, int count);
/// Such a world with a map of meadow, and more of the map's keys after it.
std::string map_of(int width, int height, const std::string& more = "");

/// A file with one mistake, where it is ("LINE:COLUMN"), and part of what is said of it.
struct Mistake {
    std::string yaml;
    std::string place;
    std::string words;
    Severity severity = Severity::error;
};

/// Checks that each gives that diagnostic and no other.
void check_mistakes(const std::vector<Mistake>& mistakes);

/// "FILE:LINE:COLUMN" for each diagnostic, divided by spaces.
std::string places_of(const LoadResult& result);

} // namespace frupal::testing
