#include "load/compile/compile.hpp"
#include "load/passes.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

void read_exits(Loader& loader, RoomId id, const Node& node) {
    loader.each_entry(&node, [&](const Entry& entry) {
        const Direction direction = read_direction(loader, entry.key);
        if (loader.world.rooms[id].exit(direction) != nullptr) {
            throw LoadError(entry.key, "this room has an exit {} already", id_of(direction));
        }
        loader.world.rooms[id].exits.emplace_back(direction, read_exit(loader, entry.value, Location(id)));
        loader.origins.exits[{Location(id), direction}] = entry.key.spot;
    });
}

void read_room(Loader& loader, RoomId id) {
    Room& room = loader.world.rooms[id];
    Fields fields(loader.problems, loader.room_entries[id]->value, "a room");
    const auto read_seen = [&](const Node& item) {
        for (const Location place : loader.places(item)) {
            if (!place.is_room()) {
                throw LoadError(item, "a room `sees` only other rooms");
            }
            if (place.room() != id && std::ranges::count(room.sees, place.room()) == 0) {
                room.sees.push_back(place.room());
            }
        }
    };
    read_keys(
        loader, fields, room_keys, &room,
        {{"dark", [&](const Node& value) { room.dark = compile_condition(loader, value, {.lit = false}); }},
         {"sees", [&](const Node& value) { loader.each_item(value, read_seen); }},
         {"exits", [&](const Node& value) { read_exits(loader, id, value); }}});
    room.name = room.name ? room.name : loader.name_from(room.id);
    fields.finish();
}

/// `path` holds the regions that are being read.
void read_region(Loader& loader, RegionId id, std::vector<RegionId>& path, std::set<RegionId>& read) {
    if (!read.insert(id).second) {
        return;
    }
    path.push_back(id);
    std::set<Location>& members = loader.world.regions[id].members;
    loader.each_item(loader.region_entries[id]->value, [&](const Node& item) {
        const std::optional<Meaning> meaning = loader.names.find(as_id(item), item.spot.file);
        if (const auto inner = meaning_as<RegionId>(meaning)) {
            if (std::ranges::count(path, inner) != 0) {
                throw LoadError(item, "this makes a cycle: the region '{}' would hold itself", as_id(item));
            }
            if (path.size() >= limits::nesting) {
                throw LoadError(item, "regions are nested deeper than the limit of 64");
            }
            read_region(loader, inner, path, read);
            members.insert(loader.world.regions[inner].members.begin(),
                           loader.world.regions[inner].members.end());
        } else {
            members.insert(meaning_as<MapId>(meaning) ? Location(meaning_as<MapId>(meaning))
                                                      : loader.place(item));
        }
    });
    path.pop_back();
}

} // namespace

void read_regions(Loader& loader) {
    std::vector<RegionId> path;
    std::set<RegionId> read;
    for (const RegionId id : loader.world.regions.keys()) {
        read_region(loader, id, path, read);
    }
}

void read_room_vars(Loader& loader) {
    for (const RoomId id : loader.world.rooms.keys()) {
        const Node* vars = loader.room_entries[id]->value.find("vars");
        if (vars != nullptr && !loader.read_vars(*vars, loader.world.rooms[id].properties, false)) {
            loader.names.mark_broken(loader.world.rooms[id].id);
        }
    }
}

Location read_landing(Loader& loader, const Node& node) {
    const Location place = loader.place(node);
    loader.landings.emplace_back(place, node.spot);
    return place;
}

Exit read_exit(Loader& loader, const Node& node, Location from) {
    if (!node.is_map()) {
        return {.to = read_landing(loader, node)};
    }
    Exit exit;
    Fields fields(loader.problems, node, "an exit");
    const auto read_door = [&](const Node& value) {
        const DefinitionId door = loader.definition(value);
        if (loader.world.definitions[door].kind != Kind::door) {
            throw LoadError(value, "'{}' is not a door; give it `is: door`", as_id(value));
        }
        exit.door = spread_over(loader, door, from, value.spot);
    };
    read_keys(loader, fields, exit_keys, &exit,
              {{"to", [&](const Node& value) { exit.to = read_landing(loader, value); }},
               {"if",
                [&](const Node& value) {
                    exit.condition = compile_condition(loader, value, {.is_of_an_exit = true});
                }},
               {"door", read_door}});
    fields.finish();
    if (node.find("to") == nullptr && node.find("say") == nullptr) {
        throw LoadError(node, "an exit needs `to`, or `say` for why it leads nowhere");
    }
    return exit;
}

void read_rooms(Loader& loader) {
    for (const RoomId id : loader.world.rooms.keys()) {
        loader.origins.rooms.add(loader.room_entries[id]->key.spot);
        loader.problems.attempt([&] { read_room(loader, id); });
    }
}

void place_room_things(Loader& loader) {
    for (const RoomId id : loader.world.rooms.keys()) {
        if (const Node* things = loader.room_entries[id]->value.find("things")) {
            place_mentions(loader, *things, Location(id));
        }
        loader.each_entry(loader.room_entries[id]->value.find("scenery"), [&](const Entry& entry) {
            place_copy(loader, read_scenery(loader, entry), Location(id), entry.key.spot);
        });
    }
}

} // namespace frupal
