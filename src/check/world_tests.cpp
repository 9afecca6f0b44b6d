#include "check/world_tests.hpp"

#include "command/interpreter.hpp"
#include "engine/state/conversation.hpp"
#include "game/game.hpp"
#include "load/load.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// Line breaks and runs of spaces are layout, not content.
std::string flattened(std::string_view text) {
    return join(split_at_spaces(compose(printable(text))), " ");
}

/// A label, and beside it the lines of a text.
std::string labelled(std::string_view label, std::string_view text) {
    constexpr int width = 96;
    std::string lines;
    for (const std::string_view paragraph : split(text.empty() ? "(nothing)" : text, '\n')) {
        for (const std::string& line : wrap(printable(paragraph), width)) {
            lines += fmt::format("\n  {:<10}{}", lines.empty() ? label : "", line);
        }
    }
    return lines;
}

/// The wanted text over the likeliest part of the reply, with a caret where they part. Empty if no part is
/// much like it.
std::string comparison(const std::string& wanted_text, const std::string& reply) {
    constexpr std::size_t least_shared = 4;
    constexpr std::size_t margin = 40;
    const std::u32string wanted = decode_utf8(wanted_text);
    const std::u32string actual = decode_utf8(reply);
    std::size_t start = 0;
    std::size_t shared = 0;
    for (std::size_t at = 0; (at = actual.find(wanted.substr(0, shared + 1), at)) != std::u32string::npos;
         ++at) {
        start = at;
        shared = static_cast<std::size_t>(
            std::ranges::mismatch(wanted, std::u32string_view(actual).substr(at)).in1 - wanted.begin());
    }
    if (shared < least_shared) {
        return {};
    }
    const std::size_t skipped = shared - std::min(shared, margin);
    const std::string lead =
        (skipped > 0 ? "..." : "") + encode_utf8(wanted.substr(skipped, shared - skipped));
    const auto rest = [&](const std::u32string& text, std::size_t from) {
        return encode_utf8(text.substr(from, margin)) + (text.size() > from + margin ? "..." : "");
    };
    return fmt::format("\n  expected: {0}{1}\n  actual:   {0}{2}\n            {3:{4}}^", lead,
                       rest(wanted, shared), rest(actual, start + shared), "", columns(lead));
}

std::string exchange_of(const WorldTest::Step& step, const Reply& reply) {
    return labelled("command:", step.command.value_or("(the opening)")) + labelled("reply:", reply.text());
}

/// Empty if the reply is as the step expects.
std::string mismatch(const WorldTest::Step& step, const Reply& reply) {
    const std::string text = flattened(reply.text());
    for (const std::string& wanted : step.must_print) {
        if (text.find(flattened(wanted)) == std::string::npos) {
            return fmt::format("expected \"{}\"{}{}", printable(wanted), exchange_of(step, reply),
                               comparison(flattened(wanted), text));
        }
    }
    for (const std::string& unwanted : step.must_not_print) {
        if (text.find(flattened(unwanted)) != std::string::npos) {
            return fmt::format("did not expect \"{}\"{}", printable(unwanted), exchange_of(step, reply));
        }
    }
    if (reply.error && reply.error != ErrorKind::refused && step.must_print.empty()) {
        return fmt::format("the command failed ({}){}", error_ids[static_cast<std::size_t>(*reply.error)],
                           exchange_of(step, reply));
    }
    return {};
}

constexpr std::string_view indent = "      ";

std::string free_name(const World& world, const std::optional<std::string>& wanted) {
    const auto is_taken = [&](const std::string& name) {
        return std::ranges::count(world.tests, name, &WorldTest::name) != 0;
    };
    if (!wanted) {
        std::string name = "recorded game";
        for (int number = 2; is_taken(name); ++number) {
            name = fmt::format("recorded game {}", number);
        }
        return name;
    }
    std::string name = compose(trim(printable(*wanted)));
    if (name.empty() || is_taken(name)) {
        throw RecordingError(name.empty() ? "the name is empty"
                                          : fmt::format("the world has a test called '{}' already", name));
    }
    return name;
}

std::string as_key(const std::string& name) {
    const bool is_plain =
        lower_case(name) != "null" && std::ranges::all_of(decode_utf8(name), [](char32_t one) {
            return one == U' ' || is_letter_or_digit(one);
        });
    return is_plain ? name : "'" + replace_all(name, "'", "''") + "'";
}

/// The lines of `play` that expect this reply. Inside a literal block, YAML needs no quotes.
std::string expecting(const Reply& reply) {
    constexpr int width = 100;
    const std::string text = reply.text();
    std::string lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        for (const std::string& line : wrap(trim(printable(paragraph)), width)) {
            // These signs would make it another sort of line, and the rest is still a piece of the reply.
            if (const std::size_t start = line.find_first_not_of(">!# "); start != std::string::npos) {
                lines += fmt::format("{}{}\n", indent, trim(std::string_view(line).substr(start)));
            }
        }
    }
    return lines;
}

/// The id of the verb, if the line is a command about the game.
std::string game_verb_of(const Game& game, const std::string& line) {
    const Interpretation meaning = interpret(game.view(), split_line(game.view(), line, {}).first, {});
    const auto* command = std::get_if<Command>(&meaning);
    const Verb* verb = command != nullptr ? &game.world().verbs[command->actions.front().verb] : nullptr;
    return verb != nullptr && verb->about_the_game ? verb->id : "";
}

std::string status_of(View view) {
    return std::string(status_ids[static_cast<std::size_t>(view.status())]);
}

/// Reads the entry back and runs it, so that none is given out that would fail. It may not name an ending.
void prove(const std::shared_ptr<const World>& world, const std::string& entry) {
    const LoadResult holder = load_world_text(
        "format: 1\ntitle: Test\nhero: {start: room}\nrooms: {room: {}}\ntests:\n" + entry, "the new test");
    if (!holder.world) {
        throw RecordingError("it would not load: " + holder.diagnostics.front().message);
    }
    if (const std::optional<std::string> problem = run_world_test(world, holder.world->tests.front())) {
        throw RecordingError("it would not pass:" + problem->substr(problem->find(": ") + 1));
    }
}

} // namespace

std::optional<std::string> run_world_test(const std::shared_ptr<const World>& world, const WorldTest& test,
                                          Coverage* coverage, Deadline deadline) {
    Game game(world, {.seed = test.seed, .in_memory = true, .deadline = deadline});
    Reply reply;
    for (const WorldTest::Step& step : test.steps) {
        reply = step.command ? game.submit(*step.command) : game.opening();
        if (has_passed(deadline)) {
            throw TestTimedOut(world->describe(step.source));
        }
        if (coverage != nullptr) {
            coverage->rules.insert(reply.rules.begin(), reply.rules.end());
            coverage->rooms.insert(reply.rooms.begin(), reply.rooms.end());
            if (const RoomId room = world->hero.start.room()) {
                coverage->rooms.insert(room);
            }
        }
        if (const std::string problem = mismatch(step, reply); !problem.empty()) {
            return world->describe(step.source) + ": " + problem;
        }
    }
    if (test.ends && game.view().status() != *test.ends) {
        return fmt::format("{}: expected the game to be {}, but it is {} after the last command{}",
                           world->describe(test.source), status_ids[static_cast<std::size_t>(*test.ends)],
                           status_of(game.view()), exchange_of(test.steps.back(), reply));
    }
    if (const std::string ending(game.view().ending()); !test.ending.empty() && ending != test.ending) {
        return fmt::format("{}: expected the ending {}, but the game {} after the last command{}",
                           world->describe(test.source), test.ending,
                           ending.empty() ? "is " + status_of(game.view()) : "has the ending " + ending,
                           exchange_of(test.steps.back(), reply));
    }
    return std::nullopt;
}

RecordedTest record_test(const std::shared_ptr<const World>& world, const Words& commands, std::uint64_t seed,
                         const std::optional<std::string>& name) {
    const std::string key = as_key(free_name(*world, name));
    Game game(world, {.seed = seed, .in_memory = true});
    RecordedTest test;
    std::string play;
    for (const std::string& written : commands) {
        const std::string command(trim(printable(written)));
        const Prompt* prompt = open_prompt(game.view());
        const bool is_free_answer = prompt != nullptr && prompt->form == Prompt::Form::free;
        const std::string verb = game_verb_of(game, command);
        const Reply reply = game.submit(command);
        if (reply.request == Request::quit) {
            break;
        }
        if (verb == "restore" && reply.error) {
            throw RecordingError(fmt::format(
                "'{}' needs a save that was not made in this recording, and a test plays from the start",
                command));
        }
        if (reply.error == ErrorKind::world_error) {
            throw RecordingError(fmt::format("'{}' meets a fault that has to be mended first. {}", command,
                                             printable(reply.text())));
        }
        if (reply.error && reply.error != ErrorKind::refused) {
            test.failed_commands.push_back(command);
        }
        // A hint depends on how far a search gets in its time, and the version on the release.
        const bool varies = !is_free_answer && (verb == "hint" || verb == "version");
        play += fmt::format("{}> {}\n{}", indent, command, varies ? "" : expecting(reply));
    }
    if (play.empty()) {
        throw RecordingError("it has no commands");
    }
    const auto entry = [&](std::string_view ends) {
        return fmt::format("  {}:\n    seed: {}\n    ends: {}\n    play: |\n{}", key, seed, ends, play);
    };
    const View view = game.view();
    prove(world, entry(status_of(view)));
    test.yaml = entry(view.ending().empty() ? status_of(view) : std::string(view.ending()));
    return test;
}

} // namespace frupal
