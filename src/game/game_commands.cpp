#include "game/game_commands.hpp"

#include "game/travel/travel_commands.hpp"
#include "narrate/describe.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal {
namespace {

CommandResult give_hint(const Call& call) {
    CurrentGame& game = call.game;
    call.reply.add(game.hints.give(game.world(), game.timeline.progress(), call.options.hint_time),
                   Tone::clue);
    return Flow::go_on;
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
    if (view.is(holder, Kind::container) && !view.has(holder, property::open)) {
        return call.refuse("is_closed"_msg, {holder});
    }
    const VerbId out = view.carried(holder) ? verb::named("drop") : verb::named("take");
    Command command{.several = true};
    for (const ThingId thing : view.contents(Location(holder))) {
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
    {"oops", &Autocorrect::oops, not_repeated},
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
    {"help", reports::help},
    {"exits", reports::exits},
    {"map", reports::overview},
    {"journal", reports::journal},
    {"places", reports::places},
    {"objects", reports::objects},
    {"score", reports::score},
    {"seed", reports::seed},
    {"version", reports::version},
    {"pronouns", reports::pronouns},
    {"recording", "about_recording"_msg},
    {"notify", "about_notify"_msg},
    {"verify", "about_verify"_msg},
});

} // namespace

CommandResult GameCommand::run(const Call& call, Sitting& sitting, Autocorrect& autocorrect,
                               Recorder& recorder) const {
    const Timeline& timeline = call.game.timeline;
    return std::visit(Overloaded{[&](CommandResult (*function)(const Call&)) { return function(call); },
                                 [&](Method<Sitting> method) { return (sitting.*method)(call); },
                                 [&](Method<Autocorrect> method) { return (autocorrect.*method)(call); },
                                 [&](Method<Recorder> method) { return (recorder.*method)(call); },
                                 [&](MessageId text) {
                                     call.reply.add(call.game.wording().message(text));
                                     return CommandResult(Flow::go_on);
                                 },
                                 [&](Report report) {
                                     report({timeline.remembered(), timeline.knowledge(),
                                             call.game.conversation.referents, timeline.progress().seed,
                                             call.action.topic},
                                            call.reply);
                                     return CommandResult(Flow::go_on);
                                 }},
                      handler);
}

const GameCommand* find_game_command(const World& world, VerbId verb) {
    if (verb.index() < verb::ids.size() || world.verbs[verb].reply) {
        return nullptr;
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

void add_report(std::string_view verb, const Situation& situation, Reply& reply) {
    std::get<Report>(std::ranges::find(game_commands, verb, &GameCommand::id)->handler)(situation, reply);
}

} // namespace frupal
