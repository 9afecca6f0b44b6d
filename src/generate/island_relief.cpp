// The passes that shape the land.
#include "generate/island.hpp"
#include "generate/noise.hpp"

#include <utility>

namespace frupal::generation {
namespace {

/// Outlines are drawn in a square of this side, whatever the island's size.
constexpr int outline_side = 4096;
constexpr Point middle{outline_side / 2, outline_side / 2};

struct Hill {
    Point centre;
    int radius;
};

struct Outline {
    std::vector<Hill> hills;
    /// The percentage of the map that is above the sea.
    int land = 0;
};

void add_ridge(Outline& outline, Hill from, Hill to) {
    constexpr int parts = 3;
    for (int part = 0; part <= parts; ++part) {
        const Point along = (to.centre - from.centre) * part;
        outline.hills.push_back({from.centre + Point{along.x / parts, along.y / parts},
                                 from.radius + (to.radius - from.radius) * part / parts});
    }
}

Outline heartland(Dice& dice, int rotation) {
    Outline outline{{{middle, 1350}}, 54};
    for (int angle = 0; angle < full_turn; angle += dice.between(9, 19)) {
        outline.hills.push_back(
            {middle + polar(rotation + angle, dice.between(1100, 1500)), dice.between(400, 750)});
    }
    return outline;
}

/// A crescent or, if it spans more, a lagoon.
template <int half_span, int land>
Outline arc(Dice& dice, int rotation) {
    Outline outline{{}, land};
    for (int angle = -half_span; angle <= half_span; angle += 4) {
        const int girth = 820 - 430 * std::abs(angle) / half_span;
        outline.hills.push_back(
            {middle + polar(rotation + angle, 1800 - girth), girth + dice.between(-60, 60)});
    }
    return outline;
}

Outline spine(Dice& dice, int rotation) {
    // Only a diagonal is long enough.
    const int along = rotation / 16 * 16 + 8;
    const int wave = dice.between(200, 520);
    Outline outline{{}, 42};
    for (int part = -4; part <= 4; ++part) {
        const int aside = polar(part * 8, wave).y;
        outline.hills.push_back({middle + polar(along, part * 480) + polar(along + 16, aside),
                                 dice.between(760, 1000) - 70 * std::abs(part)});
    }
    return outline;
}

template <int count, int radius>
Outline lobes(Dice& dice, int rotation) {
    Outline outline{{}, count == 2 ? 44 : 48};
    for (int lobe = 0; lobe < count; ++lobe) {
        const int angle = (count == 2 ? rotation / 16 * 16 + 8 : rotation) + lobe * full_turn / count;
        const Hill hill{middle + polar(angle + dice.between(-2, 2), 1250), radius + dice.between(-170, 130)};
        outline.hills.push_back(hill);
        add_ridge(outline, {middle, 380}, {hill.centre, 380});
    }
    return outline;
}

Outline starfish(Dice& dice, int rotation) {
    Outline outline{{{middle, 950}}, 46};
    for (int angle = 0; angle < full_turn - 7; angle += dice.between(10, 15)) {
        // Drawn first, because compilers evaluate a call's arguments in different orders.
        const int length = dice.between(1500, 2000);
        const Hill tip{middle + polar(rotation + angle + dice.between(-2, 2), length),
                       dice.between(260, 420)};
        add_ridge(outline, {middle + polar(rotation + angle, 600), 520}, tip);
    }
    return outline;
}

Outline archipelago(Dice& dice, int rotation) {
    Outline outline{{}, 45};
    add_ridge(outline, {middle + polar(rotation - 10, 1100), 850},
              {middle + polar(rotation + 10, 1100), 850});
    outline.hills.push_back({middle + polar(rotation, 450), 950});
    for (int angle = 21; angle < 46; angle += dice.between(7, 10)) {
        outline.hills.push_back(
            {middle + polar(rotation + angle, dice.between(1400, 1700)), dice.between(280, 470)});
    }
    return outline;
}

int height_of(const Outline& outline, Point point) {
    int height = -outline_side * 4;
    for (const auto& [centre, radius] : outline.hills) {
        const Point offset = point - centre;
        height =
            std::max(height, (radius * radius - offset.x * offset.x - offset.y * offset.y) / (2 * radius));
    }
    return height;
}

} // namespace

void raise_land(Island& island) {
    constexpr std::array<Outline (*)(Dice&, int), 8> outlines{
        heartland, arc<22, 42>, arc<28, 50>, spine, lobes<2, 1080>, lobes<3, 830>, starfish, archipelago};
    Dice& dice = island.dice;
    const int size = island.size;
    const int rotation = dice.between(0, full_turn - 1);
    const Outline outline = dice.pick(outlines)(dice, rotation);
    const Noise warp_across(dice, size / 2, size / 8);
    const Noise warp_along(dice, size / 2, size / 8);
    const Noise crags(dice, size / 4, 3);
    const int roughness = dice.between(50, 110);

    std::vector<int> heights;
    for (const Point cell : island.height.area()) {
        const Point point{(2 * cell.x + 1) * outline_side / (2 * size),
                          (2 * cell.y + 1) * outline_side / (2 * size)};
        const Point warp{warp_across.at(cell) * 2 / 3, warp_along.at(cell) * 2 / 3};
        // The land falls away before it meets the border.
        constexpr int margin = 420;
        const int overhang = std::max(
            0, margin - std::min({point.x, point.y, outline_side - point.x, outline_side - point.y}));
        island.height[cell] =
            height_of(outline, point + warp) + crags.at(cell) * roughness / 100 - overhang * overhang / 260;
        heights.push_back(island.height[cell]);
    }
    const int peak = std::ranges::max(heights);
    const int sea_level = level_for_top(std::move(heights), outline.land + (size < 64 ? 10 : 0));
    for (const Point cell : island.height.area()) {
        const bool is_land = island.height[cell] > sea_level && !island.height.area().has_on_edge(cell);
        island.ground[cell] = is_land ? Ground::meadow : Ground::sea;
        island.height[cell] =
            is_land ? (island.height[cell] - sea_level) * Island::summit / (peak - sea_level) : 0;
    }
}

void raise_islets(Island& island) {
    Dice& dice = island.dice;
    Raster<int> from_land =
        steps_from(island.size, [&](Point cell) { return island.ground[cell] != Ground::sea; });
    const Noise shore(dice, 6 + island.size / 64, 3);
    const int wanted = std::max(2, dice.between(3, 8) * island.size / island_sizes.usual);
    for (int tries = 0; tries < 60 * wanted && std::ssize(island.islets) < wanted; ++tries) {
        const int radius = dice.between(2, 3 + island.size / 40);
        const Point centre = dice.within(from_land.area().grown(-radius - 2));
        // Offshore, but not lost in the open sea.
        if (from_land[centre] < 2 * radius + 2 || from_land[centre] > 2 * radius + 4 + island.size / 10) {
            continue;
        }
        for (const Point cell : Area::around(centre, radius + 1)) {
            const Point offset = cell - centre;
            const int rise =
                600 - 600 * (offset.x * offset.x + offset.y * offset.y) / (radius * radius) + shore.at(cell);
            if ((rise > 0 || walking_distance(offset) < 2) && from_land[cell] > 2) {
                island.ground[cell] = Ground::meadow;
                island.height[cell] = std::max(rise, 0) + Island::summit / 4;
            }
        }
        for (const Point cell : Area::around(centre, 4 * radius + 8)) {
            if (from_land.contains(cell)) {
                from_land[cell] =
                    std::min(from_land[cell], std::max(0, walking_distance(cell - centre) - radius - 2));
            }
        }
        island.islets.push_back(centre);
    }
}

void find_mainland(Island& island) {
    Raster<std::uint8_t> counted(island.size);
    std::vector<Point> largest;
    for (const Point first : counted.area()) {
        std::vector<Point> cells;
        const auto add = [&](Point cell) {
            if (!is_water(island.ground[cell]) && std::exchange(counted[cell], 1) == 0) {
                cells.push_back(cell);
            }
        };
        add(first);
        for (std::size_t next = 0; next != cells.size();) {
            const Point from = cells[next++];
            for (const Point step : straight_steps) {
                add(from + step);
            }
        }
        if (cells.size() > largest.size()) {
            largest = std::move(cells);
        }
    }
    if (std::ssize(largest) < island.size * island.size / 4) {
        throw Rejected();
    }
    for (const Point cell : largest) {
        island.mainland[cell] = 1;
    }
}

} // namespace frupal::generation
