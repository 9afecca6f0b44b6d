#pragma once

#include "game/reply.hpp"
#include "screen/lines.hpp"
#include "screen/menu_actions.hpp"

// The sections of the menu, each as lines `width` columns wide.
namespace frupal {

/// Whether a key acts at once or goes into the command line.
enum class Mode : std::uint8_t { hotkeys, typing };

/// A key, and a word or two on what it does.
struct KeyHint {
    std::string key;
    std::string meaning;
    std::optional<Target> target{};
};

Line hint_line(const KeyHint& hint);
/// As many to a line as fit.
Lines hint_lines(const std::vector<KeyHint>& hints, int width);

/// "3E 2S", to compare with a clue.
std::string offset_text(Point offset);
/// A stamina that has run out shows as 0, however far below it went.
std::string value_text(const StatLine& stat);

Lines stats_section(const std::vector<StatLine>& stats, int width);
/// A cost that `stamina` does not cover is marked as deadly.
Lines actions_section(const MenuActions& actions, Mode mode, std::optional<Value> stamina, int width);
Lines question_section(const Question& question, Mode mode, int width);
Lines place_section(View view, const Knowledge& knowledge, Location cursor, int width);
Lines inventory_section(const std::vector<ThingLine>& things, int selected, Size size);

} // namespace frupal
