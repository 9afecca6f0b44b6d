#include "terminal/run.hpp"

#include "screen/screen.hpp"
#include "terminal/console.hpp"
#include "terminal/display.hpp"
#include "terminal/keyboard.hpp"

#include <iostream>

namespace frupal {
namespace {

/// Plays every key that has arrived, so that a burst of them costs one frame.
void play_keys(Keyboard& keyboard, Display& display, Screen& screen) {
    while (!screen.finished()) {
        const std::optional<Key> key = keyboard.read();
        if (!key) {
            return;
        }
        if (key == Key::control(U'l')) {
            display.repaint();
        } else {
            screen.press(*key);
        }
    }
}

/// Returns why an autosave failed, for each that did.
Words play(std::optional<Game> game, std::uint64_t seed, const Settings& settings) {
    Console console;
    Display display;
    console.take_over(settings.mouse);
    Keyboard keyboard;
    Screen screen(std::move(game), seed, display.size(), settings, display.has_color());
    // Quitting, a signal to stop and a hangup all leave by the end of this loop.
    while (!screen.finished()) {
        display.show(screen.draw());
        const Console::Event event = console.wait();
        if (event == Console::Event::closed) {
            break;
        }
        if (event == Console::Event::suspend) {
            display.step_aside();
            console.suspend();
        }
        if (event == Console::Event::input) {
            play_keys(keyboard, display, screen);
        } else {
            display.resize(Console::size());
            screen.resize(display.size());
        }
    }
    // While the console still catches signals, so that a second hangup cannot cut the save short.
    screen.finish();
    return screen.autosave_failures();
}

} // namespace

bool screen_is_usable() {
    return Console::is_usable();
}

void run_screen(std::optional<Game> game, std::uint64_t seed) {
    const Settings settings = load_settings();
    const Words failures = play(std::move(game), seed, settings);
    for (const std::string& warning : settings.warnings) {
        std::cerr << warning << '\n';
    }
    for (const std::string& cause : failures) {
        std::cerr << "frupal: could not autosave: " << cause << '\n';
    }
}

} // namespace frupal
