#pragma once

#include <string>
#include <string_view>

// Paths that are typed into the program, where no shell has read them first.
namespace frupal {

/// Whether it has a folder in it, or ends in a file's extension. Other text is a name.
bool looks_like_path(std::string_view typed);

/// Reads quotes, `~`, `$NAME` and `${NAME}` as a shell does, and on Unix `\` too, or on Windows `%NAME%`.
/// Spaces need no quoting. A quote that is not closed, or a variable that is not set, stays as typed.
std::string expand_path(std::string_view typed);

/// A name as any system's files can have it: in lower case, with single spaces, and with a wide twin in
/// place of each sign that Windows forbids.
std::string as_file_name(std::string_view name);

/// What to call a typed name or path in a reply: a path is shown in full.
std::string shown_in_full(const std::string& typed);

} // namespace frupal
