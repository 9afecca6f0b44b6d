#pragma once

#include "load/diagnostic.hpp"
#include "load/origins.hpp"
#include "world/world.hpp"

#include <memory>

// Loading turns YAML files into a World, and reports every mistake with its place.
//
// yaml/ parses a file and its libraries into Nodes that know where they were written. sections/ first
// declares every id, and then fills the world's tables, reading keys by the rows of keys.cpp. compile/ turns
// conditions, effects and texts into typed expressions. passes.hpp lists those steps, and Loader holds what
// they share. An error skips only the item being read, and is collected in Problems.
namespace frupal {

struct ParsedFile;

struct LoadResult {
    /// Null if there is any error.
    std::shared_ptr<const World> world;
    std::vector<Diagnostic> diagnostics;
    /// The world's own file could not be read at all.
    bool unreadable = false;
    /// Whole only if there is a world.
    Origins origins;
    /// For the editor: all that could be read, errors or not. It is not fit to play. Null if loading stopped.
    std::shared_ptr<const World> draft;
    /// What the characters of a map mean where its legend does not say.
    std::map<char32_t, TerrainId> terrain_glyphs;
    /// The `after` patterns that the loader has no warning for. `check` holds them against the mechanics.
    std::vector<std::pair<Pattern, Spot>> after_patterns;

    /// The errors, formatted, one under another.
    std::string errors() const;
};

/// `name` is shown in diagnostics, and `use` paths start from its folder.
LoadResult load_world_text(std::string text, std::string name = "world.yaml");

/// The same, for the editor, which has parsed some of the files already.
LoadResult load_parsed_world(const Source& source, std::span<const ParsedFile* const> parsed);

/// A bundled world's name, or else the path of a file, whose text goes to `load_file`.
LoadResult load_world(const std::string& name_or_path,
                      LoadResult (*load_file)(std::string text, std::string name) = load_world_text);

/// Loads again from World::own_sources(), and reads nothing from disk.
LoadResult load_world_sources(const std::vector<Source>& sources);

bool is_bundled(const World& world);
/// The absolute path of the file that load_world() read; empty for a bundled world.
std::string world_file(const World& world);

/// Each rule's `if` as it was written, on one line; empty for a rule without one. It parses the files again.
Table<RuleId, std::string> condition_texts(const World& world);

/// A condition in a world's terms, or else the mistake in it, which is placed in a file called `name`. It
/// reads the world's files again.
std::variant<Expression, Diagnostic> compile_goal(const World& world, const std::string& text,
                                                  const std::string& name);

struct WorldSummary {
    std::string name;
    std::string title;
    std::string blurb;
};

/// Quick, since it loads none of them.
std::vector<WorldSummary> bundled_worlds();

} // namespace frupal
