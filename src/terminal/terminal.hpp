#pragma once

#include "terminal/console.hpp"
#include "terminal/display.hpp"

// Keys in, frames out. A Terminal gives a Screen the keys that Keyboard reads, and shows its frames through
// Display. Console deals with signals and terminal modes. It also reads lines for the modes without a full
// screen.
namespace frupal {

class Screen;

/// Holds the whole terminal for as long as it exists. Ask Console::is_usable() first.
class Terminal {
public:
    explicit Terminal(bool mouse) : mouse_(mouse) { console_.take_over(mouse); }

    Size size() const { return display_.size(); }
    bool has_color() const { return display_.has_color(); }
    /// Until the screen finishes or the terminal goes away, which finishes it.
    void run(Screen& screen);

private:
    Console console_;
    Display display_;
    bool mouse_;
};

} // namespace frupal
