// The part of MoveList that lists answers, orders, and the actions that come with a feature.
#include "engine/state/conversation.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "solve/moves.hpp"

#include <algorithm>

namespace frupal {

Words MoveList::lines_to_try(View view) const {
    Words lines = topics_;
    for (const auto& [fact, chunk] :
         relevance_.open_texts ? view.state().facts(Fact::Sort::string) : std::span<const State::Entry>()) {
        const std::string typed = view.string(std::ssize(world_.strings) + fact.subject());
        if (std::ranges::count(lines, typed) == 0) {
            lines.push_back(typed);
        }
    }
    return lines;
}

void MoveList::list_answers(View view, std::vector<Action>& actions) const {
    const Prompt* prompt = open_prompt(view);
    const bool is_free = prompt != nullptr && prompt->form == Prompt::Form::free;
    for (const std::size_t choice : open_choices(view)) {
        for (const std::string& line : is_free ? lines_to_try(view) : Words(1)) {
            actions.push_back(answer_action(choice, line));
        }
    }
}

void MoveList::list_pushes(View view, Action action, std::vector<Action>& actions) const {
    // On a map, walking into it is a push.
    if (const RoomId room = view.place_of(action.actor).room()) {
        for (const auto& [direction, exit] : world_.rooms[room].exits) {
            action.direction = direction;
            add(action, actions);
        }
    }
}

void MoveList::list_purposeful(View view, const Things& at_hand, std::vector<Action>& actions) const {
    for (const auto& [verb, purpose] : operators_.purposeful) {
        const auto accepts = operators_.verbs[verb].mechanic->accepts;
        for (const ThingId thing : at_hand) {
            const Definition& noun = view.definition(thing);
            if (barrier_around(view, thing)) {
                continue;
            }
            if ((purpose == VerbPurpose::boarding && noun.enterable && view.hero_holder() != thing) ||
                (purpose == VerbPurpose::alighting && view.hero_holder() == thing) ||
                (purpose == VerbPurpose::uncovering && noun.hides_things())) {
                add({verb, thing}, actions);
            } else if (purpose == VerbPurpose::pushing && noun.pushable) {
                list_pushes(view, {verb, thing}, actions);
            }
            for (const ThingId buyer :
                 purpose == VerbPurpose::selling ? std::span(at_hand) : std::span<const ThingId>()) {
                if (accepts(view, thing, buyer) && !barrier_around(view, buyer)) {
                    add({verb, thing, buyer}, actions);
                }
            }
        }
    }
}

void MoveList::list_orders(View view, ThingId actor, std::vector<Action>& actions) const {
    const Things at_hand = without_twins(view, things_at_hand(view, actor));
    for (const Shape& shape : orders_) {
        list_shape(view, shape, actor, at_hand, actions);
    }
    if (relevance_.every_action && proves()) {
        return;
    }
    const Location place = view.place_of(actor);
    for (const Direction direction : all_directions) {
        if (operators_.walking && place_beyond(world_, place, direction).is_place()) {
            add({.verb = operators_.walking, .direction = direction, .actor = actor}, actions);
        }
    }
    for (const ThingId thing : at_hand) {
        if (thing == actor || barrier_around(view, thing, actor)) {
            continue;
        }
        for (const auto& [verb, purpose] : operators_.purposeful) {
            if (purpose == VerbPurpose::pushing && view.definition(thing).pushable) {
                list_pushes(view, {.verb = verb, .noun = thing, .actor = actor}, actions);
            } else if (purpose == VerbPurpose::uncovering && view.definition(thing).hides_things()) {
                add({.verb = verb, .noun = thing, .actor = actor}, actions);
            }
        }
        for (const VerbId verb :
             role_of(view, thing).useful ? std::span(operators_.handling) : std::span<const VerbId>()) {
            const Operator& op = operators_.verbs[verb];
            const auto is_no_bar = [&](const Need& need) {
                return need.by || holds(view, need.atom, thing, actor);
            };
            if (!op.mechanic->is_for_anyone || !op.applies_to(view.definition(thing)) ||
                !std::ranges::all_of(op.mechanic->needs, is_no_bar)) {
                continue;
            }
            for (const ThingId second : op.mechanic->requires_second ? at_hand : Things(1)) {
                if (!second ||
                    (op.mechanic->accepts(view, thing, second) && !barrier_around(view, second, actor))) {
                    add({.verb = verb, .noun = thing, .second = second, .actor = actor}, actions);
                }
            }
        }
    }
}

} // namespace frupal
