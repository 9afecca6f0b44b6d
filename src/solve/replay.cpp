#include "solve/replay.hpp"

#include "analysis/operator.hpp"
#include "engine/state/conversation.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "engine/step.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool can_name(View view, const Action& action, ThingId thing) {
    const Range range = noun_range(action.verb);
    if (!thing || thing.index() >= view.thing_count()) {
        return !thing;
    }
    return (std::ranges::count(things_at_hand(view, action.actor), thing) != 0 &&
            (range != Range::touch || !barrier_around(view, thing, action.actor))) ||
           (!action.actor && std::ranges::count(things_named_from_afar(view, action.verb), thing) != 0);
}

/// Plays one action as a player could. Returns false if they could not, or it changes nothing.
bool play(const World& world, State& state, const Action& action, Journal& journal) {
    if (!can_type(View(world, state), action)) {
        return false;
    }
    journal.clear();
    const StepResult result = step(world, state, action, journal);
    return !result.obstacle && !result.fault;
}

} // namespace

bool must_answer(View view) {
    const Prompt* prompt = open_prompt(view);
    // Any line at all would be taken as a free answer.
    return prompt != nullptr && (prompt->insists || prompt->form == Prompt::Form::free);
}

Things things_named_from_afar(View view, VerbId verb) {
    const bool names_all = view.here().is_room() || noun_range(verb) == Range::distance;
    const bool names_any = view.world().features.distance || (view.here().is_cell() && names_all);
    Things things = names_any ? things_in_the_distance(view) : Things();
    std::erase_if(things, [&](ThingId thing) { return !names_all && !is_distant(view, thing); });
    return things;
}

Things people_to_order(View view) {
    Things people = things_at_hand(view);
    std::ranges::copy(things_in_the_distance(view), std::back_inserter(people));
    std::erase_if(people, [view](ThingId person) { return !obeys(view, person); });
    std::ranges::sort(people);
    people.erase(std::unique(people.begin(), people.end()), people.end());
    return people;
}

bool can_type(View view, const Action& action) {
    if (action.verb == answer_action(0).verb) {
        const Prompt* prompt = open_prompt(view);
        const bool has_the_form =
            prompt != nullptr && (prompt->form == Prompt::Form::free) != action.topic.empty();
        return has_the_form && std::ranges::any_of(open_choices(view), [&](std::size_t choice) {
                   return answer_action(choice).number == action.number;
               });
    }
    if (must_answer(view) || addresses_its_actor(view.world(), action) ||
        (action.actor && std::ranges::count(people_to_order(view), action.actor) == 0)) {
        return false;
    }
    // step() would fetch a chosen tool from anywhere, but a player is offered only those in hand.
    const auto is_offered = [&](const ToolChoice& choice) {
        return choice.obstacle.index() < view.thing_count() &&
               (!choice.tool || std::ranges::count(fitting_tools(view, choice.obstacle), choice.tool) != 0);
    };
    return can_name(view, action, action.noun) && can_name(view, action, action.second) &&
           std::ranges::all_of(action.tools, is_offered);
}

std::optional<std::size_t> replay(const World& world, State state, std::span<const Action> plan) {
    const View view(world, state);
    Journal journal;
    std::size_t played = 0;
    while (view.status() == Status::playing && played < plan.size() &&
           play(world, state, plan[played], journal)) {
        ++played;
    }
    return view.status() == Status::won ? std::optional(played) : std::nullopt;
}

std::optional<State> state_after(const World& world, State state, std::span<const Action> plan) {
    Journal journal;
    const bool played = std::ranges::all_of(plan, [&](const Action& action) {
        return View(world, state).status() == Status::playing && play(world, state, action, journal);
    });
    return played ? std::optional(std::move(state)) : std::nullopt;
}

std::vector<Location> places_along(const World& world, State state, std::span<const Action> plan) {
    std::vector<Location> places;
    Journal journal;
    for (const Action& action : plan) {
        places.push_back(View(world, state).here());
        play(world, state, action, journal);
    }
    return places;
}

} // namespace frupal
