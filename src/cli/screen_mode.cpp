#include "cli/modes.hpp"
#include "terminal/terminal.hpp"
#include "ui/screen.hpp"

#include <iostream>

namespace frupal {

ExitStatus run_screen(std::optional<Game> game, std::optional<edit::Editor> editor, std::uint64_t seed) {
    const Settings settings = load_settings();
    std::optional<Terminal> terminal(std::in_place, settings.mouse);
    Screen screen(std::move(game), seed, terminal->size(), settings, terminal->has_color());
    if (editor) {
        screen.edit(std::move(*editor));
    }
    terminal->run(screen);
    terminal.reset(); // What follows has to stay in view.
    for (const std::string& warning : settings.warnings) {
        std::cerr << warning << '\n';
    }
    for (const std::string& cause : screen.autosave_failures()) {
        std::cerr << "frupal: could not autosave: " << cause << '\n';
    }
    if (!screen.recovery_note().empty()) {
        std::cerr << screen.recovery_note() << '\n';
    }
    return screen.autosave_failures().empty() ? ExitStatus::done : ExitStatus::could_not_run;
}

} // namespace frupal
