#include "picture/panels.hpp"

#include "command/wording.hpp"
#include "draw/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal::picture {
namespace {

/// Room for the name and the coordinates.
constexpr Point inset{44, 68};
constexpr int border = 28;
constexpr int pixels_between_arrows = 72;
constexpr int narrowest_panel = 380;
/// More than these would hide the map.
constexpr std::size_t most_labels = 300;

/// Large enough for a glyph to be read, for as long as the map then fits in 2048 pixels.
int cell_size(const Map& map) {
    const int side = std::max(map.width, map.height);
    return std::clamp(1200 / side, std::clamp(2048 / side, 1, 12), 48);
}

/// Finds room for labels near what they name, clear of one another.
class Callouts {
public:
    explicit Callouts(Rect bounds) : bounds_(bounds) {}

    /// Keeps labels off a square around a point.
    void reserve(Point centre, int radius) {
        std::ranges::copy(squares_under({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}),
                          std::inserter(taken_, taken_.end()));
    }

    /// The middle of a free place at least `gap` from the anchor, which is then taken. None if all are taken.
    std::optional<Point> place(Point anchor, Size size, int gap) {
        constexpr std::array<Point, 8> sides{
            {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
        for (const int further : {0, 6, 14, 26, 42, 60, 90, 130}) {
            for (const Point side : sides) {
                const int away = side.x != 0 && side.y != 0 ? (gap + further) * 2 / 3 : gap + further;
                const Point middle =
                    anchor + Point{side.x * (away + size.width / 2), side.y * (away + size.height / 2)};
                const Rect area{middle.x - size.width / 2, middle.y - size.height / 2, size.width,
                                size.height};
                if (!bounds_.contains({area.x, area.y}) || !bounds_.contains({area.right(), area.bottom()})) {
                    continue;
                }
                const std::vector<Square> squares = squares_under(area);
                if (std::ranges::none_of(squares, [&](Square square) { return taken_.contains(square); })) {
                    taken_.insert(squares.begin(), squares.end());
                    return middle;
                }
            }
        }
        return std::nullopt;
    }

private:
    using Square = std::pair<int, int>;

    std::vector<Square> squares_under(Rect area) const {
        constexpr int side = 4;
        std::vector<Square> squares;
        for (int y = (area.y - bounds_.y) / side; y <= (area.bottom() - 1 - bounds_.y) / side; ++y) {
            for (int x = (area.x - bounds_.x) / side; x <= (area.right() - 1 - bounds_.x) / side; ++x) {
                squares.emplace_back(y, x);
            }
        }
        return squares;
    }

    Rect bounds_;
    std::set<Square> taken_;
};

using Leg = std::vector<Point>;

/// A leg passes through the middle of each step, which cuts its corners, and ends in the middle of a cell.
void extend(Leg& leg, Point between, Point end) {
    leg.pop_back();
    if (leg.size() >= 2) {
        const Point before = leg.back() - leg[leg.size() - 2];
        const Point after = between - leg.back();
        if (before.x * after.y == before.y * after.x && before.x * after.x + before.y * after.y > 0) {
            leg.pop_back();
        }
    }
    leg.insert(leg.end(), {between, end});
}

/// Whether the hops before and after go the same way.
bool is_on_a_straight(const std::vector<Hop>& hops, std::size_t index) {
    return index > 0 && index + 1 < hops.size() && hops[index - 1].direction == hops[index].direction &&
           hops[index + 1].direction == hops[index].direction;
}

class MapPainter {
public:
    MapPainter(const PlaceIndex& places, MapId map, Marks& marks)
        : places_(places), id_(map), map_(places.view.world().maps[map]), marks_(marks),
          cell_(cell_size(map_)), size_{map_.width * cell_, map_.height * cell_},
          panel_{std::max(size_.width + inset.x + border, narrowest_panel), size_.height + inset.y + border},
          callouts_({4 - inset.x, -28, panel_.width - 8, size_.height + 28 + border - 2}) {}

    Drawing paint(Ground& ground, const Tokens& tokens) {
        svg_ = ground.draw(id_, cell_);
        paint_coordinates();
        paint_route(places_.trail);
        svg_ += tokens.draw(id_, cell_);
        paint_ends(tokens);
        paint_exits();
        paint_callouts();

        const Font heading{16, ink::white, true};
        const std::string name = Wording(places_.view).area_name(Location(id_, {}));
        const std::string extent = fmt::format("{} × {}", map_.width, map_.height);
        const int room = panel_.width - 3 * border - Font().width_of(extent);
        return {panel_, box({0, 0, panel_.width, panel_.height}, 12, ink::panel) +
                            text({border, 26}, shorten(name, heading.columns_in(room)), heading) +
                            text({panel_.width - border, 26}, extent, {12, ink::faint, false, Align::end}) +
                            Drawing{size_, svg_}.at(inset)};
    }

private:
    struct Label {
        Point anchor;
        std::string words;
        Rgb color;
        std::vector<Mark> signs{};
    };

    Point middle_of(Location cell) const { return cell.point() * cell_ + Point{cell_ / 2, cell_ / 2}; }

    void paint_coordinates() {
        constexpr std::array steps{1, 2, 5, 10, 20, 50, 100};
        const int step =
            *std::ranges::find_if(steps, [&](int cells) { return cells * cell_ >= (cells < 5 ? 32 : 90); });
        std::string lines;
        for (int x = 0; x < map_.width; x += step) {
            svg_ +=
                text({x * cell_ + cell_ / 2, -12}, std::to_string(x), {10, ink::faint, false, Align::middle});
            callouts_.reserve({x * cell_ + cell_ / 2, -12}, 6);
            lines += fmt::format("M{} 0v{}", x * cell_, size_.height);
        }
        for (int y = 0; y < map_.height; y += step) {
            svg_ += text({-8, y * cell_ + cell_ / 2}, std::to_string(y), {10, ink::faint, false, Align::end});
            callouts_.reserve({-14, y * cell_ + cell_ / 2}, 6);
            lines += fmt::format("M0 {}h{}", y * cell_, size_.width);
        }
        svg_ += fmt::format("<path d='{}' stroke='#000' stroke-opacity='.09'/>\n", lines);
    }

    /// It keeps callouts off the way that is walked.
    void paint_route(const Trail& trail) {
        std::set<std::pair<Location, Location>> walked;
        for (const Hop& hop : trail.hops) {
            if (hop.from.map() == id_ && hop.is_step()) {
                walked.emplace(hop.from, hop.to);
            }
        }
        std::string arrows;
        std::vector<Leg> legs;
        Location reached;
        int since_arrow = 0;
        for (std::size_t index = 0; index < trail.hops.size(); ++index) {
            const Hop& hop = trail.hops[index];
            const Point from = middle_of(hop.from);
            const Point to = middle_of(hop.to);
            if (hop.from.map() != id_ || !hop.is_step()) {
                reached = Location::nowhere();
                if (hop.from.map() == id_ && hop.to.map() == id_) {
                    // An exit or a rule takes the hero across the map.
                    marks_.explain(Mark::leap);
                    svg_ += line(std::array{from, to}, ink::page, 6,
                                 " stroke-dasharray='1 8' stroke-opacity='.75'") +
                            line(std::array{from, to}, ink::route, 3, " stroke-dasharray='1 8'");
                    arrows += marks_.draw(Mark::arrow, {(from.x + to.x) / 2, (from.y + to.y) / 2},
                                          degrees_of(to - from));
                }
                continue;
            }
            // A step that is also walked the other way keeps to the right, so that both show.
            const Point heading = offset_of(*hop.direction);
            const int lane = walked.contains({hop.to, hop.from}) ? std::clamp(cell_ / 4, 3, 6) : 0;
            const Point between = from + heading * (cell_ / 2) + Point{-heading.y, heading.x} * lane;
            if (hop.from != std::exchange(reached, hop.to)) {
                legs.push_back({from, from});
                since_arrow = pixels_between_arrows - 24;
            }
            extend(legs.back(), between, to);
            callouts_.reserve(between, 3);
            callouts_.reserve(to, 3);
            // An arrow looks best away from a bend, so it waits a little for that.
            since_arrow += cell_;
            if (since_arrow >= pixels_between_arrows * (is_on_a_straight(trail.hops, index) ? 1 : 2)) {
                arrows += marks_.draw(Mark::arrow, between, degrees_of(heading));
                since_arrow = 0;
            }
        }
        const int width = cell_ >= 20 ? 4 : 3;
        for (const Leg& leg : legs) {
            marks_.explain(Mark::route);
            svg_ += line(leg, ink::page, width + 3, " stroke-opacity='.75'") + line(leg, ink::route, width);
        }
        svg_ += arrows;
    }

    void put(Mark mark, Point at, int radius) {
        svg_ += marks_.draw(mark, at);
        callouts_.reserve(at, radius);
    }

    void paint_ends(const Tokens& tokens) {
        const View view = places_.view;
        if (view.here().map() == id_) {
            put(Mark::start, middle_of(view.here()), 10);
            labels_.push_back({middle_of(view.here()), "start", ink::white});
        }
        for (const ThingId goal : tokens.goals_on(id_)) {
            const Point at = middle_of(view.place_of(Location(goal)));
            // The ring has to go round the thing's counter.
            svg_ += fmt::format("<g transform='translate({} {})scale({})'>{}</g>\n", at.x, at.y,
                                std::max(cell_ / 24.0, 1.2), marks_.draw(Mark::goal, {}));
            callouts_.reserve(at, 12);
            labels_.push_back({at, Wording(view).name(goal), ink::white});
        }
        if (!places_.trail.stops.empty() && places_.trail.stops.back().place.map() == id_) {
            put(Mark::win, middle_of(places_.trail.stops.back().place), 10);
        }
    }

    void paint_exits() {
        for (const auto& [cell, exit] : map_.exits) {
            if (exit.to.is_place()) {
                // It stands aside for a thing, where there is room.
                const int aside = cell_ >= 16 && !places_.view.contents(cell).empty() ? cell_ / 2 : 0;
                callouts_.reserve(middle_of(cell), aside);
                put(Mark::entrance, middle_of(cell) + Point{aside, -aside}, 8);
                labels_.push_back({middle_of(cell), "to " + places_.name_of(exit.to), ink::entrance,
                                   places_.exit_marks(exit)});
            }
        }
        const auto end = places_.ways_to.end();
        for (auto way = places_.ways_to.lower_bound(Location(id_, {})); way != end && way->first.map() == id_;
             ++way) {
            const auto& [cell, origins] = *way;
            if (!map_.exits.contains(cell)) {
                put(Mark::landing, middle_of(cell), 4);
            }
            for (const Location origin : std::set(origins.begin(), origins.end())) {
                if (!has_way_back(cell, origin)) {
                    labels_.push_back({middle_of(cell), "from " + places_.name_of(origin), ink::entrance});
                }
            }
        }
    }

    /// Whether an exit at or beside a cell, which has its own label, leads back to about where one came from.
    bool has_way_back(Location cell, Location origin) const {
        return std::ranges::any_of(all_directions, [&](Direction side) {
            const auto found = map_.exits.find(places_.view.world().neighbour(cell, side));
            const Location to = found == map_.exits.end() ? Location::nowhere() : found->second.to;
            return to == origin || (to.is_cell() && to.map() == origin.map() &&
                                    walking_distance(to.point() - origin.point()) <= 2);
        });
    }

    void paint_callouts() {
        const auto first = places_.stops.lower_bound(Location(id_, {}));
        const auto last = std::find_if(first, places_.stops.end(),
                                       [&](const auto& stop) { return stop.first.map() != id_; });
        for (auto stop = first; stop != last; ++stop) {
            callouts_.reserve(middle_of(stop->first), cell_ * 2 / 5);
        }
        std::string above;
        const auto find_place = [&](Point anchor, Size size, int gap, Rgb color) {
            const std::optional<Point> at = callouts_.place(anchor, size, gap);
            if (at) {
                // It starts clear of the thing that it points to.
                const Point apart = *at - anchor;
                const int length = std::max(std::abs(apart.x), std::abs(apart.y));
                const int clear = std::max(cell_ * 2 / 5, 1);
                const std::array leader{anchor + Point{apart.x * clear / length, apart.y * clear / length},
                                        *at};
                svg_ += line(leader, ink::page, 3, " stroke-opacity='.6'") + line(leader, color, 1);
            }
            return at;
        };
        for (auto stop = first; stop != last; ++stop) {
            const Point anchor = middle_of(stop->first);
            for (const std::size_t number : stop->second) {
                const int gap = std::max(cell_ * 2 / 5, 6) + 4;
                above += marks_.badge(
                    number, find_place(anchor, Marks::badge_size(number), gap, ink::route).value_or(anchor));
            }
        }
        labels_.resize(std::min(labels_.size(), most_labels));
        for (const Label& label : labels_) {
            const Font font{12, label.color, true};
            const std::string words = shorten(label.words, 34);
            const Size size{font.width_of(words) + 14 + 18 * count_of(label.signs), 22};
            if (const std::optional<Point> at =
                    find_place(label.anchor, size, std::max(17, cell_ / 2 + 4), label.color)) {
                const Rect area{at->x - size.width / 2, at->y - size.height / 2, size.width, size.height};
                above += box(area, 6, ink::page) + text({area.x + 7, at->y}, words, font);
                for (int sign = 0; sign < count_of(label.signs); ++sign) {
                    above += marks_.draw(label.signs[sign], {area.right() - 12 - 18 * sign, at->y});
                }
            }
        }
        svg_ += above;
    }

    const PlaceIndex& places_;
    MapId id_;
    const Map& map_;
    Marks& marks_;
    int cell_;
    Size size_;
    Size panel_;
    Callouts callouts_;
    std::vector<Label> labels_;
    std::string svg_;
};

} // namespace

Drawing draw_map(const PlaceIndex& places, MapId map, Ground& ground, const Tokens& tokens, Marks& marks) {
    return MapPainter(places, map, marks).paint(ground, tokens);
}

} // namespace frupal::picture
