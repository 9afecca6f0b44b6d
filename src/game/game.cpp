#include "game/game.hpp"

#include "command/interpreter.hpp"
#include "engine/state/perception.hpp"
#include "game/spelling.hpp"
#include "narrate/describe.hpp"
#include "platform/files.hpp"
#include "platform/overloaded.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

constexpr std::size_t work_of_finding_a_thing = 20;

/// The keys that stand for commands are commands when typed, too.
std::string_view spelt_out(std::string_view line) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> signs{
        {{"?", "help"}, {"<", "go up"}, {">", "go down"}}};
    const auto sign = std::ranges::find(signs, line, &std::pair<std::string_view, std::string_view>::first);
    return sign != signs.end() ? sign->second : line;
}

bool is_too_long(std::string_view line) {
    return line.size() > limits::line_characters &&
           (line.size() > 4 * limits::line_characters || decode_utf8(line).size() > limits::line_characters);
}

/// The hero faces no way in particular, so these mean nothing until a world's `directions` has them.
bool is_a_relative_direction(std::string_view word) {
    constexpr std::array<std::string_view, 8> words{"left",  "right",    "forward",  "forwards",
                                                    "ahead", "straight", "backward", "backwards"};
    return std::ranges::count(words, word) != 0;
}

/// `again` passes over the commands that are only about other commands, or about files.
bool is_worth_repeating(const Verb& verb) {
    constexpr std::array<std::string_view, 8> passed_over{"again",   "oops", "save",       "restore",
                                                          "restart", "quit", "transcript", "transcript_off"};
    return !verb.about_the_game || std::ranges::count(passed_over, verb.id) == 0;
}

} // namespace

Game::Game(std::shared_ptr<const World> world, GameOptions options)
    : options_(std::move(options)),
      timeline_(std::move(world), options_.seed, {options_.describe_surroundings}, opening_, options_.file) {
    timeline_.keep_in(options_.autosaves ? std::optional(Autosave()) : std::nullopt);
    announce_debugging();
    close_reply(opening_);
}

Reply Game::submit(std::string_view line) {
    Reply reply;
    view().state().work_of_showing() = 0;
    const std::string text = is_too_long(line) ? "" : printable(without_byte_order_mark(line));
    if (trim(text).starts_with('#')) {
        take_seed(text, reply);
        return reply; // A comment, for scripts and transcripts.
    }
    options_.seed_is_open = options_.seed_is_open && trim(text).empty();
    std::optional<Pending> pending = std::exchange(pending_, std::nullopt);
    question_.reset();
    if (is_too_long(line)) {
        fail(ErrorKind::not_understood,
             wording().message("line_too_long"_msg, {.number = limits::line_characters}), reply);
    } else if (!pending || is_author_command(text) || !answer(std::move(*pending), trim(text), reply)) {
        run(next_task(spelt_out(trim(text))), reply);
    }
    close_reply(reply);
    update_autosave(reply);
    if (transcript_.is_open()) {
        write_down(transcript_, prompt() + text + "\n" + reply.text() + "\n", reply);
    }
    return reply;
}

Reply Game::submit_scripted(std::string_view line) {
    const bool confirms = std::exchange(options_.confirm, false);
    Reply reply = submit(line);
    options_.confirm = confirms;
    return reply;
}

bool Game::extend_opening(const Words& script) {
    for (const std::string& line : script) {
        const Reply reply = submit_scripted(line);
        if (reply.request == Request::quit) {
            return false;
        }
        if (!reply.paragraphs.empty()) {
            note(prompt() + printable(line), opening_);
            opening_.paragraphs.insert(opening_.paragraphs.end(), reply.paragraphs.begin(),
                                       reply.paragraphs.end());
        }
    }
    return true;
}

void Game::drop_question() {
    question_.reset();
    pending_.reset();
}

Game::Task Game::next_task(std::string_view line) const {
    Split split = split_line(view(), line, conversation_.referents);
    return {.sentence = split.first, .script = {split.first}, .rest = std::move(split.rest)};
}

void Game::run(Task task, Reply& reply) {
    while (advance(task, reply) && !task.rest.empty()) {
        if (reply.is_long_since(0) || has_passed(options_.deadline)) {
            note(wording().message("stop_rest"_msg), reply);
            return;
        }
        task = next_task(task.rest);
    }
}

bool Game::advance(Task& task, Reply& reply) {
    if (task.command) {
        return carry_out(task, reply);
    }
    if (!task.mended && is_author_command(task.sentence)) {
        return run_author_command(task, reply);
    }
    task.referents = conversation_.referents;
    return std::visit(Overloaded{[&](const Command& command) {
                                     task.command = command;
                                     if (is_worth_repeating(world().verbs[command.actions.front().verb])) {
                                         remember(view(), command, conversation_.referents);
                                         conversation_.last_sentence = task.sentence;
                                         conversation_.last_answers = task.answers;
                                     } else if (task.repeated) {
                                         return fail(ErrorKind::not_understood,
                                                     wording().message("nothing_to_repeat"_msg), reply);
                                     }
                                     return carry_out(task, reply);
                                 },
                                 [&](const Remark& remark) {
                                     reply.add(remark.text);
                                     return true;
                                 },
                                 [&](const Clarification& doubt) {
                                     ask_which(task, doubt, reply);
                                     return false;
                                 },
                                 [&](const Failure& failure) { return mend_or_fail(task, failure, reply); }},
                      interpret(view(), task.sentence, conversation_.referents, task.answers));
}

bool Game::mend_or_fail(Task& task, const Failure& failure, Reply& reply) {
    if (failure.kind == ErrorKind::not_here && view().status() != Status::playing) {
        return fail(ErrorKind::refused, wording().message("game_is_over"_msg), reply);
    }
    if (is_a_relative_direction(failure.unknown_word)) {
        slip_ = FailedSentence{task.sentence, failure.unknown_word};
        return fail(failure.kind,
                    wording().message("use_the_compass"_msg, {}, {{"word", failure.unknown_word}}), reply);
    }
    const std::optional<std::string> better =
        task.mended ? std::nullopt
                    : corrected(view(), knowledge(), conversation_.referents, task.sentence, failure);
    if (better) {
        task = {.sentence = *better, .script = {*better}, .mended = failure.kind, .rest = task.rest};
        note(wording().message("corrected"_msg, {}, {{"command", *better}}), reply);
        return advance(task, reply);
    }
    if (const std::optional<Split> split =
            task.mended ? std::nullopt : split_at_misspelt_verb(world(), task.sentence)) {
        task = {.sentence = split->first, .script = {split->first}, .rest = split->rest + " ; " + task.rest};
        return advance(task, reply);
    }
    if (const Words words = words_of(task.sentence); !words.empty()) {
        slip_ =
            FailedSentence{task.sentence, failure.unknown_word.empty() ? words.back() : failure.unknown_word};
    }
    return fail(failure.kind, failure.text, reply);
}

bool Game::refuse_if_mended(const Task& task, Reply& reply) const {
    if (!task.mended) {
        return false;
    }
    // The correction was only a guess, so the note that announced it gives way to a question.
    const std::string announcement = wording().message("corrected"_msg, {}, {{"command", task.sentence}});
    std::erase_if(reply.paragraphs,
                  [&](const Paragraph& paragraph) { return paragraph.text == announcement; });
    return !fail(*task.mended, wording().message("did_you_mean"_msg, {}, {{"command", task.sentence}}),
                 reply);
}

bool Game::carry_out(Task& task, Reply& reply) {
    std::vector<Action>& actions = task.command->actions;
    const Verb& verb = world().verbs[actions.front().verb];
    if (verb.about_the_game || keeps_usual_meaning(task, reply)) {
        const bool is_recorded = verb.id != "quit" && !verb.id.starts_with("transcript");
        const bool has_rules = !verb.about_the_game;
        const bool went_on = run_game_verb({task, actions.front(), reply});
        if (has_rules) {
            commit(task, false); // What its `before` rules did.
        }
        if (is_recorded && !pending_ && !(task.mended && reply.error)) {
            record(task, reply);
        }
        return went_on;
    }
    if (view().status() != Status::playing) {
        return fail(ErrorKind::refused, wording().message("game_is_over"_msg), reply);
    }
    slip_.reset();
    const std::size_t earlier_work = reply.work;
    // One thing that cannot be taken does not stop the others, but it does stop the rest of the line.
    while (!actions.empty() && play(task, actions.front(), reply)) {
        actions.erase(actions.begin());
        if (actions.empty()) {
            break;
        }
        Things at_hand = things_at_hand(view());
        std::ranges::sort(at_hand);
        std::erase_if(actions,
                      [&](const Action& next) { return !std::ranges::binary_search(at_hand, next.noun); });
        reply.work += at_hand.size() * work_of_finding_a_thing;
        if (!actions.empty() && reply.is_long_since(earlier_work)) {
            note(wording().message("stop_rest"_msg), reply);
            break;
        }
    }
    commit(task, false);
    return actions.empty() && !reply.error;
}

bool Game::play(Task& task, const Action& action, Reply& reply) {
    if (task.mended) {
        const Timeline::Forecast forecast = timeline_.forecast(action);
        if ((forecast.spends_money || forecast.status != Status::playing) && refuse_if_mended(task, reply)) {
            return false;
        }
    }
    if (confirm_if_fatal(task, action, reply)) {
        return false;
    }
    const std::size_t first = reply.paragraphs.size();
    const std::string name = task.command && task.command->several ? wording().name(action.noun) : "";
    Played played = timeline_.play(action, style(), reply);
    if (played.result.obstacle) {
        ask_for_tool(task, played.result.obstacle, reply);
        return false;
    }
    conversation_.last_said = std::move(played.news.said);
    if (!name.empty() && first < reply.paragraphs.size() &&
        fold(reply.paragraphs[first].text).find(fold(name)) == std::string::npos) {
        std::string& text = reply.paragraphs[first].text;
        text = wording().message("several"_msg, {action.noun}, {{"name", name}, {"reply", text}});
    }
    record(task, reply);
    return !played.result.fault && view().status() == Status::playing;
}

bool Game::fail(ErrorKind kind, std::string text, Reply& reply) {
    reply.add(std::move(text), Tone::refusal);
    reply.error = kind;
    return false;
}

bool Game::note(std::string text, Reply& reply) {
    reply.add(std::move(text), Tone::note);
    return true;
}

void Game::write_down(GrowingFile& file, const std::string& text, Reply& reply) {
    try {
        file.append(text);
    } catch (const FileError& failure) {
        reply.add(wording().message("write_failed"_msg, {}, {{"cause", failure.what()}}), Tone::danger);
    }
}

void Game::record(Task& task, Reply& reply) {
    if (recording_.is_open() && !task.script.empty()) {
        write_down(recording_, join(std::exchange(task.script, {}), "\n") + "\n", reply);
    }
}

void Game::commit(const Task& task, bool is_journey) {
    ReplayContext cue{task.referents, task.answers};
    for (const Action& action : timeline_.uncommitted()) {
        cue.tools.insert(cue.tools.end(), action.tools.begin(), action.tools.end());
        if (is_journey) {
            cue.steps.push_back(action.direction);
        }
    }
    if (!timeline_.uncommitted().empty()) {
        after_restarts_.clear();
        is_warned_of_loss_ = false;
    }
    timeline_.commit(task.sentence, std::move(cue));
}

void Game::close_reply(Reply& reply) const {
    if (world().describe_always && view().status() == Status::playing && !question_ &&
        reply.request != Request::quit) {
        reply.add(is_lit(view()) ? describe_contents(wording(), false) : wording().message("darkness"_msg));
    }
}

} // namespace frupal
