#include "rules/probe.hpp"

#include <fmt/core.h>

namespace frupal::testing {
namespace {

constexpr std::size_t rooms = 300;

/// For each room N and its thing, the rules 4N to 4N + 3; and one more for everything.
std::shared_ptr<const World> many_rules() {
    std::string things = "things:\n";
    std::string places = "rooms:\n";
    std::string rules = "rules:\n";
    for (std::size_t index = 0; index < rooms; ++index) {
        things += fmt::format("  t{}: {{}}\n", index);
        places += fmt::format("  r{0}: {{things: t{0}, exits: {{up: r{1}}}}}\n", index, (index + 1) % rooms);
        rules += fmt::format("  - {{before: take t{0}, do: {{say: <take {0}>}}}}\n"
                             "  - {{before: wait, in: r{0}, do: {{say: <wait {0}>}}}}\n"
                             "  - {{after: arrive r{0}, do: {{say: <arrive {0}>}}}}\n"
                             "  - {{each: turn, in: r{0}, do: {{say: <each {0}>}}}}\n",
                             index);
    }
    return world_from("hero: {start: r0}\n" + things + places + rules +
                      "  - {before: any, do: {say: <any>}}");
}

TEST_CASE("a turn looks only at the rules filed under its verb, its things and its place") {
    const auto world = many_rules();
    using Anchor = RuleIndex::Anchor;
    const auto filed = [&](Trigger trigger, VerbId verb, Anchor anchor) {
        std::vector<RuleId> found;
        world->rule_index.collect(trigger, verb, anchor, found);
        Words numbers;
        for (const RuleId id : found) {
            numbers.push_back(std::to_string(id.index()));
        }
        return join(numbers, " ");
    };
    const Anchor room{Location(RoomId(7))};
    const Anchor thing(world->copies[ThingId(7)].definition);
    CHECK_EQ(filed(Trigger::before, verb::named("take"), thing), "28");
    CHECK_EQ(filed(Trigger::before, verb::named("take"), room), "");
    CHECK_EQ(filed(Trigger::before, verb::named("drop"), thing), "");
    CHECK_EQ(filed(Trigger::before, verb::named("wait"), room), "29");
    CHECK_EQ(filed(Trigger::arrive, {}, room), "30");
    CHECK_EQ(filed(Trigger::each_turn, {}, room), "31");
    CHECK_EQ(filed(Trigger::before, verb::named("take"), {}), "1200");
    CHECK_EQ(filed(Trigger::arrive, {}, {}), "");
    CHECK_EQ(filed(Trigger::each_turn, {}, {}), "");
    CHECK_FALSE(world->rule_index.has(Trigger::instead, verb::named("take")));

    Play play(world);
    CHECK_EQ(marks_in(play("up")), "any arrive 1 each 1");
    CHECK_EQ(marks_in(play("take t1")), "take 1 any each 1");
    CHECK_EQ(marks_in(play("wait")), "wait 1 any each 1");
}

TEST_CASE("a rule for a terrain is reached when an earlier rule has just changed the ground") {
    Play play(R"(
use: frupal
hero: {start: fen 0 0}
maps: {fen: {tiles: "."}}
rules:
  - {each: turn, do: {terrain: fen 0 0 to swamp}}
  - {each: turn, in: meadow, do: {say: <dry>}}
  - {each: turn, in: swamp, do: {say: <wet>}})");
    CHECK_EQ(marks_in(play("wait")), "wet");
}

} // namespace
} // namespace frupal::testing
