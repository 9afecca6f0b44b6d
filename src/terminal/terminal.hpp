#pragma once

#include "ui/screen.hpp"

// Keys in, frames out. A Screen gets the keys that Keyboard reads, and its frames are shown through Display.
// Console deals with signals and terminal modes, and reads lines for the modes without a full screen.
namespace frupal {

/// Takes the whole terminal, and runs the screen that `open` makes until it finishes or the terminal goes
/// away. Gives the terminal back, and returns the finished screen. Ask Console::is_usable() first.
Screen run_terminal(bool mouse, const std::function<Screen(Size size, ColorDepth depth)>& open);

} // namespace frupal
