// The verbs of other systems and games, and how they give way to a world's own.
#include "command/sentences.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("the verbs of TADS, Dialog and published games are known") {
    for (const char* line : {"plug lamp into box",
                             "unplug lamp",
                             "type 42 on box",
                             "flip lamp",
                             "put penny under shelf",
                             "put penny behind box",
                             "screw lamp with penny",
                             "get off shelf",
                             "disembark",
                             "lie on shelf",
                             "jump off",
                             "topics",
                             "footnote 1",
                             "goodbye cook",
                             "jive",
                             "fall asleep",
                             "acquire lamp",
                             "stash penny in basket",
                             "proffer penny to cook",
                             "raise lamp",
                             "lower lamp",
                             "inflate lamp",
                             "melt lamp",
                             "oil box",
                             "wind lamp",
                             "launch basket",
                             "ride basket",
                             "roll apple",
                             "spray mural",
                             "brush mural",
                             "exorcise mural",
                             "make fire",
                             "lean on shelf",
                             "dial 999",
                             "call police",
                             "cast frotz",
                             "point at mural",
                             "fold cloak",
                             "remember goat",
                             "xyzzy",
                             "sigh",
                             "rob cook",
                             "trade penny for pie",
                             "port",
                             "stay",
                             "wade"}) {
        INFO(line);
        Play play(house());
        play(line);
        CHECK_NE(play.error(), "unknown_verb");
    }
    check_sentences(house(),
                    {{"defenestrate lamp", "!unknown_verb"}, {"frobnicating the lamp", "!unknown_verb"}});
}

TEST_CASE("a rule can replace a lesser verb's reply") {
    check_sentences(world_from(R"(
hero: {start: shed}
vars: {dusty: true}
things: {clock: {}, bed: {is: supporter, fixed: true}, rug: {}, dog: {is: person}}
rooms: {shed: {things: [clock, bed, rug, dog]}}
verbs: {juggle: false}
rules:
  - {instead: wind clock, do: {say: TICK}}
  - {instead: look_under bed, if: dusty, do: [say: DUST, set: dusty = false]}
  - {instead: follow dog, do: {say: WOOF}}
)"),
                    {
                        {"wind the clock up", "", "TICK"},
                        {"wind rug", "!refused", "no works"},
                        {"look under bed", "", "DUST"},
                        {"peek beneath bed | g", "", "nothing on the bed"},
                        {"look under rug", "", "find nothing"},
                        {"chase the dog", "", "WOOF"},
                        {"juggle rug", "!unknown_verb"},
                    });
}

TEST_CASE("a rule for a standard verb is met by the sentences that have always met it") {
    check_sentences(world_from(R"(
hero: {start: shed, things: crowbar}
things: {bed: {fixed: true}, stairs: {is: scenery}, dog: {is: person}, crowbar: {}, hatch: {is: door}}
rooms:
  shed: {description: The stairs lead down., things: [bed, stairs, dog], exits: {down: {to: pit, door: hatch}}}
  pit: {}
rules:
  - {before: any, except: [search, stand, walk_on, use, climb, go, say, count], do: {refuse: OTHER}}
  - {instead: search bed, do: {say: SEARCH}}
  - {instead: stand bed, do: {say: STAND}}
  - {instead: walk_on, do: {say: WALK}}
  - {instead: use crowbar on hatch, do: {say: USE}}
  - {instead: climb stairs, do: {say: CLIMB}}
  - {instead: go in, do: {say: IN}}
  - {instead: 'say "hello"', do: {say: SAY}}
  - {instead: count stairs, do: {say: COUNT}}
)"),
                    {
                        {"look under bed", "", "SEARCH"},
                        {"look behind bed", "", "SEARCH"},
                        {"get off bed", "", "STAND"},
                        {"follow dog", "", "WALK"},
                        {"follow stairs", "", "WALK"},
                        {"use crowbar to open hatch", "", "USE"},
                        {"climb stairs", "", "CLIMB"},
                        {"in", "", "IN"},
                        {"say hello", "", "SAY"},
                        {"count stairs", "", "COUNT"},
                    });
}

TEST_CASE("a world's ids, words and names win over the lesser verbs and the idioms") {
    check_sentences(world_from(R"(
hero: {start: shed}
directions: {north: [aft, roll]}
things: {clock: {}, lamp: {name: oil lamp}, file: {}, cook: {is: person, topics: {any: SHRUG}}, hinge: {}}
rooms: {shed: {things: [clock, lamp, file, cook, hinge], exits: {north: yard}}, yard: {}}
verbs:
  xyzzy: {hidden: true}
  follow: {forms: [tail THING]}
  tension: {forms: [wind up THING]}
  melt: {forms: [melt THING]}
  grab_hard: {forms: [seize THING firmly]}
  parting: {forms: [bye], reply: MINE}
rules:
  - {instead: [xyzzy, tension], do: {say: MINE}}
)"),
                    {
                        {"xyzzy", "", "MINE"},
                        {"plugh", "!unknown_verb"},
                        {"tail cook", "!refused", "Nothing comes"},
                        {"wind up clock", "", "MINE"},
                        {"wind clock", "!not_understood", "wind up THING"},
                        {"melt clock", "!refused", "Nothing comes"},
                        {"seize clock", "!not_understood"},
                        {"bye", "!refused", "MINE"},
                        {"aft", "@yard"},
                        {"roll", "@yard"},
                        {"oil lamp", "!unknown_verb", "do with the oil lamp"},
                        {"cook", "!unknown_verb", "do with the cook"},
                        {"cook, hello", "", "SHRUG"},
                        {"take clock and file", "+clock +file"},
                        {"take clock and oil lamp", "+clock +lamp"},
                        {"take clock and oil the hinge", "+clock !refused", "slippery"},
                    });
}

} // namespace
} // namespace frupal::testing
