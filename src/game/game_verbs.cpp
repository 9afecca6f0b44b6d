// The part of Game that runs the commands about the game itself.
#include "game/game.hpp"
#include "game/panel.hpp"

namespace frupal {

bool Game::run_game_verb(Task& task, const Action& action, Reply& reply) {
    using Handler = bool (Game::*)(Task&, const Action&, Reply&);
    constexpr std::pair<std::string_view, Handler> handlers[]{
        {"help", &Game::help}, {"quit", &Game::quit}, {"restart", &Game::restart},
        {"undo", &Game::undo}, {"redo", &Game::redo}, {"seed", &Game::tell_seed},
    };
    for (const auto& [id, handler] : handlers) {
        if (id == world().verbs[action.verb].id) {
            return (this->*handler)(task, action, reply);
        }
    }
    return false;
}

bool Game::help(Task& /*task*/, const Action& /*action*/, Reply& reply) {
    Words lines;
    for (const HelpLine& line : help_lines(world())) {
        lines.push_back(
            wording().message("help_line"_msg, {}, {{"usage", line.usage}, {"meaning", line.meaning}}));
    }
    reply.add(wording().message("help"_msg, {}, {{"list", join(lines, "\n")}}));
    reply.request = Request::help;
    return true;
}

bool Game::quit(Task& /*task*/, const Action& /*action*/, Reply& reply) {
    reply.add(wording().message("goodbye"_msg), Tone::note);
    reply.request = Request::quit;
    return false;
}

bool Game::restart(Task& task, const Action& /*action*/, Reply& reply) {
    if (view().status() == Status::playing &&
        confirm(task, wording().message("confirm_restart"_msg), reply)) {
        return false;
    }
    reply.discovered.clear();
    timeline_ = Timeline(timeline_.world(), seed(), options_.describe_surroundings, reply);
    referents_ = {};
    return true;
}

bool Game::undo(Task& /*task*/, const Action& action, Reply& reply) {
    std::optional<std::string> command;
    for (Value left = action.number.value_or(1); left > 0; --left) {
        std::optional<std::string> earlier = timeline_.undo();
        if (!earlier) {
            break;
        }
        command = std::move(earlier);
    }
    if (!command) {
        fail({ErrorKind::refused, wording().message("nothing_to_undo"_msg)}, reply);
        return false;
    }
    // A thing that a rule created may be gone again, and so may a cell that this line discovered.
    referents_.forget_from(ThingId(view().thing_count()));
    std::erase_if(reply.discovered, [this](Location cell) { return !knowledge().discovered(cell); });
    reply.add(wording().message("undone"_msg, {.number = view().turn()}, {{"command", *command}}),
              Tone::note);
    timeline_.look_around(reply);
    return true;
}

bool Game::redo(Task& /*task*/, const Action& /*action*/, Reply& reply) {
    const std::optional<std::string> command = timeline_.redo(reply);
    if (!command) {
        fail({ErrorKind::refused, wording().message("nothing_to_redo"_msg)}, reply);
        return false;
    }
    reply.add(wording().message("redone"_msg, {.number = view().turn()}, {{"command", *command}}),
              Tone::note);
    if (view().status() == Status::playing) {
        timeline_.look_around(reply);
    } else {
        reply.add(ending());
    }
    return true;
}

bool Game::tell_seed(Task& /*task*/, const Action& /*action*/, Reply& reply) {
    reply.add(wording().message("seed"_msg, {}, {{"seed", std::to_string(seed())}}), Tone::note);
    return true;
}

} // namespace frupal
