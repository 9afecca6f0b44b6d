#include "picture/room_card.hpp"

#include "command/wording.hpp"
#include "draw/lines.hpp"
#include "picture/buildings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::picture {
namespace {

constexpr int padding = 9;
constexpr int inner_width = card_width - 2 * padding;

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
    card.svg += marks.draw(mark, {padding + 6, top}, mark == Mark::winding ? heading : 0);
    for (int sign = 0; sign < count_of(signs); ++sign) {
        card.svg += marks.draw(signs[sign], {card_width - padding - 6 - 17 * sign, top},
                               signs[sign] == Mark::one_way ? heading : 0);
    }
    const int room_for_words = font.columns_in(inner_width - 17 * (1 + count_of(signs)));
    card.add_rows(wrapped(words, room_for_words, 3), {padding + 17, 9}, 12, font);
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

} // namespace

Drawing card_contents(const PlaceIndex& places, RoomId room, std::span<const Direction> listed,
                      Marks& marks) {
    Drawing card{{card_width, padding}};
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
    card.size.height += padding;
    return card;
}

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
    if (!is_start && !places.ways_to.contains(place)) {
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

} // namespace frupal::picture
