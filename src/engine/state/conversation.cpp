#include "engine/state/conversation.hpp"

#include <algorithm>

namespace frupal {

const Prompt* open_prompt(View view) {
    const World& world = view.world();
    const auto number = static_cast<std::size_t>(world.asking.prompt ? view.value(world.asking.prompt) : 0);
    return number - 1 < world.prompts.size() ? &world.prompts[number - 1] : nullptr;
}

Action asking_action(View view) {
    const Asking& asking = view.world().asking;
    return {.noun = Location::unpack(view.value(asking.noun)).thing(),
            .second = Location::unpack(view.value(asking.second)).thing()};
}

std::vector<std::size_t> open_choices(View view) {
    std::vector<std::size_t> open;
    const Prompt* prompt = open_prompt(view);
    const Action asked = prompt != nullptr ? asking_action(view) : Action();
    for (std::size_t index = 0; prompt != nullptr && index < prompt->choices.size(); ++index) {
        const Prompt::Choice& choice = prompt->choices[index];
        if (view.get(Fact::fired(choice.rule)) == 0 &&
            (!choice.condition || holds_quietly(view, *choice.condition, {.action = &asked}))) {
            open.push_back(index);
        }
    }
    return open;
}

const TopicScript::Line* open_line(View view, const Action& action, ScriptId script) {
    for (const TopicScript::Line& line : view.world().topic_scripts[script].lines) {
        if (!line.condition || holds_quietly(view, *line.condition, {.action = &action})) {
            return &line;
        }
    }
    return nullptr;
}

Words suggested_topics(View view, ThingId person) {
    Words names;
    for (const Topic& topic : view.definition(person).topics) {
        const std::string name = topic.script ? view.world().topic_scripts[topic.script].name : std::string();
        const TopicScript::Line* line =
            topic.script ? open_line(view, {.noun = person, .topic = name}, topic.script) : nullptr;
        if (line != nullptr && line->is_suggested && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace frupal
