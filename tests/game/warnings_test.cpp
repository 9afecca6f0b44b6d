#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

Play at_the_bridge(const std::string& rules, const std::string& bank = "") {
    return Play("hero: {start: bank}\nthings: {troll: {is: person}}\nrooms:\n  far: {}\n  wood: {exits: "
                "{north: bank}}\n"
                "  bank: {exits: {north: far, south: wood}" +
                    bank + "}\nrules:\n" + rules,
                {.confirm = true, .in_memory = true});
}

const std::vector<Direction> northward{Direction::north};

TEST_CASE("a trap is no known danger until it has killed, and is one after an undo") {
    Play play = at_the_bridge("  - {before: go north, do: {lose: Splash.}}");
    CHECK(play.game.fatal_exits().empty());
    CHECK(contains(play("north"), "Splash."));
    play("undo");
    CHECK(play.game.fatal_exits() == northward);
    CHECK(contains(play("north"), "Going north would be fatal."));
    CHECK(contains(play("yes"), "Splash."));
}

TEST_CASE("a way that was refused asks before it kills, in a restored game too, but never asks a script") {
    Play play = at_the_bridge("  - {before: go north, once: true, do: {refuse: It creaks.}}\n"
                              "  - {before: go north, do: {lose: Splash.}}");
    CHECK_EQ(play("north"), "It creaks.");
    play("save. restore");
    CHECK(contains(play("exits"), "That way is fatal."));
    CHECK(contains(play("north"), "Going north would be fatal."));
    play("no");
    CHECK_EQ(play.place(), "bank");
    CHECK(contains(play.game.submit_scripted("north").text(), "Splash."));
}

TEST_CASE("a creature in sight is a warning, and so is the dark, but luck is never foretold") {
    CHECK(
        at_the_bridge("  - {before: go north, if: present(troll), do: {lose: Crunch.}}", ", things: [troll]")
            .game.fatal_exits() == northward);
    CHECK(at_the_bridge("  - {before: go north, if: not lit, do: {lose: Thud.}}", ", dark: true")
              .game.fatal_exits() == northward);
    CHECK(at_the_bridge("  - {before: go north, if: not lit and chance(100), do: {lose: Thud.}}",
                        ", dark: true")
              .game.fatal_exits()
              .empty());
}

} // namespace
} // namespace frupal::testing
