#include "game/game_commands.hpp"

#include "command/forms.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "game/about.hpp"
#include "game/spelling.hpp"
#include "game/travel/travel_commands.hpp"
#include "load/provenance.hpp"
#include "narrate/clue_journal.hpp"
#include "narrate/describe.hpp"
#include "narrate/own_words.hpp"
#include "narrate/panel.hpp"
#include "narrate/recall.hpp"
#include "platform/overloaded.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

CommandResult give_hint(const Call& call) {
    CurrentGame& game = call.game;
    return call.say(game.hints.give(game.timeline.world(), game.timeline.progress(), call.options.hint_time),
                    Tone::clue);
}

CommandResult correct_mistake(const Call& call) {
    const std::optional<Mistake> mistake = std::exchange(call.game.mistake, std::nullopt);
    if (!mistake) {
        return call.reject("nothing_to_correct"_msg);
    }
    const std::string fixed = with_word_replaced(mistake->sentence, mistake->word, call.action.topic);
    call.tell("corrected"_msg, {}, {{"command", fixed}});
    return Task{
        .sentence = fixed, .script = {fixed}, .corrected = call.task.corrected, .rest = call.task.rest};
}

CommandResult repeat_last(const Call& call) {
    const Conversation& conversation = call.game.conversation;
    if (conversation.last_sentence.empty()) {
        return call.reject("nothing_to_repeat"_msg);
    }
    return Task{.sentence = conversation.last_sentence,
                .answers = conversation.last_answers,
                .script = call.task.script,
                .corrected = call.task.corrected,
                .rest = call.task.rest,
                .repeated = true};
}

template <bool verbose>
CommandResult set_verbose(const Call& call) {
    call.game.conversation.verbose = verbose;
    return call.tell(verbose ? "now_verbose"_msg : "now_brief"_msg);
}

CommandResult empty_holder(const Call& call) {
    const View view = call.game.view();
    const ThingId holder = call.action.noun;
    if (!holder || (!view.is(holder, Kind::container) && !view.is(holder, Kind::supporter))) {
        return call.refuse("not_a_holder"_msg, {.second = holder});
    }
    if (is_distant(view, holder)) {
        return call.refuse("is_distant"_msg, {holder});
    }
    if (view.is(holder, Kind::container) && !view.has(holder, property::open)) {
        return call.refuse("is_closed"_msg, {holder});
    }
    const VerbId out = view.carried(holder) ? verb::named("drop") : verb::named("take");
    Command command{.several = true};
    for (const ThingId thing : loose_contents(view, holder)) {
        if (!view.is(thing, Kind::scenery)) {
            command.actions.push_back(
                {call.action.second ? verb::named("put") : out, thing, call.action.second});
        }
    }
    if (command.actions.empty()) {
        return fail(ErrorKind::refused, describe_holder(call.game.wording(), holder), call.reply);
    }
    return command;
}

/// The ways to type the verbs that start with the topic's first word, or else all the commands.
std::string report_help(const Call& call, const Wording& wording) {
    const World& world = call.game.world();
    const auto help_line = [&](const std::string& usage, const std::string& meaning) {
        return wording.message("help_line"_msg, {}, {{"usage", usage}, {"meaning", meaning}});
    };
    const Words words = words_of(call.action.topic);
    Words lines;
    std::set<VerbId> listed;
    for (const std::size_t index : world.vocabulary.forms_starting(words.empty() ? " " : words.front())) {
        Form form = world.vocabulary.forms[index];
        const Verb& verb = world.verbs[form.verb];
        form.parts.front().words = {words.front()};
        if (!verb.hidden && listed.insert(form.verb).second) {
            lines.insert(verb.id == words.front() ? lines.begin() : lines.end(),
                         help_line(usage_of(wording, form.parts), verb.help));
        }
    }
    std::string text = wording.message("help_with_verb"_msg, {}, {{"list", join(lines, "\n")}});
    if (!lines.empty() && !text.empty()) {
        return text;
    }
    call.reply.request = Request::help;
    lines.clear();
    for (const HelpLine& line : help_lines(world)) {
        lines.push_back(help_line(line.usage, line.meaning));
    }
    return wording.message("help"_msg, {}, {{"list", join(lines, "\n")}});
}

std::string report_exits(const Call& call, const Wording& wording) {
    const RoomId room = wording.view().here().room();
    if (!room) {
        return describe_surroundings(wording, Location::nowhere(), {});
    }
    const std::vector<Direction> fatal = call.game.warnings.fatal_exits(call.game.timeline);
    Words lines;
    for (const Direction direction : listed_exits(wording.view(), room)) {
        lines.push_back(
            describe_way(wording, call.game.timeline.knowledge(), direction) +
            (std::ranges::count(fatal, direction) != 0 ? " " + wording.message("way_fatal"_msg) : ""));
    }
    return lines.empty() ? wording.message("no_exits"_msg) : join(lines, "\n");
}

/// Tells what the player knows. A screen may show its own `page` in place of the text.
template <auto describe, Request page = Request::none>
std::string report(const Call& call, const Wording& wording) {
    call.reply.request = page == Request::none ? call.reply.request : page;
    return describe(wording.view(), call.game.timeline.knowledge());
}

std::string report_objects(const Call& call, const Wording& wording) {
    const Knowledge& knowledge = call.game.timeline.knowledge();
    Words lines;
    for (const ThingId thing : known_things(wording.view(), knowledge)) {
        if (!wording.view().has(thing, property::fixed)) {
            lines.push_back(describe_whereabouts(wording.view(), knowledge, {.things = {thing}}));
        }
    }
    return lines.empty() ? wording.message("no_objects"_msg) : join(lines, "\n");
}

std::string report_score(const Call& /*call*/, const Wording& wording) {
    return wording.message("score"_msg, {.number = wording.view().turn()},
                           {{"list", describe_stats(wording)}});
}

std::string report_seed(const Call& call, const Wording& wording) {
    const std::string seed = std::to_string(call.game.timeline.progress().seed);
    std::string game_seed = wording.message("seed"_msg, {}, {{"seed", seed}});
    const std::optional<Provenance> made = provenance_of(call.game.world());
    if (!made) {
        return game_seed;
    }
    const std::string origin = wording.message("random_world"_msg, {},
                                               {{"name", made->kind},
                                                {"seed", made->seed},
                                                {"difficulty", made->difficulty},
                                                {"command", made->command()}});
    return made->seed == seed ? origin : origin + "\n" + game_seed;
}

std::string report_version(const Call& /*call*/, const Wording& wording) {
    return join(about_world(wording), "\n") + "\n" + wording.message("about_help"_msg);
}

std::string report_pronouns(const Call& call, const Wording& wording) {
    const auto& [it, them, person] = call.game.conversation.referents;
    return wording.message("pronouns"_msg, {it, person}, {{"list", list_things(wording, them)}});
}

using enum GameCommand::Traits;

constexpr auto game_commands = std::to_array<GameCommand>({
    {"quit", &Sitting::quit, needs_exact_spelling | not_repeated | not_recorded},
    {"restart", &Sitting::restart, needs_exact_spelling | not_repeated},
    {"undo", &Sitting::undo},
    {"redo", &Sitting::redo, needs_exact_spelling},
    {"save", &Sitting::save, needs_exact_spelling | not_repeated},
    {"restore", &Sitting::restore, needs_exact_spelling | not_repeated},
    {"transcript", &Recorder::start_transcript, needs_exact_spelling | not_repeated | not_recorded},
    {"transcript_off", &Recorder::end_transcript, not_repeated | not_recorded},
    {"oops", correct_mistake, not_repeated},
    {"again", repeat_last, not_repeated},
    {"hint", give_hint},
    {"verbose", set_verbose<true>},
    {"brief", set_verbose<false>},
    {"empty", empty_holder, takes_turns},
    {"travel", travel::go_to, takes_turns},
    {"stride", travel::stride, takes_turns},
    {"linger", travel::linger, takes_turns},
    {"explore", travel::explore, takes_turns},
    {"back", travel::go_back, takes_turns},
    {"leave", travel::leave, takes_turns},
    {"where", travel::where_is},
    {"help", report_help},
    {"exits", report_exits},
    {"map", report<sketch_map, Request::overview>},
    {"journal", report<describe_journal, Request::journal>},
    {"places", report<describe_places>},
    {"objects", report_objects},
    {"score", report_score},
    {"seed", report_seed},
    {"version", report_version},
    {"pronouns", report_pronouns},
    {"recording", "about_recording"_msg},
    {"notify", "about_notify"_msg},
    {"verify", "about_verify"_msg},
});

CommandResult play_other_verb(const Call& call) {
    const Verb& verb = call.game.world().verbs[call.action.verb];
    const Action other{.verb = verb.stands_for, .noun = call.action.noun, .actor = call.action.actor};
    return verb.id == "follow" && !other.actor ? travel::follow_lead(call, other) : Command{{other}};
}

/// For each verb that stands for another.
constexpr GameCommand stand_in{"", play_other_verb, takes_turns};

} // namespace

CommandResult GameCommand::run(const Call& call, Sitting& sitting, Recorder& recorder) const {
    const Overloaded handle{
        [&](CommandResult (*function)(const Call&)) { return function(call); },
        [&](Method<Sitting> method) { return (sitting.*method)(call); },
        [&](Method<Recorder> method) { return (recorder.*method)(call); },
        [&](Report tell) {
            const Timeline& timeline = call.game.timeline;
            return CommandResult(call.say(
                tell(call, {timeline.remembered(), timeline.knowledge().recital(), Wording::Use::told})));
        },
        [&](MessageId text) { return CommandResult(call.say(call.game.telling().message(text))); }};
    return std::visit(handle, handler);
}

const GameCommand* find_game_command(const World& world, VerbId verb) {
    if (world.verbs[verb].is_basic || world.verbs[verb].reply) {
        return nullptr;
    }
    if (world.verbs[verb].stands_for) {
        return &stand_in;
    }
    const auto found = std::ranges::find(game_commands, world.verbs[verb].id, &GameCommand::id);
    return found == game_commands.end() ? nullptr : &*found;
}

bool is_repeatable(const World& world, VerbId verb) {
    const GameCommand* command = find_game_command(world, verb);
    // One that the world has rules for is repeated like any action, unless it would then repeat itself.
    return command == nullptr || !command->has(not_repeated) ||
           (!world.verbs[verb].about_the_game && command->id != "again");
}

} // namespace frupal
