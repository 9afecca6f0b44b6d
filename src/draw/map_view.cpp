#include "draw/map_view.hpp"

#include "engine/state/perception.hpp"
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
    return {corner_.x, rows >= viewport_.height ? corner_.y : std::max(corner_.y, focus.y + 4 - rows)};
}

MapPainter::MapPainter(View view, const Knowledge& knowledge, MapId map, Palette palette)
    : view_(view), knowledge_(&knowledge), map_(map), layout_(&view.world().maps[map]),
      discovered_(&knowledge.discovered_cells(map)), palette_(palette), outlook_(view),
      shadings_(view.world().terrains.size()) {
    if (view.here().is_cell() && view.here().map() == map) {
        const auto [first, last] = sight_square(view);
        sight_ = Rect{}.including(first).including(last);
    }
}

Light MapPainter::light_at(Point point) {
    return sight_.contains(point) && outlook_.shows({map_, point}) ? Light::lit : Light::remembered;
}

const Shading& MapPainter::shading_at(Point point) {
    const TerrainId terrain = view_.terrain_id({map_, point});
    std::unique_ptr<Shading>& shading = shadings_[terrain.index()];
    if (!shading) {
        shading = std::make_unique<Shading>(view_.world().terrains[terrain]);
    }
    return *shading;
}

Cell MapPainter::ground(Point point) {
    if (palette_ != Palette::color) {
        return terrain_cell(view_.terrain({map_, point}), palette_);
    }
    // Undiscovered land makes no shore, which would give it away.
    const auto has_land = [&](Direction side) {
        const Point next = point + offset_of(side);
        return layout_->contains(next) && is_discovered(next) && !shading_at(next).has_shores();
    };
    const Shading& shading = shading_at(point);
    return shading.cell(point, light_at(point),
                        shading.has_shores() && std::ranges::any_of(straight_directions, has_land));
}

MapPainter::Image MapPainter::image(Point point) {
    const Location place(map_, point);
    if (place == view_.here()) {
        return {view_.hero_holder() ? rider_cell(palette_) : hero_cell(palette_), false};
    }
    if (!is_discovered(point)) {
        return {};
    }
    const Cell bare = ground(point);
    const auto under = [&] {
        return palette_ == Palette::color ? bare.style.ground() : view_.terrain(place).color;
    };
    // Nearly every cell is empty, and this is the quick way to tell.
    const bool may_hold =
        !view_.world().starting_contents(place).empty() || !view_.state().arrivals(place).empty();
    if (const ThingId thing = may_hold ? thing_on_top(view_, place) : ThingId()) {
        const Definition& definition = view_.definition(thing);
        return {definition.kind == Kind::clue && knowledge_->has_read(thing)
                    ? read_clue_cell(definition, under(), palette_)
                    : thing_cell(definition, under(), palette_, light_at(point)),
                false};
    }
    if (!layout_->exits.empty() && shows_exit(view_, *knowledge_, place, Direction::in)) {
        return {entrance_cell(under(), palette_), false};
    }
    return {bare};
}

void draw_map(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, const Cursor& cursor,
              Palette palette) {
    const MapId id = cursor.place.map();
    const Map& map = view.world().maps[id];
    const Location hero = view.here();
    MapPainter painter(view, knowledge, id, palette);
    canvas.frame_map(id, {map.width, map.height}, corner);
    const std::vector<bool>& discovered = knowledge.discovered_cells(id);
    const Point end{std::min(corner.x + canvas.width(), map.width),
                    std::min(corner.y + canvas.height(), map.height)};
    for (int y = std::max(corner.y, 0); y < end.y; ++y) {
        for (int x = std::max(corner.x, 0); x < end.x; ++x) {
            if (const Point point{x, y}; discovered[map.index_of(point)]) {
                canvas.put(point - corner, painter.image(point).cell);
            }
        }
    }
    for (const Point point : cursor.route) {
        const auto [cell, is_bare] = painter.image(point);
        canvas.put(point - corner, on_route(cell, is_bare, palette));
    }
    if (hero.map() == id) {
        canvas.put(hero.point() - corner, painter.image(hero.point()).cell);
    }
    if (cursor.place != hero) {
        const auto [cell, is_bare] = painter.image(cursor.place.point());
        canvas.put(cursor.place.point() - corner, under_cursor(cell, is_bare, palette));
    }
}

} // namespace frupal
