// grammar/world.schema.json against the loader. Which keys the loader knows is found out by asking it.
#include "load/load.hpp"
#include "load/yaml/yaml_reader.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "project/sources.hpp"
#include "world/limits.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace frupal::project {
namespace {

using Json = nlohmann::json;
using Keys = std::set<std::string>;

const Json& schema() {
    static const Json parsed =
        Json::parse(read_file(FRUPAL_SOURCE_DIR "/grammar/world.schema.json", limits::yaml_bytes));
    return parsed;
}

const Json& definition(const std::string& name) {
    return schema().at("definitions").at(name);
}

const Json& target_of(const Json& reference) {
    return schema().at(Json::json_pointer(reference.get<std::string>().substr(1)));
}

/// Calls `visit` with every key and value, at any depth.
void walk(const Json& json, const std::function<void(const std::string&, const Json&)>& visit) {
    if (json.is_structured()) {
        for (const auto& item : json.items()) {
            visit(item.key(), item.value());
            walk(item.value(), visit);
        }
    }
}

Keys keys_of(const Json& map) {
    Keys keys;
    for (const auto& item : map.at("properties").items()) {
        keys.insert(item.key());
    }
    return keys;
}

Keys choices_of(const std::string& name) {
    return definition(name).at("anyOf").at(0).at("enum").get<Keys>();
}

/// All that could be a key: each one-word string in the loader's code, and each key of the schema.
Words find_candidates() {
    Keys words;
    for (const SourceFile& file : product_files()) {
        if (!file.path.starts_with("src/load/")) {
            continue;
        }
        for (const std::size_t quote : occurrences(file.text, "\"")) {
            const std::size_t end =
                file.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", quote + 1);
            if (end > quote + 1 && end != std::string::npos && file.text[end] == '"') {
                words.insert(file.text.substr(quote + 1, end - quote - 1));
            }
        }
    }
    words.merge(keys_of(schema()));
    for (const auto& item : schema().at("definitions").items()) {
        if (item.value().contains("properties") && item.key() != "messages") {
            words.merge(keys_of(item.value()));
        }
    }
    return {words.begin(), words.end()};
}

/// How to try keys in one sort of map.
struct Probe {
    std::string opening;
    /// Repeated for each key. KEYS stands for the map's entries, and ID for an id of its own.
    std::string line;
    /// The entries that have to be beside the key.
    Words beside;
};

constexpr std::string_view header = "format: 1\ntitle: T\nuse: frupal\n";

/// Those of the candidates that the loader does not call unknown.
Keys accepted(const Probe& probe, std::span<const std::string> candidates) {
    std::string yaml = probe.opening + "\n";
    for (const std::string& key : candidates) {
        Words entries = probe.beside;
        std::erase_if(entries, [&](const std::string& entry) { return entry.starts_with(key + ":"); });
        entries.push_back(fmt::format("\"{}\": 1", key));
        yaml += replace_all(replace_all(probe.line, "ID", "id_" + key), "KEYS", join(entries, ", ")) + "\n";
    }
    const std::string errors = load_world_text(yaml).errors();
    Keys known(candidates.begin(), candidates.end());
    std::erase_if(known, [&](const std::string& key) {
        return errors.find("unknown key '" + key + "'") != std::string::npos;
    });
    return known;
}

Keys known_to_loader(const Probe& probe) {
    // Few enough that their errors stay under the limit for one file.
    constexpr std::size_t batch = 60;
    static const Words candidates = find_candidates();
    Keys known;
    for (std::size_t at = 0; at < candidates.size(); at += batch) {
        known.merge(
            accepted(probe, std::span(candidates).subspan(at, std::min(batch, candidates.size() - at))));
    }
    return known;
}

Probe under(const std::string& table, const std::string& line, const Words& beside = {}) {
    return {std::string(header) + table + ":", "  " + line, beside};
}

void check_same(const std::string& sort, const Keys& in_schema, const Keys& in_loader) {
    for (const std::string& key : in_loader) {
        CHECK_MESSAGE(in_schema.contains(key), "grammar/world.schema.json lacks '", key, "' in ", sort);
    }
    for (const std::string& key : in_schema) {
        CHECK_MESSAGE(in_loader.contains(key), "the loader does not know the schema's '", key, "' in ", sort);
    }
}

void check_map(const std::string& sort, const Json& map, const Keys& in_loader) {
    check_same(sort, keys_of(map), in_loader);
    CHECK_MESSAGE(map.value("additionalProperties", true) == false, sort, " allows unknown keys");
    for (const auto& item : map.at("properties").items()) {
        CHECK_MESSAGE(item.value().contains("description"), item.key(), " in ", sort, " has no description");
    }
}

TEST_CASE("the schema and the loader know the same keys in each sort of map") {
    check_map("the top level", schema(), known_to_loader({"", "KEYS", {}}));
    const std::map<std::string, Probe> probes{
        {"hero", under("hero", "KEYS")},
        {"terrain", under("terrain", "ID: {KEYS}")},
        {"map", under("maps", "ID: {KEYS}")},
        {"room", under("rooms", "ID: {KEYS}")},
        {"exit", under("rooms", "ID: {exits: {north: {KEYS}}}")},
        {"verb", under("verbs", "ID: {KEYS}")},
        {"rule", under("rules", "- {KEYS}")},
        {"procedure", under("procedures", "ID: {KEYS}")},
        {"hint", under("hints", "- {KEYS}")},
        {"topic", under("things", "ID: {is: person, topics: {sea: {KEYS}}}")},
        {"question", under("rules", "- {each: turn, do: {KEYS}}", {"ask: Well"})},
        {"choice", under("rules", "- {each: turn, do: {ask: Well, choices: {KEYS}}}")},
        {"named_ending", under("rules", "- {each: turn, do: {end: {KEYS}}}")},
        {"test", under("tests", "ID: {KEYS}")}};
    for (const auto& [sort, probe] : probes) {
        check_map(sort, definition(sort), known_to_loader(probe));
    }
}

TEST_CASE("the schema and the loader know the same keys in effects") {
    Keys known;
    for (const Words& beside :
         {Words{}, Words{"if: true"}, Words{"for: any in hero", "do: []"}, Words{"ask: Well"}}) {
        known.merge(known_to_loader(under("rules", "- {each: turn, do: {KEYS}}", beside)));
    }
    check_map("effect", definition("effect"), known);
    check_map("branch", definition("branch"),
              known_to_loader(
                  under("rules", "- {each: turn, do: {if: true, then: [], elif: {KEYS}}}", {"if: true"})));
}

TEST_CASE("the schema and the loader give each kind of thing the same keys") {
    const Json& thing = definition("thing");
    Keys of_any_kind;
    for (const std::string_view id : kind_ids) {
        const std::string kind(id);
        Keys allowed = keys_of(thing);
        for (const auto& item : thing.at("dependencies").items()) {
            const Json& others = item.value().at("properties").at("is").at("not").at("enum");
            if (others.get<Keys>().contains(kind)) {
                allowed.erase(item.key());
            }
        }
        Keys known = known_to_loader(under("things", "ID: {KEYS}", {"is: " + kind}));
        check_same("the kind " + kind, allowed, known);
        of_any_kind.merge(known);
    }
    check_map("thing", thing, of_any_kind);
}

TEST_CASE("the schema offers the loader's colours, kinds, senses, endings and directions") {
    const auto check_choices = [](const std::string& name, std::span<const std::string_view> ids) {
        check_same(name, choices_of(name), {ids.begin(), ids.end()});
    };
    check_choices("color", color_ids);
    check_choices("kind", kind_ids);
    check_choices("sense", sense_ids);
    check_choices("ending", status_ids);
    check_choices("pronoun", pronoun_ids);

    const LoadResult loaded = load_world_text(std::string(header) + "hero: {start: a}\nrooms: {a: {}}");
    REQUIRE(loaded.world);
    Keys words;
    for (const auto& [word, direction] : loaded.world->vocabulary.directions) {
        words.insert(word);
    }
    check_same("direction", choices_of("direction"), words);
    Keys ids;
    for (const Direction direction : all_directions) {
        ids.emplace(id_of(direction));
    }
    check_same("exits", keys_of(definition("exits")), ids);
    check_same("directions", keys_of(definition("directions")), ids);
}

TEST_CASE("the schema offers the loader's settings for `describe`, `each` and `takes`") {
    const auto listed_by_loader = [](const std::string& mistake) {
        const std::string errors = load_world_text(std::string(header) + mistake).errors();
        constexpr std::string_view lead = "the choices are ";
        REQUIRE_NE(errors.find(lead), std::string::npos);
        const std::string_view list =
            split(std::string_view(errors).substr(errors.find(lead) + lead.size()), '\n').front();
        const Words words = split_at_spaces(replace_all(list, ",", ""));
        return Keys(words.begin(), words.end());
    };
    check_same("describe", choices_of("describe"), listed_by_loader("describe: zzzzzz"));
    check_same("period", choices_of("period"), listed_by_loader("rules: {each: zzzzzz, do: []}"));
    check_same("parameter_type", choices_of("parameter_type"),
               listed_by_loader("procedures: {p: {takes: {x: zzzzzz}, do: []}}"));
}

TEST_CASE("the schema has each message, described by its standard text") {
    Problems problems;
    const Node messages = read_yaml(
        problems,
        problems.add_source({"messages", std::string(bundled_text("grammar/messages.yaml").value_or(""))
                                             .append(bundled_text("grammar/screen.yaml").value_or(""))}));
    const Json& described = definition("messages").at("properties");
    Keys ids;
    for (const Entry& entry : messages.entries) {
        ids.insert(entry.key.text);
        const Json wanted{{"$ref", "#/definitions/text"},
                          {"description", "In place of: " + entry.value.text}};
        CHECK_MESSAGE((described.value(entry.key.text, Json()) == wanted), entry.key.text,
                      " has changed; run `frupal schema > grammar/world.schema.json`");
    }
    check_map("messages", definition("messages"), ids);
}

TEST_CASE("every reference in the schema leads somewhere") {
    int references = 0;
    walk(schema(), [&](const std::string& key, const Json& value) {
        if (key == "$ref") {
            CHECK_NOTHROW(target_of(value));
            ++references;
        }
    });
    CHECK_GT(references, 0);
}

} // namespace
} // namespace frupal::project
