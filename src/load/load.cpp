#include "load/load.hpp"

#include "load/compile/compile.hpp"
#include "load/passes.hpp"
#include "load/yaml/built_in.hpp"
#include "load/yaml/yaml_reader.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {

std::vector<Node> read_world(Loader& loader, Source source, const SourceFinder& finder, ParsedFiles parsed) {
    const auto& [standard, vocabulary, messages] = built_in_english();
    for (const Source& built_in : standard.sources()) {
        loader.problems.add_source(built_in);
    }
    std::vector<Node> documents = read_documents(loader.problems, std::move(source), finder, parsed);

    declare_names(loader, documents);
    read_vocabulary(loader, vocabulary, documents);
    read_terrain(loader, documents);
    read_tiles(loader);
    read_regions(loader);
    read_variables(loader);
    declare_procedures(loader, documents);
    read_definitions(loader);
    read_room_vars(loader);

    // A save names things by the order of these, so it is part of the save format.
    read_rooms(loader);
    read_map_exits(loader);
    place_found_in(loader);
    read_header(loader, documents);
    place_room_things(loader);
    place_map_things(loader);

    // A thing as a topic needs its name.
    compile_texts(loader);
    expand_topics(loader);
    read_people(loader);
    read_rules(loader, documents);
    read_hints(loader, documents);
    read_messages(loader, messages, documents);
    read_tests(loader, documents.back().find("tests"));
    compile_texts(loader);
    finish_copies(loader);
    find_features(loader.world);
    check_world(loader);
    if (!loader.problems.has_errors()) {
        collect_nouns(loader);
    }
    return documents;
}

namespace {

LoadResult load_once(Problems& problems, const Source& source, const SourceFinder& finder,
                     ParsedFiles parsed) {
    Loader loader{problems};
    try {
        if (!problems.attempt([&] { read_world(loader, source, finder, parsed); })) {
            return {.diagnostics = problems.diagnostics()};
        }
    } catch (const LoadAbandoned&) {
        return {.diagnostics = problems.diagnostics()};
    }
    loader.world.sources.assign(problems.sources().begin(), problems.sources().end());
    const auto draft = std::make_shared<const World>(std::move(loader.world));
    return {.world = problems.has_errors() ? nullptr : draft,
            .diagnostics = problems.diagnostics(),
            .origins = std::move(loader.origins),
            .draft = draft,
            .terrain_glyphs = std::move(loader.terrain_glyphs),
            .after_patterns = std::move(loader.after_patterns)};
}

/// What is under a misspelt key is not read, so every mention of it would be an error too. The world is
/// therefore read again with the key corrected, which may reveal more misspelt keys under it.
LoadResult load(const Source& source, const SourceFinder& finder, ParsedFiles parsed = {}) {
    constexpr int most_readings = 4;
    Corrections corrections;
    for (int reading = 1;; ++reading) {
        Problems problems(corrections);
        // It is the parser that corrects a key.
        LoadResult result = load_once(problems, source, finder, reading == 1 ? parsed : ParsedFiles());
        if (problems.corrections().size() == corrections.size() || reading == most_readings) {
            return result;
        }
        corrections = problems.corrections();
    }
}

SourceFinder finder_among(std::span<const Source> sources) {
    return [sources](const std::string& name) {
        const auto found = std::ranges::find(sources, name, &Source::name);
        if (found == sources.end()) {
            throw FileError("It is not among the files that were kept");
        }
        return found->text;
    };
}

} // namespace

std::string LoadResult::errors() const {
    Words lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::error) {
            lines.push_back(diagnostic.format());
        }
    }
    return join(lines, "\n");
}

LoadResult load_world(const std::string& name_or_path, LoadResult (*load_file)(std::string, std::string)) {
    const Words bundled = bundled_names("worlds");
    if (std::ranges::count(bundled, name_or_path) != 0) {
        return load_world_text(std::string(bundled_text("worlds/" + name_or_path + ".yaml").value_or("")),
                               bundled_source_name(name_or_path));
    }
    try {
        return load_file(find_source(name_or_path), name_or_path);
    } catch (const FileError& failure) {
        const bool bare = name_or_path.find_first_of("./\\") == std::string::npos;
        const std::string message =
            fmt::format("cannot read this world: {}{}", failure.what(),
                        bare ? "; the bundled worlds are " + join(bundled, ", ") : "");
        return {.diagnostics = {{.file = name_or_path, .message = message}}, .unreadable = true};
    }
}

LoadResult load_world_text(std::string text, std::string name) {
    return load({std::move(name), std::move(text)}, find_world_source);
}

LoadResult load_parsed_world(const Source& source, ParsedFiles parsed) {
    return load(source, find_world_source, parsed);
}

LoadResult load_world_sources(const std::vector<Source>& sources) {
    return load(sources.front(), finder_among(sources));
}

bool is_bundled(const World& world) {
    return world.own_sources().front().name.starts_with('<');
}

std::string world_file(const World& world) {
    return is_bundled(world) ? "" : absolute_path(world.own_sources().front().name);
}

Table<RuleId, std::string> condition_texts(const World& world) {
    Table<RuleId, std::string> texts;
    // The rules of one file stand together in the table.
    while (texts.size() < world.rules.size()) {
        if (world.rules[RuleId(texts.size())].is_derived) {
            texts.add("");
            continue;
        }
        Problems problems;
        const Source& source = world.sources[world.rules[RuleId(texts.size())].source.file];
        const Node root = read_yaml(problems, problems.add_source(source));
        for (const Node& rule : as_list(*root.find("rules"))) {
            // The loader has taken it for one scalar.
            const Node* condition = rule.find("if");
            texts.add(condition != nullptr ? printable(trim(replace_all(condition->text, "\n", " "))) : "");
        }
    }
    return texts;
}

std::variant<Expression, Diagnostic> compile_goal(const World& world, const std::string& text,
                                                  const std::string& name) {
    Problems problems;
    Loader loader{problems};
    const std::vector<Node> documents =
        read_world(loader, world.own_sources().front(), finder_among(world.own_sources()));
    const Node node{
        .shape = Node::Shape::scalar, .spot = {.file = problems.add_source({name, text})}, .text = text};
    loader.names.add_file(node.spot.file);
    Expression condition;
    if (problems.attempt([&] { condition = compile_condition(loader, node, {.action = false}); })) {
        return condition;
    }
    const std::vector<Diagnostic> diagnostics = problems.diagnostics();
    return *std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
}

std::vector<WorldSummary> bundled_worlds() {
    Problems problems;
    const Node catalogue = read_built_in(problems, "worlds/menu/catalogue.yaml");
    std::vector<WorldSummary> worlds;
    worlds.reserve(catalogue.entries.size());
    for (const Entry& entry : catalogue.entries) {
        worlds.push_back({entry.key.text, entry.value.find("title")->text, entry.value.find("blurb")->text});
    }
    return worlds;
}

} // namespace frupal
