// The warnings of `frupal check` that take more than the loader knows.
#include "check/check.hpp"
#include "load/mistakes.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::testing {
namespace {

std::string said_of(const LoadResult& loaded) {
    REQUIRE_MESSAGE(loaded.world, loaded.errors());
    Words lines;
    for (const Diagnostic& one : diagnose(loaded)) {
        CHECK(one.severity == Severity::warning);
        lines.push_back(fmt::format("{}:{} {}", one.line, one.column, one.message));
    }
    return join(lines, "\n");
}

/// "LINE:COLUMN message" for each warning. The hero starts in `a`.
std::string warnings(const std::string& yaml) {
    return said_of(load_world_text(titled(yaml + "\nhero: {start: a}")));
}

/// The same with the library, and the hero at `m 0 0`.
std::string map_warnings(const std::string& yaml) {
    return said_of(load_world_text(on_map(yaml)));
}

void check_one(const std::string& said, const std::string& start) {
    CAPTURE(said);
    CHECK(said.starts_with(start));
    CHECK_FALSE(contains(said, "\n"));
}

TEST_CASE("check warns once of a cut-off wing, at its entrance, and not of what is in it") {
    CHECK_EQ(warnings(R"(rooms:
  a: {}
  c: {exits: {north: d}, things: [cup, chest]}
  d: {exits: {south: c}}
  b: {exits: {north: c, south: a}}
  vault: {}
vars: {drunk: false}
things: {cup: {}, chest: {is: container, locked: true, things: cup}}
rules:
  - {instead: take cup, do: {set: drunk = true}}
  - {each: turn, if: drunk, do: {say: Hic.}}
  - {after: arrive d, do: {say: Hello.}}
  - {each: turn, if: visited(c) or carrying(cup), do: {say: Hello.}}
  - {instead: wait, in: c, do: {move: hero to vault}})"),
             "5:3 the room 'b' cannot be reached, nor can 3 rooms beyond it: no exit leads there");
}

TEST_CASE("check says what bars the way to a room") {
    const std::string rooms = "rooms:\n  a: {exits: {north: {to: b, door: gate}}}\n"
                              "  b: {exits: {south: a}, things: key}\n";
    CHECK_EQ(warnings(rooms + "things: {key: {}, gate: {is: door, locked: true, key: key}}"),
             "3:3 the room 'b' cannot be reached: nothing can open 'gate', on the exit north from 'a'");
    CHECK_EQ(warnings(rooms + "things: {key: {}, gate: {is: door, locked: true, key: key}}\n"
                              "rules: {instead: wait, do: {set: gate.locked = false}}"),
             "");
    CHECK_EQ(
        warnings("vars: {low: false}\nrooms: {a: {exits: {up: {to: b, if: low}}}, b: {exits: {down: a}}}"),
        "2:45 the room 'b' cannot be reached: the `if` of the exit up from 'a' never holds");
    CHECK_EQ(warnings("rooms: {a: {}, b: {}}\nrules: {instead: wait, do: {move: hero to b}}"), "");
}

TEST_CASE("check warns once of each cut-off part of a map, and names the goal") {
    const std::string map = "maps:\n  m:\n    tiles: ['.~...#.']\n"
                            "    things: {2 0: axe, 3 0: royal_diamonds, 4 0: caviar, 6 0: oak";
    CHECK_EQ(map_warnings(map + "}"), "4:29 'royal_diamonds' at m 3 0 and 2 other things cannot be reached: "
                                      "that part of the map is cut off");
    CHECK_EQ(map_warnings(map + ", 0 0: ship}"), "");
    CHECK_EQ(map_warnings(map + "}\nrules: {instead: wait, do: {terrain: m 1 0 to meadow}}"), "");
    CHECK_EQ(map_warnings("maps: {m: {tiles: '.#a#a#a', legend: {a: [meadow, axe]}}}"),
             "1:51 'axe' at m 2 0 cannot be reached: that part of the map is cut off (and likewise in 2 "
             "other parts)");
    check_one(map_warnings("maps: {m: {tiles: '.#', things: {1 0: axe}}}"), "1:39 'axe' is on wall");
    check_one(map_warnings("maps: {m: {tiles: '.'}, n: {tiles: '.#.', things: {0 0: axe, 2 0: axe}}}"),
              "1:25 the map 'n' cannot be reached");
    check_one(map_warnings("maps: {m: {tiles: '.#.', exits: {2 0: b}}}\nrooms: {b: {}}"),
              "1:34 the exit at m 2 0 cannot be reached, nor can 1 room beyond it");
}

TEST_CASE("check warns of things that are shut in, or in no place") {
    CHECK_EQ(warnings("rooms: {a: {things: box}}\n"
                      "things: {key: {}, box: {is: container, locked: true, key: key, things: [key, key]}}"),
             "1:21 'key' and 1 other thing in 'box' cannot be reached: its key 'key' is never at hand");
    CHECK_EQ(warnings(R"(rooms: {a: {}}
things:
  vessel: {is: container}
  jug: {is: vessel, things: milk}
  milk: {}
  ghost: {}
  coin: {}
  clock: {vars: {ticks: 0}}
rules:
  - {instead: take milk, do: {say: No.}}
  - {instead: wait, do: {move: ghost to here, create: coin in hero, set: clock.ticks += 1}})"),
             "4:3 'jug' cannot be reached: it is in no place, and no rule brings it in");
}

TEST_CASE("check warns of an exit with no way back, unless there is a way round, an ending or a word on it") {
    const std::string chute = "rooms:\n  a: {exits: {down: b}}\n";
    check_one(warnings(chute + "  b: {exits: {east: c}}\n  c: {exits: {west: b}}"),
              "2:15 there is no way back from 'b' to 'a'");
    check_one(warnings(chute + "  b: {}\nrules: {each: turn, if: turn > 9, do: {lose: Late.}}"),
              "2:15 there is no way");
    check_one(warnings(chute + "  b: {}\nrules: {instead: wait, in: a, do: {move: hero to a}}"),
              "2:15 there is no way");
    for (const char* rest :
         {"  b: {exits: {east: c}}\n  c: {exits: {up: a}}", "  b: {exits: {up: {say: Too steep.}}}",
          "  b: {}\nrules: {instead: wait, do: {move: hero to a}}",
          "  b: {}\nrules: {after: arrive b, do: {move: hero to previous}}",
          "  b: {}\nrules: {after: arrive b, do: {lose: Splat.}}",
          "  b: {}\nrules: {each: turn, if: here == b, do: {win: Home.}}",
          "  b: {things: {is: treasure, win: Rich.}}"}) {
        CAPTURE(rest);
        CHECK_EQ(warnings(chute + rest), "");
    }
}

TEST_CASE("a way back by a thing counts only where the thing can be") {
    const std::string world = "rooms: {a: {exits: {down: b}, things: lamp}, b: {}}\n"
                              "rules: {instead: push lamp, do: {move: hero to a}}\n";
    CHECK_EQ(warnings(world + "things: {lamp: {}}"), "");
    check_one(warnings(world + "things: {lamp: {fixed: true}}"), "1:21 there is no way back");
}

TEST_CASE("check follows ways back across maps") {
    const std::string map = "maps: {m: {tiles: '..#..', exits: {1 0: b";
    check_one(map_warnings(map + "}}}\nrooms: {b: {}}"), "1:36 there is no way back from 'b' to m 1 0");
    CHECK_EQ(map_warnings(map + "}}}\nrooms: {b: {exits: {out: m 0 0}}}"), "");
    check_one(map_warnings(map + ", 4 0: b}}}\nrooms: {b: {exits: {out: m 3 0}}}"),
              "1:36 there is no way back");
}

TEST_CASE("check warns of a rule that another always comes before") {
    const auto of_rules = [](const std::string& first, const std::string& second) {
        return warnings(
            fmt::format("rules:\n  - {{{}, do: {{refuse: One.}}}}\n  - {{{}, do: {{say: Two.}}}}\n", first,
                        second) +
            "rooms: {a: {things: gem, exits: {up: b}}, b: {exits: {down: a}}}\n"
            "things: {stone: {}, gem: {is: stone}}");
    };
    using Pairs = std::vector<std::pair<std::string, std::string>>;
    for (const auto& rules : Pairs{{"instead: take stone", "instead: take gem"},
                                   {"instead: any", "instead: [take gem, wait], if: turn > 1"},
                                   {"instead: wait, in: [a, b]", "instead: wait, in: b"},
                                   {"instead: say \"red\"", "instead: say \"red fox\""},
                                   {"before: take", "after: take gem"}}) {
        CHECK_EQ(of_rules(rules.first, rules.second),
                 "3:5 this rule can never run: the rule at line 2 always takes the action first");
    }
    for (const auto& rules : Pairs{{"instead: take gem", "instead: take"},
                                   {"instead: take gem", "instead: [take gem, wait]"},
                                   {"instead: take, once: true", "instead: take"},
                                   {"instead: take, if: turn > 1", "instead: take"},
                                   {"instead: any, except: take", "instead: take"},
                                   {"instead: wait, in: a", "instead: wait"},
                                   {"instead: go, in: b", "after: go, in: b"},
                                   {"instead: take", "before: take"}}) {
        CHECK_EQ(of_rules(rules.first, rules.second), "");
    }
    check_one(of_rules("instead: take", "after: take gem"), "3:13 this `after` can never run");
    check_one(of_rules("instead: wait", "instead: take gem, except: take"),
              "3:5 this rule can never run: its `except`");
}

TEST_CASE("check warns of the first of some rules that wait for each other") {
    CHECK_EQ(warnings(R"(rooms: {a: {}}
vars: {one: false, two: false, three: false}
rules:
  - {each: turn, if: three, do: {say: Three.}}
  - {each: turn, if: one, do: {set: two = true}}
  - {each: turn, if: two, do: [set: one = true, set: three = true]})"),
             "5:5 this rule can never run: its `if` never holds");
    const std::string map = "maps: {m: {tiles: '.#.'}}\nrules: {do: {say: Hm.}, ";
    CHECK_EQ(map_warnings(map + "instead: take axe}"),
             "2:8 this rule can never run: no 'axe' is ever at hand");
    CHECK_EQ(map_warnings(map + "after: arrive m 2 0}"),
             "2:8 this rule can never run: the hero never arrives there");
    CHECK_EQ(map_warnings(map + "after: arrive swamp}"),
             "2:8 this rule can never run: the hero is never on that terrain");
}

TEST_CASE("check says nothing of what a library offers and the world does not use") {
    const ScratchFolder folder;
    folder.write("lib.yaml",
                 "things: {harp: {}}\n"
                 "rules: [{instead: take harp, do: {say: No.}}, {instead: wait, do: {say: Hm.}}]");
    const std::string world = with_room("use: lib.yaml\nrules: {instead: wait, do: {say: Mine.}}");
    CHECK_EQ(said_of(load_world_text(world, folder.path("world.yaml"))), "");
}

TEST_CASE("check warns of different things that share every word and can be together") {
    const auto of_keys = [](const std::string& iron, const std::string& brass, const std::string& rest = "") {
        return warnings(
            fmt::format("things:\n  iron: {{{}}}\n  brass: {{{}}}\n", iron, brass) +
            "rooms: {a: {things: [iron, iron], exits: {up: b}}, b: {things: brass, exits: {down: a}}}\n" +
            rest);
    };
    check_one(of_keys("name: key", "name: Key"), "3:3 a player cannot tell 'brass' from 'iron' (line 2)");
    check_one(of_keys("name: key, fixed: true", "name: key"), "2:3 a player cannot tell 'iron' from 'brass'");
    CHECK_EQ(of_keys("name: key", "name: brass key"), "");
    CHECK_EQ(of_keys("name: key, words: iron", "name: key, words: brass"), "");
    CHECK_EQ(of_keys("name: key, fixed: true", "name: key, is: scenery"), "");
    CHECK_EQ(of_keys("name: key", "name: key, fixed: true", "rules: {instead: take iron, do: {say: Hot.}}"),
             "");
    CHECK_EQ(of_keys("name: key", "name: key", "rules: {before: go, do: {move: iron to nowhere}}"), "");
    const std::string shop = "maps: {m: {tiles: '..', things: {0 0: axe, 1 0: {is: axe, ";
    CHECK_EQ(map_warnings(shop + "price: 5}}}}"), "");
    check_one(map_warnings(shop + "rating: 5}}}}"), "1:49 a player cannot tell 'axe' from 'axe'");
}

TEST_CASE("a long chain of rooms that cannot be reached is one warning") {
    constexpr int length = 2000;
    std::string rooms = "rooms:\n  a: {}\n";
    for (int room = 0; room < length; ++room) {
        rooms += fmt::format("  r{}: {{exits: {{east: r{}}}}}\n", room, (room + 1) % length);
    }
    check_one(warnings(rooms), "3:3 the room 'r0' cannot be reached, nor can 1999 rooms beyond it");
}

TEST_CASE("the bundled worlds check clean") {
    for (const WorldSummary& summary : bundled_worlds()) {
        CHECK_EQ(said_of(load_world(summary.name)), "");
    }
}

TEST_CASE("check warns of a world in several files as of one") {
    const ScratchFolder folder;
    folder.write("part.yaml",
                 "rooms: {attic: {}}\nvars: {rung: false}\nrules: {each: turn, if: rung, do: {say: Dong.}}");
    CHECK_EQ(said_of(load_world_text(with_room("use: part.yaml"), folder.path("world.yaml"))),
             "1:9 the room 'attic' cannot be reached: no exit leads there\n"
             "3:8 this rule can never run: its `if` never holds");
}

TEST_CASE("check warns of what is inside a thing that never shows it") {
    const std::string world = "rooms: {a: {things: [pump]}}\nthings: {pump: {things: valve}, valve: {}}\n";
    check_one(warnings(world), "1:22 'valve' in 'pump' cannot be reached: only a container");
    check_one(warnings(world + "rules: {instead: pull pump, do: {move: noun to nowhere}}"), "1:22 'valve'");
    CHECK_EQ(warnings(world + "rules: {instead: pull pump, do: {move: valve to here}}"), "");
    CHECK_EQ(warnings(world + "rules: {instead: pull pump, do: {for: any in pump, do: {move: it to here}}}"),
             "");
    check_one(
        warnings("intro: '{if hero in stool}Sat.{end}'\nrooms: {a: {things: stool}}\nthings: {stool: {}}"),
        "1:8 the hero is never in or on a thing");
}

TEST_CASE("check names the verb that a player gets by typing a pattern") {
    const auto of_rule = [](const std::string& patterns) {
        return map_warnings(
            "rules: {instead: " + patterns + ", do: {say: Hm.}}\n" +
            "things: {grate: {is: obstacle}}\nmaps: {m: {tiles: '..', things: {0 0: axe, 1 0: grate}}}");
    };
    for (const char* pattern : {"unlock grate", "open grate with axe", "cut grate", "remove grate"}) {
        CHECK(contains(of_rule(pattern), "write `clear grate`"));
    }
    CHECK(contains(of_rule("look axe"), "write `examine axe`"));
    for (const char* pattern : {"clear grate", "[open grate, clear grate]", "attack grate", "open axe"}) {
        CHECK_EQ(of_rule(pattern), "");
    }
}

TEST_CASE("check warns of a part of a map behind a door that nothing opens") {
    const auto with_gate = [](const std::string& gate, const std::string& rest = "") {
        return map_warnings("maps: {m: {tiles: '...', things: {0 0: axe, 1 0: gate, 2 0: royal_diamonds}}}\n"
                            "things: {gate: {is: door, " +
                            gate + "}}\n" + rest);
    };
    check_one(with_gate("locked: true"),
              "1:61 'royal_diamonds' at m 2 0 cannot be reached: nothing can open 'gate' at m 1 0");
    CHECK_EQ(with_gate("locked: false"), "");
    CHECK_EQ(with_gate("locked: true, key: axe"), "");
    CHECK_EQ(with_gate("locked: true", "rules: {instead: push gate, do: {set: gate.locked = false}}"), "");
    CHECK_EQ(with_gate("locked: true", "rules: {instead: push gate, do: {move: gate to nowhere}}"), "");
}

TEST_CASE("check finds nothing wrong with seats, parts, hidden things, topics, questions and timers") {
    CHECK_EQ(warnings(R"(vars: {told: false, sure: false, wet: false, name: {text: ""}}
things:
  chair: {is: supporter, enterable: true}
  press: {fixed: true, parts: [{name: button}, drawer], under: coin, behind: note}
  lathe: {is: container, open: false, parts: {name: button, description: Red.}}
  drawer: {is: container, things: pin}
  cook: {is: person, holds: pan, wears: hat, topics: {fuse: {say: Up., do: {set: told = true}}}}
  moon: {is: scenery, distant: true}
  coin: {}
  note: {}
  pin: {}
  pan: {}
  hat: {wearable: true}
  ghost: {}
rooms:
  a: {things: [chair, press, lathe, cook, moon], exits: {north: {to: b, if: sure}, up: {to: c, if: wet}}}
  b: {exits: {south: a}}
  c: {exits: {down: a}}
procedures:
  flood: {do: [set: wet = true, call: fetch(ghost)]}
  fetch: {takes: {what: location}, do: {move: what to here}}
rules:
  - {after: [climb chair, enter chair, get_off chair], do: {say: Creak.}}
  - {after: [take coin, take note, take pin], do: {schedule: flood in 2}}
  - {instead: take pan, do: {say: No.}}
  - {instead: examine moon, do: {say: Pale.}}
  - {instead: take ghost, do: {say: Cold.}}
  - {instead: wait, if: told, do: {ask: Sure, yes: {set: sure = true}}}
  - {instead: jump, do: {ask: Who, into: name}}
  - {each: turn, if: name == "Bob", do: {say: Hello.}})"),
             "");
}

TEST_CASE("check allows for rooms that are only seen, and tells one actor's rules from another's") {
    CHECK_EQ(warnings(R"(things: {robot: {is: person, obeys: true}, lever: {fixed: true}, cup: {}}
rooms:
  a: {sees: cell, things: cup}
  cell: {things: robot, exits: {north: store}}
  store: {things: lever, exits: {south: cell}}
rules:
  - {instead: take cup, by: robot, do: {say: Clank.}}
  - {after: take cup, do: {say: Warm.}}
  - {instead: pull, do: {say: Stiff.}}
  - {instead: pull lever, by: robot, in: store, do: {win: Free.}}
  - {after: arrive store, by: robot, do: {say: Whirr.}})"),
             "");
    check_one(warnings("rooms: {a: {}}\nrules:\n  - {instead: wait, by: any, do: {say: A.}}\n  - {instead: "
                       "wait, do: {say: B.}}"),
              "4:5 this rule can never run: the rule at line 3");
}

TEST_CASE("check allows for pushing, bumping, and things that are found all over a map") {
    CHECK_EQ(map_warnings(R"(regions: {outdoors: [m]}
things: {crate: {pushable: true}, rat: {solid: true}, sky: {is: scenery, found_in: outdoors}, tower: {distant: true}}
maps: {m: {tiles: "....~.", things: {1 0: crate, 3 0: rat, 5 0: tower}}}
rules:
  - {after: push crate east, do: {say: Scrape.}}
  - {instead: bump rat, do: {move: rat to nowhere}}
  - {instead: examine sky, in: outdoors, do: {say: Blue.}})"),
             "");
}

TEST_CASE("a room needs no way back if a question or a timer ends the game there") {
    const std::string pit = "rooms: {a: {exits: {down: b}}, b: {}}\nrules: {after: arrive b, do: ";
    CHECK_EQ(warnings(pit + "{ask: Stay, yes: {end: So.}}}"), "");
    CHECK_EQ(warnings(pit + "{schedule: doom in 2}}\nprocedures: {doom: {do: {lose: Splash.}}}"), "");
    check_one(warnings(pit + "{ask: Stay, yes: {say: So.}}}"), "1:21 there is no way back");
}

TEST_CASE("check warns of procedures, hints, choices and rules for others that are never used") {
    const std::string room = "\nrooms: {a: {things: cat}}\nthings: {cat: {is: person}}";
    check_one(warnings("procedures: {one: {do: [call: one, call: two]}, two: {do: []}}" + room),
              "1:14 the procedure 'one' can never run: nothing calls or schedules it");
    check_one(
        warnings("procedures: {one: {do: []}}\nrules: {each: turn, do: [call: one, cancel: one]}" + room),
        "1:14 the procedure 'one' is cancelled, but never scheduled");
    check_one(warnings("hints:\n  - say: A.\n  - {if: turn > 1, say: B.}" + room),
              "3:5 this hint is never given");
    check_one(warnings("rules: {instead: wait, by: cat, do: {say: A.}}" + room),
              "1:8 this rule can never run: 'cat' never acts");
    CHECK_EQ(
        warnings("rules: [{instead: wait, by: cat, do: {say: A.}}, {each: turn, do: {try: wait, by: cat}}]" +
                 room),
        "");
    check_one(warnings("rules: {instead: wait, do: {ask: So, choices: [{text: A}, {text: B, if: "
                       "told}]}}\nvars: {told: false}" +
                       room),
              "1:59 this choice is never offered");
    check_one(warnings("rooms: {a: {things: cat}}\nthings: {cat: {is: person, holds: bell, things: key}, "
                       "bell: {}, key: {}}"),
              "1:21 'key' in 'cat' cannot be reached");
}

TEST_CASE("a call that YAML has split at a comma gets one error, which says to quote it") {
    const std::string rest = "\nvars: {x: 0}\nprocedures: {f: {takes: {m: number, n: number}, do: []}}";
    const auto in_rule = [&](const std::string& keys) {
        return with_room("rules: {each: turn, " + keys + "}" + rest);
    };
    const std::string advice = "splits a value at each comma, so put this one in quotes";
    check_mistakes({{in_rule("do: {call: f(1, 2)}"), "1:32", advice + ": \"f(1, 2)\""},
                    {in_rule("do: [call: f(1, 2), say: So.]"), "1:32", advice},
                    {in_rule("do: [set: x = random(1, 6) + random(1, 6)]"), "1:31", advice},
                    {in_rule("if: sees(hero, a) and sees(hero, a), do: []"), "1:25", advice},
                    {in_rule("do: [say: He goes (slowly, sadly).]"), "1:31", advice},
                    {in_rule("do: {call: f(1, \"a\")}"), "1:33", advice},
                    {with_room("hints: {say: [Knock (twice, hard)]}"), "1:15", advice}});
    CHECK(contains(load_world_text(in_rule("do: {say: At {digits(5, 2)}}")).errors(), "needs quotes"));
    CHECK(load_world_text(in_rule("do: [call: \"f(1, 2)\", say: So :-(, say: a)]")).world);
}

} // namespace
} // namespace frupal::testing
