#include "engine/mechanics/mechanics.hpp"
#include "platform/unicode.hpp"

namespace frupal::mechanic {
namespace {

/// The reply for the longest topic that the words contain, or else the one for everything else.
TextId reply_to(const Definition& person, const Words& words) {
    const Topic* best = nullptr;
    for (const Topic& topic : person.topics) {
        if ((topic.words.empty() || contains_phrase(words, topic.words)) &&
            (best == nullptr || topic.words.size() > best->words.size())) {
            best = &topic;
        }
    }
    return best != nullptr ? best->reply : TextId();
}

Outcome answer(Turn& turn, const Action& action, TextId reply) {
    turn.say(reply, {.action = &action, .it = action.noun});
    return Outcome::done;
}

} // namespace

Outcome ask(Turn& turn, const Action& action) {
    if (!turn.view().is(action.noun, Kind::person)) {
        return turn.refuse({"not_a_person"_msg, action.noun});
    }
    const TextId reply = reply_to(turn.view().definition(action.noun), words_of(action.topic));
    return reply ? answer(turn, action, reply) : turn.refuse(action);
}

Outcome talk(Turn& turn, const Action& action) {
    if (!turn.view().is(action.noun, Kind::person)) {
        return turn.refuse({"not_a_person"_msg, action.noun});
    }
    const Definition& person = turn.view().definition(action.noun);
    if (const TextId greeting = reply_to(person, {"hello"})) {
        return answer(turn, action, greeting);
    }
    return turn.succeed({person.topics.empty() ? "no_conversation"_msg : "greeted"_msg, action.noun});
}

Outcome say(Turn& turn, const Action& action) {
    return turn.succeed({"spoke"_msg, action.noun});
}

} // namespace frupal::mechanic
