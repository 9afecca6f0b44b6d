#include "engine/state/conversation.hpp"
#include "engine/state/ways.hpp"
#include "game/travel/travel_commands.hpp"
#include "narrate/describe.hpp"

#include <algorithm>

namespace frupal::travel {
namespace {

// Rooms can form a loop and steps can be free, so the stamina alone may never end a journey.
constexpr Value most_steps = 5000;
constexpr Value most_steps_exploring = 200;

/// Whether a cost is worth showing before it is paid: a quarter of the stamina, or enough to leave it low.
bool is_large_cost(View view, Value cost) {
    const VariableId stat = view.world().hero.stamina;
    constexpr Value negligible = 3;
    return stat && cost > negligible &&
           (cost >= view.value(stat) / 4 || is_low(view, view.value(stat) - cost));
}

/// Many steps for one command. Whatever interrupts one of them interrupts all. Each way to travel returns
/// whether it got all the way.
class Journey {
public:
    explicit Journey(const Call& call) : call_(call) { call.task.is_journey = true; }

    bool follow(const std::vector<Leg>& legs) {
        return std::ranges::all_of(legs, [&](const Leg& leg) { return step(leg, &leg == &legs.back()); });
    }

    bool stride(Direction direction, Value steps) {
        for (; steps > 0; --steps) {
            const Location here = view_.here();
            const Location next = here.is_cell() ? view_.world().neighbour(here, direction) : Location();
            if (!step({direction, next}, steps == 1)) {
                return false;
            }
        }
        return true;
    }

    /// Starts along `route`, and goes on to the next unknown until something turns up.
    bool explore(Route route) {
        while (std::ranges::all_of(route.legs, [&](const Leg& leg) { return step(leg, false); })) {
            route = route_to_unknown(timeline_, reply_);
            // Each stretch is cheap, but they add up.
            const Value spent = stamina_at_start_ - std::min(stamina_of(view_), stamina_at_start_);
            if (route.failure || steps_ >= most_steps_exploring || is_large_cost(view_, route.cost) ||
                (spent > 0 && spent >= stamina_at_start_ / 4)) {
                reason_ = wording_.message(route.failure.value_or("stop_rest"_msg));
                break;
            }
        }
        if (held_back_from_) {
            timeline_.bar(*held_back_from_); // Or every later `explore` would come to the same spot.
        }
        return false;
    }

    /// Waits where the hero is, and says for how long; it needs no finish().
    bool linger(Value turns) {
        const Action wait{verb::named("wait")};
        const std::string idle = wording_.message("waited"_msg);
        while (steps_ < turns && reason_.empty() && !reply_.error) {
            const Timeline::Forecast forecast = timeline_.forecast(wait);
            if (would_end_badly(forecast)) {
                reason_ = wording_.message("stop_waiting"_msg);
            } else if (has_gone_on_long() || forecast.spends_money) {
                reason_ = wording_.message("stop_rest"_msg);
            } else {
                const Value stamina_before = stamina_of(view_);
                const Location place = view_.here();
                const Played played = timeline_.play(wait, style_, reply_);
                std::erase_if(reply_.paragraphs, [&](const Paragraph& one) { return one.text == idle; });
                if (view_.status() != Status::playing) {
                    return false;
                }
                reason_ = ++steps_ < turns ? interruption(played, stamina_before, place) : "";
                if (steps_ < turns && reason_.empty() && played.news.stirred) {
                    reason_ = wording_.message("stop_event"_msg);
                }
                last_said_ = played.news.said;
            }
        }
        if (steps_ == 0) {
            finish();
        } else if (!reply_.error) {
            call_.tell("lingered"_msg, {.number = steps_}, {{"reason", reason_}});
        }
        return steps_ == turns && !reply_.error;
    }

    /// Says how far it went, where the hero is, and why it stopped.
    void finish() {
        if (view_.status() != Status::playing) {
            return;
        }
        if (steps_ == 0) {
            reply_.add(reason_, Tone::refusal);
            reply_.error = reason_.empty() ? reply_.error : ErrorKind::refused;
            return;
        }
        // The walk and the place are told before what happened there.
        const auto told = std::ssize(reply_.paragraphs);
        const Value spent = stamina_at_start_ - std::min(stamina_of(view_), stamina_at_start_);
        const std::string cost = spent > 0 ? wording_.amount(spent, view_.world().hero.stamina) : "";
        call_.tell("travelled"_msg, {.number = steps_}, {{"cost", cost}, {"reason", reason_}});
        if (!just_described_) {
            timeline_.describe_place({.verbose = style_.verbose, .moves_texts_on = true}, reply_);
        }
        std::vector<Paragraph>& paragraphs = reply_.paragraphs;
        std::rotate(paragraphs.begin() + static_cast<std::ptrdiff_t>(arrival_), paragraphs.begin() + told,
                    paragraphs.end());
        if (style_.without_map && view_.here().is_cell()) {
            reply_.add(describe_surroundings(wording_, Location::nowhere(), {}));
            reply_.add(describe_stats(wording_), Tone::note);
        }
    }

private:
    bool would_end_badly(const Timeline::Forecast& forecast) const {
        return forecast.status != Status::playing && (forecast.status != Status::won || !may_win_);
    }

    bool has_gone_on_long() const { return steps_ >= most_steps || reply_.is_long_since(work_at_start_); }

    /// Why not to take a step; empty if it is safe. `is_asked_for` is set for the step into the goal itself.
    std::string objection(Direction direction, bool is_asked_for) {
        if (view_.here().is_cell() && is_straight(direction)) {
            const Location cell = view_.world().neighbour(view_.here(), direction);
            if (cell.is_cell() && !timeline_.knowledge().discovered(cell)) {
                return wording_.message("stop_unknown"_msg);
            }
            if (const ThingId solid = solid_in(view_, cell)) {
                return wording_.message("still_in_the_way"_msg, {solid});
            }
            if (!step_cost(view_, cell)) {
                return wording_.message("stop_blocked"_msg, {},
                                        {{"terrain", cell.is_cell() ? view_.terrain(cell).name : ""}});
            }
            if (const ThingId obstacle = view_.first_in(cell, Kind::obstacle)) {
                return wording_.message("still_in_the_way"_msg, {obstacle});
            }
        } else if (direction == Direction::out && ride_of(view_)) {
            return wording_.message("holds_you"_msg, {ride_of(view_)});
        } else if (steps_ > 0 && exit_from(view_.world(), view_.here(), direction) == nullptr) {
            return wording_.message("no_exit"_msg, {.direction = direction});
        }
        const Timeline::Forecast forecast = timeline_.forecast(go_action(direction));
        if (forecast.exhausted) {
            return wording_.message("stop_fatal"_msg);
        }
        const Knowledge& knowledge = timeline_.knowledge();
        // If the hero is already on harmful ground, stopping there would not help.
        const bool is_known_trap = !is_asked_for && is_hazard(view_, knowledge, forecast.hazard) &&
                                   !is_hazard(view_, knowledge, view_.here());
        if (would_end_badly(forecast) || forecast.spends_money || is_known_trap) {
            held_back_from_ = is_known_trap ? std::nullopt : std::optional(direction);
            return wording_.message("stop_careful"_msg, {.direction = direction});
        }
        return has_gone_on_long() ? wording_.message("stop_rest"_msg) : "";
    }

    std::string interruption(const Played& played, Value stamina_before, Location expected) const {
        const News& news = played.news;
        if (news.new_room) {
            return wording_.message("stop_new_room"_msg);
        }
        Things sights = without_parts(view_, news.things);
        std::erase_if(sights, [&](ThingId thing) { return view_.is(thing, Kind::scenery); });
        if (!sights.empty() && !call_.task.is_errand) {
            const Point offset = view_.place_of(Location(sights.front())).point() - view_.here().point();
            return wording_.message("stop_sighted"_msg,
                                    {.noun = sights.front(), .number = std::ssize(sights) - 1},
                                    {{"position", wording_.offset(offset)}});
        }
        if (is_low(view_, stamina_of(view_)) && !is_low(view_, stamina_before)) {
            return wording_.message("stop_low"_msg);
        }
        const bool said_more = std::ranges::any_of(
            news.said, [&](const std::string& text) { return std::ranges::count(last_said_, text) == 0; });
        if (said_more || news.found || open_prompt(view_) != nullptr ||
            (expected.is_place() && view_.here() != expected)) {
            return wording_.message("stop_event"_msg);
        }
        return {};
    }

    /// Takes one step, unless there is a reason not to. Returns whether to go on.
    bool step(Leg leg, bool is_last) {
        // From a seat, `out` only leads off it.
        if (const ThingId seat = view_.hero_holder();
            seat && leg.direction == Direction::out && !ride_of(view_) && !has_gone_on_long() &&
            !would_end_badly(timeline_.forecast(go_action(Direction::out)))) {
            timeline_.play(go_action(Direction::out), style_, reply_);
            return !reply_.error && !view_.holds_hero(seat) && view_.status() == Status::playing &&
                   open_prompt(view_) == nullptr && step(leg, is_last);
        }
        reason_ = objection(leg.direction, is_last);
        if (!reason_.empty()) {
            return false;
        }
        const Value stamina_before = stamina_of(view_);
        const Location origin = view_.here();
        NarrationStyle hurried = style_;
        hurried.hurried = true;
        const Played played = timeline_.play(go_action(leg.direction), hurried, reply_);
        const bool moved = view_.here() != origin;
        steps_ += moved ? 1 : 0;
        if (moved || played.news.arrival > 0) {
            just_described_ = played.news.new_room;
            arrival_ = played.news.arrival;
        }
        const bool can_go_on = moved && !reply_.error && view_.status() == Status::playing;
        if (can_go_on) {
            reason_ = interruption(played, stamina_before, leg.to);
        }
        last_said_ = played.news.said;
        // At the end of the way, only something in sight is worth a mention.
        if (is_last && (view_.here().is_room() || played.news.things.empty())) {
            reason_.clear();
        }
        return can_go_on && (is_last || reason_.empty()) && open_prompt(view_) == nullptr;
    }

    const Call& call_;
    Timeline& timeline_ = call_.game.timeline;
    Reply& reply_ = call_.reply;
    NarrationStyle style_ = call_.game.style();
    /// What the rules said in the turn before.
    Words& last_said_ = call_.game.conversation.last_said;
    /// A journey whose spelling was guessed stops before a step that would end the game in any way.
    bool may_win_ = !call_.task.corrected;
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

/// What the steps ahead will cost, as far as they have been discovered and are open.
Value known_cost(View view, const Knowledge& knowledge, Direction direction, Value steps) {
    const VariableId stamina = view.world().hero.stamina;
    Value total = 0;
    for (Location cell = view.here(); stamina && cell.is_cell() && is_straight(direction) && steps > 0;
         --steps) {
        cell = view.world().neighbour(cell, direction);
        const std::optional<Value> cost = knowledge.discovered(cell) ? step_cost(view, cell) : std::nullopt;
        if (!cost || view.first_in(cell, Kind::obstacle) || *cost >= view.value(stamina) - total) {
            break;
        }
        total += *cost;
    }
    return total;
}

/// Refuses a journey whose cost would be fatal, and shows a large cost before setting out.
CommandResult make_journey(const Call& call, Value cost, const std::function<bool(Journey&)>& walk) {
    const View view = call.game.view();
    const Wording wording(view);
    if (call.game.is_over()) {
        return call.refuse("game_is_over"_msg);
    }
    if (view.world().verbs[verb::named("go")].removed) {
        return call.refuse("nothing_happens"_msg);
    }
    if (const VariableId stamina = view.world().hero.stamina; stamina && cost != 0) {
        const std::vector<Parameter> have{{"have", std::to_string(view.value(stamina))}};
        if (cost >= view.value(stamina)) {
            return call.refuse("too_far_to_go"_msg, {.number = cost}, have);
        }
        if (is_large_cost(view, cost) && !call.task.confirmed) {
            const std::string warning = wording.message("journey_cost"_msg, {.number = cost}, have);
            if (call.needs_confirming) {
                return Confirmation{wording.message("confirm_journey"_msg, {}, {{"cost", warning}})};
            }
            note(warning, call.reply);
        }
    }
    Journey journey(call);
    const bool arrived = walk(journey);
    journey.finish();
    return go_on_if(arrived);
}

} // namespace

CommandResult follow(const Call& call, const Route& route) {
    return make_journey(call, route.cost, [&](Journey& journey) { return journey.follow(route.legs); });
}

CommandResult stride(const Call& call) {
    const Timeline& timeline = call.game.timeline;
    const Value steps = call.action.number.value_or(1);
    if (steps < 1 || !call.action.direction) {
        return call.reject("no_steps"_msg);
    }
    const Direction direction = *call.action.direction;
    const Value cost = known_cost(timeline.remembered(), timeline.knowledge(), direction, steps);
    return make_journey(call, cost, [&](Journey& journey) { return journey.stride(direction, steps); });
}

CommandResult linger(const Call& call) {
    if (call.game.is_over()) {
        return call.refuse("game_is_over"_msg);
    }
    if (call.game.world().verbs[verb::named("wait")].removed || call.action.number.value_or(0) < 1) {
        return call.refuse("nothing_happens"_msg);
    }
    return go_on_if(Journey(call).linger(*call.action.number));
}

CommandResult explore(const Call& call) {
    const Route route = route_to_unknown(call.game.timeline, call.reply);
    if (route.failure) {
        return call.refuse(*route.failure);
    }
    return make_journey(call, route.cost, [&](Journey& journey) { return journey.explore(route); });
}

} // namespace frupal::travel
