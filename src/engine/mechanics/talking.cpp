// People and their topics, and answers to questions.
#include "engine/mechanics/steps.hpp"
#include "engine/state/conversation.hpp"
#include "platform/unicode.hpp"

namespace frupal {
namespace {

/// The reply for the longest open topic that the words contain, or else the one for everything else. A
/// script's line may say nothing.
std::optional<TextId> reply_to(View view, const Action& action, const Words& words) {
    const Topic* best = nullptr;
    for (const Topic& topic : view.definition(action.noun).topics) {
        if ((topic.words.empty() || contains_phrase(words, topic.words)) &&
            (best == nullptr || topic.words.size() > best->words.size()) &&
            (!topic.script || open_line(view, action, topic.script) != nullptr)) {
            best = &topic;
        }
    }
    if (best != nullptr && best->script) {
        return open_line(view, action, best->script)->reply;
    }
    return best != nullptr && best->reply ? std::optional(best->reply) : std::nullopt;
}

Outcome answer(Turn& turn, const Action& action, TextId reply) {
    if (reply) {
        turn.say(reply, {.action = &action, .it = action.noun});
    }
    return Outcome::done;
}

Outcome get_no_answer(Turn& turn, const Action& action) {
    return turn.view().is(action.noun, Kind::person) ? turn.refuse(action)
                                                     : turn.refuse({"not_a_person"_msg, action.noun});
}

Outcome raise_topic(Turn& turn, const Action& action) {
    const std::optional<TextId> reply = reply_to(turn.view(), action, words_of(action.topic));
    return reply ? answer(turn, action, *reply) : turn.refuse(action);
}

Outcome greet(Turn& turn, const Action& action) {
    const Definition& person = turn.view().definition(action.noun);
    if (const std::optional<TextId> greeting = reply_to(turn.view(), action, {"hello"})) {
        return answer(turn, action, *greeting);
    }
    return turn.succeed({person.topics.empty() ? "no_conversation"_msg : "greeted"_msg, action.noun});
}

} // namespace

Mechanic ask_mechanic() {
    return {.applies = [](const Definition& thing) { return !thing.topics.empty(); },
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .is_offered = nullptr,
            .refuse = get_no_answer,
            .run = raise_topic};
}

Mechanic tell_mechanic() {
    return ask_mechanic();
}

Mechanic talk_mechanic() {
    return {.applies = [](const Definition& thing) { return thing.kind == Kind::person; },
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .menu_rank = 2,
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target && view.is(thing, Kind::person), verb::named("talk"), thing);
                },
            .use_rank = 5,
            .refuse = get_no_answer,
            .run = greet};
}

// Each answer is an `instead` rule that the loader has made.
Mechanic take_answer_mechanic() {
    return {.feature = &Features::questions,
            .is_internal = true,
            .takes_noun = false,
            .is_offered = nullptr,
            .prepare = [](Turn& turn, const Action& action) {
                Action whole = asking_action(turn.view());
                whole.verb = action.verb;
                whole.number = action.number;
                whole.topic = action.topic;
                return std::optional(whole);
            }};
}

Mechanic say_mechanic() {
    return {.takes_noun = false,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .run = [](Turn& turn, const Action& action) {
                return turn.succeed({"spoke"_msg, action.noun});
            }};
}

} // namespace frupal
