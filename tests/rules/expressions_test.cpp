#include "rules/probe.hpp"

#include <set>

namespace frupal::testing {
namespace {

const std::string study = R"(
hero: {start: porch, things: [bag]}
stats: {score: 7}
vars: {flag: true, home: coast 1 0, big: 9223372036854775807}
terrain: {sand: {glyph: .}, water: {glyph: "~"}}
things:
  gem: {}
  ruby: {is: gem}
  water: {}
  bag: {is: container, things: [ruby]}
  safe: {is: container, open: false, locked: true, things: [gem, gem]}
  lamp: {is: device, light: true, vars: {fuel: 40}}
  shell: {}
  owl: {is: person, name: Old Owl}
  eggs: {}
rooms:
  porch: {exits: {north: study}}
  study:
    name: map room
    vars: {dust: 2}
    things: [safe, lamp, owl, water, eggs]
    exits: {down: vault, east: {to: coast 0 0, if: not flag}}
  vault: {dark: true}
maps: {coast: {tiles: ".~", things: {1 0: shell}}}
verbs: {dial: {forms: [dial NUMBER]}}
)";

/// What a text comes to in a `before` rule, for a line typed in the study.
std::string expanded(const std::string& text, std::string_view line = "wait") {
    Play play(study + "rules:\n  - before: any\n    in: study\n    do:\n      - refuse: |\n          " +
              text);
    play_through(play, "north");
    return play(line);
}

std::string shown(const std::string& expression, std::string_view line = "wait") {
    return expanded("{" + expression + "}", line);
}

/// Checks expressions that are true and ones that are false, all in one world.
void check_truths(const Words& truths, const Words& falsehoods, std::string_view line = "wait") {
    Words all = truths;
    all.insert(all.end(), falsehoods.begin(), falsehoods.end());
    const Words values = split_at_spaces(expanded("{" + join(all, "} {") + "}", line));
    REQUIRE_EQ(values.size(), all.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        CHECK_MESSAGE(values[index] == (index < truths.size() ? "true" : "false"), all[index]);
    }
}

TEST_CASE("arithmetic has the usual precedence, goes left to right and truncates") {
    CHECK_EQ(expanded("{1 + 2 * 3} {(1 + 2) * 3} {10 - 3 - 2} {100 / 10 / 5} {2 * 7 % 4}"), "7 9 5 2 2");
    CHECK_EQ(expanded("{7 / 2} {-7 / 2} {7 / -2} {7 % 3} {-7 % 3} {7 % -3}"), "3 -3 -3 1 -1 1");
    CHECK_EQ(expanded("{-score} {- -score} {score-1} {3 - -score}"), "-7 7 6 10");
    CHECK_EQ(expanded("{big} {-big - 1} {-9223372036854775808 % -1}"),
             "9223372036854775807 -9223372036854775808 0");
}

TEST_CASE("comparisons and logic") {
    check_truths({"score == 7", "score != 8", "score < 8", "score <= 7", "score > 6", "score >= 7",
                  "flag == true", "true or true and false", "not false and true", "not score == 8",
                  "not not flag", "FLAG AND Score > 1"},
                 {"score == 8", "score != 7", "score < 7", "score <= 6", "score > 7", "score >= 8",
                  "(true or true) and false", "not true or false"});
}

TEST_CASE("`and` and `or` stop early") {
    check_truths({"flag or 1 / 0 == 1"}, {"not flag and 1 / 0 == 1"});
}

TEST_CASE("values: states, vars, places and the turn") {
    CHECK_EQ(expanded("{lamp.fuel} {study.dust} {here.dust} {turn} {lamp.price}"), "40 2 2 2 0");
    check_truths({"safe.locked", "bag.open", "lamp.light", "owl.fixed", "home == coast 1 0", "lit"},
                 {"safe.open", "lamp.switched_on", "bag.worn", "home == coast 0 0", "home == nowhere"});
}

TEST_CASE("the action's noun, second, direction, number and topic") {
    CHECK_EQ(expanded("{noun}/{second}", "put lamp in bag"), "lamp/bag");
    check_truths({"noun == lamp", "noun is device", "noun is thing", "second != lamp", "noun.fuel == 40"},
                 {"noun == bag", "noun is container", "second == nowhere"}, "put lamp in bag");
    check_truths({"noun == nowhere", "number == 0", "direction != north"}, {"noun is thing"});
    check_truths({"direction == down"}, {"direction == up"}, "down");
    CHECK_EQ(shown("direction", "ne"), "northeast");
    CHECK_EQ(shown("number + 1", "dial 41"), "42");
    CHECK_EQ(shown("topic", "ask owl about mice"), "mice");
    check_truths({"topic == \"mice\"", "topic != 'voles'"}, {"topic == 'ice'"}, "ask owl about fat mice");
}

TEST_CASE("where: here, previous, destination, location and visited") {
    check_truths({"here == study", "previous == porch", "destination == nowhere", "location(lamp) == study",
                  "location(ruby) == bag", "location(bag) == hero", "location(hero) == here",
                  "location(shell) == coast 1 0", "visited(porch)", "visited(study)", "visited(previous)"},
                 {"visited(vault)", "here == porch", "location(ruby) == hero"});
    check_truths({"destination == vault"}, {}, "down");
    check_truths({"destination == nowhere"}, {}, "east");
    check_truths({"destination == nowhere"}, {}, "west");
}

TEST_CASE("`in` looks at any depth, and what is carried is not in the place") {
    check_truths({"ruby in bag", "ruby in hero", "gem in study", "gem in safe", "gem in container",
                  "hero in study", "shell in coast", "shell in coast 1 0", "shell in terrain.water",
                  "ruby not in safe", "home in coast"},
                 {"ruby in study", "ruby in here", "bag in here", "shell in sand", "shell in water",
                  "hero in coast", "lamp in nowhere", "safe in safe"});
}

TEST_CASE("`carrying`, `present` and `count` consider every copy and heir") {
    check_truths({"carrying(gem)", "carrying(bag)", "present(ruby)", "present(lamp)", "carrying(any)"},
                 {"carrying(lamp)", "present(shell)"});
    CHECK_EQ(
        expanded("{count(gem in here)} {count(gem in hero)} {count(ruby in safe)} {count(gem in container)} "
                 "{count(thing in coast)} {count(any in hero)}"),
        "2 1 0 3 1 2");
}

TEST_CASE("`chance` and `random` keep to their bounds, and undo takes the draw back") {
    check_truths({"chance(100)", "chance(200)", "random(3, 3) == 3"}, {"chance(0)", "chance(-5)"});
    Play play(study + "rules: [{instead: wait, do: {say: '{random(-1, 2)}'}},\n"
                      "        {instead: look, if: chance(25), do: {set: score += 1}}]");
    std::set<std::string> drawn;
    for (int turn = 0; turn < 400; ++turn) {
        const std::string first = play("wait");
        play("undo");
        CHECK_EQ(play("wait"), first);
        drawn.insert(first);
        play("look");
    }
    CHECK_EQ(join(Words(drawn.begin(), drawn.end()), " "), "-1 0 1 2");
    CHECK_GT(play.value("score"), 7 + 70);
    CHECK_LT(play.value("score"), 7 + 130);
}

TEST_CASE("a text shows things with their articles") {
    CHECK_EQ(expanded("{the noun}, {a noun}, {The noun}, {A noun}, {noun}", "x lamp"),
             "the lamp, a lamp, The lamp, A lamp, lamp");
    CHECK_EQ(expanded("{the owl}, {a eggs}, {here}, {the here}, {home}, {hero}"),
             "Old Owl, some eggs, map room, the map room, coast 1 0, you");
    CHECK_EQ(expanded("{Direction}.", "down"), "Down.");
}

TEST_CASE("a text chooses with {if}, {elif} and {else}, at any depth") {
    CHECK_EQ(expanded("a{if flag}b{end}{if not flag}c{end}d"), "abd");
    CHECK_EQ(expanded("{if score > 9}a{elif score > 5}b{else}c{end}"), "b");
    CHECK_EQ(expanded("{if flag}{if not lit}a{else}{score}{end}!{else}{1 / 0}{end}"), "7!");
    CHECK_EQ(expanded("{if topic}said{else}silent{end}"), "silent");
}

TEST_CASE("a doubled brace is a brace, and what the player typed is never expanded") {
    CHECK_EQ(expanded("{{score} {{score}} {{{score}}} }"), "{score} {score} {7} }");
    CHECK_EQ(shown("topic", "say {score}"), "{score}");
}

TEST_CASE("names and descriptions are templates too") {
    Play play(R"(
hero: {start: den, things: [flask]}
things: {flask: {name: "{if it.sips > 0}full{else}empty{end} flask", vars: {sips: 1}, description: "<{it.sips}>"}}
rooms: {den: {name: "<den {turn}>"}}
rules: [{instead: drink flask, do: [say: "{the noun}", set: noun.sips -= 1, say: "{a noun}"]}])");
    CHECK_EQ(play("drink flask"), "the full flask\nan empty flask");
    CHECK_EQ(marks_in(play("examine flask")), "0");
    CHECK_EQ(marks_in(play("look")), "den 3");
}

TEST_CASE("a long chain of branches or of terms is not deep") {
    const auto chain = [](int count, std::string_view link) {
        std::string text;
        for (int number = 1; number <= count; ++number) {
            text += replace_all(link, "#", std::to_string(number));
        }
        return text;
    };
    const auto world = [](const std::string& effects) {
        return "hero: {start: a}\nrooms: {a: {}}\nvars: {n: 1000}\nrules: {instead: wait, do: [" + effects +
               "]}";
    };
    const auto text = [&](int count) {
        return "{say: '{if n == 0}" + chain(count, "{elif n == #}is #") + "{end}'}";
    };
    CHECK_EQ(Play(world(text(1000)))("wait"), "is 1000");
    CHECK(contains(problems_in(world(text(1001))), "more {elif}s in a row than the limit of 1,000"));
    CHECK_EQ(
        Play(world("{if: n == 0, then: []}" + chain(2000, ", {elif: n == #, then: {say: is #}}")))("wait"),
        "is 1000");
    CHECK_EQ(Play(world("{if: n == 0" + chain(2000, " or n == #") + ", then: {say: '{0" +
                        chain(2000, " + 1") + "}'}}"))("wait"),
             "2000");
}

} // namespace
} // namespace frupal::testing
