// The part of Game that keeps a game from being lost: undo, saves and transcripts.
#include "game/game.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

#include <fmt/format.h>

#include <utility>

namespace frupal {
namespace {

constexpr std::string_view default_slot = "quick";

std::string name_in(const Action& action) {
    return action.topic.empty() ? std::string(default_slot) : action.topic;
}

/// "autosave" is short for this world's own, or else the latest.
std::string resolved(const std::string& name, const SaveStore& saves, const World* world) {
    if (lower_case(name) != "autosave" || saves.has(name)) {
        return name;
    }
    for (const std::string& slot : saves.slots()) {
        if (world != nullptr ? slot == autosave_slot(*world) : slot.starts_with("autosave-")) {
            return slot;
        }
    }
    return name;
}

} // namespace

Game Game::load(const std::string& name, GameOptions options) {
    const SaveStore saves;
    const std::string text = saves.read(resolved(name, saves, nullptr));
    Game game(read_save(text), std::move(options));
    game.origin_ = SaveMark(text);
    return game;
}

Game::Game(SavedGame saved, GameOptions options)
    : options_(std::move(options)), timeline_(std::move(saved.world), std::move(saved.progress)),
      conversation_(std::move(saved.conversation)), saves_(options_.in_memory) {
    welcome_back(opening_);
    announce_debugging();
    close_reply(opening_);
}

void Game::welcome_back(Reply& reply) {
    reply.new_game = true;
    reply.discovered.clear();
    note(wording().message("restored"_msg, {.number = view().turn()}, {{"title", world().title}}), reply);
    if (view().status() == Status::playing) {
        timeline_.describe_place(style(), reply);
    } else {
        reply.add(ending());
        note(wording().message("game_is_over"_msg), reply);
    }
}

std::string Game::save_text() const {
    return write_save(world(), timeline_.progress(), conversation_);
}

void Game::autosave() {
    if (timeline_.progress().history.records.size() == 1) {
        return;
    }
    const std::string text = save_text();
    saves_.write_autosave(autosave_slot(world()), text, origin_);
    origin_ = SaveMark(text);
}

bool Game::save(const Call& call) {
    const std::string name = name_in(call.action);
    try {
        saves_.write(name, save_text());
    } catch (const SaveError& failure) {
        return fail(ErrorKind::refused,
                    wording().message("save_failed"_msg, {}, {{"name", name}, {"cause", failure.what()}}),
                    call.reply);
    }
    return note(wording().message("saved"_msg, {}, {{"name", name}}), call.reply);
}

bool Game::restore(const Call& call) {
    const std::string name = name_in(call.action);
    Words slots = saves_.slots();
    try {
        const std::string source = resolved(name, saves_, &world());
        if (saves_.has(source)) {
            slots.clear();
        }
        const std::string text = saves_.read(source);
        SavedGame saved = read_save(text, timeline_.world());
        timeline_ = Timeline(std::move(saved.world), std::move(saved.progress));
        conversation_ = std::move(saved.conversation);
        origin_ = SaveMark(text);
    } catch (const SaveError& failure) {
        constexpr std::size_t most_listed = 12;
        slots.resize(std::min(slots.size(), most_listed));
        return fail(
            ErrorKind::refused,
            wording().message("restore_failed"_msg, {},
                              {{"name", name}, {"cause", failure.what()}, {"list", join(slots, ", ")}}),
            call.reply);
    }
    cursor_ = {};
    hints_ = {};
    welcome_back(call.reply);
    return true;
}

bool Game::restart(const Call& call) {
    if (view().status() == Status::playing &&
        confirm(call.task, wording().message("confirm_restart"_msg), call.reply)) {
        return false;
    }
    call.reply.new_game = true;
    call.reply.discovered.clear();
    timeline_ = Timeline(timeline_.world(), seed(), style(), call.reply, timeline_.progress().file);
    conversation_ = {.verbose = conversation_.verbose};
    origin_ = {};
    return true;
}

bool Game::undo(const Call& call) {
    std::optional<std::string> command;
    for (Value left = call.action.number.value_or(1); left > 0; --left) {
        std::optional<std::string> earlier = timeline_.undo();
        if (!earlier) {
            break;
        }
        command = std::move(earlier);
    }
    if (!command) {
        return fail(ErrorKind::refused, wording().message("nothing_to_undo"_msg), call.reply);
    }
    // A thing that a rule created may be gone again, and so may a cell that this line discovered.
    conversation_.referents.forget_from(ThingId(view().thing_count()));
    conversation_.last_answers.clear();
    std::erase_if(call.reply.discovered, [this](Location cell) { return !knowledge().discovered(cell); });
    note(wording().message("undone"_msg, {.number = view().turn()}, {{"command", *command}}), call.reply);
    timeline_.describe_place(style(), call.reply);
    return true;
}

bool Game::redo(const Call& call) {
    const std::optional<std::string> command = timeline_.redo(call.reply);
    if (!command) {
        return fail(ErrorKind::refused, wording().message("nothing_to_redo"_msg), call.reply);
    }
    note(wording().message("redone"_msg, {.number = view().turn()}, {{"command", *command}}), call.reply);
    if (view().status() == Status::playing) {
        timeline_.describe_place(style(), call.reply);
    } else {
        call.reply.add(ending());
    }
    return true;
}

bool Game::transcript(const Call& call) {
    if (options_.in_memory) {
        return fail(ErrorKind::refused, wording().message("no_files_in_tests"_msg), call.reply);
    }
    if (world().verbs[call.action.verb].id == "transcript_off") {
        const std::string path = std::exchange(transcript_, {}).path();
        return note(wording().message("transcript_ended"_msg, {}, {{"name", path}}), call.reply);
    }
    try {
        if (call.action.topic.empty()) {
            create_folders(data_folder());
        }
        transcript_ = open_transcript(
            call.action.topic.empty() ? data_folder() + "/transcript.txt" : call.action.topic, world().title);
    } catch (const FileError& failure) {
        return fail(ErrorKind::refused,
                    wording().message("write_failed"_msg, {}, {{"cause", failure.what()}}), call.reply);
    }
    return note(wording().message("transcript_started"_msg, {}, {{"name", transcript_.path()}}), call.reply);
}

void Game::record_to(const std::string& path) {
    replace_file(path, seed() == 0 ? "" : fmt::format("# seed {}\n", seed()));
    recording_ = GrowingFile(path);
}

} // namespace frupal
