#include "engine/step.hpp"
#include "rules/probe.hpp"

#include <algorithm>
#include <map>

namespace frupal::testing {
namespace {

TEST_CASE("the generator gives PCG32's published output for seed 42 and stream 54") {
    RandomGenerator luck = RandomGenerator::seeded(42);
    for (const std::uint32_t published :
         {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU}) {
        CHECK_EQ(luck.next(), published);
    }
    RandomGenerator resumed(luck.state());
    CHECK_EQ(resumed.next(), luck.next());
}

TEST_CASE("a draw covers its range evenly, the widest range too") {
    RandomGenerator luck = RandomGenerator::seeded(1);
    std::array<int, 6> faces{};
    int negative = 0;
    for (int draw = 0; draw < 6000; ++draw) {
        ++faces.at(static_cast<std::size_t>(luck.between(1, 6) - 1));
        negative +=
            luck.between(std::numeric_limits<Value>::min(), std::numeric_limits<Value>::max()) < 0 ? 1 : 0;
    }
    for (const int count : faces) {
        CHECK_LT(std::abs(count - 1000), 120);
    }
    CHECK_LT(std::abs(negative - 3000), 160);
}

const std::string shed = R"(
hero: {start: shed}
vars: {n: 0}
terrain: {grass: {glyph: .}, mud: {glyph: ":"}}
things: {rake: {}, hoe: {}, hat: {wearable: true}, box: {is: container, openable: true}, weed: {}}
rooms: {shed: {things: [rake, hoe, hat, box], exits: {out: plot 0 0}}}
verbs: {raise: {}, lower: {}, flood: {}, drain: {}, puddle: {}, churn: {}, sow: {}}
rules:
  - {instead: raise, do: {set: n += 1}}
  - {instead: lower, do: {set: n -= 1}}
  - {instead: flood, do: {terrain: plot 0 0 29 29 to mud}}
  - {instead: drain, do: {terrain: plot 0 0 29 29 to grass}}
  - {instead: puddle, do: {terrain: plot 3 3 4 4 to mud}}
  - {instead: churn, do: [terrain: plot 0 9 29 29 to mud, terrain: plot 0 0 20 20 to grass, terrain: plot 9 0 29 29 to mud]}
  - {instead: sow, do: [create: weed in here, create: weed in here, wander: weed]}
maps: {plot: {tiles: ")" +
                         repeated(repeated(".", 30) + "\\n", 30) + "\"}}";

State state_after(std::string_view lines) {
    Play play(shed);
    play_through(play, lines);
    return play.game.view().state();
}

TEST_CASE("games that stand the same have equal states and hashes, whatever the route") {
    const std::vector<std::pair<std::string, std::string>> routes{
        {"take rake;take hoe", "take hoe;take rake"},
        {"take rake;drop rake", "wait;wait"},
        {"wear hat;drop hat", "close box;open box"},
        {"put rake in box;put hoe in box;take rake", "take rake;put hoe in box;look"},
        {"raise;lower", "lower;raise"},
        {"flood;drain", "wait;wait"},
        {"puddle;flood", "flood;flood"},
        {"puddle;drain;churn", "wait;churn;churn"}};
    for (const auto& [one, other] : routes) {
        CAPTURE(one);
        CHECK(state_after(one) == state_after(other));
        CHECK_EQ(state_after(one).hash(), state_after(other).hash());
    }
    CHECK_EQ(state_after("flood;drain").fact_count(), state_after("wait").fact_count());
    CHECK_FALSE(state_after("take rake") == state_after("take hoe"));
    CHECK_NE(state_after("take rake").hash(), state_after("take hoe").hash());
}

TEST_CASE("any game can be undone and redone exactly, and plays the same with nobody listening") {
    const auto world = world_from(shed);
    const Words verbs{"raise", "flood", "drain", "puddle", "churn", "sow", "sow", "wait"};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        RandomGenerator choice = RandomGenerator::seeded(seed);
        Play play(world, {.seed = seed});
        State state = initial_state(*world, seed);
        const State first = state;
        Journal journal;
        play_through(play, "out");
        step(*world, state, go_action(Direction::out), journal);
        for (int turn = 0; turn < 20; ++turn) {
            const std::string& verb = choice.pick(verbs);
            play_through(play, verb);
            step(*world, state, {.verb = world->find_verb(verb)}, journal);
        }
        CHECK(state == play.game.view().state());
        const Things outside = View(*world, state).contents(play.game.view().here());
        state.undo(journal);
        CHECK(state == first);
        CHECK(View(*world, state).contents(play.game.view().here()).empty());
        state.redo(journal);
        CHECK(View(*world, state).contents(play.game.view().here()) == outside);
        CHECK(state == play.game.view().state());
    }
}

TEST_CASE("a state finds what a plain table does, after journals both short and long") {
    RandomGenerator luck = RandomGenerator::seeded(1);
    const auto any_fact = [&] {
        const auto sort = static_cast<Fact::Sort>(luck.between(0, static_cast<Value>(Fact::Sort::variable)));
        return Fact(sort, static_cast<std::uint32_t>(luck.between(0, 40)));
    };
    State state;
    std::map<Fact, Value> table;
    for (const int length : {1, 5, 300, 20, 1000, 3, 256}) {
        Journal journal;
        for (int index = 0; index < length; ++index) {
            const Fact fact = any_fact();
            if (luck.chance(40)) {
                table.erase(fact);
                journal.push_back({fact, std::nullopt});
            } else {
                table[fact] = Location(RoomId(static_cast<std::size_t>(luck.between(0, 3)))).pack();
                journal.push_back({fact, table[fact]});
            }
        }
        state.redo(journal);
        CHECK_EQ(state.fact_count(), table.size());
        CHECK(std::ranges::all_of(
            table, [&](const auto& entry) { return state.find(entry.first) == entry.second; }));
    }
}

TEST_CASE("a devector holds what a vector does, whichever end it is changed at") {
    RandomGenerator luck = RandomGenerator::seeded(1);
    Devector<int> store;
    std::vector<int> plain;
    const auto position = [&](std::size_t last) {
        const auto end = static_cast<Value>(last);
        return static_cast<std::size_t>(luck.pick(std::vector{Value{0}, end, luck.between(0, end)}));
    };
    const auto at = [&](std::size_t index) { return plain.begin() + static_cast<std::ptrdiff_t>(index); };
    for (int number = 0; number < 6000; ++number) {
        const std::size_t to = position(plain.size());
        if (plain.empty() || luck.chance(number % 2000 < 1000 ? 60 : 15)) {
            store.insert(to, number);
            plain.insert(at(to), number);
        } else if (const std::size_t from = position(plain.size() - 1); luck.chance(50)) {
            store.erase(from);
            plain.erase(at(from));
        } else {
            store.move(from, to, number);
            plain.insert(at(to), number);
            plain.erase(at(from < to ? from : from + 1));
        }
        REQUIRE(std::ranges::equal(store.items(), plain));
    }
}

} // namespace
} // namespace frupal::testing
