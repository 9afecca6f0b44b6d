#include "game/travel/travel_commands.hpp"

#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "command/naming.hpp"
#include "command/scene.hpp"
#include "command/sense.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "game/travel/journey.hpp"
#include "game/travel/leads.hpp"
#include "narrate/recall.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::travel {
namespace {

/// Where the hero has to be to have arrived.
std::set<Location> goals_for(const Timeline& timeline, const Landmark& landmark) {
    const View view = timeline.remembered();
    const Knowledge& knowledge = timeline.knowledge();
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
        if (place.is_cell() && view.world().exit_at(place) != nullptr &&
            knowledge.way(place, Direction::in) == view.here()) {
            return {view.here()}; // The hero is inside it.
        }
        for (const Location goal : approaches_to(view, knowledge, place)) {
            goals.insert(goals.end(), goal);
        }
    }
    return goals;
}

Route known_route(const Call& call, const std::set<Location>& goals) {
    Route route = route_to(call.game.timeline.remembered(), call.game.timeline.knowledge(), goals);
    call.reply.work += route.work;
    return route;
}

/// Along a known route, and by another if that one closes.
CommandResult follow(const Call& call, const Route& route) {
    const Timeline& timeline = call.game.timeline;
    const auto plan_again = [&] {
        return route_to(timeline.remembered(), timeline.knowledge(), {route.legs.back().to});
    };
    return make_journey(call, route, [&](Journey& journey) { return journey.follow(route, plan_again); });
}

CommandResult go_to_cell(const Call& call, Location cell) {
    const Timeline& timeline = call.game.timeline;
    const Route route = plan_route(timeline.remembered(), timeline.knowledge(), cell);
    call.reply.work += route.work;
    if (route.failure || route.legs.empty()) {
        return route.failure ? call.refuse(*route.failure) : call.tell("already_here"_msg);
    }
    if (!route.is_guess) {
        return follow(call, route);
    }
    return make_journey(call, route, [&](Journey& journey) {
        journey.end = cell;
        return journey.follow(route, planner_for(timeline, cell));
    });
}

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

} // namespace

CommandResult go_to(const Call& call) {
    CurrentGame& game = call.game;
    const View view = game.view();
    std::variant<Landmark, Failure> found =
        Landmark{.places = {game.cursor}, .is_a_cell = game.cursor.is_cell()};
    const Words words = words_of(call.action.topic);
    if (words.empty() || !game.wording().lists("words_cursor"_msg, words.back())) {
        found = recall(game.timeline.remembered(), game.timeline.knowledge(), call.action.topic);
    } else if (game.cursor.is_place()) {
        // A recording is replayed without a cursor.
        call.task.script = {fill_form(game.world(), call.action.verb, {game.world().place_id(game.cursor)})};
    } else {
        return call.reject("no_cursor"_msg, ErrorKind::not_here);
    }
    if (const std::optional<Lead> lead = lead_to(view, words, std::get_if<Landmark>(&found))) {
        return lead->is_sure ? CommandResult(Command{{go_action(lead->direction)}})
                             : call.refuse("try_direction"_msg, {.direction = lead->direction});
    }
    if (const auto* failure = std::get_if<Failure>(&found)) {
        const bool is_a_cell =
            view.here().is_cell() && words.size() == 2 && parse_integer(words[0]) && parse_integer(words[1]);
        return is_a_cell ? CommandResult(call.reject("off_the_map"_msg, ErrorKind::not_here)) : *failure;
    }
    const Landmark& landmark = std::get<Landmark>(found);
    if (landmark.is_a_cell) {
        return go_to_cell(call, landmark.places.front());
    }
    Route route = known_route(call, goals_for(game.timeline, landmark));
    if (route.failure) {
        return call.refuse(*route.failure);
    }
    if (route.legs.empty()) {
        const auto is_inside = [&](ThingId thing) { return view.is_inside(thing, view.here()); };
        const bool is_doorway = destination(view, view.here(), Direction::in).is_place() &&
                                view.here().is_cell() &&
                                (landmark.is_of_doorways || std::ranges::any_of(landmark.things, is_inside));
        if (!is_doorway) {
            // Scenery may be far off, as a tower on the skyline is.
            const bool is_scenery = view.here().is_room() && !landmark.things.empty() &&
                                    view.is(landmark.things.front(), Kind::scenery) &&
                                    is_inside(landmark.things.front());
            return is_scenery ? call.tell("already_near"_msg, {landmark.things.front()})
                              : call.tell("already_here"_msg);
        }
        route.legs.push_back({Direction::in});
    }
    CommandResult result = follow(call, route);
    const auto* flow = std::get_if<Flow>(&result);
    for (const ThingId thing : flow != nullptr && *flow == Flow::go_on ? things_at_hand(view) : Things()) {
        if (std::ranges::count(landmark.things, thing) != 0 && !view.carried(thing)) {
            remember(view, {{{.noun = thing}}}, game.conversation.referents);
        }
    }
    return result;
}

std::optional<CommandResult> approach(const Call& call, ThingId thing) {
    constexpr int longest_detour = 4;
    const View view = call.game.view();
    const Route route = known_route(call, goals_for(call.game.timeline, {.things = {thing}}));
    const Location place = view.place_of(Location(thing));
    const int distance = place.is_cell() ? walking_distance(place.point() - view.here().point()) : 0;
    if (route.legs.empty() || std::ssize(route.legs) > (2 * distance) + longest_detour) {
        return std::nullopt;
    }
    return follow(call, route);
}

CommandResult follow_lead(const Call& call, const Action& otherwise) {
    const Timeline& timeline = call.game.timeline;
    const View view = call.game.view();
    if (view.is(otherwise.noun, Kind::person) || meets_a_rule(view, otherwise)) {
        return Command{{otherwise}};
    }
    const Words words = words_of(otherwise.noun ? call.task.sentence : call.action.topic);
    if (std::optional<CommandResult> walk = follow_clue(call, words, otherwise.noun)) {
        return std::move(*walk);
    }
    if (const Route track = track_along(timeline, words); !track.legs.empty()) {
        return follow(call, track);
    }
    if (const std::optional<Direction> way = way_to_follow(timeline, words, otherwise.noun)) {
        return Command{{go_action(*way)}};
    }
    if (!otherwise.noun && !words.empty() && !mentions(scene_of(view, things_at_hand(view)), words.back())) {
        const std::variant<Landmark, Failure> found =
            recall(timeline.remembered(), timeline.knowledge(), call.action.topic);
        const auto* landmark = std::get_if<Landmark>(&found);
        if (landmark == nullptr) {
            return std::get<Failure>(found);
        }
        if (view.here().is_cell() && !landmark->things.empty() &&
            view.is(landmark->things.front(), Kind::person)) {
            return approach(call, landmark->things.front()).value_or(Command{{otherwise}});
        }
    }
    return Command{{otherwise}};
}

CommandResult stride(const Call& call) {
    const Timeline& timeline = call.game.timeline;
    const std::optional<Value> steps = call.action.number;
    if (steps.value_or(1) < 1 || !call.action.direction) {
        return call.reject("no_steps"_msg);
    }
    const Direction direction = *call.action.direction;
    const Value cost = known_cost(timeline.remembered(), timeline.knowledge(), direction,
                                  steps.value_or(std::numeric_limits<Value>::max()));
    return make_journey(call, {.cost = cost},
                        [&](Journey& journey) { return journey.stride(direction, steps); });
}

void read_as_run(View view, Task& task) {
    if (!task.command || task.command->actions.size() != 1) {
        return;
    }
    Action& action = task.command->actions.front();
    if (action.verb != verb::named("go") || action.actor || !action.tools.empty() || !action.direction ||
        !is_straight(*action.direction) || !view.here().is_cell()) {
        return;
    }
    const Words words = words_of(task.sentence);
    if (words.size() < 2 || !Wording(view).lists("words_running"_msg, words.front())) {
        return;
    }
    if (const VerbId stride = view.world().find_verb("stride");
        stride && view.world().verbs[stride].about_the_game && !view.world().verbs[stride].removed) {
        action.verb = stride;
    }
}

CommandResult linger(const Call& call) {
    if (call.game.is_over()) {
        return call.refuse("game_is_over"_msg);
    }
    if (call.game.world().verbs[verb::named("wait")].removed || call.action.number.value_or(0) < 1) {
        return call.refuse("nothing_happens"_msg);
    }
    return go_on_if(Journey(call, false).linger(*call.action.number));
}

CommandResult go_back(const Call& call) {
    const View view = call.game.view();
    const Location here = view.here();
    const Location previous = view.previous();
    for (const Direction direction : all_directions) {
        const bool is_step =
            here.is_cell() && is_straight(direction) && view.world().neighbour(here, direction) == previous;
        if (previous.is_place() && (is_step || destination(view, here, direction) == previous)) {
            if (const ThingId solid = solid_in(view, previous)) {
                return call.refuse("still_in_the_way"_msg, {solid});
            }
            return Command{{go_action(direction)}};
        }
    }
    return call.refuse("no_way_back"_msg);
}

CommandResult leave(const Call& call) {
    const View view = call.game.view();
    const Words words = words_of(call.action.topic);
    const Things at_hand = words.empty() ? Things() : things_at_hand(view);
    // "climb out of the window" is not just any way out.
    if (!words.empty() && !is_in_name_of(view, view.here(), words)) {
        const Things named = things_named(view, words, at_hand).things;
        if (!named.empty() && view.is(named.front(), Kind::door)) {
            return Command{{{verb::named("enter"), named.front()}}};
        }
        if (!named.empty() || mentions(scene_of(view, at_hand), words.back())) {
            return Command{{go_action(Direction::out)}};
        }
    }
    const RoomId room = view.here().room();
    const std::vector<Direction> exits = room ? listed_exits(view, room) : std::vector<Direction>();
    const bool only_one_way = exits.size() == 1 && view.world().rooms[room].exit(Direction::out) == nullptr;
    return Command{{go_action(only_one_way ? exits.front() : Direction::out)}};
}

CommandResult where_is(const Call& call) {
    const Timeline& timeline = call.game.timeline;
    const std::variant<Landmark, Failure> found =
        recall(timeline.remembered(), timeline.knowledge(), call.action.topic);
    if (const auto* failure = std::get_if<Failure>(&found)) {
        return *failure;
    }
    const auto& landmark = std::get<Landmark>(found);
    if (!landmark.things.empty() || !landmark.sort.empty()) {
        return call.say(describe_whereabouts(timeline.remembered(), timeline.knowledge(), landmark));
    }
    const Route route = known_route(call, goals_for(timeline, landmark));
    if (route.legs.empty()) {
        return call.tell(route.failure.value_or("already_here"_msg));
    }
    const Wording wording = call.game.wording();
    return call.say(wording.message(
        "where_place"_msg, {.number = std::ssize(route.legs), .direction = route.legs.front().direction},
        {{"name", wording.area_name(route.legs.back().to)}}));
}

} // namespace frupal::travel
