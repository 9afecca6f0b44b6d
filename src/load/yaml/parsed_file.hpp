#pragma once

#include "load/problems.hpp"

#include <span>

namespace frupal {

/// What read_yaml() makes of a text in which it finds no error.
struct ParsedFile {
    std::string text;
    Node root;
    std::vector<Problems::Problem> warnings;
};

/// Texts that need not be parsed again. Each is as normalize_source() would leave it.
using ParsedFiles = std::span<const ParsedFile* const>;

} // namespace frupal
