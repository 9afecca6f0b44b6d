#include "picture/ground.hpp"

#include "draw/shading.hpp"
#include "picture/shapes.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::picture {
namespace {

/// Below this many pixels to a cell, rounding and textures would not show.
constexpr int smallest_rounded_cell = 6;
/// Some XML readers refuse a very long attribute.
constexpr int rows_in_a_path = 128;

enum class Height : std::uint8_t { sunken, level, raised };

/// What blocks the way, and is not water, stands up and casts a shadow.
Height height_of(const Terrain& terrain) {
    return is_water(terrain) ? Height::sunken : terrain.blocks ? Height::raised : Height::level;
}

/// The outline of all that is not water.
std::string shore(Patchwork patchwork, std::size_t first_dry) {
    for (std::uint32_t& sort : patchwork.cells) {
        sort = sort >= first_dry ? 1 : 0;
    }
    patchwork.sorts = 2;
    return outlines(patchwork).back();
}

} // namespace

/// A map's terrains in the order of painting, and its cells as positions in that order.
struct Ground::Layers {
    std::vector<TerrainId> terrains;
    Patchwork patchwork;
    std::size_t commonest = 0;
};

Ground::Ground(View view) : view_(view) {
    std::map<Color, int> uses;
    for (const Terrain& terrain : view.world().terrains) {
        // Terrains of one colour get shades of it.
        constexpr std::array shades{0, -24, 22, -42, 40};
        const int shade = shades.at(static_cast<std::size_t>(uses[terrain.color]++) % shades.size());
        const Rgb color = terrain.color == Color::black ? ink::black : rgb_of(terrain.color);
        colors_.add(color.towards(shade < 0 ? ink::page : ink::white, std::abs(shade)));
    }
}

Ground::Layers Ground::layers_of(MapId map) const {
    const World& world = view_.world();
    Layers layers{.patchwork = {.size = {world.maps[map].width, world.maps[map].height}}};
    std::vector<int> counts(world.terrains.size());
    for (int y = 0; y < layers.patchwork.size.height; ++y) {
        for (int x = 0; x < layers.patchwork.size.width; ++x) {
            ++counts[layers.patchwork.cells.emplace_back(view_.terrain_id(Location(map, {x, y})).index())];
        }
    }
    const auto count = [&](TerrainId terrain) { return counts[terrain.index()]; };
    layers.terrains = world.terrains.keys();
    std::erase_if(layers.terrains, [&](TerrainId terrain) { return count(terrain) == 0; });
    std::ranges::sort(layers.terrains, {}, [&](TerrainId terrain) {
        return std::tuple(height_of(world.terrains[terrain]), -count(terrain), terrain);
    });
    std::vector<std::uint32_t> sorts(counts.size());
    for (const TerrainId terrain : layers.terrains) {
        sorts[terrain.index()] = static_cast<std::uint32_t>(layers.patchwork.sorts++);
    }
    for (std::uint32_t& cell : layers.patchwork.cells) {
        cell = sorts[cell];
    }
    layers.commonest = sorts[std::ranges::max(layers.terrains, {}, count).index()];
    return layers;
}

std::string Ground::draw(MapId map, int cell) {
    const Layers layers = layers_of(map);
    drawn_.insert(layers.terrains.begin(), layers.terrains.end());
    return cell >= smallest_rounded_cell ? draw_rounded(map, layers, cell) : draw_square(layers, cell);
}

std::string Ground::draw_square(const Layers& layers, int cell) const {
    const Size size = layers.patchwork.size;
    std::string svg =
        box({0, 0, size.width * cell, size.height * cell}, 0, colors_[layers.terrains[layers.commonest]]);
    svg += fmt::format(
        "<g transform='scale({})translate(0 .5)' stroke-linecap='butt' shape-rendering='crispEdges'>\n",
        cell);
    for (int row = 0; row < size.height; row += rows_in_a_path) {
        const std::vector<std::string> paths = runs(layers.patchwork, row, rows_in_a_path);
        for (std::size_t sort = 0; sort < paths.size(); ++sort) {
            if (sort != layers.commonest && !paths[sort].empty()) {
                svg += fmt::format("<path stroke='{}' d='{}'/>\n", colors_[layers.terrains[sort]].hex(),
                                   paths[sort]);
            }
        }
    }
    return svg + "</g>\n";
}

std::string Ground::draw_rounded(MapId map, const Layers& layers, int cell) const {
    const Size size = layers.patchwork.size;
    const std::vector<std::string> paths = outlines(layers.patchwork);
    // A cell is 20 units here, which is a size that fonts are good at.
    std::string svg = fmt::format("<clipPath id='edge{0}'><rect width='{1}' height='{2}'/></clipPath>\n"
                                  "<g transform='scale({3})' clip-path='url(#edge{0})'>\n",
                                  map.index(), size.width * 20, size.height * 20, cell / 20.0);
    const auto define = [&](const std::string& id, const std::string& path) {
        svg += fmt::format("<defs><path id='{}' transform='scale(10)' d='{}'/></defs>\n", id, path);
    };
    Height last_height = Height::level;
    for (std::size_t sort = 0; sort < paths.size(); ++sort) {
        const TerrainId terrain = layers.terrains[sort];
        const Height height = height_of(view_.world().terrains[terrain]);
        const std::string id = fmt::format("m{}t{}", map.index(), terrain.index());
        if (last_height == Height::sunken && height != Height::sunken) {
            define(id + "shore", shore(layers.patchwork, sort));
            for (const double width : {6.0, 3.2, 1.1}) {
                svg += fmt::format("<use href='#{}shore' fill='none' stroke='#cdf' stroke-opacity='.12' "
                                   "stroke-width='{}'/>\n",
                                   id, width * std::min(cell, 12) / cell);
            }
        }
        last_height = height;
        define(id, paths[sort]);
        if (height == Height::raised) {
            svg += fmt::format("<use href='#{}' x='3' y='4' opacity='.3'/>\n", id);
        }
        const Rgb color = colors_[terrain];
        svg += fmt::format("<use href='#{}' fill='{}' stroke='{}' stroke-width='.12'/>\n", id, color.hex(),
                           color.towards(ink::page, height == Height::sunken ? 0 : 28).hex());
        const bool sparse = height == Height::sunken;
        svg += fmt::format("<pattern id='{0}p' width='{1}' height='{2}' patternUnits='userSpaceOnUse' "
                           "patternTransform='scale(.1)'>{3}</pattern><use href='#{0}' fill='url(#{0}p)'/>\n",
                           id, sparse ? 80 : 20, sparse ? 80 : 20,
                           texture(terrain, {10, 10}) + (sparse ? texture(terrain, {50, 50}) : ""));
    }
    return svg + "</g>\n";
}

std::string Ground::texture(TerrainId terrain, Point at) const {
    const Rgb color = colors_[terrain];
    const Rgb faint = color.towards(color.brightness() < 128 ? ink::white : ink::page, 17);
    return text(at, encode_utf8(view_.world().terrains[terrain].glyph), {14, faint, true, Align::middle});
}

std::vector<LegendEntry> Ground::legend() const {
    std::vector<LegendEntry> entries;
    for (const TerrainId id : drawn_) {
        const Terrain& terrain = view_.world().terrains[id];
        entries.push_back({box({-10, -10, 20, 20}, 4, colors_[id], stroke(ink::rule, 1)) + texture(id, {}),
                           terrain.name, terrain.blocks ? "blocks" : fmt::format("costs {}", terrain.cost)});
    }
    return entries;
}

} // namespace frupal::picture
