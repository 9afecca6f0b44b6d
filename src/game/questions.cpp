// The part of Game that asks questions and reads their answers.
#include "command/choices.hpp"
#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "engine/state/ways.hpp"
#include "game/game.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// "the iron one, then north" is an answer, and a command for afterwards.
Split split_answer(View view, const Things& choices, std::string_view line, const Referents& referents) {
    if (read_answer(view, choices, line).things.empty()) {
        Split split = split_line(view, line, referents);
        if (!split.rest.empty() && !read_answer(view, choices, split.first).things.empty()) {
            return split;
        }
    }
    return {std::string(line), ""};
}

/// The carried tool that an answer names, though it is not on offer.
ThingId unfit_tool(View view, std::string_view line) {
    Things tools = view.contents(Location::hero());
    std::erase_if(tools, [view](ThingId thing) { return !view.is(thing, Kind::tool); });
    const Things named = tools.empty() ? Things() : read_answer(view, tools, line).things;
    return named.empty() ? ThingId() : named.front();
}

} // namespace

void Game::ask(Question question, Pending pending, Reply& reply) {
    reply.add(question.text, Tone::question);
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
        reply.add(wording().message("choice"_msg, {.number = index + 1}, {{"text", question.choices[index]}}),
                  Tone::question);
    }
    question_ = std::move(question);
    pending_ = std::move(pending);
}

void Game::ask_which(const Task& task, const Clarification& doubt, Reply& reply) {
    ask({doubt.question, choice_labels(view(), doubt.choices)}, {task, doubt}, reply);
}

void Game::ask_for_tool(const Task& task, ThingId obstacle, Reply& reply) {
    const bool is_tiring = static_cast<bool>(world().hero.stamina);
    const Value step = is_tiring ? step_cost(view(), view().location(obstacle)).value_or(0) : 0;
    Clarification doubt{wording().message("which_tool"_msg, {.noun = obstacle, .number = step}),
                        fitting_tools(view(), obstacle)};
    // A tool that has been chosen for another obstacle in this cell will be used up by then.
    for (const ToolChoice& choice : task.command->actions.front().tools) {
        std::erase(doubt.choices, choice.tool);
    }
    doubt.choices.emplace_back();
    conversation_.referents.it = obstacle;
    Words labels;
    for (const ThingId tool : doubt.choices) {
        const Value work = is_tiring ? effort(view(), obstacle, tool) : 0;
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
    Clarification& doubt = *pending.doubt;
    const auto ask_again = [&] {
        pending.obstacle ? ask_for_tool(task, pending.obstacle, reply) : ask_which(task, doubt, reply);
        return true;
    };
    auto [words, afterwards] = split_answer(view(), doubt.choices, line, conversation_.referents);
    Picked picked = read_answer(view(), doubt.choices, words);
    if (picked.declined) {
        return note(wording().message("declined"_msg), reply);
    }
    const bool is_no_answer = picked.things.empty() && !picked.out_of_range;
    if (const auto better = is_no_answer ? mended_answer(view(), doubt.choices, words) : std::nullopt) {
        words = *better;
        picked = read_answer(view(), doubt.choices, words);
        // Neither a tool nor money is spent on a guess.
        if (pending.obstacle ||
            std::ranges::any_of(picked.things, [&](ThingId thing) { return view().for_sale(thing); })) {
            fail(ErrorKind::not_understood, wording().message("did_you_mean"_msg, {}, {{"command", words}}),
                 reply);
            return ask_again();
        }
        note(wording().message("corrected"_msg, {}, {{"command", words}}), reply);
        task.mended = ErrorKind::not_understood;
    } else if (const ThingId tool =
                   is_no_answer && pending.obstacle ? unfit_tool(view(), words) : ThingId()) {
        fail(ErrorKind::refused, wording().message("wrong_tool"_msg, {pending.obstacle, tool}), reply);
        return ask_again();
    }
    task.script.push_back(words);
    if (!afterwards.empty()) {
        task.rest = task.rest.empty() ? afterwards : task.rest + " ; " + afterwards;
    }
    const bool settled =
        picked.things.size() == 1 || (picked.every && doubt.takes_many && !picked.things.empty());
    if (settled && pending.obstacle && task.command) {
        task.command->actions.front().tools.push_back({pending.obstacle, picked.things.front()});
    } else if (settled) {
        task.answers[doubt.key] = picked.things;
    } else if (!picked.things.empty()) {
        doubt.choices = picked.things;
        return ask_again();
    } else if (picked.out_of_range) {
        fail(ErrorKind::not_understood,
             wording().message("no_such_choice"_msg, {.number = doubt.choices.size()}), reply);
        return ask_again();
    } else if (!finish_sentence(task, doubt, line)) {
        return false;
    }
    run(std::move(task), reply);
    return true;
}

bool Game::finish_sentence(Task& task, const Clarification& doubt, std::string_view line) const {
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
