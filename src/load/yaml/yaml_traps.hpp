#pragma once

#include "load/problems.hpp"

// YAML reads some mistakes as something else, or complains of them in its own terms. These name the cause.
namespace frupal {

/// Throws a LoadError for another encoding, a merge conflict, a control character or a tab as indentation.
void check_source_bytes(const Problems& problems, std::uint32_t file);

/// Warns of `#: wall`, which YAML takes for a comment.
void warn_of_vanished_keys(Problems& problems, std::uint32_t file);

/// Warns of `name: Room #3`, which YAML cuts short.
void warn_if_cut_by_comment(Problems& problems, const Node& scalar);

/// Warns of a line of a `|` or `>` text that starts with #, and is lost because the first is further in.
void warn_if_block_is_cut(Problems& problems, const Node& key, const Node& value);

/// Where a great many brackets are open at once, if it is not that they are in a text.
std::optional<std::size_t> end_of_deep_brackets(std::string_view text);

/// yaml-cpp's complaint as an error that says what to do.
LoadError explain_syntax_error(const Problems& problems, Spot spot, const std::string& complaint);

} // namespace frupal
