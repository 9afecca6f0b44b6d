#include "command/answers.hpp"
#include "command/interpreter.hpp"
#include "engine/state/ways.hpp"
#include "game/author/author_commands.hpp"
#include "game/author/inspect.hpp"
#include "game/dialogue/dialogue.hpp"
#include "game/dialogue/world_question.hpp"
#include "game/game_commands.hpp"
#include "import/import.hpp"
#include "load/load.hpp"
#include "load/yaml/documents.hpp"
#include "platform/counted.hpp"
#include "platform/files.hpp"
#include "platform/overloaded.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace frupal {
namespace {

/// The ids of the thing, of all that it starts inside, and of its place.
std::string address(const World& world, ThingId thing) {
    std::string text;
    Location at(thing);
    for (; at.thing(); at = world.copies[at.thing()].location) {
        text += world.definitions[world.copies[at.thing()].definition].id + "/";
    }
    return text + (at.is_place() ? world.place_id(at) : "");
}

std::string id_alone(const World& world, ThingId thing) {
    return world.definitions[world.copies[thing].definition].id;
}

/// Finds the things of one game in a game of a changed world, where their ids may all have shifted. Both
/// games may go on while it is in use.
class Counterparts {
public:
    Counterparts(View from, View to) : from_(from), to_(to), starting_(from.world().copies.size()) {
        std::vector<bool> paired(to.world().copies.size());
        // First those that start where they did, and then those that have been moved.
        for (const auto key : {address, id_alone}) {
            std::map<std::string, std::deque<ThingId>> waiting;
            for (const ThingId thing : to.world().copies.keys()) {
                if (!paired[thing.index()]) {
                    waiting[key(to.world(), thing)].push_back(thing);
                }
            }
            for (const ThingId thing : from.world().copies.keys()) {
                std::deque<ThingId>& alike = waiting[key(from.world(), thing)];
                if (!starting_[thing.index()] && !alike.empty()) {
                    starting_[thing.index()] = alike.front();
                    paired[alike.front().index()] = true;
                    alike.pop_front();
                }
            }
        }
    }

    /// Leaves out whatever has no counterpart.
    ReplayContext of(const ReplayContext& context) const {
        const auto& [it, them, person] = context.referents;
        ReplayContext found{
            {of(it), of(them), of(person)}, {}, {}, context.steps, context.intervenes, context.known};
        for (const auto& [key, things] : context.answers) {
            if (Things others = of(things); !others.empty()) {
                found.answers[key] = std::move(others);
            }
        }
        for (const ToolChoice& choice : context.tools) {
            if (of(choice.obstacle) && (!choice.tool || of(choice.tool))) {
                found.tools.push_back({of(choice.obstacle), of(choice.tool)});
            }
        }
        return found;
    }

private:
    ThingId of(ThingId thing) const {
        if (!thing || thing.index() >= from_.thing_count()) {
            return {};
        }
        if (thing.index() < starting_.size()) {
            return starting_[thing.index()];
        }
        // The third coin to be created stands for the third coin to be created.
        const std::string& id = from_.definition(thing).id;
        std::size_t older = 0;
        for (std::size_t index = starting_.size(); index < thing.index(); ++index) {
            older += from_.definition(ThingId(index)).id == id ? 1U : 0U;
        }
        for (std::size_t index = to_.world().copies.size(); index < to_.thing_count(); ++index) {
            if (to_.definition(ThingId(index)).id == id && older-- == 0) {
                return ThingId(index);
            }
        }
        return {};
    }

    Things of(const Things& things) const {
        Things found;
        for (const ThingId thing : things) {
            if (const ThingId other = of(thing)) {
                found.push_back(other);
            }
        }
        return found;
    }

    View from_;
    View to_;
    /// For each starting copy.
    Things starting_;
};

/// What one command came to in one world.
struct Replayed {
    Reply reply;
    Words changes;
};

std::string excerpt(const std::string& text) {
    constexpr std::size_t longest = 200;
    return text.empty() ? "nothing" : clip(replace_all(text, "\n", " "), longest);
}

/// A text from a few words before the place where it parts from another.
std::string from_difference(const std::string& text, const std::string& other) {
    constexpr std::size_t lead_in = 40;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(text, other).in1 - text.begin());
    const std::size_t gap = same > lead_in ? text.find_last_of(" \n", same - lead_in / 2) : std::string::npos;
    return gap == std::string::npos ? excerpt(text) : "... " + excerpt(text.substr(gap + 1));
}

std::string only_in(const Words& these, const Words& those) {
    Words rest;
    std::ranges::set_difference(these, those, std::back_inserter(rest));
    return excerpt(join(rest, ", "));
}

/// Keeps the first of each sort of difference between a game and its replay.
class Differences {
public:
    void compare(std::size_t number, const std::string& command, const Replayed& then, const Replayed& now) {
        const std::string which = fmt::format("Command {}, \"{}\",", number, command);
        if (now.reply.error && now.reply.error != then.reply.error) {
            if (failures_++ == 0) {
                found_.push_back(
                    {fmt::format("{} no longer works: {}", which, excerpt(now.reply.text())), Tone::refusal});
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

/// Adds to `tools` the choices that can still be made. Returns whether there were any.
bool choose_tools(View view, const std::vector<ToolChoice>& choices, std::vector<ToolChoice>& tools) {
    const std::size_t before = tools.size();
    for (const ToolChoice& choice : choices) {
        const bool can_use =
            !choice.tool || (view.carried(choice.tool) && tool_fits(view, choice.tool, choice.obstacle));
        if (can_use && std::ranges::count(tools, choice.obstacle, &ToolChoice::obstacle) == 0) {
            tools.push_back(choice);
        }
    }
    return tools.size() > before;
}

/// Under the name that it had, if that still leads to it, since messages show the name.
LoadResult load_again(const World& world, const std::string& file, const SourceFinder& find) {
    const std::string known_as = world.own_sources().front().name;
    const std::string name = absolute_path(known_as) == file ? known_as : file;
    return load_world_or_classic(find(name), name);
}

void replay_steps(CurrentGame& game, const ReplayContext& context, Reply& reply) {
    for (const std::optional<Direction>& direction : context.steps) {
        if (game.is_over()) {
            fail(ErrorKind::refused, game.wording().message("game_is_over"_msg), reply);
            return;
        }
        const Action action = direction ? go_action(*direction) : Action{verb::named("wait")};
        Played played = game.timeline.play(action, {.hurried = direction.has_value()}, reply);
        if (played.result.obstacle) {
            fail(ErrorKind::refused, game.wording().message("still_in_the_way"_msg, {played.result.obstacle}),
                 reply);
        }
        game.conversation.last_said = std::move(played.news.said);
        if (reply.error) {
            return;
        }
    }
}

/// A new game in memory, in which the commands of another game's history are played.
class Replay {
public:
    Replay(const std::shared_ptr<const World>& world, const Progress& original)
        : sitting_(world, {.seed = original.seed, .in_memory = true, .file = original.file}, opening_) {
        put_question(opening_);
    }

    CurrentGame& game() { return sitting_.game(); }
    const Reply& opening() const { return opening_; }

    /// Adds one record to the history. What took a turn was no answer, however much it reads like one.
    Replayed play(const std::string& sentence, const ReplayContext& context, bool took_time) {
        Reply reply;
        const History& history = game().timeline.progress().history;
        const std::size_t played = history.played();
        if (context.known) {
            game().conversation.referents = context.referents;
        }
        if (context.intervenes) {
            teleport_or_summon(game(), sentence, reply);
        } else if (!context.steps.empty()) {
            replay_steps(game(), context, reply);
        } else if (std::optional<Action> answer =
                       took_time ? std::nullopt : answer_in(game().view(), sentence)) {
            Task task{.sentence = sentence,
                      .command = Command{{std::move(*answer)}},
                      .referents = context.referents};
            dialogue_.carry_out(sitting_, task, reply);
            answer_tool_questions(context, reply);
        } else {
            play_sentence(sentence, context, reply);
            answer_tool_questions(context, reply);
        }
        // One that did nothing is kept too, so that it is not lost to a mistake which the next reload fixes.
        if (history.played() == played) {
            game().timeline.keep(sentence, context);
        }
        put_question(reply);
        return {std::move(reply), list_changes(game().view(), journal_of(history.past.top().changes))};
    }

private:
    /// So that its words are compared too, and its varying texts move on as they did.
    void put_question(Reply& reply) {
        put_worlds_question(game(), reply);
        game().timeline.count_showings(reply);
    }

    void play_sentence(const std::string& sentence, const ReplayContext& context, Reply& reply) {
        Referents& referents = game().conversation.referents;
        const auto understood = [&](const Command& command) {
            const VerbId verb = command.actions.front().verb;
            if (game().world().verbs[verb].about_the_game &&
                !find_game_command(game().world(), verb)->has(GameCommand::takes_turns)) {
                fail(ErrorKind::refused, "It is now a command about the game.", reply);
                return;
            }
            Task task{
                .sentence = sentence, .answers = context.answers, .command = command, .referents = referents};
            remember(game().view(), command, referents);
            dialogue_.carry_out(sitting_, task, reply);
        };
        std::visit(
            Overloaded{
                understood, [&](const Remark& remark) { reply.add(remark.text); },
                [&](const Clarification& which) { fail(ErrorKind::not_understood, which.question, reply); },
                [&](const Failure& failure) {
                    Task task{.sentence = sentence, .answers = context.answers, .referents = referents};
                    failure.errand ? dialogue_.run_errand(sitting_, task, failure, reply)
                                   : fail(failure.kind, failure.text, reply);
                }},
            interpret(game().view(), sentence, referents, context.answers));
    }

    /// The question of which tool gets the answer that it got before, and any other of the parser's fails.
    void answer_tool_questions(const ReplayContext& context, Reply& reply) {
        while (const std::optional<Question> question = dialogue_.questions.open()) {
            Questions::Pending pending = *dialogue_.questions.drop();
            reply = {};
            if (!pending.obstacle ||
                !choose_tools(game().view(), context.tools, pending.task.command->actions.front().tools)) {
                fail(ErrorKind::not_understood, question->text, reply);
                return;
            }
            dialogue_.carry_out(sitting_, pending.task, reply);
        }
    }

    Reply opening_;
    Sitting sitting_;
    Dialogue dialogue_;
};

bool took_a_turn(const Record& record) {
    return std::ranges::any_of(record.changes,
                               [](const Run& run) { return run.first.fact == Fact::core(Fact::Core::turn); });
}

void replay_in(CurrentGame& game, const std::shared_ptr<const World>& changed, Reply& reply) {
    // The old world is played alongside, to show what each command did there.
    Replay then(game.timeline.world(), game.timeline.progress());
    Replay now(changed, game.timeline.progress());
    const Counterparts same(then.game().view(), then.game().view());
    const Counterparts counterparts(then.game().view(), now.game().view());
    const History& history = game.timeline.progress().history;
    const std::size_t commands = history.past.size();
    Differences differences;
    for (std::size_t number = 1; number <= commands; ++number) {
        const Record record = history.past[number - 1];
        const ReplayContext context = counterparts.of(record.context);
        const bool took_time = took_a_turn(record);
        const Replayed before = then.play(record.command, same.of(record.context), took_time);
        differences.compare(number, record.command, before, now.play(record.command, context, took_time));
    }
    const ReplayContext last = counterparts.of({game.conversation.referents, game.conversation.last_answers});
    game.conversation.referents = last.referents;
    game.conversation.last_answers = last.answers;
    game.conversation.last_said = now.game().conversation.last_said;
    now.game().timeline.autosave = std::move(game.timeline.autosave);
    game.timeline = std::move(now.game().timeline);
    if (game.timeline.autosave) {
        game.timeline.autosave->start_over();
    }
    game.cursor = {};
    game.hints = {};

    reply.new_game = true;
    reply.discovered.clear();
    reply.rules.clear();
    reply.rooms.clear();
    if (!game.is_over()) {
        game.timeline.describe_place({.without_map = game.without_map, .verbose = true}, reply);
    } else {
        reply.add(game.timeline.progress().ending);
        note(game.wording().message("game_is_over"_msg), reply);
    }
    note(fmt::format("Reloaded {} and replayed {}{}.", printable(game.world().own_sources().front().name),
                     counted(commands, "command"),
                     commands == 0 || differences.any() ? "" : ", with the same results"),
         reply);
    const auto is_fault = [&](const Paragraph& one) {
        return now.opening().error && one.tone == Tone::danger;
    };
    std::ranges::copy_if(now.opening().paragraphs, std::back_inserter(reply.paragraphs), is_fault);
    differences.add_to(reply);
}

} // namespace

Flow reload(CurrentGame& game, const GameOptions& options, Reply& reply) {
    const std::string file = game.timeline.progress().file;
    if (options.in_memory) {
        return fail(ErrorKind::refused, "A test or a playtest cannot reload its world.", reply);
    }
    if (game.timeline.progress().history.forgotten != 0) {
        return fail(ErrorKind::refused,
                    "This game's first commands were not kept, so it cannot be replayed. Restart it, and "
                    "then reload.",
                    reply);
    }
    if (file.empty()) {
        const char* why =
            is_bundled(game.world())      ? "This world is built into the program, so there is no file"
            : provenance_of(game.world()) ? "This world was made at random, so there is no file"
                                          : "This game was not started from a file, so there is none";
        return fail(ErrorKind::refused, fmt::format("{} to reload.", why), reply);
    }
    LoadResult loaded;
    try {
        // Any other path came from a save, which may be a stranger's.
        loaded = load_again(game.world(), file, file == options.file ? find_source : find_world_source);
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
    replay_in(game, loaded.world, reply);
    return Flow::go_on;
}

} // namespace frupal
