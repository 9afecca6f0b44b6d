#pragma once

#include "ui/play/play_page.hpp"

namespace frupal {

/// Does what a key means in a game. For a click, `target` is what was drawn under the mouse.
void handle_input(PlayPage& page, Key key, const std::optional<Target>& target);

} // namespace frupal
