#pragma once

#include "game/dialogue/task.hpp"
#include "game/travel/lookout.hpp"
#include "game/travel/route.hpp"

namespace frupal::travel {

/// Whether a cost is worth showing before it is paid: a quarter of the stamina, or enough to leave it low.
bool is_large_cost(View view, Value cost);

/// Many steps for one command. It goes on unless there is danger, a choice or something that matters, and
/// then says why it stopped. Each way to travel returns whether it got all the way.
class Journey {
public:
    /// Finds the rest of the way from wherever the hero has got to.
    using Planner = std::function<Route()>;

    Journey(const Call& call, bool explores);

    /// Plans again whenever the way ahead is not as the route took it to be. Unless it `is_final`, another
    /// route is to follow.
    bool follow(Route route, const Planner& plan_again, bool is_final = true);
    /// With no number, it is a run.
    bool stride(Direction direction, std::optional<Value> steps);
    /// Waits where the hero is, and says for how long; it needs no finish().
    bool linger(Value turns);

    /// Takes one step, unless there is a reason not to. Returns whether to go on.
    bool step(Leg leg, bool is_last);
    /// Gives the reason for a stop that the caller has chosen. Returns false.
    bool stop(MessageId reason, const About& about = {}, Parameters parameters = {});
    /// Says how far it went, where the hero is, and why it stopped.
    void finish();

    Value steps() const { return steps_; }
    Value spent() const;
    /// Whether the last step brought a new thing into sight.
    bool has_news() const { return has_news_; }
    /// Why it has stopped; empty if it has not.
    const std::string& reason() const { return reason_; }
    /// The step that it has refused to take for the hero's sake.
    std::optional<Direction> held_back_from() const { return held_back_from_; }

    /// The cell at which it is to end, if that is known.
    Location end;
    /// Unless the player knows what it will cost, low stamina stops it more than once.
    bool is_open_ended = false;
    /// Otherwise the caller sees to low stamina.
    bool minds_stamina = true;
    /// Asked after each step. It may stop() the journey.
    std::function<bool()> may_go_on;

private:
    bool would_end_badly(const Timeline::Forecast& forecast) const;
    bool has_gone_on_long() const;
    /// What is in the way of a step on a map; empty if nothing is.
    std::string blockage(Direction direction) const;
    /// Why not to take a step; empty if it is safe. `is_asked_for` is set for the step into the goal itself.
    std::string objection(Direction direction, bool is_asked_for);
    std::string sighting(ThingId thing);
    /// Why to stop after a turn; empty to go on.
    std::string interruption(const News& news, Value stamina_before, Location expected);
    std::string interruption_by_text(const News& news);
    /// Whether a cell of a guessed route that has come into sight is what it was taken for.
    bool is_as_guessed(Location cell) const;
    void drop_repeated_texts();

    const Call& call_;
    Timeline& timeline_ = call_.game.timeline;
    Reply& reply_ = call_.reply;
    NarrationStyle style_ = call_.game.style();
    /// What the rules said in the turn before.
    Words& last_said_ = call_.game.conversation.last_said;
    /// And in the whole journey.
    std::set<std::string> heard_{last_said_.begin(), last_said_.end()};
    /// A journey whose spelling was guessed stops before a step that would end the game in any way.
    bool may_win_ = !call_.task.corrected;
    View view_ = timeline_.view();
    Wording wording_{view_};
    Lookout lookout_;
    Value stamina_at_start_;
    std::size_t work_at_start_ = reply_.work;
    std::size_t first_paragraph_ = reply_.paragraphs.size();
    Value steps_ = 0;
    bool has_news_ = false;
    bool just_described_ = false;
    /// Where in the reply the hero came to the present place.
    std::size_t arrival_ = first_paragraph_;
    std::optional<Direction> held_back_from_;
    std::string reason_;
};

/// Plans through the fog, and only so far ahead that doing it at every step stays cheap.
Journey::Planner planner_for(const Timeline& timeline, Location cell);

/// Runs `walk`, and reports on it. It first refuses a journey whose cost would be fatal, and shows a large
/// cost. Only the `cost` and `is_guess` of the route are read.
CommandResult make_journey(const Call& call, const Route& route, const std::function<bool(Journey&)>& walk,
                           bool explores = false);

} // namespace frupal::travel
