#include "game/save/autosave.hpp"

#include "platform/files.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// It grows with the game, so that writing the game whole costs each line the same.
std::size_t most_weight_of_updates(const Progress& progress) {
    constexpr std::size_t least = 100'000;
    constexpr std::size_t most = 16'000'000;
    constexpr std::size_t bytes_for_each = 32;
    const std::size_t whole = progress.history.past.bytes() / bytes_for_each +
                              progress.state.fact_count() * 4 + progress.knowledge.log().size();
    return std::clamp(whole, least, most);
}

} // namespace

Autosave::Autosave(const std::string& path, const SavedGame& saved)
    : can_grow_(saved.source == SavedGame::Source::can_grow), updates_(saved.updates),
      weight_(saved.weight_of_updates), written_conversation_(saved.conversation) {
    // What follows the damage may yet be of use to somebody, so that file is left as it is.
    if (saved.source != SavedGame::Source::partly_damaged) {
        file_ = std::make_unique<BackgroundFile>(path, saved.size);
    }
}

void Autosave::add(SaveUpdate::Step step) {
    if (can_grow_) {
        weight_ += step.weight();
        steps_.push_back(std::move(step));
    }
    has_changed_ = true;
    is_saved_elsewhere_ = false;
}

void Autosave::start_over() {
    codec_.reset();
    can_grow_ = is_saved_elsewhere_ = false;
    has_changed_ = static_cast<bool>(file_);
}

std::string Autosave::failure() const {
    return file_ ? as_cause(file_->failure()) : path_failure_;
}

void Autosave::write(const Game& game) {
    // Another window has gone on with the same game, or the file has been deleted.
    if (file_ && file_->is_changed_by_others()) {
        file_.reset();
    }
    if (file_ && can_grow_ && failure().empty() && weight_ <= most_weight_of_updates(game.progress)) {
        codec_ = codec_ ? codec_ : std::make_shared<const SaveCodec>(*game.world);
        SaveUpdate update{
            ++updates_,           std::move(steps_), summarize(View(*game.world, game.progress.state)),
            game.progress.ending, game.conversation, game.progress.knowledge.unlogged()};
        file_->append([world = game.world, codec = codec_, update = std::move(update)] {
            return write_update(*codec, update);
        });
    } else {
        try {
            if (!file_) {
                file_ = std::make_unique<BackgroundFile>(new_autosave_path({*game.world, game.progress.file}),
                                                         std::nullopt);
            }
        } catch (const SaveError& error) {
            path_failure_ = error.what();
            return;
        }
        updates_ = weight_ = 0;
        file_->replace([copy = SavedGame{game.world, game.progress, game.conversation}] {
            return write_save(*copy.world, copy.progress, copy.conversation);
        });
    }
    steps_.clear();
    written_conversation_ = game.conversation;
    can_grow_ = true;
    has_changed_ = false;
}

std::string Autosave::update(const Game& game) {
    constexpr double seconds_between_tries = 3;
    const std::string cause = failure();
    if (has_changed_ && (cause.empty() || has_passed(next_try_))) {
        next_try_ = cause.empty() ? next_try_ : deadline_in(seconds_between_tries);
        write(game);
    }
    return !cause.empty() && !std::exchange(has_warned_, true) ? cause : "";
}

std::string Autosave::finish(const Game& game) {
    if (game.progress.history.empty()) {
        return {};
    }
    if (file_) {
        file_->wait();
    }
    if (!file_ || has_changed_ || !failure().empty() || file_->is_changed_by_others() ||
        game.conversation != written_conversation_ || !game.progress.knowledge.unlogged().empty()) {
        write(game);
    }
    if (file_) {
        file_->wait();
        touch_file(file_->path()); // So that it is the one to continue.
    }
    if (View(*game.world, game.progress.state).status() != Status::playing && failure().empty()) {
        prune_finished_games({*game.world, game.progress.file});
    }
    has_warned_ = !failure().empty();
    return is_saved_elsewhere_ ? "" : failure();
}

OpenedSave open_save(const StoredSave& file, bool autosaves, const std::shared_ptr<const World>& at_hand) {
    OpenedSave save{.game = read_save_file(file.path, at_hand), .was_an_autosave = file.is_autosave};
    if (autosaves) {
        save.autosave = file.is_autosave ? Autosave(file.path, save.game) : Autosave();
    }
    return save;
}

} // namespace frupal
