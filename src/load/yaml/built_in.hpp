#pragma once

#include "load/problems.hpp"

namespace frupal {

/// The name by which a file that is compiled into the program is known: "<frupal>".
std::string bundled_source_name(std::string_view name);

/// Adds a file that is compiled into the program to the sources, and gives its tree.
Node read_built_in(Problems& problems, std::string_view path);

/// As read_yaml(), but a text that was parsed when the program was built is not parsed again.
Node tree_of(Problems& problems, std::uint32_t file);

/// The built-in vocabulary and messages, which are the first sources of every world.
struct English {
    Problems problems;
    Node vocabulary = read_built_in(problems, "grammar/vocabulary.yaml");
    std::array<Node, 2> messages{read_built_in(problems, "grammar/messages.yaml"),
                                 read_built_in(problems, "grammar/screen.yaml")};
};

const English& built_in_english();

} // namespace frupal
