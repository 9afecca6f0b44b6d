#include "picture/picture.hpp"

#include "draw/lines.hpp"
#include "picture/panels.hpp"
#include "platform/counted.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace frupal::picture {
namespace {

constexpr int margin = 32;
constexpr int gutter = 16;
/// Of a column of the legend, or of the list of the route's stops.
constexpr int note_width = 290;
constexpr int indent = 34;
constexpr int text_width = note_width - indent - 12;

/// A heading over items that are each one column wide.
struct Section {
    std::string heading;
    std::vector<Drawing> items;
};

Drawing stop_item(const PlaceIndex& places, std::size_t number, Marks& marks) {
    const Stop& stop = places.trail.stops[number - 1];
    const Font font{12, ink::plain};
    const Font faint{10, ink::faint};
    Drawing item{{note_width, 0}, marks.badge(number, {12, 9})};
    item.add_rows(wrapped(list_with_counts(stop.deeds), font.columns_in(text_width), 12), {indent, 9}, 15,
                  font);
    // A number is easy to find on a map, but among rooms it helps to have the name.
    if (stop.place.is_room()) {
        item.add_rows({shorten(places.name_of(stop.place), faint.columns_in(text_width))}, {indent, 8}, 14,
                      faint);
    }
    item.size.height += 6;
    return item;
}

Section legend_section(std::string heading, const std::vector<LegendEntry>& entries) {
    Section section{std::move(heading)};
    for (const LegendEntry& entry : entries) {
        const Font font{13, ink::plain};
        const Font faint{11, ink::faint};
        const std::string label =
            shorten(entry.label, font.columns_in(text_width - faint.width_of(entry.remark + " ")));
        Drawing item{{note_width, 27},
                     Drawing{{}, entry.icon}.at({12, 12}) + text({indent, 12}, label, font)};
        if (!entry.remark.empty()) {
            item.svg += text({indent + font.width_of(label) + 8, 13}, entry.remark, faint);
        }
        section.items.push_back(std::move(item));
    }
    return section;
}

Section route_section(const PlaceIndex& places, Marks& marks) {
    Section section{"ROUTE"};
    const std::size_t stops = places.trail.stops.size();
    for (std::size_t number = 1; number <= std::min(stops, most_stops); ++number) {
        section.items.push_back(stop_item(places, number, marks));
    }
    if (stops > most_stops) {
        section.items.push_back(
            {{note_width, 21},
             text({indent, 9}, fmt::format("and {} more", stops - most_stops), {12, ink::faint})});
    }
    return section;
}

/// The sections that have items, one under another, each in as many columns as fit.
Drawing draw_notes(const std::vector<Section>& sections, int width) {
    const int columns = std::max(width / note_width, 1);
    Drawing notes{{width, 0}};
    for (const Section& section : sections) {
        if (section.items.empty()) {
            continue;
        }
        const int top = notes.size.height + (notes.svg.empty() ? 0 : 18) + 32;
        const Font font{12, ink::stairs, true};
        notes.svg +=
            text({0, top - 22}, section.heading, font) +
            line(std::array{Point{font.width_of(section.heading) + 10, top - 22}, Point{width, top - 22}},
                 ink::rule, 1);
        int height_left = 0;
        for (const Drawing& item : section.items) {
            height_left += item.size.height;
        }
        auto item = section.items.begin();
        for (int column = 0; column < columns; ++column) {
            const int share = (height_left + columns - column - 1) / (columns - column);
            int height = 0;
            for (; item != section.items.end() && height < share; ++item) {
                notes.svg += item->at({column * (width / columns), top + height});
                height += item->size.height;
            }
            height_left -= height;
            notes.size.height = std::max(notes.size.height, top + height);
        }
    }
    return notes;
}

/// Wide enough for the widest panel, and for many small ones to make a roughly square picture.
int width_for(const std::vector<Drawing>& panels) {
    double area = 0;
    int widest = 0;
    for (const Drawing& panel : panels) {
        area += 1.0 * (panel.size.width + gutter) * (panel.size.height + gutter);
        widest = std::max(widest, panel.size.width);
    }
    const int squarish = static_cast<int>(std::clamp(std::sqrt(area) * 1.2, 1000.0, 4000.0));
    return squarish > widest * 4 / 3 ? squarish : widest;
}

/// Puts each panel as high up as it will go, and then as far left.
Drawing packed(const std::vector<Drawing>& panels) {
    const int width = width_for(panels);
    Drawing all;
    // From each x onwards, the first free y.
    std::map<int, int> skyline{{0, 0}};
    for (const Drawing& panel : panels) {
        const int reach = panel.size.width + gutter;
        Point best{0, std::numeric_limits<int>::max()};
        for (auto from = skyline.begin(); from != skyline.end() && from->first + panel.size.width <= width;
             ++from) {
            int top = 0;
            for (auto under = from; under != skyline.end() && under->first < from->first + reach; ++under) {
                top = std::max(top, under->second);
            }
            best = top < best.y ? Point{from->first, top} : best;
        }
        const int beyond = std::prev(skyline.upper_bound(best.x + reach))->second;
        skyline.erase(skyline.find(best.x), skyline.upper_bound(best.x + reach));
        skyline.insert({{best.x, best.y + panel.size.height + gutter}, {best.x + reach, beyond}});
        all.svg += panel.at(best);
        all.size = {std::max(all.size.width, best.x + panel.size.width),
                    std::max(all.size.height, best.y + panel.size.height)};
    }
    return all;
}

/// The notes go beside panels that are tall enough for them, and otherwise below.
Drawing with_notes(Drawing panels, const std::vector<Section>& sections) {
    const Size size = panels.size;
    for (const int columns : {1, 2}) {
        const Drawing beside = draw_notes(sections, columns * note_width);
        if (beside.size.height <= size.height && size.width + beside.size.width <= 2 * size.height) {
            return {{size.width + margin + beside.size.width, size.height},
                    std::move(panels.svg) + beside.at({size.width + margin, 0})};
        }
    }
    const int width = std::max(size.width, 2 * note_width);
    const Drawing below = draw_notes(sections, std::min(width, 8 * note_width));
    return {{width, size.height + 24 + below.size.height},
            std::move(panels.svg) + below.at({0, size.height + 24})};
}

Drawing heading(const World& world, const Trail& trail, std::string_view remark, int width) {
    Words facts{world.author.empty() ? "" : "by " + world.author,
                world.maps.size() == 0 ? "" : counted(world.maps.size(), "map"),
                world.rooms.size() == 0 ? "" : counted(world.rooms.size(), "room"),
                trail.stops.empty() ? "" : "won in " + counted(trail.moves, "move"), std::string(remark)};
    std::erase(facts, "");
    Drawing drawing{{width, 0}};
    const auto add = [&](const std::string& words, const Font& font) {
        drawing.add_rows(wrapped(words, font.columns_in(width), 3), {0, font.size / 2}, font.size + 10, font);
    };
    add(world.title, {width > 1400 ? 40 : 30, ink::route, true});
    add(join(facts, " · "), {14, ink::faint});
    drawing.size.height += 10;
    return drawing;
}

} // namespace

std::string draw_world(View view, const Trail& trail, std::string_view remark) {
    const World& world = view.world();
    const PlaceIndex places(view, trail);
    const Tokens tokens(view);
    Ground ground(view);
    Marks marks;

    std::vector<Drawing> panels;
    for (const MapId map : world.maps.keys()) {
        panels.push_back(draw_map(places, map, ground, tokens, marks));
    }
    for (const Building& building : buildings_of(view)) {
        panels.push_back(draw_building(places, building, marks));
    }
    // The tallest buildings first, for the others to fill in around.
    std::ranges::stable_sort(std::span(panels).subspan(world.maps.size()), std::greater(),
                             [](const Drawing& panel) { return panel.size.height; });

    const Section route = route_section(places, marks);
    const Drawing body = with_notes(packed(panels), {legend_section("TERRAIN", ground.legend()),
                                                     legend_section("THINGS", tokens.legend()),
                                                     legend_section("SIGNS", marks.legend()), route});
    const Drawing head = heading(world, trail, remark, body.size.width);
    const Size page{body.size.width + 2 * margin, head.size.height + body.size.height + 2 * margin};
    return fmt::format(
        "<?xml version='1.0' encoding='UTF-8'?>\n"
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
        "font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' stroke-linecap='round' "
        "stroke-linejoin='round'>\n<title>{2}</title>\n<defs>\n{3}{4}</defs>\n{5}{6}{7}</svg>\n",
        page.width, page.height, escaped(world.title), marks.definitions(), tokens.definitions(),
        box({0, 0, page.width, page.height}, 0, ink::page), head.at({margin, margin}),
        body.at({margin, margin + head.size.height}));
}

bool is_svg(std::string_view start) {
    const auto skip_past = [&](std::string_view end) {
        const std::size_t found = start.find(end);
        start = found == std::string_view::npos ? "" : start.substr(found + end.size());
    };
    start = without_byte_order_mark(start);
    for (;;) {
        start.remove_prefix(std::min(start.find_first_not_of(" \t\r\n"), start.size()));
        if (start.starts_with("<?")) {
            skip_past("?>");
        } else if (start.starts_with("<!--")) {
            skip_past("-->");
        } else {
            const std::string_view tag = start.substr(0, start.find_first_of(" \t\r\n/>"));
            return tag == "<svg" || tag == "<svg:svg" || start.starts_with("<!DOCTYPE svg");
        }
    }
}

} // namespace frupal::picture
