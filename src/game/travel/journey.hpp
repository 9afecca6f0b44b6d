#pragma once

#include "game/dialogue/task.hpp"
#include "game/travel/route.hpp"
#include "narrate/describe.hpp"

namespace frupal {

/// Many steps for one command. Whatever interrupts one of them interrupts all: "go to", "north 5", "explore".
class Journey {
public:
    explicit Journey(const Call& call);

    /// Each returns whether it got all the way.
    bool follow(const Route& route);
    bool stride(Direction direction, Value steps);
    /// Starts along `route`, and goes on to the next unknown until something turns up.
    bool explore(Route route);

    /// Waits where the hero is, and says for how long; it needs no finish().
    bool linger(Value turns);

    /// Says how far it went, where the hero is, and why it stopped.
    void finish();

private:
    /// Takes one step, unless there is a reason not to. Returns whether to go on.
    bool step(Leg leg, bool is_last);
    /// Why not to take a step; empty if it is safe. `is_asked_for` is set for the step into the goal itself.
    std::string objection(Direction direction, bool is_asked_for);
    std::string interruption(const Played& played, Value stamina_before, Location expected) const;
    bool has_gone_on_long() const;

    Timeline& timeline_;
    NarrationStyle style_;
    /// What the rules said in the turn before.
    Words& last_said_;
    Reply& reply_;
    /// A journey whose spelling was guessed stops before a step that would end the game in any way.
    bool may_win_;
    View view_ = timeline_.view();
    Wording wording_{view_};
    Value stamina_at_start_ = stamina_of(view_);
    std::size_t work_at_start_ = reply_.work;
    Value steps_ = 0;
    bool just_described_ = false;
    /// Where in the reply the hero came to the present place.
    std::size_t arrival_ = 0;
    /// The step that it has refused to take for the hero's sake.
    std::optional<Direction> held_back_from_;
    std::string reason_;
};

/// Whether a cost is worth showing before it is paid: a quarter of the stamina, or enough to leave it low.
bool is_large_cost(View view, Value cost);

} // namespace frupal
