#pragma once

#include "load/yaml/parsed_file.hpp"

namespace frupal::edit {

/// Parses YAML as a world's loader would. Throws an EditError that names the place, unless it is one map.
ParsedFile parse_file(const std::string& name, std::string text);

inline Node parse_tree(const std::string& name, std::string text) {
    return parse_file(name, std::move(text)).root;
}

} // namespace frupal::edit
