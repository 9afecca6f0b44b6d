#include "narrate/panel.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* yard_and_shed = R"(
hero: {start: yard}
rooms:
  yard: {things: [rake], exits: {north: shed}}
  shed: {exits: {south: yard}}
things:
  rake: {}
)";

Play with_messages(const std::string& messages) {
    return Play(yard_and_shed + ("messages: {" + messages + "}"), {.in_memory = true});
}

TEST_CASE("a world can replace the small words that texts are made of") {
    Play play = with_messages(
        "article_definite: yon, direction_north: nor'ard, series_separator: ' / ', slot_thing: GEAR");
    CHECK_EQ(play("take rake"), "You take yon rake.");
    CHECK(contains(play("look"), "Exits: nor'ard."));
    CHECK(contains(play("help take"), "take GEAR"));
    play("north");
    CHECK_EQ(play("places"), "You have been to: yard / shed.");
}

TEST_CASE("help leads with the world's own words, and leaves out what the world has no use for") {
    Play play(yard_and_shed +
              std::string("directions: {north: [fore, bow], south: [aft]}\n"
                          "verbs: {take: {forms: [nab THING]}, swab: {help: clean the deck, hotkey: k}}"));
    const std::string help = play("help");
    CHECK(help.starts_with(
        "Commands:\n  fore, aft - move, or just n, e, s, w\n  swab - clean the deck\n  nab THING - "));
    CHECK(!contains(help, "buy"));
    CHECK(!contains(help, "journal"));
    Words labels;
    for (const Offer& offer : offers(play.game.view(), play.game.knowledge())) {
        labels.push_back(offer.label);
    }
    CHECK_EQ(join(labels, ", "), "nab rake, swab, fore");
}

TEST_CASE("a verb that answers a puzzle stays out of the help and the menu, unless it is given a help") {
    Play play(yard_and_shed + std::string(R"(
verbs: {shazam: {}, whet: {forms: [whet THING]}, hum: {}, delve: {help: turn the soil}}
rules:
  - {instead: shazam, in: yard, do: {say: Bang.}}
  - {instead: whet rake, do: {say: Sharp.}}
  - {instead: hum, do: {say: Hm.}}
  - {instead: delve, in: yard, do: {say: Worms.}}
)"));
    std::string menu;
    for (const Offer& offer : offers(play.game.view(), play.game.knowledge())) {
        menu += offer.label + "\n";
    }
    for (const std::string& shown : {play("help"), menu}) {
        CHECK(!contains(shown, "shazam"));
        CHECK(!contains(shown, "whet"));
        CHECK(contains(shown, "hum"));
        CHECK(contains(shown, "delve"));
    }
    CHECK_EQ(play("shazam"), "Bang.");
}

TEST_CASE("a world can replace the parser's lists of words") {
    Play play = with_messages("words_relative_direction: port starboard, words_cursor: yonder");
    CHECK(contains(play("starboard"), "Go by the compass"));
    CHECK(!contains(play("ahead"), "Go by the compass"));
    play("north");
    play.game.point_at(play.game.world().hero.start);
    play("go to yonder");
    CHECK_EQ(play.place(), "yard");
}

TEST_CASE("a world can replace the cause of a failed restore") {
    CHECK_EQ(with_messages("cause_no_such_save: the log has no such page")("restore old"),
             "Could not restore old: the log has no such page.");
}

TEST_CASE("a small word whose text needs itself is cut short") {
    Play play = with_messages("article_definite: '{the rake}', ellipsis: '~{the rake}'");
    CHECK(play("take rake").starts_with("You take ~"));
}

TEST_CASE("again repeats the command before it in a world that has a rule for again") {
    Play play(yard_and_shed + std::string("rules: [{before: again, do: {say: Hm.}}]"));
    play("wait");
    CHECK_EQ(play("again"), "Hm.\nA moment goes by.");
    CHECK_EQ(play.turn(), 2);
}

} // namespace
} // namespace frupal::testing
