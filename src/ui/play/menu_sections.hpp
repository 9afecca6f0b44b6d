#pragma once

#include "draw/lines.hpp"
#include "narrate/panel.hpp"
#include "narrate/reply.hpp"
#include "ui/play/bindings.hpp"

// The sections of the menu, each as lines `width` columns wide. `hotkeys` says whether keys act at once.
namespace frupal {

/// A row of the menu's list of actions.
struct MenuAction {
    /// None for an action that is picked by its digit.
    std::optional<Key> key;
    std::string command;
    std::string label;
    std::string note;
    std::optional<Value> cost;
    /// A step on a map that leads nowhere. It is listed all the same, so that the rows hold still.
    bool blocked = false;
    bool is_way = false;
    /// A way that the player has been warned of.
    bool is_fatal = false;
    /// Given by page_of(). The row with 0 turns the page.
    std::optional<int> digit;
};

using MenuActions = std::vector<MenuAction>;

/// The ways to go, then the things to do.
MenuActions menu_actions(View view, const Knowledge& knowledge, const Bindings& bindings,
                         const std::vector<Direction>& fatal_exits);
/// All that have a key, and as many of the rest as fit in `rows` and can have a digit.
MenuActions page_of(const MenuActions& actions, int page, int rows);

/// "3E 2S", to compare with a clue.
std::string offset_text(const Texts& texts, Point offset);

Lines stats_section(View view, int width);
/// A cost that would use up the hero's stamina is marked as fatal. Long commands are wrapped as far as `size`
/// allows.
Lines actions_section(View view, const MenuActions& actions, bool hotkeys, bool numbered, Size size);
/// The same as buttons, several to a line, for a narrow screen.
Lines action_buttons(View view, const MenuActions& actions, bool hotkeys, bool numbered, int width);
/// A text in brackets that can be clicked.
Line button(const Line& text, const Target& target);
/// One thing to a line if `size` allows, and otherwise run together.
Lines carrying_section(View view, const Load& load, Palette palette, Size size);
/// Who and what is in the hero's room, with their marks on the floor plan; empty if nothing is.
Lines in_sight_section(View view, const std::vector<ThingLine>& things, Palette palette, int width);
/// A world's question has its text above the choices, as far as those leave room in `size`.
Lines question_section(View view, const Question& question, bool hotkeys, Size size);
Lines place_section(View view, const Knowledge& knowledge, Location cursor, int width);
Lines inventory_section(View view, int selected, Size size);

} // namespace frupal
