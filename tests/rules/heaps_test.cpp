// Thousands of things in one place. Work is counted, so these need no clock.
#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

std::string vault_with(std::size_t coins) {
    return R"(
hero: {start: vault}
things: {coin: {}, chip: {}, urn: {is: scenery}}
rules:
  - {instead: jump, do: {for: coin in here, do: {move: it to attic}}}
  - {instead: pray, do: {for: coin in here, do: {move: coin to attic}}}
  - {instead: sing, do: {for: coin in here, do: [{create: chip in here}, {move: coin to hero}]}}
rooms: {attic: {}, vault: {things: [)" +
           repeated("coin, ", coins) + "urn]}}\n";
}

TEST_CASE("ten times the things take about ten times the work") {
    for (const char* line : {"take all", "jump", "pray", "sing", "take all. drop all"}) {
        CAPTURE(line);
        const auto work = [line](std::size_t coins) {
            Play play(vault_with(coins));
            play(line);
            CHECK_EQ(play.error(), "");
            return play.reply.work;
        };
        CHECK_LT(work(2000), 11 * work(200));
    }
}

TEST_CASE("a loop that moves by name chooses afresh when something else has moved") {
    Play play(R"(
hero: {start: vault}
things:
  pip: {}
  coin: {}
  groat: {is: coin}
  ducat: {is: coin}
  crown: {is: coin}
  noble: {is: coin}
  purse: {is: container, things: [noble]}
rooms: {attic: {}, cellar: {things: [purse]}, vault: {things: [pip, pip, groat, ducat, crown]}}
rules:
  - {instead: jump, do: {for: pip in here, do: {move: coin to attic}}}
  - {instead: pray, do: {for: pip in here, do: [{move: coin to attic}, {move: crown to hero}]}}
  - {instead: sing, do: {for: pip in here, do: [{move: coin to attic}, {move: purse to hero}]}}
  - {instead: sleep, do: {for: pip in here, do: [{move: coin to attic}, {move: hero to cellar}]}}
)");
    for (const auto& [line, moved] : {std::pair("jump", "groat ducat"), std::pair("pray", "groat"),
                                      std::pair("sing", "noble groat"), std::pair("sleep", "noble groat")}) {
        CAPTURE(line);
        play(line);
        const std::string attic = things_at(play, "attic");
        CHECK_EQ(attic.size(), std::string_view(moved).size());
        for (const std::string& coin : split_at_spaces(moved)) {
            CHECK(contains(attic, coin));
        }
        play("undo");
    }
}

TEST_CASE("take all passes over what has gone out of reach") {
    Play play(R"(
hero: {start: vault}
things: {cup: {}, jug: {}, pot: {}, pan: {}}
rooms: {attic: {}, vault: {things: [cup, jug, pot, pan]}}
rules: [{after: take cup, do: [{move: jug to attic}, {move: pan to attic}]}]
)");
    CHECK_FALSE(contains(play("take all"), "jug"));
    CHECK_EQ(play.carrying(), "cup pot");
    CHECK_EQ(play.turn(), 2);
}

} // namespace
} // namespace frupal::testing
