// The lists that the editor offers to choose from, including the questions that keep work from being lost.
#include "check/check.hpp"
#include "draw/map_view.hpp"
#include "edit/edit_error.hpp"
#include "edit/lookup.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"
#include "ui/editor/editor_forms.hpp"
#include "ui/editor/editor_page.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

using Item = EditorList::Item;
using Items = std::vector<Item>;

Item keyed_item(char32_t key, std::string label, EditorList::Action action, std::string note = {}) {
    return {std::move(label), std::move(note), std::move(action), {}, Key::of(key)};
}

/// There is no need to ask if there is only one.
void offer(EditorPage& page, std::string title, Items items, const std::string& if_none) {
    if (items.empty()) {
        page.session.say(if_none, theme::caution);
    } else if (items.size() == 1) {
        items.front().action(page);
    } else {
        page.dialog.emplace<EditorList>(std::move(title), std::move(items));
    }
}

EditorList::Action pointing(const PendingCommand& command, const std::string& prompt) {
    return [=](EditorPage& page) {
        page.tools.pending = command;
        page.session.say(prompt);
    };
}

enum class Doors : std::uint8_t { omit, include };

/// One item for each id. Of several copies it is the last, which is the one that a command would mean.
Items things_here(const EditorPage& page, Doors doors,
                  const std::function<EditorList::Action(DefinitionId)>& action_for) {
    const View view = page.scene().view();
    std::map<std::string, DefinitionId> by_id;
    for (const auto& [place, thing] : page.world().starting_contents(page.cursor())) {
        if ((page.world().copies[thing].location == place &&
             !edit::is_from_scenery_key(page.session.editor().document(), thing)) ||
            (doors == Doors::include && view.definition(thing).kind == Kind::door)) {
            by_id[view.definition(thing).id] = view.definition_id(thing);
        }
    }
    Items items;
    for (const auto& [name, id] : by_id) {
        items.push_back({page.scene().name(id), page.scene().facts(id), action_for(id),
                         thing_cell(page.world().definitions[id], Color::black, page.palette)});
    }
    return items;
}

bool has_changed_on_disk(const edit::DiskFile& file) {
    try {
        return file.has_changed();
    } catch (const edit::EditError&) {
        return false; // Saving gives the cause.
    }
}

void do_nothing(EditorPage& /*page*/) {}

} // namespace

void list_terrains(EditorPage& page) {
    Items items;
    for (const Terrain& terrain : page.world().terrains) {
        const std::string digit = items.size() < 9 ? fmt::format(" (key {})", items.size() + 1) : "";
        items.push_back({terrain.name,
                         (terrain.blocks ? "blocks" : fmt::format("costs {}", terrain.cost)) + digit,
                         [id = terrain.id](EditorPage& later) { later.tools.hold({id}); },
                         terrain_cell(terrain, page.palette)});
    }
    items.push_back({"New terrain…", "", opening(new_terrain_form)});
    page.dialog.emplace<EditorList>("Paint with", std::move(items));
}

void list_things(EditorPage& page) {
    std::vector<DefinitionId> ids = edit::named_definitions(page.world());
    // A built-in kind is of no use as it is, except for a clue, whose text comes from the map.
    std::erase_if(ids, [&](DefinitionId id) {
        return id.index() < kind_ids.size() && page.world().definitions[id].kind != Kind::clue;
    });
    std::ranges::stable_sort(ids, {}, [&](DefinitionId id) {
        return std::pair(!page.world().definitions[id].win, page.world().definitions[id].kind);
    });
    Items items;
    for (const DefinitionId id : ids) {
        const Definition& thing = page.world().definitions[id];
        const std::string facts = thing.kind == Kind::clue ? "" : page.scene().facts(id);
        items.push_back({page.scene().name(id),
                         std::string(kind_ids[static_cast<std::size_t>(thing.kind)]) +
                             (facts.empty() ? "" : ", " + facts),
                         [name = thing.id](EditorPage& later) {
                             later.tools.hold({name, true});
                             later.cursor().is_room() ? use_tool(later)
                                                      : later.session.say("Space or a click puts it down.");
                         },
                         thing_cell(thing, Color::black, page.palette)});
    }
    items.push_back({"Something new…", "", list_new});
    page.dialog.emplace<EditorList>("Add a thing", std::move(items));
}

void list_new(EditorPage& page) {
    Items items;
    const auto add = [&](char32_t key, const std::string& label, const char* note, const EditorForm& form) {
        items.push_back(keyed_item(
            key, label, [form](EditorPage& later) { later.dialog = form; }, note));
    };
    const auto add_kind = [&](char32_t key, Kind kind, const char* note) {
        add(key, capitalize(kind_ids[static_cast<std::size_t>(kind)]), note,
            new_thing_form(page.session, kind));
    };
    add_kind(U'o', Kind::obstacle, "takes effort to clear");
    add(U'c', "Obstacle class", "a family, for tools to name", new_class_form(page.session));
    add_kind(U't', Kind::tool, "clears an obstacle cheaply");
    add_kind(U'f', Kind::food, "gives stamina back");
    add_kind(U'p', Kind::treasure, "money, or the winning prize");
    add_kind(U'h', Kind::thing, "just to carry");
    add(U'g', "Terrain", "ground to paint with", new_terrain_form(page.session));
    add(U'm', "Map", "blank", new_map_form(page.session));
    add(U'i', "Island", "a random map with a quest", new_island_form(page.seed++));
    add(U'r', "Room", "to dig others from", new_room_form());
    add_kind(U'd', Kind::door, "opens, closes and locks an exit");
    add_kind(U'b', Kind::container, "a box, to put things in");
    add_kind(U'u', Kind::supporter, "a table, to put things on");
    add_kind(U'e', Kind::device, "switches on and off");
    add_kind(U'n', Kind::person, "answers questions");
    add_kind(U'v', Kind::vehicle, "crosses terrain that blocks");
    add_kind(U's', Kind::scenery, "only to be looked at");
    add_kind(U'l', Kind::clue, "points to the prize");
    page.dialog.emplace<EditorList>("Make a new", std::move(items));
}

void list_places(EditorPage& page) {
    const World& world = page.world();
    Items items;
    for (const Map& map : world.maps) {
        items.push_back(
            {map.id, fmt::format("map, {}x{}", map.width, map.height), running("open " + map.id)});
    }
    for (const RoomId room : world.rooms.keys()) {
        const std::string& id = world.rooms[room].id;
        items.push_back(
            {area_name(page.scene().view(), Location(room)), "room " + id, running("open " + id)});
    }
    if (const Location start = world.hero.start; start.is_place()) {
        items.push_back(
            {"The start", world.place_id(start), [start](EditorPage& later) { later.session.go_to(start); }});
    }
    if (items.empty()) {
        page.session.say("There is no map or room. Press n to make one.", theme::caution);
    } else {
        page.dialog.emplace<EditorList>("Go to", std::move(items));
    }
}

void list_problems(EditorPage& page) {
    const edit::Document& document = page.session.editor().document();
    Items items;
    for (const Diagnostic& problem : diagnose(document.loaded())) {
        const Location place = edit::place_of(document, problem);
        const bool is_error = problem.severity == Severity::error;
        const std::string line =
            fmt::format("{} {}", problem.file == document.name() ? "line" : problem.file, problem.line);
        const std::string text =
            fmt::format("{} ({}): {}", is_error ? "Error" : "Warning", line, problem.message);
        const auto show = [=](EditorPage& later) {
            if (place.is_place()) {
                later.session.go_to(place);
            }
            later.session.say(place.is_place() ? text : text + "\n" + problem.excerpt, theme::caution);
        };
        items.push_back({place.is_place() ? page.world().place_id(place) : line, problem.message, show,
                         is_error ? Cell{U'E', theme::danger} : Cell{U'W', theme::caution}});
    }
    if (items.empty()) {
        page.session.say("There are no problems.", theme::good);
    } else {
        page.dialog = EditorList("Problems", std::move(items), "", EditorList::Notes::repeated_in_full);
    }
}

void remove_something(EditorPage& page) {
    Items items = things_here(page, Doors::omit, [&](DefinitionId id) {
        return running(fmt::format("remove {} {}", page.world().definitions[id].id, page.session.here()));
    });
    if (page.cursor().is_cell()) {
        if (page.world().exit_at(page.cursor()) != nullptr) {
            items.push_back({"The exit", "", running("exit " + page.session.here() + " to nowhere")});
        }
        offer(page, "Remove", std::move(items), "There is nothing here to remove.");
        return;
    }
    for (const auto& [direction, exit] : page.world().rooms[page.cursor().room()].exits) {
        items.push_back({fmt::format("The exit {}", id_of(direction)),
                         exit.to.is_place() ? "to " + page.world().place_id(exit.to) : "",
                         running(fmt::format("exit {} to nowhere", id_of(direction)))});
    }
    items.push_back({"This room", "and the exits that lead to it", running("delete " + page.session.area())});
    page.dialog.emplace<EditorList>("Remove", std::move(items));
}

void change_something(EditorPage& page) {
    const auto open_form = [](DefinitionId id) {
        return [id](EditorPage& later) { later.dialog = copy_form(later.session, id); };
    };
    offer(page, "Change", things_here(page, Doors::include, open_form), "There is no thing here to change.");
}

void move_something(EditorPage& page) {
    if (page.cursor().is_cell()) {
        page.tools.choose(page.session, Tool::move);
        if (!page.world().starting_contents(page.cursor()).empty()) {
            use_tool(page);
        }
        return;
    }
    const auto ask_where = [&](DefinitionId id) {
        return pointing(
            {"move it here", page.session.area(), "move " + page.world().definitions[id].id + " to"},
            fmt::format("Point at the room for the {}.", page.scene().name(id)));
    };
    offer(page, "Move", things_here(page, Doors::omit, ask_where), "There is nothing here to move.");
}

void add_exit(EditorPage& page) {
    const RoomId room = page.cursor().room();
    Items items;
    for (const std::string& way :
         room ? free_directions(page.world().rooms[room]) : Words{page.session.here()}) {
        items.push_back({way, "",
                         pointing({"it leads here", page.session.area(), "exit " + way + " to"},
                                  "Point at where the exit leads, on any map or floor. It leads one way.")});
    }
    offer(page, "An exit to the", std::move(items), "This room has an exit in every direction.");
}

void dig_from_here(EditorPage& page) {
    if (const Room& room = page.world().rooms[page.session.editor().room()]; free_directions(room).empty()) {
        page.session.say("This room has an exit in every direction.", theme::caution);
    } else {
        page.dialog = dig_form(room);
    }
}

void use_tool(EditorPage& page) {
    if (page.cursor().is_cell()) {
        page.tools.use(page.session);
    } else if (page.tools.paint().is_thing && page.cursor().is_room()) {
        page.session.run("place " + page.tools.paint().id);
    } else {
        list_things(page);
    }
}

void offer_recovery(EditorPage& page, const edit::RecoveryCopy& copy) {
    const bool is_stale = page.session.editor().buffer().has_changed_since(copy);
    std::vector items{keyed_item(U'l', "Leave it for now", do_nothing),
                      keyed_item(U'D', "Delete it", running("recover discard"))};
    if (is_stale) {
        items.insert(items.begin() + 1, keyed_item(U'a', "Take it up anyway, and keep a copy of the file",
                                                   running("recover anyway")));
    } else {
        items.insert(items.begin(), keyed_item(U'r', "Take it up", running("recover")));
    }
    page.dialog.emplace<EditorList>(
        "Unsaved work", std::move(items),
        "Work that was never saved has been kept in " + copy.path + "." +
            (is_stale ? " It lacks changes that have since been saved in the file." : ""));
}

void save_world(EditorPage& page, AfterSaving then) {
    const std::string path = page.session.editor().buffer().file().path();
    const bool has_changed = has_changed_on_disk(page.session.editor().buffer().file());
    if (page.session.run("save") == EditResult::done) {
        page.session.wants_to_quit = then == AfterSaving::quit;
        return;
    }
    std::vector items{keyed_item(U'a', "Save under another name",
                                 [path](EditorPage& later) { later.dialog = save_as_form(path); })};
    if (has_changed) {
        items.push_back(keyed_item(U'o', "Overwrite it with this version", [then](EditorPage& later) {
            later.session.wants_to_quit =
                later.session.run("save anyway") == EditResult::done && then == AfterSaving::quit;
        }));
        items.push_back(keyed_item(U'r', "Read it again; undo brings this back", running("reload")));
    }
    page.dialog.emplace<EditorList>("Not saved", std::move(items),
                                    has_changed ? path + " has changed on disk since it was read."
                                                : page.session.message.text);
    page.session.say("Not saved.", theme::caution);
}

void quit_editor(EditorPage& page) {
    if (!page.session.editor().buffer().has_unsaved_work()) {
        page.session.run("quit");
        return;
    }
    std::vector items{
        keyed_item(U's', "Save and quit", [](EditorPage& later) { save_world(later, AfterSaving::quit); }),
        keyed_item(U'd', "Drop the work and quit", running("quit anyway")),
        keyed_item(U'k', "Keep editing", do_nothing)};
    page.dialog.emplace<EditorList>("Quit", std::move(items), "There is unsaved work.");
}

} // namespace frupal
