#include "draw/map_picture.hpp"

#include "narrate/memory.hpp"
#include "narrate/panel.hpp"

#include <algorithm>

namespace frupal {
namespace {

struct Share {
    int weight = 0;
    Point sample;
};

using Tally = std::map<TerrainId, Share>;

/// A cell of the commonest terrain.
std::optional<Point> typical(const Tally& tally) {
    const auto most = std::ranges::max_element(tally, {}, [](const auto& one) { return one.second.weight; });
    return most != tally.end() ? std::optional(most->second.sample) : std::nullopt;
}

/// How much a cell deserves to be marked when several share a character; 0 for not at all.
int rank_of(View view, const Knowledge& knowledge, Location cell) {
    if (cell == view.here()) {
        return 5;
    }
    const ThingId thing = thing_on_top(view, cell);
    if (thing && (view.definition(thing).goal || view.definition(thing).win)) {
        return 4;
    }
    if (shows_exit(view, knowledge, cell, Direction::in)) {
        return 3;
    }
    if (!thing || view.is(thing, Kind::obstacle) || view.is(thing, Kind::scenery)) {
        return 0;
    }
    return view.is(thing, Kind::clue) ? 1 : 2;
}

constexpr char32_t upper_half = U'▀';

} // namespace

MapPicture::MapPicture(View view, const Knowledge& knowledge, MapId map, Size space, Palette palette)
    : space_(space), palette_(palette) {
    std::vector<Location> cells;
    for (const Discovery& discovery : knowledge.log()) {
        if (discovery.sort == Discovery::Sort::cell && discovery.subject.map() == map) {
            cells.push_back(discovery.subject);
            bounds_ = bounds_.including(discovery.subject.point());
        }
    }
    bounds_ = bounds_.including(bounds_.corner()); // Never empty, since its size is divided by.
    choose_size({space.width - 2, space.height - 2});
    patches_.resize(index_of({0, size_.height}));
    MapPainter painter(view, knowledge, map, palette);
    paint_terrain(view, cells, painter);
    for (const Location cell : cells) {
        Patch& patch = patches_[index_of(spot_of(cell))];
        if (const int rank = rank_of(view, knowledge, cell); rank > patch.rank) {
            patch = {rank > 0 || size_ == extent() ? painter.image(cell.point()).cell : patch.cell, cell,
                     rank};
        }
    }
}

Location MapPicture::towards(Location from, Direction direction) const {
    const Rect whole{0, 0, size_.width, size_.height};
    for (Point spot = spot_of(from) + offset_of(direction); whole.contains(spot);
         spot = spot + offset_of(direction)) {
        if (const Location place = patches_[index_of(spot)].place; place.is_cell()) {
            return place;
        }
    }
    return from;
}

void MapPicture::draw(const Canvas& canvas, const Cursor& cursor) const {
    const Point corner{(canvas.width() - size_.width) / 2, (canvas.height() - size_.height) / 2};
    canvas.frame({corner.x - 1, corner.y - 1, size_.width + 2, size_.height + 2}, theme::faint);
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            const Patch& patch = patches_[index_of({x, y})];
            canvas.put(corner + Point{x, y}, patch.cell);
            if (patch.place.is_cell()) {
                canvas.mark(corner + Point{x, y}, 1, patch.place);
            }
        }
    }
    const auto mark = [&](Point cell, auto look) {
        if (!bounds_.contains(cell)) {
            return;
        }
        const Point spot = spot_of(Location(cursor.place.map(), cell));
        Patch patch = patches_[index_of(spot)];
        patch.cell.glyph = patch.cell.glyph == upper_half ? U' ' : patch.cell.glyph;
        if (patch.cell.glyph != theme::hero_glyph) {
            canvas.put(corner + spot, look(patch.cell, patch.rank <= 0, palette_));
        }
    };
    for (const Point cell : cursor.route) {
        mark(cell, on_route);
    }
    mark(cursor.place.point(), under_cursor);
}

void MapPicture::choose_size(Size space) {
    if (bounds_.width <= space.width && bounds_.height <= space.height) {
        dots_ = {bounds_.width, bounds_.height * 2};
    } else {
        // A shape may be stretched by a third to use more of the space, but no further.
        const auto at_most = [](int length, int dots, int cells) {
            return length * dots * 4 / (cells * 3) + 1;
        };
        dots_ = {std::min(bounds_.width, space.width), std::min(bounds_.height, space.height * 2)};
        dots_.width = std::min(dots_.width, at_most(bounds_.width, dots_.height, bounds_.height));
        dots_.height = std::min(dots_.height, at_most(bounds_.height, dots_.width, bounds_.width));
    }
    size_ = {dots_.width, (dots_.height + 1) / 2};
}

Point MapPicture::dot_of(Location cell) const {
    return {(cell.point().x - bounds_.x) * dots_.width / bounds_.width,
            (cell.point().y - bounds_.y) * dots_.height / bounds_.height};
}

/// Colours come in half blocks, but a glyph needs a whole character.
void MapPicture::paint_terrain(View view, const std::vector<Location>& cells, MapPainter& painter) {
    const bool halves = paints_terrain(palette_) && size_ != extent();
    std::vector<std::array<Tally, 2>> tallies(patches_.size());
    for (const Location cell : cells) {
        const std::size_t half = halves && dot_of(cell).y % 2 == 1 ? 1 : 0;
        Share& share = tallies[index_of(spot_of(cell))][half][view.terrain_id(cell)];
        // What blocks the way counts for more, so that thin walls and rivers still show.
        share = {share.weight + (view.terrain(cell).blocks ? 2 : 1), cell.point()};
    }
    const auto ground = [&](const Tally& tally) {
        const std::optional<Point> cell = typical(tally);
        return cell ? painter.ground(*cell) : Cell{};
    };
    for (std::size_t index = 0; index < patches_.size(); ++index) {
        const Cell upper = ground(tallies[index][0]);
        const Cell lower = ground(tallies[index][1]);
        patches_[index].cell = halves && upper.style.ground() != lower.style.ground()
                                   ? Cell{upper_half, {upper.style.ground(), lower.style.ground()}}
                                   : upper;
    }
}

} // namespace frupal
