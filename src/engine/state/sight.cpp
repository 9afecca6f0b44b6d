#include "engine/state/sight.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>
#include <cstdlib>

namespace frupal {
namespace {

/// Tells which cells of one map are opaque.
class Opacity {
public:
    Opacity(View view, MapId map) : view_(view), map_(map) {}

    bool at(Point point) {
        const Location cell(map_, point);
        const Things things = view_.contents(cell);
        if (view_.terrain(cell).opaque ||
            std::ranges::any_of(things, [&](ThingId thing) { return view_.definition(thing).opaque; })) {
            return true;
        }
        const Exit* exit = things.empty() ? nullptr : view_.world().exit_at(cell);
        const bool has_shut_door = shut_door_in(view_, cell) || (exit != nullptr && shut_door(view_, *exit));
        if (has_shut_door && !doors_hide_) {
            doors_hide_ = has_anything_opaque();
        }
        return has_shut_door && doors_hide_ == true;
    }

private:
    bool has_anything_opaque() const {
        const World& world = view_.world();
        const auto is_opaque = [&](TerrainId terrain) { return world.terrains[terrain].opaque; };
        if (std::ranges::any_of(world.maps[map_].terrains, is_opaque)) {
            return true;
        }
        const std::span<const State::Entry> painted = view_.state().facts(Fact::Sort::terrain);
        view_.charge(view_.thing_count() + painted.size());
        for (std::size_t index = 0; index < view_.thing_count(); ++index) {
            if (view_.definition(ThingId(index)).opaque && view_.location(ThingId(index)).map() == map_) {
                return true;
            }
        }
        return std::ranges::any_of(painted, [&](const State::Entry& entry) {
            return MapId(entry.first.subject()) == map_ &&
                   is_opaque(TerrainId(static_cast<std::size_t>(entry.second)));
        });
    }

    View view_;
    MapId map_;
    std::optional<bool> doors_hide_;
};

int divided_down(int dividend, int divisor) {
    return (dividend - (dividend % divisor + divisor) % divisor) / divisor;
}

/// Columns across for each row forward.
struct Slope {
    int across = 0;
    int forward = 1;

    /// The column that it passes through in a row. Between two, the higher or the lower.
    int higher_column(int row) const { return divided_down(2 * row * across + forward, 2 * forward); }
    int lower_column(int row) const { return -Slope{-across, forward}.higher_column(row); }
};

} // namespace

bool are_in_sight(View view, Location one, Location other) {
    if (!one.is_cell() || !other.is_cell() || one.map() != other.map()) {
        return one.is_room() && one == other;
    }
    Opacity opacity(view, one.map());
    const Point apart = other.point() - one.point();
    const bool is_steep = std::abs(apart.y) > std::abs(apart.x);
    const int forward = is_steep ? apart.y : apart.x;
    const Slope slope{is_steep ? apart.x : apart.y, std::abs(forward)};
    const auto hides = [&](int row, int column) {
        const int along = forward > 0 ? row : -row;
        return opacity.at(one.point() + (is_steep ? Point{column, along} : Point{along, column}));
    };
    // A line may graze opaque cells, but not on both of its sides.
    bool is_shut_below = false;
    bool is_shut_above = false;
    for (int row = 1; row < slope.forward && view.world().features.opacity; ++row) {
        is_shut_below = is_shut_below || hides(row, slope.lower_column(row));
        is_shut_above = is_shut_above || hides(row, slope.higher_column(row));
        if (is_shut_below && is_shut_above) {
            return false;
        }
    }
    return true;
}

FieldOfView::FieldOfView(View view) {
    if (!view.world().features.opacity || !view.here().is_cell()) {
        return;
    }
    std::tie(first_, last_) = sight_square(view);
    seen_.resize(index_of(last_) + 1);
    seen_[index_of(view.here().point())] = true;
    for (const Direction direction : straight_directions) {
        cast(view, offset_of(direction));
    }
}

// Albert Ford's symmetric shadowcasting, for one quadrant.
void FieldOfView::cast(View view, Point forward) {
    struct Beam {
        int row;
        Slope first;
        Slope last;
    };
    Opacity opacity(view, view.here().map());
    for (std::vector<Beam> beams{{1, {-1, 1}, {1, 1}}}; !beams.empty();) {
        Beam beam = beams.back();
        beams.pop_back();
        if (beam.first.across * beam.last.forward == beam.last.across * beam.first.forward) {
            continue;
        }
        const int row = beam.row;
        const Point middle = view.here().point() + Point{forward.x * row, forward.y * row};
        std::optional<bool> was_opaque;
        for (int column = beam.first.higher_column(row), end = beam.last.lower_column(row);
             column <= end && covers(middle); ++column) {
            const Point point = middle + Point{forward.y * column, forward.x * column};
            const bool is_opaque = covers(point) && opacity.at(point);
            const bool is_in_beam = column * beam.first.forward >= row * beam.first.across &&
                                    column * beam.last.forward <= row * beam.last.across;
            if (covers(point) && (is_opaque || is_in_beam)) {
                seen_[index_of(point)] = true;
            }
            const Slope edge{2 * column - 1, 2 * row};
            if (was_opaque == true && !is_opaque) {
                beam.first = edge;
            } else if (was_opaque == false && is_opaque) {
                beams.push_back({row + 1, beam.first, edge});
            }
            was_opaque = is_opaque;
        }
        if (was_opaque == false) {
            beams.push_back({row + 1, beam.first, beam.last});
        }
    }
}

} // namespace frupal
