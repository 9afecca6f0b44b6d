#include "terminal/run.hpp"

#include "terminal/console.hpp"
#include "terminal/display.hpp"
#include "terminal/keyboard.hpp"
#include "ui/screen.hpp"

#include <deque>
#include <iostream>
#include <utility>

namespace frupal {
namespace {

/// Esc stops slow work. The other keys that are pressed meanwhile are played after it.
bool may_work_on(Keyboard& keyboard, std::deque<Key>& typed_ahead) {
    while (const std::optional<Key> key = keyboard.read()) {
        if (key->code == Key::Code::escape) {
            return false;
        }
        typed_ahead.push_back(*key);
    }
    return !Console::is_closing();
}

/// Plays every key that has arrived, so that a burst of them costs one frame.
void play_keys(Keyboard& keyboard, Display& display, Screen& screen) {
    std::deque<Key> typed_ahead;
    while (!screen.finished()) {
        if (screen.has_work()) {
            display.show(screen.draw());
            screen.work([&] { return may_work_on(keyboard, typed_ahead); });
        }
        const std::optional<Key> key = typed_ahead.empty() ? keyboard.read() : typed_ahead.front();
        if (!typed_ahead.empty()) {
            typed_ahead.pop_front();
        }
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

struct Parting {
    /// What to say once the terminal is restored.
    Words notes;
    bool has_kept_all = true;
};

Parting play(std::optional<Game> game, std::optional<edit::Editor> editor, std::uint64_t seed,
             const Settings& settings) {
    Console console;
    Display display;
    console.take_over(settings.mouse);
    Keyboard keyboard(settings.mouse);
    Screen screen(std::move(game), seed, display.size(), settings, display.has_color());
    if (editor) {
        screen.edit(std::move(*editor));
    }
    // Quitting, a signal to stop and a hangup all leave by the end of this loop.
    for (Size last_size = display.size(); !screen.finished();) {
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
        }
        // On Windows a new size arrives among the keys.
        if (const Size size = display.size(); size != std::exchange(last_size, size)) {
            screen.resize(size);
        }
    }
    // While the console still catches signals, so that a second hangup cannot cut the save short.
    screen.finish();
    Words notes = settings.warnings;
    for (const std::string& cause : screen.autosave_failures()) {
        notes.push_back("frupal: could not autosave: " + cause);
    }
    if (!screen.recovery_note().empty()) {
        notes.push_back(screen.recovery_note());
    }
    return {notes, screen.autosave_failures().empty()};
}

bool report(const Parting& parting) {
    for (const std::string& note : parting.notes) {
        std::cerr << note << '\n';
    }
    return parting.has_kept_all;
}

} // namespace

bool screen_is_usable() {
    return Console::is_usable();
}

bool run_screen(std::optional<Game> game, std::uint64_t seed) {
    return report(play(std::move(game), std::nullopt, seed, load_settings()));
}

void run_editor(edit::Editor editor, std::uint64_t seed) {
    report(play(std::nullopt, std::move(editor), seed, load_settings()));
}

} // namespace frupal
