// Definitions, named and unnamed, and what they inherit.
#include "grammar/plurals.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

Words read_words(const Node& list) {
    Words all;
    for (const Node& item : as_list(list)) {
        std::ranges::move(words_of(as_string(item)), std::back_inserter(all));
    }
    return all;
}

void read_glyph(Loader& loader, Definition& thing, const Node& value) {
    if (columns(as_character(value)) == 1) {
        thing.glyph = as_character(value);
    } else {
        loader.problems.warn(value.spot, "this glyph is not one column wide, so the map cannot show it");
    }
}

void read_offers(Loader& loader, Definition& buyer, const Node& node) {
    buyer.buys.clear();
    loader.each_entry(&node, [&](const Entry& entry) {
        buyer.buys.emplace_back(loader.definition(entry.key), as_integer(entry.value, 0));
    });
}

/// The keys of Draft::Lists.
constexpr std::array<std::pair<std::string_view, Position>, 6> content_keys{{{"things", Position::inside},
                                                                             {"parts", Position::part},
                                                                             {"under", Position::under},
                                                                             {"behind", Position::behind},
                                                                             {"holds", Position::inside},
                                                                             {"wears", Position::worn}}};

void apply_implied_keys(Loader::Draft& draft, Definition& thing) {
    const auto gives = [&](std::string_view key) { return draft.body->find(key) != nullptr; };
    for (std::size_t index = 0; index < content_keys.size(); ++index) {
        if (gives(content_keys[index].first)) {
            draft.contents[index] = draft.body->find(content_keys[index].first);
        }
    }
    if (thing.properties.get(property::worn) != 0 && !gives("wearable")) {
        thing.wearable = true;
    }
    if (thing.pushable && gives("pushable") && !gives("fixed")) {
        thing.properties.set(property::fixed, 1);
    }
    thing.solid = thing.solid || thing.pushable;
    thing.enterable = thing.enterable || thing.rideable;
    thing.has_hands =
        thing.kind == Kind::person && (thing.has_hands || gives("holds") || gives("wears") || gives("obeys"));
}

/// Reads one definition's own keys over what it has inherited.
void read_definition_keys(Loader& loader, DefinitionId id) {
    Loader::Draft& draft = loader.drafts[id];
    Definition& thing = loader.world.definitions[id];
    Fields fields(loader.problems, *draft.body, "a thing");
    if (const Node* name = fields.find("name"); name != nullptr || draft.named) {
        const std::string spelt = name != nullptr ? name->text : replace_all(thing.id, "_", " ");
        const bool is_proper = thing.kind == Kind::person && starts_with_capital(spelt);
        thing.name = name != nullptr ? thing.name : loader.name_from(thing.id);
        thing.properties.set(property::plural, looks_plural(spelt) && !is_proper ? 1 : 0);
    }
    bool vars_are_valid = true;
    const auto read_article = [&](const Node& value) {
        const std::string article(trim(as_name(value).text));
        thing.article = article == "none" ? "" : article;
    };
    const auto close_if_locked = [&](const Node& value) {
        if (as_truth(value)) {
            thing.properties.set(property::open, 0);
            thing.openable = true;
        }
    };
    const FormatKey* misplaced = read_keys(
        loader, fields, thing_keys, &thing,
        {{"article", read_article},
         {"words", [&](const Node& value) { thing.words = read_words(value); }},
         {"glyph", [&](const Node& value) { read_glyph(loader, thing, value); }},
         {"found_in", [&](const Node&) { thing.properties.set(property::fixed, 1); }},
         {"pronoun",
          [&](const Node& value) {
              thing.pronoun = static_cast<Pronoun>(as_choice(value, pronoun_ids, "pronoun"));
          }},
         {"obeys", [&](const Node& value) { draft.obeys = &value; }},
         {"buys", [&](const Node& value) { read_offers(loader, thing, value); }},
         {"vars",
          [&](const Node& value) { vars_are_valid = loader.read_vars(value, thing.properties, true); }},
         {"locked", close_if_locked},
         {"key", [&](const Node&) { thing.openable = true; }},
         {"about", [&](const Node&) { loader.mentioned.emplace(thing.about, false); }},
         {"topics", [&](const Node& value) { read_topics(loader, thing.topics, value); }}});
    apply_implied_keys(draft, thing);
    for (const TerrainId terrain : thing.crosses) {
        loader.world.terrains[terrain].has_vehicle = true;
    }
    // A missing `is` misplaces every key of the kind that was meant, so only the first is reported.
    if (misplaced != nullptr) {
        const auto entry = std::ranges::find(draft.body->entries, misplaced->name,
                                             [](const Entry& one) { return one.key.text; });
        loader.problems.error(entry->key.spot, "unknown key '{}' for the kind `{}`; it needs `is: {}`",
                              misplaced->name, kind_ids[static_cast<std::size_t>(thing.kind)],
                              join(misplaced->kinds.ids(), "` or `is: "));
    }
    fields.finish();
    if (!vars_are_valid || (misplaced != nullptr && draft.body->find("is") == nullptr)) {
        throw AlreadyReported();
    }
}

DefinitionId parent_of(const Loader& loader, const Node& body, const std::string& own_id) {
    const Node* node = body.find("is");
    if (node == nullptr) {
        return DefinitionId(0);
    }
    const auto hidden = meaning_as<DefinitionId>(loader.names.find_hidden(own_id, node->spot.file));
    return as_id(*node) == own_id && hidden ? hidden : loader.definition(*node);
}

/// A long word counts as several.
std::size_t items_in(const Words& words) {
    constexpr std::size_t bytes_in_an_item = 32;
    std::size_t items = 0;
    for (const std::string& word : words) {
        items += 1 + word.size() / bytes_in_an_item;
    }
    return items;
}

std::size_t items_in(const Definition& definition) {
    std::size_t items = items_in(definition.words) + definition.found_in.size() + definition.removes.size() +
                        definition.crosses.size() + definition.buys.size() +
                        static_cast<std::size_t>(std::ranges::distance(definition.properties));
    for (const Topic& topic : definition.topics) {
        items += 1 + items_in(topic.words);
    }
    return items;
}

void inherit_and_read(Loader& loader, DefinitionId id, DefinitionId parent) {
    loader.count_inherited(id, items_in(loader.world.definitions[parent]));
    Definition& definition = loader.world.definitions[id];
    std::string own_id = std::move(definition.id);
    definition = loader.world.definitions[parent];
    definition.parent = parent;
    if (loader.drafts[id].named) {
        definition.id = std::move(own_id);
    }
    loader.drafts[id].contents = loader.drafts[parent].contents;
    loader.drafts[id].obeys = loader.drafts[parent].obeys;
    loader.drafts[id].read = true;
    const bool is_valid = loader.drafts[id].body != nullptr &&
                          loader.problems.attempt([&] { read_definition_keys(loader, id); });
    if ((!is_valid || loader.names.is_broken(loader.world.definitions[parent].id)) &&
        loader.drafts[id].named) {
        loader.names.mark_broken(definition.id);
    }
}

/// Reads a named definition after those of its ancestors that are still unread.
void read_with_ancestors(Loader& loader, DefinitionId first, std::vector<std::size_t>& depths) {
    std::vector<DefinitionId> chain{first};
    while (!loader.drafts[chain.back()].read) {
        Loader::Draft& draft = loader.drafts[chain.back()];
        DefinitionId parent(0);
        const bool is_valid = loader.problems.attempt([&] {
            const DefinitionId found =
                parent_of(loader, *draft.body, loader.world.definitions[chain.back()].id);
            if (std::ranges::count(chain, found) != 0) {
                throw LoadError(*draft.body->find("is"),
                                "this `is` makes a cycle: '{}' would inherit from itself",
                                loader.world.definitions[found].id);
            }
            parent = found;
        });
        if (chain.size() + depths[parent.index()] > limits::chain) {
            loader.problems.abandon(draft.spot,
                                    "this inherits through more definitions than the limit of 1,000");
        }
        if (!is_valid) {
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
    text.append(std::to_string(node.text.size())).append(":").append(node.text).append("(");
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

/// Finds how deep its contents go, and reports and cuts any cycle in them.
void measure_contents(Loader& loader, DefinitionId id, std::vector<DefinitionId>& path) {
    if (loader.drafts[id].height != 0) {
        return;
    }
    path.push_back(id);
    std::size_t height = 1;
    std::erase_if(loader.world.definitions[id].contents, [&](DefinitionId inner) {
        if (std::ranges::count(path, inner) != 0) {
            const Loader::Draft::Lists& lists = loader.drafts[id].contents;
            loader.problems.error((*std::ranges::find_if(lists, std::identity()))->spot,
                                  "these contents make a cycle: '{}' would hold itself",
                                  loader.world.definitions[inner].id);
            return true;
        }
        if (path.size() + std::max<std::size_t>(loader.drafts[inner].height, 1) > limits::chain) {
            loader.problems.abandon(loader.drafts[id].spot,
                                    "things are nested deeper than the limit of 1,000");
        }
        measure_contents(loader, inner, path);
        height = std::max(height, loader.drafts[inner].height + 1);
        return false;
    });
    loader.drafts[id].height = height;
    path.pop_back();
}

const std::vector<DefinitionId>& read_list(Loader& loader, DefinitionId holder, const Node& list) {
    const auto [entry, is_new] = loader.lists_read.try_emplace(&list);
    std::vector<DefinitionId>& items = entry->second;
    if (is_new) {
        loader.each_item(list,
                         [&](const Node& item) { items.push_back(mentioned_definition(loader, item)); });
    } else {
        loader.count_inherited(holder, items.size());
    }
    return items;
}

/// Contents are read last, since one may inherit from the definition that holds it.
void read_pending_contents(Loader& loader) {
    const std::size_t first_unread = loader.drafts_with_contents_read;
    while (loader.drafts_with_contents_read < loader.drafts.size()) {
        const DefinitionId id(loader.drafts_with_contents_read++);
        std::vector<DefinitionId> contents;
        std::vector<Position> positions;
        for (std::size_t index = 0; index < content_keys.size(); ++index) {
            if (const Node* list = loader.drafts[id].contents[index]) {
                std::ranges::copy(read_list(loader, id, *list), std::back_inserter(contents));
                // A person's `things` stay out of sight, whatever else is in view.
                const bool is_pocketed = index == 0 && loader.world.definitions[id].has_hands;
                positions.resize(contents.size(),
                                 is_pocketed ? Position::pocketed : content_keys[index].second);
            }
        }
        if (std::ranges::count(positions, Position::inside) == std::ssize(positions)) {
            positions.clear();
        }
        loader.world.definitions[id].contents = std::move(contents);
        loader.world.definitions[id].positions = std::move(positions);
    }
    std::vector<DefinitionId> path;
    for (std::size_t index = first_unread; index < loader.drafts.size(); ++index) {
        measure_contents(loader, DefinitionId(index), path);
    }
}

} // namespace

void read_definitions(Loader& loader) {
    std::vector<std::size_t> depths(loader.drafts.size());
    for (const DefinitionId id : loader.drafts.keys()) {
        read_with_ancestors(loader, id, depths);
    }
    read_pending_contents(loader);
}

DefinitionId read_mention(Loader& loader, const Node& node) {
    const DefinitionId id = mentioned_definition(loader, node);
    read_pending_contents(loader);
    return id;
}

DefinitionId read_scenery(Loader& loader, const Entry& entry) {
    const DefinitionId kind(static_cast<std::size_t>(Kind::scenery));
    const std::string name(trim(split(as_name(entry.key).text, ',').front()));
    if (words_of(name).empty()) {
        throw LoadError(entry.key, "a piece of scenery needs a name");
    }
    Definition scenery = loader.world.definitions[kind];
    scenery.parent = kind;
    scenery.name = loader.world.texts.add({Segment{.literal = printable(name)}});
    scenery.words = words_of(entry.key.text);
    scenery.description = entry.value.is_empty() ? TextId() : loader.text(entry.value, {.it = true});
    scenery.properties.set(property::plural, looks_plural(name) ? 1 : 0);
    loader.drafts.add({.spot = entry.key.spot, .read = true});
    const DefinitionId id = loader.world.definitions.add(std::move(scenery));
    read_pending_contents(loader);
    return id;
}

} // namespace frupal
