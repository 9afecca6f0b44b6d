// The part of Game that reads its world again, and plays the commands so far in the new one.
#include "command/interpreter.hpp"
#include "engine/state/ways.hpp"
#include "game/counterparts.hpp"
#include "game/game.hpp"
#include "game/inspect.hpp"
#include "load/load.hpp"
#include "load/world_file.hpp"
#include "load/yaml/documents.hpp"
#include "platform/counted.hpp"
#include "platform/overloaded.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// What one command came to in one world.
struct Take {
    Reply reply;
    Words changes;
};

Take take_of(Reply reply, const Timeline& timeline) {
    const History& history = timeline.progress().history;
    const std::size_t first = history.records[history.played - 2].changes_end;
    return {std::move(reply), list_changes(timeline.view(), std::span(history.changes).subspan(first))};
}

std::string brief(const std::string& text) {
    constexpr std::size_t longest = 200;
    return text.empty() ? "nothing" : clip(replace_all(text, "\n", " "), longest);
}

/// A text from a few words before the place where it parts from another.
std::string from_difference(const std::string& text, const std::string& other) {
    constexpr std::size_t lead_in = 40;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(text, other).in1 - text.begin());
    const std::size_t gap = same > lead_in ? text.find_last_of(" \n", same - lead_in / 2) : std::string::npos;
    return gap == std::string::npos ? brief(text) : "... " + brief(text.substr(gap + 1));
}

std::string only_in(const Words& these, const Words& those) {
    Words rest;
    std::ranges::set_difference(these, those, std::back_inserter(rest));
    return brief(join(rest, ", "));
}

/// Keeps the first of each sort of difference between a game and its replay.
class Differences {
public:
    void compare(std::size_t number, const std::string& command, const Take& then, const Take& now) {
        const std::string which = fmt::format("Command {}, \"{}\",", number, command);
        if (now.reply.error && now.reply.error != then.reply.error) {
            if (failures_++ == 0) {
                found_.push_back(
                    {fmt::format("{} no longer works: {}", which, brief(now.reply.text())), Tone::refusal});
            }
        } else if (diverged_ || failures_ > 0) {
            return;
        } else if (then.changes != now.changes) {
            diverged_ = true;
            found_.push_back(
                {fmt::format("{} went differently.\nBefore: {}\nNow: {}", which,
                             only_in(then.changes, now.changes), only_in(now.changes, then.changes)),
                 Tone::refusal});
        } else if (found_.empty() && then.reply.text() != now.reply.text()) {
            found_.push_back({fmt::format("{} is the first to read differently: {}", which,
                                          from_difference(now.reply.text(), then.reply.text())),
                              Tone::note});
        }
    }

    bool any() const { return !found_.empty(); }

    void add_to(Reply& reply) const {
        reply.paragraphs.insert(reply.paragraphs.end(), found_.begin(), found_.end());
        if (failures_ > 1) {
            reply.add(fmt::format("{} failed too.", counted(failures_ - 1, "later command")), Tone::refusal);
        }
    }

private:
    std::vector<Paragraph> found_;
    std::size_t failures_ = 0;
    bool diverged_ = false;
};

/// The only commands about the game that a history can hold, whatever a sentence has come to mean.
bool takes_turns(const Verb& verb) {
    constexpr std::array<std::string_view, 7> ids{"travel", "stride", "linger", "explore",
                                                  "back",   "leave",  "empty"};
    return !verb.about_the_game || std::ranges::count(ids, verb.id) != 0;
}

void choose_tools(View view, const std::vector<ToolChoice>& choices, std::vector<ToolChoice>& tools) {
    for (const ToolChoice& choice : choices) {
        const bool can_use =
            !choice.tool || (view.carried(choice.tool) && tool_fits(view, choice.tool, choice.obstacle));
        if (can_use && std::ranges::count(tools, choice.obstacle, &ToolChoice::obstacle) == 0) {
            tools.push_back(choice);
        }
    }
}

/// Under the name that it had, if that still leads to it, since messages show the name.
LoadResult load_again(const World& world, const std::string& file, const SourceFinder& find) {
    const std::string& known_as = world.own_sources().front().name;
    const std::string name = absolute_path(known_as) == file ? known_as : file;
    return load_world_text(find(name), name);
}

} // namespace

void Game::replay_steps(const ReplayContext& cue, Reply& reply) {
    for (const std::optional<Direction>& direction : cue.steps) {
        if (view().status() != Status::playing) {
            fail(ErrorKind::refused, wording().message("game_is_over"_msg), reply);
            return;
        }
        const Action action = direction ? go_action(*direction) : Action{verb::named("wait")};
        Played played = timeline_.play(action, {.hurried = direction.has_value()}, reply);
        if (played.result.obstacle) {
            fail(ErrorKind::refused, wording().message("still_in_the_way"_msg, {played.result.obstacle}),
                 reply);
        }
        conversation_.last_said = std::move(played.news.said);
        if (reply.error) {
            return;
        }
    }
}

void Game::replay_sentence(const std::string& sentence, const ReplayContext& cue, Reply& reply) {
    Task task{.sentence = sentence, .answers = cue.answers, .referents = conversation_.referents};
    std::visit(Overloaded{[&](const Command& command) {
                              if (!takes_turns(world().verbs[command.actions.front().verb])) {
                                  fail(ErrorKind::refused, "It is now a command about the game.", reply);
                                  return;
                              }
                              task.command = command;
                              remember(view(), command, conversation_.referents);
                              carry_out(task, reply);
                          },
                          [&](const Remark& remark) { reply.add(remark.text); },
                          [&](const Clarification& doubt) {
                              fail(ErrorKind::not_understood, doubt.question, reply);
                          },
                          [&](const Failure& failure) { fail(failure.kind, failure.text, reply); }},
               interpret(view(), sentence, conversation_.referents, cue.answers));
    // The question of which tool gets the answer that it got before.
    while (pending_ && pending_->obstacle && pending_->task.command) {
        task = pending_->task;
        std::vector<ToolChoice>& tools = task.command->actions.front().tools;
        const std::size_t chosen = tools.size();
        choose_tools(view(), cue.tools, tools);
        if (tools.size() == chosen) {
            break;
        }
        drop_question();
        reply = {};
        carry_out(task, reply);
    }
    if (question_) {
        reply = {};
        fail(ErrorKind::not_understood, question_->text, reply);
        drop_question();
    }
}

Reply Game::replay(const std::string& sentence, const ReplayContext& cue) {
    Reply reply;
    const std::size_t played = timeline_.progress().history.played;
    if (cue.known) {
        conversation_.referents = cue.referents;
    }
    if (cue.intervenes) {
        intervene(sentence, reply);
    } else if (!cue.steps.empty()) {
        replay_steps(cue, reply);
    } else {
        replay_sentence(sentence, cue, reply);
    }
    // One that did nothing is kept too, so that it is not lost to a mistake which the next reload mends.
    if (timeline_.progress().history.played == played) {
        timeline_.keep(sentence, cue);
    }
    return reply;
}

bool Game::reload(Reply& reply) {
    const std::string file = timeline_.progress().file;
    if (options_.in_memory) {
        return fail(ErrorKind::refused, "A test or a playtest cannot reload its world.", reply);
    }
    if (file.empty()) {
        return fail(
            ErrorKind::refused,
            is_bundled(world())      ? "This world is built into the program, so there is no file to reload."
            : provenance_of(world()) ? "This world was made at random, so there is no file to reload."
                                     : "This game was not started from a file, so there is none to reload.",
            reply);
    }
    LoadResult loaded;
    try {
        // Any other path came from a save, which may be a stranger's.
        loaded = load_again(world(), file, file == options_.file ? find_source : find_world_source);
    } catch (const FileError& failure) {
        return fail(ErrorKind::refused,
                    fmt::format("Could not read {}: {}. The game goes on as it was.", printable(file),
                                failure.what()),
                    reply);
    }
    if (!loaded.world) {
        reply.add(loaded.errors(), Tone::danger);
        return fail(ErrorKind::refused, "The world was not reloaded. The game goes on as it was.", reply);
    }
    replay_in(loaded.world, reply);
    return true;
}

void Game::replay_in(const std::shared_ptr<const World>& changed, Reply& reply) {
    // The old world is played alongside, to show what each command did there.
    const GameOptions quiet{.seed = seed(), .in_memory = true, .file = timeline_.progress().file};
    Game then(timeline_.world(), quiet);
    Game now(changed, quiet);
    const Counterparts same(then.view(), then.view());
    const Counterparts counterparts(then.view(), now.view());
    const History& history = timeline_.progress().history;
    const std::size_t commands = history.played - 1;
    Differences differences;
    for (std::size_t number = 1; number <= commands; ++number) {
        const History::Record& record = history.records[number];
        const ReplayContext cue = counterparts.of(history.cue_of(number));
        const Take before =
            take_of(then.replay(record.command, same.of(history.cue_of(number))), then.timeline_);
        differences.compare(number, record.command, before,
                            take_of(now.replay(record.command, cue), now.timeline_));
    }
    conversation_.referents = counterparts.of(conversation_.referents);
    conversation_.last_answers =
        counterparts.of(ReplayContext{.answers = conversation_.last_answers}).answers;
    conversation_.last_said = now.conversation_.last_said;
    now.timeline_.keep_in(std::move(timeline_.autosave()));
    timeline_ = std::move(now.timeline_);
    if (timeline_.autosave()) {
        timeline_.autosave()->start_over();
    }
    cursor_ = {};
    hints_ = {};

    reply.new_game = true;
    reply.discovered.clear();
    reply.rules.clear();
    reply.rooms.clear();
    if (view().status() == Status::playing) {
        timeline_.describe_place({.without_map = options_.describe_surroundings, .verbose = true}, reply);
    } else {
        reply.add(ending());
        note(wording().message("game_is_over"_msg), reply);
    }
    note(fmt::format("Reloaded {} and replayed {}{}.", printable(world().own_sources().front().name),
                     counted(commands, "command"),
                     commands == 0 || differences.any() ? "" : ", with the same results"),
         reply);
    for (const Paragraph& paragraph : now.opening_.paragraphs) {
        if (now.opening_.error && paragraph.tone == Tone::danger) {
            reply.paragraphs.push_back(paragraph);
        }
    }
    differences.add_to(reply);
}

} // namespace frupal
