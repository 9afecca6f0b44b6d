#include "fuzz/promises.hpp"
#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"
#include "game/spelling.hpp"
#include "platform/unicode.hpp"

namespace frupal::fuzz {

bool type_commands(std::string_view input) {
    const std::vector<std::string_view> lines =
        split(input.substr(0, input.find_last_not_of('\n') + 1), '\n');
    const auto asks_for = [&](std::string_view word) {
        return lines.front().find(word) != std::string_view::npos;
    };
    Game game(stage(), {.confirm = asks_for("confirm"),
                        .describe_surroundings = asks_for("plain"),
                        .in_memory = true,
                        .hint_time = std::chrono::milliseconds(2),
                        .debug = asks_for("debug")});
    const State start = game.view().state();

    bool knew_verbs = true;
    for (const std::string_view line : lines) {
        knew_verbs = type(game, line).error != ErrorKind::unknown_verb && knew_verbs;
    }
    require_printable(join(completions(game.view(), game.knowledge(), printable(lines.back())), " "));
    play_from_menu(game, 0);
    if (asks_for("save")) {
        require_save_restores(game);
    }
    game.drop_question();
    type(game, "undo 1000000");
    require(game.view().state() == start, "undo goes back to the start");
    return knew_verbs;
}

} // namespace frupal::fuzz
