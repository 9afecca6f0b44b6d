#include "game/dialogue/dialogue.hpp"

#include "command/answers.hpp"
#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "command/topics.hpp"
#include "engine/state/conversation.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "game/author/author_commands.hpp"
#include "game/dialogue/world_question.hpp"
#include "game/game_commands.hpp"
#include "game/spelling.hpp"
#include "game/travel/leads.hpp"
#include "game/travel/travel_commands.hpp"
#include "narrate/own_words.hpp"
#include "platform/overloaded.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

constexpr std::size_t work_of_finding_a_thing = 20;

Task first_task(const CurrentGame& game, std::string_view line) {
    if (answer_in(game.view(), line)) {
        return {.sentence = std::string(line), .script = {std::string(line)}};
    }
    Split split = split_line(game.view(), line, game.conversation.referents);
    if (line.starts_with('*') && !split.first.starts_with('*')) {
        split.first.insert(0, "*"); // It may be a comment.
    }
    return {.sentence = split.first, .script = {split.first}, .rest = std::move(split.rest)};
}

/// The command about the game that the action stands for, or null if `step` is to play it. Where the world
/// has rules for a command such as `leave` that do not replace it now, this runs its `before` rules.
const GameCommand* game_command_for(CurrentGame& game, const Action& action, Reply& reply) {
    const Verb& verb = game.world().verbs[action.verb];
    const GameCommand* command = find_game_command(game.world(), action.verb);
    if (action.actor && !verb.stands_for) {
        return nullptr;
    }
    if (command == nullptr || verb.about_the_game || game.is_over()) {
        return command;
    }
    if (!game.timeline.forecast(action).unhandled) {
        return nullptr;
    }
    game.timeline.prepare(action, game.style(), reply);
    return command;
}

/// For a corrected task that is too risky to play on a guess: asks the player to type it out.
Flow refuse_correction(const Wording& wording, const Task& task, Reply& reply) {
    // The question replaces the note that announced the correction.
    const std::string announcement = wording.message("corrected"_msg, {}, {{"command", task.sentence}});
    std::erase_if(reply.paragraphs,
                  [&](const Paragraph& paragraph) { return paragraph.text == announcement; });
    return fail(*task.corrected, wording.message("did_you_mean"_msg, {}, {{"command", task.sentence}}),
                reply);
}

/// The shut door, lid or obstacle that has kept an action from being done; or none.
ThingId hindrance_to(View view, const Action& action) {
    if (action.verb != verb::named("go") || !action.direction) {
        const bool is_shut =
            view.is(action.second, Kind::container) && !view.has(action.second, property::open);
        return is_shut && action.verb == verb::named("put") ? action.second : ThingId();
    }
    const Location here = view.here();
    if (const Exit* exit = exit_from(view.world(), here, *action.direction)) {
        return shut_door(view, *exit);
    }
    if (!here.is_cell() || !is_straight(*action.direction)) {
        return {};
    }
    const Location cell = view.world().neighbour(here, *action.direction);
    const ThingId door = cell.is_cell() ? shut_door_in(view, cell) : ThingId();
    return door || !cell.is_cell() ? door : view.first_in(cell, Kind::obstacle);
}

/// A line that is no command may be a misspelt answer, and gets the usual help.
bool is_held_up_by_question(View view, const Interpretation& meaning) {
    const Prompt* prompt = open_prompt(view);
    const auto* failure = std::get_if<Failure>(&meaning);
    return prompt != nullptr && prompt->insists && !heeds_question(view.world(), meaning) &&
           (failure == nullptr || failure->kind != ErrorKind::unknown_verb);
}

/// A quick test, which spares each of a thousand actions the list of all that is at hand.
bool is_plainly_at_hand(View view, const Action& action) {
    if (!action.noun || !action.actor) {
        return !action.noun || is_in_view(view, action.noun, view.held(action.noun) || is_lit(view));
    }
    const Location holder = view.location(action.noun);
    return (holder.is_place() && holder == view.place_of(action.actor)) ||
           (holder == Location(action.actor) && view.position(action.noun) == Position::inside);
}

/// Leaves a task only those of its actions that are still to do, and whose things are at hand.
Work drop_out_of_reach(View view, Task& task) {
    task.drop_done();
    std::vector<Action>& actions = task.command->actions;
    Things at_hand = things_at_hand(view, actions.front().actor);
    std::ranges::sort(at_hand);
    std::erase_if(actions, [&](const Action& next) {
        return next.noun && !std::ranges::binary_search(at_hand, next.noun);
    });
    return (at_hand.size() + actions.size()) * work_of_finding_a_thing;
}

void begin_with(Task& task, const Split& split) {
    task = {.sentence = split.first, .script = {split.first}, .rest = split.rest + " ; " + task.rest};
}

} // namespace

void Dialogue::submit(Sitting& sitting, std::string_view line, bool confirms, Reply& reply) {
    CurrentGame& game = sitting.game();
    confirms_ = confirms;
    if (questions.open() && is_author_command(game.world(), sitting.options(), line)) {
        questions.drop();
    }
    Task task;
    switch (questions.answer(game, line, task, reply)) {
    case Questions::Answer::dealt_with: return;
    case Questions::Answer::resumes_task: break;
    case Questions::Answer::none:
        const auto sign = game.world().vocabulary.signs.find(line);
        const bool is_a_sign = sign != game.world().vocabulary.signs.end() && !answer_in(game.view(), line);
        task = first_task(game, is_a_sign ? sign->second : line);
    }
    while (advance(sitting, task, reply) == Flow::go_on && !task.rest.empty()) {
        game.timeline.count_showings(reply);
        if (reply.is_long_since(0) || has_passed(sitting.options().deadline)) {
            note(game.wording().message("stop_rest"_msg), reply);
            return;
        }
        task = first_task(game, task.rest);
        if (open_prompt(game.view()) != nullptr && !may_follow_question(game, task.sentence)) {
            return;
        }
    }
}

Flow Dialogue::advance(Sitting& sitting, Task& task, Reply& reply) {
    if (task.command) {
        return carry_out(sitting, task, reply);
    }
    CurrentGame& game = sitting.game();
    const std::optional<Action> answer =
        task.repeated || task.is_errand ? std::nullopt : answer_in(game.view(), task.sentence);
    if (!task.corrected && (!answer || sitting.options().debug) &&
        is_author_command(game.world(), sitting.options(), task.sentence)) {
        return run_author_command(game, sitting.options(), recorder, task, reply);
    }
    Conversation& conversation = game.conversation;
    task.referents = conversation.referents;
    if (answer) {
        // `again` goes on meaning the command that led to the question.
        task.command = Command{{*answer}};
        return play_actions(sitting, task, reply);
    }
    Interpretation meaning = interpret(game.view(), task.sentence, conversation.referents, task.answers,
                                       &game.timeline.knowledge().recital());
    if (is_held_up_by_question(game.view(), meaning)) {
        return fail(ErrorKind::refused, game.telling().message("answer_first"_msg), reply);
    }
    const auto understood = [&](Command&& meant) {
        if (task.corrected && game.world().vocabulary.keywords) {
            // Where first letters are enough, a misspelt word is as likely to be some other word.
            return refuse_correction(game.wording(), task, reply);
        }
        // Any words make a topic, so a misspelt command after it has not been noticed.
        const Action& first = meant.actions.front();
        if (!task.corrected && first.noun && !first.topic.empty() && !game.world().vocabulary.keywords) {
            if (const auto split =
                    split_at_misspelt_verb(game.world(), task.sentence, world_words_.of(game), 2)) {
                begin_with(task, *split);
                return advance(sitting, task, reply);
            }
        }
        const Command& command = task.command.emplace(std::move(meant));
        if (is_repeatable(game.world(), command.actions.front().verb)) {
            remember(game.view(), command, conversation.referents);
            conversation.last_sentence = task.sentence;
            conversation.last_answers = task.answers;
        } else if (task.repeated) {
            return fail(ErrorKind::not_understood, game.wording().message("nothing_to_repeat"_msg), reply);
        }
        travel::read_as_run(game.view(), task);
        return carry_out(sitting, task, reply);
    };
    return std::visit(
        Overloaded{understood,
                   [&](const Remark& remark) {
                       reply.add(remark.text);
                       return Flow::go_on;
                   },
                   [&](const Clarification& which) { return questions.ask_which(game, task, which, reply); },
                   [&](const Failure& failure) { return correct_or_fail(sitting, task, failure, reply); }},
        std::move(meaning));
}

Flow Dialogue::correct_or_fail(Sitting& sitting, Task& task, const Failure& failure, Reply& reply) {
    CurrentGame& game = sitting.game();
    const Wording wording = game.telling();
    const std::string& unknown = failure.unknown_word;
    if (failure.kind == ErrorKind::not_here && game.is_over()) {
        return fail(ErrorKind::refused, wording.message("game_is_over"_msg), reply);
    }
    if (failure.errand && !task.is_errand) {
        return run_errand(sitting, task, failure, reply);
    }
    if (wording.lists("words_relative_direction"_msg, unknown)) {
        game.mistake = {task.sentence, unknown};
        return fail(ErrorKind::not_understood,
                    wording.message("use_the_compass"_msg, {}, {{"word", unknown}}), reply);
    }
    // Testers mark their remarks in this way.
    if (task.sentence.starts_with('*')) {
        task.rest.clear();
        return note(wording.message("comment_noted"_msg), reply);
    }
    if (!task.corrected && !task.is_errand) {
        if (const std::optional<std::string> better =
                corrected(game.view(), game.timeline.knowledge(), game.conversation.referents, task.sentence,
                          failure, world_words_.of(game))) {
            task = {.sentence = *better, .script = {*better}, .corrected = failure.kind, .rest = task.rest};
            note(wording.message("corrected"_msg, {}, {{"command", *better}}), reply);
            return advance(sitting, task, reply);
        }
        if (const std::optional<Split> split =
                split_at_misspelt_verb(game.world(), task.sentence, world_words_.of(game), 1)) {
            begin_with(task, *split);
            return advance(sitting, task, reply);
        }
    }
    return report(game, task, failure, reply);
}

Flow Dialogue::report(CurrentGame& game, const Task& task, const Failure& failure, Reply& reply) {
    const Wording wording = game.telling();
    const std::string& unknown = failure.unknown_word;
    if (const Words words = words_of(task.sentence); !words.empty()) {
        game.mistake = {task.sentence, unknown.empty() ? words.back() : unknown};
    }
    if (!failure.about.empty()) {
        remember(game.view(), {{{.noun = failure.about.front()}}}, game.conversation.referents);
        game.conversation.referents.it = failure.about.back();
    }
    if (open_prompt(game.view()) != nullptr &&
        (failure.kind == ErrorKind::unknown_verb || parse_integer(task.sentence))) {
        return fail(ErrorKind::not_understood, wording.message("no_such_answer"_msg), reply);
    }
    // The game must not deny a word that it uses itself.
    const bool denies =
        !failure.name.empty() || (failure.kind == ErrorKind::unknown_verb && !unknown.empty());
    if (!denies || game.world().vocabulary.keywords || !world_words_.of(game).contains(unknown) ||
        is_removed_verb(game.world(), unknown)) {
        return fail(failure.kind, failure.text, reply);
    }
    if (failure.name.empty()) {
        return fail(failure.kind, wording.message("not_a_verb"_msg, {}, {{"word", unknown}}), reply);
    }
    const MessageId absent = is_lit(game.view()) ? "not_here"_msg : "not_here_dark"_msg;
    return fail(ErrorKind::not_here, wording.message(absent, {}, {{"name", join(failure.name, " ")}}), reply);
}

Flow Dialogue::run_errand(Sitting& sitting, Task& task, const Failure& failure, Reply& reply) {
    CurrentGame& game = sitting.game();
    const ThingId thing = failure.errand->noun;
    task.is_errand = true;
    const Call call{game, sitting.options(), task, *failure.errand, reply, confirms_ && !task.confirmed};
    const std::optional<CommandResult> walk = travel::approach(call, thing);
    if (!walk) {
        return report(game, task, failure, reply);
    }
    if (const auto* asked = std::get_if<Confirmation>(&*walk)) {
        task.is_errand = false;
        return questions.confirm(game, task, asked->question, reply);
    }
    game.conversation.last_sentence = task.sentence;
    game.conversation.last_answers = task.answers;
    remember(game.view(), {{*failure.errand}}, game.conversation.referents);
    Flow flow = std::get<Flow>(*walk);
    // Arriving is enough to collect a treasure or to read a clue.
    const View view = game.view();
    const bool is_done = view.location(thing) == Location::nowhere() || view.carried(thing) ||
                         (view.is(thing, Kind::clue) && failure.errand->verb == verb::named("read"));
    if (flow == Flow::go_on && !is_done && !game.is_over()) {
        task.is_journey = false;
        task.confirmed = false;
        flow = advance(sitting, task, reply);
    }
    sitting.commit(task);
    if (!questions.open()) {
        recorder.record(game.wording(), task, reply);
    }
    return flow;
}

Flow Dialogue::carry_out(Sitting& sitting, Task& task, Reply& reply) {
    CurrentGame& game = sitting.game();
    const Action& action = task.command->actions.front();
    const GameCommand* command = game_command_for(game, action, reply);
    if (command == nullptr) {
        if (const std::optional<Direction> way = travel::way_in_or_out(game.timeline, action)) {
            task.command = Command{{go_action(*way)}};
        }
        return play_actions(sitting, task, reply);
    }
    const bool has_rules = !game.world().verbs[action.verb].about_the_game;
    const Flow flow = task.corrected && command->has(GameCommand::needs_exact_spelling)
                          ? refuse_correction(game.wording(), task, reply)
                          : run_game_command(sitting, *command, task, reply);
    if (has_rules || task.is_journey) {
        sitting.commit(task);
    }
    if (!command->has(GameCommand::not_recorded) && !questions.open() && !(task.corrected && reply.error)) {
        recorder.record(game.wording(), task, reply);
    }
    return flow;
}

Flow Dialogue::run_game_command(Sitting& sitting, const GameCommand& command, Task& task, Reply& reply) {
    CurrentGame& game = sitting.game();
    const Call call{game,  sitting.options(),           task, task.command->actions.front(),
                    reply, confirms_ && !task.confirmed};
    const auto advance_substitute = [&](const Task& substitute) {
        task = substitute;
        if (!task.repeated) {
            return advance(sitting, task, reply);
        }
        // Emptied until it is understood afresh, so that no sentence can repeat itself for ever.
        std::string sentence = std::exchange(game.conversation.last_sentence, {});
        const Flow flow = advance(sitting, task, reply);
        game.conversation.last_sentence = std::move(sentence);
        return flow;
    };
    return std::visit(
        Overloaded{
            [](Flow flow) { return flow; },
            [&](const Confirmation& asked) { return questions.confirm(game, task, asked.question, reply); },
            [&](const Failure& failure) { return correct_or_fail(sitting, task, failure, reply); },
            [&](const Command& actions) {
                if (game.world().verbs[actions.actions.front().verb].removed) {
                    return call.refuse("nothing_happens"_msg);
                }
                task.command = actions;
                return carry_out(sitting, task, reply);
            },
            advance_substitute},
        command.run(call, sitting, recorder));
}

Flow Dialogue::play_actions(Sitting& sitting, Task& task, Reply& reply) {
    CurrentGame& game = sitting.game();
    if (game.is_over()) {
        return fail(ErrorKind::refused, game.wording().message("game_is_over"_msg), reply);
    }
    game.mistake.reset();
    std::vector<Action>& actions = task.command->actions;
    const std::size_t earlier_work = reply.work;
    // One thing that cannot be taken does not stop the others, but it does stop the rest of the line.
    Refusals refusals;
    while (task.done < actions.size() && play(game, task, refusals, reply) == Flow::go_on) {
        // One action that is being repeated stops at a refusal.
        if (++task.done == actions.size() || (reply.error && !task.command->several) ||
            open_prompt(game.view()) != nullptr) {
            break;
        }
        if (!is_plainly_at_hand(game.view(), actions[task.done])) {
            reply.work += drop_out_of_reach(game.view(), task);
        }
        if (task.done < actions.size() && reply.is_long_since(earlier_work)) {
            note(game.wording().message("stop_rest"_msg), reply);
            break;
        }
    }
    refusals.finish(game.wording(), reply);
    sitting.commit(task);
    return go_on_if(task.done == actions.size() && !reply.error);
}

Flow Dialogue::play(CurrentGame& game, Task& task, Refusals& refusals, Reply& reply) {
    const Action& action = task.command->actions[task.done];
    const Wording wording = game.wording();
    const VariableId stamina = game.world().hero.stamina;
    const bool warns_of_death = confirms_ && !task.confirmed && stamina;
    if (task.corrected || warns_of_death) {
        const Timeline::Forecast forecast = game.timeline.forecast(action);
        if (task.corrected && (forecast.spends_money || forecast.status != Status::playing)) {
            return refuse_correction(wording, task, reply);
        }
        if (warns_of_death && forecast.exhausted) {
            const std::string question =
                wording.message("confirm_fatal"_msg, {.number = forecast.stamina_spent},
                                {{"have", std::to_string(game.view().value(stamina))}});
            return questions.confirm(game, task, question, reply);
        }
    }
    const std::optional<Direction> way =
        action.verb == verb::named("go") && !action.actor ? action.direction : std::nullopt;
    if (way && confirms_ && !task.confirmed && game.warnings.is_fatal(game.timeline, *way)) {
        const Parameter word{"way", direction_word(game.world(), *way)};
        return questions.confirm(game, task, wording.message("confirm_warned"_msg, {}, {word}), reply);
    }
    const std::size_t first = reply.paragraphs.size();
    const bool is_one_of_several = task.command && task.command->several;
    const std::string name = !is_one_of_several ? "" : action.noun ? wording.name(action.noun) : action.topic;
    const std::size_t earlier_rules = reply.rules.size();
    const Location origin = game.view().here();
    Played played = game.timeline.play(action, game.style(), reply);
    if (played.result.obstacle) {
        return questions.ask_for_tool(game, task, played.result.obstacle, reply);
    }
    if (way && game.view().status() == Status::lost) {
        game.warnings.note_death(origin, *way);
    }
    game.conversation.last_said = std::move(played.news.said);
    const bool is_refused = played.result.type == StepResult::Type::refused;
    if (const ThingId hindrance = is_refused && !action.actor && game.view().here() == origin
                                      ? hindrance_to(game.view(), action)
                                      : ThingId()) {
        game.conversation.referents.it = hindrance;
    }
    if (!is_one_of_several && reply.rules.size() == earlier_rules) {
        use_players_word(game.view(), action, task.sentence, std::span(reply.paragraphs).subspan(first));
    }
    const bool is_merged =
        is_one_of_several && is_refused && action.noun && refusals.merge(wording, action.noun, first, reply);
    if (!is_merged && !name.empty() && first < reply.paragraphs.size() &&
        fold(reply.paragraphs[first].text).find(fold(name)) == std::string::npos) {
        Paragraph& told = reply.paragraphs[first];
        told.rewrite(wording.message("several"_msg, {action.noun}, {{"name", name}, {"reply", told.text}}));
    }
    if (action.verb == verb::named("talk") && !action.actor && !reply.error && !game.is_over() &&
        open_prompt(game.view()) == nullptr) {
        reply.add(suggest_topics(game.telling(), action.noun));
    }
    recorder.record(wording, task, reply);
    return go_on_if(!played.result.fault && !game.is_over());
}

} // namespace frupal
