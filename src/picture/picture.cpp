#include "picture/picture.hpp"

#include "picture/notes.hpp"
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
    Words facts;
    if (!world.author.empty()) {
        facts.push_back("by " + world.author);
    }
    if (world.maps.size() != 0) {
        facts.push_back(counted(world.maps.size(), "map"));
    }
    if (world.rooms.size() != 0) {
        facts.push_back(counted(world.rooms.size(), "room"));
    }
    if (!trail.stops.empty()) {
        facts.push_back("won in " + counted(trail.moves, "move"));
    }
    if (!remark.empty()) {
        facts.emplace_back(remark);
    }
    Drawing drawing{{width, 0}};
    const auto add = [&](const std::string& words, const Font& font) {
        for (const std::string& row : wrapped(words, font.columns_in(width), 3)) {
            drawing.svg += text({0, drawing.size.height + font.size / 2}, row, font);
            drawing.size.height += font.size + 10;
        }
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
