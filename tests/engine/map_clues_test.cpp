// Map rule 8. The statements are taken from the sentence that the player reads, and checked against the
// tiles.
#include "support/play.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

namespace frupal::testing {
namespace {

struct Field {
    Words rows;
    Point clue;
    std::vector<Point> goals;

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }
    bool holds(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x < width() && point.y < height();
    }
    char& tile(Point point) {
        return rows[static_cast<std::size_t>(point.y)][static_cast<std::size_t>(point.x)];
    }

    std::string terrain(Point point) const {
        const Words names{"meadow", "swamp", "water", "wall"};
        return names[std::string_view(".:~#").find(
            rows[static_cast<std::size_t>(point.y)][static_cast<std::size_t>(point.x)])];
    }

    bool has_swamp_in_line() const {
        for (int y = 0; y < height(); ++y) {
            for (int x = 0; x < width(); ++x) {
                if ((x == clue.x) != (y == clue.y) && terrain({x, y}) == "swamp") {
                    return true;
                }
            }
        }
        return false;
    }

    std::string yaml(bool truthful) const {
        const auto cell = [](Point point) { return std::to_string(point.x) + " " + std::to_string(point.y); };
        std::string things = cell(clue) + ": {is: clue, truthful: " + (truthful ? "true}" : "false}");
        for (const Point goal : goals) {
            things += ", " + cell(goal) + ": royal_diamonds";
        }
        return "use: frupal\nhero: {start: m " + cell(clue) + "}\nmaps: {m: {tiles: \"" + join(rows, "\\n") +
               "\", things: {" + things + "}}}";
    }
};

Field random_field(std::mt19937& random) {
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    const std::string_view glyphs =
        std::array<std::string_view, 3>{"...:~#", "......~#", ":::."}[random() % 3];
    const auto width = static_cast<std::size_t>(3 + below(6));
    Field field{.rows = Words(static_cast<std::size_t>(3 + below(6)), std::string(width, '.'))};
    for (std::string& row : field.rows) {
        std::ranges::generate(row, [&] { return glyphs[random() % glyphs.size()]; });
    }
    const auto dry_cell = [&] {
        const Point point{below(field.width()), below(field.height())};
        field.tile(point) = field.tile(point) == ':' ? ':' : '.';
        return point;
    };
    field.clue = dry_cell();
    for (const std::size_t goals = 1 + random() % 2; field.goals.size() < goals;) {
        if (const Point goal = dry_cell(); goal != field.clue && std::ranges::count(field.goals, goal) == 0) {
            field.goals.push_back(goal);
        }
    }
    return field;
}

struct Statements {
    int from_west = 0;
    std::string terrain;
    Point landmark;
    Point goal;
};

Statements read_statements(const std::string& text, Point clue) {
    const Words words = split_at_spaces(replace_all(replace_all(text, ",", ""), ".\"", ""));
    std::vector<std::size_t> numbers;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (parse_integer(words[index])) {
            numbers.push_back(index);
        }
    }
    REQUIRE_EQ(numbers.size(), 4);
    // "3 grovnicks to the north"
    const auto offset = [&](std::size_t index) {
        const std::map<std::string, Point> ways{
            {"north", {0, -1}}, {"east", {1, 0}}, {"south", {0, 1}}, {"west", {-1, 0}}};
        return ways.at(words.at(index + 4)) * std::stoi(words[index]);
    };
    return {std::stoi(words[numbers[0]]), words[numbers[1] - 1], clue + offset(numbers[1]),
            clue + offset(numbers[2]) + offset(numbers[3])};
}

void check_all_true(const Field& field, const Statements& said) {
    CHECK_EQ(said.from_west, field.clue.x);
    CHECK_EQ(said.terrain, field.terrain(said.landmark));
    CHECK_EQ(said.terrain == "swamp", field.has_swamp_in_line());
    CHECK_EQ(std::ranges::count(field.goals, said.goal), 1);
    for (const Point goal : field.goals) {
        CHECK_LE(walking_distance(said.goal - field.clue), walking_distance(goal - field.clue));
    }
}

void check_all_false(const Field& field, const Statements& said) {
    CHECK_NE(said.from_west, field.clue.x);
    CHECK_NE(said.terrain, field.terrain(said.landmark));
    for (const Point goal : field.goals) {
        CHECK_NE(said.goal.x, goal.x);
        CHECK_NE(said.goal.y, goal.y);
    }
}

TEST_CASE("map rule 8: on random maps, a clue is all true or all false, and all of it possible") {
    std::mt19937 random(8); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same maps on every run.
    for (int round = 0; round < 100; ++round) {
        const Field field = random_field(random);
        for (const bool truthful : {true, false}) {
            const std::string yaml = field.yaml(truthful);
            const std::string text = Play(yaml)("read clue");
            INFO(yaml, "\n", text);
            const Statements said = read_statements(text, field.clue);
            REQUIRE(field.holds(said.landmark));
            CHECK_FALSE((said.landmark == field.clue));
            CHECK(field.holds(said.goal));
            CHECK(field.holds({said.from_west, 0}));
            if (truthful) {
                check_all_true(field, said);
            } else {
                check_all_false(field, said);
            }
        }
    }
}

TEST_CASE("map rule 8: a clue is read on arrival, in one sentence with digits") {
    Play play(R"(
use: frupal
hero: {start: m 1 2}
maps: {m: {tiles: "..:...\n......\n......\n......", things: {2 2: clue, 5 3: royal_diamonds}}})");
    CHECK(
        contains(play("east"),
                 "You are 2 grovnicks from the western border, there is a swamp 2 grovnicks to the north, "
                 "and the royal diamonds are located 3 grovnicks to the east and 1 grovnick to the south."));
}

TEST_CASE("map rule 8: a clue stays in its cell and says the same, whatever the seed") {
    const std::string yaml = R"(
use: frupal
hero: {start: m 0 0}
maps: {m: {tiles: "....:...\n........\n........", things: {1 0: {is: clue, truthful: false}, 7 2: royal_diamonds}}})";
    Play play(yaml);
    const std::string first = play("east");
    CHECK(contains(first, "western border"));
    play("take clue");
    CHECK_EQ(play.here(), "clue");
    play("west");
    CHECK_EQ(play("east"), first);
    CHECK_EQ(Play(yaml, {.seed = 99})("east"), first);
}

TEST_CASE("a clue may have its own text, its own subject and the world's own landmark") {
    Play play(R"(
use: frupal
hero: {start: m 0 0}
terrain: {dune: {glyph: "^", landmark: true}, swamp: {landmark: false}}
maps:
  m:
    tiles: "...:^."
    things: {4 0: royal_diamonds, 1 0: {is: clue, text: Dig elsewhere.}, 2 0: {is: clue, about: ship}, 5 0: ship})");
    CHECK(contains(play("east"), "Dig elsewhere."));
    const std::string text = play("east");
    CHECK(contains(text, "a dune 2 grovnicks to the east"));
    CHECK(contains(text, "the ship is located 3 grovnicks to the east"));
}

TEST_CASE("a clue has no plural after 'a'") {
    Play play(R"(
use: frupal
hero: {start: m 0 0}
terrain: {reeds: {glyph: "^", landmark: true}}
maps: {m: {tiles: "...^.", things: {4 0: royal_diamonds, 1 0: clue}}})");
    CHECK(contains(play("east"), "there is a stretch of reeds 2 grovnicks to the east"));
}

} // namespace
} // namespace frupal::testing
