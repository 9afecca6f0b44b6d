#pragma once

#include "load/yaml/parsed_file.hpp"

namespace frupal {

inline constexpr Value world_format = 1;

/// Under `use`, any other name is a bundled library's.
bool has_yaml_ending(std::string_view name);

/// The source that an entry of `use` means, in the source called `user`. Throws a LoadError.
std::string library_name(const Node& library, const std::string& user);

/// Gives the bytes of the file with this name, or throws a FileError.
using SourceFinder = std::function<std::string(const std::string& name)>;

/// Whether a source's name is one such as "<frupal>".
bool is_bundled_library(const std::string& name);

/// Finds bundled libraries, and files on disk.
std::string find_source(const std::string& name);

/// The same for a name that came from a world or a save, and not from the user. It reads only what is named
/// as a world, through any links, since an error would show a line of whatever else it was.
std::string find_world_source(const std::string& name);

/// Parses a world and every library that it uses. Each comes after those that it uses, so the world is last.
std::vector<Node> read_documents(Problems& problems, Source world, const SourceFinder& finder,
                                 ParsedFiles parsed);

} // namespace frupal
