#include "ui/editor/editor_viewport.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {

Rect EditorViewport::shown() const {
    const Rect viewport = layout().viewport;
    const Point corner = camera_.corner({}, viewport.height);
    return {corner.x, corner.y, viewport.width, viewport.height};
}

void EditorViewport::follow(const EditorSession& session) {
    if (session.cursor().is_cell()) {
        camera_.follow(session.world(), session.cursor(), layout().viewport.size());
    }
}

void EditorViewport::draw(const Canvas& canvas, const Workspace& work) const {
    const Location cursor = work.cursor();
    const Layout parts = layout();
    const Canvas viewport = canvas.part(parts.viewport);
    if (cursor.is_room()) {
        work.session.scene().draw_rooms(viewport, cursor.room(), work.palette);
    } else if (cursor.is_cell()) {
        draw_map(viewport, work);
    } else {
        viewport.write_centred(viewport.height() / 2 - 1, {{"There is nothing to show.", theme::heading}});
        viewport.write_centred(viewport.height() / 2,
                               {{"k lists the problems; n makes a map or a room.", theme::plain}});
    }
    canvas.fill({parts.viewport.right(), 0, 1, parts.menu.height}, {U'│', theme::faint});
    draw_message(canvas, work.session);
}

void EditorViewport::draw_map(const Canvas& canvas, const Workspace& work) const {
    const Location focus = work.cursor();
    const Map& map = work.world().maps[focus.map()];
    const Point first{shown().x, shown().y};
    const std::map<Location, Cell> changes = work.tools.preview(work.session, shown(), work.palette);
    canvas.frame({-first.x - 1, -first.y - 1, map.width + 2, map.height + 2}, theme::faint);
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            const Point point = first + Point{x, y};
            const Point apart = point - focus.point();
            const bool is_beside = apart.y == 0 && std::abs(apart.x) == 1;
            const char32_t bracket = apart.x < 0 ? U'[' : U']';
            if (!map.contains(point)) {
                if (is_beside) {
                    canvas.put({x, y}, {bracket, theme::strong});
                }
                continue;
            }
            const Location place(focus.map(), point);
            const auto changed = changes.find(place);
            Cell cell =
                changed != changes.end() ? changed->second : work.session.scene().cell(place, work.palette);
            if (is_beside && work.session.scene().is_bare(place) &&
                (work.palette == Palette::color || changed == changes.end())) {
                cell = {bracket, legible_on(cell.style.background)};
            } else if (place == focus && cell.glyph == U' ') {
                cell = {U'+', legible_on(cell.style.background)};
            }
            canvas.put({x, y}, cell);
        }
    }
    canvas.mark_map(focus.map(), {map.width, map.height}, first);
    if (!work.has_dialog()) {
        canvas.set_caret(focus.point() - first);
    }
}

void EditorViewport::draw_message(const Canvas& canvas, const EditorSession& session) const {
    const Layout parts = layout();
    const StatusMessage& message = session.message;
    Lines lines;
    append_wrapped(lines, message.text, message.is_new ? message.style : theme::plain, parts.log.width);
    cut_to(lines, message.is_new ? screen.height / 3 : parts.log.height, parts.log.width);
    const int rows = std::max(count_of(lines), parts.log.height);
    const int rule = parts.log.bottom() - rows - 1;
    const int width = parts.viewport.width;
    canvas.fill({0, rule, width, rows + 1}, {});
    canvas.write({parts.log.x, rule + 1}, lines);
    canvas.fill({0, rule, width, 1}, {U'─', theme::faint});
    canvas.put({width, rule}, {U'┤', theme::faint});

    const std::string& path = session.editor().file().path();
    const Line file{
        {" " + shorten(path.substr(path.find_last_of("/\\") + 1), width / 3) + " ", theme::section},
        {session.editor().has_unsaved_work() ? "unsaved " : "", theme::caution}};
    canvas.write({width - columns(file) - 1, rule}, file);
    std::string title = session.area();
    if (session.cursor().is_cell()) {
        const Map& map = session.world().maps[session.editor().map()];
        title += fmt::format(" {}x{}", map.width, map.height);
    }
    canvas.write({1, rule}, title.empty() ? "" : " " + shorten(title, width - columns(file) - 5) + " ",
                 theme::section);
}

} // namespace frupal
