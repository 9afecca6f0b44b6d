// The part of Game that moves through time: undo, redo and restart.
#include "game/game.hpp"
#include "game/transcript.hpp"

#include <utility>

namespace frupal {

Timeline Game::new_timeline(std::uint64_t seed, Reply& reply) const {
    Timeline timeline(timeline_.world(), seed, style(), reply, timeline_.progress().file);
    timeline.keep_in(options_.autosaves ? std::optional(Autosave()) : std::nullopt);
    return timeline;
}

Game::SetAside Game::switch_to(SetAside next, Reply& reply) {
    finish_autosave();
    std::swap(timeline_, next.timeline);
    std::swap(conversation_, next.conversation);
    cursor_ = {};
    hints_ = {};
    is_warned_of_loss_ = false;
    reply.new_game = true;
    return next;
}

void Game::take_seed(std::string_view comment, Reply& reply) {
    const std::optional<std::uint64_t> given = options_.seed_is_open ? seed_in(comment) : std::nullopt;
    if (!given) {
        return;
    }
    options_.seed_is_open = false;
    Reply opening;
    switch_to({new_timeline(*given, opening)}, reply);
    close_reply(opening);
    // Most openings do not depend on luck, and need not be told twice.
    if (opening.text() != opening_.text()) {
        reply.paragraphs = opening.paragraphs;
    }
    reply.discovered = opening.discovered;
    write_down(recording_, seed_comment(*given), reply);
}

bool Game::restart(const Call& call) {
    const bool is_asked = view().status() == Status::playing &&
                          confirm(call.task, wording().message("confirm_restart"_msg), call.reply);
    if (is_asked || !may_leave(call.reply)) {
        return false;
    }
    call.reply.discovered.clear();
    SetAside old =
        switch_to({new_timeline(seed(), call.reply), {.verbose = conversation_.verbose}, call.task.sentence},
                  call.reply);
    after_restarts_.clear();
    if (old.timeline.progress().history.records.size() > 1) {
        before_restarts_.push_back(std::move(old));
    }
    return true;
}

bool Game::undo(const Call& call) {
    std::optional<std::string> command;
    for (Value left = call.action.number.value_or(1); left > 0; --left) {
        if (std::optional<std::string> earlier = timeline_.undo()) {
            command = std::move(earlier);
        } else if (!before_restarts_.empty()) {
            after_restarts_.push_back(switch_to(std::move(before_restarts_.back()), call.reply));
            before_restarts_.pop_back();
            after_restarts_.back().played_before = timeline_.progress().history.played;
            command = after_restarts_.back().command;
            call.reply.discovered.clear();
        } else {
            break;
        }
    }
    if (!command) {
        return fail(ErrorKind::refused, wording().message("nothing_to_undo"_msg), call.reply);
    }
    // A thing that a rule created may be gone again, and so may a cell that this line discovered.
    conversation_.referents.forget_from(ThingId(view().thing_count()));
    conversation_.last_answers.clear();
    std::erase_if(call.reply.discovered, [this](Location cell) { return !knowledge().discovered(cell); });
    note(wording().message("undone"_msg, {.number = view().turn()}, {{"command", *command}}), call.reply);
    remind(call.reply);
    return true;
}

bool Game::redo(const Call& call) {
    std::optional<std::string> command;
    if (!after_restarts_.empty() &&
        after_restarts_.back().played_before == timeline_.progress().history.played) {
        before_restarts_.push_back(switch_to(std::move(after_restarts_.back()), call.reply));
        after_restarts_.pop_back();
        command = before_restarts_.back().command;
        call.reply.discovered.clear();
    } else {
        command = timeline_.redo(call.reply);
    }
    if (!command) {
        return fail(ErrorKind::refused, wording().message("nothing_to_redo"_msg), call.reply);
    }
    note(wording().message("redone"_msg, {.number = view().turn()}, {{"command", *command}}), call.reply);
    remind(call.reply);
    return true;
}

void Game::remind(Reply& reply) {
    if (view().status() == Status::playing) {
        timeline_.describe_place(style(), reply);
    } else {
        reply.add(ending());
    }
}

} // namespace frupal
