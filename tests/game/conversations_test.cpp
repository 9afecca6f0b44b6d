// The questions that a world asks, the orders that its people take, and their topics.
#include "engine/state/conversation.hpp"
#include "game/save/save_error.hpp"
#include "game/typed_game.hpp"
#include "narrate/panel.hpp"
#include "support/exchanges.hpp"

namespace frupal::testing {
namespace {

constexpr const char* porters_lodge = R"(
hero: {start: lodge}
vars: {family: false, saw_board: false, name: {text: ""}, heading: north}
things:
  porter: {is: person}
  cook: {is: person}
  board: {fixed: true}
  book: {fixed: true}
  dog: {name: "{if name == ''}dog{else}{name}{end}"}
rooms:
  lodge: {things: [porter, cook, board, book, dog], exits: {north: drive}}
  drive: {exits: {north: gate, south: lodge}}
  gate: {exits: {south: drive}}
procedures:
  chat:
    do:
      - ask: What will you ask?
        choices:
          - {text: The fuse, if: saw_board, once: true, do: [say: Upstairs., call: chat]}
          - {text: The old well, do: {say: Dry.}}
          - {text: Nothing more, do: {say: Bye.}}
rules:
  - instead: talk porter
    do:
      - ask: Are you family?
        yes: [set: family = true, say: "{The noun} bows."]
        no: {say: Back door.}
  - {instead: talk cook, do: {call: chat}}
  - {after: examine board, do: {set: saw_board = true}}
  - {instead: read book, do: {ask: "Its name?", into: name, do: {say: "So, {name}."}}}
  - {instead: push book, do: {ask: "Sure?", insist: true, yes: {say: Done.}}}
  - {instead: throw dog, do: [set: heading = direction, say: Thrown.]}
  - {instead: sing, do: {say: "{heading} {name}"}}
  - {after: arrive drive, if: saw_board, do: {ask: "Go on?", no: {say: Stay.}}}
)";

Play lodge_game() {
    return Play(porters_lodge, {.in_memory = true});
}

TEST_CASE("yes and no can be said in the usual ways, and take no turn") {
    for (const char* line : {"y", "Yes.", "1", "say yes", "porter, yes", "yes please",
                             "say \"yes\" to the porter", "of course", "yes, I am"}) {
        Play play = lodge_game();
        check_exchanges(
            play, {{"talk to porter", "=Are you family?\n  1. yes\n  2. no"}, {line, "=The porter bows."}});
        CHECK_EQ(play.turn(), 1);
        CHECK_FALSE(play.game.question());
    }
    for (const char* line :
         {"n", "2", "porter, no", "no thanks", "answer no", "tell porter no", "of course not"}) {
        Play play = lodge_game();
        check_exchanges(play, {{"talk to porter", "family"}, {line, "=Back door."}});
        CHECK_EQ(play.place(), "lodge");
    }
}

TEST_CASE("a choice is picked by its shown number or by its words") {
    Play play = lodge_game();
    check_exchanges(play, {{"talk to cook", "=What will you ask?\n  1. The old well\n  2. Nothing more"},
                           {"3", "not one of the answers.\nWhat will"},
                           {"1", "=Dry."},
                           {"x board. talk to cook", "3. Nothing more"},
                           {"fuse", "=Upstairs.\nWhat will you ask?\n  1. The old well\n  2. Nothing more"},
                           {"the well", "=Dry."},
                           {"again", "What will you ask?"},
                           {"last", "=Bye."}});
}

TEST_CASE("an open question outlasts commands about the game, and no others") {
    Play play = lodge_game();
    check_exchanges(play, {{"talk to porter", "family"},
                           {"score", "family?\n  1. yes\n  2. no"},
                           {"save", "family"},
                           {"yes", "bows"},
                           {"undo", "family"},
                           {"undo", "!family"},
                           {"redo", "family"},
                           {"wait", "!family"},
                           {"restore", "family"}});
    CHECK(play.game.question()->confirms);
    check_exchanges(
        play,
        {{"yes", "The porter bows."}, {"push book", "Sure?"}, {"north", "needs an answer first.\nSure?"}});
    CHECK_EQ(play.error(), "refused");
    CHECK(offers(play.game.view(), play.game.knowledge()).empty());
    check_exchanges(play, {{"x me", "needs an answer"}, {"y", "=Done."}});
}

TEST_CASE("a question stops a journey, and steps that were typed ahead") {
    Play play = lodge_game();
    check_exchanges(play, {{"n. n. s. s. x board. go to gate", "Go on?"}});
    CHECK_EQ(play.place(), "drive");
    check_exchanges(play, {{"s. n. n", "!Stay"}, {"s. talk to porter. yes", "bows"}});
}

TEST_CASE("a free answer is the line as typed, and names a thing") {
    Play play = lodge_game();
    check_exchanges(play, {{"read book", "=Its name?"},
                           {"save", "Saved"},
                           {"Look, {Rex} & \"Zoë\". n", "=So, Look, {Rex} & \"Zoë\". n."},
                           {"save kept", "Saved"},
                           {"restore", "Its name?"},
                           {"help", "=So, help."},
                           {"undo", "Its name?"},
                           {"Fang", "=So, Fang."},
                           {"take fang", "Fang"},
                           {"drop it. n. take fang", "You see no \"fang\""},
                           {"restore kept", "Back in"},
                           {"sing", "=north Look, {Rex} & \"Zoë\". n"},
                           {"throw rex west. save. undo. restore. sing", "west Look"}});
}

TEST_CASE("a save whose strings do not hold together is refused") {
    Play play = lodge_game();
    const auto world = play.game.shared_world();
    Reply unused;
    Timeline timeline(world, 0, {}, unused);
    for (const Action& action : {Action{verb::named("read"), ThingId(3)}, answer_action(0, "A")}) {
        timeline.play(action, {}, unused);
        timeline.commit("line");
    }
    const std::string text = write_save(*world, timeline.progress(), {});
    const auto altered = [&](std::string_view from, std::string_view to) {
        REQUIRE(contains(text, from));
        const std::string body = replace_all(text.substr(0, text.find("\nchecksum: ")), from, to);
        return body + "\nchecksum: " + checksum_of(body) + "\n";
    };
    CHECK_EQ(read_save(text).progress.state, timeline.progress().state);
    CHECK_NOTHROW(read_save(altered("string 0 0 65", "string 0 0 66")));
    CHECK_THROWS_AS(read_save(altered("string 0 0 65", "string 0 0 27")), SaveError);
    CHECK_THROWS_AS(read_save(altered("string 0 0 65", "string 0 0 255")), SaveError);
    CHECK_THROWS_AS(read_save(altered("string 0 0", "string 5 0")), SaveError);
    CHECK_THROWS_AS(read_save(altered("variable name 1", "variable name 9")), SaveError);
}

constexpr const char* works = R"(
hero: {start: booth, things: pelt, money: coins}
stats: {coins: 0}
vars: {awake: true}
things:
  robot: {is: person, obeys: awake, holds: [], topics: {any: Beep.}}
  key: {}
  cup: {}
  crate: {is: container, fixed: true}
  pelt: {}
  trader:
    is: person
    pronoun: she
    buys: {pelt: 12}
    topics:
      furs: {say: Warm., suggest: true, once: true}
      roads: {say: Long., suggest: true}
  boy: {is: person, pronoun: he, description: BOY}
rooms:
  booth: {things: [robot, cup, trader, boy], sees: floor, exits: {north: floor}}
  floor: {things: [key, crate], exits: {north: store, south: booth}}
  store: {}
rules:
  - {instead: sing, do: {set: awake = false}}
)";

TEST_CASE("somebody who obeys is given orders, within their own reach") {
    Play play(works);
    check_exchanges(play, {{"robot, take key", "=The robot can find no \"key\"."},
                           {"tell the robot to take the cup", "=The robot takes the cup."},
                           {"robot, take cup", "=The robot already has the cup."},
                           {"robot, where is the key?", "=Beep."},
                           {"robot, go north and take key then put all in crate",
                            "goes north.\nThe robot takes the key.\nThe robot puts"},
                           {"", "!You"},
                           {"take key", "=The key is too far away."},
                           {"robot, west", "=The robot can't go that way."},
                           {"robot, s", "=The robot arrives from the north."},
                           {"undo. redo", "Redone"},
                           {"robot, west", "can't go"},
                           {"again", "=The robot can't go that way."},
                           {"robot, tkae key", "=Beep."},
                           {"robot, north twice", "=The robot goes north.\nThe robot goes north."},
                           {"robot, s", "=You see no \"robot\" here."},
                           {"undo. sing. robot, n", "Beep."}});
    CHECK_EQ(play.place(), "booth");
}

TEST_CASE("answers and orders are typed for the solver") {
    Play play(works);
    const ThingId robot = play.game.view().contents(play.game.view().here()).front();
    const std::vector<Action> orders{
        {.verb = verb::named("go"), .direction = Direction::north, .actor = robot}};
    CHECK_EQ(typed_game(play.game.shared_world(), 0, orders), Words{"robot, go north"});
    const std::vector<Action> talk{{verb::named("talk"), ThingId(1)}, answer_action(2),
                                   {verb::named("talk"), ThingId(0)}, answer_action(1),
                                   {verb::named("read"), ThingId(3)}, answer_action(0, "Rex")};
    CHECK_EQ(typed_game(world_from(porters_lodge), 0, talk),
             Words{"talk to cook", "2", "talk to porter", "no", "read book", "Rex"});
}

TEST_CASE("people suggest topics, buy things and have pronouns") {
    Play play(works);
    Words menu;
    std::ranges::transform(offers(play.game.view(), play.game.knowledge()), std::back_inserter(menu),
                           &Offer::command);
    CHECK_EQ(std::ranges::count(menu, "ask trader about furs"), 1);
    CHECK_EQ(std::ranges::count(menu, "sell pelt"), 1);
    CHECK_EQ(std::ranges::count(menu, "take key"), 0);
    check_exchanges(play, {{"topics", "=You could ask the trader about furs or roads."},
                           {"x him", "=BOY"},
                           {"ask her about furs", "=Warm."},
                           {"talk to her", "You could ask the trader about roads."},
                           {"sell pelt", "12 coins"}});
}

TEST_CASE("a question and its answers see the whole action that asked") {
    Play play(R"(
hero: {start: lab}
things: {robot: {is: person, obeys: true}, coin: {}}
rooms: {lab: {things: [robot, coin]}}
verbs: {dial: {forms: dial NUMBER}, face: {forms: face DIRECTION}}
rules:
  - after: take coin
    by: robot
    do: {ask: "Let {the actor} keep it?", yes: {say: "{The actor} whirs."}}
  - instead: dial
    do: {ask: "Dial {number}?", yes: {ask: "Really {number}?", yes: {say: "Dialled {number}."}}}
  - instead: face
    do: {ask: "Face {direction}?", yes: {say: "Facing {direction}."}}
  - instead: say
    do: {ask: "Say {topic}?", yes: {say: "Said {topic}."}}
)");
    for (const auto& [line, reply] : {std::pair{"robot, take coin", "Let the robot keep it?"},
                                      {"y", "The robot whirs."},
                                      {"dial 42", "Dial 42?"},
                                      {"y", "Really 42?"},
                                      {"y", "Dialled 42."},
                                      {"face east", "Face east?"},
                                      {"y", "Facing east."},
                                      {"say boo", "Say boo?"},
                                      {"y", "Said boo."}}) {
        const std::string said = play(line);
        INFO(said);
        CHECK(contains(said, reply));
    }
}

TEST_CASE("in an exit's condition, the actor is whoever goes through") {
    Play play(R"(
hero: {start: lab}
things: {robot: {is: person, obeys: true}}
rooms:
  lab: {things: robot, exits: {east: {to: duct, if: actor == robot, say: Too narrow.}}}
  duct: {}
)");
    CHECK_EQ(play("east"), "Too narrow.");
    play("robot, go east");
    CHECK_FALSE(contains(play.here(), "robot"));
}

} // namespace
} // namespace frupal::testing
