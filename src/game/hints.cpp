#include "game/hints.hpp"

#include "game/nudge.hpp"
#include "game/typed_game.hpp"
#include "solve/known_win.hpp"
#include "solve/solver.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

using Verdict = Solution::Verdict;

State state_before(const Progress& progress, std::size_t commands) {
    const RecordStack& past = progress.history.past;
    State state = progress.state;
    for (std::size_t undone = 1; undone <= commands; ++undone) {
        Journal changes = journal_of(past[past.size() - undone].changes);
        state.undo(changes);
    }
    return state;
}

std::string next_step(const Wording& wording, const Action& action) {
    const std::optional<Words> lines = lines_for(wording.view(), action);
    if (!lines) {
        return wording.message("hint_stuck"_msg);
    }
    Words answers(lines->begin() + 1, lines->end());
    for (const ToolChoice& choice : action.tools) {
        answers.push_back(choice.tool ? wording.name(choice.tool) : wording.message("bare_hands"_msg));
    }
    return wording.message("hint_step"_msg, {},
                           {{"command", lines->front()}, {"answer", wording.series(answers)}});
}

/// Only time and luck tell them apart, as after a look round.
bool are_alike(const State& one, const State& other) {
    return one.core(Fact::Core::here) == other.core(Fact::Core::here) && one.has_facts_of(other);
}

} // namespace

class Hints::Adviser {
public:
    explicit Adviser(std::shared_ptr<const World> world)
        : world_(std::move(world)), relevance_(find_relevance(*world_)) {}

    bool is_for(const World& world) const { return world_.get() == &world; }

    std::string give(const Progress& progress, Deadline start, std::chrono::milliseconds thinking_time) {
        repair_time_ = thinking_time / 3;
        pause_ = start + thinking_time;
        end_ = pause_ + thinking_time / 4;
        const View view(*world_, progress.state);
        const Wording wording(view);
        if (view.status() == Status::won) {
            return wording.message("hint_won"_msg);
        }
        if (lost_ && lost_->is_of(progress)) {
            return way_back(wording, progress);
        }
        const std::optional<Verdict> verdict = judge(progress.state);
        if (verdict == Verdict::unwinnable) {
            lost_ = {progress.state, progress.history.past.size()};
            return way_back(wording, progress);
        }
        if (verdict != Verdict::won) {
            return wording.message(verdict ? "hint_stuck"_msg : "hint_unknown"_msg);
        }
        if (std::exchange(nudged_in_, progress.state) == progress.state) {
            return next_step(wording, most_natural(view, win_.plan.front()));
        }
        return wording.message("hint_nudge"_msg, {},
                               {{"text", nudge(wording, progress.knowledge, win_.plan)}});
    }

private:
    /// A game that cannot be won, and how far the search for the way back has come.
    struct LostGame {
        State state;
        std::size_t played = 0;
        /// To undo this many commands is not enough, and this many is.
        std::size_t too_few = 0;
        std::optional<std::size_t> enough;

        bool is_of(const Progress& progress) const {
            return state == progress.state && played == progress.history.past.size();
        }
    };

    /// Returns whether the known win could be made into one from this state.
    bool repair(const State& state) {
        Budget budget({.time = std::min(repair_time_, time_until(end_))});
        std::optional<Plan> plan = repaired(win_, {*world_, relevance_, state, budget});
        if (plan) {
            win_ = {state, std::move(*plan)};
        }
        return plan.has_value();
    }

    /// None if the time ran out. After `won`, the known win is from this state.
    std::optional<Verdict> judge(const State& state) {
        if (View(*world_, state).has_failed()) {
            return Verdict::unwinnable;
        }
        if ((!search_ || search_->start() != state) && repair(state)) {
            search_.reset();
            return Verdict::won;
        }
        if (!search_ || !are_alike(search_->start(), state)) {
            search_.emplace(View(*world_, state), relevance_);
        }
        const Solution* solution = search_->run(pause_, end_);
        if (solution == nullptr) {
            return std::nullopt;
        }
        const Verdict verdict = solution->verdict;
        const bool was_cut_off = solution->obstruction == Obstruction::time;
        const bool is_of_this_state = search_->start() == state;
        if (verdict == Verdict::won) {
            win_ = {search_->start(), solution->plan};
        }
        if (verdict != Verdict::gave_up || was_cut_off || !is_of_this_state) {
            search_.reset();
        }
        if (was_cut_off) {
            return std::nullopt;
        }
        return is_of_this_state ? verdict : judge(state);
    }

    /// An unwinnable game stays unwinnable, so a binary search finds the last state that could be won.
    std::string way_back(const Wording& wording, const Progress& progress) {
        auto& [state, played, too_few, enough] = lost_.value();
        while (enough ? *enough > too_few + 1 : too_few < played) {
            const std::size_t commands = enough ? (too_few + *enough) / 2 : std::min(2 * too_few + 1, played);
            const std::optional<Verdict> verdict =
                has_passed(end_) ? std::nullopt : judge(state_before(progress, commands));
            if (verdict == Verdict::won) {
                enough = commands;
            } else if (verdict == Verdict::unwinnable) {
                too_few = commands;
            } else {
                return wording.message(enough ? "hint_lost"_msg : "hint_lost_at_least"_msg,
                                       {.number = enough.value_or(too_few + 1)});
            }
        }
        if (!enough && progress.history.forgotten != 0) {
            return wording.message("hint_lost_at_least"_msg, {.number = too_few + 1});
        }
        return enough ? wording.message("hint_lost"_msg, {.number = *enough})
                      : wording.message("hint_never"_msg);
    }

    std::shared_ptr<const World> world_;
    Relevance relevance_;
    /// Its plan is empty until one has been found.
    KnownWin win_;
    /// One that has paused, or has given up for good.
    std::optional<OngoingSearch> search_;
    std::optional<LostGame> lost_;
    std::optional<State> nudged_in_;

    // For the hint that is being given. A search pauses between two states, and is cut off if it cannot by
    // `end_`.
    std::chrono::milliseconds repair_time_{};
    Deadline pause_;
    Deadline end_;
};

std::string Hints::next_written(const Wording& wording) {
    const View view = wording.view();
    const std::vector<WrittenHint>& hints = view.world().hints;
    const auto entry = std::ranges::find_if(hints, [view](const WrittenHint& hint) {
        return !hint.condition || holds_quietly(view, *hint.condition);
    });
    if (entry == hints.end() || view.status() != Status::playing) {
        return {};
    }
    std::size_t& given = given_[static_cast<std::size_t>(entry - hints.begin())];
    std::string text;
    while (text.empty() && given < entry->texts.size()) {
        text = wording.text(entry->texts[given++]);
    }
    return text;
}

std::string Hints::give(const std::shared_ptr<const World>& world, const Progress& progress,
                        std::chrono::milliseconds thinking_time) {
    const Deadline start = Deadline::clock::now();
    const Wording telling(View(*world, progress.state), progress.knowledge.recital(), Wording::Use::told);
    if (std::string written = next_written(telling); !written.empty()) {
        return written;
    }
    if (!adviser_ || !adviser_->is_for(*world)) {
        adviser_ = std::make_shared<Adviser>(world);
    }
    return adviser_->give(progress, start, thinking_time);
}

} // namespace frupal
