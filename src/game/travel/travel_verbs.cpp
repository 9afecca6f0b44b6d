// The part of Game that gets the hero about.
#include "command/interpreter.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "game/game.hpp"
#include "game/travel/journey.hpp"
#include "narrate/recall.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Where the hero has to be to have arrived. An obstacle, or a cell that cannot be entered, is reached from
/// beside it.
std::set<Location> goals_for(View view, const Knowledge& knowledge, const Landmark& landmark) {
    std::vector<Location> places = landmark.places;
    for (const ThingId thing : landmark.things) {
        if (!view.carried(thing)) {
            places.push_back(believed_location(view, knowledge, thing));
        }
    }
    if (places.empty()) {
        return {view.here()}; // All of them are carried.
    }
    std::set<Location> goals;
    for (const Location place : places) {
        if (place.is_cell() && knowledge.way(place, Direction::in) == view.here()) {
            return {view.here()}; // The hero is inside it.
        }
        if (place.is_room() || (knowledge.discovered(place) && step_cost(view, place) &&
                                !view.first_in(place, Kind::obstacle) && !shut_door_in(view, place))) {
            goals.insert(place);
        } else if (knowledge.discovered(place)) {
            for (const Direction direction : straight_directions) {
                goals.insert(view.world().neighbour(place, direction));
            }
        }
    }
    return goals;
}

bool names_the_cursor(std::string_view topic) {
    const Words words = words_of(topic);
    return !words.empty() && (words.back() == "cursor" || words.back() == "there");
}

/// What the steps ahead will cost, as far as they have been discovered and are open.
Value known_cost(View view, const Knowledge& knowledge, Direction direction, Value steps) {
    Value total = 0;
    for (Location cell = view.here(); cell.is_cell() && is_straight(direction) && steps > 0; --steps) {
        cell = view.world().neighbour(cell, direction);
        const std::optional<Value> cost = knowledge.discovered(cell) ? step_cost(view, cell) : std::nullopt;
        if (!cost || view.first_in(cell, Kind::obstacle) ||
            *cost >= view.value(view.world().hero.stamina) - total) {
            break;
        }
        total += *cost;
    }
    return total;
}

RouteSearch route_to_landmark(View view, const Knowledge& knowledge, const Landmark& landmark) {
    const std::set<Location> goals = goals_for(view, knowledge, landmark);
    return route_to(view, knowledge, [&](Location place) { return goals.contains(place); });
}

} // namespace

bool Game::clear_to_set_out(const Call& call, Value cost) {
    if (view().status() != Status::playing) {
        return fail(ErrorKind::refused, wording().message("game_is_over"_msg), call.reply);
    }
    if (world().verbs[verb::named("go")].removed) {
        return fail(ErrorKind::refused, wording().message("nothing_happens"_msg), call.reply);
    }
    const VariableId stamina = world().hero.stamina;
    if (!stamina || cost == 0) {
        return true;
    }
    const std::vector<Parameter> have{{"have", std::to_string(view().value(stamina))}};
    if (cost >= view().value(stamina)) {
        return fail(ErrorKind::refused, wording().message("too_far_to_go"_msg, {.number = cost}, have),
                    call.reply);
    }
    if (!is_large_cost(view(), cost) || call.task.confirmed) {
        return true;
    }
    const std::string warning = wording().message("journey_cost"_msg, {.number = cost}, have);
    return !confirm(call.task, wording().message("confirm_journey"_msg, {}, {{"cost", warning}}),
                    call.reply) &&
           note(warning, call.reply);
}

bool Game::make_journey(const Call& call, const std::function<bool(Journey&)>& walk) {
    Journey journey(timeline_, style(), conversation_.last_said, call.reply, !call.task.mended);
    const bool arrived = walk(journey);
    journey.finish();
    commit(call.task, true);
    return arrived;
}

bool Game::travel(const Call& call) {
    std::variant<Landmark, Failure> found = Landmark{{cursor_}};
    if (!names_the_cursor(call.action.topic)) {
        found = recall(remembered(), knowledge(), call.action.topic);
    } else if (cursor_.is_place()) {
        // A replay has no cursor.
        call.task.script = {"go to " + world().place_id(cursor_)};
    } else {
        return fail(ErrorKind::not_here, wording().message("no_cursor"_msg), call.reply);
    }
    if (const auto* failure = std::get_if<Failure>(&found)) {
        return mend_or_fail(call.task, *failure, call.reply);
    }
    const Landmark& landmark = std::get<Landmark>(found);
    RouteSearch search = route_to_landmark(remembered(), knowledge(), landmark);
    std::optional<Route>& route = search.route;
    call.reply.work += search.work;
    if (!route) {
        return fail(ErrorKind::refused, wording().message(search.excuse("no_route"_msg)), call.reply);
    }
    if (route->legs.empty()) {
        const bool is_doorway =
            destination(view(), view().here(), Direction::in).is_place() && view().here().is_cell() &&
            (landmark.is_of_doorways || std::ranges::any_of(landmark.things, [&](ThingId thing) {
                 return view().is_inside(thing, view().here());
             }));
        if (!is_doorway) {
            return note(wording().message("already_here"_msg), call.reply);
        }
        route->legs.push_back({Direction::in});
    }
    const bool arrived = clear_to_set_out(call, route->cost) &&
                         make_journey(call, [&](Journey& journey) { return journey.follow(*route); });
    for (const ThingId thing : arrived ? things_at_hand(view()) : Things()) {
        if (std::ranges::count(landmark.things, thing) != 0 && !view().carried(thing)) {
            remember(view(), {{{.noun = thing}}}, conversation_.referents);
        }
    }
    return arrived;
}

bool Game::stride(const Call& call) {
    const Value steps = call.action.number.value_or(1);
    if (steps < 1 || !call.action.direction) {
        return fail(ErrorKind::not_understood, wording().message("no_steps"_msg), call.reply);
    }
    const Direction direction = *call.action.direction;
    return clear_to_set_out(
               call, world().hero.stamina ? known_cost(remembered(), knowledge(), direction, steps) : 0) &&
           make_journey(call, [&](Journey& journey) { return journey.stride(direction, steps); });
}

bool Game::linger(const Call& call) {
    if (view().status() != Status::playing) {
        return fail(ErrorKind::refused, wording().message("game_is_over"_msg), call.reply);
    }
    if (world().verbs[verb::named("wait")].removed || call.action.number.value_or(0) < 1) {
        return fail(ErrorKind::refused, wording().message("nothing_happens"_msg), call.reply);
    }
    Journey journey(timeline_, style(), conversation_.last_said, call.reply, !call.task.mended);
    const bool waited = journey.linger(*call.action.number);
    commit(call.task, true);
    return waited;
}

bool Game::explore(const Call& call) {
    const RouteSearch search = route_to_unknown(remembered(), knowledge());
    const std::optional<Route>& route = search.route;
    call.reply.work += search.work;
    if (!route || route->legs.empty()) {
        return fail(ErrorKind::refused, wording().message(search.excuse("nothing_to_explore"_msg)),
                    call.reply);
    }
    return clear_to_set_out(call, route->cost) &&
           make_journey(call, [&](Journey& journey) { return journey.explore(*route); });
}

bool Game::go_back(const Call& call) {
    const Location here = view().here();
    const Location previous = view().previous();
    for (const Direction direction : all_directions) {
        const bool is_step =
            here.is_cell() && is_straight(direction) && world().neighbour(here, direction) == previous;
        if (previous.is_place() && (is_step || destination(view(), here, direction) == previous)) {
            return become(call, {{go_action(direction)}});
        }
    }
    return fail(ErrorKind::refused, wording().message("no_way_back"_msg), call.reply);
}

bool Game::leave(const Call& call) {
    const RoomId room = view().here().room();
    const std::vector<Direction> exits = room ? listed_exits(view(), room) : std::vector<Direction>();
    const bool only_one_way = exits.size() == 1 && world().rooms[room].exit(Direction::out) == nullptr;
    return become(call, {{go_action(only_one_way ? exits.front() : Direction::out)}});
}

bool Game::where_is(const Call& call) {
    const std::variant<Landmark, Failure> found = recall(remembered(), knowledge(), call.action.topic);
    if (const auto* failure = std::get_if<Failure>(&found)) {
        return mend_or_fail(call.task, *failure, call.reply);
    }
    const auto& landmark = std::get<Landmark>(found);
    if (!landmark.things.empty() || !landmark.sort.empty()) {
        call.reply.add(describe_whereabouts(remembered(), knowledge(), landmark));
        return true;
    }
    const RouteSearch search = route_to_landmark(remembered(), knowledge(), landmark);
    const std::optional<Route>& route = search.route;
    call.reply.work += search.work;
    if (!route || route->legs.empty()) {
        return note(wording().message(route ? "already_here"_msg : search.excuse("no_route"_msg)),
                    call.reply);
    }
    call.reply.add(wording().message(
        "where_place"_msg, {.number = std::ssize(route->legs), .direction = route->legs.front().direction},
        {{"name", wording().area_name(route->legs.back().to)}}));
    return true;
}

} // namespace frupal
