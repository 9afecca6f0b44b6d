// The part of EditorPage that turns the use of a tool into one command.
#include "edit/shapes.hpp"
#include "narrate/panel.hpp"
#include "ui/editor/editor_page.hpp"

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

void EditorPage::choose_tool(Tool tool) {
    if (tool == Tool::paste && editor_.clipboard().empty()) {
        say("Nothing has been copied. Press c first.", theme::caution);
        return;
    }
    tool_ = tool;
}

void EditorPage::hold(Paint paint) {
    // Whoever takes up a thing wants one of it far more often than a field full.
    if (paint.is_thing || tool_ == Tool::copy || tool_ == Tool::paste || tool_ == Tool::move) {
        tool_ = Tool::brush;
        stroke_.clear();
    }
    paint_ = std::move(paint);
}

/// The thing on top first, and the terrain under it on a second try.
void EditorPage::pick_from_map() {
    const View view = scene_.view();
    const ThingId thing = thing_on_top(view, cursor());
    const bool takes_thing = thing && !(paint_.is_thing && paint_.id == view.definition(thing).id);
    hold({takes_thing ? view.definition(thing).id : view.terrain(cursor()).id, takes_thing});
    say(fmt::format("Picked {}.", paint_.id));
}

void EditorPage::use_tool() {
    if (paint_.is_thing && cursor().is_room()) {
        run("place " + paint_.id);
        return;
    }
    if (!cursor().is_cell()) {
        list_things();
        return;
    }
    const bool has_begun = !stroke_.empty();
    if (!has_begun && tool_ == Tool::move && world().starting_contents(cursor()).empty()) {
        say("There is nothing here to move.", theme::caution);
        return;
    }
    if (!has_begun) {
        stroke_.push_back(cursor().point());
    }
    if (has_begun || tool_ == Tool::brush || tool_ == Tool::fill || tool_ == Tool::paste) {
        finish_stroke();
    }
}

void EditorPage::extend_stroke() {
    if (!stroke_.empty()) {
        // A quick mouse skips cells.
        const std::vector<Point> passed = edit::line_between(stroke_.back(), cursor().point());
        stroke_.insert(stroke_.end(), passed.begin() + 1, passed.end());
    }
}

std::vector<Point> EditorPage::stroke_cells() const {
    if (stroke_.empty()) {
        return {};
    }
    switch (tool_) {
    case Tool::line: return edit::line_between(stroke_.front(), stroke_.back());
    case Tool::rectangle: return edit::rectangle_between(stroke_.front(), stroke_.back());
    case Tool::outline:
    case Tool::copy: return edit::outline_between(stroke_.front(), stroke_.back());
    case Tool::fill: return edit::patch_around(world().maps[editor_.map()], stroke_.back());
    default: break;
    }
    std::set<std::pair<int, int>> seen;
    std::vector<Point> cells = stroke_;
    std::erase_if(cells, [&](Point cell) { return !seen.emplace(cell.x, cell.y).second; });
    return cells;
}

void EditorPage::finish_stroke() {
    if (stroke_.empty()) {
        return;
    }
    std::vector<Point> cells = stroke_cells();
    const std::string ends = cells_text({stroke_.front(), stroke_.back()});
    stroke_.clear();
    if (tool_ == Tool::copy) {
        tool_ = run("copy " + ends) ? Tool::paste : tool_;
    } else if (tool_ == Tool::paste) {
        run("paste " + here());
    } else if (tool_ == Tool::move) {
        run("move " + ends);
        tool_ = Tool::brush;
    } else if (paint_.is_thing) {
        // Going over a cell again does not pile up copies that cannot be seen.
        std::erase_if(cells, [&](Point cell) {
            return std::ranges::any_of(
                world().starting_contents({editor_.map(), cell}),
                [&](const Placement& one) { return scene_.view().definition(one.second).id == paint_.id; });
        });
        if (cells.empty()) {
            say("It is there already.", theme::caution);
        } else {
            run(fmt::format("place {} {}", paint_.id, cells_text(cells)));
        }
    } else if (tool_ == Tool::brush) {
        run(fmt::format("paint {} {}", paint_.id, cells_text(cells)));
    } else if (tool_ == Tool::fill) {
        run(fmt::format("fill {} {}", paint_.id, here()));
    } else {
        const char* verb = tool_ == Tool::line ? "line" : tool_ == Tool::outline ? "outline" : "rectangle";
        run(fmt::format("{} {} {}", verb, paint_.id, ends));
    }
}

void EditorPage::finish_errand() {
    if (!cursor().is_place()) {
        return;
    }
    const std::string command = errand_->command + " " + world().place_id(cursor());
    run("open " + errand_->origin);
    errand_.reset();
    run(command);
}

} // namespace frupal
