#include "check/verdicts.hpp"

#include "analysis/rule_parts.hpp"
#include "platform/counted.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

std::string listed(std::string_view heading, Words items) {
    constexpr std::size_t most_listed = 20;
    const std::size_t more = items.size() - std::min(items.size(), most_listed);
    items.resize(items.size() - more);
    return items.empty() ? ""
                         : fmt::format("\n{}: {}{}.", heading, join(items, ", "),
                                       more > 0 ? fmt::format(" and {} more", more) : "");
}

Words rooms_beyond(const World& world, const Reach& reach) {
    Words rooms;
    for (const RoomId id : world.rooms.keys()) {
        if (!reach.has(world, Location(id))) {
            rooms.push_back(world.rooms[id].id);
        }
    }
    return rooms;
}

/// What would win comes first. Scenery and clues are left out, as a search may not go out of its way for
/// them.
Words things_beyond(View view, const Reach& reach) {
    Things things;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        const ThingId thing(index);
        const Kind kind = view.definition(thing).kind;
        const bool is_passed_by = view.place_of(Location(thing)).is_cell() &&
                                  (kind == Kind::thing || kind == Kind::person || kind == Kind::device);
        if (!reach.has(thing) && kind != Kind::scenery && kind != Kind::clue && !is_passed_by) {
            things.push_back(thing);
        }
    }
    std::ranges::stable_partition(
        things, [view](ThingId thing) { return static_cast<bool>(view.definition(thing).win); });
    Words names;
    for (const ThingId thing : things) {
        names.push_back(fmt::format("{} ({})", view.definition(thing).id,
                                    view.world().place_id(view.place_of(Location(thing)))));
    }
    return names;
}

Words winning_effects(const World& world) {
    Words places;
    for (const Rule& rule : world.rules) {
        each_effect(rule.effects, [&](const Effect& effect) {
            if (const auto* end = std::get_if<effect::End>(&effect.does); end != nullptr && end->won) {
                places.push_back(world.describe(effect.source));
            }
        });
    }
    return places;
}

} // namespace

std::string_view describe(Obstruction obstruction) {
    switch (obstruction) {
    case Obstruction::time: return "the time ran out (--seconds gives it more)";
    case Obstruction::memory: return "there are more states than fit in memory";
    case Obstruction::interrupted: return "it was interrupted";
    case Obstruction::open_input:
        return "the rules do more with typed numbers or words than can all be tried";
    case Obstruction::luck: return "this seed cannot be won, but another might be";
    case Obstruction::unplayable:
        return "the game that it found cannot be typed; look for things that share a name";
    default: return "";
    }
}

std::string describe_unwinnable(View view, const Solution& solution) {
    const World& world = view.world();
    const Words wins = winning_effects(world);
    bool has_prize = false;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        has_prize = has_prize || view.definition(ThingId(index)).win;
    }
    const std::string how = solution.states == 0 ? "proved from the rules, with no search"
                                                 : "proved after trying " + counted(solution.states, "state");
    std::string text =
        fmt::format("Unwinnable{}: {}.", solution.luck_matters ? ", whatever the seed" : "", how);
    if (wins.empty() && !has_prize) {
        text += "\nNo rule has a `win`, and no treasure that has one is anywhere.";
    }
    if (solution.reach) {
        text += listed("Rooms that can never be reached", rooms_beyond(world, *solution.reach));
        text += listed("Things that can never be reached", things_beyond(view, *solution.reach));
    }
    return text + listed("Wins that can never happen", wins);
}

std::string describe_giving_up(View view, const Solution& solution) {
    std::string text = fmt::format("Gave up after trying {}: {}.", counted(solution.states, "state"),
                                   describe(solution.obstruction));
    if (solution.reach) {
        text += fmt::format("\nThe exhaustive search had found {}.",
                            counted(solution.distinct_states, "different state"));
        text += listed("Rooms that it had not reached", rooms_beyond(view.world(), *solution.reach));
        text += listed("Things that it had not reached", things_beyond(view, *solution.reach));
    }
    return text;
}

} // namespace frupal
