#include "ui/editor/toolbox.hpp"

#include "draw/map_view.hpp"
#include "edit/lookup.hpp"
#include "edit/shapes.hpp"
#include "narrate/panel.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

std::string cells_text(const std::vector<Point>& cells) {
    Words parts;
    std::ranges::transform(cells, std::back_inserter(parts), edit::cell_text);
    return join(parts, " ");
}

} // namespace

std::optional<Cell> Paint::cell(const World& world, const Terrain& ground, Palette palette) const {
    if (is_thing) {
        const DefinitionId found = edit::definition_with_id(world, id);
        return found ? std::optional(thing_cell(world.definitions[found], ground.color, palette))
                     : std::nullopt;
    }
    const TerrainId found = edit::terrain_with_id(world, id);
    return found ? std::optional(terrain_cell(world.terrains[found], palette)) : std::nullopt;
}

void Toolbox::replace_missing_paint(const World& world) {
    if (!paint_.cell(world, {}, Palette::color)) {
        // A terrain that blocks will show on a blank map.
        const auto wall = std::ranges::max_element(world.terrains, {}, &Terrain::blocks);
        paint_ = {wall != world.terrains.end() ? wall->id : ""};
    }
}

void Toolbox::choose(EditorSession& session, Tool tool) {
    if (tool == Tool::paste && session.editor().clipboard().empty()) {
        session.say("Nothing has been copied. Press c first.", theme::caution);
        return;
    }
    tool_ = tool;
}

void Toolbox::hold(Paint paint) {
    // A thing is usually placed once, not used to fill an area.
    if (paint.is_thing || tool_ == Tool::copy || tool_ == Tool::paste || tool_ == Tool::move) {
        tool_ = Tool::brush;
        stroke_.clear();
    }
    paint_ = std::move(paint);
}

void Toolbox::pick(EditorSession& session) {
    const View view = session.scene().view();
    const ThingId thing = thing_on_top(view, session.cursor());
    const bool takes_thing = thing && !(paint_.is_thing && paint_.id == view.definition(thing).id);
    hold({takes_thing ? view.definition(thing).id : view.terrain(session.cursor()).id, takes_thing});
    session.say(fmt::format("Picked {}.", paint_.id));
}

void Toolbox::use(EditorSession& session) {
    const bool has_begun = !stroke_.empty();
    if (!has_begun) {
        if (tool_ == Tool::move && session.world().starting_contents(session.cursor()).empty()) {
            session.say("There is nothing here to move.", theme::caution);
            return;
        }
        stroke_.push_back(session.cursor().point());
    }
    if (has_begun || tool_ == Tool::brush || tool_ == Tool::fill || tool_ == Tool::paste) {
        finish_stroke(session);
    }
}

void Toolbox::extend_stroke(const EditorSession& session) {
    if (!stroke_.empty() && session.cursor().is_cell()) {
        // A quick mouse skips cells.
        const std::vector<Point> passed = edit::line_between(stroke_.back(), session.cursor().point());
        stroke_.insert(stroke_.end(), passed.begin() + 1, passed.end());
    }
}

std::vector<Point> Toolbox::stroke_cells(const EditorSession& session) const {
    if (stroke_.empty()) {
        return {};
    }
    switch (tool_) {
    case Tool::line: return edit::line_between(stroke_.front(), stroke_.back());
    case Tool::rectangle: return edit::rectangle_between(stroke_.front(), stroke_.back());
    case Tool::outline:
    case Tool::copy: return edit::outline_between(stroke_.front(), stroke_.back());
    case Tool::fill: return edit::patch_around(session.world().maps[session.editor().map()], stroke_.back());
    default: break;
    }
    std::set<std::pair<int, int>> seen;
    std::vector<Point> cells = stroke_;
    std::erase_if(cells, [&](Point cell) { return !seen.emplace(cell.x, cell.y).second; });
    return cells;
}

void Toolbox::finish_stroke(EditorSession& session) {
    if (stroke_.empty()) {
        return;
    }
    std::vector<Point> cells = stroke_cells(session);
    const std::string ends = cells_text({stroke_.front(), stroke_.back()});
    stroke_.clear();
    if (tool_ == Tool::copy) {
        tool_ = session.run("copy " + ends) == EditResult::done ? Tool::paste : tool_;
    } else if (tool_ == Tool::paste) {
        session.run("paste " + session.here());
    } else if (tool_ == Tool::move) {
        session.run("move " + ends);
        tool_ = Tool::brush;
    } else if (paint_.is_thing) {
        // Going over a cell again does not pile up copies that cannot be seen.
        std::erase_if(cells, [&](Point cell) {
            return std::ranges::any_of(
                session.world().starting_contents({session.editor().map(), cell}), [&](const Placement& one) {
                    return session.scene().view().definition(one.second).id == paint_.id;
                });
        });
        if (cells.empty()) {
            session.say("It is there already.", theme::caution);
        } else {
            session.run(fmt::format("place {} {}", paint_.id, cells_text(cells)));
        }
    } else if (tool_ == Tool::brush) {
        session.run(fmt::format("paint {} {}", paint_.id, cells_text(cells)));
    } else if (tool_ == Tool::fill) {
        session.run(fmt::format("fill {} {}", paint_.id, session.here()));
    } else {
        const char* verb = tool_ == Tool::line ? "line" : tool_ == Tool::outline ? "outline" : "rectangle";
        session.run(fmt::format("{} {} {}", verb, paint_.id, ends));
    }
}

void Toolbox::finish_pending(EditorSession& session) {
    if (!session.cursor().is_place()) {
        return;
    }
    const std::string command = pending->command + " " + session.world().place_id(session.cursor());
    session.run("open " + pending->origin);
    pending.reset();
    session.run(command);
}

void Toolbox::toggle_brush(EditorSession& session) {
    stroke_.empty() ? stroke_.push_back(session.cursor().point()) : finish_stroke(session);
}

void Toolbox::cancel() {
    tool_ = stroke_.empty() || tool_ == Tool::move ? Tool::brush : tool_;
    stroke_.clear();
    is_dragging_ = false;
    pending.reset();
}

void Toolbox::click(EditorSession& session, Key button, Location place) {
    session.go_to(place);
    extend_stroke(session);
    if (pending) {
        finish_pending(session);
    } else if (place.is_room()) {
        return;
    } else if (button.code == Key::Code::right_click) {
        stroke_.clear();
        pick(session);
    } else if ((tool_ == Tool::brush || tool_ == Tool::paste) && stroke_.empty()) {
        stroke_.push_back(place.point());
        is_dragging_ = true;
    } else {
        use(session);
        is_dragging_ = !stroke_.empty();
    }
}

void Toolbox::release(EditorSession& session) {
    is_dragging_ = false;
    // With the other tools, a click without a drag sets one end, and the next click sets the other.
    if (tool_ == Tool::brush || tool_ == Tool::paste || stroke_.size() > 1) {
        finish_stroke(session);
    }
}

std::map<Location, Cell> Toolbox::preview(const EditorSession& session, Rect shown, Palette palette) const {
    const World& world = session.world();
    const Location cursor = session.cursor();
    const View view = session.scene().view();
    const MapId id = cursor.map();
    const auto is_shown = [&](Point cell) { return world.maps[id].contains(cell) && shown.contains(cell); };
    // The nearest cell that is shown, or is the cursor's.
    const auto into_view = [area = shown.including(cursor.point())](Point cell) {
        return Point{std::clamp(cell.x, area.x, area.right() - 1),
                     std::clamp(cell.y, area.y, area.bottom() - 1)};
    };
    std::map<Location, Cell> cells;
    const auto add = [&](Point cell, const std::optional<Cell>& look) {
        if (look) {
            // A dot shows the stroke even where it changes nothing.
            cells[{id, cell}] = look->glyph == U' ' ? Cell{U'·', legible_on(look->style.background)} : *look;
        }
    };
    if (tool_ == Tool::paste && !pending) {
        const Point size = session.editor().clipboard_size();
        for (const Point cell :
             edit::rectangle_between(cursor.point(), into_view(cursor.point() + size - Point{1, 1}))) {
            const Point at = cell - cursor.point();
            const auto& copied = session.editor().clipboard()[static_cast<std::size_t>(at.y) * size.x + at.x];
            if (const TerrainId ground =
                    is_shown(cell) ? edit::terrain_with_id(world, copied.terrain) : TerrainId()) {
                const Paint top = copied.things.empty()
                                      ? Paint{copied.terrain}
                                      : Paint{edit::id_of_mention(copied.things.back()), true};
                add(cell, top.cell(world, world.terrains[ground], palette));
            }
        }
    } else if (tool_ == Tool::move && !stroke_.empty()) {
        const Location from(id, stroke_.front());
        add(from.point(), terrain_cell(view.terrain(from), palette));
        if (const ThingId thing = thing_on_top(view, from)) {
            add(cursor.point(), thing_cell(view.definition(thing), view.terrain(cursor).color, palette));
        }
    } else {
        const bool is_solid = tool_ == Tool::rectangle && !stroke_.empty();
        for (const Point cell : is_solid ? edit::rectangle_between(into_view(stroke_.front()), stroke_.back())
                                         : stroke_cells(session)) {
            if (const Location place(id, cell); is_shown(cell) && tool_ == Tool::copy) {
                const EditorScene& scene = session.scene();
                add(cell,
                    Cell{scene.is_bare(place) ? U'·' : scene.cell(place, palette).glyph, theme::selected});
            } else if (is_shown(cell)) {
                add(cell, paint_.cell(world, view.terrain(place), palette));
            }
        }
    }
    return cells;
}

KeyHints Toolbox::hints(Location cursor) const {
    const KeyHint arrows{"Arrows", "move"};
    const KeyHint tab{Key::Code::tab, "next map or floor"};
    const KeyHint cancel{Key::Code::escape, "cancel"};
    const KeyHint brush{Key::Code::escape, "brush"};
    const std::string paint = shorten(replace_all(paint_.id, "_", " "), 20);
    if (pending) {
        return {{U' ', pending->purpose}, arrows, tab, cancel};
    }
    if (cursor.is_room()) {
        return {
            arrows, {"PgUp PgDn", "stairs"}, {U' ', paint_.is_thing ? "place " + paint : "add a thing"}, tab};
    }
    if (!cursor.is_cell()) {
        return {tab};
    }
    if (!stroke_.empty()) {
        const Point apart = stroke_.back() - stroke_.front();
        const std::string size = fmt::format(" {}x{}", std::abs(apart.x) + 1, std::abs(apart.y) + 1);
        const bool puts = tool_ == Tool::move || tool_ == Tool::paste;
        return {{U' ', puts ? "put it here" : "finish" + (tool_ == Tool::brush ? "" : size)}, arrows, cancel};
    }
    switch (tool_) {
    case Tool::brush:
        return {{U' ', (paint_.is_thing ? "place " : "paint ") + paint},
                {U'd', "draw as you move"},
                arrows,
                {"1-9", "terrain"}};
    case Tool::line: return {{U' ', "start a line of " + paint}, arrows, brush};
    case Tool::fill: return {{U' ', "fill with " + paint}, arrows, brush};
    case Tool::paste: return {{U' ', "paste here"}, arrows, tab, brush};
    case Tool::move: return {{U' ', "lift what is here"}, arrows, brush};
    default: return {{U' ', "set the first corner"}, arrows, brush};
    }
}

} // namespace frupal
