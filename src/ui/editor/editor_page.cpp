#include "ui/editor/editor_page.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

void draw_edited_map(const Canvas& canvas, const EditorPage& page) {
    const Location focus = page.cursor();
    const Map& map = page.world().maps[focus.map()];
    const Point first = page.shown().corner();
    const std::map<Location, Cell> changes = page.tools.preview(page.session, page.shown(), page.palette);
    canvas.frame_map(focus.map(), {map.width, map.height}, first);
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            const Point point = first + Point{x, y};
            if (!map.contains(point)) {
                continue;
            }
            const Location place(focus.map(), point);
            const auto changed = changes.find(place);
            const Cell cell =
                changed != changes.end() ? changed->second : page.scene().cell(place, page.palette);
            const bool is_marked = place == focus && cell.glyph == U' ';
            canvas.put({x, y}, is_marked ? Cell{U'+', legible_on(cell.style.background)} : cell);
        }
    }
    if (!page.has_dialog()) {
        canvas.set_caret(focus.point() - first);
    }
}

void draw_message(const Canvas& canvas, const EditorSession& session, const Layout& parts) {
    const StatusMessage& message = session.message;
    const Lines lines = message.is_new
                            ? text_block(message.text, message.style, parts.log.width, canvas.height() / 3)
                            : text_block(message.text, theme::plain, parts.log.width, parts.log.height);
    const int rows = std::max(count_of(lines), parts.log.height);
    const int rule = parts.log.bottom() - rows - 1;
    const int width = parts.viewport.width;
    canvas.fill({0, rule, width, rows + 1}, {});
    canvas.write({parts.log.x, rule + 1}, lines);
    canvas.fill({0, rule, width, 1}, {U'─', theme::faint});
    canvas.put({width, rule}, {U'┤', theme::faint});

    const std::string& path = session.editor().buffer().file().path();
    const Line file{
        {" " + shorten(path.substr(path.find_last_of("/\\") + 1), width / 3) + " ", theme::section},
        {session.editor().buffer().has_unsaved_work() ? "unsaved " : "", theme::caution}};
    canvas.write({width - columns(file) - 1, rule}, file);
    std::string title = session.area();
    if (session.cursor().is_cell()) {
        const Map& map = session.world().maps[session.editor().map()];
        title += fmt::format(" {}x{}", map.width, map.height);
    }
    canvas.write({1, rule}, padded(shorten(title, width - columns(file) - 5)), theme::section);
}

} // namespace

Rect EditorPage::shown() const {
    const Rect viewport = layout().viewport;
    const Point corner = camera.corner({}, viewport.height);
    return {corner.x, corner.y, viewport.width, viewport.height};
}

void EditorPage::draw(const Canvas& canvas) const {
    if (const auto* text_page = std::get_if<TextPage>(&dialog)) {
        text_page->draw(canvas);
        return;
    }
    const Layout parts = layout();
    const Canvas viewport = canvas.part(parts.viewport);
    if (cursor().is_room()) {
        scene().draw_rooms(viewport, cursor().room(), palette);
    } else if (cursor().is_cell()) {
        draw_edited_map(viewport, *this);
    } else {
        viewport.write_centred(viewport.height() / 2 - 1, {{"There is nothing to show.", theme::heading}});
        viewport.write_centred(viewport.height() / 2,
                               {{"k lists the problems; n makes a map or a room.", theme::plain}});
    }
    canvas.fill({parts.viewport.right(), 0, 1, parts.menu.height}, {U'│', theme::faint});
    draw_message(canvas, session, parts);
    draw_menu(canvas.part(parts.menu), *this);
    const Canvas bottom = canvas.part(parts.command_line);
    if (is_typing) {
        command_line.draw(bottom, ": ");
    } else if (!has_dialog()) {
        bottom.write({0, 0}, hint_lines(tools.hints(cursor()), bottom.width()).front());
    }
    if (const auto* list = std::get_if<EditorList>(&dialog)) {
        list->draw(canvas.part({0, 0, viewport.width(), std::max(viewport.height(), list->least_height())}));
    } else if (const auto* form = std::get_if<EditorForm>(&dialog)) {
        form->draw(viewport);
    }
}

} // namespace frupal
