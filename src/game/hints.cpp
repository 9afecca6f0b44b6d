#include "game/hints.hpp"

#include "command/wording.hpp"
#include "game/typed_game.hpp"
#include "platform/deadline.hpp"
#include "solve/replay.hpp"
#include "solve/solve.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

using Verdict = Solution::Verdict;

Solution solve_by(View view, Deadline deadline) {
    return solve(view, {.time = std::chrono::duration_cast<std::chrono::milliseconds>(deadline -
                                                                                      Deadline::clock::now()),
                        .explains = false});
}

State state_before(const Progress& progress, std::size_t commands) {
    const History& history = progress.history;
    const auto end_of = [&](std::size_t record) {
        return history.changes.begin() + static_cast<std::ptrdiff_t>(history.records[record].changes_end);
    };
    Journal changes(end_of(history.played - 1 - commands), end_of(history.played - 1));
    State state = progress.state;
    state.undo(changes);
    return state;
}

/// An unwinnable game stays unwinnable, so a binary search finds the last state that could be won.
std::string way_back(const Wording& wording, const Progress& progress, Deadline deadline) {
    const World& world = wording.view().world();
    const std::size_t played = progress.history.played - 1;
    std::size_t lost = 0;
    std::optional<std::size_t> won;
    while (won ? *won > lost + 1 : lost < played) {
        const std::size_t commands = won ? (lost + *won) / 2 : std::min(2 * lost + 1, played);
        const State earlier = state_before(progress, commands);
        const Verdict verdict = solve_by(View(world, earlier), deadline).verdict;
        if (verdict == Verdict::gave_up) {
            return wording.message(won ? "hint_lost"_msg : "hint_lost_at_least"_msg,
                                   {.number = won.value_or(lost + 1)});
        }
        if (verdict == Verdict::won) {
            won = commands;
        } else {
            lost = commands;
        }
    }
    return won ? wording.message("hint_lost"_msg, {.number = *won}) : wording.message("hint_never"_msg);
}

std::string next_step(const Wording& wording, const Action& action) {
    const std::optional<Words> lines = lines_for(wording.view(), action);
    if (!lines) {
        return wording.message("hint_unknown"_msg);
    }
    Words answers(lines->begin() + 1, lines->end());
    for (const ToolChoice& choice : action.tools) {
        answers.push_back(choice.tool ? wording.name(choice.tool) : wording.message("bare_hands"_msg));
    }
    return wording.message("hint_step"_msg, {},
                           {{"command", lines->front()}, {"answer", wording.series(answers)}});
}

/// The nearest of the eight compass points.
std::optional<Direction> bearing(Point offset) {
    const auto sign = [](int along, int across) {
        return 2 * std::abs(along) <= std::abs(across) ? 0 : std::clamp(along, -1, 1);
    };
    return direction_of({sign(offset.x, offset.y), sign(offset.y, offset.x)});
}

/// Points to the next thing to be done, without naming what the player has not seen.
std::string nudge(const Wording& wording, const Knowledge& knowledge, const Action& action, Location place) {
    const Location here = wording.view().here();
    const ThingId thing = action.tools.empty() ? action.noun : action.tools.front().obstacle;
    if (thing && knowledge.seen(thing)) {
        return wording.message("hint_thing"_msg, {thing});
    }
    const std::optional<Direction> way =
        place.is_cell() && place.map() == here.map() ? bearing(place.point() - here.point()) : std::nullopt;
    if (way) {
        return wording.message("hint_bearing"_msg, {.direction = way});
    }
    if (place == here) {
        return wording.message("hint_here"_msg);
    }
    const bool known = place.is_room() ? knowledge.seen(place.room()) : knowledge.discovered(place);
    return known ? wording.message("hint_place"_msg, {}, {{"name", wording.area_name(place)}})
                 : wording.message("hint_elsewhere"_msg);
}

} // namespace

bool Hints::resume_plan(View view) {
    constexpr int most_tries = 12;
    int tries = 0;
    for (std::size_t first = std::min(plan_.size(), std::size_t{64}); first-- > 0;) {
        const bool worth_trying = places_[first] == view.here() && (first < 2 || ++tries < most_tries);
        if (worth_trying && replay(view.world(), view.state(), std::span(plan_).subspan(first))) {
            plan_.erase(plan_.begin(), plan_.begin() + static_cast<std::ptrdiff_t>(first));
            return true;
        }
    }
    return false;
}

std::string Hints::give(const World& world, const Progress& progress,
                        std::chrono::milliseconds thinking_time) {
    const Deadline deadline = Deadline::clock::now() + thinking_time;
    const View view(world, progress.state);
    const Wording wording(view);
    if (view.status() != Status::playing) {
        return view.status() == Status::won ? wording.message("hint_won"_msg)
                                            : way_back(wording, progress, deadline);
    }
    if (!resume_plan(view)) {
        Solution solution = solve_by(view, deadline);
        plan_ = std::move(solution.plan);
        if (solution.verdict != Verdict::won) {
            return solution.verdict == Verdict::unwinnable ? way_back(wording, progress, deadline)
                                                           : wording.message("hint_unknown"_msg);
        }
    }
    places_ = places_along(world, progress.state, plan_);
    if (std::exchange(nudged_in_, progress.state) == progress.state) {
        return next_step(wording, most_natural(view, plan_.front()));
    }
    const auto deed = std::find_if(plan_.begin(), plan_.end() - 1, [](const Action& action) {
        return (action.verb != verb::named("go") && action.verb != verb::named("wait")) ||
               !action.tools.empty();
    });
    const auto index = static_cast<std::size_t>(deed - plan_.begin());
    return wording.message("hint_nudge"_msg, {},
                           {{"text", nudge(wording, progress.knowledge, *deed, places_[index])}});
}

} // namespace frupal
