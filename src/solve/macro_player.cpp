#include "solve/macro_player.hpp"

#include "engine/state/ways.hpp"
#include "solve/replay.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

constexpr int longest_wait = 250;
constexpr int most_repeats = 40;
/// How many other throws of the dice a leg gets, each after one more idle turn.
constexpr int most_delays = 3;

} // namespace

MacroPlayer::MacroPlayer(const Problem& problem, const relaxed::Task& task, relaxed::Heuristic& heuristic)
    : problem_(problem), task_(task), heuristic_(heuristic) {}

void MacroPlayer::begin() {
    journal_.clear();
    played.clear();
    made_room_ = false;
}

void MacroPlayer::go_back_to(Mark mark) {
    state.undo(std::span(journal_).subspan(mark.changes));
    journal_.erase(journal_.begin() + static_cast<std::ptrdiff_t>(mark.changes), journal_.end());
    played.resize(mark.actions);
}

bool MacroPlayer::play(Action action) {
    while (is_playing() && can_type(view(), action) && problem_.budget.tick()) {
        const StepResult result = step(problem_.world, state, action, journal_, nullptr, nullptr,
                                       problem_.achieved != nullptr ? &problem_.achieved->rules : nullptr);
        if (problem_.achieved != nullptr) {
            problem_.achieved->note(view(), true);
        }
        if (!result.obstacle) {
            played.insert(played.end(), result.fault ? 0 : 1, action);
            return !result.fault;
        }
        Things tools = fitting_tools(view(), result.obstacle);
        tools.emplace_back();
        action.tools.push_back({result.obstacle, std::ranges::min(tools, {}, [&](ThingId tool) {
                                    return effort(view(), result.obstacle, tool);
                                })});
    }
    return false;
}

bool MacroPlayer::play(relaxed::ActionId id) {
    if (!id) {
        return false;
    }
    Action action = task_.actions[id];
    for (ThingId* thing : {&action.noun, &action.second, &action.actor}) {
        const ThingId meant = std::exchange(*thing, task_.layout.real(view(), *thing));
        if (meant && !*thing) {
            return false;
        }
    }
    const Operators& operators = problem_.relevance.operators;
    if (operators.is(action.verb, VerbPurpose::answering)) {
        action.noun = {};
    } else if (operators.is(action.verb, VerbPurpose::bumping)) {
        const std::optional<Direction> way = direction_to(view(), action.noun);
        return way && play(go_action(*way));
    }
    return play(std::move(action));
}

bool MacroPlayer::has_moved_a_thing(Mark since) const {
    return std::ranges::any_of(std::span(journal_).subspan(since.changes), [](const Change& change) {
        return change.fact.sort() == Fact::Sort::thing_location;
    });
}

bool MacroPlayer::try_leg(const relaxed::Leg& leg) {
    const bool renews = task_.atoms[leg.target].test == relaxed::Test::renewed;
    // What runs by itself may need no more than the wait.
    const auto is_done = [&] { return !leg.action && holds(leg.target); };
    const auto is_ready = [&] { return !leg.awaited || holds(leg.awaited) || is_done(); };
    const Mark before_waiting = mark();
    for (int turns = 0; turns < longest_wait && !is_ready() && play(task_.idle);) {
        ++turns;
    }
    if (!is_ready()) {
        go_back_to(before_waiting);
    }
    // If repeating it does not help, it is played only as far as its first visible effect.
    const Mark start = mark();
    std::optional<Mark> first_effect;
    std::optional<Mark> first_try;
    for (int tries = 0; tries < (leg.repeats ? most_repeats : 1) && !is_done(); ++tries) {
        const Mark before = mark();
        if (!play(leg.action ? leg.action : task_.idle) || renews || holds(leg.target)) {
            return !view().has_failed() && (holds(leg.target) || (renews && played.size() > start.actions));
        }
        first_try = first_try.value_or(mark());
        first_effect = !first_effect && is_playing() && has_moved_a_thing(before) ? mark() : first_effect;
    }
    if (!is_done()) {
        go_back_to(first_effect.value_or(first_try.value_or(start)));
    }
    return is_done();
}

bool MacroPlayer::play_leg(const relaxed::Leg& leg) {
    const Mark start = mark();
    const Value luck = state.core(Fact::Core::luck);
    if (try_leg(leg) || view().status() == Status::won) {
        return true;
    }
    if (state.core(Fact::Core::luck) == luck) {
        return false;
    }
    // A failure in the same place was hardly bad luck.
    const Plan first_try(played.begin() + static_cast<std::ptrdiff_t>(start.actions), played.end());
    const Location ended_in = view().here();
    const bool was_lost = !is_playing();
    go_back_to(start);
    for (int delay = 1; delay <= most_delays && (was_lost || ended_in != view().here()); ++delay) {
        for (int turn = 0; turn < delay; ++turn) {
            play(task_.idle);
        }
        if (is_playing() && try_leg(leg)) {
            return true;
        }
        go_back_to(start);
    }
    std::ranges::for_each(first_try, [this](const Action& action) { play(action); });
    return false;
}

MacroPlayer::Result MacroPlayer::play(const relaxed::Leg& last, const relaxed::Legs& legs,
                                      relaxed::ActionId release) {
    walk_.clear();
    for (relaxed::LegId id = last.before; id; id = legs[id].before) {
        walk_.push_back(&legs[id]);
    }
    const auto has_arrived = [&](const relaxed::Leg* leg) {
        return task_.atoms[leg->target].value == view().here().pack();
    };
    const relaxed::Atom& goal = task_.atoms[last.target];
    const auto is_done = [&] { return goal.test != relaxed::Test::near && holds(last.target); };
    bool on_course = true;
    while (on_course && is_playing() && !walk_.empty()) {
        play_leg(*walk_.back());
        // A rule may have carried the hero further along the way.
        const auto reached = std::ranges::find_if(walk_, has_arrived);
        on_course = reached != walk_.end() || (walk_.size() == 1 && !last.action && is_done());
        heuristic_.learn(walk_.back()->node, on_course && is_playing());
        walk_.erase(reached != walk_.end() ? reached : walk_.end() - 1, walk_.end());
    }
    if (!on_course || !is_playing()) {
        return Result::strayed;
    }
    bool achieved = is_done() && !played.empty();
    if (!achieved) {
        const Mark before = mark();
        achieved = play_leg(last);
        if (!achieved && release && relaxed::says_held(goal)) {
            const Plan first_try(played.begin() + static_cast<std::ptrdiff_t>(before.actions), played.end());
            go_back_to(before);
            achieved = made_room_ = play(release) && play_leg(last);
            if (!achieved) {
                go_back_to(before);
                std::ranges::for_each(first_try, [this](const Action& action) { play(action); });
            }
        }
    }
    return view().has_failed() ? Result::lost : achieved ? Result::achieved : Result::missed;
}

} // namespace frupal
