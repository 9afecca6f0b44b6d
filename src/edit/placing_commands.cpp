#include "edit/commands.hpp"
#include "edit/edit_error.hpp"
#include "edit/lookup.hpp"
#include "edit/map_sheet.hpp"
#include "edit/shapes.hpp"
#include "load/yaml/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

Answer paint_cells(Editor& editor, const Arguments& arguments, const std::vector<Point>& cells) {
    arguments.require(!arguments.words.empty());
    const TerrainId terrain = terrain_named(editor.world(), arguments.words);
    MapSheet sheet(editor.document(), editor.open_map());
    for (const Point cell : cells) {
        sheet.paint(cell, terrain);
    }
    const std::string where =
        cells.size() == 1 ? cell_text(cells.front()) : fmt::format("{} cells", cells.size());
    return editor.change(fmt::format("Painted {} with {}.", where, editor.world().terrains[terrain].name),
                         sheet.finish(), NewErrors::allow);
}

Answer paint(Editor& editor, const Arguments& arguments) {
    return paint_cells(editor, arguments, cells_in(editor, arguments, 1));
}

template <auto shape>
Answer paint_shape(Editor& editor, const Arguments& arguments) {
    const std::vector<Point> ends = cells_in(editor, arguments, 2, 2);
    return paint_cells(editor, arguments, shape(ends[0], ends[1]));
}

Answer fill(Editor& editor, const Arguments& arguments) {
    const Point cell = cells_in(editor, arguments, 1, 1).front();
    return paint_cells(editor, arguments, patch_around(editor.open_map(), cell));
}

Answer copy(Editor& editor, const Arguments& arguments) {
    const std::vector<Point> corners = cells_in(editor, arguments, 2, 2);
    const std::vector<Point> cells = rectangle_between(corners[0], corners[1]);
    const MapSheet sheet(editor.document(), editor.open_map());
    std::vector<Editor::CopiedCell> copied;
    std::ranges::transform(cells, std::back_inserter(copied), [&](Point cell) {
        return Editor::CopiedCell{editor.world().terrains[sheet.terrain(cell)].id, sheet.things(cell)};
    });
    const Point size = cells.back() - cells.front() + Point{1, 1};
    editor.set_clipboard(std::move(copied), size);
    return {fmt::format("Copied {}x{} cells.", size.x, size.y)};
}

Answer paste(Editor& editor, const Arguments& arguments) {
    const Point corner = cells_in(editor, arguments, 1, 1).front();
    if (editor.clipboard().empty()) {
        throw EditError("Nothing has been copied.");
    }
    const Map& map = editor.open_map();
    MapSheet sheet(editor.document(), map);
    auto copied = editor.clipboard().begin();
    for (const Point cell : rectangle_between(corner, corner + editor.clipboard_size() - Point{1, 1})) {
        if (map.contains(cell)) {
            sheet.paint(cell, terrain_named(editor.world(), copied->terrain));
            sheet.set_things(cell, copied->things);
        }
        ++copied;
    }
    return editor.change(fmt::format("Pasted at {}.", cell_text(corner)), sheet.finish(), NewErrors::allow);
}

Answer resize(Editor& editor, const Arguments& arguments) {
    const Point size = checked_size(arguments.cells(1, 1).front());
    const World& world = editor.world();
    MapSheet sheet(editor.document(), editor.open_map());
    const std::size_t lost = sheet.resize(
        size, arguments.words.empty() ? plain_ground(world) : terrain_named(world, arguments.words));
    Answer answer = editor.change(fmt::format("{} is now {}x{}.", editor.open_map().id, size.x, size.y),
                                  sheet.finish(), NewErrors::allow);
    answer.text += lost > 0 ? fmt::format(" That cut off {} of its things and exits.", lost) : "";
    return answer;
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

/// Calls `edit` on the mentions in each of the cells or, with none, in the open room.
Answer change_things(Editor& editor, const Arguments& arguments, const std::string& done, NewErrors errors,
                     const std::function<void(Nodes&)>& edit) {
    const std::vector<Point> cells = cells_in(editor, arguments, editor.is_in_room() ? 0 : 1);
    if (cells.empty()) {
        Node root = editor.document().tree();
        change_room_things(root, editor.open_room().id, edit);
        return editor.change(fmt::format("{} in {}.", done, editor.open_room().id), root, errors);
    }
    MapSheet sheet(editor.document(), editor.open_map());
    for (const Point cell : cells) {
        Nodes things = sheet.things(cell);
        edit(things);
        sheet.set_things(cell, std::move(things));
    }
    const std::string where =
        cells.size() == 1 ? "at " + cell_text(cells.front()) : fmt::format("in {} cells", cells.size());
    return editor.change(fmt::format("{} {}.", done, where), sheet.finish(), errors);
}

Answer place(Editor& editor, const Arguments& arguments) {
    arguments.require(!arguments.words.empty());
    Node mention = scalar(id_in(editor.world(), arguments.words));
    const std::string done = "Placed " + mention.text;
    customise(mention, arguments.keys);
    return change_things(editor, arguments, done, mention.is_map() ? NewErrors::refuse : NewErrors::allow,
                         [&](Nodes& things) { things.push_back(mention); });
}

Answer remove(Editor& editor, const Arguments& arguments) {
    const std::string id = id_in(editor.world(), arguments.words);
    if (id.empty() && editor.is_in_room() && arguments.numbers.empty()) {
        Node root = editor.document().tree();
        change_room_things(root, editor.open_room().id, [](Nodes& things) { things.clear(); });
        erase_key(own_entry(root, "rooms", editor.open_room().id), "scenery");
        return editor.change(fmt::format("Removed everything in {}.", editor.open_room().id), root,
                             NewErrors::allow);
    }
    return change_things(editor, arguments, "Removed " + (id.empty() ? "everything" : id), NewErrors::allow,
                         [&](Nodes& things) { id.empty() ? things.clear() : void(take(things, id)); });
}

Answer move(Editor& editor, const Arguments& arguments) {
    const std::string typed = arguments.name();
    if (const std::size_t to = lower_case(typed).find(" to ");
        to != std::string::npos && arguments.numbers.size() < 2) {
        const std::string id = id_in(editor.world(), typed.substr(0, to));
        const std::string target = editor.world().rooms[room_named(editor.world(), typed.substr(to + 4))].id;
        Node root = editor.document().tree();
        Node moved;
        change_room_things(root, editor.open_room().id, [&](Nodes& things) { moved = take(things, id); });
        change_room_things(root, target, [&](Nodes& things) { things.push_back(moved); });
        return editor.change(fmt::format("Moved {} to {}.", id, target), root, NewErrors::allow);
    }
    const std::vector<Point> cells = cells_in(editor, arguments, 2, 2);
    const std::string id = id_in(editor.world(), arguments.words);
    MapSheet sheet(editor.document(), editor.open_map());
    Nodes left = sheet.things(cells[0]);
    const Node moved = take(left, id);
    if (id.empty() || left.empty() || cells[0] == cells[1]) {
        sheet.move_things(cells[0], cells[1]);
    } else {
        sheet.set_things(cells[0], std::move(left));
        Nodes there = sheet.things(cells[1]);
        there.push_back(moved);
        sheet.set_things(cells[1], std::move(there));
    }
    return editor.change(fmt::format("Moved to {}.", cell_text(cells[1])), sheet.finish(), NewErrors::allow);
}

Answer set(Editor& editor, const Arguments& arguments) {
    arguments.require(!arguments.keys.entries.empty());
    const std::string id = id_in(editor.world(), arguments.words);
    return change_things(editor, arguments, "Changed " + (id.empty() ? "the thing" : id), NewErrors::refuse,
                         [&](Nodes& things) { customise(*pick(things, id), arguments.keys); });
}

} // namespace

std::vector<Point> cells_in(const Editor& editor, const Arguments& arguments, std::size_t least,
                            std::size_t most) {
    std::vector<Point> cells = arguments.cells(least, most);
    for (const Point cell : cells) {
        if (const Map& open = editor.open_map(); !open.contains(cell)) {
            throw EditError(fmt::format("{} is off the map: {} runs from 0 0 to {} {}.", cell_text(cell),
                                        open.id, open.width - 1, open.height - 1));
        }
    }
    return cells;
}

std::vector<Command> placing_commands() {
    return {
        {paint, "paint TERRAIN X Y [X Y ...]", "Paints cells. Their things stay."},
        {paint_shape<line_between>, "line TERRAIN X Y X Y", "Paints a line."},
        {paint_shape<rectangle_between>, "rectangle TERRAIN X Y X Y", "Paints between two corners."},
        {paint_shape<outline_between>, "outline TERRAIN X Y X Y", "Paints only a rectangle's edge."},
        {fill, "fill TERRAIN X Y", "Paints a whole patch of one terrain."},
        {copy, "copy X Y X Y", "Copies terrain and things between two corners."},
        {paste, "paste X Y", "Pastes, with the north-west corner here."},
        {resize, "resize [TERRAIN] WIDTH HEIGHT", "Grows or cuts the map to the east and south."},
        {place, "place THING [X Y ...] [KEY: VALUE, ...]", "Adds a thing to cells, or to the open room."},
        {remove, "remove [THING] [X Y ...]", "Takes away one thing, or all that is there."},
        {move, "move [THING] X Y X Y, or move THING to ROOM", "Moves one thing, or all that is there."},
        {set, "set [THING] [X Y] KEY: VALUE, ...", "Changes one copy: set 3 4 price: 10"},
    };
}

} // namespace frupal::edit
