#pragma once

#include "ui/editor/editor_session.hpp"
#include "ui/widgets/key_hints.hpp"

namespace frupal {

enum class Tool : std::uint8_t { brush, line, rectangle, outline, fill, copy, paste, move };

/// What the tools put down: a terrain or a thing, by its id.
struct Paint {
    std::string id;
    bool is_thing = false;

    /// How it looks on that ground. None if the world no longer has it.
    std::optional<Cell> cell(const World& world, const Terrain& ground, Palette palette) const;
};

/// A command that waits for the author to point at a place, on any map or floor.
struct PendingCommand {
    /// What the hint for Space says.
    std::string purpose;
    /// The map or room that the command is about.
    std::string origin;
    /// Without its last word, which is the place.
    std::string command;
};

/// The chosen tool and the stroke that is being made with it. A finished stroke becomes one command.
class Toolbox {
public:
    Tool tool() const { return tool_; }
    const Paint& paint() const { return paint_; }
    bool has_stroke() const { return !stroke_.empty(); }
    bool is_dragging() const { return is_dragging_; }

    void choose(EditorSession& session, Tool tool);
    void hold(Paint paint);
    /// Holds the thing on top at the cursor or, on a second try, the terrain under it.
    void pick(EditorSession& session);
    /// For after a command, which may have deleted what was held.
    void replace_missing_paint(const World& world);

    /// What Space does on a map.
    void use(EditorSession& session);
    /// Puts the brush down, or lifts it and paints where it has been.
    void toggle_brush(EditorSession& session);
    /// To be called when the cursor has moved.
    void extend_stroke(const EditorSession& session);
    void finish_pending(EditorSession& session);
    /// What Esc does.
    void cancel();

    void click(EditorSession& session, Key button, Location place);
    void release(EditorSession& session);

    /// The cells that finishing the stroke would change, as they would be. `shown` is the part of the map in
    /// view.
    std::map<Location, Cell> preview(const EditorSession& session, Rect shown, Palette palette) const;
    KeyHints hints(Location cursor) const;

    std::optional<PendingCommand> pending;

private:
    void finish_stroke(EditorSession& session);
    std::vector<Point> stroke_cells(const EditorSession& session) const;

    Tool tool_ = Tool::brush;
    Paint paint_;
    /// The cells passed over since a stroke began; empty if none has.
    std::vector<Point> stroke_;
    bool is_dragging_ = false;
};

} // namespace frupal
