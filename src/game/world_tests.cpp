#include "game/world_tests.hpp"

#include "game/game.hpp"

#include <fmt/core.h>

namespace frupal {
namespace {

/// Line breaks and runs of spaces are layout, not content.
std::string flattened(std::string_view text) {
    return join(split_at_spaces(text), " ");
}

std::optional<std::string> mismatch(const WorldTest::Step& step, const Reply& reply) {
    const std::string text = flattened(reply.text());
    for (const std::string& wanted : step.must_print) {
        if (text.find(flattened(wanted)) == std::string::npos) {
            return fmt::format("expected \"{}\"", wanted);
        }
    }
    for (const std::string& unwanted : step.must_not_print) {
        if (text.find(flattened(unwanted)) != std::string::npos) {
            return fmt::format("did not expect \"{}\"", unwanted);
        }
    }
    if (reply.error && reply.error != ErrorKind::refused && step.must_print.empty()) {
        return fmt::format("the command failed ({})", error_ids[static_cast<std::size_t>(*reply.error)]);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> run_world_test(const std::shared_ptr<const World>& world, const WorldTest& test) {
    Game game(world, {.seed = test.seed, .in_memory = true});
    for (const WorldTest::Step& step : test.steps) {
        const Reply reply = step.command ? game.submit(*step.command) : game.opening();
        if (const std::optional<std::string> problem = mismatch(step, reply)) {
            return fmt::format("{}: {}\n  > {}\n  {}", world->describe(step.source), *problem,
                               step.command.value_or("(the opening)"),
                               replace_all(reply.text(), "\n", "\n  "));
        }
    }
    if (test.ends && game.view().status() != *test.ends) {
        return fmt::format("{}: expected the game to be {}, but it is {}", world->describe(test.source),
                           status_ids[static_cast<std::size_t>(*test.ends)],
                           status_ids[static_cast<std::size_t>(game.view().status())]);
    }
    return std::nullopt;
}

} // namespace frupal
