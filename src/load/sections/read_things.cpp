// Definitions, named and unnamed, and what they inherit.
#include "load/passes.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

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
                        definition.crosses.size() +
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
                                fmt::format("this `is` makes a cycle: '{}' would inherit from itself",
                                            loader.world.definitions[found].id));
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

/// Contents are read last, since one may inherit from the definition that holds it.
void read_pending_contents(Loader& loader) {
    while (loader.drafts_with_contents_read < loader.drafts.size()) {
        const DefinitionId id(loader.drafts_with_contents_read++);
        std::vector<DefinitionId> contents;
        if (const Node* list = loader.drafts[id].contents) {
            if (const auto [first, is_new] = loader.first_holders.emplace(list, id); is_new) {
                loader.each_item(
                    *list, [&](const Node& item) { contents.push_back(mentioned_definition(loader, item)); });
            } else {
                contents = loader.world.definitions[first->second].contents;
                loader.count_inherited(id, contents.size());
            }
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
