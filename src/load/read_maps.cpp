#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr auto npos = std::string_view::npos;

/// A row of `tiles`, and the scalar that it is part of.
struct Row {
    const Node* node;
    std::string_view text;
};

using Legend = std::map<char32_t, TerrainId>;

void read_terrain_entry(Loader& loader, const Entry& entry, std::map<char32_t, std::string>& glyphs_in_file) {
    const std::string id = as_id(entry.key);
    Terrain terrain{.id = id, .name = replace_all(id, "_", " "), .landmark = id == loader.landmark_id};
    const auto [known, is_new] = loader.terrain_ids.emplace(id, TerrainId(loader.world.terrains.size()));
    const TerrainId terrain_id = is_new ? loader.world.terrains.add(terrain) : known->second;
    // A hidden terrain's looks carry over, so that its library's maps can still be read.
    terrain.glyph = loader.world.terrains[terrain_id].glyph;
    terrain.color = loader.world.terrains[terrain_id].color;

    Fields fields(loader.problems, entry.value, "a terrain");
    fields.read("glyph", [&](const Node& value) {
        const char32_t glyph = as_character(value);
        if (const auto [other, unused] = glyphs_in_file.emplace(glyph, id); !unused) {
            throw LoadError(value, fmt::format("the terrain '{}' has this glyph already", other->second));
        }
        loader.terrain_glyphs[glyph] = terrain_id;
        terrain.glyph = columns(glyph) == 1 ? glyph : terrain.glyph;
    });
    fields.read("color", [&](const Node& value) { terrain.color = as_color(value); });
    fields.read("name", [&](const Node& value) { terrain.name = printable(trim(as_string(value))); });
    fields.read("description", [&](const Node& value) { terrain.description = loader.text(value); });
    fields.read("cost", terrain.cost, 0);
    fields.read("blocks", terrain.blocks);
    fields.read("landmark", terrain.landmark);
    fields.finish();
    loader.world.terrains[terrain_id] = terrain;
}

Legend read_legend(Loader& loader, const Node* node) {
    Legend legend = loader.terrain_glyphs;
    loader.each_entry(node, [&](const Entry& entry) {
        // Known even if its terrain is wrong, so that each use of it is not another error.
        TerrainId& terrain = legend[as_character(entry.key)] = TerrainId(0);
        const std::span<const Node> items = as_list(entry.value);
        if (items.empty() || !items.front().is_scalar()) {
            throw LoadError(entry.value, "a legend entry is a terrain, then the things on it: [meadow, oak]");
        }
        terrain = loader.terrain(items.front());
    });
    return legend;
}

std::vector<Row> rows_of(const Node& tiles, bool space_is_a_tile) {
    std::vector<Row> rows;
    for (const Node& part : as_list(tiles)) {
        for (std::string_view line : split(as_string(part), '\n')) {
            if (!space_is_a_tile) {
                line = line.substr(0, line.find_last_not_of(' ') + 1);
            }
            if (!line.empty()) {
                rows.push_back({&part, line});
            }
        }
    }
    return rows;
}

Spot spot_in_row(const Loader& loader, const Row& row, std::size_t column) {
    const auto start = static_cast<std::size_t>(row.text.data() - row.node->text.data());
    return loader.problems.spot_inside(*row.node,
                                       start + encode_utf8(decode_utf8(row.text).substr(0, column)).size());
}

/// If the first row is indented further than the rest, YAML takes the rows that start with # for comments.
void check_for_lost_rows(const Loader& loader, const Node& tiles, const Legend& legend) {
    const std::string_view source = loader.problems.text(tiles.spot.file);
    if (!source.substr(tiles.spot.offset).starts_with('|')) {
        return;
    }
    const std::size_t key_start = source.rfind('\n', tiles.spot.offset) + 1;
    const std::size_t key_indent = source.find_first_not_of(' ', key_start) - key_start;
    std::size_t first_indent = 0;
    for (std::size_t end = source.find('\n', tiles.spot.offset); end != npos;
         end = source.find('\n', end + 1)) {
        const std::string_view line = source.substr(end + 1, source.find('\n', end + 1) - end - 1);
        const std::size_t indent = line.find_first_not_of(' ');
        if (indent == npos) {
            continue;
        }
        if (indent <= key_indent) {
            return;
        }
        first_indent = first_indent == 0 ? indent : first_indent;
        if (indent < first_indent && std::ranges::all_of(decode_utf8(trim(line)), [&](char32_t glyph) {
                return legend.contains(glyph);
            })) {
            throw LoadError(
                loader.problems.spot_at(tiles.spot.file, end + 1 + indent),
                "this row is indented less than the first, so YAML takes it for a comment; line the rows up");
        }
    }
}

void fill_row(Loader& loader, Map& map, const Row& row, Legend& legend) {
    std::u32string glyphs = decode_utf8(row.text);
    const auto width = static_cast<std::size_t>(map.width);
    if (glyphs.size() != width && !legend.contains(U' ')) {
        loader.problems.error(
            spot_in_row(loader, row, std::min(glyphs.size(), width)),
            fmt::format("this row has {} cells, but the first row has {}", glyphs.size(), width));
    }
    glyphs.resize(width, legend.contains(U' ') ? U' ' : glyphs.front());
    for (std::size_t x = 0; x < width; ++x) {
        const auto [found, unknown] = legend.try_emplace(glyphs[x], TerrainId(0));
        if (unknown) {
            loader.problems.error(
                spot_in_row(loader, row, x),
                fmt::format("'{}' is no terrain's glyph and is not in this map's `legend`{}",
                            encode_utf8(glyphs[x]),
                            glyphs[x] == U' ' ? "; line the rows up under `tiles: |`" : ""));
        }
        map.tiles.push_back(found->second);
    }
}

void read_map(Loader& loader, Map& map, const Node& node, std::size_t& cells_in_all) {
    map.name = loader.name_from(map.id);
    Fields fields(loader.problems, node, "a map");
    fields.read("name", [&](const Node& value) { map.name = loader.text(value); });
    Legend legend = read_legend(loader, fields.find("legend"));
    for (const std::string_view key : {"things", "exits", "tiles"}) {
        fields.find(key);
    }
    fields.finish();

    const Node& tiles = fields.require("tiles");
    if (loader.world.terrains.size() == 0) {
        throw LoadError(tiles, "a map needs terrain: add `use: frupal`, or a `terrain` table");
    }
    check_for_lost_rows(loader, tiles, legend);
    const std::vector<Row> rows = rows_of(tiles, legend.contains(U' '));
    if (rows.empty()) {
        throw LoadError(tiles, "`tiles` has no rows; write `tiles: |` with the rows indented under it");
    }
    std::size_t width = 0;
    for (const Row& row : std::span(rows).first(legend.contains(U' ') ? rows.size() : 1)) {
        width = std::max(width, decode_utf8(row.text).size());
    }
    cells_in_all += width * rows.size();
    if (std::max(width, rows.size()) > limits::map_side || cells_in_all > limits::yaml_bytes) {
        loader.problems.abandon(tiles.spot,
                                fmt::format("this map is {}x{}; the limit is 2048x2048 cells a map, and "
                                            "four such maps in all",
                                            width, rows.size()));
    }
    map.width = static_cast<int>(width);
    map.height = static_cast<int>(rows.size());
    map.tiles.reserve(width * rows.size());
    for (const Row& row : rows) {
        fill_row(loader, map, row, legend);
    }
}

void place_legend_things(Loader& loader, MapId id, const Node& node) {
    std::map<char32_t, std::vector<std::pair<DefinitionId, Spot>>> things;
    bool space_is_a_tile = loader.terrain_glyphs.contains(U' ');
    loader.each_entry(node.find("legend"), [&](const Entry& entry) {
        space_is_a_tile = space_is_a_tile || as_character(entry.key) == U' ';
        const std::span<const Node> items = as_list(entry.value);
        for (const Node& item : items.subspan(items.empty() ? 0 : 1)) {
            things[as_character(entry.key)].emplace_back(read_mention(loader, item), item.spot);
        }
    });
    if (things.empty()) {
        return;
    }
    Point point;
    for (const Row& row : rows_of(*node.find("tiles"), space_is_a_tile)) {
        std::u32string glyphs = decode_utf8(row.text);
        glyphs.resize(static_cast<std::size_t>(loader.world.maps[id].width), U' ');
        for (const char32_t glyph : glyphs) {
            if (const auto found = things.find(glyph); found != things.end()) {
                for (const auto& [definition, spot] : found->second) {
                    place_copy(loader, definition, Location(id, point), spot);
                }
            }
            ++point.x;
        }
        point = {0, point.y + 1};
    }
}

} // namespace

void read_terrain(Loader& loader, Documents documents) {
    for (const Node& document : documents) {
        std::map<char32_t, std::string> glyphs;
        std::set<std::string> ids;
        loader.each_entry(document.find("terrain"), [&](const Entry& entry) {
            if (!ids.insert(as_id(entry.key)).second) {
                throw LoadError(entry.key,
                                "this terrain is here twice; letter case does not matter in an id");
            }
            read_terrain_entry(loader, entry, glyphs);
        });
    }
}

void read_tiles(Loader& loader) {
    std::size_t cells_in_all = 0;
    for (const MapId id : loader.world.maps.keys()) {
        loader.problems.attempt(
            [&] { read_map(loader, loader.world.maps[id], loader.map_entries[id]->value, cells_in_all); });
    }
}

void read_map_exits(Loader& loader) {
    for (const MapId id : loader.world.maps.keys()) {
        loader.each_entry(loader.map_entries[id]->value.find("exits"), [&](const Entry& entry) {
            const Location cell = loader.cell(id, entry.key);
            if (!loader.world.maps[id].exits.emplace(cell, read_exit(loader, entry.value, cell)).second &&
                cell.is_cell()) {
                throw LoadError(entry.key, "this cell has an exit already");
            }
        });
    }
}

void place_map_things(Loader& loader) {
    for (const MapId id : loader.world.maps.keys()) {
        const Node& node = loader.map_entries[id]->value;
        if (!loader.world.maps[id].tiles.empty()) {
            loader.problems.attempt([&] { place_legend_things(loader, id, node); });
        }
        loader.each_entry(node.find("things"), [&](const Entry& entry) {
            place_mentions(loader, entry.value, loader.cell(id, entry.key));
        });
    }
}

} // namespace frupal
