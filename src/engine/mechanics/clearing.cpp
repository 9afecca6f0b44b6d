// Obstacles, and the tools that clear them.
#include "engine/mechanics/steps.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

bool is_obstacle(const Definition& thing) {
    return thing.kind == Kind::obstacle;
}

/// Clearing what is in the next cell is a step into it, so that it meets the same rules however it was typed.
std::optional<Action> prepare_to_clear(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (const auto direction = view.is(action.noun, Kind::obstacle) && !action.actor
                                   ? direction_to(view, action.noun)
                                   : std::nullopt) {
        Action going = go_action(*direction);
        going.tools = action.tools;
        if (action.second) {
            going.tools.push_back({action.noun, action.second});
        }
        return going;
    }
    const auto choice = std::ranges::find(action.tools, action.noun, &ToolChoice::obstacle);
    return with_second(action, choice != action.tools.end() ? choice->tool : ThingId());
}

Outcome clear_here(Turn& turn, const Action& action) {
    const View view = turn.view();
    const bool undecided =
        !action.second && std::ranges::count(action.tools, action.noun, &ToolChoice::obstacle) == 0;
    if (undecided && !action.actor && view.here().is_room() && !fitting_tools(view, action.noun).empty() &&
        turn.ask_for_tool(action.noun)) {
        return Outcome::halted;
    }
    Value no_step = 0;
    return clear_obstacle(turn, action, no_step);
}

} // namespace

Outcome clear_obstacle(Turn& turn, const Action& action, Value& step_cost) {
    const View view = turn.view();
    const ThingId obstacle = action.noun;
    const ThingId tool = action.second;
    if (view.location(obstacle) == Location::nowhere()) {
        return Outcome::done; // A `before` rule has done the work.
    }
    if (tool && !tool_fits(view, tool, obstacle)) {
        return turn.refuse({"wrong_tool"_msg, obstacle, tool});
    }
    if (tool && view.location(tool) == Location::nowhere()) {
        return turn.refuse({"tool_is_gone"_msg, obstacle, tool});
    }
    if (tool && !view.is_inside(tool, hands_of(action.actor))) {
        if (const Outcome outcome = take_first(turn, action, tool); outcome != Outcome::done) {
            return outcome;
        }
    }
    const Value cost =
        action.actor ? 0 : calculate(effort(view, obstacle, tool), '+', std::exchange(step_cost, 0));
    if (turn.pay(cost, obstacle) == Outcome::halted) {
        return Outcome::halted;
    }
    turn.succeed({tool ? "cleared_with_tool"_msg : "cleared_by_hand"_msg, obstacle, tool,
                  turn.world().hero.stamina ? cost : 0});
    // What an obstacle held is left where it stood.
    for (const ThingId inner : view.contents(Location(obstacle))) {
        turn.move(inner, view.place_of(Location(obstacle)));
    }
    turn.move(obstacle, Location::nowhere());
    if (tool) {
        turn.move(tool, Location::nowhere());
    }
    return Outcome::done;
}

Outcome clear_cell(Turn& turn, const Action& going, Location cell, Value& step_cost) {
    const View view = turn.view();
    if (!view.first_in(cell, Kind::obstacle)) {
        return Outcome::done;
    }
    Things obstacles = view.contents(cell);
    std::erase_if(obstacles, [view](ThingId thing) { return !view.is(thing, Kind::obstacle); });
    const auto choice_for = [&](ThingId obstacle) {
        return std::ranges::find(going.tools, obstacle, &ToolChoice::obstacle);
    };
    // Chosen ones first, so that a tool that does not fit is refused before any work is paid for.
    std::ranges::stable_sort(obstacles, {}, choice_for);
    for (const ThingId obstacle : obstacles) {
        const auto choice = choice_for(obstacle);
        if (view.location(obstacle) != cell) {
            continue;
        }
        if (choice == going.tools.end() && !fitting_tools(view, obstacle).empty() &&
            turn.ask_for_tool(obstacle)) {
            return Outcome::halted;
        }
        const Action clearing{.verb = verb::named("clear"),
                              .noun = obstacle,
                              .second = choice != going.tools.end() ? choice->tool : ThingId(),
                              .direction = going.direction};
        Value later = 0;
        const Outcome outcome =
            perform_clearing(turn, clearing, obstacle == obstacles.back() ? step_cost : later);
        if (outcome != Outcome::done) {
            return outcome;
        }
        if (view.location(obstacle) == cell) {
            return Outcome::refused; // The `instead` rule that left it there has said why.
        }
    }
    const ThingId newcomer = view.first_in(cell, Kind::obstacle);
    return newcomer ? turn.refuse({"still_in_the_way"_msg, newcomer}) : Outcome::done;
}

std::optional<Outcome> clear_instead(Turn& turn, const Action& action) {
    Action clearing = action;
    clearing.verb = verb::named("clear");
    return perform(turn, clearing);
}

Mechanic clear_mechanic() {
    return {
        .applies = is_obstacle,
        .accepts = [](View view, ThingId obstacle, ThingId tool) { return tool_fits(view, tool, obstacle); },
        .fills_in_second = true,
        .is_for_anyone = true,
        .reads = Reads::declared,
        .writes = {{writes::removal_of(writes::noun), writes::removal_of(writes::second),
                    writes::location_of(writes::contents_of_noun), writes::effort}},
        .implies = {verb::named("take"), verb::named("go")},
        .is_offered = nullptr,
        .use =
            [](View view, ThingId tool, ThingId target) {
                return action_if(view.is(target, Kind::obstacle), verb::named("clear"), target, tool);
            },
        .use_rank = 1,
        .prepare = prepare_to_clear,
        .run = clear_here};
}

Mechanic attack_mechanic() {
    return {.applies = is_obstacle,
            .is_for_anyone = true,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .implies = {verb::named("clear")},
            .is_offered = nullptr,
            .redirect = clear_instead};
}

} // namespace frupal
