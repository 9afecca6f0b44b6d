#pragma once

#include "engine/state/view.hpp"
#include "picture/marks.hpp"

namespace frupal::picture {

/// Draws the terrain of a world's maps.
class Ground {
public:
    explicit Ground(View view);

    /// A whole map, at `cell` pixels to a cell.
    std::string draw(MapId map, int cell);
    /// The terrains that have been drawn.
    std::vector<LegendEntry> legend() const;

private:
    struct Layers;

    Layers layers_of(MapId map) const;
    std::string draw_rounded(MapId map, const Layers& layers, int cell) const;
    std::string draw_square(const Layers& layers, int cell) const;
    /// The terrain's glyph, faintly: it tells terrains apart where colour does not.
    std::string texture(TerrainId terrain, Point at) const;

    View view_;
    Table<TerrainId, Rgb> colors_;
    std::set<TerrainId> drawn_;
};

} // namespace frupal::picture
