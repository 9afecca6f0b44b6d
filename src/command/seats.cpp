#include "command/seats.hpp"

#include "command/naming.hpp"
#include "command/sense.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Whether the word after the verb's is in a list of words.
bool goes_on_with(const Sentence& sentence, MessageId list) {
    return sentence.tokens.size() > 1 && Wording(sentence.view).lists(list, sentence.tokens[1].word);
}

bool has_no_exit(View view, Direction direction) {
    return exit_from(view.world(), view.here(), direction) == nullptr;
}

/// For a hero who is inside something. The noun is left out where it is the innermost seat.
std::optional<Action> way_off(const Sentence& sentence, const Action& action) {
    const View view = sentence.view;
    const Verb& verb = view.world().verbs[action.verb];
    const Action get_off{verb::named("get_off")};
    if (verb.id == "leave" && !action.topic.empty()) {
        Things seats = sentence.at_hand();
        std::erase_if(seats, [view](ThingId thing) { return !view.holds_hero(thing); });
        const Words words = words_of(action.topic);
        const Things named = view.world().vocabulary.is(words.empty() ? "" : words.back(), WordClass::it)
                                 ? seats
                                 : things_named(view, words, seats).things;
        return named.empty() ? std::nullopt : std::optional(Action{get_off.verb, named.back()});
    }
    if (action.noun) {
        // "leave the chair" drops nothing.
        const bool leaves = action.verb == verb::named("drop") && sentence.tokens.front().word == "leave";
        return leaves && view.holds_hero(action.noun) ? std::optional(Action{get_off.verb, action.noun})
                                                      : std::nullopt;
    }
    const bool steps_down = action.verb == verb::named("go") && action.direction == Direction::down &&
                            has_no_exit(view, Direction::down);
    const bool means_it = verb.id == "stand" || (verb.id == "leave" && sentence.tokens.size() == 1) ||
                          (verb.id == "jump" && goes_on_with(sentence, "words_getting_off"_msg));
    return means_it || (steps_down && !meets_a_rule(view, action)) ? std::optional(get_off) : std::nullopt;
}

ThingId only_seat(const Sentence& sentence) {
    const View view = sentence.view;
    Things seats = sentence.at_hand();
    std::erase_if(seats, [view](ThingId thing) {
        return !view.definition(thing).enterable || is_distant(view, thing);
    });
    seats = distinct_things(view, seats, false);
    return seats.size() == 1 ? seats.front() : ThingId();
}

} // namespace

Action with_seats_in_mind(const Sentence& sentence, const Action& action) {
    const View view = sentence.view;
    const Verb& verb = view.world().verbs[action.verb];
    if (view.world().verbs[verb::named("get_off")].removed) {
        return action;
    }
    if (verb.enters && action.noun && view.definition(action.noun).enterable) {
        if (verb.id != "sit" && goes_on_with(sentence, "words_getting_off"_msg)) {
            return {verb::named("get_off"), action.noun};
        }
        // To hide under the bed is not to get on it.
        return goes_on_with(sentence, "words_not_entering"_msg) && !meets_a_rule(view, action)
                   ? Action{action.verb}
                   : action;
    }
    if (view.hero_holder()) {
        return way_off(sentence, action).value_or(action);
    }
    const bool gets_in = action.verb == verb::named("enter") ||
                         (action.direction == Direction::in && sentence.tokens.front().word == "get");
    const bool lacks_a_seat = !action.noun && (verb.id == "sit" || verb.id == "ride" ||
                                               (gets_in && has_no_exit(view, Direction::in)));
    const ThingId seat = lacks_a_seat && !meets_a_rule(view, action) ? only_seat(sentence) : ThingId();
    const bool is_apt = seat && (verb.id != "ride" || view.definition(seat).rideable);
    return is_apt ? Action{gets_in ? verb::named("enter") : action.verb, seat} : action;
}

} // namespace frupal
