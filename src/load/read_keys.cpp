#include "load/keys.hpp"
#include "load/loader.hpp"
#include "platform/overloaded.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

void store(Loader& loader, const Node& value, const ValueType& type, KeySlot slot) {
    const auto number = [&] { return as_integer(value, *type.least); };
    const auto fill = [&](auto* list, const auto& read_item) {
        list->clear();
        loader.each_item(value, [&](const Node& item) { list->push_back(read_item(item)); });
    };
    std::visit(
        Overloaded{
            [&](bool* to) { *to = as_truth(value); },
            // An int is a distance, and none is longer than a map.
            [&](int* to) { *to = static_cast<int>(std::min<Value>(number(), limits::map_side)); },
            [&](Value* to) { *to = number(); }, [&](std::optional<Value>* to) { *to = number(); },
            [&](StateSlot to) { to.properties->set(to.id, type.least ? number() : Value{as_truth(value)}); },
            [&](TextId* to) {
                *to = loader.text(type.is_name ? as_name(value) : value, {.it = type.allows_it});
            },
            [&](Color* to) { *to = as_color(value); },
            [&](std::optional<Color>* to) { *to = as_color(value); },
            [&](Sense* to) { *to = static_cast<Sense>(as_choice(value, sense_ids, "sense")); },
            [&](DefinitionId* to) { *to = loader.definition(value); },
            [&](std::vector<DefinitionId>* to) {
                fill(to, [&](const Node& id) { return loader.definition(id); });
            },
            [&](std::vector<TerrainId>* to) { fill(to, [&](const Node& id) { return loader.terrain(id); }); },
            [&](std::vector<Location>* to) {
                to->clear();
                loader.each_item(value, [&](const Node& id) {
                    std::ranges::copy(loader.places(id), std::back_inserter(*to));
                });
            }},
        slot);
}

} // namespace

Words Kinds::ids() const {
    Words found;
    for (std::size_t index = 0; index < kind_ids.size(); ++index) {
        if (names(static_cast<Kind>(index))) {
            found.emplace_back(kind_ids[index]);
        }
    }
    return found;
}

const FormatKey* key_named(FormatKeys keys, std::string_view name) {
    const auto found = std::ranges::find(keys, name, &FormatKey::name);
    return found != keys.end() ? &*found : nullptr;
}

const FormatKey* read_keys(Loader& loader, Fields& fields, FormatKeys keys, KeyOwner owner,
                           std::initializer_list<CustomReader> custom) {
    Definition* const* thing = std::get_if<Definition*>(&owner);
    const FormatKey* misplaced = nullptr;
    for (const FormatKey& key : keys) {
        const Node* value = fields.find(key.name);
        if (value != nullptr && thing != nullptr && !key.kinds.allows((*thing)->kind)) {
            misplaced = misplaced != nullptr ? misplaced : &key;
        } else if (value != nullptr) {
            loader.problems.attempt([&] {
                if (key.slot != nullptr) {
                    store(loader, *value, key.type, key.slot(owner));
                }
                if (const auto* reader = std::ranges::find(custom, key.name, &CustomReader::name);
                    reader != custom.end()) {
                    reader->read(*value);
                }
            });
        }
    }
    return misplaced;
}

} // namespace frupal
