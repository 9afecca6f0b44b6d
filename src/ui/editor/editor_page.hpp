#pragma once

#include "ui/editor/editor_viewport.hpp"

// The editor on the screen. It changes a world only by typing commands at an edit::Editor.
//
// EditorPage passes each key to the part of the Workspace that it is for: an open list or form, the Toolbox
// or a hotkey. Those give commands to the EditorSession, which loads the world again into an EditorScene. The
// EditorViewport and the menu draw the Workspace.
namespace frupal {

class EditorPage {
public:
    /// `seed` is the first that is offered for a random map.
    EditorPage(edit::Editor editor, Size screen, Palette palette, std::uint64_t seed);

    void resize(Size screen);
    /// For a click, `target` is what was drawn under the mouse.
    void press(Key key, const std::optional<Target>& target);
    void draw(const Canvas& canvas) const;

    /// A slow command waits for work(), so that a frame can first say what is going on.
    bool has_work() const { return work_.session.is_solve_requested(); }
    void work(const std::function<bool()>& may_go_on) { work_.session.solve(may_go_on); }

    /// The world to try out, once for each time that it was asked for; otherwise null.
    std::shared_ptr<const World> take_playtest() { return work_.session.take_playtest(); }
    bool wants_to_quit() const { return work_.session.wants_to_quit; }
    /// Keeps a recovery copy of unsaved work, and says where.
    std::string abandon() { return work_.session.abandon(); }

private:
    void press_while_typing(Key key);
    void press_mouse(Key key, const std::optional<Target>& target);
    void run_typed(const std::string& line);

    Workspace work_;
    EditorViewport viewport_;
    EditorLine command_line_;
};

} // namespace frupal
