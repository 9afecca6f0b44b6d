#include "game/travel/journey.hpp"

#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal {
namespace {

// Rooms can form a loop and steps can be free, so the stamina alone may never end a journey.
constexpr Value most_steps = 5000;
constexpr Value most_steps_exploring = 200;

} // namespace

bool is_large_cost(View view, Value cost) {
    const VariableId stat = view.world().hero.stamina;
    constexpr Value negligible = 3;
    return stat && cost > negligible &&
           (cost >= view.value(stat) / 4 || is_low(view, view.value(stat) - cost));
}

Journey::Journey(const Call& call)
    : timeline_(call.game.timeline), style_(call.game.style()), last_said_(call.game.conversation.last_said),
      reply_(call.reply), may_win_(!call.task.corrected) {
    call.task.is_journey = true;
}

bool Journey::has_gone_on_long() const {
    return steps_ >= most_steps || reply_.is_long_since(work_at_start_);
}

std::string Journey::objection(Direction direction, bool is_asked_for) {
    if (view_.here().is_cell() && is_straight(direction)) {
        const Location cell = view_.world().neighbour(view_.here(), direction);
        if (cell.is_cell() && !timeline_.knowledge().discovered(cell)) {
            return wording_.message("stop_unknown"_msg);
        }
        if (!step_cost(view_, cell)) {
            return wording_.message("stop_blocked"_msg, {},
                                    {{"terrain", cell.is_cell() ? view_.terrain(cell).name : ""}});
        }
        if (const ThingId obstacle = view_.first_in(cell, Kind::obstacle)) {
            return wording_.message("still_in_the_way"_msg, {obstacle});
        }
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
    if (forecast.status == Status::lost || forecast.spends_money || is_known_trap ||
        (forecast.status == Status::won && !may_win_)) {
        held_back_from_ = is_known_trap ? std::nullopt : std::optional(direction);
        return wording_.message("stop_careful"_msg, {.direction = direction});
    }
    return has_gone_on_long() ? wording_.message("stop_rest"_msg) : "";
}

std::string Journey::interruption(const Played& played, Value stamina_before, Location expected) const {
    const News& news = played.news;
    if (news.new_room) {
        return wording_.message("stop_new_room"_msg);
    }
    Things sights = news.things;
    std::erase_if(sights, [&](ThingId thing) { return view_.is(thing, Kind::scenery); });
    if (!sights.empty()) {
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
    if (said_more || news.found || (expected.is_place() && view_.here() != expected)) {
        return wording_.message("stop_event"_msg);
    }
    return {};
}

bool Journey::step(Leg leg, bool is_last) {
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
    return can_go_on && (is_last || reason_.empty());
}

bool Journey::follow(const Route& route) {
    return std::ranges::all_of(route.legs,
                               [&](const Leg& leg) { return step(leg, &leg == &route.legs.back()); });
}

bool Journey::stride(Direction direction, Value steps) {
    for (; steps > 0; --steps) {
        const Location here = view_.here();
        if (!step({direction, here.is_cell() ? timeline_.world()->neighbour(here, direction) : Location()},
                  steps == 1)) {
            return false;
        }
    }
    return true;
}

bool Journey::explore(Route route) {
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

bool Journey::linger(Value turns) {
    const Action wait{verb::named("wait")};
    const std::string idle = wording_.message("waited"_msg);
    while (steps_ < turns && reason_.empty() && !reply_.error) {
        const Timeline::Forecast forecast = timeline_.forecast(wait);
        if (forecast.status == Status::lost || (forecast.status == Status::won && !may_win_)) {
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
            last_said_ = played.news.said;
        }
    }
    if (steps_ == 0) {
        finish();
    } else if (!reply_.error) {
        reply_.add(wording_.message("lingered"_msg, {.number = steps_}, {{"reason", reason_}}), Tone::note);
    }
    return steps_ == turns && !reply_.error;
}

void Journey::finish() {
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
    reply_.add(
        wording_.message("travelled"_msg, {.number = steps_},
                         {{"cost", spent > 0 ? wording_.amount(spent, timeline_.world()->hero.stamina) : ""},
                          {"reason", reason_}}),
        Tone::note);
    if (!just_described_) {
        timeline_.describe_place({.verbose = style_.verbose}, reply_);
    }
    std::vector<Paragraph>& paragraphs = reply_.paragraphs;
    std::rotate(paragraphs.begin() + static_cast<std::ptrdiff_t>(arrival_), paragraphs.begin() + told,
                paragraphs.end());
    if (style_.without_map && view_.here().is_cell()) {
        reply_.add(describe_surroundings(wording_, Location::nowhere(), {}));
        reply_.add(describe_stats(wording_), Tone::note);
    }
}

} // namespace frupal
