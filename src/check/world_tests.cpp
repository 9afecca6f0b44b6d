#include "check/world_tests.hpp"

#include "game/game.hpp"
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
                           status_ids[static_cast<std::size_t>(game.view().status())],
                           exchange_of(test.steps.back(), reply));
    }
    return std::nullopt;
}

} // namespace frupal
