// The part of EditorPage that draws the viewport and the lines under it.
#include "edit/lookup.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"
#include "ui/editor/editor_page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {

void EditorPage::draw(const Canvas& canvas) const {
    if (text_page_) {
        text_page_->draw(canvas);
        return;
    }
    const Layout parts = layout();
    const Canvas viewport = canvas.part(parts.viewport);
    if (cursor().is_room()) {
        scene_.draw_rooms(viewport, cursor().room(), palette_);
    } else if (cursor().is_cell()) {
        draw_map(viewport);
    } else {
        viewport.write_centred(viewport.height() / 2 - 1, {{"There is nothing to show.", theme::heading}});
        viewport.write_centred(viewport.height() / 2,
                               {{"k lists the problems; n makes a map or a room.", theme::plain}});
    }
    canvas.fill({parts.viewport.right(), 0, 1, parts.menu.height}, {U'│', theme::faint});
    draw_message(canvas);
    draw_menu(canvas.part({parts.menu.x + 1, parts.menu.y, parts.menu.width - 1, parts.menu.height}));
    draw_bottom_line(canvas.part(parts.command_line));
    if (list_) {
        list_->draw(viewport);
    } else if (form_) {
        form_->draw(viewport);
    }
}

std::optional<Cell> EditorPage::cell_with(const Paint& paint, const Terrain& ground) const {
    if (paint.is_thing) {
        const DefinitionId id = edit::definition_with_id(world(), paint.id);
        return id ? std::optional(thing_cell(world().definitions[id], ground.color, palette_)) : std::nullopt;
    }
    const TerrainId id = edit::terrain_with_id(world(), paint.id);
    return id ? std::optional(terrain_cell(world().terrains[id], palette_)) : std::nullopt;
}

std::map<Location, Cell> EditorPage::preview() const {
    const View view = scene_.view();
    const MapId id = editor_.map();
    const auto is_shown = [&](Point cell) {
        return world().maps[id].contains(cell) && layout().viewport.contains(cell - corner());
    };
    std::map<Location, Cell> cells;
    const auto add = [&](Point cell, const std::optional<Cell>& look) {
        if (look) {
            cells[{id, cell}] = *look;
        }
    };
    if (tool_ == Tool::paste && !errand_) {
        const int width = editor_.clipboard_size().x;
        int index = 0;
        for (const edit::Editor::CopiedCell& copied : editor_.clipboard()) {
            const Point cell = cursor().point() + Point{index % width, index / width};
            ++index;
            if (const TerrainId ground =
                    is_shown(cell) ? edit::terrain_with_id(world(), copied.terrain) : TerrainId()) {
                const Paint top = copied.things.empty()
                                      ? Paint{copied.terrain}
                                      : Paint{edit::id_of_mention(copied.things.back()), true};
                add(cell, cell_with(top, world().terrains[ground]));
            }
        }
    } else if (tool_ == Tool::move && !stroke_.empty()) {
        const Location from(id, stroke_.front());
        add(from.point(), terrain_cell(view.terrain(from), palette_));
        if (const ThingId thing = thing_on_top(view, from)) {
            add(cursor().point(), thing_cell(view.definition(thing), view.terrain(cursor()).color, palette_));
        }
    } else {
        for (const Point cell : stroke_cells()) {
            if (is_shown(cell) && tool_ == Tool::copy) {
                const Location place(id, cell);
                add(cell,
                    Cell{scene_.is_bare(place) ? U'·' : scene_.cell(place, palette_).glyph, theme::selected});
            } else if (is_shown(cell)) {
                add(cell, cell_with(paint_, view.terrain({id, cell})));
            }
        }
    }
    // So that it shows even where it changes nothing.
    for (auto& [place, cell] : cells) {
        cell = cell.glyph == U' ' ? Cell{U'·', legible_on(cell.style.background)} : cell;
    }
    return cells;
}

void EditorPage::draw_map(const Canvas& canvas) const {
    const Location focus = cursor();
    const Map& map = world().maps[focus.map()];
    const Point first = corner();
    const std::map<Location, Cell> changes = preview();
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
            Cell cell = changed != changes.end() ? changed->second : scene_.cell(place, palette_);
            if (is_beside && scene_.is_bare(place) &&
                (palette_ == Palette::color || changed == changes.end())) {
                cell = {bracket, legible_on(cell.style.background)};
            } else if (place == focus && cell.glyph == U' ') {
                cell = {U'+', legible_on(cell.style.background)};
            }
            canvas.put({x, y}, cell);
        }
    }
    canvas.mark_map(focus.map(), {map.width, map.height}, first);
    if (!list_ && !form_) {
        canvas.set_caret(focus.point() - first);
    }
}

void EditorPage::draw_message(const Canvas& canvas) const {
    const Layout parts = layout();
    Lines lines;
    append_wrapped(lines, message_, message_is_new_ ? message_style_ : theme::plain, parts.log.width);
    cut_to(lines, message_is_new_ ? screen_.height / 3 : parts.log.height, parts.log.width);
    const int rows = std::max(count_of(lines), parts.log.height);
    const int rule = parts.log.bottom() - rows - 1;
    const int width = parts.viewport.width;
    canvas.fill({0, rule, width, rows + 1}, {});
    canvas.write({parts.log.x, rule + 1}, lines);
    canvas.fill({0, rule, width, 1}, {U'─', theme::faint});
    canvas.put({width, rule}, {U'┤', theme::faint});

    const std::string& path = editor_.file().path();
    const Line file{
        {" " + shorten(path.substr(path.find_last_of("/\\") + 1), width / 3) + " ", theme::section},
        {editor_.has_unsaved_work() ? "unsaved " : "", theme::caution}};
    canvas.write({width - columns(file) - 1, rule}, file);
    std::string title = area();
    if (cursor().is_cell()) {
        const Map& map = world().maps[editor_.map()];
        title += fmt::format(" {}x{}", map.width, map.height);
    }
    canvas.write({1, rule}, title.empty() ? "" : " " + shorten(title, width - columns(file) - 5) + " ",
                 theme::section);
}

void EditorPage::draw_bottom_line(const Canvas& canvas) const {
    if (is_typing_) {
        command_line_.line().draw(canvas, ": ");
    } else if (const Lines hints = hint_lines(tool_hints(), canvas.width());
               !list_ && !form_ && !hints.empty()) {
        canvas.write({0, 0}, hints.front());
    }
}

} // namespace frupal
