// The part of Editor that makes rooms, and joins places.
#include "edit/edit_error.hpp"
#include "edit/editor.hpp"
#include "edit/lookup.hpp"
#include "load/yaml/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

std::optional<Direction> direction_in(const World& world, std::string_view word) {
    const auto found = world.vocabulary.directions.find(lower_case(trim(word)));
    return found != world.vocabulary.directions.end() ? std::optional(found->second) : std::nullopt;
}

/// Null removes it. An exit that has a door or a condition keeps them.
void set_room_exit(const World& world, Node& room, Direction direction, const Node* exit) {
    if (exit == nullptr && room.find("exits") == nullptr) {
        return;
    }
    Node& exits = map_under(room, "exits", short_map());
    const auto old = std::ranges::find(exits.entries, std::optional(direction), [&](const Entry& entry) {
        return direction_in(world, entry.key.text);
    });
    const std::string key = old != exits.entries.end() ? old->key.text : std::string(id_of(direction));
    if (exit == nullptr) {
        erase_key(exits, key);
    } else if (old != exits.entries.end() && old->value.is_map() && exit->is_scalar()) {
        set_key(old->value, "to", *exit);
    } else {
        set_key(exits, key, *exit);
    }
}

void add_room(Node& root, const std::string& id, const std::string& name) {
    Node& room = new_entry(root, "rooms", id);
    if (replace_all(name, " ", "_") != id) {
        set_key(room, "name", scalar(name));
    }
}

void remove_exits_to(Node& root, const std::string& id) {
    const auto leads_there = [&](const Entry& exit) {
        const Node* to = exit.value.is_map() ? exit.value.find("to") : &exit.value;
        const Words place = to != nullptr ? split_at_spaces(lower_case(to->text)) : Words();
        return !place.empty() && place.front() == id;
    };
    for (const std::string_view table : {"rooms", "maps"}) {
        Node* places = find_key(root, table);
        for (Entry& place : places != nullptr ? std::span(places->entries) : std::span<Entry>()) {
            if (Node* exits = find_key(place.value, "exits")) {
                std::erase_if(exits->entries, leads_there);
            }
        }
    }
}

} // namespace

const Room& Editor::open_room() const {
    const World& draft = world();
    return room() ? draft.rooms[room()]
                  : throw EditError("This world has no room; `new room NAME` adds one.");
}

std::string Editor::place_in(const Arguments& arguments) const {
    if (arguments.words.empty() && arguments.numbers.empty()) {
        if (!is_in_room()) {
            arguments.fail();
        }
        return open_room().id;
    }
    if (arguments.words.empty() && arguments.numbers.size() > 1 && arguments.numbers.size() % 2 == 0) {
        return open_map().id + " " + cell_text(cells_in(arguments, 1, 1).front());
    }
    if (const MapId named = map_called(world(), arguments.name(2))) {
        const std::vector<int>& numbers = arguments.numbers;
        if (numbers.size() < 2) {
            arguments.fail();
        }
        return world().maps[named].id + " " + cell_text({numbers[numbers.size() - 2], numbers.back()});
    }
    if (arguments.words.empty() && world().rooms.size() == 0) {
        arguments.fail();
    }
    return world().rooms[room_named(world(), arguments.name())].id;
}

void Editor::set_start(Node& root, const Arguments& arguments) const {
    set_key(map_under(root, "hero", short_map()), "start", scalar(place_in(arguments)));
}

Answer Editor::start(const Arguments& arguments) {
    return change(fmt::format("The hero starts at {}.", place_in(arguments)), NewErrors::refuse,
                  [&](Node& root) { set_start(root, arguments); });
}

Answer Editor::exit(const Arguments& arguments) {
    const std::size_t to = lower_case(arguments.words).find(" to ");
    if (to == std::string::npos) {
        arguments.fail();
    }
    Arguments from(arguments.words.substr(0, to));
    Arguments target(arguments.words.substr(to + 4));
    from.usage = target.usage = arguments.usage;
    const bool removes = lower_case(target.words) == "nowhere";
    Node exit = scalar(removes ? "" : place_in(target));
    const std::string done = removes ? "Removed the exit." : fmt::format("The exit leads to {}.", exit.text);
    if (!target.keys.entries.empty()) {
        target.keys.entries.insert(target.keys.entries.begin(), {scalar("to"), exit});
        exit = target.keys;
    }
    if (const std::optional<Direction> direction = direction_in(world(), from.words)) {
        return change(done, NewErrors::refuse, [&](Node& root) {
            set_room_exit(world(), own_entry(root, "rooms", open_room().id), *direction,
                          removes ? nullptr : &exit);
        });
    }
    const Point cell = cells_in(from, 1, 1).front();
    return change_map(done, NewErrors::refuse,
                      [&](MapSheet& sheet) { sheet.set_exit(cell, removes ? nullptr : &exit); });
}

Answer Editor::new_room(const Arguments& arguments) {
    arguments.require_words();
    const std::string id = id_for(world(), Sort::room, arguments.words);
    Answer answer = change(fmt::format("Added the room {}.", id), NewErrors::refuse,
                           [&](Node& root) { add_room(root, id, arguments.words); });
    room_ = id;
    prefers_room_ = true;
    return answer;
}

Answer Editor::dig(const Arguments& arguments) {
    const std::size_t space = arguments.words.find(' ');
    const std::optional<Direction> direction = direction_in(world(), arguments.words.substr(0, space));
    if (!direction || space == std::string::npos) {
        arguments.fail();
    }
    const std::string name(trim(arguments.words.substr(space)));
    const std::string id = id_for(world(), Sort::room, name);
    const std::string from = open_room().id;
    if (const Exit* taken = open_room().exit(*direction); taken != nullptr && taken->to.is_place()) {
        throw EditError(
            fmt::format("The exit {} leads to {} already.", id_of(*direction), world().place_id(taken->to)));
    }
    const RoomId old = room_with_id(world(), id);
    const bool has_way_back = !old || world().rooms[old].exit(opposite(*direction)) == nullptr;
    const std::string done =
        fmt::format("Dug {} to {}{}.", id_of(*direction), id, has_way_back ? "" : ", one way only");
    Answer answer = change(done, NewErrors::refuse, [&](Node& root) {
        if (!old) {
            add_room(root, id, name);
        }
        const Node there = scalar(id);
        const Node back = scalar(from);
        // An exit that only refused has no more to say.
        set_room_exit(world(), own_entry(root, "rooms", from), *direction, nullptr);
        set_room_exit(world(), own_entry(root, "rooms", from), *direction, &there);
        if (has_way_back) {
            set_room_exit(world(), own_entry(root, "rooms", id), opposite(*direction), &back);
        }
    });
    room_ = id;
    prefers_room_ = true;
    return answer;
}

Answer Editor::set_text(const Arguments& arguments) {
    const std::string key(verb_ == "describe" ? "description" : verb_);
    const bool is_of_world = key == "title" || key == "author" || key == "intro";
    return change(fmt::format("{} the {}.", arguments.words.empty() ? "Removed" : "Set", key),
                  NewErrors::refuse, [&](Node& root) {
                      const bool is_of_map = key == "name" && !is_in_room();
                      Node& owner = is_of_world ? root
                                    : is_of_map ? own_entry(root, "maps", open_map().id)
                                                : own_entry(root, "rooms", open_room().id);
                      arguments.words.empty() ? erase_key(owner, key)
                                              : set_key(owner, key, scalar(arguments.words));
                  });
}

Answer Editor::dark(const Arguments& arguments) {
    const std::string answer = lower_case(arguments.words);
    const bool stays_lit = answer == "no";
    if (!stays_lit && !answer.empty() && answer != "yes") {
        arguments.fail();
    }
    return change(fmt::format("{} is {}.", open_room().id, stays_lit ? "lit" : "dark"), NewErrors::refuse,
                  [&](Node& root) {
                      Node& entry = own_entry(root, "rooms", open_room().id);
                      stays_lit ? erase_key(entry, "dark") : set_key(entry, "dark", scalar("true"));
                  });
}

Answer Editor::erase(const Arguments& arguments) {
    arguments.require_words();
    constexpr std::array<std::pair<Sort, std::string_view>, 4> tables{
        {{Sort::room, "rooms"}, {Sort::map, "maps"}, {Sort::thing, "things"}, {Sort::terrain, "terrain"}}};
    for (const auto& [sort, key] : tables) {
        const std::string_view table = key;
        const std::string id = id_for(world(), sort, arguments.words);
        if (const Node* entries = find_key(document_.tree(), table);
            entries != nullptr && find_key(*entries, id) != nullptr) {
            return change(fmt::format("Deleted {}.", id), NewErrors::refuse, [&](Node& root) {
                erase_key(*find_key(root, table), id);
                remove_exits_to(root, table == "rooms" || table == "maps" ? id : "");
            });
        }
    }
    throw EditError(
        fmt::format("This file has no map, room, thing or terrain called '{}'.", arguments.words));
}

} // namespace frupal::edit
