// Draws a FloorView. A room is a box, and its exits are marked in its own walls, so two rooms that disagree
// about the way between them can each show their own exit.
#include "command/wording.hpp"
#include "draw/floor_view.hpp"
#include "draw/map_looks.hpp"
#include "narrate/memory.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

struct RoomStyle {
    Style floor;
    Style wall;
};

namespace {

constexpr Style untried_style = theme::heading;
constexpr Style door_style{Color::yellow, Color::black, true};
constexpr Style tag_style{Color::bright_magenta, Color::black, true};
constexpr Style stairs_style = theme::key;
constexpr Cell fatal_cell{U'X', theme::danger};

/// Each is indexed by the eight compass directions.
constexpr std::u32string_view passage_glyphs = U"║╱═╲║╱═╲";
constexpr std::u32string_view doorway_glyphs = U"╨╱╞╲╥╱╡╲";

char32_t glyph_for(std::u32string_view glyphs, Direction direction) {
    return glyphs[static_cast<std::size_t>(direction)];
}

/// The hero's room is lit, and the rest are remembered.
RoomStyle room_style(Palette palette, bool is_lit) {
    if (palette != Palette::color) {
        return is_lit ? RoomStyle{theme::strong, theme::heading} : RoomStyle{theme::plain, theme::faint};
    }
    const auto style = [](std::uint32_t ink, std::uint32_t ground) {
        return Style{exact_color(ink), exact_color(ground)};
    };
    return is_lit ? RoomStyle{style(0xfff5d7, 0x29251e), style(0xdcb462, 0x524c40)}
                  : RoomStyle{style(0xa8b0c8, 0x111319), style(0x5f688a, 0x2b2f3a)};
}

Style on_ground(Style style, const Style& ground) {
    style.background = style.reverse ? style.background : ground.background;
    return style;
}

/// The cell in the middle of one wall, or in one corner.
Point wall_cell(Rect box, Point side) {
    return {side.x < 0   ? box.x
            : side.x > 0 ? box.right() - 1
                         : box.x + box.width / 2,
            side.y < 0   ? box.y
            : side.y > 0 ? box.bottom() - 1
                         : box.bottom() - 2};
}

} // namespace

class FloorView::Painter {
public:
    Painter(const Canvas& canvas, View view, const Knowledge& knowledge, const FloorView& floor,
            RoomId cursor, Palette palette)
        : canvas_(canvas), view_(view), knowledge_(knowledge), floor_(floor), plan_(floor.plan_),
          cursor_(cursor), palette_(palette),
          boxes_(floor.names_, plan_.bounds(), plan_.is_section(), canvas.size(), plan_.spot(cursor)) {}

    void paint(const RoomMarks& marks) const {
        for (const std::size_t index : plan_.is_section() ? std::vector<std::size_t>() : passages_nearby()) {
            if (const Passage& passage = floor_.passages_[index]; may_show(passage)) {
                paint_passage(passage);
            }
        }
        // In three rounds, since a wall may be shared.
        const std::vector<Shown> rooms = rooms_in_sight(marks);
        for (const Shown& room : rooms) {
            paint_walls(room);
        }
        for (const Shown& room : rooms) {
            paint_inside(room);
        }
        for (const Shown& room : rooms) {
            paint_exits(room);
        }
    }

private:
    struct Shown {
        RoomId id;
        Point spot;
        Rect box;
        RoomStyle style;
        bool is_seen = false;
        std::optional<Cell> mark{};
    };

    Location way(RoomId room, Direction direction) const { return knowledge_.way(Location(room), direction); }

    bool has_exit(RoomId room, Direction direction) const {
        return view_.world().rooms[room].exit(direction) != nullptr &&
               (shows_exit(view_, knowledge_, Location(room), direction) || way(room, direction).is_place());
    }

    bool one_way(RoomId from, Direction direction, RoomId to) const {
        const Location back = way(to, opposite(direction));
        return back.is_place() ? back != Location(from) : !has_exit(to, opposite(direction));
    }

    /// The cursor's and the hero's come last, to be drawn on top.
    std::vector<Shown> rooms_in_sight(const RoomMarks& marks) const {
        std::vector<Shown> rooms;
        const Rect spots = boxes_.spots_in_sight();
        for (int y = spots.y; y < spots.bottom(); ++y) {
            for (int x = spots.x; x < spots.right(); ++x) {
                if (const RoomId id = plan_.room_at({x, y})) {
                    const bool is_seen = knowledge_.seen(id);
                    const RoomStyle style = room_style(palette_, id == here_ && is_seen);
                    Shown& room = rooms.emplace_back(Shown{id, {x, y}, boxes_.box({x, y}), style, is_seen});
                    if (id == cursor_ && id != here_) {
                        room.style.wall = on_ground(theme::key, style.wall);
                    }
                    room.mark = marks ? marks(id) : std::nullopt;
                    if (room.mark) {
                        room.style.floor = room.mark->style;
                        room.style.floor.reverse = palette_ == Palette::monochrome;
                    }
                }
            }
        }
        for (const RoomId last : {here_, cursor_}) {
            if (const auto room = std::ranges::find(rooms, last, &Shown::id); room != rooms.end()) {
                std::iter_swap(room, rooms.end() - (last == cursor_ || rooms.size() == 1 ? 1 : 2));
            }
        }
        return rooms;
    }

    /// Their positions, in order.
    std::vector<std::size_t> passages_nearby() const {
        const std::vector<Passage>& all = floor_.passages_;
        std::vector<std::size_t> nearby = floor_.long_passages_;
        std::erase_if(nearby, [&](std::size_t index) { return !may_show(all[index]); });
        const Rect spots = boxes_.spots_in_sight();
        for (int y = spots.y - 1; y <= spots.bottom(); ++y) {
            for (int x = spots.x - 1; x <= spots.right(); ++x) {
                const RoomId room = plan_.room_at({x, y});
                for (auto one = std::ranges::lower_bound(all, room, {}, &Passage::room);
                     one != all.end() && one->room == room; ++one) {
                    nearby.push_back(static_cast<std::size_t>(one - all.begin()));
                }
            }
        }
        std::ranges::sort(nearby);
        return nearby;
    }

    bool may_show(const Passage& passage) const {
        const Rect spots = boxes_.spots_in_sight();
        const auto [west, east] = std::minmax(passage.from.x, passage.to.x);
        const auto [north, south] = std::minmax(passage.from.y, passage.to.y);
        return east >= spots.x && west < spots.right() && south >= spots.y && north < spots.bottom();
    }

    void paint_passage(const Passage& passage) const {
        const auto& [room, from, to, step, direction] = passage;
        const Cell line{offset_of(direction) != Point{} ? glyph_for(passage_glyphs, direction) : U'·',
                        {room_style(palette_, false).wall.color}};
        if (step.x == 0 || step.y == 0) {
            const Point one = wall_cell(boxes_.box(from), step);
            const Point other = wall_cell(boxes_.box(to), step * -1);
            canvas_.fill(Rect().including(one).including(other), line);
            return;
        }
        for (Point spot = from; spot != to; spot = spot + step) {
            const Rect box = boxes_.box(spot);
            canvas_.put(wall_cell(box, step) + step, line);
            if (spot != from) {
                canvas_.put(wall_cell(box, step), line);
                canvas_.put(wall_cell(box, {}), line);
                canvas_.put(wall_cell(box, step * -1), line);
            }
        }
    }

    /// Where the walls of a section meet, at the top left of a spot.
    char32_t junction(Point spot) const {
        constexpr std::u32string_view glyphs = U" ┘└┴┐┤┼┼┌┼├┼┬┼┼┼";
        std::size_t rooms = 0;
        for (const Point around : {Point{0, 0}, Point{-1, 0}, Point{0, -1}, Point{-1, -1}}) {
            rooms = rooms * 2 + (plan_.room_at(spot + around) ? 1 : 0);
        }
        return glyphs[rooms];
    }

    void paint_walls(const Shown& room) const {
        const Rect box = room.box;
        canvas_.frame(box, room.style.wall);
        canvas_.fill({box.x + 1, box.y + 1, box.width - 2, box.height - 2}, {U' ', room.style.floor});
        for (int y = box.y; y < box.bottom(); ++y) {
            canvas_.mark({box.x, y}, box.width, Location(room.id));
        }
        if (!plan_.is_section()) {
            return;
        }
        for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            canvas_.put(wall_cell(box, corner * 2 - Point{1, 1}),
                        {junction(room.spot + corner), room.style.wall});
        }
    }

    /// The marks of the things last seen in a room, with their names if `width` is enough for all of those.
    Line thing_marks(const Shown& room, int width, bool may_name) const {
        const Style& ground = room.style.floor;
        const Things things = things_seen_in(view_, knowledge_, room.id);
        const int shown = count_of(things) > width ? width - 1 : count_of(things);
        Line marks;
        Line named;
        may_name = may_name && count_of(things) * 4 <= width;
        for (const ThingId thing : std::span(things).first(static_cast<std::size_t>(std::max(shown, 0)))) {
            const Definition& definition = view_.definition(thing);
            const Cell cell = thing_cell(definition, ground.background, palette_);
            marks.push_back({encode_utf8(cell.glyph),
                             definition.background ? cell.style : on_ground(cell.style, ground)});
            if (may_name) {
                const Style style{ground.color, ground.background};
                append(named, {{named.empty() ? "" : " ", style},
                               marks.back(),
                               {" " + Wording(view_).name(thing), style}});
            }
        }
        if (shown < count_of(things)) {
            marks.push_back({"…", ground});
        }
        return may_name && columns(named) <= width ? named : marks;
    }

    void paint_inside(const Shown& room) const {
        const Rect inside{room.box.x + 1, room.box.y + 1, room.box.width - 2, room.box.height - 2};
        const Style& floor = room.style.floor;
        const std::string name = name_of(view_, knowledge_, room.id);
        const bool is_looked_at = room.id == cursor_ && room.id != here_;
        const Style style = is_looked_at   ? theme::selected
                            : room.is_seen ? floor
                                           : on_ground(theme::faint, floor);
        Lines lines{{{name, style}}};
        if (inside.height > 1 && columns(name) + (inside.height > 2 ? 2 : 0) > inside.width &&
            name.find(' ') != std::string::npos) {
            const auto [first, second] = fold_name(name);
            lines = {{{std::string(first), style}}, {{std::string(second), style}}};
        }
        for (Line& line : lines) {
            line.front().text = shorten(line.front().text, inside.width - (inside.height == 1 ? 2 : 0));
        }
        // The hero and the things stand on the last row. If the name leaves no room, the things go in the
        // wall.
        const bool is_full = count_of(lines) == inside.height;
        lines.resize(static_cast<std::size_t>(inside.height));
        Line& last = lines.back();
        if (room.id == here_) {
            const Cell hero = view_.hero_holder() ? rider_cell(palette_) : hero_cell(palette_);
            last.insert(last.begin(), {encode_utf8(hero.glyph), hero.style});
        }
        const int taken = room.id == here_ ? 2 : 0;
        const Line marks = is_full ? thing_marks(room, inside.width / 2 - 1, false)
                                   : thing_marks(room, inside.width - taken, true);
        if (is_full && (inside.height == 1 || columns(last) + columns(marks) + taken / 2 >= inside.width)) {
            canvas_.write({inside.x + 1, inside.bottom()}, marks);
        } else if (!marks.empty()) {
            last.push_back({is_full ? " " : "", floor});
            append(last, marks);
        }
        if (room.id == here_ && last.size() > 1) {
            last.insert(last.begin() + 1, {" ", floor});
        }
        const Canvas part = canvas_.part(inside);
        part.write_centred(0, lines);
        if (is_looked_at) {
            part.set_caret({0, 0});
        }
        if (room.mark) {
            part.put({inside.width - 1, inside.height - 1}, {room.mark->glyph, floor});
        }
        if (const auto tag = floor_.tags_.find(room.id); tag != floor_.tags_.end()) {
            canvas_.put({inside.x, room.box.y}, {tag->second, {Color::bright_white, Color::magenta, true}});
        }
    }

    bool is_fatal(const Shown& room, Direction direction) const {
        return room.id == here_ && std::ranges::count(floor_.fatal_exits, direction) != 0;
    }

    bool has_door(const Shown& room, const Exit& exit) const {
        return room.is_seen && exit.door && knowledge_.seen(exit.door);
    }

    void paint_exits(const Shown& room) const {
        Line above;
        Line below;
        for (const auto& [direction, exit] : view_.world().rooms[room.id].exits) {
            if (!has_exit(room.id, direction)) {
                continue;
            }
            if (const Point side = offset_of(direction); side != Point{}) {
                Cell mark = compass_mark(room, direction, exit);
                const bool is_in_gap = mark.glyph != glyph_for(doorway_glyphs, direction);
                mark.style = is_in_gap ? on_ground(mark.style, room_style(palette_, room.id == here_).floor)
                                       : mark.style;
                // An open doorway says less than whatever the room beyond has put there.
                if (mark.glyph != U' ' || is_plain_both_ways(room, direction)) {
                    canvas_.put(wall_cell(room.box, side), mark);
                }
            } else {
                Line& line = direction == Direction::up || direction == Direction::in ? above : below;
                const Line mark = level_mark(room, direction, exit);
                line.insert(is_stairs(direction) ? line.end() : line.begin(), mark.begin(), mark.end());
            }
        }
        // In a section, the stairs up stand beside the stairs down from the floor above.
        const int end = room.box.right() - 2;
        canvas_.write({end - columns(above) - (plan_.is_section() ? 1 : 0), room.box.y}, above);
        canvas_.write({end - columns(below), room.box.bottom() - 1}, below);
    }

    bool is_plain_both_ways(const Shown& room, Direction direction) const {
        const RoomId beyond = way(room.id, direction).room();
        return room.id == here_ ||
               (way(beyond, opposite(direction)).is_place() &&
                (beyond != here_ || std::ranges::count(floor_.fatal_exits, opposite(direction)) == 0));
    }

    Cell compass_mark(const Shown& room, Direction direction, const Exit& exit) const {
        const Location to = way(room.id, direction);
        if (is_fatal(room, direction)) {
            return fatal_cell;
        }
        if (floor_.tags_.contains(to.room()) && !plan_.in_line(room.id, offset_of(direction), to.room())) {
            return {floor_.tags_.at(to.room()), tag_style};
        }
        if (to.is_cell()) {
            return {theme::entrance_glyph, theme::good};
        }
        if (to.is_room() && one_way(room.id, direction, to.room())) {
            return {glyph_for(theme::arrow_glyphs, direction), theme::plain};
        }
        if (has_door(room, exit)) {
            return {U'+', door_style};
        }
        if (!to.is_room()) {
            return {U'?', untried_style};
        }
        return {plan_.is_section() ? U' ' : glyph_for(doorway_glyphs, direction), room.style.wall};
    }

    /// For up, down, in or out.
    Line level_mark(const Shown& room, Direction direction, const Exit& exit) const {
        const bool above = direction == Direction::up || direction == Direction::in;
        const std::string symbol = is_stairs(direction)
                                       ? (above ? "▲" : "▼")
                                       : Wording(view_).message(above ? "plan_in"_msg : "plan_out"_msg);
        const Style gap = room_style(palette_, room.id == here_).floor;
        Line mark{{shorten(printable(symbol), room.box.width / 3), on_ground(stairs_style, gap)}};
        if (has_door(room, exit)) {
            mark.push_back({"+", on_ground(door_style, gap)});
        }
        if (is_fatal(room, direction)) {
            mark.push_back({encode_utf8(fatal_cell.glyph), on_ground(fatal_cell.style, gap)});
        } else if (!way(room.id, direction).is_place()) {
            mark.push_back({"?", on_ground(untried_style, gap)});
        }
        return mark;
    }

    const Canvas& canvas_;
    View view_;
    const Knowledge& knowledge_;
    const FloorView& floor_;
    const FloorPlan& plan_;
    RoomId here_ = view_.here().room();
    RoomId cursor_;
    Palette palette_;
    RoomBoxes boxes_;
};

void FloorView::draw(const Canvas& canvas, View view, const Knowledge& knowledge, RoomId cursor,
                     Palette palette, const RoomMarks& marks) const {
    Painter(canvas, view, knowledge, *this, cursor, palette).paint(marks);
}

Lines floor_legend(View view) {
    const auto entry = [&](const char* mark, Style style, MessageId meaning) {
        return Line{{mark, style},
                    {fit("", 4 - columns(mark)) + printable(Wording(view).message(meaning)), theme::plain}};
    };
    return {
        entry("?", untried_style, "legend_untried"_msg),    entry("X", fatal_cell.style, "legend_fatal"_msg),
        entry("+", door_style, "legend_door"_msg),          entry("▲▼", stairs_style, "legend_stairs"_msg),
        entry("→", theme::plain, "legend_one_way"_msg),     entry("a", tag_style, "legend_winding"_msg),
        entry("P *", theme::strong, "legend_last_seen"_msg)};
}

} // namespace frupal
