#include "rules/probe.hpp"

#include <fmt/format.h>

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
        world->rule_index.select(trigger, verb).collect(anchor, found);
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
    CHECK(world->rule_index.select(Trigger::instead, verb::named("take")).empty());

    Play play(world);
    CHECK_EQ(marks_in(play("up")), "any arrive 1 each 1");
    CHECK_EQ(marks_in(play("take t1")), "take 1 any each 1");
    CHECK_EQ(marks_in(play("wait")), "wait 1 any each 1");
}

TEST_CASE("of all that a rule needs, it is filed under what the fewest others need") {
    std::string text = "hero: {start: r0, things: [key, t7]}\nthings:\n  key: {}\n"
                       "verbs: {dial: {forms: dial NUMBER}}\nrooms:\n";
    std::string things;
    std::string rules = "rules:\n";
    for (std::size_t index = 0; index < 10; ++index) {
        things += fmt::format("  t{}: {{}}\n", index);
        text += fmt::format("  r{}: {{exits: {{up: r7}}}}\n", index);
        rules += fmt::format("  - {{before: use key on t{0}, do: {{say: <use {0}>}}}}\n"
                             "  - {{before: examine key, in: r{0}, do: {{say: <examine {0}>}}}}\n"
                             "  - {{before: 'say \"open w{0}\"', do: {{say: <say {0}>}}}}\n"
                             "  - {{before: dial {0}, do: {{say: <dial {0}>}}}}\n"
                             "  - {{before: go up, if: here == r{0} and true, do: {{say: <go {0}>}}}}\n",
                             index);
    }
    const auto world = world_from(replace_all(text, "  key: {}\n", "  key: {}\n" + things) + rules);
    using Anchor = RuleIndex::Anchor;
    const auto count = [&](std::string_view verb, Anchor anchor) {
        std::vector<RuleId> found;
        world->rule_index.select(Trigger::before, world->find_verb(verb)).collect(anchor, found);
        return found.size();
    };
    const Anchor key(world->copies[ThingId(0)].definition);
    const Anchor room{Location(RoomId(7))};
    CHECK_EQ(count("use", key), 0);
    CHECK_EQ(count("use", Anchor(world->copies[ThingId(1)].definition)), 1);
    CHECK_EQ(count("examine", key), 0);
    CHECK_EQ(count("examine", room), 1);
    CHECK_EQ(count("say", Anchor("open")), 0);
    CHECK_EQ(count("say", Anchor("w7")), 1);
    CHECK_EQ(count("dial", Anchor(Value{7})), 1);
    CHECK_EQ(count("go", Anchor(Direction::up)), 0);
    CHECK_EQ(count("go", room), 1);

    Play play(world);
    CHECK_EQ(marks_in(play("up")), "go 0");
    CHECK_EQ(marks_in(play("up")), "go 7");
    CHECK_EQ(marks_in(play("use key on t7")), "use 7");
    CHECK_EQ(marks_in(play("examine key")), "examine 7");
    CHECK_EQ(marks_in(play("say please Open W7 now")), "say 7");
    CHECK_EQ(marks_in(play("say w7 open")), "");
    CHECK_EQ(marks_in(play("dial seven")), "dial 7");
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
