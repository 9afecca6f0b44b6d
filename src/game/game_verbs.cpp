// The part of Game that runs the commands about the game itself.
#include "game/game.hpp"
#include "game/reports.hpp"
#include "game/spelling.hpp"
#include "narrate/describe.hpp"

#include <algorithm>
#include <utility>

namespace frupal {

struct Game::Handler {
    std::string_view verb;
    bool (Game::*run)(const Call&);
    /// Too much is at stake to run it on a guess at the spelling.
    bool weighty = false;
};

const Game::Handler* Game::handler_for(std::string_view verb) {
    static constexpr auto handlers = std::to_array<Handler>({
        {"quit", &Game::quit, true},
        {"restart", &Game::restart, true},
        {"undo", &Game::undo},
        {"redo", &Game::redo, true},
        {"save", &Game::save, true},
        {"restore", &Game::restore, true},
        {"transcript", &Game::transcript, true},
        {"transcript_off", &Game::transcript},
        {"hint", &Game::hint},
        {"again", &Game::again},
        {"oops", &Game::oops},
        {"verbose", &Game::set_verbosity},
        {"brief", &Game::set_verbosity},
        {"empty", &Game::empty},
        {"travel", &Game::travel},
        {"stride", &Game::stride},
        {"linger", &Game::linger},
        {"explore", &Game::explore},
        {"back", &Game::go_back},
        {"leave", &Game::leave},
        {"where", &Game::where_is},
    });
    const auto found = std::ranges::find(handlers, verb, &Handler::verb);
    return found == handlers.end() ? nullptr : &*found;
}

bool Game::keeps_usual_meaning(const Task& task, Reply& reply) {
    const Action& action = task.command->actions.front();
    const Verb& verb = world().verbs[action.verb];
    const bool is_a_convenience = action.verb.index() >= verb::ids.size() && !verb.reply &&
                                  (handler_for(verb.id) != nullptr || is_a_report(verb.id));
    if (!is_a_convenience || view().status() != Status::playing) {
        return is_a_convenience;
    }
    if (!timeline_.is_left_by_rules(action)) {
        return false;
    }
    timeline_.prepare(action, style(), reply);
    return true;
}

bool Game::run_game_verb(const Call& call) {
    const Handler* handler = handler_for(world().verbs[call.action.verb].id);
    if (handler == nullptr) {
        report(call);
        return true;
    }
    return !(handler->weighty && refuse_if_mended(call.task, call.reply)) && (this->*handler->run)(call);
}

bool Game::hint(const Call& call) {
    call.reply.add(hints_.give(world(), timeline_.progress(), options_.hint_time), Tone::clue);
    return true;
}

void Game::report(const Call& call) const {
    add_report(world().verbs[call.action.verb].id,
               {remembered(), knowledge(), conversation_.referents, seed(), call.action.topic}, call.reply);
}

bool Game::quit(const Call& call) {
    if (!may_leave(call.reply)) {
        return false;
    }
    note(wording().message("goodbye"_msg), call.reply);
    call.reply.request = Request::quit;
    return false;
}

bool Game::again(const Call& call) {
    if (conversation_.last_sentence.empty()) {
        return fail(ErrorKind::not_understood, wording().message("nothing_to_repeat"_msg), call.reply);
    }
    // Emptied until it is understood afresh, so that no sentence can repeat itself for ever.
    const std::string sentence = std::exchange(conversation_.last_sentence, {});
    call.task = {.sentence = sentence,
                 .answers = conversation_.last_answers,
                 .script = call.task.script,
                 .mended = call.task.mended,
                 .rest = call.task.rest,
                 .repeated = true};
    const bool went_on = advance(call.task, call.reply);
    conversation_.last_sentence = sentence;
    return went_on;
}

bool Game::oops(const Call& call) {
    const std::optional<FailedSentence> slip = std::exchange(slip_, std::nullopt);
    if (!slip) {
        return fail(ErrorKind::not_understood, wording().message("nothing_to_correct"_msg), call.reply);
    }
    const std::string sentence = with_word_replaced(slip->sentence, slip->word, call.action.topic);
    call.task = {
        .sentence = sentence, .script = {sentence}, .mended = call.task.mended, .rest = call.task.rest};
    note(wording().message("corrected"_msg, {}, {{"command", sentence}}), call.reply);
    return advance(call.task, call.reply);
}

bool Game::set_verbosity(const Call& call) {
    conversation_.verbose = world().verbs[call.action.verb].id == "verbose";
    return note(wording().message(conversation_.verbose ? "now_verbose"_msg : "now_brief"_msg), call.reply);
}

bool Game::become(const Call& call, Command command) {
    if (world().verbs[command.actions.front().verb].removed) {
        return fail(ErrorKind::refused, wording().message("nothing_happens"_msg), call.reply);
    }
    call.task.command = std::move(command);
    return carry_out(call.task, call.reply);
}

bool Game::empty(const Call& call) {
    const ThingId holder = call.action.noun;
    if (!holder || (!view().is(holder, Kind::container) && !view().is(holder, Kind::supporter))) {
        return fail(ErrorKind::refused, wording().message("not_a_holder"_msg, {.second = holder}),
                    call.reply);
    }
    if (view().is(holder, Kind::container) && !view().has(holder, property::open)) {
        return fail(ErrorKind::refused, wording().message("is_closed"_msg, {holder}), call.reply);
    }
    Command command{.several = true};
    for (const ThingId thing : view().contents(Location(holder))) {
        if (!view().is(thing, Kind::scenery)) {
            const VerbId out = view().carried(holder) ? verb::named("drop") : verb::named("take");
            command.actions.push_back(
                {call.action.second ? verb::named("put") : out, thing, call.action.second});
        }
    }
    if (command.actions.empty()) {
        return fail(ErrorKind::refused, describe_holder(wording(), holder), call.reply);
    }
    return become(call, std::move(command));
}

} // namespace frupal
