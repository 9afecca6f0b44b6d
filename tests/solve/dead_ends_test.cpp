#include "game/typed_game.hpp"
#include "solve/dead_end_probe.hpp"
#include "solve/one_way_search.hpp"
#include "solve/strewn_search.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

struct Searched {
    explicit Searched(const std::string& yaml)
        : world(world_from(yaml)), state(opening_state(*world, 0)),
          result(find_dead_end(View(*world, state), {})) {}

    std::string game() const { return join(typed_game(world, 0, result.plan).value(), "; "); }

    std::shared_ptr<const World> world;
    State state;
    DeadEnd result;
};

std::string corridor(int length, std::string_view last_exits) {
    std::string yaml = "rooms:\n";
    for (int room = 0; room < length; ++room) {
        yaml += "  r" + std::to_string(room) + ": {exits: {east: r" + std::to_string(room + 1) +
                (room > 0 ? ", west: r" + std::to_string(room - 1) : "") + "}}\n";
    }
    return yaml + "  r" + std::to_string(length) + ": {exits: " + std::string(last_exits) + "}\n";
}

} // namespace

TEST_CASE("a key left in a dark room is a dead end") {
    const Searched searched(R"(
hero: {start: hall, things: [key]}
things: {key: {}, gate: {is: door, locked: true, key: key}}
rooms:
  hall: {exits: {down: cellar, north: {to: garden, door: gate}}}
  cellar: {dark: true, exits: {up: hall}}
  garden: {}
rules: [{after: arrive garden, do: {win: Free.}}]
)");
    REQUIRE(searched.result.verdict == DeadEnd::Verdict::found);
    CHECK_EQ(searched.game(), "go down; drop key");
    CHECK_EQ(searched.result.safe_depth, 2);
}

TEST_CASE("a world in which every mistake can be mended has no dead end") {
    const Searched searched(R"(
hero: {start: hall, things: [key]}
things: {key: {}, gate: {is: door, locked: true, key: key}}
rooms:
  hall: {exits: {down: cellar, north: {to: garden, door: gate}}}
  cellar: {exits: {up: hall}}
  garden: {}
verbs: {buy: false, clear: false}
rules: [{after: arrive garden, do: {win: Free.}}]
)");
    CHECK(searched.result.verdict == DeadEnd::Verdict::none);
}

TEST_CASE("junk that fills a holder for good is a dead end") {
    const Searched searched(R"(
hero: {start: hall, things: [key, gum]}
things: {key: {}, gum: {}, slot: {is: supporter, fixed: true, capacity: 1}}
rooms: {hall: {things: slot}}
rules:
  - {before: take gum, do: {refuse: Stuck.}}
  - {after: put key in slot, do: {win: Click.}}
)");
    REQUIRE(searched.result.verdict == DeadEnd::Verdict::found);
    CHECK_EQ(searched.game(), "put gum on slot");
}

std::string bell_world(std::string_view test) {
    return R"(
hero: {start: hall}
vars: {rung: -9}
things: {key: {}, gate: {is: door, locked: true, key: key}, cup: {is: treasure, win: Won.}}
rooms: {hall: {exits: {north: {to: loft, door: gate}}}, loft: {things: cup}}
rules:
  - {instead: knock, do: {set: rung = turn}}
  - {instead: listen, do: {move: key to hero}, if: )" +
           std::string(test) + "}\n";
}

TEST_CASE("a world that keeps time with a stamp has finitely many states") {
    CHECK(Searched(bell_world("turn == rung + 1")).result.verdict == DeadEnd::Verdict::none);
}

TEST_CASE("a search for dead ends that catches up with its graph goes on growing it") {
    const auto world = world_from(bell_world("turn * 2 == rung * 2 + 2"));
    const State state = opening_state(*world, 0);
    const auto go_on = [](std::uint64_t states) { return states < 600'000; };
    const DeadEnd result = find_dead_end(View(*world, state), {.on_progress = go_on});
    CHECK(result.verdict == DeadEnd::Verdict::gave_up);
}

TEST_CASE("things that can be dropped anywhere do not multiply the states") {
    const auto verdict = [](std::string_view last_exits) {
        const auto world =
            world_from("hero: {start: r0, things: [a, b, c, d], capacity: 4}\n"
                       "things: {a: {}, b: {}, c: {}, d: {}}\n" +
                       corridor(20, last_exits) +
                       "rules: [{instead: jump, in: r20, do: {win: Done.},\n"
                       "         if: carrying(a) and carrying(b) and carrying(c) and carrying(d)}]");
        const State state = opening_state(*world, 0);
        const Relevance relevance = find_relevance(*world);
        Budget budget({});
        return StrewnSearch({*world, relevance, state, budget}).run(100'000);
    };
    CHECK(verdict("{west: r19}") == StrewnSearch::Status::no_dead_end);
    CHECK(verdict("{west: {to: r19, if: carrying(d)}}") == StrewnSearch::Status::no_proof);
}

TEST_CASE("a move that cannot be taken back is judged whatever the clock says") {
    const auto world =
        world_from("hero: {start: r0, things: [key]}\nthings: {key: {}}\nvars: {ticks: 0}\n" +
                   corridor(6, "{west: r5, down: pit}") + R"(  pit: {dark: true, exits: {up: r6}}
rules:
  - {each: turn, do: {set: ticks += turn}}
  - {instead: jump, in: r0, if: carrying(key) and ticks * 2 > 900, do: {win: Done.}}
)");
    const State state = opening_state(*world, 0);
    const Relevance relevance = find_relevance(*world);
    Budget budget({});
    const std::optional<Plan> game = OneWaySearch({*world, relevance, state, budget}, {}).run(100'000);
    REQUIRE(game);
    CHECK_EQ(game->size(), 8);
    CHECK_EQ(typed_game(world, 0, *game).value().back(), "drop key");
}

TEST_CASE("a verb that no rule names can still lead into a dead end") {
    const Searched searched(R"(
hero: {start: hall}
vars: {offended: false}
rooms: {hall: {exits: {north: {to: garden, if: not offended}}}, garden: {}}
rules:
  - {before: any, except: [go, look, wait, inventory, enter, say], do: {set: offended = true}}
  - {after: arrive garden, do: {win: Free.}}
)");
    REQUIRE(searched.result.verdict == DeadEnd::Verdict::found);
    CHECK_EQ(searched.result.plan.size(), 1);
}

TEST_CASE("removing buy or clear widens the search only where there is something to buy or clear") {
    const auto tries_everything = [](const std::string& more) {
        return find_relevance(*world_from("hero: {start: hall}\nverbs: {buy: false, clear: false}\n" + more))
            .every_action;
    };
    CHECK_FALSE(tries_everything("rooms: {hall: {}}"));
    CHECK(tries_everything("rooms: {hall: {things: [{is: obstacle, effort: 0}]}}"));
    CHECK(tries_everything("rooms: {hall: {}}\nthings: {log: {is: obstacle}}\n"
                           "rules: [{after: wait, do: {create: log in hall}}]"));
    CHECK(tries_everything("rooms: {hall: {things: [pie]}}\nthings: {pie: {}}\n"
                           "rules: [{after: wait, do: {set: pie.price = 0}}]"));
}

TEST_CASE("random games find a deep dead end, and cut it down") {
    const auto world = world_from("hero: {start: r0}\n" + corridor(12, "{west: r11, down: pit, up: roof}") +
                                  "  pit: {}\n  roof: {}\nrules: [{after: arrive roof, do: {win: Air.}}]");
    const State state = opening_state(*world, 0);
    const Relevance relevance = find_relevance(*world);
    Budget budget({});
    DeadEndProbe probe({*world, relevance, state, budget});
    probe.run(5'000);
    REQUIRE(probe.found());
    CHECK_EQ(probe.found()->size(), 13);
    CHECK(probe.found()->back() == go_action(Direction::down));
    CHECK_FALSE(probe.suspect());
}

TEST_CASE("random games find nothing where there is nothing to find") {
    const auto world = world_from("hero: {start: r0}\n" + corridor(5, "{west: r4, up: roof}") +
                                  "  roof: {}\nrules: [{after: arrive roof, do: {win: Air.}}]");
    const State state = opening_state(*world, 0);
    const Relevance relevance = find_relevance(*world);
    Budget budget({});
    DeadEndProbe probe({*world, relevance, state, budget});
    probe.run(2'000);
    CHECK_FALSE(probe.found());
    CHECK_GT(probe.games_cleared(), 10);
}

} // namespace frupal::testing
