#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

/// Seven lines, so the first rule after it is on line 8.
const std::string quarry = R"(use: frupal
hero: {start: pit 0 0, things: [box]}
vars: {n: 0, big: 9223372036854775807}
things: {box: {is: container, things: [tin]}, tin: {is: container}, pebble: {}}
maps: {pit: {tiles: "....", things: {3 0: boulder}}}
verbs: {ring: {forms: ring}, knock: {forms: knock}}
rules:
)";

/// Checks that a line goes wrong for that cause and leaves no trace, and that the game goes on.
std::string check_fault(Play& play, std::string_view line, std::string_view cause) {
    const State before = play.game.view().state();
    std::string text = play(line);
    CHECK_EQ(play.error(), "world_error");
    CHECK_MESSAGE(contains(text, cause), text.substr(0, 300));
    CHECK(play.game.view().state() == before);
    CHECK_EQ(marks_in(text), "");
    CHECK_EQ(error_of(play, "inventory"), "");
    return text;
}

TEST_CASE("a rule that goes wrong rolls the whole turn back, and names its file and line") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"set: big += 1", "overflow"},          {"set: n = -big - 2", "overflow"},
        {"set: n = big * 2", "overflow"},       {"set: n = (-big - 1) / -1", "overflow"},
        {"set: n = -(-big - 1)", "overflow"},   {"set: n = 1 / (n - n)", "division by zero"},
        {"say: '{1 % 0}'", "division by zero"}, {"win: '{1 / 0}'", "division by zero"},
        {"move: box to box", "into itself"},    {"move: box to tin", "into itself"},
        {"move: hero to pit 3 0", "obstacle"},  {"move: hero to nowhere", "not a place"}};
    for (const auto& [effect, cause] : faults) {
        CAPTURE(effect);
        Play play(
            quarry +
            R"(  - {before: go, once: true, do: [say: <lost>, set: 'n = random(1, 9)', create: pebble in here]}
  - after: go
    do:
      - terrain: pit 0 0 2 0 to swamp
      - )" + effect);
        const std::string text = check_fault(play, "east", cause);
        CHECK_MESSAGE(contains(text, "world.yaml:9"), text);
        CHECK_MESSAGE(contains(text, "world.yaml:12"), text);
    }
}

TEST_CASE("a fault names the innermost rule, in a condition too") {
    Play play(quarry +
              "  - {instead: ring, do: {try: knock}}\n  - {instead: knock, if: 1 / n > 0, do: {say: a}}");
    const std::string text = check_fault(play, "ring", "world.yaml:9");
    CHECK_FALSE(contains(text, "world.yaml:8"));
}

TEST_CASE("a fault in an `each` rule takes the action back, and one at the start leaves a game to play") {
    Play play(quarry + "  - {each: turn, except: inventory, do: {set: big += 1}}");
    check_fault(play, "drop box", "world.yaml:8");

    Play start(quarry + "  - {after: start, do: [set: n = 5, set: big += 1]}");
    CHECK_EQ(start.error(), "world_error");
    CHECK_EQ(start.value("n"), 0);
    CHECK_EQ(error_of(start, "east"), "");
}

TEST_CASE("actions may be nested 32 deep and no deeper") {
    const auto nesting = [](int depth) {
        return quarry + "  - {instead: ring, do: {if: n < " + std::to_string(depth) +
               ", then: [set: n += 1, try: ring]}}";
    };
    Play deepest(nesting(32));
    CHECK_EQ(error_of(deepest, "ring"), "");
    CHECK_EQ(deepest.value("n"), 32);
    Play deeper(nesting(33));
    check_fault(deeper, "ring", "32");

    Play bouncing(quarry + "  - {after: arrive pit 1 0, do: {move: hero to pit 2 0}}\n"
                           "  - {after: arrive pit 2 0, do: {move: hero to pit 1 0}}");
    check_fault(bouncing, "east", "32");
}

/// A world in which `ring` runs some effects once for each of 369 pebbles.
std::string pebbles(const std::string& effects, const std::string& more = "") {
    return "hero: {start: beach}\nvars: {n: 0}\nthings: {pebble: {}}\n"
           "verbs: {ring: {forms: ring}, knock: {forms: knock}}\n"
           "rooms: {beach: {things: [" +
           repeated("pebble, ", 369) +
           "]}}\n"
           "rules:\n  - {instead: ring, do: [{for: pebble in here, do: [" +
           effects + "]}" + more + "]}\n";
}

TEST_CASE("a turn may run 100,000 effects and no more") {
    const std::string sets = repeated("set: n += 1, ", 271); // With the `for` itself: 369 * 271 + 1.
    Play most(pebbles(sets));
    play_through(most, "ring;ring");
    CHECK_EQ(most.value("n"), 2 * 99'999);
    Play more(pebbles(sets, ", set: n += 1"));
    check_fault(more, "ring", "100,000");
}

TEST_CASE("actions that fan out are stopped") {
    Play play(quarry +
              "  - {instead: ring, if: n < 30, do: [set: n += 1, try: ring, try: ring, set: n -= 1]}\n"
              "  - {instead: ring, do: []}");
    check_fault(play, "ring", "100,000");
}

TEST_CASE("a turn that would stall within the limit on effects is stopped by the limit on work") {
    const auto squared = [](const std::string& effect) {
        return pebbles("{for: pebble in here, do: {" + effect + "}}");
    };
    const std::string essay = repeated("word ", 2000);
    SUBCASE("long texts") {
        Play play(squared("say: " + essay));
        check_fault(play, "ring", "limit");
    }
    SUBCASE("long descriptions") {
        Play play(
            replace_all(squared("try: examine it"), "pebble: {}", "pebble: {description: " + essay + "}"));
        check_fault(play, "ring", "limit");
    }
    SUBCASE("conditions that never hold") {
        const std::string costly = repeated("count(pebble in nowhere) + ", 50) + "1 < 0";
        Play play(squared("try: wait") + "  - {before: wait, if: " + costly + ", do: []}");
        check_fault(play, "ring", "limit");
    }
    SUBCASE("huge changes of terrain") {
        Play play(pebbles("terrain: plain 0 0 511 511 to grass") +
                  "terrain: {grass: {glyph: .}}\nmaps: {plain: {tiles: \"" +
                  repeated(repeated(".", 512) + "\\n", 512) + "\"}}");
        check_fault(play, "ring", "limit");
    }
    SUBCASE("searches for a way") {
        const std::string costly = repeated("count(pebble in nowhere) + ", 50) + "1 < 0";
        Play play(replace_all(squared("move: it toward isle"), "rooms: {beach: {",
                              "rooms: {isle: {}, beach: {exits: {up: {to: isle, if: " + costly + "}}, "));
        check_fault(play, "ring", "limit");
    }
}

TEST_CASE("things cannot be nested more than 1,000 deep, from the inside or from the outside") {
    for (const std::string wrap : {"create: box in tip, {for: box in tip, do: {set: tip = it}}",
                                   "create: box in den, {for: box in den, do: [move: tip to it, move: it to "
                                   "nowhere, set: tip = it]}"}) {
        CAPTURE(wrap);
        Play play("hero: {start: hall}\nvars: {tip: hall}\nthings: {box: {}, seed: {}}\nrooms: {hall: {}, "
                  "den: {}}\n"
                  "rules: [{after: start, do: {set: tip = seed}}, {instead: wait, do: [" +
                  repeated(wrap + ", ", 100) + "]}]");
        play_through(play, repeated("wait;", 9) + "wait");
        check_fault(play, "wait", "1,000");
    }
}

TEST_CASE("a fault outside any rule shows in its text, or makes its condition false") {
    Play play(R"(hero: {start: den}
rooms:
  den: {description: "Here {1 / 0}.", dark: 1 / 0 == 0, exits: {north: {to: den, if: 1 / 0 == 0}}})");
    CHECK(contains(play("look"), "world.yaml:3"));
    CHECK_EQ(play.error(), "");
    check_fault(play, "north", "world.yaml:3");
}

} // namespace
} // namespace frupal::testing
