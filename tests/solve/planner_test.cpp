// Stories with far too many states to try them all, and the tidying of their wins.
#include "solve/searches.hpp"
#include "solve/verdict.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::testing {
namespace {

/// A row of rooms, each with a trinket. `things` and `rest` add to it.
std::string corridor(int rooms, const std::string& hero, const std::string& things, const std::string& rest) {
    std::string yaml = fmt::format("hero: {{start: r0, {}}}\nrooms:\n", hero);
    std::string trinkets;
    for (int room = 0; room < rooms; ++room) {
        yaml += fmt::format("  r{0}: {{things: [t{0}], exits: {{{1}{2}}}}}\n", room,
                            room > 0 ? fmt::format("west: r{}, ", room - 1) : "",
                            room + 1 < rooms ? fmt::format("east: r{}", room + 1) : "");
        trinkets += fmt::format("  t{}: {{}}\n", room);
    }
    return yaml + "things:\n" + trinkets + things + "\n" + rest;
}

std::string all_lie_in(const std::string& room, int first, int last) {
    std::string condition = fmt::format("t{} in {}", first, room);
    for (int trinket = first + 1; trinket <= last; ++trinket) {
        condition += fmt::format(" and t{} in {}", trinket, room);
    }
    return condition;
}

TEST_CASE("the planner brings twelve things home, three at a time") {
    const Solved solved(
        corridor(13, "capacity: 3", "",
                 "rules: [{each: turn, if: " + all_lie_in("r0", 1, 12) + ", do: {win: Home.}}]"));
    CHECK_EQ(solved.verdict, "won");
    CHECK_LT(solved.solution.states, 200'000);
}

TEST_CASE("the planner follows a chain of twenty trades") {
    std::string rules = "rules:\n";
    for (int link = 0; link < 20; ++link) {
        rules +=
            fmt::format("  - {{instead: wave t{0}, in: r{1}, if: stage == {0}, do: {{set: stage = {2}}}}}\n",
                        link, (link * 7 + 3) % 20, link + 1);
    }
    const Solved solved(corridor(20, "capacity: 4", "",
                                 "vars: {stage: 0}\nverbs: {wave: {forms: [wave THING], noun: held}}\n" +
                                     rules + "  - {each: turn, if: stage == 20, do: {win: Done.}}\n"));
    CHECK_EQ(solved.verdict, "won");
    CHECK_LT(solved.solution.states, 200'000);
}

TEST_CASE("the planner does not spend a thing that it needs later") {
    const Solved solved(corridor(30, "", "",
                                 R"(
vars: {paid: false}
verbs: {offer: {forms: [offer THING], noun: held}}
rules:
  - {instead: [offer t1, offer t25], in: r2, do: [move: noun to nowhere, set: paid = true]}
  - {instead: offer t1, in: r29, if: paid and )" +
                                     all_lie_in("r29", 10, 15) + R"(, do: {win: Done.}}
)"));
    REQUIRE_EQ(solved.verdict, "won");
    CHECK_NE(solved.lines.find("offer t25"), std::string::npos);
}

TEST_CASE("a win passes the time by waiting, and no longer than it must") {
    const Solved solved(corridor(12, "", "",
                                 "rules: [{each: turn, in: r11, if: turn >= 60 and " +
                                     all_lie_in("r11", 1, 8) + ", do: {win: Dawn.}}]"));
    REQUIRE_EQ(solved.verdict, "won");
    CHECK_EQ(solved.solution.plan.size(), 60);
    CHECK_EQ(solved.lines.find("go west"), std::string::npos);
}

TEST_CASE("a win picks a thing up in passing, and makes no detour for it later") {
    const auto world = world_from(R"(
hero: {start: porch}
things: {key: {}, bell: {}}
rooms:
  porch: {things: key, exits: {east: hall}}
  hall: {things: bell, exits: {west: porch, east: {to: yard, if: carrying(key)}}}
  yard: {}
rules: [{after: arrive yard, if: carrying(bell), do: {win: Out.}}]
)");
    const State start = opening_state(*world, 0);
    const auto take_in = [&](std::size_t room) {
        return Action{verb::named("take"), View(*world, start).contents(Location(RoomId(room))).front()};
    };
    const Action key = take_in(0);
    const Action bell = take_in(1);
    const Action east = go_action(Direction::east);
    const Relevance relevance = find_relevance(*world);
    Budget budget({});
    const Plan roundabout{east, bell, go_action(Direction::west), key, east, east};
    CHECK(shortened({*world, relevance, start, budget}, roundabout) == Plan{key, east, bell, east});
}

TEST_CASE("a search that gives up does not list a thing that it saw once it had a light") {
    const Solved solved(R"(
hero: {start: hall}
stats: {odd: 1, even: 0}
rooms:
  hall: {exits: {down: cellar, up: loft}}
  loft: {things: [box], exits: {down: hall}}
  cellar: {dark: true, things: [urn], exits: {up: hall}}
things: {box: {is: container, openable: true, open: false, things: [torch]}, torch: {light: true}, urn: {}, ghost: {}}
rules:
  - {after: drop urn, do: [set: odd += 2, set: even += 4]}
  - {each: turn, if: odd == even, do: [move: ghost to here, win: Never.]}
)",
                        {.on_progress = [](std::uint64_t states) { return states < 50'000; }});
    REQUIRE_EQ(solved.verdict, "gave up");
    CHECK_NE(solved.report.find("ghost"), std::string::npos);
    CHECK_EQ(solved.report.find("urn ("), std::string::npos);
}

} // namespace
} // namespace frupal::testing
