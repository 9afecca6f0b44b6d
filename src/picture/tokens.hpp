#pragma once

#include "engine/state/view.hpp"
#include "picture/marks.hpp"

namespace frupal::picture {

/// Draws the things that lie on a world's maps, each as its glyph on a counter.
class Tokens {
public:
    explicit Tokens(View view);

    /// The thing that the game shows in each cell of a map, at `cell` pixels to a cell.
    std::string draw(MapId map, int cell) const;
    /// What the game is won by, or its clues are about.
    const Things& goals_on(MapId map) const { return goals_[map.index()]; }

    std::string definitions() const;
    std::vector<LegendEntry> legend() const;

private:
    /// Things that look alike.
    struct Look {
        DefinitionId first;
        /// The nearest definition that they all are.
        DefinitionId common;
        int count = 0;
    };

    View view_;
    std::vector<Look> looks_;
    /// For each map, the cells by their position in `looks_`.
    std::vector<std::map<std::size_t, std::vector<Point>>> cells_;
    std::vector<Things> goals_;
};

} // namespace frupal::picture
