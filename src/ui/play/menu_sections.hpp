#pragma once

#include "ui/play/command_line.hpp"
#include "ui/play/menu_actions.hpp"
#include "ui/widgets/key_hints.hpp"

// The sections of the menu, each as lines `width` columns wide.
namespace frupal {

/// "3E 2S", to compare with a clue.
std::string offset_text(const Texts& texts, Point offset);

Lines stats_section(View view, int width);
/// A cost that would use up the hero's stamina is marked as fatal.
Lines actions_section(View view, const MenuActions& actions, Mode mode, bool numbered, int width);
Lines question_section(View view, const Question& question, Mode mode, int width);
Lines place_section(View view, const Knowledge& knowledge, Location cursor, int width);
Lines inventory_section(View view, int selected, Size size);

} // namespace frupal
