#include "narrate/panel.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

// Each turn says which verb and which noun its rules see.
constexpr const char* two_word_world = R"(
hero: {start: glade}
keywords:
  letters: 3
  directions: [north, south, up]
  nouns: [axe/ax/hatchet, tree, lamp, rusty, game, doctor/dr.x, in]
verbs:
  go: {forms: go/climb DIRECTION}
  visit: {forms: go/climb TOPIC}
  take: {forms: get/take TOPIC}
  drop: {forms: drop TOPIC}
  peer: {forms: look TOPIC}
  light: {forms: light TOPIC}
  say: {forms: say TOPIC}
  explode: {forms: explode/outwit TOPIC}
  give_up: {forms: quit TOPIC}
  rescue: {forms: save TOPIC}
things:
  rusty_axe: {words: axe}
  brass_lantern: {words: lamp}
  tall_tree: {fixed: true}
rooms:
  glade: {things: [rusty_axe, brass_lantern, tall_tree], exits: {north: hut}}
  hut: {exits: {south: glade}}
rules:
  - {before: go, do: {refuse: "go {direction}"}, if: direction != north and direction != south}
  - {instead: take "hatchet", do: {say: take axe}}
  - {instead: take "lamp", do: {say: take lamp}}
  - {instead: drop "axe", do: {say: drop axe}}
  - {instead: light "lamp", do: {say: light lamp}}
  - {instead: visit "tree", do: {say: visit tree}}
  - {instead: say "doctor", do: {say: say doctor}}
  - {instead: [take, drop, visit, peer, light, say, explode, give_up, rescue], if: topic is keyword, do: {say: "noun {topic}"}}
  - {instead: [peer, say, explode, give_up, rescue], do: {say: "other {topic}."}}
)";

TEST_CASE("with keywords, a sentence comes to a verb and a noun") {
    const std::vector<std::pair<std::string, std::string>> sentences{
        {"get axe", "take axe"},
        {"TAK HAT", "take axe"},
        {"takeaway hatstand", "take axe"},
        {"get ax", "take axe"},
        {"pick up the rusty axe", "take axe"},
        {"pick the axe up", "take axe"},
        {"please get the axe now", "take axe"},
        {"get lantern", "take lamp"},
        {"get axe and lantern", "take axe\ntake lamp"},
        {"get axe and light lamp", "take axe\nlight lamp"},
        {"get axe, then drop it", "take axe\ndrop axe"},
        {"put down the axe", "drop axe"},
        {"drop axe on tree", "drop axe"},
        {"turn on the lamp", "light lamp"},
        {"x tree", "noun tree"},
        {"look at the tall tree", "noun tree"},
        {"l", "other ."},
        {"go in", "noun in"},
        {"cli up", "go up"},
        {"climb up the tree", "visit tree"},
        {"say dr.x", "say doctor"},
        {"say Treacle", "noun Treacle"},
        {"say lantern", "other lantern."},
        {"outwit north", "noun north"},
        {"out north", "noun north"},
        {"get axe,l", "take axe\nother ."},
        {"exp", "other ."},
        {"qui", "other ."},
        {"save lamp", "noun lamp"}};
    for (const auto& [typed, reply] : sentences) {
        Play play(two_word_world);
        INFO(typed.c_str());
        CHECK_EQ(play(typed), reply);
    }
}

TEST_CASE("with keywords, the commands about the game still work") {
    Play play(two_word_world, {.in_memory = true});
    play("nor");
    CHECK_EQ(play.place(), "hut");
    play("go to the glade");
    CHECK_EQ(play.place(), "glade");
    play("undo. s. explore");
    CHECK_EQ(play.turn(), 2);
    CHECK(contains(play("save game"), "Saved"));
    play("quit");
    CHECK_EQ(play.reply.request, Request::quit);
}

TEST_CASE("with keywords, no other verb or direction takes a turn, and no correction is played") {
    Play play(two_word_world);
    for (const std::string typed : {"jump", "wait", "open lamp", "east", "in", "tkae axe"}) {
        CAPTURE(typed);
        play(typed);
        CHECK_EQ(play.error(), "unknown_verb");
        CHECK_EQ(play.turn(), 0);
    }
    CHECK(contains(play.reply.text(), R"(Did you mean "take axe"?)"));
}

TEST_CASE("with keywords, the menu takes things by their keywords and help has the verbs on one line") {
    Play play(two_word_world);
    Words commands;
    std::ranges::transform(offers(play.game.view(), play.game.knowledge()), std::back_inserter(commands),
                           &Offer::command);
    CHECK_EQ(join(commands, ", "), "get axe, get lamp, go north");
    CHECK(contains(play("help"), "VERB NOUN - drop, explode, get, go, light, look, quit, save, say\n"));
}

TEST_CASE("mistakes in keywords are errors") {
    const auto problems = [](const std::string& more) {
        return problems_in("hero: {start: a}\nrooms: {a: {}}\n" + more);
    };
    CHECK(contains(problems("keywords: {nouns: [big axe]}"),
                   "3:20: error: expected a word of letters and digits"));
    CHECK(contains(problems("keywords: {nouns: [axe/]}"), "expected one word after each `/`"));
    CHECK(contains(problems("keywords: {letters: 0}"), "3:21: error"));
    CHECK(contains(problems("keywords: {}\nverbs: {chop: {forms: chop THING}}"),
                   "has to be like `chop TOPIC`"));
}

TEST_CASE("a rule with `each: [start, turn]` also runs as the game begins") {
    const std::string world =
        "hero: {start: a}\nrooms: {a: {}}\nvars: {runs: 0}\nrules: [{do: {set: runs += 1}, each: ";
    Play play(world + "[start, turn]}]");
    CHECK_EQ(play.value("runs"), 1);
    play("wait");
    CHECK_EQ(play.value("runs"), 2);
    CHECK(contains(problems_in(world + "start}]"), "error"));
}

TEST_CASE("with `describe: always`, arriving in the dark says so once") {
    Play play("describe: always\nhero: {start: a}\nrooms: {a: {exits: {down: b}}, b: {dark: true}}");
    CHECK_EQ(play("down"), "Darkness\nIt is too dark to see anything.");
}

} // namespace
} // namespace frupal::testing
