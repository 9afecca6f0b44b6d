#include "picture/tokens.hpp"

#include "command/wording.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::picture {
namespace {

/// Below this many pixels to a cell, a thing is a dot.
constexpr int smallest_lettered_cell = 6;

/// The game leaves most things uncoloured, but on a whole map the eye needs help to sort them.
Rgb color_of(Kind kind) {
    switch (kind) {
    case Kind::obstacle: return {0x27402f};
    case Kind::food: return {0xffb27a};
    case Kind::tool: return {0xb4d4ff};
    case Kind::treasure: return {0xffeb9c};
    case Kind::vehicle: return {0x9af0e4};
    case Kind::clue: return ink::white;
    default: return {0xe6d3f5};
    }
}

Rgb counter_color(const Definition& thing) {
    if (thing.background) {
        return rgb_of(*thing.background);
    }
    const Rgb usual = color_of(thing.kind);
    if (thing.color && std::abs(rgb_of(*thing.color).brightness() - usual.brightness()) < 70) {
        return rgb_of(*thing.color).brightness() < 128 ? ink::white : ink::page;
    }
    return usual;
}

/// Around 0 0, for a cell of 20 units.
std::string counter(const Definition& thing) {
    const Rgb fill = counter_color(thing);
    const Rgb legible = fill.brightness() < 128 ? ink::plain : ink::page;
    const Rgb letter = thing.color && thing.color != thing.background ? rgb_of(*thing.color) : legible;
    const std::string shape = thing.kind == Kind::obstacle
                                  ? box({-9, -9, 18, 18}, 5, fill)
                                  : box({-10, -10, 20, 20}, 10, fill, stroke(ink::page, 1));
    return shape + text({}, encode_utf8(thing.glyph), {15, letter, true, Align::middle});
}

} // namespace

Tokens::Tokens(View view) : view_(view), cells_(view.world().maps.size()), goals_(cells_.size()) {
    const World& world = view.world();
    std::map<std::tuple<Kind, char32_t, std::optional<Color>, std::optional<Color>>, std::size_t> known;
    std::set<Location> occupied;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        const ThingId thing(index);
        const Location place = view.place_of(Location(thing));
        if (view.location(thing) == Location::spread()) {
            occupied.insert(world.copies[thing].places.begin(), world.copies[thing].places.end());
        } else if (place.is_cell() && !view.carried(thing)) {
            occupied.insert(place);
            if (view.definition(thing).goal || view.definition(thing).win) {
                goals_[place.map().index()].push_back(thing);
            }
        }
    }
    for (const Location cell : occupied) {
        const ThingId thing = cell.is_cell() ? thing_on_top(view, cell) : ThingId();
        if (!thing) {
            continue;
        }
        const DefinitionId id = view.definition_id(thing);
        const Definition& its = world.definitions[id];
        const auto [found, is_new] =
            known.try_emplace({its.kind, its.glyph, its.color, its.background}, looks_.size());
        Look& look = is_new ? looks_.emplace_back(Look{id, id}) : looks_[found->second];
        while (!world.is_a(id, look.common)) {
            look.common = world.definitions[look.common].parent;
        }
        ++look.count;
        cells_[cell.map().index()][found->second].push_back(cell.point());
    }
}

std::string Tokens::draw(MapId map, int cell) const {
    std::string svg;
    for (const auto& [look, points] : cells_[map.index()]) {
        if (cell >= smallest_lettered_cell) {
            // In large cells they leave some ground showing.
            const int pitch = cell >= 24 ? 26 : 20;
            svg += fmt::format("<g transform='scale({})translate({} {})'>", 1.0 * cell / pitch, pitch / 2,
                               pitch / 2);
            for (const Point point : points) {
                svg +=
                    fmt::format("<use href='#k{}' x='{}' y='{}'/>", look, point.x * pitch, point.y * pitch);
            }
            svg += "</g>\n";
            continue;
        }
        const Definition& thing = view_.world().definitions[looks_[look].first];
        svg += fmt::format("<path transform='scale({})translate(.5 .5)'{} d='", cell,
                           stroke(counter_color(thing), thing.kind == Kind::obstacle || cell > 2 ? 1 : 2));
        Point pen;
        for (const Point point : points) {
            svg += fmt::format("m{} {}h0", point.x - pen.x, point.y - pen.y);
            pen = point;
        }
        svg += "'/>\n";
    }
    return svg;
}

std::string Tokens::definitions() const {
    std::string svg;
    for (std::size_t look = 0; look < looks_.size(); ++look) {
        svg +=
            fmt::format("<g id='k{}'>{}</g>\n", look, counter(view_.world().definitions[looks_[look].first]));
    }
    return svg;
}

std::vector<LegendEntry> Tokens::legend() const {
    std::vector<LegendEntry> entries;
    for (std::size_t look = 0; look < looks_.size(); ++look) {
        const Definition& common = view_.world().definitions[looks_[look].common];
        entries.push_back({fmt::format("<use href='#k{}'/>", look), Wording(view_).text(common.name),
                           looks_[look].count > 1 ? fmt::format("×{}", looks_[look].count) : ""});
    }
    std::ranges::stable_sort(entries, {}, [](const LegendEntry& entry) { return fold(entry.label); });
    return entries;
}

} // namespace frupal::picture
