#include "check/verdicts.hpp"

#include "analysis/rule_parts.hpp"
#include "game/game.hpp"
#include "game/typed_game.hpp"
#include "platform/counted.hpp"
#include "solve/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

std::string listed(std::string_view heading, Words items, std::size_t most_listed = 20) {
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

/// The file is named only where it changes: "game.yaml:12, 40, lib.yaml:7".
Words places_of(const World& world, const std::vector<SourceLine>& sources) {
    Words places;
    std::optional<SourceLine> last;
    for (const SourceLine source : sources) {
        // The rules that stand for a goal were never written.
        if (source.line != 0) {
            places.push_back(last && last->file == source.file ? std::to_string(source.line)
                                                               : world.describe(source));
            last = source;
        }
    }
    return places;
}

Words places_of(const World& world, const std::vector<RuleId>& rules) {
    std::vector<SourceLine> sources;
    for (const RuleId id : rules) {
        if (!world.rules[id].is_derived) {
            sources.push_back(world.rules[id].source);
        }
    }
    return places_of(world, sources);
}

Words winning_effects(const World& world) {
    std::vector<SourceLine> sources;
    const auto note = [&](const Effect& effect) {
        if (const auto* end = std::get_if<effect::End>(&effect.does);
            end != nullptr && end->status == Status::won) {
            sources.push_back(effect.source);
        }
    };
    for (const Rule& rule : world.rules) {
        each_effect(rule.effects, note);
    }
    for (const Procedure& procedure : world.procedures) {
        each_effect(procedure.effects, note);
    }
    return places_of(world, sources);
}

} // namespace

std::string describe(Obstruction obstruction, std::string_view more_time) {
    switch (obstruction) {
    case Obstruction::time: return fmt::format("the time ran out ({})", more_time);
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
    std::string text = fmt::format("{}{}: {}.", world.solver_goal ? "No game reaches the goal" : "Unwinnable",
                                   solution.luck_matters ? ", whatever the seed" : "", how);
    if (world.solver_goal) {
        // The search left out all that has no bearing on the goal, so its reach says nothing of the rest.
        return text;
    }
    if (wins.empty() && !has_prize) {
        text += "\nNo rule has a `win`, and no treasure that has one is anywhere.";
    }
    if (solution.reach) {
        text += listed("Rooms that can never be reached", rooms_beyond(world, *solution.reach));
        text += listed("Things that can never be reached", things_beyond(view, *solution.reach));
    }
    return text + listed("Wins that can never happen", wins);
}

std::string describe_giving_up(View view, const Solution& solution, std::string_view more_time) {
    constexpr std::size_t brief = 10;
    const World& world = view.world();
    const bool lacks_luck = world.solver_goal && solution.obstruction == Obstruction::luck;
    std::string text = fmt::format("Gave up after trying {}: {}.", counted(solution.states, "state"),
                                   lacks_luck ? "this seed does not reach the goal, but another might"
                                              : describe(solution.obstruction, more_time));
    if (const std::optional<State> best = state_after(world, view.state(), solution.attempt);
        best && !solution.attempt.empty()) {
        text +=
            fmt::format("\nIts most promising game took {}, and ended in {}.",
                        counted(solution.attempt.size(), "move"), world.place_id(View(world, *best).here()));
    }
    if (solution.reach) {
        text += listed("Rooms that it had not reached", rooms_beyond(world, *solution.reach), brief);
        text += listed("Things that it had not reached", things_beyond(view, *solution.reach), brief);
        text += listed("Rules that had not run", places_of(world, solution.rules_not_run), brief);
        text += listed("Wins that it had not reached", winning_effects(world), brief);
    }
    return text;
}

std::string describe_luck(const std::shared_ptr<const World>& world, std::uint64_t seed,
                          const Solution& solution, Deadline deadline) {
    constexpr std::size_t most_seeds = 20;
    if (!solution.luck_matters) {
        return "";
    }
    const std::optional<Words> lines = typed_game(world, seed, solution.plan, deadline);
    std::size_t tried = 0;
    std::size_t won = 0;
    for (; lines && tried < most_seeds && !has_passed(deadline); ++tried) {
        Game game(world, {.seed = seed + 1 + tried, .in_memory = true});
        for (auto line = lines->begin(); line != lines->end() && game.view().status() == Status::playing;
             ++line) {
            game.submit(*line);
        }
        won += game.view().status() == Status::won ? 1 : 0;
    }
    const std::string others = counted(tried, "other seed");
    if (tried == 0) {
        return fmt::format(" The rules use luck, and there was no time to try any seed but {}.", seed);
    }
    if (won == tried) {
        return fmt::format(" The rules use luck, but the same commands also worked with each of {}.", others);
    }
    return won == 0 ? fmt::format(" It needs the luck of seed {}: the same commands failed with each of {}.",
                                  seed, others)
                    : fmt::format(
                          " It needs luck, such as that of seed {}: the same commands worked with {} of {}.",
                          seed, won, others);
}

std::string describe_ending(const std::string& name, const Solution& solution) {
    if (solution.verdict == Solution::Verdict::won) {
        return fmt::format("{}: reached in {}.", name, counted(solution.plan.size(), "move"));
    }
    if (solution.verdict == Solution::Verdict::unwinnable) {
        return fmt::format("{}: unreachable{}.", name, solution.luck_matters ? ", whatever the seed" : "");
    }
    return fmt::format("{}: gave up, as {}.", name,
                       solution.obstruction == Obstruction::luck
                           ? "this seed does not reach it, but another might"
                           : describe(solution.obstruction));
}

std::string describe_progress(std::uint64_t states, std::chrono::seconds elapsed) {
    return fmt::format("Searching: {} tried in {} s.", counted(states, "state"), elapsed.count());
}

} // namespace frupal
