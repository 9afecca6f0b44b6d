#pragma once

#include "edit/document.hpp"

#include <map>

namespace frupal::edit {

/// One map of an edited tree, as cells. It hides whether a thing is in the legend or in the list, and changes
/// as little of either as it can. Call finish() after the last change.
class MapSheet {
public:
    /// Throws an EditError if the map is not in this file, or has no tiles.
    MapSheet(const Document& document, Node& root, MapId map);

    int width() const { return width_; }
    int height() const { return static_cast<int>(rows_.size()); }
    bool contains(Point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
    }

    /// The cell has to be on the map.
    TerrainId terrain(Point cell) const;
    /// The mentions, as they are written.
    Nodes things(Point cell) const;
    /// The things stay.
    void paint(Point cell, TerrainId terrain);
    void set_things(Point cell, Nodes things);
    void move_things(Point from, Point to);
    /// Null removes it.
    void set_exit(Point cell, const Node* exit);

    /// Keeps the north-west corner. Returns how many things and exits were cut off.
    std::size_t resize(int width, int height, TerrainId fill);

    void finish();

private:
    struct LegendEntry {
        TerrainId terrain;
        Nodes things;
    };

    using Cell = std::pair<int, int>;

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
    Node& map_;

    int width_ = 0;
    std::vector<std::u32string> rows_;
    std::vector<bool> is_redrawn_;
    std::map<char32_t, LegendEntry> legend_;
    /// For a glyph that means nothing, as the loader reads it.
    LegendEntry unknown_{TerrainId(std::size_t{0}), {}};
    /// The map's `things`, and the positions in it of each cell's entries.
    Node list_;
    std::multimap<Cell, std::size_t> entries_;
};

/// A cell as a key, or in a place: "3 1".
std::string cell_text(Point cell);

} // namespace frupal::edit
