// The keys of one entry of `things`.
#include "grammar/plurals.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

constexpr Value any_number = std::numeric_limits<Value>::min();

/// Reads one definition's keys over what it inherits.
class DefinitionReader {
public:
    DefinitionReader(Loader& loader, DefinitionId id)
        : loader_(loader), draft_(loader.drafts[id]), definition_(loader.world.definitions[id]),
          fields_(loader.problems, *draft_.body, "a thing") {}

    void read() {
        fields_.find("is");
        read_name();
        read_looks();
        read_handling();
        read_fittings();
        read_map_keys();
        read_for({Kind::person}, "topics", [&](const Node& value) { read_topics(value); });
        fields_.finish();
        if (!vars_are_sound_ || (kind_in_doubt_ && draft_.body->find("is") == nullptr)) {
            throw AlreadyReported();
        }
    }

private:
    void read_text(std::string_view key, TextId& text) {
        fields_.read(key, [&](const Node& value) { text = loader_.text(value, {.it = true}); });
    }

    std::function<void(const Node&)> state(PropertyId property) {
        return [this, property](const Node& value) {
            definition_.properties.set(property, as_truth(value) ? 1 : 0);
        };
    }

    /// A key that only some kinds have.
    void read_for(std::initializer_list<Kind> kinds, std::string_view key,
                  const std::function<void(const Node&)>& reader) {
        fields_.read(key, [&](const Node& value) {
            if (std::ranges::count(kinds, definition_.kind) != 0) {
                reader(value);
            } else if (!std::exchange(kind_in_doubt_, true)) {
                report_wrong_kind(kinds, key);
            }
        });
    }

    void report_wrong_kind(std::initializer_list<Kind> kinds, std::string_view key) {
        Words remedies;
        for (const Kind kind : kinds) {
            remedies.push_back(fmt::format("`is: {}`", kind_ids[static_cast<std::size_t>(kind)]));
        }
        const auto entry =
            std::ranges::find_if(draft_.body->entries, [&](const Entry& one) { return one.key.text == key; });
        loader_.problems.error(entry->key.spot,
                               fmt::format("unknown key '{}' for the kind `{}`; it needs {}", key,
                                           kind_ids[static_cast<std::size_t>(definition_.kind)],
                                           join(remedies, " or ")));
    }

    void read_name() {
        const Node* name = fields_.find("name");
        if (name != nullptr || draft_.named) {
            const std::string spelt = name != nullptr ? name->text : replace_all(definition_.id, "_", " ");
            const bool is_person = definition_.kind == Kind::person;
            definition_.name = name != nullptr ? definition_.name : loader_.literal(spelt);
            fields_.read("name", [&](const Node& value) {
                definition_.name = loader_.text(as_name(value), {.it = true});
            });
            definition_.properties.set(
                property::plural, looks_plural(spelt) && !(is_person && starts_with_capital(spelt)) ? 1 : 0);
        }
        fields_.read("plural", state(property::plural));
        fields_.read("article", [&](const Node& value) {
            const std::string article(trim(as_name(value).text));
            definition_.article = article == "none" ? "" : article;
        });
        fields_.read("words", [&](const Node& value) {
            definition_.words.clear();
            for (const Node& item : as_list(value)) {
                const Words words = words_of(as_string(item));
                definition_.words.insert(definition_.words.end(), words.begin(), words.end());
            }
        });
    }

    void read_looks() {
        read_text("description", definition_.description);
        read_text("appearance", definition_.appearance);
        read_text("text", definition_.text);
        fields_.read("glyph", [&](const Node& value) {
            if (columns(as_character(value)) == 1) {
                definition_.glyph = as_character(value);
            } else {
                loader_.problems.warn(value.spot,
                                      "this glyph is not one column wide, so the map cannot show it");
            }
        });
        fields_.read("color", [&](const Node& value) { definition_.color = as_color(value); });
        fields_.read("background", [&](const Node& value) { definition_.background = as_color(value); });
    }

    void read_handling() {
        fields_.read("price", [&](const Node& value) {
            definition_.properties.set(property::price, as_integer(value, 0));
        });
        fields_.read("fixed", state(property::fixed));
        fields_.read("light", state(property::light));
        fields_.read("worn", state(property::worn));
        fields_.read("keep", definition_.keep);
        definition_.wearable = definition_.wearable || definition_.properties.get(property::worn) != 0;
        fields_.read("wearable", definition_.wearable);
        fields_.read("sight", [&](const Node& value) {
            definition_.sight = static_cast<int>(std::min<Value>(as_integer(value, 0), limits::map_side));
        });
        fields_.read("found_in", [&](const Node& value) {
            definition_.found_in.clear();
            definition_.properties.set(property::fixed, 1);
            loader_.each_item(value,
                              [&](const Node& item) { definition_.found_in.push_back(loader_.place(item)); });
        });
        fields_.read("things", [&](const Node& value) { draft_.contents = &value; });
        fields_.read("vars", [&](const Node& value) {
            vars_are_sound_ = loader_.read_vars(value, definition_.properties, true);
        });
    }

    void read_fittings() {
        const std::initializer_list<Kind> lockable{Kind::container, Kind::door};
        read_for(lockable, "locked", [&](const Node& value) {
            state(property::locked)(value);
            if (as_truth(value)) {
                definition_.properties.set(property::open, 0);
                definition_.openable = true;
            }
        });
        read_for(lockable, "key", [&](const Node& value) {
            definition_.key = loader_.definition(value);
            definition_.openable = true;
        });
        read_for(lockable, "open", state(property::open));
        read_for(lockable, "openable", [&](const Node& value) { definition_.openable = as_truth(value); });
        read_for({Kind::container}, "transparent",
                 [&](const Node& value) { definition_.transparent = as_truth(value); });
        read_for({Kind::container, Kind::supporter}, "capacity",
                 [&](const Node& value) { definition_.capacity = as_integer(value, 0); });
        read_for({Kind::device}, "switched_on", state(property::switched_on));
    }

    void read_number(Kind kind, std::string_view key, Value& number, Value least) {
        read_for({kind}, key, [&](const Node& value) { number = as_integer(value, least); });
    }

    void read_map_keys() {
        read_number(Kind::food, "restores", definition_.restores, any_number);
        read_number(Kind::obstacle, "effort", definition_.effort, 0);
        read_number(Kind::tool, "rating", definition_.rating, 1);
        read_number(Kind::treasure, "worth", definition_.worth, any_number);
        read_for({Kind::tool}, "removes", [&](const Node& value) {
            definition_.removes.clear();
            loader_.each_item(
                value, [&](const Node& item) { definition_.removes.push_back(loader_.definition(item)); });
        });
        read_for({Kind::treasure}, "win",
                 [&](const Node& value) { definition_.win = loader_.text(value, {.it = true}); });
        read_for({Kind::treasure}, "fortune",
                 [&](const Node& value) { definition_.fortune = loader_.text(value); });
        fields_.read("goal", definition_.goal);
        read_for({Kind::clue}, "truthful",
                 [&](const Node& value) { definition_.truthful = as_truth(value); });
        read_for({Kind::clue}, "about", [&](const Node& value) {
            definition_.about = loader_.definition(value);
            loader_.mentioned.emplace(definition_.about, false);
        });
        read_for({Kind::vehicle}, "crosses", [&](const Node& value) {
            definition_.crosses.clear();
            loader_.each_item(value, [&](const Node& item) {
                definition_.crosses.push_back(loader_.terrain(item));
                loader_.world.terrains[definition_.crosses.back()].has_vehicle = true;
            });
        });
    }

    void read_topics(const Node& node) {
        loader_.each_entry(&node, [&](const Entry& entry) {
            const TextId reply = loader_.text(entry.value, {.it = true});
            for (const std::string_view name : split(entry.key.text, ',')) {
                Words words = words_of(name);
                if (words.empty()) {
                    throw LoadError(entry.key, "a topic needs a word");
                }
                if (words == Words{"any"}) {
                    words.clear();
                }
                definition_.topics.push_back({words, reply});
            }
        });
        // Of two alike, the later stays.
        std::vector<Topic>& topics = definition_.topics;
        std::set<Words> seen;
        std::ranges::reverse(topics);
        std::erase_if(topics, [&](const Topic& topic) { return !seen.insert(topic.words).second; });
        std::ranges::reverse(topics);
    }

    Loader& loader_;
    Loader::Draft& draft_;
    Definition& definition_;
    Fields fields_;
    /// One missing `is` puts all the keys of that kind out of place, and the first says enough.
    bool kind_in_doubt_ = false;
    bool vars_are_sound_ = true;
};

} // namespace

void read_definition_keys(Loader& loader, DefinitionId id) {
    DefinitionReader(loader, id).read();
}

} // namespace frupal
