#pragma once

#include "narrate/reply.hpp"
#include "ui/play/menu_actions.hpp"
#include "ui/widgets/key_hints.hpp"

// The sections of the menu, each as lines `width` columns wide.
namespace frupal {

/// Whether a key acts at once or goes into the command line.
enum class Mode : std::uint8_t { hotkeys, typing };

/// "3E 2S", to compare with a clue.
std::string offset_text(Point offset);

Lines stats_section(const std::vector<StatLine>& stats, Status status, int width);
/// A cost that `stamina` does not cover is marked as deadly.
Lines actions_section(const MenuActions& actions, Mode mode, bool numbered, std::optional<Value> stamina,
                      int width);
Lines question_section(const Question& question, Mode mode, int width);
Lines place_section(View view, const Knowledge& knowledge, Location cursor, int width);
Lines inventory_section(const std::vector<ThingLine>& things, int selected, Size size);

} // namespace frupal
