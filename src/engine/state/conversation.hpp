#pragma once

#include "engine/rules/evaluate.hpp"

// The question that a world has put to the player, and the topics that its people will talk about.
namespace frupal {

/// Null if none is open.
const Prompt* open_prompt(View view);

/// An action with the noun and the second of the one that asked, for working out the question's texts.
Action asking_action(View view);

/// The positions among the open question's choices of those that can be taken now.
std::vector<std::size_t> open_choices(View view);

/// `choice` is such a position. `line` is what was typed, for a free answer.
inline Action answer_action(std::size_t choice, std::string line = {}) {
    return {.verb = verb::named("take_answer"),
            .number = static_cast<Value>(choice) + 1,
            .topic = std::move(line)};
}

/// The first line of a script whose condition holds, or null. The action's noun is the person.
const TopicScript::Line* open_line(View view, const Action& action, ScriptId script);

/// The names of a person's suggested topics that are open, in the order written.
Words suggested_topics(View view, ThingId person);

} // namespace frupal
