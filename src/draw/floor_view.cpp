#include "draw/floor_view.hpp"

#include "command/wording.hpp"
#include "draw/map_view.hpp"
#include "narrate/memory.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

// A room is a label one row high. It owns the ring of cells around it, where its exits are marked, so two
// rooms that disagree about the way between them can each show their own exit.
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

char32_t glyph_for(std::u32string_view glyphs, Direction direction) {
    return glyphs[static_cast<std::size_t>(direction)];
}

/// The first position to show along one axis: all of the plan if it fits, or else around the focus.
int first_shown(int low, int high, int focus, int shown) {
    return high - low <= shown ? low - (shown - (high - low)) / 2
                               : std::clamp(focus - shown / 2, low, high - shown);
}

std::string name_of(View view, const Knowledge& knowledge, RoomId room) {
    return knowledge.seen(room) ? area_name(view, Location(room))
                                : printable(Wording(view).message("plan_dark_room"_msg));
}

std::uint64_t revision_of_floors(const Knowledge& knowledge) {
    return knowledge.revision(Discovery::Sort::way) + knowledge.revision(Discovery::Sort::room_seen);
}

} // namespace

class FloorView::Painter {
public:
    Painter(const Canvas& canvas, View view, const Knowledge& knowledge, const FloorView& floor,
            RoomId cursor)
        : canvas_(canvas), view_(view), knowledge_(knowledge), floor_(floor), plan_(floor.plan_),
          cursor_(cursor) {
        const Rect all = floor.bounds_;
        // Names are cut short to show more rooms, but not so far that they say nothing.
        const int across = std::min(all.width, std::max(canvas.width() / 16, 3));
        label_ = std::clamp(std::min(floor.longest_name_ + 3, canvas.width() / across - 2), narrowest_label,
                            widest_label);
        const int pitch = label_ + 2;
        const Point focus = plan_.spot(cursor);
        corner_ = {
            first_shown(all.x * pitch, all.right() * pitch, focus.x * pitch + pitch / 2, canvas.width()),
            first_shown(all.y * row_pitch, all.bottom() * row_pitch, focus.y * row_pitch + 1,
                        canvas.height())};
        // With a spot to spare on each side, since division rounds towards zero.
        spots_in_sight_ = {corner_.x / pitch - 1, corner_.y / row_pitch - 1, canvas.width() / pitch + 3,
                           canvas.height() / row_pitch + 3};
    }

    void paint(Palette palette, const RoomMarks& marks) const {
        for (const Passage& passage : floor_.passages_) {
            if (may_show(passage)) {
                paint_passage(passage);
            }
        }
        const std::vector<RoomId> rooms = rooms_in_sight();
        for (const RoomId room : rooms) {
            for (const Direction direction : known_exits(room)) {
                paint_exit(room, direction);
            }
        }
        for (const RoomId room : rooms) {
            paint_label(room, palette, marks.contains(room) ? &marks.at(room) : nullptr);
        }
    }

private:
    Location way(RoomId room, Direction direction) const { return knowledge_.way(Location(room), direction); }

    std::vector<Direction> known_exits(RoomId room) const {
        std::vector<Direction> exits = shown_exits(view_, knowledge_, room);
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
        return std::ranges::count(known_exits(to), back) == 0;
    }

    Point label_start(Point spot) const {
        return Point{spot.x * (label_ + 2) + 1, spot.y * row_pitch + 1} - corner_;
    }

    std::vector<RoomId> rooms_in_sight() const {
        std::vector<RoomId> rooms;
        for (int y = spots_in_sight_.y; y < spots_in_sight_.bottom(); ++y) {
            for (int x = spots_in_sight_.x; x < spots_in_sight_.right(); ++x) {
                if (const RoomId room = plan_.room_at({x, y})) {
                    rooms.push_back(room);
                }
            }
        }
        return rooms;
    }

    bool may_show(const Passage& passage) const {
        const auto [west, east] = std::minmax(passage.from.x, passage.to.x);
        const auto [north, south] = std::minmax(passage.from.y, passage.to.y);
        return east >= spots_in_sight_.x && west < spots_in_sight_.right() && south >= spots_in_sight_.y &&
               north < spots_in_sight_.bottom();
    }

    /// The cell of a spot's ring on one side.
    Point ring(Point spot, Point side) const {
        return label_start(spot) + Point{side.x < 0 ? -1 : side.x > 0 ? label_ : label_ / 2, side.y};
    }

    void paint_passage(const Passage& passage) const {
        const auto& [from, to, step, direction] = passage;
        const bool compass = offset_of(direction) != Point{};
        const Cell line{compass ? glyph_for(line_glyphs, direction) : U'·', way_style};
        for (Point spot = from; spot != to; spot = spot + step) {
            canvas_.put(ring(spot, step), line);
            canvas_.put(ring(spot + step, step * -1), line);
            if (spot != from) {
                const Cell across{step.x != 0 && compass ? U'─' : line.glyph, way_style};
                const Point start = step.x != 0 ? label_start(spot) : ring(spot, {});
                canvas_.fill({start.x, start.y, step.x != 0 ? label_ : 1, 1}, across);
            }
        }
    }

    void paint_exit(RoomId room, Direction direction) const {
        if (const Point side = offset_of(direction); side != Point{}) {
            canvas_.put(ring(plan_.spot(room), side), compass_mark(room, direction));
        } else {
            paint_level_change(room, direction);
        }
    }

    bool has_door(RoomId room, Direction direction) const {
        const Exit* exit = view_.world().rooms[room].exit(direction);
        return knowledge_.seen(room) && exit != nullptr && exit->door && knowledge_.seen(exit->door);
    }

    Cell compass_mark(RoomId room, Direction direction) const {
        const Location to = way(room, direction);
        if (floor_.tags_.contains(to.room()) && !plan_.in_line(room, offset_of(direction), to.room())) {
            return {floor_.tags_.at(to.room()), tag_style};
        }
        if (to.is_cell()) {
            return {theme::entrance_glyph, theme::good};
        }
        if (to.is_room() && one_way(room, direction, to.room())) {
            return {glyph_for(theme::arrow_glyphs, direction), way_style};
        }
        if (has_door(room, direction)) {
            return {U'+', door_style};
        }
        return to.is_room() ? Cell{glyph_for(line_glyphs, direction), way_style} : Cell{U'?', untried_style};
    }

    /// Up and down go above and below the label's right end, in and out at its left end.
    void paint_level_change(RoomId room, Direction direction) const {
        const bool stairs = is_stairs(direction);
        const bool above = direction == Direction::up || direction == Direction::in;
        const Point start = label_start(plan_.spot(room)) + Point{stairs ? label_ - 3 : 0, above ? -1 : 1};
        const std::string symbol =
            stairs ? (above ? "▲" : "▼") : Wording(view_).message(above ? "plan_in"_msg : "plan_out"_msg);
        Line mark{{shorten(printable(symbol), label_ / 2), stairs_style}};
        if (has_door(room, direction)) {
            mark.push_back({"+", door_style});
        }
        if (!way(room, direction).is_place()) {
            mark.push_back({"?", untried_style});
        }
        canvas_.write(start, mark);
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
        const std::string name = shorten(name_of(view_, knowledge_, room), label_ - 2);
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
        if (const auto tag = floor_.tags_.find(room); tag != floor_.tags_.end()) {
            canvas_.put(end, {tag->second, {Color::bright_white, Color::magenta, true}});
        }
    }

    const Canvas& canvas_;
    View view_;
    const Knowledge& knowledge_;
    const FloorView& floor_;
    const FloorPlan& plan_;
    RoomId cursor_;
    int label_ = narrowest_label;
    Point corner_;
    Rect spots_in_sight_;
};

FloorView::FloorView(View view, const Knowledge& knowledge, RoomId on_floor)
    : plan_(view, knowledge, on_floor), revision_(revision_of_floors(knowledge)) {
    for (const auto& [room, spot] : plan_.spots()) {
        bounds_ = bounds_.including(spot);
        longest_name_ = std::max(longest_name_, columns(name_of(view, knowledge, room)));
        for (const Direction direction : all_directions) {
            const RoomId to = knowledge.way(Location(room), direction).room();
            if (is_stairs(direction) || !plan_.has(to)) {
                continue;
            }
            const bool compass = offset_of(direction) != Point{};
            const Point apart = plan_.spot(to) - spot;
            const Point step = compass ? offset_of(direction)
                                       : Point{std::clamp(apart.x, -1, 1), std::clamp(apart.y, -1, 1)};
            if (plan_.in_line(room, step, to)) {
                passages_.push_back({spot, plan_.spot(to), step, direction});
            } else if (compass) {
                tags_.try_emplace(to, static_cast<char32_t>(U'a' + tags_.size() % 26));
            }
        }
    }
}

bool FloorView::is_of(const Knowledge& knowledge, RoomId room) const {
    return plan_.has(room) && revision_ == revision_of_floors(knowledge);
}

void FloorView::draw(const Canvas& canvas, View view, const Knowledge& knowledge, RoomId cursor,
                     Palette palette, const RoomMarks& marks) const {
    Painter(canvas, view, knowledge, *this, cursor).paint(palette, marks);
}

Lines floor_legend(View view) {
    const auto entry = [&](const char* mark, Style style, MessageId meaning) {
        return Line{{fit(mark, 4), style}, {printable(Wording(view).message(meaning)), theme::plain}};
    };
    return {entry("?", untried_style, "legend_untried"_msg), entry("+", door_style, "legend_door"_msg),
            entry("▲▼", stairs_style, "legend_stairs"_msg), entry("→", way_style, "legend_one_way"_msg),
            entry("a", tag_style, "legend_winding"_msg)};
}

} // namespace frupal
