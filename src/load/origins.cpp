#include "load/origins.hpp"

#include "load/loader.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::uint32_t last_line(const Node& node) {
    const Node* last = !node.entries.empty() ? &node.entries.back().value
                       : !node.items.empty() ? &node.items.back()
                                             : nullptr;
    return last != nullptr ? std::max(node.spot.line, last_line(*last)) : node.spot.line;
}

} // namespace

Origins find_origins(const Loader& loader, std::span<const Node> documents) {
    Origins origins{.copies = loader.copy_spots};
    for (const DefinitionId id : loader.drafts.keys()) {
        if (loader.drafts[id].named && id.index() >= kind_ids.size()) {
            origins.definitions[id] = loader.drafts[id].spot;
        }
    }
    for (const RoomId room : loader.world.rooms.keys()) {
        origins.rooms.add(loader.room_entries[room]->key.spot);
        auto exit = loader.world.rooms[room].exits.begin();
        loader.each_entry(loader.room_entries[room]->value.find("exits"), [&](const Entry& entry) {
            origins.exits[{Location(room), (exit++)->first}] = entry.key.spot;
        });
    }
    for (const MapId map : loader.world.maps.keys()) {
        origins.maps.add(loader.map_entries[map]->key.spot);
        loader.each_entry(loader.map_entries[map]->value.find("exits"), [&](const Entry& entry) {
            origins.exits[{loader.cell(map, entry.key), Direction::in}] = entry.key.spot;
        });
    }
    // A later file's rules come first.
    for (std::size_t index = documents.size(); index-- > 0;) {
        if (const Node* rules = documents[index].find("rules")) {
            loader.each_item(*rules, [&](const Node& rule) {
                origins.rules.add({rule.spot, last_line(rule)});
            });
        }
    }
    return origins;
}

} // namespace frupal
