#pragma once

#include "ui/editor/editor_scene.hpp"

namespace frupal {

enum class EditResult : std::uint8_t { done, failed };

/// What the editor last told the author.
struct StatusMessage {
    std::string text;
    Style style;
    /// Until the next key, a long one may cover some of the viewport.
    bool is_new = true;
};

/// Types commands at an edit::Editor, and keeps the scene, the cursor and the message up to date with it.
class EditorSession {
public:
    explicit EditorSession(edit::Editor editor) : editor_(std::move(editor)), scene_(editor_) {}

    const edit::Editor& editor() const { return editor_; }
    const EditorScene& scene() const { return scene_; }
    const World& world() const { return scene_.world(); }

    /// The command's answer becomes the message.
    EditResult run(const std::string& command);
    void say(std::string text, Style style = theme::strong) { message = {std::move(text), style}; }

    /// The search waits for solve(), so that a frame can first say what is going on.
    void request_solve();
    bool is_solve_requested() const { return is_solve_requested_; }
    void solve(const std::function<bool()>& may_go_on);

    /// Keeps a recovery copy of unsaved work, and says where.
    std::string abandon() { return editor_.buffer().abandon(); }

    /// Nowhere if the world has no place to show.
    Location cursor() const;
    /// The id of the open map or room.
    std::string area() const;
    /// The cursor as a command gives it: "3 4", or nothing in a room.
    std::string here() const;
    void go_to(Location place);
    /// Stops at the edge of the map.
    void move_cursor(Point offset);
    /// Goes round the maps, and then one room of each floor.
    void open_next_map_or_floor();

    StatusMessage message;
    bool wants_to_quit = false;
    /// The world to try out, until the screen takes it; otherwise null.
    std::shared_ptr<const World> playtest;

private:
    edit::Editor editor_;
    EditorScene scene_;
    /// For each map that has been opened, by its id.
    std::map<std::string, Point> cursors_;
    bool is_solve_requested_ = false;
};

} // namespace frupal
