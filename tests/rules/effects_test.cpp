#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

const std::string store = R"(
hero: {start: shop, things: [purse], money: score}
stats: {score: 10}
vars: {flag: false, home: cellar}
terrain: {grass: {glyph: .}, pool: {glyph: "~", blocks: true}}
things:
  coin: {vars: {mark: 0}}
  ducat: {is: coin}
  purse: {is: container}
  crate: {is: container, openable: true}
  hamper: {is: container, things: [coin, coin]}
  bulb: {is: device}
  hood: {wearable: true}
  ghost: {vars: {moans: 3}}
  nugget: {is: treasure, worth: 5}
rooms:
  attic: {things: [coin], vars: {dust: 1}}
  shop: {things: [crate, coin, ducat, bulb, hood], exits: {down: cellar}}
  cellar: {dark: true}
maps:
  fen: {tiles: ".~~\n.~~", exits: {0 1: cellar}, things: {0 1: nugget}}
)";

/// The game after `wait` has run these effects.
Play after(const std::string& effects) {
    Play play(store + "rules: [{instead: wait, do: [" + effects + "]}]");
    play("wait");
    return play;
}

std::string said(const std::string& effects) {
    return after(effects).reply.text();
}

TEST_CASE("`say`, `refuse`, `win` and `lose` show their text") {
    CHECK_EQ(said("say: one, say: two"), "one\ntwo");
    CHECK_EQ(said("refuse: no, say: two"), "no");
    CHECK_EQ(after("refuse: no").error(), "refused");
    CHECK_EQ(after("win: Hurrah.").status(), "won");
    CHECK_EQ(after("lose: 'Alas, {score}.'").status(), "lost");
    CHECK_EQ(after("lose: 'Alas, {score}.'").game.ending(), "Alas, 10.");
}

TEST_CASE("`set` changes stats and vars of every type") {
    CHECK_EQ(after("set: score = 3").value("score"), 3);
    CHECK_EQ(after("set: score += score * 2").value("score"), 30);
    CHECK_EQ(after("set: score -= 15").value("score"), -5);
    CHECK_EQ(after("set: flag = score > 5").value("flag"), 1);
    CHECK_EQ(after("set: home = fen 0 0, move: hero to home").place(), "fen 0 0");
    CHECK_EQ(said("set: attic.dust += 4, set: ghost.moans -= 1, say: '{attic.dust} {ghost.moans}'"), "5 2");
}

TEST_CASE("`set` changes each state of a thing, and the behaviour follows") {
    Play shut = after("set: crate.open = false, set: crate.locked = true");
    CHECK_EQ(error_of(shut, "open crate"), "refused");
    Play on = after("set: bulb.switched_on = true");
    CHECK_EQ(error_of(on, "switch off bulb"), "");
    Play worn = after("move: hood to hero, set: hood.worn = true");
    CHECK_EQ(error_of(worn, "take off hood"), "");
    CHECK_EQ(said("set: purse.light = true, move: hero to cellar, lose: '<{lit}>'").find("<false>"),
             std::string::npos);
    Play fixed = after("set: hood.fixed = true");
    CHECK_EQ(error_of(fixed, "take hood"), "refused");
    Play priced = after("set: hood.price += 4");
    CHECK_EQ(error_of(priced, "take hood"), "refused");
    play_through(priced, "buy hood");
    CHECK_EQ(priced.value("score"), 6);
}

TEST_CASE("`move` takes a thing to a place, a thing, the hero or nowhere") {
    CHECK_EQ(places_of(after("move: hood to attic"), "hood"), "attic");
    CHECK_EQ(places_of(after("move: hood to fen 0 0"), "hood"), "fen 0 0");
    CHECK_EQ(places_of(after("move: hood to crate"), "hood"), "crate");
    CHECK_EQ(places_of(after("move: hood to hero"), "hood"), "hero");
    CHECK_EQ(places_of(after("move: hood to nowhere"), "hood"), "nowhere");
    CHECK_EQ(places_of(after("move: hood to location(purse)"), "hood"), "hero");
    CHECK_EQ(said("move: hood to hero, set: hood.worn = true, move: hood to here, say: '{hood.worn}'"),
             "false");
}

TEST_CASE("a definition with no copy has one in nowhere if a rule moves it or uses its state") {
    CHECK_EQ(places_of(after("move: ghost to here"), "ghost"), "shop");
    CHECK_EQ(places_of(after("set: ghost.moans = 1"), "ghost"), "nowhere");
    CHECK_EQ(said("say: '{count(ghost in nowhere)}'"), "0");
}

TEST_CASE("moving the hero is an arrival at no cost that sets off no exit") {
    Play play(store + R"(rules:
  - {instead: wait, do: [move: hero to fen 0 1, say: <rest>]}
  - {after: arrive fen, do: {say: "<from {previous}>"}}
  - {after: go, do: {say: <go>}})");
    CHECK_EQ(marks_in(play("wait")), "from shop rest");
    CHECK_EQ(play.place(), "fen 0 1");
    CHECK_EQ(play.value("score"), 15);
}

TEST_CASE("`create` makes a new copy with its contents and its starting vars") {
    const Play play = after("create: hamper in here, create: ducat in hero, create: ducat in crate");
    CHECK_EQ(places_of(play, "coin"), "attic, shop, hamper, hamper");
    CHECK_EQ(places_of(play, "ducat"), "shop, hero, crate");
    CHECK_EQ(said("set: ducat.mark = 7, create: ducat in hero, say: '{ducat.mark} {count(coin in hero)}'"),
             "0 1");
}

TEST_CASE("`terrain` changes a cell or a rectangle, from any two corners") {
    const auto tiles = [](const std::string& change) {
        const Play play = after("terrain: " + change);
        std::string glyphs;
        for (int cell = 0; cell < 6; ++cell) {
            glyphs +=
                static_cast<char>(play.game.view().terrain(Location(MapId(0), {cell % 3, cell / 3})).glyph);
        }
        return glyphs;
    };
    CHECK_EQ(tiles("fen 1 0 to grass"), "..~.~~");
    CHECK_EQ(tiles("fen 1 0 1 1 to grass"), "..~..~");
    CHECK_EQ(tiles("fen 2 0 1 1 to terrain.grass"), "......");

    Play play = after("terrain: fen 1 0 to grass, move: hero to fen 0 0");
    play_through(play, "east");
    CHECK_EQ(error_of(play, "east"), "refused");
}

TEST_CASE("`try` is a nested action with its own rules, and its refusal ends the rule") {
    Play play(store + R"(rules:
  - {instead: wait, do: [try: close crate, say: <closed>]}
  - {after: close crate, do: {say: "<after {noun}>"}}
  - {each: turn, do: {say: <each>}})");
    CHECK_EQ(marks_in(play("wait")), "after crate closed each");
    CHECK_EQ(marks_in(play("wait")), "each");
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(play.turn(), 2);
    CHECK_EQ(after("try: go down").place(), "cellar");
    CHECK_EQ(places_of(after("try: put hood in crate"), "hood"), "crate");
    CHECK_EQ(said("try: take noun, say: skipped"), "skipped");
}

TEST_CASE("`if` takes the first branch that holds, in either way of writing `elif`") {
    for (const std::string choice :
         {"{if: score == 1, then: {say: a}, elif: [{if: score < 4, then: {say: b}}], else: {say: c}}",
          "{if: score == 1, then: {say: a}}, {elif: score < 4, then: {say: b}}, {else: {say: c}}"}) {
        CHECK_EQ(said("set: score = 1, " + choice), "a");
        CHECK_EQ(said("set: score = 2, " + choice), "b");
        CHECK_EQ(said(choice), "c");
    }
    CHECK_EQ(said("{if: flag, then: {say: a}}, say: b"), "b");
    CHECK_EQ(said("{if: not flag, then: {refuse: a}}, say: b"), "a");
}

TEST_CASE("`for` goes through the copies that are there as it begins, oldest first") {
    CHECK_EQ(said("{for: coin in here, do: [say: '{it}', create: coin in here]}"), "coin\nducat");
    CHECK_EQ(things_at(after("{for: coin in shop, do: {move: it to purse}}"), "purse"), "coin ducat");
    CHECK_EQ(said("move: ducat to purse, {for: any in hero, do: {say: '{it}'}}"), "purse\nducat");
    CHECK_EQ(said("{for: treasure in fen, do: {say: '{it}'}}"), "nugget");
    CHECK_EQ(said("move: hood to crate, {for: container in here, do: [{for: thing in it, do: {say: '{it}'}}, "
                  "say: '{it}']}"),
             "hood\ncrate");
}

TEST_CASE("a name means the noun or the second, else one carried, else one here, else the oldest") {
    Play play(R"(
hero: {start: hall}
things:
  bead: {vars: {n: 0}}
  red: {is: bead, vars: {n: 1}}
  green: {is: bead, vars: {n: 2}}
  blue: {is: bead, vars: {n: 3}}
  pink: {is: bead, vars: {n: 4}}
  stick: {}
rooms:
  far: {things: [red]}
  hall: {things: [green, blue, pink, stick], exits: {north: bare}}
  bare: {}
rules: [{each: turn, do: {say: "<{bead.n}>"}}])");
    CHECK_EQ(marks_in(play("wait")), "2");
    CHECK_EQ(marks_in(play("take pink")), "4");
    CHECK_EQ(marks_in(play("wait")), "4");
    CHECK_EQ(marks_in(play("examine blue")), "3");
    CHECK_EQ(marks_in(play("use stick on blue")), "3");
    play("drop pink");
    CHECK_EQ(marks_in(play("north")), "1");
}

TEST_CASE("the same copy is meant among few copies and among many") {
    for (const std::size_t others : {1U, 40U}) {
        Play play("hero: {start: hall}\nthings: {bead: {}, box: {is: container, things: bead}}\n"
                  "rooms: {far: {things: [" +
                  repeated("bead, ", others) +
                  "]}, hall: {things: [box, bead]}}\n"
                  "rules: [{instead: wait, do: [move: bead to hero, say: '{count(bead in here)}']}]");
        CHECK_EQ(play("wait"), "1");
        CHECK_EQ(things_at(play, "box"), "");
    }
}

TEST_CASE("`move` passes over copies that are there already, and with none does nothing") {
    const std::string move = "move: coin to hero, ";
    CHECK_EQ(after(move).carrying(), "purse coin");
    CHECK_EQ(places_of(after(repeated(move, 2)), "coin"), "attic, hero");
    CHECK_EQ(after(repeated(move, 3)).carrying(), "purse coin coin ducat");
    CHECK_EQ(after(repeated(move, 4)).error(), "");
    CHECK_EQ(things_at(after(repeated("move: coin to nowhere, ", 3)), "nowhere"), "coin coin ducat");

    Play play("hero: {start: a}\nthings: {sky: {found_in: [a, b]}}\nrooms: {a: {}, b: {}}\n"
              "rules: [{instead: wait, do: {move: sky to here}}]");
    play("wait");
    CHECK_EQ(places_of(play, "sky"), "spread");
}

} // namespace
} // namespace frupal::testing
