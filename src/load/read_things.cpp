#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr Value any_number = std::numeric_limits<Value>::min();

/// A guess from the spelling, which `plural` overrules: "stairs" and "stones of fire", but not "glass".
bool looks_plural(std::string_view name) {
    const Words words = words_of(name.substr(0, std::min(name.find(" of "), name.find('{'))));
    if (words.empty() || name.starts_with("a ") || name.starts_with("an ")) {
        return false;
    }
    const std::string& head = words.back();
    return head.size() > 3 && head.ends_with('s') && !head.ends_with("ss") && !head.ends_with("us") &&
           !head.ends_with("is") && !head.ends_with("as") && head != "lens";
}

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
            if (std::ranges::count(kinds, definition_.kind) == 0) {
                throw LoadError(value, fmt::format("unknown key `{}` for the kind `{}`; it needs `is: {}`",
                                                   key, kind_ids[static_cast<std::size_t>(definition_.kind)],
                                                   kind_ids[static_cast<std::size_t>(*kinds.begin())]));
            }
            reader(value);
        });
    }

    void read_name() {
        const Node* name = fields_.find("name");
        if (name != nullptr || draft_.named) {
            const std::string spelt = name != nullptr ? name->text : replace_all(definition_.id, "_", " ");
            const bool is_person = definition_.kind == Kind::person;
            definition_.name = name != nullptr ? definition_.name : loader_.literal(spelt);
            read_text("name", definition_.name);
            definition_.properties.set(
                property::plural, looks_plural(spelt) && !(is_person && starts_with_capital(spelt)) ? 1 : 0);
        }
        fields_.read("plural", state(property::plural));
        fields_.read("article", [&](const Node& value) {
            const std::string article(trim(as_string(value)));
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
        fields_.read("vars",
                     [&](const Node& value) { loader_.read_vars(value, definition_.properties, true); });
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
                std::erase_if(definition_.topics, [&](const Topic& topic) { return topic.words == words; });
                definition_.topics.push_back({words, reply});
            }
        });
    }

    Loader& loader_;
    Loader::Draft& draft_;
    Definition& definition_;
    Fields fields_;
};

DefinitionId parent_of(const Loader& loader, const Node& body, const std::string& own_id) {
    const Node* node = body.find("is");
    if (node == nullptr) {
        return DefinitionId(0);
    }
    if (as_id(*node) == own_id) {
        const std::optional<Meaning> hidden = loader.names.find_hidden(own_id, node->spot.file);
        if (hidden && std::holds_alternative<DefinitionId>(*hidden)) {
            return std::get<DefinitionId>(*hidden);
        }
    }
    return loader.definition(*node);
}

void inherit_and_read(Loader& loader, DefinitionId id, DefinitionId parent) {
    Definition& definition = loader.world.definitions[id];
    std::string own_id = std::move(definition.id);
    definition = loader.world.definitions[parent];
    definition.parent = parent;
    if (loader.drafts[id].named) {
        definition.id = std::move(own_id);
    }
    loader.drafts[id].contents = loader.drafts[parent].contents;
    loader.drafts[id].read = true;
    if (loader.drafts[id].body != nullptr) {
        loader.problems.attempt([&] { DefinitionReader(loader, id).read(); });
    }
}

/// Reads a named definition after those of its ancestors that are still unread.
void read_with_ancestors(Loader& loader, DefinitionId first, std::vector<std::size_t>& depths) {
    std::vector<DefinitionId> chain{first};
    while (!loader.drafts[chain.back()].read) {
        Loader::Draft& draft = loader.drafts[chain.back()];
        DefinitionId parent(0);
        const bool sound = loader.problems.attempt([&] {
            const DefinitionId found =
                parent_of(loader, *draft.body, loader.world.definitions[chain.back()].id);
            if (std::ranges::count(chain, found) != 0) {
                throw LoadError(*draft.body->find("is"),
                                fmt::format("this `is` makes a cycle: '{}' would inherit from itself",
                                            loader.world.definitions[found].id));
            }
            parent = found;
        });
        if (chain.size() + depths[parent.index()] > limits::chain) {
            loader.problems.abandon(draft.spot,
                                    "this inherits through more definitions than the limit of 1,000");
        }
        if (!sound) {
            draft.body = nullptr; // Without its kind, its other keys would only raise false errors.
        }
        chain.push_back(parent);
    }
    for (std::size_t index = chain.size() - 1; index-- > 0;) {
        if (loader.drafts[chain[index + 1]].named && loader.drafts[chain[index + 1]].body == nullptr) {
            loader.drafts[chain[index]].body = nullptr;
        }
        inherit_and_read(loader, chain[index], chain[index + 1]);
        depths[chain[index].index()] = depths[chain[index + 1].index()] + 1;
    }
}

void append_canonical(const Node& node, std::string& text) {
    text += fmt::format("{}:{}(", node.text.size(), node.text);
    for (const Node& item : node.items) {
        append_canonical(item, text);
    }
    for (const Entry& entry : node.entries) {
        append_canonical(entry.key, text);
        append_canonical(entry.value, text);
    }
    text += ')';
}

DefinitionId mentioned_definition(Loader& loader, const Node& node) {
    if (!node.is_map()) {
        return loader.definition(node);
    }
    std::string key = std::to_string(node.spot.file);
    append_canonical(node, key);
    if (const auto found = loader.unnamed.find(key); found != loader.unnamed.end()) {
        return found->second;
    }
    const DefinitionId parent = parent_of(loader, node, "");
    const DefinitionId id = loader.world.definitions.add({});
    loader.drafts.add({.body = &node, .spot = node.spot});
    loader.unnamed.emplace(std::move(key), id);
    inherit_and_read(loader, id, parent);
    return id;
}

/// Contents come last, since they may be unnamed heirs of the very definition that holds them.
void read_pending_contents(Loader& loader) {
    while (loader.drafts_with_contents_read < loader.drafts.size()) {
        const DefinitionId id(loader.drafts_with_contents_read++);
        std::vector<DefinitionId> contents;
        if (const Node* list = loader.drafts[id].contents) {
            loader.each_item(
                *list, [&](const Node& item) { contents.push_back(mentioned_definition(loader, item)); });
        }
        loader.world.definitions[id].contents = std::move(contents);
    }
}

} // namespace

void read_definitions(Loader& loader) {
    std::vector<std::size_t> depths(loader.drafts.size());
    for (const DefinitionId id : loader.drafts.keys()) {
        read_with_ancestors(loader, id, depths);
    }
    read_pending_contents(loader);
    check_contents(loader, DefinitionId(0));
}

DefinitionId read_mention(Loader& loader, const Node& node) {
    const DefinitionId first_new(loader.drafts.size());
    const DefinitionId id = mentioned_definition(loader, node);
    read_pending_contents(loader);
    check_contents(loader, first_new);
    return id;
}

} // namespace frupal
