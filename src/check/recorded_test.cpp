#include "check/world_tests.hpp"
#include "command/interpreter.hpp"
#include "game/game.hpp"
#include "load/load.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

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

/// Reads the entry back and runs it, so that none is given out that would fail.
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

RecordedTest record_test(const std::shared_ptr<const World>& world, const Words& commands, std::uint64_t seed,
                         const std::optional<std::string>& name) {
    const std::string key = as_key(free_name(*world, name));
    Game game(world, {.seed = seed, .in_memory = true});
    RecordedTest test;
    std::string play;
    for (const std::string& written : commands) {
        const std::string command(trim(printable(written)));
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
        const bool varies = verb == "hint" || verb == "version";
        play += fmt::format("{}> {}\n{}", indent, command, varies ? "" : expecting(reply));
    }
    if (play.empty()) {
        throw RecordingError("it has no commands");
    }
    test.yaml = fmt::format("  {}:\n    seed: {}\n    ends: {}\n    play: |\n{}", key, seed,
                            status_ids[static_cast<std::size_t>(game.view().status())], play);
    prove(world, test.yaml);
    return test;
}

} // namespace frupal
