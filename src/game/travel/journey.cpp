#include "game/travel/journey.hpp"

#include "engine/state/conversation.hpp"
#include "engine/state/ways.hpp"
#include "game/travel/routine.hpp"
#include "narrate/describe.hpp"

#include <algorithm>

namespace frupal::travel {
namespace {

// Rooms can form a loop and steps can be free, so the stamina alone may never end a journey.
constexpr Value most_steps = 5000;
constexpr Value most_rooms_in_a_run = 99;

} // namespace

bool is_large_cost(View view, Value cost) {
    const VariableId stat = view.world().hero.stamina;
    constexpr Value negligible = 3;
    return stat && cost > negligible &&
           (cost >= view.value(stat) / 4 || is_low(view, view.value(stat) - cost));
}

Journey::Journey(const Call& call, bool explores)
    : call_(call), lookout_(view_, timeline_.knowledge(), explores), stamina_at_start_(stamina_of(view_)) {
    call.task.is_journey = true;
}

Value Journey::spent() const {
    return stamina_at_start_ - std::min(stamina_of(view_), stamina_at_start_);
}

bool Journey::stop(MessageId reason, const About& about, Parameters parameters) {
    reason_ = wording_.message(reason, about, parameters);
    return false;
}

bool Journey::follow(Route route, const Planner& plan_again, bool is_final) {
    constexpr Value negligible_detour = 10;
    constexpr Value long_detour = 200;
    const Value spent_before = spent();
    const Value promised = route.cost;
    const Value last_step = steps_ + (2 * std::ssize(route.legs)) + long_detour;
    end = end.is_place() || route.legs.empty() ? end : route.legs.back().to;
    is_open_ended = is_open_ended || route.is_guess;
    // A cost that has been agreed to is no news, and nor is hunger on the way to food.
    minds_stamina = is_open_ended || !(call_.task.confirmed ||
                                       (end.is_place() && timeline_.remembered().first_in(end, Kind::food)));

    const Knowledge& knowledge = timeline_.knowledge();
    const auto is_fog = [&](const Leg& leg) { return leg.to.is_cell() && !knowledge.discovered(leg.to); };
    auto next = route.legs.begin();
    auto fog = std::ranges::find_if(route.legs, is_fog);
    while (next != route.legs.end()) {
        if (!step(*next, next + 1 == route.legs.end() && !route.is_partial && is_final)) {
            return false;
        }
        ++next;
        bool holds = next == route.legs.end() || blockage(next->direction).empty();
        for (; holds && fog != route.legs.end() && !is_fog(*fog); ++fog) {
            holds = !fog->to.is_cell() || is_as_guessed(fog->to);
        }
        if (holds && (!route.is_partial || fog != route.legs.end())) {
            continue;
        }
        const std::string in_the_way = next != route.legs.end() ? blockage(next->direction) : "";
        route = plan_again();
        reply_.work += route.work;
        if (route.failure) {
            return stop("stop_no_way"_msg, {},
                        {{"cause", in_the_way}, {"reason", wording_.message(*route.failure)}});
        }
        const Value overrun = route.cost - promised + std::min(spent() - spent_before, stamina_at_start_);
        if (overrun > std::max(stamina_at_start_ / 4, negligible_detour) || steps_ > last_step) {
            return stop("stop_detour"_msg, {.number = route.cost}, {{"cause", in_the_way}});
        }
        next = route.legs.begin();
        fog = std::ranges::find_if(route.legs, is_fog);
    }
    if (const Location here = view_.here(); is_final && here.is_cell() && end.map() == here.map()) {
        const std::optional<Direction> onward = direction_of(end.point() - here.point());
        reason_ = onward ? blockage(*onward) : "";
    }
    return true;
}

bool Journey::is_as_guessed(Location cell) const {
    const View view = timeline_.remembered();
    const std::optional<Value> cost = step_cost(view, cell);
    return cost && (!view.world().hero.stamina || *cost <= cost_of_fog(view.world())) &&
           !view.first_in(cell, Kind::obstacle) && !shut_door_in(view, cell) &&
           view.world().exit_at(cell) == nullptr && !is_hazard(view, timeline_.knowledge(), cell);
}

bool Journey::stride(Direction direction, std::optional<Value> steps) {
    is_open_ended = true;
    if (const Location start = view_.here(); steps && start.is_cell() && *steps < most_steps) {
        const Point last = start.point() + (offset_of(direction) * static_cast<int>(*steps));
        end = view_.world().maps[start.map()].contains(last) ? Location(start.map(), last) : Location();
    }
    while (steps_ != steps) {
        const Location here = view_.here();
        if (!steps && here.is_room() && steps_ >= most_rooms_in_a_run) {
            return stop("stop_rest"_msg);
        }
        const Location next = here.is_cell() ? view_.world().neighbour(here, direction) : Location();
        if (!step({direction, next}, steps_ + 1 == steps)) {
            return false;
        }
    }
    return true;
}

bool Journey::linger(Value turns) {
    const Action wait{verb::named("wait")};
    const std::string idle = wording_.message("waited"_msg);
    while (steps_ < turns && reason_.empty() && !reply_.error) {
        const Timeline::Forecast forecast = timeline_.forecast(wait);
        if (would_end_badly(forecast)) {
            stop("stop_waiting"_msg);
        } else if (has_gone_on_long() || forecast.spends_money) {
            stop(forecast.spends_money ? "stop_waiting_costs"_msg : "stop_rest"_msg);
        } else {
            const Value stamina_before = stamina_of(view_);
            const Location place = view_.here();
            const News news = timeline_.play(wait, style_, reply_).news;
            std::erase_if(reply_.paragraphs, [&](const Paragraph& one) { return one.text == idle; });
            if (view_.status() != Status::playing) {
                return false;
            }
            // Somebody who waits is waiting for something to happen, be it only the routine.
            const auto is_fresh = [&](const std::string& text) {
                return std::ranges::count(last_said_, text) == 0;
            };
            if (++steps_ < turns) {
                reason_ = interruption(news, stamina_before, place);
                if (reason_.empty() && (news.stirred || news.found || news.read || !news.things.empty() ||
                                        std::ranges::any_of(news.said, is_fresh))) {
                    stop("stop_event"_msg);
                }
            }
            last_said_ = news.said;
        }
    }
    if (steps_ == 0) {
        finish();
    } else if (!reply_.error) {
        call_.tell("lingered"_msg, {.number = steps_}, {{"reason", reason_}});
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
    drop_repeated_texts();
    // The walk and the place are told before what happened there.
    const auto told = std::ssize(reply_.paragraphs);
    const std::string cost = spent() > 0 ? wording_.amount(spent(), view_.world().hero.stamina) : "";
    call_.tell("travelled"_msg, {.number = steps_}, {{"cost", cost}, {"reason", reason_}});
    std::vector<Paragraph>& paragraphs = reply_.paragraphs;
    const auto tell_first = [&] {
        std::rotate(paragraphs.begin() + static_cast<std::ptrdiff_t>(arrival_), paragraphs.begin() + told,
                    paragraphs.end());
    };
    const bool is_on_a_map = view_.here().is_cell();
    if (is_on_a_map) {
        tell_first();
    }
    if (!just_described_) {
        timeline_.describe_place({.verbose = style_.verbose, .moves_texts_on = true}, reply_);
    }
    if (!is_on_a_map) {
        tell_first();
        return;
    }
    constexpr std::size_t most_listed = 8;
    if (Things passed = lookout_.passed(); !passed.empty()) {
        const std::size_t listed = std::min(passed.size(), most_listed);
        const auto others = static_cast<Value>(passed.size() - listed);
        passed.resize(listed);
        call_.tell("travelled_past"_msg, {.number = others}, {{"list", wording_.tally(passed)}});
    }
    if (style_.without_map) {
        reply_.add(describe_surroundings(wording_, Location::nowhere(), {}));
        reply_.add(describe_stats(wording_), Tone::note);
    }
}

/// Of a text that the rules have said several times, only the last stays.
void Journey::drop_repeated_texts() {
    std::vector<Paragraph>& paragraphs = reply_.paragraphs;
    std::set<std::string> kept;
    for (std::size_t index = paragraphs.size(); index-- > first_paragraph_;) {
        if (heard_.contains(paragraphs[index].text) && !kept.insert(paragraphs[index].text).second) {
            paragraphs.erase(paragraphs.begin() + static_cast<std::ptrdiff_t>(index));
            arrival_ -= index < arrival_ ? 1 : 0;
        }
    }
}

bool Journey::would_end_badly(const Timeline::Forecast& forecast) const {
    return forecast.status != Status::playing && (forecast.status != Status::won || !may_win_);
}

bool Journey::has_gone_on_long() const {
    return steps_ >= most_steps || reply_.is_long_since(work_at_start_);
}

std::string Journey::blockage(Direction direction) const {
    if (!view_.here().is_cell() || !is_straight(direction)) {
        return {};
    }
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
    const ThingId obstacle = view_.first_in(cell, Kind::obstacle);
    return obstacle ? wording_.message("still_in_the_way"_msg, {obstacle}) : "";
}

std::string Journey::objection(Direction direction, bool is_asked_for) {
    if (view_.here().is_cell() && is_straight(direction)) {
        if (std::string blocked = blockage(direction); !blocked.empty()) {
            return blocked;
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
        const MessageId cause = is_known_trap               ? "careful_of_harm"_msg
                                : would_end_badly(forecast) ? "careful_of_ending"_msg
                                                            : "careful_of_money"_msg;
        return wording_.message("stop_careful"_msg, {.direction = direction},
                                {{"cause", wording_.message(cause)}});
    }
    return has_gone_on_long() ? wording_.message("stop_rest"_msg) : "";
}

std::string Journey::sighting(ThingId thing) {
    lookout_.point_out(thing);
    const Location place = view_.place_of(Location(thing));
    if (place.is_cell() && place == view_.here()) {
        return wording_.message("stop_at"_msg, {thing});
    }
    return wording_.message("stop_sighted"_msg, {.noun = thing, .number = 0},
                            {{"position", wording_.offset(place.point() - view_.here().point())}});
}

std::string Journey::interruption(const News& news, Value stamina_before, Location expected) {
    if (news.new_room) {
        return wording_.message("stop_new_room"_msg);
    }
    Things sights = lookout_.see(news.things);
    // It would be no use to stop short of the very thing that the journey is bound for.
    std::erase_if(sights, [&](ThingId thing) {
        return call_.task.is_errand || (end.is_cell() && view_.place_of(Location(thing)) == end);
    });
    if (news.read) {
        return wording_.message("stop_to_read"_msg, {news.read});
    }
    if (!sights.empty()) {
        return sighting(sights.front());
    }
    if (open_prompt(view_) != nullptr) {
        return wording_.message("stop_question"_msg);
    }
    if (expected.is_place() && view_.here() != expected) {
        return wording_.message("stop_elsewhere"_msg);
    }
    const Value stamina = stamina_of(view_);
    if (!minds_stamina || !is_low(view_, stamina)) {
        return {};
    }
    if (!is_low(view_, stamina_before) || (is_open_ended && stamina <= stamina_at_start_ / 2)) {
        return wording_.message("stop_low"_msg);
    }
    const ThingId food = view_.first_in(view_.here(), Kind::food);
    return stamina < stamina_before && meal_of(view_, food) == Meal::fair
               ? wording_.message("stop_for_food"_msg, {food})
               : "";
}

std::string Journey::interruption_by_text(const News& news) {
    bool is_fresh = false;
    std::set<RuleId> speakers;
    for (std::size_t index = 0; index < news.said.size(); ++index) {
        is_fresh = is_fresh || std::ranges::count(last_said_, news.said[index]) == 0;
        if (!heard_.contains(news.said[index])) {
            speakers.insert(news.speakers[index]);
        }
    }
    if (!is_fresh) {
        return {};
    }
    // What is said in company may be meant for the hero.
    if (!news.hurt && !view_.first_in(view_.here(), Kind::person)) {
        const Prospect prospect = prospect_of_waiting(view_, std::move(speakers));
        reply_.work += prospect.work;
        if (prospect.recurs && !prospect.is_threatening) {
            return {};
        }
    }
    const bool text_follows = view_.here().is_cell() && reply_.paragraphs.size() > arrival_;
    return wording_.message(text_follows ? "stop_told"_msg : "stop_event"_msg);
}

bool Journey::step(Leg leg, bool is_last) {
    // From a seat, `out` only leads off it.
    if (const ThingId seat = view_.hero_holder();
        seat && leg.direction == Direction::out && !ride_of(view_) && !has_gone_on_long() &&
        !would_end_badly(timeline_.forecast(go_action(Direction::out)))) {
        timeline_.play(go_action(Direction::out), style_, reply_);
        return !reply_.error && !view_.holds_hero(seat) && view_.status() == Status::playing &&
               open_prompt(view_) == nullptr && step(leg, is_last);
    }
    reason_ = objection(leg.direction, is_last);
    if (const ThingId left = reason_.empty() && !call_.task.is_errand && view_.here().is_cell()
                                 ? lookout_.about_to_leave(leg.to, end)
                                 : ThingId()) {
        reason_ = sighting(left);
    }
    if (!reason_.empty()) {
        return false;
    }
    const Value stamina_before = stamina_of(view_);
    const Location origin = view_.here();
    NarrationStyle hurried = style_;
    hurried.hurried = true;
    const std::size_t paragraphs = reply_.paragraphs.size();
    const News news = timeline_.play(go_action(leg.direction), hurried, reply_).news;
    const bool moved = view_.here() != origin;
    steps_ += moved ? 1 : 0;
    has_news_ = !news.things.empty();
    just_described_ = moved || news.arrival > 0 ? news.new_room : just_described_;
    arrival_ = moved || news.arrival > 0 ? std::max(news.arrival, paragraphs) : arrival_;
    const bool can_go_on = moved && !reply_.error && view_.status() == Status::playing;
    if (!can_go_on) {
        reason_ = steps_ > 0 ? wording_.message("stop_refused"_msg, {.direction = leg.direction}) : "";
    } else if (is_last) {
        // At the end of the way, what is in sight needs no more than a mention.
        lookout_.see(news.things);
    } else {
        reason_ = interruption(news, stamina_before, leg.to);
        reason_ = reason_.empty() ? interruption_by_text(news) : reason_;
    }
    last_said_ = news.said;
    heard_.insert(news.said.begin(), news.said.end());
    return can_go_on && reason_.empty() && open_prompt(view_) == nullptr && (!may_go_on || may_go_on());
}

Journey::Planner planner_for(const Timeline& timeline, Location cell) {
    constexpr int horizon = 64;
    return
        [&timeline, cell] { return guess_route(timeline.remembered(), timeline.knowledge(), cell, horizon); };
}

CommandResult make_journey(const Call& call, const Route& route, const std::function<bool(Journey&)>& walk,
                           bool explores) {
    const View view = call.game.view();
    const Wording wording(view);
    if (call.game.is_over()) {
        return call.refuse("game_is_over"_msg);
    }
    if (view.world().verbs[verb::named("go")].removed) {
        return call.refuse("nothing_happens"_msg);
    }
    if (const VariableId stamina = view.world().hero.stamina; stamina && route.cost != 0) {
        const std::vector<Parameter> have{{"have", std::to_string(view.value(stamina))}};
        // There may be food in the fog, and low stamina stops a journey there in good time.
        if (!route.is_guess && route.cost >= view.value(stamina)) {
            return call.refuse("too_far_to_go"_msg, {.number = route.cost}, have);
        }
        if (is_large_cost(view, route.cost) && !call.task.confirmed) {
            const std::string warning = wording.message(
                route.is_guess ? "journey_guess"_msg : "journey_cost"_msg, {.number = route.cost}, have);
            if (call.needs_confirming && (!route.is_guess || is_low(view, view.value(stamina)))) {
                return Confirmation{wording.message("confirm_journey"_msg, {}, {{"cost", warning}})};
            }
            note(warning, call.reply);
        }
    }
    Journey journey(call, explores);
    const bool arrived = walk(journey);
    journey.finish();
    return go_on_if(arrived);
}

} // namespace frupal::travel
