#include "picture/marks.hpp"

#include "draw/theme.hpp"

#include <fmt/format.h>

namespace frupal::picture {
namespace {

struct Design {
    std::string id;
    std::string meaning;
    std::string svg;
};

std::string disc(int radius, Rgb fill, Rgb edge, int width = 1) {
    return fmt::format("<circle r='{}' fill='{}'{}/>", radius, fill.hex(), stroke(edge, width));
}

std::string solid(std::string_view path, Rgb fill, std::string_view more = {}) {
    return fmt::format("<path d='{}' fill='{}'{}/>", path, fill.hex(), more);
}

std::string drawn(std::string_view path, Rgb color, int width, std::string_view more = {}) {
    return fmt::format("<path d='{}' fill='none'{}{}/>", path, stroke(color, width), more);
}

std::string ring(int radius, Rgb color) {
    return fmt::format("<circle r='{0}' fill='none'{1}/><circle r='{0}' fill='none'{2}/>", radius,
                       stroke(ink::page, 5), stroke(color, 3));
}

std::string pill(std::string_view label, Point at, Size size) {
    return box({at.x - size.width / 2, at.y - size.height / 2, size.width, size.height}, size.height / 2,
               ink::route, stroke(ink::page, 1)) +
           text(at, label, {11, ink::page, true, Align::middle});
}

Design design_of(Mark mark) {
    const std::string edge = stroke(ink::page, 1);
    switch (mark) {
    case Mark::start:
        return {"start", "start",
                disc(11, rgb_of(theme::hero.background), ink::white, 2) +
                    text({0, -1}, "@", {15, ink::route, true, Align::middle})};
    case Mark::goal: return {"goal", "goal", ring(10, ink::warning)};
    case Mark::entrance:
        return {"entrance", "a way on to or off a map",
                solid("M0-8 8 0H6V7H2V2H-2V7H-6V0H-8z", ink::entrance, edge)};
    case Mark::landing:
        return {"landing", "where such a way comes out", disc(4, ink::page, ink::entrance, 2)};
    case Mark::passage: return {"passage", "a way between rooms", drawn("M-10 0h20", ink::faint, 3)};
    case Mark::up: return {"up", "a way up", solid("M0-5 5 4H-5z", ink::stairs)};
    case Mark::down: return {"down", "a way down", solid("M0 5 5-4H-5z", ink::stairs)};
    case Mark::in_or_out:
        return {"in-or-out", "a way in or out", drawn("M-5 0h.1M0 0h.1M5 0h.1", ink::stairs, 3)};
    case Mark::winding:
        return {"winding", "winds to the room named", drawn("M-5 0H5M1-4 5 0 1 4", ink::winding, 2)};
    case Mark::door:
        return {"door", "door", box({-6, -8, 12, 16}, 2, ink::door, edge) + drawn("M2.5 1h.1", ink::page, 3)};
    case Mark::locked:
        return {"locked", "locked door",
                box({-6, -8, 12, 16}, 2, ink::warning, edge) + drawn("M0-2h.1", ink::page, 5) +
                    drawn("M0-2v6", ink::page, 2)};
    case Mark::conditional:
        return {"conditional", "open on a condition",
                disc(8, ink::page, ink::winding) + text({}, "if", {9, ink::winding, true, Align::middle})};
    case Mark::one_way:
        return {"one-way", "no way straight back",
                disc(8, ink::plain, ink::page) + drawn("M-4 0H4M1-3 4 0 1 3", ink::page, 2)};
    case Mark::dark:
        return {"dark", "a room that can be dark",
                box({-10, -7, 20, 14}, 3, ink::page, stroke(ink::faint, 1))};
    case Mark::cut_off:
        return {"cut-off", "no exit leads to this room",
                box({-10, -7, 20, 14}, 3, ink::room, stroke(ink::warning, 2) + " stroke-dasharray='3 4'")};
    case Mark::route:
        return {"route", "the winning route",
                drawn("M-10 0H4", ink::route, 3) + solid("M11 0 1-5V5z", ink::route)};
    case Mark::leap: return {"leap", "a jump across the map", drawn("M-8 0h.1M0 0h.1M8 0h.1", ink::route, 4)};
    case Mark::stop: return {"stop", "a stop on the route", pill("1", {}, Marks::badge_size(1))};
    case Mark::win:
        return {
            "win", "the game is won here",
            solid("M0-12 3.5-4.5 11.5-3.5 5.5 2 7 10 0 6-7 10-5.5 2-11.5-3.5-3.5-4.5z", ink::route, edge)};
    case Mark::arrow: return {"arrow", "", solid("M7 0-7-7-4 0-7 7z", ink::route, edge)};
    }
    return {};
}

std::string use(Mark mark, Point at, int degrees) {
    return degrees == 0 ? fmt::format("<use href='#{}' x='{}' y='{}'/>\n", design_of(mark).id, at.x, at.y)
                        : fmt::format("<use href='#{}' transform='translate({} {})rotate({})'/>\n",
                                      design_of(mark).id, at.x, at.y, degrees);
}

} // namespace

std::string Marks::draw(Mark mark, Point at, int degrees) {
    explain(mark);
    return use(mark, at, degrees);
}

std::string Marks::badge(std::size_t number, Point at) {
    explain(Mark::stop);
    return pill(std::to_string(number), at, badge_size(number));
}

Size Marks::badge_size(std::size_t number) {
    return {std::max(16, Font{11}.width_of(std::to_string(number)) + 6), 16};
}

std::string Marks::definitions() const {
    std::string svg;
    for (const Mark mark : used_) {
        const Design design = design_of(mark);
        svg += fmt::format("<g id='{}'>{}</g>\n", design.id, design.svg);
    }
    return svg;
}

std::vector<LegendEntry> Marks::legend() const {
    std::vector<LegendEntry> entries;
    for (const Mark mark : used_) {
        if (const Design design = design_of(mark); !design.meaning.empty()) {
            entries.push_back({use(mark, {}, 0), design.meaning});
        }
    }
    return entries;
}

} // namespace frupal::picture
