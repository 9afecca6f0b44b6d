// Makes the JSON Schema of a world. grammar/value_types.json has its outline and the types of values, and
// this adds the keys, the messages and the lists of choices that the loader knows.
#include "cli/commands.hpp"
#include "load/keys.hpp"
#include "load/yaml/built_in.hpp"
#include "platform/bundle.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace frupal {
namespace {

using Schema = nlohmann::ordered_json;

Schema described(std::string_view type, const std::string& description) {
    return {{"$ref", fmt::format("#/definitions/{}", type)}, {"description", description}};
}

/// A thing with this key needs an `is`, which must not name a kind that lacks the key.
Schema kind_requirement(const FormatKey& key) {
    Words others(kind_ids.begin(), kind_ids.end());
    for (const std::string& id : key.kinds.ids()) {
        std::erase(others, id);
    }
    Schema requirement{{"required", Words{"is"}}};
    requirement["properties"]["is"]["not"]["enum"] = others;
    return requirement;
}

void add_keys(Schema& map, FormatKeys keys) {
    map["additionalProperties"] = false;
    for (const FormatKey& key : keys) {
        Words kinds = key.kinds.ids();
        for (std::string& kind : kinds) {
            kind.insert(0, kind.find_first_of("aeiou") == 0 ? "an " : "a ");
        }
        const std::string lead = kinds.empty() ? "" : "For " + join(kinds, " or ") + ". ";
        map["properties"][key.name] = described(key.type.id, lead + std::string(key.help));
        if (!kinds.empty()) {
            map["dependencies"][key.name] = kind_requirement(key);
        }
    }
}

void add_directions(Schema& types) {
    for (const auto& [direction, words] : built_in_english().vocabulary.find("directions")->entries) {
        const std::string& id = direction.text;
        types["exits"]["properties"][id] =
            described("way", "The way " + id + ": a place, or `to`, `door`, `if` and `say`.");
        types["directions"]["properties"][id] = described("texts", "More words to type for " + id + ".");
        Schema& choices = types["direction"]["anyOf"][0]["enum"];
        choices.push_back(id);
        for (const Node& word : words.items) {
            choices.push_back(word.text);
        }
    }
}

} // namespace

ExitStatus print_schema(const Options& /*options*/) {
    Schema schema = Schema::parse(bundled_text("grammar/value_types.json").value_or(""));
    add_keys(schema, world_keys);
    Schema& types = schema["definitions"];
    for (const auto& [id, keys] : {std::pair{"hero", hero_keys},
                                   {"terrain", terrain_keys},
                                   {"thing", thing_keys},
                                   {"map", map_keys},
                                   {"room", room_keys},
                                   {"exit", exit_keys},
                                   {"verb", verb_keys},
                                   {"keywords", keyword_keys},
                                   {"rule", rule_keys},
                                   {"effect", question_keys},
                                   {"effect", simple_effect_keys},
                                   {"effect", control_effect_keys},
                                   {"branch", branch_keys},
                                   {"question", question_keys},
                                   {"choice", choice_keys},
                                   {"named_ending", ending_keys},
                                   {"topic", topic_keys},
                                   {"procedure", procedure_keys},
                                   {"hint", hint_keys},
                                   {"test", test_keys}}) {
        add_keys(types[id], keys);
    }
    for (const FormatKey& key : simple_effect_keys) {
        types["effect"]["anyOf"][0]["propertyNames"]["enum"].push_back(key.name);
    }
    types["color"]["anyOf"][0]["enum"] = color_ids;
    types["kind"]["anyOf"][0]["enum"] = kind_ids;
    types["sense"]["anyOf"][0]["enum"] = sense_ids;
    types["pronoun"]["anyOf"][0]["enum"] = pronoun_ids;
    types["ending"]["anyOf"][0]["enum"] = status_ids;
    add_directions(types);
    for (const Node& file : built_in_english().messages) {
        for (const auto& [id, text] : file.entries) {
            types["messages"]["properties"][id.text] = described("text", "In place of: " + text.text);
        }
    }
    std::cout << schema.dump(2) << '\n';
    return ExitStatus::done;
}

} // namespace frupal
