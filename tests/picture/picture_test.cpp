#include "engine/state/conversation.hpp"
#include "load/load.hpp"
#include "picture/buildings.hpp"
#include "picture/picture.hpp"
#include "picture/svg.hpp"
#include "solve/replay.hpp"
#include "solve/solve.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

namespace frupal::picture {
namespace {

using testing::contains;

struct Drawn {
    explicit Drawn(const std::string& yaml) : Drawn(testing::world_from(yaml)) {}
    explicit Drawn(std::shared_ptr<const World> loaded)
        : world(std::move(loaded)), state(opening_state(*world, 0)), svg(draw_world(view())) {}

    View view() const { return {*world, state}; }

    ThingId thing(std::string_view id) const {
        const auto ids = world->copies.keys();
        return *std::ranges::find(ids, id,
                                  [&](ThingId one) { return std::string_view(view().definition(one).id); });
    }

    /// Draws it again with a winning plan's route, and gives the stops.
    std::string follow(const std::vector<Action>& plan) {
        REQUIRE(replay(*world, state, plan) == plan.size());
        const Trail trail = trail_of(view(), plan);
        svg = draw_world(view(), trail);
        Words stops;
        for (const Stop& stop : trail.stops) {
            stops.push_back(world->place_id(stop.place) + ": " + list_with_counts(stop.deeds));
        }
        return replace_all(join(stops, "; "), "\u00A0", " ");
    }

    bool says(const std::string& words) const {
        return contains(replace_all(svg, "\u00A0", " "), ">" + words + "</text>");
    }
    /// Not counting the one in the legend.
    int marks(const std::string& id) const {
        const std::string use = "href='#" + id + "'";
        const std::size_t uses = (svg.size() - replace_all(svg, use, "").size()) / use.size();
        return std::max(static_cast<int>(uses) - 1, 0);
    }

    /// Each tag is closed in order, and each reference has its definition.
    void check_form() const {
        Words open;
        std::set<std::string> used;
        for (const std::string_view piece : split(svg, '<')) {
            const std::string_view tag = piece.substr(0, piece.find('>'));
            if (tag.starts_with('/')) {
                REQUIRE((!open.empty() && open.back() == tag.substr(1)));
                open.pop_back();
            } else if (!tag.empty() && !tag.starts_with('?') && !tag.ends_with('/')) {
                open.emplace_back(tag.substr(0, tag.find(' ')));
            } else if (tag.starts_with("use href='#")) {
                used.emplace(split(tag, '\'')[1].substr(1));
            }
        }
        for (const std::string& id : used) {
            CHECK_MESSAGE(contains(svg, " id='" + id + "'"), id);
        }
        CHECK(open.empty());
        CHECK(is_svg(svg));
    }

    std::shared_ptr<const World> world;
    State state;
    std::string svg;
};

TEST_CASE("a picture of each bundled world is well formed and small") {
    for (const WorldSummary& summary : bundled_worlds()) {
        const Drawn drawn(load_world(summary.name).world);
        drawn.check_form();
        CHECK(drawn.says(summary.title));
        CHECK_LT(drawn.svg.size(), 250'000);
    }
}

TEST_CASE("a picture has a world's own colours") {
    const Drawn drawn(R"(
terrain: {lava: {glyph: "^", color: "#A02010"}}
things: {gem: {color: "#ffeedd", background: "#123456"}}
hero: {start: pit 0 0}
maps: {pit: {tiles: "^^^", things: {2 0: gem}}}
)");
    for (const char* color : {"#a02010", "#ffeedd", "#123456"}) {
        CHECK_MESSAGE(contains(drawn.svg, color), color);
    }
}

TEST_CASE("a picture's legend has what is on the map and nothing else") {
    const Drawn drawn(R"(
use: frupal
hero: {start: lane 0 0}
maps: {lane: {tiles: "...:.", things: {1 0: oak, 2 0: tree, 3 0: axe, 4 0: royal_diamonds}}}
)");
    for (const char* words : {"meadow", "swamp", "costs 2", "axe", "tree", "×2", "start", "goal"}) {
        CHECK_MESSAGE(drawn.says(words), words);
    }
    for (const char* words : {"water", "oak", "door", "the winning route"}) {
        CHECK_MESSAGE(!drawn.says(words), words);
    }
}

TEST_CASE("a world's words stay words in a picture") {
    CHECK_EQ(escaped("<a> & \x01\xff\uFFFF é"), "&lt;a&gt; &amp;  \uFFFD\uFFFD é");
    const Drawn drawn(R"(
author: "</svg>"
hero: {start: "a"}
terrain: {t: {glyph: "<", name: "<t>", color: green}}
things: {x: {glyph: "&", name: "<x/>"}}
maps: {m: {name: "<m>", tiles: "<<", things: {1 0: x}, exits: {0 0: a}}}
rooms: {a: {name: "<script>", things: [x], exits: {up: m 1 0}}}
)");
    drawn.check_form();
    for (const char* words :
         {"&lt;script&gt;", "to &lt;script&gt;", "&lt;t&gt;", "&lt;x/&gt;", "&amp;", "&lt;m&gt;"}) {
        CHECK_MESSAGE(drawn.says(words), words);
    }
}

TEST_CASE("a picture marks doors, conditions, one-way exits and rooms that nothing leads to") {
    const Drawn drawn(R"(
hero: {start: hall}
vars: {day: false}
things: {gate: {is: door}, hatch: {is: door, locked: true}}
rooms:
  hall: {exits: {east: {to: yard, door: gate}, north: {to: den, if: day}, south: hall}}
  yard: {exits: {west: hall, east: {to: pit, door: hatch}}}
  den: {exits: {south: hall}}
  pit: {dark: true}
  attic: {}
)");
    CHECK_EQ(drawn.marks("door"), 1);
    CHECK_EQ(drawn.marks("locked"), 1);
    CHECK_EQ(drawn.marks("conditional"), 1);
    CHECK_EQ(drawn.marks("one-way"), 1);
    for (const char* words :
         {"south: back here", "attic", "no exit leads to this room", "a room that can be dark"}) {
        CHECK_MESSAGE(drawn.says(words), words);
    }
}

TEST_CASE("floors are stacked from the top, with their stairs in line") {
    const Drawn drawn(R"(
hero: {start: hall}
rooms:
  cellar: {exits: {up: hall}}
  hall: {exits: {east: turret}}
  turret: {exits: {west: hall, up: loft}}
  loft: {exits: {down: turret}}
)");
    const std::vector<Building> buildings = buildings_of(drawn.view());
    REQUIRE_EQ(buildings.size(), 1);
    Words floors;
    for (const Floor& floor : buildings.front()) {
        for (const auto& [room, spot] : floor.plan.spots()) {
            floors.push_back(
                fmt::format("{} {} {}", drawn.world->rooms[room].id, floor.level, spot.x + floor.shift));
        }
    }
    CHECK_EQ(join(floors, ", "), "loft 1 1, hall 0 0, turret 0 1, cellar -1 0");
}

TEST_CASE("however exits tangle, a picture has each room once, on a spot of its own") {
    std::mt19937 random(3);
    for (unsigned round = 0; round < 15; ++round) {
        constexpr std::size_t rooms = 9;
        std::string yaml = "hero: {start: r0}\nrooms:\n";
        for (std::size_t room = 0; room < rooms; ++room) {
            Words exits;
            for (const Direction direction : all_directions) {
                if (random() % 15 <= round / 2) {
                    exits.push_back(fmt::format("{}: r{}", id_of(direction), random() % rooms));
                }
            }
            yaml += fmt::format("  r{}: {{name: Maze, exits: {{{}}}}}\n", room, join(exits, ", "));
        }
        const Drawn drawn(yaml);
        drawn.check_form();
        std::size_t placed = 0;
        for (const Building& building : buildings_of(drawn.view())) {
            for (const Floor& floor : building) {
                for (const auto& [room, spot] : floor.plan.spots()) {
                    CHECK(floor.plan.room_at(spot) == room);
                    CHECK(drawn.says(fmt::format("[r{}] Maze", room.index())));
                    ++placed;
                }
            }
        }
        CHECK_EQ(placed, rooms);
    }
}

TEST_CASE("a route's stops follow it across maps, rooms and floors") {
    Drawn drawn(R"(
use: frupal
hero: {start: lane 0 0}
things: {key: {}, hatch: {is: door, locked: true, key: key}}
maps:
  lane: {tiles: ".....", things: {1 0: axe, 2 0: oak, 3 0: chest}, exits: {4 0: hut}}
  isle: {tiles: "...", things: {2 0: royal_diamonds}}
rooms:
  hut: {things: [key], exits: {down: {to: cellar, door: hatch}}}
  cellar: {exits: {east: isle 0 0}}
)");
    const Action east = go_action(Direction::east);
    Action chop = east;
    chop.tools = {{drawn.thing("oak"), drawn.thing("axe")}};
    const Action buy{verb::named("buy"), drawn.thing("axe")};
    const Action take{verb::named("take"), drawn.thing("key")};
    CHECK_EQ(drawn.follow({east, buy, chop, east, east, take, go_action(Direction::down), east, east, east}),
             "lane 1 0: buy axe; lane 2 0: clear oak with axe; lane 3 0: collect chest; "
             "lane 4 0: in to hut; hut: take key, unlock hatch, down to cellar; "
             "cellar: east to isle (0 0); isle 2 0: win");
    drawn.check_form();
    for (const char* words :
         {"to hut", "from cellar", "east: isle (0 0)", "buy axe", "7", "the winning route"}) {
        CHECK_MESSAGE(drawn.says(words), words);
    }
    CHECK_EQ(drawn.marks("win"), 1);
    CHECK_GT(drawn.marks("arrow"), 0);
}

TEST_CASE("a route counts repeated deeds, and shows where a rule moves the hero") {
    Drawn drawn(R"(
use: frupal
hero: {start: lane 0 0}
vars: {waited: 0}
maps: {lane: {tiles: ".#..", things: {3 0: royal_diamonds}}}
rules:
  - after: wait
    do: [{set: waited += 1}, {if: waited == 3, then: [{move: hero to lane 2 0}]}]
)");
    const Action wait{verb::named("wait")};
    CHECK_EQ(drawn.follow({wait, wait, wait, go_action(Direction::east)}),
             "lane 0 0: wait ×3, on to lane (2 0); lane 3 0: win");
    CHECK(drawn.says("a jump across the map"));
}

TEST_CASE("a large map's picture grows with its runs and not with its cells") {
    std::string yaml = "use: frupal\nhero: {start: big 0 0}\nmaps:\n  big:\n    tiles: |\n";
    for (int row = 0; row < 100; ++row) {
        yaml += "      " + std::string(600 + row, '.') + std::string(424 - row, '~') + "\n";
    }
    const Drawn drawn(yaml);
    drawn.check_form();
    CHECK(contains(drawn.svg, "d='m600 0h424m-423 1h423"));
    CHECK_LT(drawn.svg.size(), 10'000);
}

TEST_CASE("an SVG is known by its first element") {
    CHECK(is_svg("<svg/>"));
    CHECK(is_svg("\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- a > b -->\n<svg\n width='1'>"));
    CHECK(is_svg("<?xml version='1.0'?><!DOCTYPE svg PUBLIC 'a' 'b'><svg>"));
    for (const char* other : {"", "<svgs>", "<?xml version='1.0'?><html><svg>", "# <svg>", "<!-- <svg> "}) {
        CHECK_MESSAGE(!is_svg(other), other);
    }
}

TEST_CASE("a route lists answers, orders and pushes, and a room that is only seen is not marked as cut off") {
    Drawn hall(R"(hero: {start: a}
rooms: {a: {sees: b}, b: {}}
rules: {instead: wait, do: {ask: So, yes: {ask: And, choices: [{text: Stay}, {text: Go home, do: {win: Done.}}]}}}
)");
    CHECK_FALSE(hall.says("no exit leads to this room"));
    CHECK_EQ(hall.follow({{verb::named("wait")}, answer_action(0), answer_action(1)}),
             "a: wait, answer yes, answer \"Go home\", win");

    Drawn cell(R"(hero: {start: a}
things: {robot: {is: person, obeys: true}, key: {}}
rooms: {a: {sees: [b, c]}, b: {things: robot, exits: {up: c}}, c: {things: key}}
rules: {after: take key, by: robot, do: {win: Done.}}
)");
    const ThingId robot = cell.thing("robot");
    CHECK_EQ(cell.follow({{.verb = verb::named("go"), .direction = Direction::up, .actor = robot},
                          {.verb = verb::named("take"), .noun = cell.thing("key"), .actor = robot}}),
             "a: robot, go up, robot, take key, win");

    Drawn yard(R"(use: frupal
hero: {start: m 0 0}
things: {crate: {pushable: true}}
maps: {m: {tiles: "....", things: {1 0: crate}}}
rules: {each: turn, if: crate.x == 3, do: {win: Done.}}
)");
    CHECK_EQ(yard.follow({go_action(Direction::east), go_action(Direction::east)}),
             "m 0 0: push crate; m 2 0: win");
}

} // namespace
} // namespace frupal::picture
