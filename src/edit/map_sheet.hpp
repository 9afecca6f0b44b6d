#pragma once

#include "edit/document.hpp"
#include "load/yaml/fields.hpp"

#include <map>

namespace frupal::edit {

/// One map of a copy of the tree, as cells. It hides whether a thing is in the legend or in the list, and
/// changes as little of either as it can.
class MapSheet {
public:
    /// Throws an EditError if the map is not in this file, or has no tiles.
    MapSheet(const Document& document, const Map& map);
    MapSheet(const MapSheet&) = delete;

    /// The cell has to be on the map.
    TerrainId terrain(Point cell) const { return legend_at(cell).terrain; }
    /// The mentions, as they are written.
    Nodes things(Point cell) const;
    /// The things stay.
    void paint(Point cell, TerrainId terrain);
    void set_things(Point cell, Nodes things);
    void move_things(Point from, Point to);
    /// Null removes it.
    void set_exit(Point cell, const Node* exit);

    /// Keeps the north-west corner. Returns how many things and exits were cut off.
    std::size_t resize(Point size, TerrainId fill);

    /// Gives up the changed tree.
    Node finish();

private:
    struct LegendEntry {
        TerrainId terrain;
        Nodes things;
    };

    /// The positions in `list_` of each cell's entries.
    using Entries = std::multimap<std::pair<int, int>, std::size_t>;

    std::u32string& row(std::size_t y) const;
    Entries& entries() const;
    char32_t glyph_at(Point cell) const;
    const LegendEntry& legend_at(Point cell) const;
    std::optional<char32_t> glyph_for(TerrainId terrain, const Nodes& things) const;
    /// Adds a legend entry if no glyph means this terrain.
    char32_t bare_glyph(TerrainId terrain);
    void draw(Point cell, char32_t glyph);
    Nodes listed(Point cell) const;
    void set_listed(Point cell, Nodes things);
    void write_rows();

    const World& world_;
    const Map& loaded_;
    Node root_;
    Node& map_;
    /// In the document's own tree.
    const Node& written_tiles_;
    std::vector<TileRow> written_rows_;
    /// Each is empty until it is needed, and so is `entries_`: most edits touch little of a map.
    mutable std::vector<std::u32string> rows_;
    std::vector<bool> is_redrawn_;
    std::map<char32_t, LegendEntry> legend_;
    /// For a glyph that means nothing, as the loader reads it.
    LegendEntry unknown_{TerrainId(std::size_t{0}), {}};
    /// The map's `things`.
    Node list_;
    mutable std::optional<Entries> entries_;
};

/// Throws an EditError if no map can have that size.
Point checked_size(Point size);

} // namespace frupal::edit
