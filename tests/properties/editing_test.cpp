// Random edits to the bundled worlds, against a plain model of what each should do.
#include "edit/lookup.hpp"
#include "engine/state/random_generator.hpp"
#include "platform/bundle.hpp"
#include "support/play.hpp"
#include "support/scratch_editor.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

namespace frupal::testing {
namespace {

/// What is where, by ids.
struct Model {
    explicit Model(const World& world) {
        for (const MapId id : world.maps.keys()) {
            for (const TerrainId terrain : world.maps[id].tiles) {
                tiles[world.maps[id].id].push_back(world.terrains[terrain].id);
            }
        }
        for (const Copy& copy : world.copies) {
            if (copy.location.is_place()) {
                things.emplace(world.place_id(copy.location), world.definitions[copy.definition].id);
            }
        }
        for (const Room& room : world.rooms) {
            for (const auto& [direction, exit] : room.exits) {
                exits[{room.id, direction}] = exit.to.is_place() ? world.place_id(exit.to) : "";
            }
        }
    }

    bool operator==(const Model&) const = default;

    std::map<std::string, Words> tiles;
    std::multiset<std::pair<std::string, std::string>> things;
    std::map<std::pair<std::string, Direction>, std::string> exits;
};

class RandomAuthor {
public:
    RandomAuthor(ScratchEditor& edit, std::uint64_t seed)
        : edit_(edit), luck_(RandomGenerator::seeded(seed)), model_(world()) {
        edit_("define test pebble description: Round.");
    }

    const Model& model() const { return model_; }

    void make_an_edit() {
        const bool on_map = world().maps.size() > 0 && (world().rooms.size() == 0 || luck_.chance(60));
        on_map ? edit_map() : edit_room();
    }

private:
    const World& world() const { return edit_.editor.document().draft(); }

    Point any_cell(const Map& map) {
        // Often one that has something in it.
        const Location taken = world().copies[luck_.pick(world().copies.keys())].location;
        return taken.is_cell() && luck_.chance(60)
                   ? taken.point()
                   : Point{static_cast<int>(luck_.between(0, map.width - 1)),
                           static_cast<int>(luck_.between(0, map.height - 1))};
    }

    Words take_all(const std::string& place) {
        Words taken;
        std::erase_if(model_.things, [&](const auto& one) {
            return one.first == place && (taken.push_back(one.second), true);
        });
        return taken;
    }

    void edit_map() {
        const Map map = world().maps[MapId(std::size_t{0})];
        edit_("open " + map.id);
        const Point cell = any_cell(map);
        const std::string at = edit::cell_text(cell);
        const std::string terrain = world().terrains[luck_.pick(world().terrains.keys())].id;
        const std::string to = edit::cell_text(any_cell(map));
        switch (luck_.between(0, 3)) {
        case 0:
            edit_(fmt::format("paint {} {}", terrain, at));
            model_.tiles[map.id][map.index_of(cell)] = terrain;
            break;
        case 1:
            edit_(fmt::format("place test pebble {}{}", at, luck_.chance(50) ? " fixed: true" : ""));
            model_.things.emplace(map.id + " " + at, "test_pebble");
            break;
        case 2:
            edit_("remove " + at);
            take_all(map.id + " " + at);
            break;
        default:
            const Words moved = take_all(map.id + " " + at);
            moved.empty() ? edit_.refusal(fmt::format("move {} {}", at, to))
                          : edit_(fmt::format("move {} {}", at, to));
            std::ranges::for_each(
                moved, [&](const std::string& id) { model_.things.emplace(map.id + " " + to, id); });
        }
    }

    void edit_room() {
        const Room room = world().rooms[luck_.pick(world().rooms.keys())];
        const Direction direction = all_directions.at(static_cast<std::size_t>(luck_.between(0, 11)));
        edit_("open " + room.id);
        switch (luck_.between(0, 3)) {
        case 0:
            edit_("describe " +
                  join(Words(static_cast<std::size_t>(luck_.between(1, 30)), "So: \"odd\","), " "));
            break;
        case 1:
            edit_("place test pebble");
            model_.things.emplace(room.id, "test_pebble");
            break;
        case 2:
            edit_("remove");
            take_all(room.id);
            break;
        default:
            if (room.exit(direction) == nullptr) {
                const std::string dug = fmt::format("dug_{}", world().rooms.size());
                edit_(fmt::format("dig {} {}", id_of(direction), dug));
                model_.exits[{room.id, direction}] = dug;
                model_.exits[{dug, opposite(direction)}] = room.id;
            }
        }
    }

    ScratchEditor& edit_;
    RandomGenerator luck_;
    Model model_;
};

Words comment_lines(std::string_view bytes) {
    Words comments;
    for (const std::string_view line : split(bytes, '\n')) {
        if (trim(line).starts_with("# ")) {
            comments.emplace_back(line);
        }
    }
    return comments;
}

TEST_CASE("random edits reload to the world that was meant, and undo to the same bytes") {
    const char* asked = std::getenv("FRUPAL_EDITS");
    const std::int64_t edits = parse_integer(asked != nullptr ? asked : "").value_or(10);
    std::uint64_t seed = 0;
    for (const std::string& name : bundled_names("worlds")) {
        CAPTURE(name);
        const std::string text(bundled_text("worlds/" + name + ".yaml").value_or(""));
        const std::string original = ++seed % 2 == 0 ? replace_all(text, "\n", "\r\n") : text;
        ScratchEditor edit(original);
        RandomAuthor author(edit, seed);
        for (std::int64_t count = 0; count < edits; ++count) {
            author.make_an_edit();
        }
        edit("save");
        CHECK(Model(*load_world(edit.path).draft) == author.model());
        const Words comments = comment_lines(edit.on_disk());
        for (const std::string& comment : comment_lines(original)) {
            CHECK_MESSAGE(std::ranges::count(comments, comment) > 0, comment);
        }
        while (!edit.editor.run("undo").failed) {
        }
        edit("save");
        CHECK(edit.on_disk() == original);
    }
}

} // namespace
} // namespace frupal::testing
