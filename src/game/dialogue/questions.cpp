#include "game/dialogue/questions.hpp"

#include "command/choices.hpp"
#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "command/marks.hpp"
#include "engine/state/ways.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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
    const Things named = read_answer(view, tools, line).things;
    return named.empty() ? ThingId() : named.front();
}

/// Adds an answer to a sentence that left a slot out. Returns false if it does not fit there.
bool finish_sentence(const CurrentGame& game, Task& task, const Clarification& which, std::string_view line) {
    if (!which.joint || line.empty()) {
        return false;
    }
    const Interpretation alone = interpret(game.view(), line, game.conversation.referents);
    const bool is_command = std::holds_alternative<Command>(alone) || std::holds_alternative<Remark>(alone);
    // The answer may repeat the preposition: "put the cloak" ... "on the hook".
    for (const std::string& joint : {*which.joint, std::string()}) {
        const std::string whole = fmt::format("{} {} {}", task.sentence, joint, line);
        const Interpretation meaning =
            interpret(game.view(), whole, game.conversation.referents, task.answers);
        const auto* command = std::get_if<Command>(&meaning);
        const bool swallows_command =
            is_command && command != nullptr && !command->actions.front().topic.empty();
        if (!std::holds_alternative<Failure>(meaning) && !swallows_command) {
            task.sentence = whole;
            return true;
        }
    }
    const Tokens tokens = tokenize(line);
    if (tokens.empty() || starts_command(game.world(), tokens.front().word) ||
        !game.world().nouns.contains(tokens.back().word)) {
        return false;
    }
    // It names something that is not here, and the whole sentence will say so.
    task.sentence = fmt::format("{} {} {}", task.sentence, *which.joint, line);
    return true;
}

} // namespace

std::optional<Questions::Pending> Questions::drop() {
    question_.reset();
    return std::exchange(pending_, std::nullopt);
}

Question put_question(const Wording& wording, Question question, Reply& reply) {
    reply.add(question.text, Tone::question);
    question.text = marks::removed(question.text);
    Value number = 0;
    for (std::string& choice : question.choices) {
        reply.add(wording.message("choice"_msg, {.number = ++number}, {{"text", choice}}), Tone::question);
        choice = marks::removed(choice);
    }
    return question;
}

Flow Questions::ask(const Wording& wording, Question question, Pending pending, Reply& reply) {
    pending.task.drop_done();
    question_ = put_question(wording, std::move(question), reply);
    pending_ = std::move(pending);
    return Flow::stop;
}

Flow Questions::ask_which(const CurrentGame& game, const Task& task, const Clarification& which,
                          Reply& reply) {
    return ask(game.wording(), {which.question, choice_labels(game.view(), which.choices)}, {task, which},
               reply);
}

Flow Questions::ask_for_tool(CurrentGame& game, const Task& task, ThingId obstacle, Reply& reply) {
    const View view = game.view();
    const Wording wording(view);
    const bool is_tiring = static_cast<bool>(game.world().hero.stamina);
    const Value step = is_tiring ? step_cost(view, view.location(obstacle)).value_or(0) : 0;
    Clarification which{wording.message("which_tool"_msg, {.noun = obstacle, .number = step}),
                        fitting_tools(view, obstacle)};
    // A tool that has been chosen for another obstacle in this cell will be used up by then.
    for (const ToolChoice& choice : task.command->actions[task.done].tools) {
        std::erase(which.choices, choice.tool);
    }
    which.choices.emplace_back();
    game.conversation.referents.it = obstacle;
    Words labels;
    for (const ThingId tool : which.choices) {
        const Value work = is_tiring ? effort(view, obstacle, tool) : 0;
        const Value total = work + std::min(step, std::numeric_limits<Value>::max() - work);
        const std::string name = choice_labels(view, {tool}).front();
        const std::string parts =
            step == 0 ? ""
                      : wording.message("tool_work"_msg, {.number = work}, {{"step", std::to_string(step)}});
        labels.push_back(
            wording.message("tool_choice"_msg, {obstacle, tool, total}, {{"name", name}, {"work", parts}}));
    }
    return ask(wording, {which.question, labels}, {task, which, obstacle}, reply);
}

Flow Questions::confirm(const CurrentGame& game, const Task& task, std::string text, Reply& reply) {
    const Wording wording = game.wording();
    const Words choices{wording.message("choice_yes"_msg), wording.message("choice_no"_msg)};
    return ask(wording, {std::move(text), choices, true}, {task}, reply);
}

Questions::Answer Questions::answer(CurrentGame& game, std::string_view line, Task& task, Reply& reply) {
    std::optional<Pending> pending = drop();
    if (!pending) {
        return Answer::none;
    }
    const View view = game.view();
    const Wording wording(view);
    task = std::move(pending->task);
    if (!pending->which) {
        const std::optional<bool> agreed = read_confirmation(view.world().vocabulary, line);
        task.confirmed = agreed.value_or(false);
        if (agreed && !task.confirmed) {
            note(wording.message("declined"_msg), reply);
            return Answer::dealt_with;
        }
        return agreed ? Answer::resumes_task : Answer::none;
    }
    Clarification& which = *pending->which;
    const ThingId obstacle = pending->obstacle;
    const auto ask_again = [&] {
        obstacle ? ask_for_tool(game, task, obstacle, reply) : ask_which(game, task, which, reply);
        return Answer::dealt_with;
    };
    auto [words, afterwards] = split_answer(view, which.choices, line, game.conversation.referents);
    Picked picked = read_answer(view, which.choices, words);
    if (picked.declined) {
        note(wording.message("declined"_msg), reply);
        return Answer::dealt_with;
    }
    const bool is_no_answer = picked.things.empty() && !picked.out_of_range;
    if (const auto better = is_no_answer ? corrected_answer(view, which.choices, words) : std::nullopt) {
        words = *better;
        picked = read_answer(view, which.choices, words);
        // Neither a tool nor money is spent on a guess.
        if (obstacle ||
            std::ranges::any_of(picked.things, [&](ThingId thing) { return view.for_sale(thing); })) {
            fail(ErrorKind::not_understood, wording.message("did_you_mean"_msg, {}, {{"command", words}}),
                 reply);
            return ask_again();
        }
        note(wording.message("corrected"_msg, {}, {{"command", words}}), reply);
        task.corrected = ErrorKind::not_understood;
    } else if (const ThingId tool = is_no_answer && obstacle ? unfit_tool(view, words) : ThingId()) {
        fail(ErrorKind::refused, wording.message("wrong_tool"_msg, {obstacle, tool}), reply);
        return ask_again();
    }
    task.script.push_back(words);
    if (!afterwards.empty()) {
        task.rest = task.rest.empty() ? afterwards : task.rest + " ; " + afterwards;
    }
    const bool settled =
        picked.things.size() == 1 || (picked.every && which.takes_many && !picked.things.empty());
    if (settled && obstacle && task.command) {
        task.command->actions.front().tools.push_back({obstacle, picked.things.front()});
    } else if (settled) {
        task.answers[which.key] = picked.things;
    } else if (!picked.things.empty()) {
        which.choices = picked.things;
        return ask_again();
    } else if (picked.out_of_range) {
        fail(ErrorKind::not_understood,
             wording.message("no_such_choice"_msg, {.number = which.choices.size()}), reply);
        return ask_again();
    } else if (!finish_sentence(game, task, which, line)) {
        return Answer::none;
    }
    return Answer::resumes_task;
}

} // namespace frupal
