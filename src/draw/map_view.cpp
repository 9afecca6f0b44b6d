#include "draw/map_view.hpp"

#include "narrate/memory.hpp"
#include "narrate/panel.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// The first position to show along one axis. The map's frame takes one more cell at each end.
int follow_axis(std::optional<int> first, int focus, int shown, int length) {
    if (length <= shown) {
        return -(shown - length) / 2;
    }
    const int margin = std::min(shown / 4, 10);
    const bool is_well_inside = first && focus >= *first + margin && focus < *first + shown - margin;
    return std::clamp(is_well_inside ? *first : focus - shown / 2, -1, length + 1 - shown);
}

struct CellImage {
    Cell cell;
    /// Nothing but terrain, so a mark may be drawn over it.
    bool bare = true;
};

CellImage image_of(View view, const Knowledge& knowledge, Location place, Palette palette) {
    if (place == view.here()) {
        return {hero_cell(palette), false};
    }
    if (!knowledge.discovered(place)) {
        return {};
    }
    const Terrain& terrain = view.terrain(place);
    if (const ThingId thing = thing_on_top(view, place)) {
        return {thing_cell(view.definition(thing), terrain.color, palette), false};
    }
    if (shows_exit(view, knowledge, place, Direction::in)) {
        return {entrance_cell(terrain.color, palette), false};
    }
    return {terrain_cell(terrain, palette)};
}

/// Brackets on either side, so that the cell itself keeps its colours. They never cover a thing.
void draw_cursor(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, Location cursor,
                 Palette palette) {
    const Point spot = cursor.point() - corner;
    bool bracketed = true;
    for (const auto& [side, bracket] : {std::pair{Direction::west, U'['}, std::pair{Direction::east, U']'}}) {
        const Location beside = view.world().neighbour(cursor, side);
        const CellImage image = beside.is_cell() ? image_of(view, knowledge, beside, palette) : CellImage{};
        if (image.bare) {
            canvas.put(spot + offset_of(side), {bracket, legible_on(image.cell.style.background)});
        }
        bracketed = bracketed && image.bare;
    }
    if (CellImage image = image_of(view, knowledge, cursor, palette); !bracketed) {
        if (image.bare && palette == Palette::color) {
            image.cell = {U'+', legible_on(image.cell.style.background)};
        } else {
            image.cell.style.reverse = !image.cell.style.reverse;
        }
        canvas.put(spot, image.cell);
    }
    canvas.set_caret(spot);
}

} // namespace

void Camera::follow(const World& world, Location focus, Size viewport) {
    if (!focus.is_cell()) {
        return;
    }
    const Map& map = world.maps[focus.map()];
    const bool same_picture = map_ == focus.map() && viewport_ == viewport;
    const auto kept = [&](int first) { return same_picture ? std::optional(first) : std::nullopt; };
    corner_ = {follow_axis(kept(corner_.x), focus.point().x, viewport.width, map.width),
               follow_axis(kept(corner_.y), focus.point().y, viewport.height, map.height)};
    map_ = focus.map();
    viewport_ = viewport;
}

Point Camera::corner(Point focus, int rows) const {
    if (rows >= viewport_.height) {
        return corner_;
    }
    return {corner_.x, std::max(corner_.y, focus.y + 4 - rows)};
}

Cell place_cell(View view, const Knowledge& knowledge, Location place, Palette palette) {
    return image_of(view, knowledge, place, palette).cell;
}

void draw_map(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, Location cursor,
              Palette palette) {
    const Map& map = view.world().maps[cursor.map()];
    const Location hero = view.here();
    canvas.frame({-corner.x - 1, -corner.y - 1, map.width + 2, map.height + 2}, theme::faint);
    const std::vector<bool>& discovered = knowledge.discovered_cells(cursor.map());
    const Point end{std::min(corner.x + canvas.width(), map.width),
                    std::min(corner.y + canvas.height(), map.height)};
    for (int y = std::max(corner.y, 0); y < end.y; ++y) {
        for (int x = std::max(corner.x, 0); x < end.x; ++x) {
            if (const Point point{x, y}; discovered[map.index_of(point)]) {
                canvas.put(point - corner, place_cell(view, knowledge, {cursor.map(), point}, palette));
            }
        }
    }
    if (hero.map() == cursor.map()) {
        canvas.put(hero.point() - corner, hero_cell(palette));
    }
    canvas.mark_map(cursor.map(), {map.width, map.height}, corner);
    if (cursor != hero) {
        draw_cursor(canvas, view, knowledge, corner, cursor, palette);
    }
}

} // namespace frupal
