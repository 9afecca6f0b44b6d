#pragma once

#include "draw/map_view.hpp"
#include "ui/editor/workspace.hpp"
#include "ui/widgets/layout.hpp"

namespace frupal {

/// Shows the part of the open map or floor that is around the cursor, with the message under it.
class EditorViewport {
public:
    explicit EditorViewport(Size size) : screen(size) {}

    Layout layout() const { return tall_log_layout(screen, 3); }
    /// The cells of the map that are in view.
    Rect shown() const;
    /// Scrolls to keep the cursor in view.
    void follow(const EditorSession& session);
    void draw(const Canvas& canvas, const Workspace& work) const;

    Size screen;

private:
    void draw_map(const Canvas& canvas, const Workspace& work) const;
    void draw_message(const Canvas& canvas, const EditorSession& session) const;

    Camera camera_;
};

} // namespace frupal
