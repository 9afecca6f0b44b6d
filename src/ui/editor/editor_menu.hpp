#pragma once

#include "ui/editor/workspace.hpp"

// One table of hotkeys, and the menu and the help page that are made from it.
namespace frupal {

struct EditorHotkey {
    enum class Group : std::uint8_t { paint, things, world };
    enum class Works : std::uint8_t { on_maps, in_rooms, in_places, always };

    char32_t key;
    std::string_view label;
    Group group;
    Works works;
    std::string_view help;
    /// Null if it chooses a tool.
    void (*action)(Workspace&);
    std::optional<Tool> tool{};
};

/// Null if the key has no use now.
const EditorHotkey* find_editor_hotkey(const Workspace& work, Key key);

void draw_editor_menu(const Canvas& canvas, const Workspace& work);

} // namespace frupal
