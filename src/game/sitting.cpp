#include "game/sitting.hpp"

#include "platform/typed_path.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

/// Says where the hero is, or how the game ended.
void remind(CurrentGame& game, Reply& reply) {
    if (game.is_over()) {
        reply.add(game.timeline.progress().ending);
    } else {
        game.timeline.describe_place(game.style(), reply);
    }
}

void welcome_back(CurrentGame& game, Reply& reply) {
    const Wording wording = game.wording();
    reply.new_game = true;
    reply.discovered.clear();
    note(wording.message("restored"_msg, {.number = game.view().turn()}, {{"title", game.world().title}}),
         reply);
    remind(game, reply);
    if (game.is_over()) {
        note(wording.message("game_is_over"_msg), reply);
    }
}

Timeline timeline_of(OpenedSave& save) {
    Timeline timeline(std::move(save.game.world), std::move(save.game.progress));
    timeline.autosave = std::move(save.autosave);
    return timeline;
}

bool has_been_played(const Timeline& timeline) {
    return !timeline.progress().history.empty();
}

WorldKey key_of(const CurrentGame& game) {
    return {game.world(), game.timeline.progress().file};
}

Autosave::Game whole(const CurrentGame& game) {
    return {game.timeline.world(), game.timeline.progress(), game.conversation};
}

std::string slot_in(const Action& action) {
    return action.topic.empty() ? std::string(quick_slot) : action.topic;
}

void keep_in_memory(std::map<std::string, std::string>& saves, const std::string& name, std::string text) {
    constexpr std::size_t most_in_memory = std::size_t{256} << 20;
    std::size_t bytes = text.size();
    for (const auto& [other, kept] : saves) {
        bytes += other == name ? 0 : kept.size();
    }
    require(bytes <= most_in_memory, "cause_test_saves_too_large"_msg);
    saves[name] = std::move(text);
}

} // namespace

Sitting::Sitting(const std::shared_ptr<const World>& world, GameOptions options, Reply& opening)
    : options_(std::move(options)),
      game_{.timeline = {world, options_.seed, {options_.describe_surroundings}, opening, options_.file},
            .without_map = options_.describe_surroundings} {
    game_.timeline.autosave = options_.autosaves ? std::optional(Autosave()) : std::nullopt;
}

Sitting::Sitting(OpenedSave save, GameOptions options, Reply& opening)
    : options_(std::move(options)),
      continued_from_(save.was_an_autosave ? std::optional(save.game) : std::nullopt),
      game_{timeline_of(save), std::move(save.game.conversation), options_.describe_surroundings} {
    welcome_back(game_, opening);
}

void Sitting::commit(const Task& task) {
    ReplayContext context{task.referents, task.answers};
    for (const Action& action : game_.timeline.uncommitted()) {
        context.tools.insert(context.tools.end(), action.tools.begin(), action.tools.end());
        if (task.is_journey) {
            context.steps.push_back(action.direction);
        }
    }
    if (!game_.timeline.uncommitted().empty()) {
        after_restarts_.clear();
        is_warned_of_loss_ = false;
    }
    game_.timeline.commit(task.sentence, std::move(context));
    game_.timeline.limit_history(options_.history_bytes);
}

Timeline Sitting::new_timeline(std::uint64_t seed, Reply& reply) const {
    Timeline timeline(game_.timeline.world(), seed, game_.style(), reply, game_.timeline.progress().file);
    timeline.autosave = options_.autosaves ? std::optional(Autosave()) : std::nullopt;
    return timeline;
}

Sitting::SetAside Sitting::switch_to(SetAside next, Reply& reply) {
    finish_autosave();
    std::swap(game_.timeline, next.timeline);
    std::swap(game_.conversation, next.conversation);
    game_.cursor = {};
    game_.hints = {};
    is_warned_of_loss_ = false;
    reply.new_game = true;
    return next;
}

void Sitting::update_autosave(Reply& reply) {
    std::optional<Autosave>& autosave = game_.timeline.autosave;
    if (const std::string cause = autosave ? autosave->update(whole(game_)) : ""; !cause.empty()) {
        reply.add(game_.wording().message("autosave_failed"_msg, {}, {{"cause", cause}}), Tone::danger);
    }
}

std::string Sitting::finish_autosave() {
    return game_.timeline.autosave ? game_.timeline.autosave->finish(whole(game_)) : "";
}

bool Sitting::may_leave(Reply& reply) {
    const std::string cause = finish_autosave();
    if (cause.empty() || std::exchange(is_warned_of_loss_, true)) {
        return true;
    }
    reply.add(game_.wording().message("would_be_lost"_msg, {}, {{"cause", cause}}), Tone::danger);
    reply.error = ErrorKind::refused;
    return false;
}

CommandResult Sitting::quit(const Call& call) {
    if (may_leave(call.reply)) {
        call.tell("goodbye"_msg);
        call.reply.request = Request::quit;
    }
    return Flow::stop;
}

CommandResult Sitting::restart(const Call& call) {
    if (call.needs_confirming && !game_.is_over()) {
        return Confirmation{game_.wording().message("confirm_restart"_msg)};
    }
    if (!may_leave(call.reply)) {
        return Flow::stop;
    }
    call.reply.discovered.clear();
    Timeline fresh = new_timeline(game_.timeline.progress().seed, call.reply);
    SetAside old = switch_to({std::move(fresh), {.verbose = game_.conversation.verbose}, call.task.sentence},
                             call.reply);
    after_restarts_.clear();
    if (has_been_played(old.timeline)) {
        before_restarts_.push_back(std::move(old));
    }
    return Flow::go_on;
}

CommandResult Sitting::undo(const Call& call) {
    std::optional<std::string> command;
    for (Value left = call.action.number.value_or(1); left > 0; --left) {
        if (std::optional<std::string> earlier = game_.timeline.undo()) {
            command = std::move(earlier);
        } else if (!before_restarts_.empty() && game_.timeline.progress().history.forgotten == 0) {
            after_restarts_.push_back(switch_to(std::move(before_restarts_.back()), call.reply));
            before_restarts_.pop_back();
            after_restarts_.back().played_before = game_.timeline.progress().history.played();
            command = after_restarts_.back().command;
            call.reply.discovered.clear();
        } else {
            break;
        }
    }
    if (!command) {
        return call.refuse(game_.timeline.progress().history.forgotten == 0 ? "nothing_to_undo"_msg
                                                                            : "undo_forgotten"_msg);
    }
    // A thing that a rule created may be gone again, and so may a cell that this line discovered.
    game_.conversation.referents.forget_from(ThingId(game_.view().thing_count()));
    game_.conversation.last_answers.clear();
    std::erase_if(call.reply.discovered,
                  [this](Location cell) { return !game_.timeline.knowledge().discovered(cell); });
    call.tell("undone"_msg, {.number = game_.view().turn()}, {{"command", *command}});
    remind(game_, call.reply);
    return Flow::go_on;
}

CommandResult Sitting::redo(const Call& call) {
    std::optional<std::string> command;
    if (!after_restarts_.empty() &&
        after_restarts_.back().played_before == game_.timeline.progress().history.played()) {
        before_restarts_.push_back(switch_to(std::move(after_restarts_.back()), call.reply));
        after_restarts_.pop_back();
        command = before_restarts_.back().command;
        call.reply.discovered.clear();
    } else {
        command = game_.timeline.redo(call.reply);
    }
    if (!command) {
        return call.refuse("nothing_to_redo"_msg);
    }
    call.tell("redone"_msg, {.number = game_.view().turn()}, {{"command", *command}});
    remind(game_, call.reply);
    return Flow::go_on;
}

CommandResult Sitting::save(const Call& call) {
    const std::string name = slot_in(call.action);
    const std::string shown = options_.in_memory ? name : shown_in_full(name);
    try {
        const std::string text = write_save(game_.world(), game_.timeline.progress(), game_.conversation);
        options_.in_memory ? keep_in_memory(kept_saves_, name, text) : store_save(name, key_of(game_), text);
    } catch (const SaveError& failure) {
        return call.refuse("save_failed"_msg, {},
                           {{"name", shown}, {"cause", failure.cause(game_.wording())}});
    }
    if (game_.timeline.autosave) {
        game_.timeline.autosave->note_saved_elsewhere();
    }
    return call.tell("saved"_msg, {}, {{"name", shown}});
}

Sitting::SetAside Sitting::find_game(const std::string& name) {
    const bool goes_back = lower_case(name) == "autosave" && !kept_saves_.contains(name);
    if (goes_back && left_) {
        return *std::exchange(left_, std::nullopt);
    }
    const auto in_a_new_autosave = [this](SavedGame game) {
        return OpenedSave{std::move(game), options_.autosaves ? std::optional(Autosave()) : std::nullopt};
    };
    const auto open = [&] {
        if (goes_back && continued_from_) {
            return in_a_new_autosave(*continued_from_);
        }
        if (options_.in_memory) {
            require(kept_saves_.contains(name), "cause_no_such_save"_msg);
            return in_a_new_autosave(read_save(kept_saves_[name], game_.timeline.world()));
        }
        const std::optional<Autosave>& own = game_.timeline.autosave;
        const WorldKey key = key_of(game_);
        return open_save(find_save(name, &key, goes_back && own ? own->path() : ""), options_.autosaves,
                         game_.timeline.world());
    };
    OpenedSave save = open();
    return {timeline_of(save), std::move(save.game.conversation)};
}

Words Sitting::other_slots(const std::string& name) const {
    constexpr std::size_t most_suggested = 12;
    Words slots = options_.in_memory || looks_like_path(name) ? Words() : slots_of(key_of(game_));
    for (const auto& [slot, text] : kept_saves_) {
        slots.push_back(slot);
    }
    const bool exists = std::ranges::count(slots, as_file_name(name)) != 0;
    slots.resize(exists ? 0 : std::min(slots.size(), most_suggested));
    return slots;
}

CommandResult Sitting::restore(const Call& call) {
    const std::string name = slot_in(call.action);
    const bool is_kept = has_been_played(game_.timeline);
    try {
        if (!may_leave(call.reply)) {
            return Flow::stop;
        }
        SetAside old = switch_to(find_game(name), call.reply);
        if (is_kept) {
            left_ = std::move(old);
        }
    } catch (const SaveError& failure) {
        return call.refuse("restore_failed"_msg, {},
                           {{"name", options_.in_memory ? name : shown_in_full(name)},
                            {"cause", failure.cause(game_.wording())},
                            {"list", game_.wording().series(other_slots(name))}});
    }
    before_restarts_.clear();
    after_restarts_.clear();
    welcome_back(game_, call.reply);
    return is_kept && options_.autosaves ? call.tell("game_kept"_msg) : Flow::go_on;
}

} // namespace frupal
