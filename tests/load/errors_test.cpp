// One mistake gives one error, at its own line and column.
#include "load/mistakes.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a file has to be a world, in a format that the program knows") {
    check_mistakes({
        {"", "1:1", "empty"},
        {"- 1", "1:1", "not a world"},
        {"format: 2\nweather: fair", "1:9", "format 2, which is newer"},
        {"format: one", "1:9", "a whole number"},
        {"format: 1\nhero: {start: a}\nrooms: {a: {}}", "1:1", "needs `title`"},
        {"title: Test\nhero: {start: a}\nrooms: {a: {}}", "1:1", "needs `format`"},
        {titled("rooms: {a: {}}"), "1:1", "a place to start"},
        {titled("hero: a\nrooms: {a: {}}"), "1:7", "`key: value`"},
        {titled("things: [cup]\nhero: {start: a, things: cup}\nrooms: {a: {}}"), "1:9", "found a list"},
        {with_room("things: {cup: A tin cup}"), "1:15", "`key: value`"},
    });
}

TEST_CASE("an unknown key gets a suggestion, and what depends on it is no further error") {
    check_mistakes({
        {with_room("weather: fair"), "1:1", "unknown key 'weather'"},
        {titled("thngs: {cup: {}}\nhero: {start: a, things: cup}\nrooms: {a: {}}"), "1:1",
         "did you mean 'things'?"},
        {titled("room: {a: {}}\nhero: {start: a}"), "1:1", "did you mean 'rooms'?"},
        {titled("heros: {start: a}\nrooms: {a: {}}"), "1:1", "did you mean 'hero'?"},
        {titled("hero: {strat: a}\nrooms: {a: {}}"), "1:8", "did you mean 'start'?"},
        {titled("uses: frupal\nhero: {start: a, things: axe}\nrooms: {a: {}}"), "1:1", "did you mean 'use'?"},
        {"Format: 1\ntitle: Test\nhero: {start: a}\nrooms: {a: {}}", "1:1", "did you mean 'format'?"},
        {on_map("maps: {m: {tile: ..}}"), "1:12", "did you mean 'tiles'?"},
        {with_room("terrain: {mud: {colour: red}}"), "1:17", "did you mean 'color'?"},
        {titled("hero: {start: a}\nrooms: {a: {exits: {up: {too: a}}}}"), "2:26", "did you mean 'to'?"},
        {with_room("things: {saw: {si: tool, rating: 2}}"), "1:16", "did you mean 'is'?"},
        {with_room("things: {cup: {name: cup, nmae: mug}}"), "1:27", "did you mean 'name'?"},
        {with_room("things: {cup: {work: hard}}"), "1:16", "unknown key 'work'"},
        {with_room("tests: {first: {ply: \"> look\"}}"), "1:17", "did you mean 'play'?"},
    });
}

TEST_CASE("a word from some other system is answered with ours") {
    const auto rule = [](const std::string& text) {
        return with_room("rules: [{" + text + "}]\nthings: {lamp: {is: device, wearable: true}}");
    };
    check_mistakes({
        {titled("hero: {start: a}\nrooms: {a: {north: a}}"), "2:13", "under `exits`"},
        {with_room("things: {cup: {aliases: mug}}"), "1:16", "`words`"},
        {with_room("things: {cup: {portable: true}}"), "1:16", "`fixed: true`"},
        {rule("do: {remove: lamp}, each: turn"), "1:15", "to nowhere"},
        {rule("if: has(lamp), each: turn, do: {say: x}"), "1:14", "`carrying(THING)`"},
        {rule("do: {move: lamp to inventory}, each: turn"), "1:29", "`hero`"},
        {rule("after: enter a, do: {say: x}"), "1:23", "`after: arrive a`"},
        {rule("after: get lamp, do: {say: x}"), "1:17", "did you mean 'take'?"},
        {rule("after: switch off lamp, do: {say: x}"), "1:17", "did you mean 'switch_off'?"},
        {rule("instead: turn on lamp, do: {say: x}"), "1:19", "is `switch_on`", Severity::warning},
        {rule("before: take off lamp, do: {say: x}"), "1:18", "is `remove`", Severity::warning},
    });
}

TEST_CASE("a key of another kind says which kind it needs") {
    check_mistakes({
        {with_room("things: {saw: {rating: 2, removes: []}}"), "1:16", "it needs `is: tool`"},
        {titled("things: {gate: {locked: true}}\nhero: {start: a}\nrooms: {a: {exits: {up: {to: a, door: "
                "gate}}}}"),
         "1:17", "it needs `is: container` or `is: door`"},
        {with_room("things: {saw: {is: tool, rating: 0}}"), "1:34", "1 or more"},
        {with_room("things: {cup: {}, saw: {is: tool, removes: cup}}"), "1:44", "give it `is: obstacle`"},
        {titled("things: {cup: {}}\nhero: {start: a}\nrooms: {a: {exits: {up: {to: a, door: cup}}}}"), "3:39",
         "give it `is: door`"},
        {with_room("things: {cup: {color: purple}}"), "1:23", "unknown colour"},
        {with_room("things: {cup: {color: '#12345'}}"), "1:23", "six hexadecimal digits"},
        {with_room("things: {cup: {color: 3a7d44}}"), "1:23", "write # and six"},
        {with_room("things: {cup: {color: #3a7d44}}"), "1:23", "write a colour in quotes"},
        {with_room("terrain:\n  mud:\n    color: #3a7d44"), "3:5", "write a colour in quotes"},
        {with_room("intro: '{color #12}x{end}'"), "1:16", "six hexadecimal digits"},
    });
}

TEST_CASE("a reserved, ill-formed or repeated id is an error where it is declared, and only there") {
    check_mistakes({
        {with_room("things: {door: {}}"), "1:10", "reserved as a built-in kind"},
        {titled("rooms: {north: {exits: {up: north}}}\nhero: {start: north}"), "1:9",
         "reserved as a direction"},
        {with_room("stats: {turn: 0}"), "1:9", "reserved"},
        {with_room("vars: {HERE: 0}"), "1:8", "reserved"},
        {with_room("things: {not: {}}"), "1:10", "reserved"},
        {titled("things: {iron-key: {}}\nhero: {start: a, things: iron-key}\nrooms: {a: {}}"), "1:10",
         "not an id"},
        {titled("rooms: {great hall: {}}\nhero: {start: great hall}"), "1:9", "not an id"},
        {with_room("things: {2nd: {}}"), "1:10", "not an id"},
        {with_room("things: {Cup: {}, cup: {}}"), "1:19", "already a thing, on line 1"},
        {titled("things: {well: {}}\nrooms: {well: {}}\nhero: {start: well}"), "2:9",
         "already a thing, on line 1"},
        {with_room("terrain: {Mud: {}, mud: {}}"), "1:20", "here twice"},
    });
}

TEST_CASE("a broken definition or var is no error in what names it") {
    check_mistakes({
        {titled("things:\n  elm: {is: obstacel, effort: 3}\n  ash: {is: elm, effort: 4}\n  saw: {is: tool, "
                "removes: ash}\nhero: {start: a}\nrooms: {a: {}}"),
         "2:13", "did you mean 'obstacle'?"},
        {with_room(
             "things: {lamp: {is: devce, vars: {fuel: 3}}}\nrules: {each: turn, do: {set: lamp.fuel -= 1}}"),
         "1:21", "did you mean 'device'?"},
        {with_room("things: {lamp: {vars: {fuel: lots}}, torch: {is: lamp}}\nrules: {each: turn, do: {set: "
                   "torch.fuel -= 1}}"),
         "1:30", "a var holds"},
        {titled("rooms: {a: {vars: {wet: 1.5}, dark: a.wet > 0}}\nhero: {start: a}"), "1:25",
         "a whole number"},
        {on_map("terrain: {deep-sea: {glyph: \"=\"}}\nthings: {raft: {is: vehicle, crosses: "
                "deep-sea}}\nmaps: {m: {tiles: .=}}"),
         "1:11", "not an id"},
        {with_room("vars: {mood: glad}\nrules: {each: turn, if: mood, do: {say: Ha.}}"), "1:14",
         "a var holds"},
        {titled("terrain:\n  sea:\n    glyph: ~\n  land: {glyph: .}\nhero: {start: m 0 0}\nmaps: {m: {tiles: "
                ".~}}"),
         "3:5", "no value"},
    });
}

TEST_CASE("a cycle through is or contents is an error") {
    check_mistakes({
        {with_room("things: {x: {is: x}}"), "1:18", "cycle"},
        {with_room("things:\n  x: {is: y}\n  y: {is: x}"), "3:11", "cycle"},
        {with_room("things:\n  x: {things: y}\n  y: {things: x}"), "3:15", "cycle"},
        {with_room("things: {x: {things: {is: x}}}"), "1:22", "cycle"},
    });
}

TEST_CASE("a price needs money, and that is said once") {
    check_mistakes({
        {titled("rooms: {a: {things: [cup, cup]}}\nthings: {cup: {price: 3}}\nhero: {start: a}"), "1:22",
         "needs `money`"},
        {titled("hero: {start: a, money: gld}\nstats: {gold: 1}\nrooms: {a: {things: {price: 3}}}"), "1:25",
         "did you mean 'gold'?"},
    });
}

TEST_CASE("a mistake in the tiles is placed at its cell") {
    check_mistakes({
        {on_map("maps:\n  m:\n    tiles: |\n      ...\n      ..\n      ..."), "5:9",
         "2 cells, but the map is 3 wide"},
        {on_map("maps:\n  m:\n    tiles: |\n      ..\n      ...\n      ...\n    things: {2 2: axe}"), "4:9",
         "2 cells, but the map is 3 wide"},
        {on_map("maps:\n  m:\n    tiles: |\n      ...\n      ....\n      ..."), "5:10", "4 cells"},
        {on_map("maps:\n  m:\n    tiles: |\n      \u2663.X\n      X..\n    legend: {\"\u2663\": swamp}"),
         "4:9", "'X' is no terrain's glyph"},
        {titled("maps: {m: {tiles: .., things: {1 0: axe}}}\nhero: {start: m 0 0}"), "1:19",
         "add `use: frupal`"},
        {on_map("maps: {m: {tiles: .T, legend: {T: oak}}}"), "1:35", "starts with a terrain"},
        {on_map("maps: {m: {tiles: .T, legend: {T: medow}}}"), "1:35", "did you mean 'meadow'?"},
        {on_map("maps: {m: {tiles: .T, legend: {TT: swamp}}}"), "1:32", "one character"},
        {on_map("maps: {m: {tiles: .TT, legend: {T: [meadow, oka]}}}"), "1:45", "did you mean 'oak'?"},
    });
}

TEST_CASE("a place has to be on its map, and the hero has to be able to stand there") {
    check_mistakes({
        {on_map("maps: {m: {tiles: .., things: {2 0: axe}}}"), "1:32", "off the map"},
        {on_map("maps: {m: {tiles: .., things: {0 -1: axe}}}"), "1:32", "off the map"},
        {on_map("maps: {m: {tiles: .., things: {east: axe}}}"), "1:32", "not a cell"},
        {on_map("maps: {m: {tiles: .., exits: {1 0: m}}}"), "1:36", "`m X Y`"},
        {on_map("maps: {m: {tiles: \"#.\"}}"), "3:15", "blocks the way"},
        {on_map("maps: {m: {tiles: .., things: {0 0: oak}}}"), "3:15", "an obstacle"},
        {on_map("maps: {m: {tiles: ..~, exits: {1 0: m 2 0}}}"), "1:37", "blocks the way"},
        {on_map("rooms: {a: {exits: {out: m 1 0}}}\nmaps: {m: {tiles: .., things: {1 0: oak}}}"), "1:26",
         "an obstacle"},
        {titled("hero: {start: a}\nrooms: {a: {exits: {up: attik}}, attic: {}}"), "2:25",
         "did you mean 'attic'?"},
        {on_map("maps: {m: {tiles: .~~, things: {1 0: axe, 2 0: ship}}}"), "1:38", "'axe' is on water",
         Severity::warning},
    });
}

TEST_CASE("separate mistakes are all reported, in the order of the file") {
    const LoadResult result =
        load_world_text(titled("hero: {start: a, sight: far}\n"
                               "thngs:\n  cup: {nmae: mug, sight: -1}\n"
                               "rooms: {a: {things: [cup, plate], exits: {sideways: a}}}"));
    CHECK_EQ(places_of(result),
             "world.yaml:1:25 world.yaml:2:1 world.yaml:3:9 world.yaml:3:27 world.yaml:4:27 world.yaml:4:43");
}

} // namespace
} // namespace frupal::testing
