#pragma once

#include "load/problems.hpp"

// YAML reads some mistakes as something else, or complains of them in its own terms. These name the cause.
namespace frupal {

/// Throws a LoadError for another encoding, a merge conflict, a control character or a tab as indentation.
/// Warns of `#: wall`, which YAML takes for a comment.
void check_source_text(Problems& problems, std::uint32_t file);

/// Warns of `name: Room #3`, which YAML cuts short.
void warn_if_cut_by_comment(Problems& problems, const Node& scalar);

/// Warns of a line of a `|` or `>` text that starts with #, and is lost because the first is further in.
void warn_if_block_is_cut(Problems& problems, const Node& key, const Node& value);

/// Puts `moor 3, 1` together again where YAML has cut it at the comma: in a map, and in its lists of places.
void rejoin_cells(std::string_view source, Node& map);

inline constexpr std::string_view split_call_advice =
    "inside { } and [ ], YAML splits a value at each comma, so put this one in quotes";

/// Reports each `f(1, 2)` that YAML has cut at a comma in this map or list, and puts it together again so
/// that no other error follows from it.
void rejoin_calls(Problems& problems, Node& node);

/// Word processors and web pages put other characters in place of the spaces and dashes that YAML is laid out
/// with. They are fine in a text, so they are looked for only where there is an error.
struct LayoutMistake {
    std::size_t offset = 0;
    std::string message;
};

/// One that accounts for an error in the key or the value at `offset`.
std::optional<LayoutMistake> layout_mistake_at(std::string_view text, std::size_t offset);

/// yaml-cpp's complaint as an error that says what to do.
LoadError explain_syntax_error(const Problems& problems, Spot spot, const std::string& complaint);

} // namespace frupal
