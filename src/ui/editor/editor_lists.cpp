// The part of EditorPage that offers things to choose from.
#include "edit/lookup.hpp"
#include "edit/problem_places.hpp"
#include "narrate/panel.hpp"
#include "ui/editor/editor_forms.hpp"
#include "ui/editor/editor_page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

using Item = EditorList::Item;
using Items = std::vector<Item>;

} // namespace

/// There is no need to ask if there is only one.
void EditorPage::offer(std::string title, Items items, const std::string& if_none) {
    if (items.empty()) {
        say(if_none, theme::caution);
    } else if (items.size() == 1) {
        items.front().deed(*this);
    } else {
        list_.emplace(std::move(title), std::move(items));
    }
}

/// Of several copies of a kind, the last, which is the one that a command would mean.
Items EditorPage::things_here(void (*deed)(EditorPage&, DefinitionId)) const {
    std::map<std::string, DefinitionId> kinds;
    for (const auto& [place, thing] : world().starting_contents(cursor())) {
        if (world().copies[thing].location == place) {
            kinds[scene_.view().definition(thing).id] = scene_.view().definition_id(thing);
        }
    }
    Items items;
    for (const auto& kind : kinds) {
        const DefinitionId id = kind.second;
        items.push_back({scene_.name(id), scene_.facts(id), [=](EditorPage& page) { deed(page, id); },
                         thing_cell(world().definitions[id], Color::black, palette_)});
    }
    return items;
}

void EditorPage::list_terrains() {
    Items items;
    for (const Terrain& terrain : world().terrains) {
        const std::string digit = items.size() < 9 ? fmt::format(" (key {})", items.size() + 1) : "";
        items.push_back(
            {terrain.name, (terrain.blocks ? "blocks" : fmt::format("costs {}", terrain.cost)) + digit,
             [id = terrain.id](EditorPage& page) { page.hold({id}); }, terrain_cell(terrain, palette_)});
    }
    items.push_back({"New terrain…", "", [](EditorPage& page) {
                         page.form_ = new_terrain_form(page.editor_, page.scene_.draft());
                     }});
    list_.emplace("Paint with", std::move(items));
}

void EditorPage::list_things() {
    std::vector<DefinitionId> ids = edit::named_definitions(world());
    // A bare kind is nothing to play with, except for a clue, which works itself out.
    std::erase_if(ids, [&](DefinitionId id) {
        return id.index() < kind_ids.size() && world().definitions[id].kind != Kind::clue;
    });
    std::ranges::stable_sort(ids, {}, [&](DefinitionId id) {
        return std::pair(!world().definitions[id].win, world().definitions[id].kind);
    });
    Items items;
    for (const DefinitionId id : ids) {
        const Definition& thing = world().definitions[id];
        const std::string facts = thing.kind == Kind::clue ? "" : scene_.facts(id);
        items.push_back({scene_.name(id),
                         std::string(kind_ids[static_cast<std::size_t>(thing.kind)]) +
                             (facts.empty() ? "" : ", " + facts),
                         [name = thing.id](EditorPage& page) {
                             page.hold({name, true});
                             page.cursor().is_room() ? page.use_tool()
                                                     : page.say("Space or a click puts it down.");
                         },
                         thing_cell(thing, Color::black, palette_)});
    }
    items.push_back({"Something new…", "", [](EditorPage& page) { page.list_new(); }});
    list_.emplace("Add a thing", std::move(items));
}

void EditorPage::list_new() {
    const auto item = [](char32_t key, const char* label, const char* note, EditorForm form) {
        return Item{
            label, note, [form = std::move(form)](EditorPage& page) { page.form_ = form; }, {}, Key::of(key)};
    };
    list_.emplace(
        "Make a new",
        Items{item(U'o', "Obstacle", "takes effort to clear", new_thing_form(scene_.draft(), Kind::obstacle)),
              item(U'c', "Obstacle class", "a family, for tools to name", new_class_form(scene_.draft())),
              item(U't', "Tool", "clears an obstacle cheaply", new_thing_form(scene_.draft(), Kind::tool)),
              item(U'f', "Food", "gives stamina back", new_thing_form(scene_.draft(), Kind::food)),
              item(U'p', "Treasure", "money, or the winning prize",
                   new_thing_form(scene_.draft(), Kind::treasure)),
              item(U'h', "Thing", "just to carry", new_thing_form(scene_.draft(), Kind::thing)),
              item(U'g', "Terrain", "ground to paint with", new_terrain_form(editor_, scene_.draft())),
              item(U'm', "Map", "blank", new_map_form(scene_.draft())),
              item(U'i', "Island", "a random map with a quest", new_island_form(seed_++)),
              item(U'r', "Room", "to dig others from", new_room_form())});
}

void EditorPage::list_places() {
    Items items;
    const auto add = [&](const std::string& id, const std::string& name, std::string note) {
        items.push_back({name, std::move(note), [id](EditorPage& page) { page.run("open " + id); }});
    };
    for (const MapId id : world().maps.keys()) {
        const Map& map = world().maps[id];
        add(map.id, map.id, fmt::format("map, {}x{}", map.width, map.height));
    }
    for (const RoomId id : world().rooms.keys()) {
        add(world().rooms[id].id, area_name(scene_.view(), Location(id)), "room " + world().rooms[id].id);
    }
    if (const Location start = world().hero.start; start.is_place()) {
        items.push_back(
            {"The start", world().place_id(start), [start](EditorPage& page) { page.go_to(start); }});
    }
    if (items.empty()) {
        say("There is no map or room. Press n to make one.", theme::caution);
    } else {
        list_.emplace("Go to", std::move(items));
    }
}

void EditorPage::list_problems() {
    Items items;
    for (const Diagnostic& problem : scene_.problems()) {
        const Location place = edit::place_of(editor_.document(), problem);
        const bool is_error = problem.severity == Severity::error;
        const std::string line = fmt::format(
            "{} {}", problem.file == editor_.document().name() ? "line" : problem.file, problem.line);
        const std::string text =
            fmt::format("{} ({}): {}", is_error ? "Error" : "Warning", line, problem.message);
        items.push_back({place.is_place() ? world().place_id(place) : line, problem.message,
                         [=](EditorPage& page) {
                             if (place.is_place()) {
                                 page.go_to(place);
                             }
                             page.say(place.is_place() ? text : text + "\n" + problem.excerpt,
                                      theme::caution);
                         },
                         is_error ? Cell{U'E', theme::danger} : Cell{U'W', theme::caution}});
    }
    if (items.empty()) {
        say("There are no problems.", theme::good);
    } else {
        list_.emplace("Problems", std::move(items), "", true);
    }
}

void EditorPage::remove_something() {
    Items items = things_here([](EditorPage& page, DefinitionId id) {
        page.run(fmt::format("remove {} {}", page.world().definitions[id].id, page.here()));
    });
    const auto add = [&](std::string label, std::string note, const std::string& command) {
        items.push_back(
            {std::move(label), std::move(note), [command](EditorPage& page) { page.run(command); }});
    };
    if (cursor().is_cell()) {
        if (world().exit_at(cursor()) != nullptr) {
            add("The exit", "", fmt::format("exit {} to nowhere", here()));
        }
        offer("Remove", std::move(items), "There is nothing here to remove.");
        return;
    }
    for (const auto& [direction, exit] : world().rooms[editor_.room()].exits) {
        add(fmt::format("The exit {}", id_of(direction)),
            exit.to.is_place() ? "to " + world().place_id(exit.to) : "",
            fmt::format("exit {} to nowhere", id_of(direction)));
    }
    add("This room", "and the exits that lead to it", "delete " + area());
    list_.emplace("Remove", std::move(items));
}

void EditorPage::change_something() {
    offer("Change", things_here([](EditorPage& page, DefinitionId id) {
              page.form_ = copy_form(page.scene_, id, page.here());
          }),
          "There is no thing here to change.");
}

void EditorPage::move_something() {
    if (cursor().is_cell()) {
        choose_tool(Tool::move);
        if (!world().starting_contents(cursor()).empty()) {
            use_tool();
        }
        return;
    }
    offer("Move", things_here([](EditorPage& page, DefinitionId id) {
              page.errand_ = {"move it here", page.area(),
                              fmt::format("move {} to", page.world().definitions[id].id)};
              page.say(fmt::format("Point at the room for the {}.", page.scene_.name(id)));
          }),
          "There is nothing here to move.");
}

void EditorPage::add_exit() {
    const Words ways = cursor().is_cell() ? Words{here()} : free_directions(world().rooms[editor_.room()]);
    Items items;
    for (const std::string& way : ways) {
        items.push_back({way, "", [way](EditorPage& page) {
                             page.errand_ = {"it leads here", page.area(), fmt::format("exit {} to", way)};
                             page.say(
                                 "Point at where the exit leads, on any map or floor. It leads one way.");
                         }});
    }
    offer("An exit to the", std::move(items), "This room has an exit in every direction.");
}

void EditorPage::dig() {
    if (const Room& room = world().rooms[editor_.room()]; free_directions(room).empty()) {
        say("This room has an exit in every direction.", theme::caution);
    } else {
        form_ = dig_form(room);
    }
}

} // namespace frupal
