// The part of Editor that changes a map's terrain.
#include "edit/edit_error.hpp"
#include "edit/editor.hpp"
#include "edit/lookup.hpp"
#include "edit/shapes.hpp"
#include "generate/generate.hpp"
#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

constexpr std::string_view standard_library = "frupal";

Point checked_size(Point size) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > static_cast<int>(limits::map_side)) {
        throw EditError(fmt::format("A map has from 1 to {} cells on each side.", limits::map_side));
    }
    return size;
}

TerrainId plain_ground(const World& world) {
    const std::vector<TerrainId> all = world.terrains.keys();
    return std::ranges::min(all, {}, [&](TerrainId id) {
        return std::pair(world.terrains[id].blocks, world.terrains[id].cost != 1);
    });
}

/// Returns what to tell the author.
std::string use_standard_library(Node& root) {
    Node used = root.find("use") != nullptr ? *root.find("use") : Node();
    Nodes names(as_list(used).begin(), as_list(used).end());
    if (std::ranges::count(names, standard_library, &Node::text) != 0) {
        return "";
    }
    names.insert(names.begin(), scalar(std::string(standard_library)));
    set_items(used, std::move(names));
    set_key(root, "use", std::move(used));
    return " The world now uses the frupal library.";
}

} // namespace

const Map& Editor::open_map() const {
    const World& draft = world();
    return map() ? draft.maps[map()] : throw EditError("This world has no map; `new map NAME` adds one.");
}

std::vector<Point> Editor::cells_in(const Arguments& arguments, std::size_t least, std::size_t most) const {
    std::vector<Point> cells = arguments.cells(least, most);
    for (const Point cell : cells) {
        if (const Map& open = open_map(); !open.contains(cell)) {
            throw EditError(fmt::format("{} is off the map: {} runs from 0 0 to {} {}.", cell_text(cell),
                                        open.id, open.width - 1, open.height - 1));
        }
    }
    return cells;
}

Answer Editor::change_map(std::string done, NewErrors errors, const std::function<void(MapSheet&)>& edit) {
    open_map();
    return change(std::move(done), errors, [&](Node& root) {
        MapSheet sheet(document_, root, map());
        edit(sheet);
        sheet.finish();
    });
}

Answer Editor::paint_cells(const Arguments& arguments, const std::vector<Point>& cells) {
    arguments.require_words();
    const TerrainId terrain = terrain_named(world(), arguments.words);
    const std::string done =
        fmt::format("Painted {} with {}.",
                    cells.size() == 1 ? cell_text(cells.front()) : fmt::format("{} cells", cells.size()),
                    world().terrains[terrain].name);
    return change_map(done, NewErrors::allow, [&](MapSheet& sheet) {
        std::ranges::for_each(cells, [&](Point cell) { sheet.paint(cell, terrain); });
    });
}

Answer Editor::paint(const Arguments& arguments) {
    return paint_cells(arguments, cells_in(arguments, 1, std::string::npos));
}

Answer Editor::paint_shape(const Arguments& arguments) {
    const std::vector<Point> ends = cells_in(arguments, 2, 2);
    const auto shape = verb_ == "line"      ? line_between
                       : verb_ == "outline" ? outline_between
                                            : rectangle_between;
    return paint_cells(arguments, shape(ends[0], ends[1]));
}

Answer Editor::fill(const Arguments& arguments) {
    const Point cell = cells_in(arguments, 1, 1).front();
    return paint_cells(arguments, patch_around(open_map(), cell));
}

Answer Editor::copy(const Arguments& arguments) {
    const std::vector<Point> corners = cells_in(arguments, 2, 2);
    const std::vector<Point> cells = rectangle_between(corners[0], corners[1]);
    Node root = document_.tree();
    const MapSheet sheet(document_, root, map());
    clipboard_.clear();
    for (const Point cell : cells) {
        clipboard_.push_back({world().terrains[sheet.terrain(cell)].id, sheet.things(cell)});
    }
    clipboard_size_ = cells.back() - cells.front() + Point{1, 1};
    return {fmt::format("Copied {}x{} cells.", clipboard_size_.x, clipboard_size_.y)};
}

Answer Editor::paste(const Arguments& arguments) {
    const Point corner = cells_in(arguments, 1, 1).front();
    if (clipboard_.empty()) {
        throw EditError("Nothing has been copied.");
    }
    return change_map(
        fmt::format("Pasted at {}.", cell_text(corner)), NewErrors::allow, [&](MapSheet& sheet) {
            auto copied = clipboard_.begin();
            for (const Point cell : rectangle_between(corner, corner + clipboard_size_ - Point{1, 1})) {
                if (sheet.contains(cell)) {
                    sheet.paint(cell, terrain_named(world(), copied->terrain));
                    sheet.set_things(cell, copied->things);
                }
                ++copied;
            }
        });
}

Answer Editor::resize(const Arguments& arguments) {
    const Point size = checked_size(arguments.cells(1, 1).front());
    std::size_t lost = 0;
    Answer answer =
        change_map(fmt::format("{} is now {}x{}.", open_map().id, size.x, size.y), NewErrors::allow,
                   [&](MapSheet& sheet) {
                       lost = sheet.resize(size.x, size.y,
                                           arguments.words.empty() ? plain_ground(world())
                                                                   : terrain_named(world(), arguments.words));
                   });
    answer.text += lost > 0 ? fmt::format(" That cut off {} of its things and exits.", lost) : "";
    return answer;
}

Answer Editor::new_map(const Arguments& arguments) {
    const std::vector<int>& numbers = arguments.numbers;
    const bool has_size = numbers.size() >= 2;
    const std::string name = arguments.name(has_size ? 2 : 0);
    if (name.empty()) {
        arguments.fail();
    }
    const std::string id = id_for(world(), Sort::map, name);
    const Point size =
        checked_size(has_size ? Point{numbers[numbers.size() - 2], numbers.back()} : Point{40, 16});
    const bool has_terrain = world().terrains.size() > 0;
    std::string note;
    Answer answer = change(fmt::format("Added the map {}.", id), NewErrors::refuse, [&](Node& root) {
        note = has_terrain ? "" : use_standard_library(root);
        Node& made = new_entry(root, "maps", id);
        if (!spells(id, name)) {
            set_key(made, "name", scalar(name));
        }
        const auto& glyphs = document_.loaded().terrain_glyphs;
        const auto glyph = std::ranges::find_if(
            glyphs, [&](const auto& one) { return one.second == plain_ground(world()); });
        if (has_terrain && glyph == glyphs.end()) {
            set_key(map_under(made, "legend"), ".", scalar(world().terrains[plain_ground(world())].id));
        }
        const std::u32string row(static_cast<std::size_t>(size.x),
                                 glyph != glyphs.end() ? glyph->first : U'.');
        set_key(made, "tiles",
                scalar(join(Words(static_cast<std::size_t>(size.y), encode_utf8(row)), "\n") + "\n"));
    });
    map_ = id;
    prefers_room_ = false;
    answer.text += note;
    return answer;
}

Answer Editor::new_island(const Arguments& arguments) {
    Recipe recipe;
    Words words = split_at_spaces(lower_case(arguments.words));
    if (const auto level = std::ranges::find(difficulty_ids, words.empty() ? "" : words.front());
        level != difficulty_ids.end()) {
        recipe.difficulty = static_cast<Difficulty>(level - difficulty_ids.begin());
        words.erase(words.begin());
    }
    if (words.size() > 2 ||
        !std::ranges::all_of(words, [](const std::string& word) { return parse_integer(word) >= 0; })) {
        arguments.fail();
    }
    recipe.seed = words.empty() ? 0 : static_cast<std::uint64_t>(parse_integer(words[0]).value_or(0));
    const std::int64_t size = words.size() == 2 ? parse_integer(words[1]).value_or(0) : island_sizes.usual;
    if (size < island_sizes.least || size > island_sizes.most) {
        throw EditError(fmt::format("An island has from {} to {} cells on each side.", island_sizes.least,
                                    island_sizes.most));
    }
    recipe.size = static_cast<int>(size);
    const Generated generated = generate_island(recipe);
    const Node island = parse_tree("island", generated.text);
    std::string id = "island";
    for (int number = 2;
         map_with_id(world(), id) || room_with_id(world(), id) || definition_with_id(world(), id); ++number) {
        id = fmt::format("island{}", number);
    }
    std::string note;
    Answer answer =
        change(fmt::format("Added {} as the map {}. The hero starts there.", generated.world->title, id),
               NewErrors::refuse, [&](Node& root) {
                   note = use_standard_library(root);
                   for (const auto& [name, definition] : island.find("things")->entries) {
                       if (!definition_with_id(world(), name.text)) {
                           set_key(map_under(root, "things"), name.text, definition);
                       }
                   }
                   Node& made = new_entry(root, "maps", id);
                   made.entries = island.find("maps")->entries.front().value.entries;
                   set_key(map_under(root, "hero", short_map()), "start",
                           scalar(id + " " + cell_text(generated.world->hero.start.point())));
                   if (root.find("intro") == nullptr) {
                       set_key(root, "intro", *island.find("intro"));
                   }
               });
    map_ = id;
    prefers_room_ = false;
    answer.text += note;
    return answer;
}

} // namespace frupal::edit
