#pragma once

#include "analysis/relaxed/heuristic.hpp"
#include "solve/successors.hpp"

namespace frupal {

/// Plays the planner's options through step(): a walk, any waiting, and an action, as one move.
class MacroPlayer {
public:
    enum class Result : std::uint8_t {
        achieved,
        /// The walk went astray.
        strayed,
        /// The game goes on, but the option's atom does not hold.
        missed,
        lost
    };

    MacroPlayer(const Problem& problem, const relaxed::Task& task, relaxed::Heuristic& heuristic);

    /// The state that moves are played on, and the actions played since begin().
    State state;
    Plan played;

    void begin();
    void take_back() { go_back_to({}); }

    /// If the option fails to put something in the hero's hands, it is tried again after the action
    /// `release`.
    Result play(const relaxed::Leg& last, const relaxed::Legs& legs, relaxed::ActionId release);

    /// Returns false, and changes nothing, if a player could not do it.
    bool play(Action action);

    /// The last option worked only after the release.
    bool made_room() const { return made_room_; }

private:
    struct Mark {
        std::size_t changes = 0;
        std::size_t actions = 0;
    };

    View view() const { return {problem_.world, state}; }
    bool is_playing() const { return view().status() == Status::playing; }
    bool holds(relaxed::AtomId atom) const { return heuristic_.holds(view(), atom); }
    bool play(relaxed::ActionId id);
    bool play_leg(const relaxed::Leg& leg);
    bool try_leg(const relaxed::Leg& leg);
    bool has_moved_a_thing(Mark since) const;
    Mark mark() const { return {journal_.size(), played.size()}; }
    void go_back_to(Mark mark);

    Problem problem_;
    const relaxed::Task& task_;
    relaxed::Heuristic& heuristic_;
    Journal journal_;
    std::vector<const relaxed::Leg*> walk_;
    bool made_room_ = false;
};

} // namespace frupal
