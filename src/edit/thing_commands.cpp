// The part of Editor that places things, and defines them.
#include "edit/edit_error.hpp"
#include "edit/editor.hpp"
#include "edit/lookup.hpp"
#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

/// A key with no value is taken away.
void set_keys(Node& map, const Node& keys) {
    for (const auto& [key, value] : keys.entries) {
        value.is_empty() ? erase_key(map, key.text) : set_key(map, key.text, value);
    }
}

/// Makes a mention an unnamed definition, if it is not one yet.
void customise(Node& mention, const Node& keys) {
    if (!mention.is_map() && !keys.entries.empty()) {
        Node parent = as_new(mention);
        mention.shape = Node::Shape::map;
        mention.text.clear();
        set_key(mention, "is", std::move(parent));
    }
    set_keys(mention, keys);
}

/// The last of that kind or, with no id, the last of all.
Nodes::iterator pick(Nodes& things, const std::string& id) {
    const auto found = std::find_if(things.rbegin(), things.rend(),
                                    [&](const Node& one) { return id.empty() || id_of_mention(one) == id; });
    if (found == things.rend()) {
        throw EditError(id.empty() ? "There is nothing there." : fmt::format("There is no {} there.", id));
    }
    return std::prev(found.base());
}

Node take(Nodes& things, const std::string& id) {
    const auto found = pick(things, id);
    Node taken = as_new(*found);
    things.erase(found);
    return taken;
}

std::string id_in(const World& world, std::string_view words) {
    return words.empty() ? "" : world.definitions[definition_named(world, words)].id;
}

void change_room_things(Node& root, const std::string& room, const std::function<void(Nodes&)>& edit) {
    Node& entry = own_entry(root, "rooms", room);
    Node list = entry.find("things") != nullptr ? *entry.find("things") : list_of({});
    Nodes things(as_list(list).begin(), as_list(list).end());
    edit(things);
    if (!things.empty() || entry.find("things") != nullptr) {
        set_items(list, std::move(things));
        set_key(entry, "things", std::move(list));
    }
}

/// "Locked Door" is both an id and a name; "locked door" would be its name anyway.
Node definition_for(const Arguments& arguments, const std::string& id, bool is_new) {
    if (arguments.name().empty()) {
        arguments.fail();
    }
    Node keys = arguments.keys;
    if (is_new && keys.find("name") == nullptr && replace_all(arguments.name(), " ", "_") != id) {
        const bool starts_with_is = !keys.entries.empty() && keys.entries.front().key.text == "is";
        keys.entries.insert(keys.entries.begin() + (starts_with_is ? 1 : 0),
                            {scalar("name"), scalar(arguments.name())});
    }
    return keys;
}

} // namespace

Answer Editor::change_things(const Arguments& arguments, const std::string& done, NewErrors errors,
                             const std::function<void(Nodes&)>& edit) {
    const std::vector<Point> cells = cells_in(arguments, is_in_room() ? 0 : 1, std::string::npos);
    if (cells.empty()) {
        return change(fmt::format("{} in {}.", done, open_room().id), errors,
                      [&](Node& root) { change_room_things(root, open_room().id, edit); });
    }
    const std::string where =
        cells.size() == 1 ? "at " + cell_text(cells.front()) : fmt::format("in {} cells", cells.size());
    return change_map(fmt::format("{} {}.", done, where), errors, [&](MapSheet& sheet) {
        for (const Point cell : cells) {
            Nodes things = sheet.things(cell);
            edit(things);
            sheet.set_things(cell, std::move(things));
        }
    });
}

Answer Editor::place(const Arguments& arguments) {
    arguments.require_words();
    Node mention = scalar(id_in(world(), arguments.words));
    const std::string done = "Placed " + mention.text;
    customise(mention, arguments.keys);
    return change_things(arguments, done, mention.is_map() ? NewErrors::refuse : NewErrors::allow,
                         [&](Nodes& things) { things.push_back(mention); });
}

Answer Editor::remove(const Arguments& arguments) {
    const std::string id = id_in(world(), arguments.words);
    return change_things(arguments, "Removed " + (id.empty() ? "everything" : id), NewErrors::allow,
                         [&](Nodes& things) { id.empty() ? things.clear() : void(take(things, id)); });
}

Answer Editor::move(const Arguments& arguments) {
    const std::string typed = arguments.name();
    if (const std::size_t to = lower_case(typed).find(" to ");
        to != std::string::npos && arguments.numbers.size() < 2) {
        const std::string id = id_in(world(), typed.substr(0, to));
        const std::string target = world().rooms[room_named(world(), typed.substr(to + 4))].id;
        return change(fmt::format("Moved {} to {}.", id, target), NewErrors::allow, [&](Node& root) {
            Node moved;
            change_room_things(root, open_room().id, [&](Nodes& things) { moved = take(things, id); });
            change_room_things(root, target, [&](Nodes& things) { things.push_back(moved); });
        });
    }
    const std::vector<Point> cells = cells_in(arguments, 2, 2);
    const std::string id = id_in(world(), arguments.words);
    return change_map(fmt::format("Moved to {}.", cell_text(cells[1])), NewErrors::allow,
                      [&](MapSheet& sheet) {
                          Nodes left = sheet.things(cells[0]);
                          const Node moved = take(left, id);
                          if (id.empty() || left.empty() || cells[0] == cells[1]) {
                              sheet.move_things(cells[0], cells[1]);
                              return;
                          }
                          sheet.set_things(cells[0], std::move(left));
                          Nodes there = sheet.things(cells[1]);
                          there.push_back(moved);
                          sheet.set_things(cells[1], std::move(there));
                      });
}

Answer Editor::set(const Arguments& arguments) {
    if (arguments.keys.entries.empty()) {
        arguments.fail();
    }
    const std::string id = id_in(world(), arguments.words);
    return change_things(arguments, "Changed " + (id.empty() ? "the thing" : id), NewErrors::refuse,
                         [&](Nodes& things) { customise(*pick(things, id), arguments.keys); });
}

Answer Editor::define(const Arguments& arguments) {
    const std::string id = id_for(world(), Sort::thing, arguments.name());
    const bool is_new = !definition_with_id(world(), id);
    const Node keys = definition_for(arguments, id, is_new);
    return change(fmt::format("{} {}.", is_new ? "Defined" : "Changed", id), NewErrors::refuse,
                  [&](Node& root) {
                      Node& things = map_under(root, "things");
                      const bool is_from_library = !is_new && find_key(things, id) == nullptr;
                      Node& definition = map_under(things, id, short_map());
                      if (is_from_library) {
                          set_key(definition, "is", scalar(id));
                      }
                      set_keys(definition, keys);
                  });
}

Answer Editor::terrain(const Arguments& arguments) {
    const std::string id = id_for(world(), Sort::terrain, arguments.name());
    const TerrainId old = terrain_with_id(world(), id);
    const Node keys = definition_for(arguments, id, !old);
    // A glyph that is taken would turn every cell that has it into this terrain.
    if (const Node* glyph = keys.find("glyph"); glyph != nullptr && !glyph->text.empty()) {
        const auto& glyphs = document_.loaded().terrain_glyphs;
        if (const auto taken = glyphs.find(decode_utf8(glyph->text).front());
            taken != glyphs.end() && taken->second != old) {
            throw EditError(fmt::format("That glyph is {}'s already.", world().terrains[taken->second].id));
        }
    }
    return change(fmt::format("{} the terrain {}.", old ? "Changed" : "Defined", id), NewErrors::refuse,
                  [&](Node& root) {
                      Node& terrains = map_under(root, "terrain");
                      const bool is_from_library = old && find_key(terrains, id) == nullptr;
                      Node& definition = map_under(terrains, id, short_map());
                      // A terrain inherits only its looks from the one that it hides.
                      if (is_from_library) {
                          set_key(definition, "cost", scalar(std::to_string(world().terrains[old].cost)));
                          set_key(definition, "blocks",
                                  scalar(world().terrains[old].blocks ? "true" : "false"));
                      }
                      set_keys(definition, keys);
                  });
}

Answer Editor::stats(const Arguments& arguments) {
    if (arguments.keys.entries.empty() || !arguments.words.empty() || !arguments.numbers.empty()) {
        arguments.fail();
    }
    return change("Set the stats.", NewErrors::refuse,
                  [&](Node& root) { set_keys(map_under(root, "stats", short_map()), arguments.keys); });
}

} // namespace frupal::edit
