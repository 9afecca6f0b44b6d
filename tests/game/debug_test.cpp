#include "game/spelling.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* estate = R"(use: frupal
vars: {pulls: 0}
hero: {start: hall}
things: {lever: {fixed: true}, crate: {is: container, openable: true, open: false}, coin: {}, ghost: {}}
rooms: {hall: {things: [lever, crate]}, attic: {name: Dusty Loft, things: [coin, coin]}}
maps: {lawn: {tiles: ".T.", legend: {T: [meadow, oak]}}}
rules:
  - {before: pull lever, if: pulls > 3 and chance(50), do: {say: It squeaks.}}
  - {before: any, except: [pull, open], do: {set: pulls += 0}}
  - {instead: pull lever, do: [{set: pulls += 1}, {try: open crate}]}
  - {instead: pull, do: {say: Nothing gives.}}
  - {after: open crate, in: attic, do: {say: Dust flies.}}
  - {each: turn, once: true, do: {say: A clock strikes.}}
  - {after: take lever, do: {say: It came off.}}
)";

TEST_CASE("teleport goes anywhere, in no time, and can be undone") {
    Play play(estate, {.debug = true});
    CHECK(contains(play("teleport dusty loft"), "Dusty Loft"));
    play("teleport lawn 2 0");
    CHECK_EQ(play.place(), "lawn 2 0");
    CHECK(contains(play("teleport 1 0"), "an oak fills that cell"));
    CHECK(contains(play("teleport lawn 3 0"), "from 0 0 to 2 0"));
    CHECK(contains(play("teleport atic"), "Did you mean attic?"));
    CHECK_EQ(play.turn(), 0);
    play("undo");
    CHECK_EQ(play.place(), "attic");
}

TEST_CASE("summon fetches or makes any thing, and a save of that restores without the flag") {
    const ScratchFolder folder;
    Play play(estate, {.debug = true});
    play("summon coin 2. summon ghost. summon the lever. summon oak. teleport lawn 1 0");
    CHECK(contains(play("summon coin 3"), "the number of copies is 2"));
    CHECK(contains(play("state coin"), "coin 1.location = attic\ncoin 2.location = hero (was attic)"));
    play("save " + folder.path("game.save"));
    Play restored(Game::load(find_save(folder.path("game.save"), nullptr), {}));
    CHECK_EQ(restored.carrying(), "lever coin oak ghost");
    CHECK_EQ(restored.place(), "lawn 1 0");
    restored("undo 5");
    CHECK_EQ(restored.carrying(), "");
}

TEST_CASE("state shows what differs from the start") {
    Play play(estate, {.debug = true});
    play("pull lever");
    CHECK_EQ(play("state"), "Turn 1, playing, at hall.\nStats: energy = 100, whiffles = 1000\n"
                            "Vars: pulls = 1 (was 0)\nCarried: none\nVisited: hall\nChanged:\n"
                            "- crate.open = true (was false)\n- the `once` at world.yaml:13 is used up");
    CHECK(contains(play("state attic"), "not visited\nExits: none\nHolds: coin 1, coin 2"));
    CHECK(contains(play("state crate"), "crate.location = hall\ncrate.open = true (was false)"));
    play("state unicorn");
    CHECK_EQ(play.error(), "not_here");
}

TEST_CASE("the trace says what became of each rule that matched") {
    Play play(estate, {.debug = true});
    play("wait. trace on. pull lever");
    CHECK_EQ(play.reply.paragraphs.back().text,
             "| pull lever\n"
             "| | world.yaml:8 before: no, its `if` is false: pulls > 3 and chance(50)\n"
             "| | world.yaml:9 before: no, its `except` matches\n"
             "| | world.yaml:10 instead: fired\n"
             "| | world.yaml:11 instead: no, the `instead` at world.yaml:10 won\n"
             "| | open crate\n"
             "| | | world.yaml:9 before: no, its `except` matches\n"
             "| | | world.yaml:12 after: no, its `in` does not cover hall\n"
             "| world.yaml:13 each turn: no, its `once` is used up");
    CHECK(contains(play("take lever"), "world.yaml:14 after: no, the action was refused first"));
    CHECK_FALSE(contains(play("trace off. pull lever"), "|"));
}

TEST_CASE("tracing changes no turn") {
    Play traced(estate, {.seed = 5, .debug = true});
    Play plain(estate, {.seed = 5});
    traced("trace");
    for (int turn = 0; turn < 20; ++turn) {
        CHECK(traced("pull lever").starts_with(plain("pull lever") + "\n| pull lever"));
        CHECK(traced.game.view().state() == plain.game.view().state());
    }
}

TEST_CASE("without the flag, the debugging words are unknown") {
    Play play(estate);
    const std::string unknown = play("qqqqq");
    for (const std::string word : {"debug", "teleport", "summon", "trace"}) {
        CHECK_EQ(play(word + " attic"), replace_all(unknown, "qqqqq", word));
        CHECK_FALSE(contains(play("help"), word));
        CHECK(completions(play.game.view(), play.game.knowledge(), word).empty());
    }
    CHECK_FALSE(contains(play("state"), "Vars:"));
}

TEST_CASE("a world's own use of a debugging word comes first") {
    Play play(std::string(estate) + "verbs: {summon: {reply: No spirit answers.}}\n", {.debug = true});
    CHECK(contains(play("summon"), "No spirit answers."));
    play("debug summon coin");
    CHECK_EQ(play.carrying(), "coin");
}

constexpr const char* lodge = R"(vars: {name: {text: Bo}, heading: north}
hero: {start: a}
things:
  bed: {is: supporter, enterable: true, under: coin}
  coin: {}
  robot: {is: person, obeys: true, topics: {oil: {say: Please., once: true}}}
rooms: {a: {things: [bed, robot]}}
procedures: {flood: {do: {say: Water.}}, award: {takes: {points: number}, do: []}}
rules:
  - {instead: jump, do: [schedule: flood in 2, call: award(1), {ask: Again, yes: {set: heading = up}}]}
)";

TEST_CASE("state shows texts, directions, timers, the question and the seat in plain words") {
    Play play(lodge, {.debug = true});
    CHECK(contains(play("state coin"), "coin.position = under"));
    play("ask robot about oil. enter bed. jump");
    const std::string state = play("state");
    CAPTURE(state);
    CHECK(contains(
        state,
        "Vars: name = \"Bo\", heading = north\nScheduled: flood in 2 turns\nOpen question: \"Again\"\n"));
    CHECK(contains(state, "a `once` topic of robot = used up"));
    CHECK(contains(state, "location(hero) = bed"));
}

TEST_CASE("the trace names actors, answers, timers and topics, and passes over those that do not run") {
    Play play(lodge, {.debug = true});
    play("trace on. jump");
    CHECK(contains(play("yes"), "| answer 1\n| | world.yaml:10 answer: fired"));
    const std::string order = play("robot, wait");
    CHECK(contains(order, "| robot, wait"));
    CHECK_FALSE(contains(order, "world.yaml:8"));
    const std::string asked = play("ask robot about oil");
    CHECK(contains(asked, "world.yaml:6 topics of robot: fired"));
    CHECK(contains(asked, "world.yaml:8 timer flood: fired"));
}

} // namespace
} // namespace frupal::testing
