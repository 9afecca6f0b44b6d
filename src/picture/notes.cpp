#include "picture/notes.hpp"

#include "draw/lines.hpp"

#include <fmt/format.h>

namespace frupal::picture {
namespace {

constexpr int indent = 34;
constexpr int text_width = note_width - indent - 12;

Drawing stop_item(const PlaceIndex& places, std::size_t number, Marks& marks) {
    const Stop& stop = places.trail.stops[number - 1];
    const Font font{12, ink::plain};
    const Font faint{10, ink::faint};
    Drawing item{{note_width, 0}, marks.badge(number, {12, 9})};
    for (const std::string& row : wrapped(join(stop.deeds, ", "), font.columns_in(text_width), 12)) {
        item.svg += text({indent, item.size.height + 9}, row, font);
        item.size.height += 15;
    }
    // A number is easy to find on a map, but among rooms it helps to have the name.
    if (stop.place.is_room()) {
        item.svg += text({indent, item.size.height + 8},
                         shorten(places.name_of(stop.place), faint.columns_in(text_width)), faint);
        item.size.height += 14;
    }
    item.size.height += 6;
    return item;
}

} // namespace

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

} // namespace frupal::picture
