#include "game/game.hpp"

#include "command/interpreter.hpp"
#include "engine/perception.hpp"
#include "game/describe.hpp"
#include "platform/overloaded.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

/// The keys that stand for commands are commands when typed, too.
std::string_view spelt_out(std::string_view line) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> signs{
        {{"?", "help"}, {"<", "go up"}, {">", "go down"}}};
    const auto* const sign =
        std::ranges::find(signs, line, &std::pair<std::string_view, std::string_view>::first);
    return sign != signs.end() ? sign->second : line;
}

bool is_too_long(std::string_view line) {
    return line.size() > limits::line_characters &&
           (line.size() > 4 * limits::line_characters || decode_utf8(line).size() > limits::line_characters);
}

} // namespace

Game::Game(std::shared_ptr<const World> world, GameOptions options)
    : options_(options), timeline_(std::move(world), options.seed, options.describe_surroundings, opening_) {
    close_reply(opening_);
}

Reply Game::submit(std::string_view line) {
    Reply reply;
    std::optional<Pending> pending = std::exchange(pending_, std::nullopt);
    question_.reset();
    if (is_too_long(line)) {
        fail({ErrorKind::not_understood,
              wording().message("line_too_long"_msg, {.number = limits::line_characters})},
             reply);
    } else {
        const std::string text = printable(line);
        if (!pending || !answer(std::move(*pending), trim(text), reply)) {
            run(next_task(spelt_out(trim(text))), reply);
        }
    }
    close_reply(reply);
    return reply;
}

void Game::drop_question() {
    question_.reset();
    pending_.reset();
}

Game::Task Game::next_task(std::string_view line) const {
    Split split = split_line(view(), line, referents_);
    return {.sentence = std::move(split.first), .rest = std::move(split.rest)};
}

void Game::run(Task task, Reply& reply) {
    while ((task.command || understand(task, reply)) && (!task.command || carry_out(task, reply)) &&
           !task.rest.empty()) {
        task = next_task(task.rest);
    }
}

bool Game::understand(Task& task, Reply& reply) {
    return std::visit(Overloaded{[&](const Command& command) {
                                     task.command = command;
                                     remember(view(), command, referents_);
                                     return true;
                                 },
                                 [&](const Remark& remark) {
                                     reply.add(remark.text);
                                     return true;
                                 },
                                 [&](const Doubt& doubt) {
                                     ask_which(task, doubt, reply);
                                     return false;
                                 },
                                 [&](const Failure& failure) {
                                     fail(failure, reply);
                                     return false;
                                 }},
                      interpret(view(), task.sentence, referents_, task.answers));
}

bool Game::carry_out(Task& task, Reply& reply) {
    std::vector<Action>& actions = task.command->actions;
    if (world().verbs[actions.front().verb].about_the_game) {
        return run_game_verb(task, Action(actions.front()), reply);
    }
    if (view().status() != Status::playing) {
        fail({ErrorKind::refused, wording().message("game_is_over"_msg)}, reply);
        return false;
    }
    // One thing that cannot be taken does not stop the others, but it does stop the rest of the line.
    while (!actions.empty() && play(task, actions.front(), reply)) {
        actions.erase(actions.begin());
        const Things at_hand = actions.empty() ? Things() : things_at_hand(view());
        std::erase_if(actions,
                      [&](const Action& action) { return std::ranges::count(at_hand, action.noun) == 0; });
    }
    timeline_.commit(task.sentence);
    return actions.empty() && !reply.error;
}

bool Game::play(Task& task, const Action& action, Reply& reply) {
    if (confirm_if_fatal(task, action, reply)) {
        return false;
    }
    const std::size_t first = reply.paragraphs.size();
    const std::string name = task.command->several ? wording().name(action.noun) : "";
    const StepResult result = timeline_.play(action, reply);
    if (result.obstacle) {
        ask_for_tool(task, result.obstacle, reply);
        return false;
    }
    if (first < reply.paragraphs.size() &&
        fold(reply.paragraphs[first].text).find(fold(name)) == std::string::npos) {
        std::string& text = reply.paragraphs[first].text;
        text = wording().message("several"_msg, {action.noun}, {{"name", name}, {"reply", text}});
    }
    return !result.fault && view().status() == Status::playing;
}

void Game::fail(const Failure& failure, Reply& reply) const {
    reply.add(failure.text, Tone::refusal);
    reply.error = failure.kind;
}

void Game::close_reply(Reply& reply) const {
    if (world().describe_always && view().status() == Status::playing && !question_ &&
        reply.request != Request::quit) {
        reply.add(is_lit(view()) ? describe_contents(wording(), false) : wording().message("darkness"_msg));
    }
}

} // namespace frupal
