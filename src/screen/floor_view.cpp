#include "screen/floor_view.hpp"

#include "engine/ways.hpp"
#include "game/panel.hpp"
#include "platform/unicode.hpp"
#include "screen/map_cells.hpp"

#include <algorithm>

// A room is a label one row high. It owns the ring of cells around it, where its exits are marked, so two
// rooms that disagree about the way between them can both have their say.
namespace frupal {
namespace {

constexpr int row_pitch = 3;
constexpr int narrowest_label = 11;
constexpr int widest_label = 22;

constexpr Style way_style = theme::plain;
constexpr Style untried_style = theme::heading;
constexpr Style door_style{Color::yellow, Color::black, true};
constexpr Style tag_style{Color::bright_magenta, Color::black, true};
constexpr Style stairs_style = theme::key;

/// Indexed by the eight compass directions.
constexpr std::u32string_view line_glyphs = U"│╱─╲│╱─╲";
constexpr std::u32string_view arrow_glyphs = U"↑↗→↘↓↙←↖";

char32_t glyph_for(std::u32string_view glyphs, Direction direction) {
    return glyphs[static_cast<std::size_t>(direction)];
}

int sign(int number) {
    return std::clamp(number, -1, 1);
}

/// The first position to show along one axis: all of the plan if it fits, or else around the focus.
int first_shown(int low, int high, int focus, int shown) {
    return high - low <= shown ? low - (shown - (high - low)) / 2
                               : std::clamp(focus - shown / 2, low, high - shown);
}

class FloorPainter {
public:
    FloorPainter(const Canvas& canvas, View view, const Knowledge& knowledge, const FloorPlan& plan,
                 RoomId cursor)
        : canvas_(canvas), view_(view), knowledge_(knowledge), plan_(plan), cursor_(cursor) {
        Point low = plan.spot(cursor);
        Point high = low;
        int longest = 0;
        for (const auto& [room, spot] : plan.spots()) {
            low = {std::min(low.x, spot.x), std::min(low.y, spot.y)};
            high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
            longest = std::max(longest, columns(name_of(room)));
        }
        // Names are cut short to show more rooms, but not so far that they say nothing.
        const int across = std::min(high.x - low.x + 1, std::max(canvas.width() / 16, 3));
        label_ =
            std::clamp(std::min(longest + 3, canvas.width() / across - 2), narrowest_label, widest_label);
        const int pitch = label_ + 2;
        const Point focus = plan.spot(cursor);
        corner_ = {
            first_shown(low.x * pitch, (high.x + 1) * pitch, focus.x * pitch + pitch / 2, canvas.width()),
            first_shown(low.y * row_pitch, (high.y + 1) * row_pitch, focus.y * row_pitch + 1,
                        canvas.height())};
    }

    void paint(Palette palette, const RoomMarks& marks) {
        for (const auto& [room, spot] : plan_.spots()) {
            for (const Direction direction : all_directions) {
                paint_passage(room, direction);
            }
        }
        for (const auto& [room, spot] : plan_.spots()) {
            for (const Direction direction : known_exits(room)) {
                paint_exit(room, direction);
            }
        }
        for (const auto& [room, spot] : plan_.spots()) {
            const auto mark = marks.find(room);
            paint_label(room, palette, mark != marks.end() ? &mark->second : nullptr);
        }
    }

private:
    std::string name_of(RoomId room) const {
        return knowledge_.seen(room) ? area_name(view_, Location(room)) : "(dark)";
    }

    Location way(RoomId room, Direction direction) const { return knowledge_.way(Location(room), direction); }

    std::vector<Direction> known_exits(RoomId room) const {
        std::vector<Direction> exits = listed_exits(view_, room);
        for (const Direction direction : all_directions) {
            if (way(room, direction).is_place() && std::ranges::find(exits, direction) == exits.end()) {
                exits.push_back(direction);
            }
        }
        return exits;
    }

    bool one_way(RoomId from, Direction direction, RoomId to) const {
        const Direction back = opposite(direction);
        if (way(to, back).is_place()) {
            return way(to, back) != Location(from);
        }
        const std::vector<Direction> exits = known_exits(to);
        return std::ranges::find(exits, back) == exits.end();
    }

    Point label_start(Point spot) const {
        return Point{spot.x * (label_ + 2) + 1, spot.y * row_pitch + 1} - corner_;
    }

    bool in_sight(RoomId room) const {
        const Rect near{-label_ - 1, -1, canvas_.width() + label_ + 2, canvas_.height() + 2};
        return near.contains(label_start(plan_.spot(room)));
    }

    /// The cell of a spot's ring on one side.
    Point ring(Point spot, Point side) const {
        return label_start(spot) + Point{side.x < 0 ? -1 : side.x > 0 ? label_ : label_ / 2, side.y};
    }

    /// The line between two rooms, where a straight one can be drawn.
    void paint_passage(RoomId room, Direction direction) const {
        const RoomId to = way(room, direction).room();
        if (!plan_.has(to) || direction == Direction::up || direction == Direction::down) {
            return;
        }
        const bool compass = offset_of(direction) != Point{};
        const Point apart = plan_.spot(to) - plan_.spot(room);
        const Point step = compass ? offset_of(direction) : Point{sign(apart.x), sign(apart.y)};
        if (!plan_.in_line(room, step, to)) {
            return;
        }
        const Cell line{compass ? glyph_for(line_glyphs, direction) : U'·', way_style};
        for (Point spot = plan_.spot(room); spot != plan_.spot(to); spot = spot + step) {
            canvas_.put(ring(spot, step), line);
            canvas_.put(ring(spot + step, step * -1), line);
            if (spot != plan_.spot(room)) {
                const Cell across{step.x != 0 && compass ? U'─' : line.glyph, way_style};
                const Point start = step.x != 0 ? label_start(spot) : ring(spot, {});
                canvas_.fill({start.x, start.y, step.x != 0 ? label_ : 1, 1}, across);
            }
        }
    }

    void paint_exit(RoomId room, Direction direction) {
        const Point side = offset_of(direction);
        const Location to = way(room, direction);
        if (side != Point{} && to.is_room() && !plan_.in_line(room, side, to.room())) {
            canvas_.put(ring(plan_.spot(room), side), {tag_of(to.room()), tag_style});
        } else if (in_sight(room) && side != Point{}) {
            canvas_.put(ring(plan_.spot(room), side), compass_mark(room, direction));
        } else if (in_sight(room)) {
            paint_level_change(room, direction);
        }
    }

    bool has_door(RoomId room, Direction direction) const {
        const Exit* exit = view_.world().rooms[room].exit(direction);
        return knowledge_.seen(room) && exit != nullptr && exit->door && knowledge_.seen(exit->door);
    }

    Cell compass_mark(RoomId room, Direction direction) const {
        const Location to = way(room, direction);
        if (to.is_cell()) {
            return {theme::entrance_glyph, theme::good};
        }
        if (to.is_room() && one_way(room, direction, to.room())) {
            return {glyph_for(arrow_glyphs, direction), way_style};
        }
        if (has_door(room, direction)) {
            return {U'+', door_style};
        }
        if (to.is_room()) {
            return {glyph_for(line_glyphs, direction), way_style};
        }
        return {U'?', untried_style};
    }

    /// Up and down go above and below the label's right end, in and out at its left end.
    void paint_level_change(RoomId room, Direction direction) const {
        const bool stairs = direction == Direction::up || direction == Direction::down;
        const bool above = direction == Direction::up || direction == Direction::in;
        const Point start = label_start(plan_.spot(room)) + Point{stairs ? label_ - 3 : 0, above ? -1 : 1};
        Line mark{{stairs ? (above ? "▲" : "▼") : std::string(id_of(direction)), stairs_style}};
        if (has_door(room, direction)) {
            mark.push_back({"+", door_style});
        }
        if (!way(room, direction).is_place()) {
            mark.push_back({"?", untried_style});
        }
        canvas_.write(start, mark);
    }

    char32_t tag_of(RoomId room) {
        const auto letter = static_cast<char32_t>(U'a' + tags_.size() % 26);
        return tags_.try_emplace(room, letter).first->second;
    }

    void paint_label(RoomId room, Palette palette, const Cell* mark) const {
        const bool has_hero = Location(room) == view_.here();
        Style style = knowledge_.seen(room) ? Style{Color::bright_white, Color::blue}
                                            : Style{Color::black, Color::gray};
        if (room == cursor_ && !has_hero) {
            style = {Color::black, Color::cyan};
        }
        style = mark != nullptr ? mark->style : style;
        style.reverse = palette == Palette::monochrome;
        const Point start = label_start(plan_.spot(room));
        const Point end = start + Point{label_ - 1, 0};
        const std::string name = shorten(name_of(room), label_ - 2);
        canvas_.fill({start.x, start.y, label_, 1}, {U' ', style});
        canvas_.write(start + Point{(label_ - columns(name) + 1) / 2, 0}, name, style);
        canvas_.mark(start, label_, Location(room));
        if (mark != nullptr) {
            canvas_.put(end, {mark->glyph, style});
        }
        if (has_hero) {
            canvas_.put(start, hero_cell(palette));
        } else if (room == cursor_) {
            canvas_.put(start, {U'[', style});
            canvas_.put(end, {U']', style});
            canvas_.set_caret(start);
        }
        if (const auto tag = tags_.find(room); tag != tags_.end()) {
            canvas_.put(end, {tag->second, {Color::bright_white, Color::magenta, true}});
        }
    }

    const Canvas& canvas_;
    View view_;
    const Knowledge& knowledge_;
    const FloorPlan& plan_;
    RoomId cursor_;
    int label_ = narrowest_label;
    Point corner_;
    /// Letters for the rooms that an exit leads to without a straight line.
    std::map<RoomId, char32_t> tags_;
};

} // namespace

void draw_floor(const Canvas& canvas, View view, const Knowledge& knowledge, const FloorPlan& plan,
                RoomId cursor, Palette palette, const RoomMarks& marks) {
    FloorPainter(canvas, view, knowledge, plan, cursor).paint(palette, marks);
}

Lines floor_legend() {
    const auto entry = [](const char* mark, Style style, const char* meaning) {
        return Line{{fit(mark, 4), style}, {meaning, theme::plain}};
    };
    return {entry("?", untried_style, "an exit not yet tried"), entry("+", door_style, "a door"),
            entry("▲▼", stairs_style, "a way up, a way down"), entry("→", way_style, "one way only"),
            entry("a", tag_style, "winds to the room marked a")};
}

} // namespace frupal
