#pragma once

#include "draw/map_view.hpp"
#include "ui/editor/editor_dialogs.hpp"
#include "ui/editor/toolbox.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/text_page.hpp"

// The editor on the screen. It changes a world only by typing commands at an edit::Editor.
//
// handle_input() passes each key to the part of the EditorPage that it is for: an open list or form, the
// Toolbox or a hotkey. Those give commands to the EditorSession, which shows the changed world as an
// EditorScene.
namespace frupal {

/// All that a key, or an item of a list, can act on.
struct EditorPage {
    EditorSession session;
    Size screen;
    Palette palette;
    /// The next that is offered for a random map.
    std::uint64_t seed;
    Toolbox tools{};
    Camera camera{};
    std::variant<std::monostate, EditorList, EditorForm, TextPage> dialog{};
    /// Keys go to the command line.
    bool is_typing = false;
    LineEditor command_line{};

    const World& world() const { return session.world(); }
    const EditorScene& scene() const { return session.scene(); }
    Location cursor() const { return session.cursor(); }
    bool has_dialog() const { return dialog.index() != 0; }
    Layout layout() const { return tall_log_layout(screen, 3); }
    /// The cells of the map that are in view.
    Rect shown() const;
    /// Scrolls to keep the cursor in view.
    void follow_cursor() { camera.follow(world(), cursor(), layout().viewport.size()); }
    void draw(const Canvas& canvas) const;
};

/// Call it once, for a new page.
void greet_author(EditorPage& page);
/// For a click, `target` is what was drawn under the mouse.
void handle_input(EditorPage& page, Key key, const std::optional<Target>& target);

inline EditorList::Action running(std::string command) {
    return [command = std::move(command)](EditorPage& page) { page.session.run(command); };
}

inline EditorList::Action opening(EditorForm (*form)(const EditorSession&)) {
    return [form](EditorPage& page) { page.dialog = form(page.session); };
}

// editor_menu.cpp: one table of hotkeys, and the menu and the help page that are made from it.
KeyResult press_hotkey(EditorPage& page, Key key);
void draw_menu(const Canvas& canvas, const EditorPage& page);

// editor_lists.cpp: each asks the author to choose, unless there is only one choice or none.
void list_terrains(EditorPage& page);
void list_things(EditorPage& page);
void list_new(EditorPage& page);
void list_places(EditorPage& page);
void list_problems(EditorPage& page);
void remove_something(EditorPage& page);
void change_something(EditorPage& page);
void move_something(EditorPage& page);
void add_exit(EditorPage& page);
void dig_from_here(EditorPage& page);

/// What Space does.
void use_tool(EditorPage& page);

enum class AfterSaving : std::uint8_t { stay, quit };

// Each of these asks first if work could be lost.
void save_world(EditorPage& page, AfterSaving then);
void quit_editor(EditorPage& page);
void offer_recovery(EditorPage& page, const edit::RecoveryCopy& copy);

} // namespace frupal
