#include "picture/panels.hpp"

#include "command/wording.hpp"
#include "draw/lines.hpp"
#include "picture/map_route.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::picture {
namespace {

/// Room for the name and the coordinates.
constexpr Point inset{44, 68};
constexpr int border = 28;
constexpr int narrowest_panel = 380;
/// More than these would hide the map.
constexpr std::size_t most_labels = 300;

/// Large enough for a glyph to be read, for as long as the map then fits in 2048 pixels.
int cell_size(const Map& map) {
    const int side = std::max(map.width, map.height);
    return std::clamp(1200 / side, std::clamp(2048 / side, 1, 12), 48);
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
        svg_ += draw_route(places_.trail, id_, cell_, callouts_, marks_);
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

    Point middle_of(Location cell) const { return middle_of_cell(cell, cell_); }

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
