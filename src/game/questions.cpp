// The part of Game that asks questions and reads their answers.
#include "command/choices.hpp"
#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "engine/ways.hpp"
#include "game/game.hpp"

#include <fmt/core.h>

namespace frupal {

void Game::ask(Question question, Pending pending, Reply& reply) {
    reply.add(question.text, Tone::question);
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
        reply.add(wording().message("choice"_msg, {.number = index + 1}, {{"text", question.choices[index]}}),
                  Tone::question);
    }
    question_ = std::move(question);
    pending_ = std::move(pending);
}

void Game::ask_which(const Task& task, const Doubt& doubt, Reply& reply) {
    ask({doubt.question, choice_labels(view(), doubt.choices)}, {task, doubt}, reply);
}

void Game::ask_for_tool(const Task& task, ThingId obstacle, Reply& reply) {
    const Value step = step_cost(view(), view().location(obstacle)).value_or(0);
    Doubt doubt{wording().message("which_tool"_msg, {.noun = obstacle, .number = step}),
                fitting_tools(view(), obstacle)};
    doubt.choices.emplace_back();
    Words labels;
    for (const ThingId tool : doubt.choices) {
        const Value work = effort(view(), obstacle, tool);
        const Value total = work + std::min(step, std::numeric_limits<Value>::max() - work);
        labels.push_back(wording().message("tool_choice"_msg, {obstacle, tool, total},
                                           {{"name", choice_labels(view(), {tool}).front()},
                                            {"work", step == 0 ? "" : fmt::format("{}+{}", work, step)}}));
    }
    ask({doubt.question, labels}, {task, doubt, obstacle}, reply);
}

bool Game::confirm(const Task& task, std::string text, Reply& reply) {
    if (!options_.confirm || task.confirmed) {
        return false;
    }
    ask({std::move(text), {wording().message("choice_yes"_msg), wording().message("choice_no"_msg)}, true},
        {task}, reply);
    return true;
}

bool Game::confirm_if_fatal(const Task& task, const Action& action, Reply& reply) {
    const VariableId stamina = world().hero.stamina;
    if (!options_.confirm || !stamina) {
        return false;
    }
    const Timeline::Forecast forecast = timeline_.forecast(action);
    return forecast.exhausted &&
           confirm(task,
                   wording().message("confirm_fatal"_msg, {.number = forecast.stamina_spent},
                                     {{"have", std::to_string(view().value(stamina))}}),
                   reply);
}

bool Game::answer(Pending pending, std::string_view line, Reply& reply) {
    Task& task = pending.task;
    if (!pending.doubt) {
        const std::optional<bool> agreed = read_confirmation(world().vocabulary, line);
        task.confirmed = agreed.value_or(false);
        if (task.confirmed) {
            run(std::move(task), reply);
        } else if (agreed) {
            reply.add(wording().message("declined"_msg), Tone::note);
        }
        return agreed.has_value();
    }
    Doubt& doubt = *pending.doubt;
    const Picked picked = read_answer(view(), doubt.choices, line);
    task.script.emplace_back(line);
    const bool settled = picked.things.size() == 1 || (picked.every && doubt.takes_many);
    if (settled && pending.obstacle && task.command) {
        task.command->actions.front().tools.push_back({pending.obstacle, picked.things.front()});
    } else if (settled) {
        task.answers[doubt.key] = picked.things;
    } else if (!picked.things.empty() || picked.out_of_range) {
        if (picked.things.empty()) {
            fail(ErrorKind::not_understood,
                 wording().message("no_such_choice"_msg, {.number = doubt.choices.size()}), reply);
        } else {
            doubt.choices = picked.things;
        }
        pending.obstacle ? ask_for_tool(task, pending.obstacle, reply) : ask_which(task, doubt, reply);
        return true;
    } else if (!finish_sentence(task, doubt, line)) {
        return false;
    }
    run(std::move(task), reply);
    return true;
}

bool Game::finish_sentence(Task& task, const Doubt& doubt, std::string_view line) const {
    if (!doubt.joint || line.empty()) {
        return false;
    }
    const bool is_command = std::holds_alternative<Command>(interpret(view(), line, conversation_.referents));
    // The answer may repeat the preposition: "put the cloak" ... "on the hook".
    for (const std::string& joint : {*doubt.joint, std::string()}) {
        const std::string whole = fmt::format("{} {} {}", task.sentence, joint, line);
        const Interpretation meaning = interpret(view(), whole, conversation_.referents, task.answers);
        const auto* command = std::get_if<Command>(&meaning);
        const bool swallows_command =
            is_command && command != nullptr && !command->actions.front().topic.empty();
        if (!std::holds_alternative<Failure>(meaning) && !swallows_command) {
            task.sentence = whole;
            return true;
        }
    }
    const Tokens tokens = tokenize(line);
    if (tokens.empty() || starts_command(world(), tokens.front().word) ||
        !world().nouns.contains(tokens.back().word)) {
        return false;
    }
    // It names something that is not here, and the whole sentence will say so.
    task.sentence = fmt::format("{} {} {}", task.sentence, *doubt.joint, line);
    return true;
}

} // namespace frupal
