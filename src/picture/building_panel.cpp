#include "picture/panels.hpp"

#include "command/wording.hpp"
#include "draw/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

// An exit is a line where a straight one can be drawn. Any other is written in its room's box, so that exits
// which loop or disagree never tangle.
namespace frupal::picture {
namespace {

constexpr int card_width = 176;
constexpr int card_padding = 9;
constexpr int inner_width = card_width - 2 * card_padding;
constexpr Size card_gap{60, 52};
constexpr int building_border = 28;
constexpr int floor_heading = 18;
constexpr int between_floors = 6;
constexpr int stub_length = 14;
/// From the middle of a box, to leave that to the ways north and south.
constexpr int stairs_offset = 48;

using Path = std::vector<Point>;

/// The point `distance` pixels from `from` on the way to `to`.
Point along(Point from, Point to, int distance) {
    const Point apart = to - from;
    const double share = distance / std::hypot(apart.x, apart.y);
    return from + Point{static_cast<int>(std::lround(apart.x * share)),
                        static_cast<int>(std::lround(apart.y * share))};
}

std::string things_in(View view, RoomId room) {
    Words names;
    for (const ThingId thing : view.contents(Location(room))) {
        if (!view.is(thing, Kind::scenery)) {
            names.push_back(Wording(view).name(thing));
        }
    }
    return list_with_counts(names);
}

void add_centred(Drawing& card, const std::string& words, const Font& font) {
    card.add_rows(wrapped(words, font.columns_in(inner_width), 3), {card_width / 2, font.size / 2 + 2},
                  font.size + 3, font);
}

void add_exit(Drawing& card, const PlaceIndex& places, RoomId room, Direction direction, Marks& marks) {
    const World& world = places.view.world();
    const Exit& exit = *world.rooms[room].exit(direction);
    const Mark mark = exit.to.is_cell()                 ? Mark::entrance
                      : direction == Direction::up      ? Mark::up
                      : direction == Direction::down    ? Mark::down
                      : offset_of(direction) == Point{} ? Mark::in_or_out
                                                        : Mark::winding;
    Font font{10, mark == Mark::entrance  ? ink::entrance
                  : mark == Mark::winding ? ink::winding
                                          : ink::stairs};
    if (places.exits_on_route.contains({room, direction})) {
        font.color = ink::route;
    }
    std::vector<Mark> signs = places.exit_marks(exit);
    if (exit.to.is_room() && exit.to.room() != room && is_one_way(world, room, direction)) {
        signs.push_back(Mark::one_way);
    }
    std::string words = exit.to.room() == room ? "back here" : places.name_of(exit.to);
    if (mark != Mark::up && mark != Mark::down) {
        words = fmt::format("{}: {}", id_of(direction), words);
    }
    const int top = card.size.height + 9;
    const int heading = mark == Mark::up ? -90 : mark == Mark::down ? 90 : degrees_of(offset_of(direction));
    card.svg += marks.draw(mark, {card_padding + 6, top}, mark == Mark::winding ? heading : 0);
    for (int sign = 0; sign < count_of(signs); ++sign) {
        card.svg += marks.draw(signs[sign], {card_width - card_padding - 6 - 17 * sign, top},
                               signs[sign] == Mark::one_way ? heading : 0);
    }
    const int room_for_words = font.columns_in(inner_width - 17 * (1 + count_of(signs)));
    card.add_rows(wrapped(words, room_for_words, 3), {card_padding + 17, 9}, 12, font);
    card.size.height += 5;
}

void add_stops(Drawing& card, std::span<const std::size_t> numbers, Marks& marks) {
    const int pitch = Marks::badge_size(numbers.back()).width + 3;
    while (!numbers.empty()) {
        const auto row =
            numbers.first(std::min(numbers.size(), static_cast<std::size_t>(inner_width / pitch)));
        int x = (card_width - pitch * (count_of(row) - 1)) / 2;
        for (const std::size_t number : row) {
            card.svg += marks.badge(number, {x, card.size.height + 12});
            x += pitch;
        }
        card.size.height += 20;
        numbers = numbers.subspan(row.size());
    }
}

/// What is written in a room's box: its name, its things, the `listed` exits in words, and its stops.
Drawing card_contents(const PlaceIndex& places, RoomId room, std::span<const Direction> listed,
                      Marks& marks) {
    Drawing card{{card_width, card_padding}};
    add_centred(card, places.name_of(Location(room)), {13, ink::white, true, Align::middle});
    if (const std::string things = things_in(places.view, room); !things.empty()) {
        card.size.height += 2;
        add_centred(card, things, {10, ink::plain.towards(ink::room, 15), false, Align::middle});
    }
    card.size.height += listed.empty() ? 0 : 3;
    for (const Direction direction : listed) {
        add_exit(card, places, room, direction, marks);
    }
    if (const auto stops = places.stops.find(Location(room)); stops != places.stops.end()) {
        add_stops(card, stops->second, marks);
    }
    card.size.height += card_padding;
    return card;
}

/// The box, with the contents in its middle.
std::string draw_card(const PlaceIndex& places, RoomId room, Rect area, const Drawing& contents,
                      Marks& marks) {
    const Location place(room);
    const std::optional<Expression>& darkness = places.view.world().rooms[room].dark;
    const bool dark = darkness && (darkness->op != Op::constant || darkness->value != 0);
    const bool is_start = places.view.here() == place;
    std::string edge =
        stroke(dark ? ink::faint.towards(ink::page, 35) : ink::room.towards(ink::white, 25), 1);
    if (dark) {
        marks.explain(Mark::dark);
    }
    if (!is_start && !places.ways_to.contains(place) && !places.rooms_seen.contains(room)) {
        marks.explain(Mark::cut_off);
        edge = stroke(ink::warning, 2) + " stroke-dasharray='5 6'";
    } else if (places.rooms_on_route.contains(room)) {
        edge = stroke(ink::route.towards(ink::panel, 25), 2);
    }
    std::string svg = box(area, 8, dark ? ink::page : ink::room, edge) +
                      contents.at({area.x, area.y + (area.height - contents.size.height) / 2});
    if (is_start) {
        svg += marks.draw(Mark::start, {area.x + 14, area.y - 3});
    }
    if (places.is_won_at(place)) {
        svg += marks.draw(Mark::win, {area.right() - 14, area.y - 3});
    }
    return svg;
}

class BuildingPainter {
public:
    BuildingPainter(const PlaceIndex& places, const Building& building, Marks& marks)
        : places_(places), world_(places.view.world()), building_(building), marks_(marks) {}

    Drawing paint() {
        int first_column = std::numeric_limits<int>::max();
        int last_column = std::numeric_limits<int>::min();
        for (const Floor& floor : building_) {
            for (const auto& [room, spot] : floor.plan.spots()) {
                first_column = std::min(first_column, spot.x + floor.shift);
                last_column = std::max(last_column, spot.x + floor.shift);
            }
        }
        panel_.size.width =
            (last_column - first_column) * (card_width + card_gap.width) + card_width + 2 * building_border;
        for (const Floor& floor : building_) {
            lay_out(floor, floor.shift - first_column);
        }
        panel_.size.height -= between_floors;
        for (const auto& [room, card] : cards_) {
            for (const auto& [direction, exit] : world_.rooms[room].exits) {
                paint_exit(room, direction, exit);
            }
        }
        panel_.svg += route_;
        for (const auto& [room, card] : cards_) {
            panel_.svg += draw_card(places_, room, card.area, card.contents, marks_);
        }
        panel_.svg += signs_;
        return std::move(panel_);
    }

private:
    struct Card {
        const FloorPlan* plan = nullptr;
        Drawing contents;
        Rect area;
    };

    /// The side by which an exit runs straight to its room, if it does.
    std::optional<Point> straight_side(const FloorPlan& plan, RoomId room, Direction direction) const {
        const RoomId to = world_.rooms[room].exit(direction)->to.room();
        if (!plan.has(to) || is_stairs(direction)) {
            return std::nullopt;
        }
        Point side = offset_of(direction);
        if (side == Point{}) {
            const Point apart = plan.spot(to) - plan.spot(room);
            side = {std::clamp(apart.x, -1, 1), std::clamp(apart.y, -1, 1)};
            // A compass exit on that side gets the line instead.
            const auto claims = [&](RoomId from, Point way) {
                const std::optional<Direction> compass = direction_of(way);
                const Exit* exit = compass ? world_.rooms[from].exit(*compass) : nullptr;
                return exit != nullptr && exit->to.is_place();
            };
            if (to == room || claims(room, side) || claims(to, side * -1)) {
                return std::nullopt;
            }
        }
        return plan.in_line(room, side, to) ? std::optional(side) : std::nullopt;
    }

    void lay_out(const Floor& floor, int shift) {
        std::map<int, int> heights;
        for (const auto& [room, spot] : floor.plan.spots()) {
            std::vector<Direction> listed;
            for (const auto& [direction, exit] : world_.rooms[room].exits) {
                if (exit.to.is_place() &&
                    (offset_of(direction) == Point{} || !straight_side(floor.plan, room, direction))) {
                    listed.push_back(direction);
                }
            }
            cards_[room] = {&floor.plan, card_contents(places_, room, listed, marks_)};
            heights[spot.y] = std::max({heights[spot.y], cards_[room].contents.size.height, 42});
        }
        const int top = panel_.size.height;
        const bool headed = building_.size() > 1;
        std::map<int, int> tops;
        int bottom = top + building_border + (headed ? floor_heading : 0) - card_gap.height;
        for (const auto& [row, height] : heights) {
            tops[row] = bottom + card_gap.height;
            bottom = tops[row] + height;
        }
        for (const auto& [room, spot] : floor.plan.spots()) {
            const Rect area{building_border + (spot.x + shift) * (card_width + card_gap.width), tops[spot.y],
                            card_width, heights[spot.y]};
            cards_[room].area = area;
            columns_.emplace(area.x, area.y);
        }
        panel_.svg += box({0, top, panel_.size.width, bottom + building_border - top}, 12, ink::panel);
        if (headed) {
            panel_.svg +=
                text({16, top + 18}, floor.level == 0 ? "LEVEL 0" : fmt::format("LEVEL {:+}", floor.level),
                     {12, ink::faint, true});
        }
        panel_.size.height = bottom + building_border + between_floors;
    }

    Point port(RoomId room, Point side) const {
        const Rect area = cards_.at(room).area;
        // Corners are rounded.
        const int inward = side.x != 0 && side.y != 0 ? 2 : 0;
        return Point{area.x + (side.x + 1) * area.width / 2, area.y + (side.y + 1) * area.height / 2} -
               side * inward;
    }

    /// Between rooms that lie one above the other: straight, or else round the rooms between, on a free side.
    Path new_stairs(RoomId upper, RoomId lower) {
        const Rect above = cards_.at(upper).area;
        const Rect below = cards_.at(lower).area;
        if (above.x != below.x || above.y >= below.y || cards_.at(upper).plan == cards_.at(lower).plan) {
            return {};
        }
        for (const int side : {1, -1}) {
            const Point top = port(upper, {0, 1}) + Point{side * stairs_offset, 0};
            const Point foot = port(lower, {0, -1}) + Point{side * stairs_offset, 0};
            std::vector<std::pair<int, int>>& taken = stairwells_[top.x];
            if (std::ranges::any_of(taken,
                                    [&](auto span) { return span.first < foot.y && top.y < span.second; })) {
                continue;
            }
            taken.emplace_back(top.y, foot.y);
            if (columns_.upper_bound({above.x, above.y})->second == below.y) {
                return {top, foot};
            }
            const int aside = port(upper, {side, 0}).x + side * 17;
            constexpr int bend = card_gap.height / 2 - 2;
            return {top,
                    {top.x, top.y + bend},
                    {aside, top.y + bend},
                    {aside, foot.y - bend},
                    {foot.x, foot.y - bend},
                    foot};
        }
        return {};
    }

    Path path_of(RoomId room, Direction direction, RoomId to) {
        if (const std::optional<Point> side = straight_side(*cards_.at(room).plan, room, direction)) {
            return {port(room, *side), port(to, *side * -1)};
        }
        if (!to || !is_stairs(direction)) {
            return {};
        }
        // The way down and the way up share one line.
        const bool descends = direction == Direction::down;
        const auto [stairs, is_new] = stairs_.try_emplace({descends ? room : to, descends ? to : room});
        auto& [rooms, down] = *stairs;
        down = is_new ? new_stairs(rooms.first, rooms.second) : down;
        return descends ? down : Path(down.rbegin(), down.rend());
    }

    void paint_exit(RoomId room, Direction direction, const Exit& exit) {
        const bool compass = offset_of(direction) != Point{};
        const Path path = path_of(room, direction, exit.to.room());
        const bool on_route = places_.exits_on_route.contains({room, direction});
        if (path.empty()) {
            if (compass && exit.to.is_place()) {
                const Point start = port(room, offset_of(direction));
                const Point end = along(start, start + offset_of(direction), stub_length);
                const Rgb color = on_route ? ink::route : exit.to.is_cell() ? ink::entrance : ink::winding;
                route_ += line(std::array{start, end}, color, 3) + line(std::array{end, end}, color, 8);
            }
            return;
        }
        const std::string_view dashes = compass ? "" : " stroke-dasharray='1 6'";
        const bool one_way = is_one_way(world_, room, direction);
        // A way there and back is one line.
        const bool first_of_two = one_way || room < exit.to.room();
        const bool back_on_route =
            !one_way && places_.exits_on_route.contains({exit.to.room(), opposite(direction)});
        if (first_of_two && (on_route || back_on_route)) {
            marks_.explain(Mark::route);
            route_ += line(path, ink::route, 3, dashes);
        } else if (first_of_two) {
            panel_.svg += line(path, compass ? ink::faint : ink::stairs, 3, dashes);
        }
        if (on_route) {
            const Point before = path[path.size() - 2];
            signs_ +=
                marks_.draw(Mark::arrow, along(path.back(), before, 6), degrees_of(path.back() - before));
        }
        if (compass) {
            marks_.explain(Mark::passage);
            paint_signs(path.front(), path.back(), exit, one_way);
        }
    }

    /// A door's mark is half way. A condition's is near the room that it keeps the hero in, and an arrow near
    /// the other.
    void paint_signs(Point from, Point to, const Exit& exit, bool one_way) {
        const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
        const int spacing = exit.door ? 16 : 8;
        for (const Mark mark : places_.exit_marks(exit)) {
            signs_ += marks_.draw(mark, mark == Mark::conditional ? along(middle, from, spacing) : middle);
        }
        if (one_way) {
            signs_ += marks_.draw(Mark::one_way, along(middle, to, exit.door || exit.condition ? spacing : 0),
                                  degrees_of(to - from));
        }
    }

    const PlaceIndex& places_;
    const World& world_;
    const Building& building_;
    Marks& marks_;
    std::map<RoomId, Card> cards_;
    /// The corner of each box, column by column.
    std::set<std::pair<int, int>> columns_;
    std::map<std::pair<RoomId, RoomId>, Path> stairs_;
    /// For each x, the heights between which stairs run there.
    std::map<int, std::vector<std::pair<int, int>>> stairwells_;
    Drawing panel_;
    std::string route_;
    std::string signs_;
};

} // namespace

Drawing draw_building(const PlaceIndex& places, const Building& building, Marks& marks) {
    return BuildingPainter(places, building, marks).paint();
}

} // namespace frupal::picture
