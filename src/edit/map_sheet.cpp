#include "edit/map_sheet.hpp"

#include "edit/edit_error.hpp"
#include "edit/lookup.hpp"
#include "edit/shapes.hpp"
#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal::edit {
namespace {

bool same_things(std::span<const Node> left, std::span<const Node> right) {
    return std::ranges::equal(left, right, same);
}

/// In reading order.
std::pair<int, int> cell_key(Point cell) {
    return {cell.y, cell.x};
}

const Node& tiles_of(const Node& root, const Map& map) {
    if (map.tiles.empty()) {
        throw EditError(fmt::format("The tiles of {} cannot be read. Mend them by hand first.", map.id));
    }
    const Node* tiles = find_key(*find_key(*find_key(root, "maps"), map.id), "tiles");
    return tiles != nullptr
               ? *tiles
               : throw EditError(fmt::format("{} has no `tiles`. Mend that by hand first.", map.id));
}

Nodes copies_of(std::span<const Node> nodes) {
    Nodes copies;
    std::ranges::transform(nodes, std::back_inserter(copies), as_new);
    return copies;
}

} // namespace

Point checked_size(Point size) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > static_cast<int>(limits::map_side)) {
        throw EditError(fmt::format("A map has from 1 to {} cells on each side.", limits::map_side));
    }
    return size;
}

MapSheet::MapSheet(const Document& document, const Map& map)
    : world_(document.draft()), loaded_(map), root_(document.tree()), map_(own_entry(root_, "maps", map.id)),
      written_tiles_(tiles_of(document.tree(), map)), list_(tall_map()) {
    for (const auto& [glyph, terrain] : document.loaded().terrain_glyphs) {
        legend_[glyph] = {terrain, {}};
    }
    const Node* legend = map_.find("legend");
    for (const auto& [glyph, meaning] :
         legend != nullptr ? std::span(legend->entries) : std::span<const Entry>()) {
        const std::span<const Node> items = as_list(meaning);
        const TerrainId terrain = items.empty() ? TerrainId() : terrain_with_id(world_, items.front().text);
        legend_[decode_utf8(compose(glyph.text))[0]] =
            terrain ? LegendEntry{terrain, copies_of(items.subspan(1))} : unknown_;
    }
    written_rows_ = rows_of(written_tiles_, legend_.contains(U' '));
    rows_.resize(written_rows_.size());
    is_redrawn_.resize(rows_.size());
    if (const Node* things = map_.find("things"); things != nullptr && !same(*things, {})) {
        list_ = std::move(map_under(map_, "things"));
    }
}

std::u32string& MapSheet::row(std::size_t y) const {
    if (rows_[y].empty()) {
        rows_[y] = decode_utf8(compose(written_rows_[y].text));
        rows_[y].resize(static_cast<std::size_t>(loaded_.width),
                        legend_.contains(U' ') ? U' ' : rows_[y].front());
    }
    return rows_[y];
}

MapSheet::Entries& MapSheet::entries() const {
    if (!entries_) {
        entries_.emplace();
        for (std::size_t index = 0; index < list_.entries.size(); ++index) {
            if (const std::optional<Point> cell = parse_point(list_.entries[index].key.text)) {
                entries_->emplace_hint(entries_->end(), cell_key(*cell), index);
            }
        }
    }
    return *entries_;
}

char32_t MapSheet::glyph_at(Point cell) const {
    return row(static_cast<std::size_t>(cell.y))[static_cast<std::size_t>(cell.x)];
}

const MapSheet::LegendEntry& MapSheet::legend_at(Point cell) const {
    const auto key = legend_.find(glyph_at(cell));
    return key != legend_.end() ? key->second : unknown_;
}

Nodes MapSheet::listed(Point cell) const {
    Nodes things;
    for (auto [entry, end] = entries().equal_range(cell_key(cell)); entry != end; ++entry) {
        std::ranges::copy(as_list(list_.entries[entry->second].value), std::back_inserter(things));
    }
    return things;
}

Nodes MapSheet::things(Point cell) const {
    Nodes things = legend_at(cell).things;
    std::ranges::move(listed(cell), std::back_inserter(things));
    return things;
}

std::optional<char32_t> MapSheet::glyph_for(TerrainId terrain, const Nodes& things) const {
    std::optional<char32_t> found;
    for (const auto& [glyph, key] : legend_) {
        // A terrain's own glyph is the best, and a space the worst, since it cannot start the first row.
        if (key.terrain == terrain && same_things(key.things, things) &&
            (!found || found == U' ' || glyph == world_.terrains[terrain].glyph)) {
            found = glyph;
        }
    }
    return found;
}

char32_t MapSheet::bare_glyph(TerrainId terrain) {
    if (const std::optional<char32_t> glyph = glyph_for(terrain, {})) {
        return *glyph;
    }
    char32_t glyph = U'a';
    while (legend_.contains(glyph) || !is_letter_or_digit(glyph) || columns(glyph) != 1) {
        ++glyph;
    }
    legend_[glyph] = {terrain, {}};
    map_under(map_, "legend")
        .entries.push_back({scalar(encode_utf8(glyph)), scalar(world_.terrains[terrain].id)});
    return glyph;
}

void MapSheet::draw(Point cell, char32_t glyph) {
    const auto y = static_cast<std::size_t>(cell.y);
    is_redrawn_[y] = is_redrawn_[y] || glyph_at(cell) != glyph;
    row(y)[static_cast<std::size_t>(cell.x)] = glyph;
}

void MapSheet::set_listed(Point cell, Nodes things) {
    if (same_things(things, listed(cell))) {
        return;
    }
    if (!entries().contains(cell_key(cell))) {
        entries().emplace(cell_key(cell), list_.entries.size());
        list_.entries.push_back({scalar(cell_text(cell)), {}});
    }
    for (auto [entry, end] = entries().equal_range(cell_key(cell)); entry != end; ++entry) {
        Entry& written = list_.entries[entry->second];
        // An entry with nothing left loses its key, and finish() then drops it.
        written.key.shape = things.empty() ? Node::Shape::empty : Node::Shape::scalar;
        set_items(written.value, std::exchange(things, {}));
    }
}

void MapSheet::paint(Point cell, TerrainId terrain) {
    if (legend_at(cell).terrain == terrain && &legend_at(cell) != &unknown_) {
        return;
    }
    if (const std::optional<char32_t> glyph = glyph_for(terrain, legend_at(cell).things)) {
        draw(cell, *glyph);
    } else {
        set_listed(cell, things(cell));
        draw(cell, bare_glyph(terrain));
    }
}

void MapSheet::set_things(Point cell, Nodes things) {
    const LegendEntry key = legend_at(cell);
    const std::size_t drawn = key.things.size();
    const std::optional<char32_t> glyph = glyph_for(key.terrain, things);
    if (glyph && !things.empty() && listed(cell).empty() && !same_things(things, key.things)) {
        draw(cell, *glyph);
    } else if (things.size() >= drawn && same_things(std::span(things).first(drawn), key.things)) {
        things.erase(things.begin(), things.begin() + static_cast<std::ptrdiff_t>(drawn));
        set_listed(cell, std::move(things));
    } else {
        draw(cell, bare_glyph(key.terrain));
        set_listed(cell, std::move(things));
    }
}

void MapSheet::move_things(Point from, Point to) {
    Nodes together = things(to);
    if (from == to) {
        return;
    }
    if (legend_at(from).things.empty() && entries().count(cell_key(from)) == 1 &&
        !entries().contains(cell_key(to))) {
        // Only the key changes, so the entry keeps its place, its layout and its comment.
        const std::size_t index = entries().extract(cell_key(from)).mapped();
        list_.entries[index].key.text = cell_text(to);
        entries().emplace(cell_key(to), index);
        return;
    }
    std::ranges::move(copies_of(things(from)), std::back_inserter(together));
    set_things(from, {});
    set_things(to, std::move(together));
}

void MapSheet::set_exit(Point cell, const Node* exit) {
    if (exit == nullptr && map_.find("exits") == nullptr) {
        return;
    }
    Node& exits = map_under(map_, "exits");
    const auto entry = std::ranges::find(exits.entries, std::optional(cell),
                                         [](const Entry& one) { return parse_point(one.key.text); });
    const std::string key = entry != exits.entries.end() ? entry->key.text : cell_text(cell);
    exit != nullptr ? set_key(exits, key, *exit) : erase_key(exits, key);
}

std::size_t MapSheet::resize(Point size, TerrainId fill) {
    std::size_t lost = 0;
    const auto is_cut_off = [&](Point cell) {
        return loaded_.contains(cell) && (cell.x >= size.x || cell.y >= size.y);
    };
    for (const Point cell : rectangle_between({}, {loaded_.width - 1, loaded_.height - 1})) {
        if (is_cut_off(cell)) {
            lost += things(cell).size();
            set_listed(cell, {});
        }
    }
    if (Node* exits = find_key(map_, "exits")) {
        lost += std::erase_if(exits->entries, [&](const Entry& exit) {
            return is_cut_off(parse_point(exit.key.text).value_or(Point{-1, -1}));
        });
    }
    const char32_t glyph = size.x > loaded_.width || size.y > loaded_.height ? bare_glyph(fill) : U' ';
    rows_.resize(static_cast<std::size_t>(size.y));
    is_redrawn_.resize(rows_.size(), true);
    for (std::size_t y = 0; y < rows_.size(); ++y) {
        is_redrawn_[y] = is_redrawn_[y] || size.x != loaded_.width;
        (y < written_rows_.size() ? row(y) : rows_[y]).resize(static_cast<std::size_t>(size.x), glyph);
    }
    return lost;
}

void MapSheet::write_rows() {
    Node& tiles = *find_key(map_, "tiles");
    const auto part_of = [&](const TileRow& line) -> std::string& {
        return tiles.is_list()
                   ? tiles.items[static_cast<std::size_t>(line.node - written_tiles_.items.data())].text
                   : tiles.text;
    };
    // From the bottom up, so that the offsets above stay true.
    for (std::size_t index = written_rows_.size(); index-- > 0;) {
        const TileRow& line = written_rows_[index];
        const auto offset = static_cast<std::size_t>(line.text.data() - line.node->text.data());
        std::string& text = part_of(line);
        const std::size_t end = std::min(text.find('\n', offset), text.size());
        if (index >= rows_.size()) {
            const std::size_t begin = offset == 0 ? 0 : offset - 1;
            text.erase(begin, end - begin);
            continue;
        }
        std::string added;
        for (std::size_t next = index + 1; index + 1 == written_rows_.size() && next < rows_.size(); ++next) {
            if (tiles.is_list()) {
                tiles.items.push_back(scalar(encode_utf8(rows_[next])));
            } else {
                added += "\n" + encode_utf8(rows_[next]);
            }
        }
        part_of(line).insert(end, added);
        if (is_redrawn_[index]) {
            part_of(line).replace(offset, line.text.size(), encode_utf8(rows_[index]));
        }
    }
    std::erase_if(tiles.items,
                  [](const Node& part) { return part.text.find_first_not_of('\n') == std::string::npos; });
}

Node MapSheet::finish() {
    write_rows();
    std::erase_if(list_.entries, [](const Entry& entry) { return entry.key.is_empty(); });
    if (!list_.entries.empty() || map_.find("things") != nullptr) {
        set_key(map_, "things", std::move(list_));
    }
    return std::move(root_);
}

} // namespace frupal::edit
