#include "terminal/terminal.hpp"

#include "terminal/console.hpp"
#include "terminal/display.hpp"
#include "terminal/keyboard.hpp"

#include <deque>
#include <utility>

namespace frupal {
namespace {

/// Esc or Ctrl-C stops slow work. The other keys that are pressed meanwhile are played after it.
bool may_work_on(Keyboard& keyboard, std::deque<Key>& typed_ahead) {
    while (const std::optional<Key> key = keyboard.read()) {
        if (key->code == Key::Code::escape) {
            return false;
        }
        typed_ahead.push_back(*key);
    }
    return !Console::take_ctrl_c() && !Console::is_closing();
}

/// Plays every key that has arrived, so that a burst of them costs one frame.
void play_keys(Keyboard& keyboard, Display& display, Screen& screen) {
    std::deque<Key> typed_ahead;
    while (!screen.finished()) {
        if (screen.has_work()) {
            display.show(screen.draw());
            screen.work([&] {
                display.show(screen.draw());
                return may_work_on(keyboard, typed_ahead);
            });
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

} // namespace

Screen run_terminal(bool mouse, const std::function<Screen(Size size, ColorDepth depth)>& open) {
    Console console;
    Display display;
    console.take_over(mouse);
    Screen screen = open(display.size(), display.depth());
    Keyboard keyboard(mouse);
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
            display.repaint(Console::size());
        }
        // On Windows a new size arrives among the keys.
        if (const Size size = display.size(); size != std::exchange(last_size, size)) {
            screen.resize(size);
        }
    }
    // While the console still catches signals, so that a second hangup cannot cut the save short.
    screen.finish();
    return screen;
}

} // namespace frupal
