#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace frupal {
namespace {

using Legend = std::map<char32_t, TerrainId>;

/// A map from glyphs that is quick for letters and signs, since a map may have millions of cells.
template <class Meaning>
class GlyphTable {
public:
    Meaning operator[](unsigned char glyph) const { return common_[glyph]; }
    Meaning operator[](char32_t glyph) const {
        if (glyph < common_.size()) {
            return common_[glyph];
        }
        const auto found = rare_.find(glyph);
        return found != rare_.end() ? found->second : Meaning();
    }

    void set(char32_t glyph, Meaning meaning) {
        constexpr char32_t end_of_signs = 0x3000;
        if (glyph < end_of_signs) {
            common_.resize(std::max<std::size_t>(common_.size(), glyph + 1));
        }
        (glyph < end_of_signs ? common_[glyph] : rare_[glyph]) = meaning;
    }

private:
    std::vector<Meaning> common_ = std::vector<Meaning>(256);
    std::map<char32_t, Meaning> rare_;
};

bool has_a_byte_for_each_glyph(std::string_view row) {
    std::uint64_t bits = 0;
    for (std::uint64_t eight = 0; row.size() >= sizeof eight; row.remove_prefix(sizeof eight)) {
        std::memcpy(&eight, row.data(), sizeof eight);
        bits |= eight;
    }
    for (const char byte : row) {
        bits |= static_cast<unsigned char>(byte);
    }
    return (bits & 0x8080'8080'8080'8080) == 0;
}

/// Calls `read` with the row's glyphs, which are decoded only if they need to be.
template <class Read>
void with_glyphs(const TileRow& row, const Read& read) {
    has_a_byte_for_each_glyph(row.text)
        ? read(std::span(reinterpret_cast<const unsigned char*>(row.text.data()), row.text.size()))
        : read(std::span<const char32_t>(decode_utf8(row.text)));
}

std::size_t length_of(const TileRow& row) {
    const auto starts_a_glyph = [](char byte) { return (byte & 0xC0) != 0x80; };
    return has_a_byte_for_each_glyph(row.text)
               ? row.text.size()
               : static_cast<std::size_t>(std::ranges::count_if(row.text, starts_a_glyph));
}

/// The commonest length, so that the odd row is the one in error. With a space for a tile, the longest,
/// since editors trim the ends of lines.
std::size_t width_of(std::span<const TileRow> rows, bool space_is_a_tile) {
    std::map<std::size_t, std::size_t> rows_by_length;
    std::size_t commonest = length_of(rows.front());
    for (const TileRow& row : rows) {
        const std::size_t length = length_of(row);
        const std::size_t count = ++rows_by_length[length];
        commonest = count > rows_by_length[commonest] ? length : commonest;
    }
    return space_is_a_tile ? rows_by_length.rbegin()->first : commonest;
}

Spot spot_in_row(const Problems& problems, const TileRow& row, std::size_t column) {
    const auto start = static_cast<std::size_t>(row.text.data() - row.node->text.data());
    return problems.spot_inside(*row.node,
                                start + encode_utf8(decode_utf8(row.text).substr(0, column)).size());
}

/// Throws a LoadError for a row that starts with # and that YAML has taken for a comment.
void check_for_lost_rows(const Problems& problems, const Entry& tiles, const Legend& legend) {
    const Spot key = tiles.key.spot;
    const std::string_view source = problems.text(key.file);
    const std::size_t line_start = source.substr(0, key.offset).find_last_not_of(' ') + 1;
    if (line_start > 0 && source[line_start - 1] != '\n') {
        return; // Inside brackets, where there are no rows to lose.
    }
    const std::size_t key_indent = key.offset - line_start;
    const bool is_block = source.substr(tiles.value.spot.offset, 1).find_first_of("|>") == 0;
    const auto is_tile = [&](char32_t glyph) { return legend.contains(glyph); };
    std::size_t first_indent = 0;
    for (std::size_t end = source.find('\n', key.offset); end != std::string::npos && !tiles.value.is_list();
         end = source.find('\n', end + 1)) {
        const std::string_view line = source.substr(end + 1, source.find('\n', end + 1) - end - 1);
        const std::size_t indent = line.find_first_not_of(" \t");
        if (indent == std::string::npos) {
            continue;
        }
        if (indent <= key_indent) {
            return;
        }
        if (const std::size_t tab = line.substr(0, line.find_last_not_of(" \t") + 1).find('\t');
            tab != std::string::npos) {
            throw LoadError(problems.spot_at(key.file, end + 1 + tab),
                            "there is a tab in this row; use spaces");
        }
        first_indent = first_indent == 0 ? indent : first_indent;
        if (line[indent] == '#' && (!is_block || indent < first_indent) &&
            std::ranges::all_of(decode_utf8(trim(line)), is_tile)) {
            throw LoadError(problems.spot_at(key.file, end + 1 + indent),
                            is_block ? "this row is indented less than the first, so YAML takes it for a "
                                       "comment; line the rows up"
                                     : "YAML takes this row for a comment; write `tiles: |` above the rows");
        }
    }
}

TerrainId read_legend_terrain(const Loader& loader, const Node& node) {
    const std::span<const Node> items = as_list(node);
    const std::string first = items.empty() ? "" : lower_case(trim(items.front().text));
    if (first.empty() || (!loader.terrain_ids.contains(first) && loader.names.find(first, node.spot.file))) {
        throw LoadError(
            node, "a legend entry starts with a terrain, and the things on it follow: [TERRAIN, THING]");
    }
    return loader.terrain(items.front());
}

Legend read_legend(Loader& loader, const Node* node) {
    Legend legend = loader.terrain_glyphs;
    loader.each_entry(node, [&](const Entry& entry) {
        // Known even if the entry is wrong, so that each use of it is not another error.
        for (const char32_t glyph : decode_utf8(entry.key.text)) {
            legend.try_emplace(glyph, TerrainId(0));
        }
        const char32_t glyph = as_character(entry.key);
        legend[glyph] = read_legend_terrain(loader, entry.value);
    });
    return legend;
}

void fill_tiles(Loader& loader, Map& map, std::span<const TileRow> rows, const Legend& legend) {
    const auto width = static_cast<std::size_t>(map.width);
    const bool space_is_a_tile = legend.contains(U' ');
    GlyphTable<TerrainId> met;
    const auto meet = [&](char32_t glyph, const TileRow& row, std::size_t x) {
        const auto found = legend.find(glyph);
        if (found == legend.end() && !loader.glyph_had_error) {
            loader.problems.error(spot_in_row(loader.problems, row, x),
                                  "'{}' is no terrain's glyph and is not in this map's `legend`{}",
                                  encode_utf8(glyph),
                                  glyph == U' ' ? "; line the rows up under `tiles: |`" : "");
        }
        met.set(glyph, found != legend.end() ? found->second : TerrainId(0));
        map.terrains.insert(met[glyph]);
        return met[glyph];
    };
    map.tiles.reserve(width * rows.size());
    std::vector<TerrainId> line(width);
    for (const TileRow& row : rows) {
        with_glyphs(row, [&](auto glyphs) {
            const std::size_t length = std::min(glyphs.size(), width);
            if (glyphs.size() != width && !space_is_a_tile) {
                loader.problems.error(spot_in_row(loader.problems, row, length),
                                      "this row has {} cells, but the map is {} wide", glyphs.size(), width);
            }
            const std::span<TerrainId> cells(line);
            for (std::size_t x = 0; x < length; ++x) {
                // With no call in it, this loop keeps all that it needs in registers.
                for (; x < length && met[glyphs[x]]; ++x) {
                    cells[x] = met[glyphs[x]];
                }
                if (x < length) {
                    cells[x] = meet(glyphs[x], row, x);
                }
            }
            if (length < width) {
                std::ranges::fill(cells.subspan(length),
                                  space_is_a_tile ? meet(U' ', row, length) : cells.front());
            }
        });
        map.tiles.insert(map.tiles.end(), line.begin(), line.end());
    }
}

void read_map(Loader& loader, Map& map, const Node& node, std::size_t& cells_in_all) {
    map.name = loader.name_from(map.id);
    Fields fields(loader.problems, node, "a map");
    read_keys(loader, fields, map_keys, &map);
    Legend legend = read_legend(loader, fields.find("legend"));
    fields.finish();

    const Node& tiles = fields.require("tiles");
    if (loader.world.terrains.size() == 0) {
        loader.problems.abandon(tiles.spot, "a map needs terrain: add `use: frupal`, or a `terrain` table");
    }
    check_for_lost_rows(
        loader.problems,
        *std::ranges::find(node.entries, &tiles, [](const Entry& entry) { return &entry.value; }), legend);
    const std::vector<TileRow> rows = rows_of(tiles, legend.contains(U' '));
    if (rows.empty()) {
        throw LoadError(tiles, "`tiles` has no rows; write `tiles: |` with the rows indented under it");
    }
    const std::size_t width = width_of(rows, legend.contains(U' '));
    cells_in_all += width * rows.size();
    if (std::max(width, rows.size()) > limits::map_side || cells_in_all > limits::yaml_bytes) {
        loader.problems.abandon(
            tiles.spot,
            fmt::format("this map is {}x{}; the limit is 2048x2048 cells a map, and four such maps in all",
                        width, rows.size()));
    }
    map.width = static_cast<int>(width);
    map.height = static_cast<int>(rows.size());
    fill_tiles(loader, map, rows, legend);
}

void place_legend_things(Loader& loader, MapId id, const Node& node) {
    using Mentions = std::vector<std::pair<DefinitionId, Spot>>;
    std::map<char32_t, Mentions> things;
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
    GlyphTable<const Mentions*> drawn;
    for (const auto& [glyph, mentions] : things) {
        drawn.set(glyph, &mentions);
    }
    const auto width = static_cast<std::size_t>(loader.world.maps[id].width);
    std::vector<std::pair<int, const Mentions*>> found(width + 1);
    int y = 0;
    for (const TileRow& row : rows_of(*node.find("tiles"), space_is_a_tile)) {
        std::size_t count = 0;
        // Without a branch, which the processor would guess wrongly at every tree in a wood.
        const auto look_at = [&](std::size_t x, auto glyph) {
            found[count] = {static_cast<int>(x), drawn[glyph]};
            count += found[count].second != nullptr ? 1 : 0;
        };
        with_glyphs(row, [&](auto glyphs) {
            const std::size_t length = std::min(glyphs.size(), width);
            for (std::size_t x = 0; x < length; ++x) {
                look_at(x, glyphs[x]);
            }
            for (std::size_t x = length; x < width; ++x) {
                look_at(x, U' ');
            }
        });
        for (const auto& [x, mentions] : std::span(found).first(count)) {
            for (const auto& [definition, spot] : *mentions) {
                place_copy(loader, definition, Location(id, {x, y}), spot);
            }
        }
        ++y;
    }
}

} // namespace

void read_tiles(Loader& loader) {
    std::size_t cells_in_all = 0;
    for (const MapId id : loader.world.maps.keys()) {
        loader.origins.maps.add(loader.map_entries[id]->key.spot);
        loader.problems.attempt(
            [&] { read_map(loader, loader.world.maps[id], loader.map_entries[id]->value, cells_in_all); });
    }
}

void read_map_exits(Loader& loader) {
    for (const MapId id : loader.world.maps.keys()) {
        loader.each_entry(loader.map_entries[id]->value.find("exits"), [&](const Entry& entry) {
            const Location cell = loader.cell(id, entry.key);
            if (!loader.world.maps[id].exits.emplace(cell, read_exit(loader, entry.value, cell)).second) {
                throw LoadError(entry.key, "this cell has an exit already");
            }
            loader.origins.exits[{cell, Direction::in}] = entry.key.spot;
        });
    }
}

void place_map_things(Loader& loader) {
    // Growing these tables for a wood takes longer than filling them.
    constexpr std::size_t cells_for_a_thing = 4;
    std::size_t copies = loader.world.copies.size();
    for (const Map& map : loader.world.maps) {
        copies = std::min(copies + map.tiles.size() / cells_for_a_thing, limits::copies);
    }
    loader.world.copies.reserve(copies);
    loader.world.placements.reserve(copies);
    loader.origins.copies.reserve(copies);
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
