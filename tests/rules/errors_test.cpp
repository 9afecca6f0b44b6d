#include "check/check.hpp"
#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

/// Seven lines, so what follows is on line 8.
const std::string head = R"(hero: {start: yard}
stats: {score: 0}
terrain: {grass: {glyph: .}}
things: {lamp: {is: device, vars: {fuel: 4}}, stone: {}, crate: {is: container}, casket: {is: crate, openable: true}}
rooms: {yard: {}}
maps: {moor: {tiles: ".."}}
rules:
)";

/// Checks that a rule has just one problem, where `^` stands in it, and that its message holds those words.
void check_problem(const std::string& marked, std::string_view words, const std::string& severity = "error") {
    const std::string problems = problems_in(head + "- " + replace_all(marked, "^", ""));
    const std::string place = "world.yaml:8:" + std::to_string(marked.find('^') + 3) + ": " + severity + ": ";
    CHECK_MESSAGE((problems.starts_with(place) && contains(problems, words) && !contains(problems, "\n")),
                  marked, "\nwanted ", place, std::string(words), "\n   got ", problems);
}

void check_condition(const std::string& marked, std::string_view words) {
    check_problem("{each: turn, do: [], if: \"" + marked + "\"}", words);
}

void check_effect(const std::string& marked, std::string_view words) {
    check_problem("{each: turn, do: {" + marked + "}}", words);
}

TEST_CASE("an unknown name is placed inside its expression, with the nearest name") {
    check_condition("1 + ^scroe > 2", "'score'");
    check_condition("carrying(^lmap)", "'lamp'");
    check_condition("lamp.^fule > 0", "'fuel'");
    check_condition("lamp.^switchedon", "'switched_on'");
    check_condition("stone.^fuel > 0", "no state or var");
    check_condition("^carying(lamp)", "'carrying'");
    check_condition("here == ^yrad", "'yard'");
    check_condition("direction == ^nroth", "'north'");
    check_condition("here == ^mor 0 0", "'moor'");
    check_effect("say: 'You have {^scor} points.'", "'score'");
    check_effect("terrain: moor 0 0 to ^gras", "'grass'");
    check_effect("try: ^opne crate", "'open'");
    check_problem("{before: take ^lam, do: []}", "'lamp'");
    check_problem("{before: ^grab lamp, do: []}", "'take'");
    check_problem("{before: take, in: ^yad, do: []}", "'yard'");
}

TEST_CASE("types are checked as the world loads") {
    check_condition("^score", "true or false");
    check_condition("lit and ^score + 1", "true or false");
    check_condition("1 + ^lit > 0", "expected a number");
    check_condition("^yard < 3", "expected a number");
    check_condition("score == ^true", "cannot be compared");
    check_condition("1 < score ^< 3", "chained");
    check_condition("^score in hero", "a thing or a place");
    check_condition("visited(^lamp)", "takes a room");
    check_condition("count(^lamp) > 0", "`X in Y`");
    check_condition("^random(1) > 0", "two values");
    check_condition("^it is lamp", "`for`");
    check_condition("here == moor ^2 0", "moor");
    check_condition("score > ^9223372036854775808", "64 bits");
    check_effect("set: score = ^true", "expected a number");
    check_effect("set: lamp.open ^+= 1", "only a number");
    check_effect("set: ^turn = 1", "can be set");
    check_effect("move: ^yard to here", "a place");
    check_effect("move: lamp to ^moor", "whole map");
    check_effect("create: ^hero in here", "id of a thing");
    check_effect("say: '{the ^score}'", "a thing or a place");
}

TEST_CASE("slips of syntax are placed and explained") {
    check_condition("score ^= 1", "'=='");
    check_condition("lit ^&& lit", "'and'");
    check_condition("(score > 1^", "')'");
    check_condition("score >^", "expected a number");
    check_effect("say: 'a {^if lit} b'", "{end}");
    check_effect("say: 'a {^else} b'", "no open {if}");
    check_effect("say: 'a {score^'", "'{{'");
    check_effect("^sya: hello", "say");
    check_problem("{before: ^arrive yard, do: []}", "only follow `after`");
    check_problem("{before: say ^hello, do: []}", "quotes");
    check_problem("{before: put lamp crate ^stone, do: []}", "two things");
    check_problem("{before: take, after: ^take, do: []}", "one trigger");
    check_problem("^{do: []}", "needs a trigger");
}

TEST_CASE("a problem in a block scalar or after an escape has its own line and column") {
    CHECK(problems_in(head + "- each: turn\n  do: []\n  if: >\n    lit and\n    not scor")
              .starts_with("world.yaml:12:9: "));
    check_effect(R"(say: "\"a\"\n{^scor}")", "'score'");
    check_effect("say: 'it''s {^scor}'", "'score'");
}

TEST_CASE("luck is for rules only") {
    for (const std::string room :
         {"description: '{random(1, 2)}'", "dark: chance(5)", "name: '{if chance(5)}a{end}'",
          "exits: {up: {to: yard, if: chance(5)}}"}) {
        CHECK_MESSAGE(
            contains(problems_in("hero: {start: yard}\nrooms: {yard: {" + room + "}}"), "only in rules"),
            room);
    }
}

TEST_CASE("expressions and texts may be nested 64 deep and no deeper") {
    const auto nested = [](std::size_t depth) {
        const auto rule = [](const std::string& text) {
            return head + "- {instead: wait, do: {say: '" + text + "'}}";
        };
        return Words{rule("{" + repeated("(", depth) + "1" + repeated(")", depth) + "}"),
                     rule("{if " + repeated("not ", depth) + "true}1{end}"),
                     rule("{" + repeated("-", depth) + "1}"),
                     rule("{" + repeated("random(1, ", depth) + "1" + repeated(")", depth) + "}"),
                     rule(repeated("{if true}", depth) + "1" + repeated("{end}", depth))};
    };
    for (const std::string& world : nested(64)) {
        CHECK_EQ(Play(world)("wait"), "1");
    }
    for (const std::size_t depth : {65U, 20'000U}) {
        for (const std::string& world : nested(depth)) {
            CHECK(contains(problems_in(world), "more than 64 deep"));
        }
    }
    CHECK_EQ(Play(head + "- {instead: wait, do: {say: '{" + repeated("1 + ", 20'000) + "0}'}}")("wait"),
             "20000");
}

std::string warnings_of_after(const std::string& yaml) {
    Words lines;
    for (const Diagnostic& diagnostic : diagnose(load_world_text(yaml + "\nformat: 1\ntitle: Test\n"))) {
        if (const std::string text = diagnostic.format(); diagnostic.message.starts_with("this `after`")) {
            lines.push_back(text.substr(0, text.find('\n')));
        }
    }
    return join(lines, "\n");
}

TEST_CASE("`check` warns of a rule that can never run") {
    const auto check_after = [](const std::string& marked, std::string_view words) {
        const std::string warnings = warnings_of_after(head + "- " + replace_all(marked, "^", ""));
        CHECK(warnings.starts_with("world.yaml:8:" + std::to_string(marked.find('^') + 3) + ": warning: "));
        CHECK_MESSAGE((contains(warnings, words) && !contains(warnings, "\n")), warnings);
    };
    check_after("{after: ^push stone, do: []}", "no standard behaviour");
    check_after("{after: ^open stone, do: []}", "always refuses");
    check_after("{after: [take stone, ^eat stone], do: []}", "always refuses");
    check_after("{after: ^take lamp, do: []}\n- {instead: take device, do: []}", "line 9");
    check_problem("{before: ^undo, do: []}", "about the game", "warning");
    for (const std::string sound : {"{after: open crate, do: []}", "{after: switch_on thing, do: []}",
                                    "{after: take, do: []}\n- {instead: take lamp, do: []}",
                                    "{after: take lamp, do: []}\n- {instead: take lamp, if: lit, do: []}",
                                    "{after: take lamp, do: []}\n- {instead: take lamp, once: true, do: []}",
                                    "{after: go up, do: []}\n- {instead: go down, do: []}"}) {
        CHECK_EQ(problems_in(head + "- " + sound) + warnings_of_after(head + "- " + sound), "");
    }
}

TEST_CASE("an `after` that can never run is reported beside an error further on") {
    CHECK(contains(warnings_of_after(head + "- {after: open stone, do: []}\ntests: 3"), "always refuses"));
}

} // namespace
} // namespace frupal::testing
