// tools/scottfree/compare.py holds every turn of mill.dat to ScottFree's. These are about the rest.
#include "import/classic.hpp"
#include "import/database.hpp"
#include "load/yaml/source_text.hpp"

#include <doctest/doctest.h>

#include <random>

namespace frupal::testing {
namespace {

/// A game of two rooms. `actions` are lines of eight numbers; message 1 is `message`.
std::string small_game(const Words& actions, const std::string& message,
                       const std::string& item = "Cup/CUP/") {
    std::string text =
        "0 0 " + std::to_string(actions.size() - 1) + " 18 2 6 1 0 3 -1 1 0\n" + join(actions, "\n");
    const Words verbs{"AUT", "GO", "RUB", "SIN", "QUI", "", "", "", "",   "",
                      "GET", "",   "",    "",    "",    "", "", "", "DRO"};
    const Words nouns{"ANY", "NOR", "SOU", "EAS", "WES", "UP", "DOW", "CUP", "ALL", "CRA", "CRA", "*SAC"};
    for (std::size_t index = 0; index < verbs.size(); ++index) {
        text += "\n\"" + verbs[index] + "\" \"" + (index < nouns.size() ? nouns[index] : ".") + '"';
    }
    text += "\n0 0 0 0 0 0 \"\"\n2 0 0 0 0 0 \"hut\"\n0 1 0 0 0 0 \"*Limbo\"\n\"\"\n\"" + message + "\"\n\"" +
            item + "\" 1\n";
    for (std::size_t index = 0; index < actions.size(); ++index) {
        text += "\"\"\n";
    }
    return text;
}

// RUB, and then message 1 with or without the end of the game.
constexpr const char* rub_says = "300 0 0 0 0 0 150 0";
constexpr const char* rub_ends = "300 0 0 0 0 0 213 0";
constexpr const char* sing_ends_if_cup_is_held = "450 1 0 0 0 0 213 0";
constexpr const char* quit_ends = "600 0 0 0 0 0 9450 0";

std::string import_error(const std::string& text) {
    const Imported result = import_game({"game.dat", text});
    CHECK_FALSE(result.yaml);
    return result.diagnostics.empty() ? ""
                                      : std::string(split(result.diagnostics.front().format(), '\n').front());
}

TEST_CASE("the game that is compared with ScottFree has every condition and opcode") {
    Problems problems;
    problems.add_source({"mill.dat", normalize_source(mill_text())});
    std::set<int> conditions;
    std::set<int> opcodes;
    for (const scott::Action& action : scott::read_database(problems).actions) {
        std::ranges::transform(action.conditions, std::inserter(conditions, conditions.end()),
                               &scott::Condition::code);
        for (const scott::Opcode opcode : action.opcodes) {
            opcodes.insert(static_cast<int>(opcode));
        }
    }
    CHECK_EQ(conditions.size(), 19);
    CHECK_EQ(std::distance(opcodes.lower_bound(52), opcodes.upper_bound(89)), 38);
    CHECK_LT(*opcodes.begin(), 52);
    CHECK_GT(*opcodes.rbegin(), 101);
}

TEST_CASE("an imported world has ids from names, the game's texts, and its actions as rules") {
    const std::string yaml = import_game({"games/old-mill.dat", mill_text()}).yaml.value_or("");
    CHECK(contains(yaml, "title: \"Old Mill\""));
    CHECK(contains(yaml, R"(coil_of_rope: {is: portable, name: "Coil of rope", words: "rope"})"));
    CHECK(contains(
        yaml, "  by_wheel:\n    name: \"By the wheel\"\n    description: \"I'm by the wheel. It drips.\""));
    CHECK(contains(yaml, "stops GET, but not GET ALL\n  - instead: take \"gem\"\n"
                         "    if: green_gem in here and not carrying(iron_key)\n"
                         "    do: {say: \"The gem is wedged in.\"}\n"));
}

TEST_CASE("storing every treasure wins when the score is counted") {
    Play play(imported(mill_text()));
    play("drop lamp. get key. n. get coin. d. get gem. u. s. drop coin");
    CHECK(contains(play("score"), "1 of 2. Out of 100, that scores 50."));
    play("drop gem");
    CHECK_EQ(play.status(), "playing");
    play("score");
    CHECK_EQ(play.status(), "won");
}

TEST_CASE("the game has `help`, and `?` still lists the commands") {
    Play play(imported(mill_text()));
    CHECK(contains(play("help"), "Pull the levers."));
    CHECK(contains(play("?"), "VERB NOUN - check, drop"));
}

TEST_CASE("a win is guessed from what the ending says") {
    const auto ending = [](const std::string& message) {
        Play play(imported(small_game({rub_ends}, message)));
        play("rub");
        return play.status();
    };
    CHECK_EQ(ending("CONGRATULATIONS! The dead may rest."), "won");
    CHECK_EQ(ending("It bites, and I'm dead."), "lost");
    CHECK_EQ(import_game({"a.dat", small_game({rub_ends}, "Well done!")}).notes,
             Words{"Guessed that action 0 wins: Well done!"});
}

TEST_CASE("with no praise and no treasure, the hardest ending that is no defeat wins") {
    const std::string game = small_game({quit_ends, sing_ends_if_cup_is_held}, "The curtain falls.");
    CHECK_EQ(import_game({"a.dat", game}).notes, Words{"Guessed that action 1 wins: The curtain falls."});
}

TEST_CASE("named wins replace the guess") {
    const std::string game = small_game({rub_says, sing_ends_if_cup_is_held, quit_ends}, "Well done!");
    Play sung(imported(game, {2}));
    sung("get cup. sing");
    CHECK_EQ(sung.status(), "lost");
    Play given_up(imported(game, {2}));
    given_up("qui");
    CHECK_EQ(given_up.status(), "won");
    CHECK_THROWS_WITH(import_game({"a.dat", game}, {0}),
                      "action 0 does not end the game. The actions that end the game are: 1, 2");
    CHECK_THROWS_WITH(import_game({"a.dat", game}, {3}),
                      "action 3 is not among 0 to 2. The actions that end the game are: 1, 2");
}

TEST_CASE("a game's text stays text") {
    for (const std::string text :
         {"{turn} }} {{ {if", "a: b # c", "\\n 'x' \\", "- [x], *y &z", "null", "caf\u00e9"}) {
        CAPTURE(text);
        Play play(imported(small_game({rub_says}, text, text + "/CUP/")));
        CHECK_EQ(play("rub"), text + "\nI can see: " + text + ".");
    }
    Play play(imported(small_game({rub_says}, "a\x1b[2Jb \xFF \"\"c`")));
    CHECK(contains(play("rub"), "a [2Jb \uFFFD \"c\""));
}

TEST_CASE("a noun that is listed twice moves its item by the synonyms of both") {
    Play play(imported(small_game({rub_says}, "", "Sack of crackers/CRA/")));
    play("get sack");
    CHECK_EQ(play.carrying(), "sack_of_crackers");
    play("drop crackers");
    CHECK_EQ(play.carrying(), "");
}

TEST_CASE("a noun that starts with ALL is not everything") {
    Play play(imported(small_game({rub_says}, "An alligator, an alligator!")));
    play("get alligator");
    CHECK_EQ(play.carrying(), "");
    play("get all");
    CHECK_EQ(play.carrying(), "cup");
}

TEST_CASE("a game reads the same however it was saved") {
    const std::string text = normalize_source(mill_text());
    const auto yaml = [](const std::string& bytes) {
        return import_game({"mill.dat", bytes}).yaml.value_or("none");
    };
    const std::string clean = yaml(text);
    CHECK(yaml(replace_all(text, "\n", "\r\n") + "\x1a") == clean);
    CHECK(yaml(replace_all(text, "\n", "\r")) == clean);
    CHECK(yaml(std::string(byte_order_mark) + text) == clean);
    CHECK(yaml(encode_source(std::string(byte_order_mark) + text, Encoding::utf16_little_endian)) == clean);
}

TEST_CASE("a cut-off or foreign file gets an error that names the place") {
    const std::string game = small_game({rub_says}, "Hello");
    CHECK_EQ(import_error(""),
             "game.dat:1:1: error: the file is cut off here, in the header of a Scott Adams game");
    CHECK_EQ(import_error("PK\x03\x04"),
             "game.dat:1:1: error: expected a number, in the header of a Scott Adams game");
    CHECK_EQ(import_error("0 1 99999"),
             "game.dat:1:5: error: expected a number from 0 to 32767, in the header of a Scott Adams game");
    CHECK_EQ(import_error(game.substr(0, game.find("150"))),
             "game.dat:2:14: error: the file is cut off here, in action 0 (of 0 to 0) of a Scott Adams game");
    CHECK_EQ(import_error(game.substr(0, game.find("llo"))),
             "game.dat:26:1: error: the file is cut off before this text ends, in message 1 (of 0 to 1) of a "
             "Scott "
             "Adams game");
    CHECK(contains(import_error(replace_all(game, "\"hut\"", "hut")),
                   "23:13: error: expected a text in double quotes"));
    CHECK(contains(import_error(game + std::string(std::size_t{1} << 20, ' ')), "limit of 1 MiB"));
}

TEST_CASE("a game with any numbers in it is refused, or makes a world that loads and plays") {
    const std::string text = mill_text();
    std::minstd_rand dice(1);
    for (int round = 0; round < 40; ++round) {
        std::string damaged = text;
        for (int change = 0; change < 150; ++change) {
            const std::size_t digit = damaged.find_first_of("0123456789", 40 + dice() % (text.size() - 60));
            damaged[digit] = static_cast<char>('0' + dice() % 10);
        }
        CAPTURE(round);
        if (import_game({"mill.dat", damaged}).yaml) {
            Play play(imported(damaged));
            play("get all. pull blue. pull wine. n. pull clay. score");
            CHECK_NE(play.error(), "world_error");
        }
    }
}

TEST_CASE("only what is meant as a Scott Adams game is imported on opening") {
    CHECK(is_classic({"game", mill_text()}));
    CHECK(is_classic({"GAME.DAT", "junk"}));
    CHECK_FALSE(is_classic({"world.dat", "format: 1\ntitle: A world"}));
    CHECK_FALSE(is_classic({"world.yaml", "1 2 3"}));
}

} // namespace
} // namespace frupal::testing
