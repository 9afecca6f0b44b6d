// The part of Game that keeps a game on disk: saves, the autosave, transcripts and recordings.
#include "game/game.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/typed_path.hpp"

#include <utility>

namespace frupal {
namespace {

std::string name_in(const Action& action) {
    return action.topic.empty() ? std::string(quick_slot) : action.topic;
}

/// An autosave goes on in its own file, and any other save starts a new one.
std::optional<Autosave> autosave_for(const GameOptions& options, const StoredSave& file,
                                     const std::string& text, const SavedGame& saved) {
    if (!options.autosaves) {
        return std::nullopt;
    }
    return file.is_autosave ? Autosave(file.path, text.size(), saved) : Autosave();
}

} // namespace

Game Game::load(const std::string& name, GameOptions options) {
    return load(find_save(name, nullptr), std::move(options));
}

Game Game::load(const StoredSave& file, GameOptions options) {
    std::string text = read_save_file(file.path);
    SavedGame saved = read_save(text);
    std::optional<Autosave> autosave = autosave_for(options, file, text, saved);
    Game game(std::move(saved), std::move(options));
    game.timeline_.keep_in(std::move(autosave));
    game.continued_from_ = file.is_autosave ? std::move(text) : "";
    return game;
}

Game::Game(SavedGame saved, GameOptions options)
    : options_(std::move(options)), timeline_(std::move(saved.world), std::move(saved.progress)),
      conversation_(std::move(saved.conversation)) {
    options_.seed_is_open = false;
    welcome_back(opening_);
    announce_debugging();
    close_reply(opening_);
}

void Game::welcome_back(Reply& reply) {
    reply.new_game = true;
    reply.discovered.clear();
    note(wording().message("restored"_msg, {.number = view().turn()}, {{"title", world().title}}), reply);
    remind(reply);
    if (view().status() != Status::playing) {
        note(wording().message("game_is_over"_msg), reply);
    }
}

void Game::update_autosave(Reply& reply) {
    std::optional<Autosave>& autosave = timeline_.autosave();
    const std::string cause =
        autosave ? autosave->update({timeline_.world(), timeline_.progress(), conversation_}) : "";
    if (!cause.empty()) {
        reply.add(wording().message("autosave_failed"_msg, {}, {{"cause", cause}}), Tone::danger);
    }
}

std::string Game::finish_autosave() {
    std::optional<Autosave>& autosave = timeline_.autosave();
    return autosave ? autosave->finish({timeline_.world(), timeline_.progress(), conversation_}) : "";
}

bool Game::may_leave(Reply& reply) {
    const std::string cause = finish_autosave();
    if (cause.empty() || std::exchange(is_warned_of_loss_, true)) {
        return true;
    }
    reply.add(wording().message("would_be_lost"_msg, {}, {{"cause", cause}}), Tone::danger);
    reply.error = ErrorKind::refused;
    return false;
}

bool Game::save(const Call& call) {
    constexpr std::size_t most_in_memory = std::size_t{256} << 20;
    const std::string name = name_in(call.action);
    const std::string shown = options_.in_memory ? name : shown_in_full(name);
    try {
        std::string text = write_save(world(), timeline_.progress(), conversation_);
        if (options_.in_memory) {
            std::size_t bytes = text.size();
            for (const auto& [other, kept] : saves_in_memory_) {
                bytes += other == name ? 0 : kept.size();
            }
            if (bytes > most_in_memory) {
                throw SaveError("a test's saves may take up 256 MiB in all");
            }
            saves_in_memory_[name] = std::move(text);
        } else {
            store_save(name, {world(), timeline_.progress().file}, text);
        }
    } catch (const SaveError& failure) {
        return fail(ErrorKind::refused,
                    wording().message("save_failed"_msg, {}, {{"name", shown}, {"cause", failure.what()}}),
                    call.reply);
    }
    if (timeline_.autosave()) {
        timeline_.autosave()->note_saved_elsewhere();
    }
    return note(wording().message("saved"_msg, {}, {{"name", shown}}), call.reply);
}

Game::SetAside Game::open_save(const std::string& name) {
    const bool goes_back = lower_case(name) == "autosave" && !saves_in_memory_.contains(name);
    if (goes_back && left_) {
        return *std::exchange(left_, std::nullopt);
    }
    StoredSave file;
    std::string text;
    if (goes_back && !continued_from_.empty()) {
        text = continued_from_;
    } else if (!options_.in_memory) {
        const WorldKey key(world(), timeline_.progress().file);
        file = find_save(name, &key, goes_back && timeline_.autosave() ? timeline_.autosave()->path() : "");
        text = read_save_file(file.path);
    } else {
        text = saves_in_memory_.contains(name) ? saves_in_memory_.at(name)
                                               : throw SaveError("there is no such save");
    }
    SavedGame saved = read_save(text, timeline_.world());
    std::optional<Autosave> autosave = autosave_for(options_, file, text, saved);
    SetAside opened{Timeline(std::move(saved.world), std::move(saved.progress)),
                    std::move(saved.conversation)};
    opened.timeline.keep_in(std::move(autosave));
    return opened;
}

bool Game::restore(const Call& call) {
    const std::string name = name_in(call.action);
    bool is_kept = false;
    try {
        if (!may_leave(call.reply)) {
            return false;
        }
        SetAside old = switch_to(open_save(name), call.reply);
        is_kept = old.timeline.progress().history.records.size() > 1;
        if (is_kept) {
            left_ = std::move(old);
        }
    } catch (const SaveError& failure) {
        constexpr std::size_t most_listed = 12;
        Words slots = options_.in_memory || looks_like_path(name)
                          ? Words()
                          : slots_of({world(), timeline_.progress().file});
        for (const auto& [slot, text] : saves_in_memory_) {
            slots.push_back(slot);
        }
        slots.resize(
            std::ranges::count(slots, as_file_name(name)) != 0 ? 0 : std::min(slots.size(), most_listed));
        return fail(ErrorKind::refused,
                    wording().message("restore_failed"_msg, {},
                                      {{"name", options_.in_memory ? name : shown_in_full(name)},
                                       {"cause", failure.what()},
                                       {"list", join(slots, ", ")}}),
                    call.reply);
    }
    before_restarts_.clear();
    after_restarts_.clear();
    welcome_back(call.reply);
    if (is_kept && options_.autosaves) {
        note(wording().message("game_kept"_msg), call.reply);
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
        const std::string& name = call.action.topic;
        if (!looks_like_path(name)) {
            create_folders(data_folder());
        }
        transcript_ = open_transcript(looks_like_path(name)
                                          ? absolute_path(expand_path(name))
                                          : data_folder() + "/transcript" + (name.empty() ? "" : "-") +
                                                as_file_name(name) + ".txt",
                                      world().title);
    } catch (const FileError& failure) {
        return fail(ErrorKind::refused,
                    wording().message("write_failed"_msg, {}, {{"cause", failure.what()}}), call.reply);
    }
    return note(wording().message("transcript_started"_msg, {}, {{"name", transcript_.path()}}), call.reply);
}

void Game::record_to(const std::string& path) {
    replace_file(path, seed_comment(seed()));
    recording_ = GrowingFile(path);
}

} // namespace frupal
