#pragma once

#include "world/definition.hpp"
#include "world/expression.hpp"

#include <map>
#include <set>

namespace frupal {

struct Terrain {
    std::string id;
    std::string name;
    TextId description;
    char32_t glyph = U'.';
    Color color = Color::green;
    Value cost = 1;
    bool blocks = false;
    bool opaque = false;
    /// Worked-out clues point to this terrain when they can.
    bool landmark = false;
    /// Some vehicle crosses it; if none does, a step need not look at what is carried.
    bool has_vehicle = false;
};

struct Exit {
    /// Nowhere for an exit that only refuses.
    Location to;
    ThingId door;
    std::optional<Expression> condition;
    TextId refusal;
};

struct Map {
    std::string id;
    TextId name;
    TextId description;
    int width = 0;
    int height = 0;
    /// Row by row.
    std::vector<TerrainId> tiles;
    /// Those among the tiles.
    std::set<TerrainId> terrains;
    std::map<Location, Exit> exits;
    /// For each tile, whether it starts with nothing on it. Most do, and are spared a search of the
    /// placements.
    std::vector<bool> bare;

    bool contains(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
    }
    std::size_t index_of(Point point) const {
        return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(point.x);
    }
    Point point_of(std::size_t index) const {
        const auto row = static_cast<std::size_t>(width);
        return {static_cast<int>(index % row), static_cast<int>(index / row)};
    }
    /// False on a map whose tiles could not be read.
    bool starts_bare(Point point) const { return index_of(point) < bare.size() && bare[index_of(point)]; }
    TerrainId terrain_at(Point point) const { return tiles[index_of(point)]; }
};

struct Room {
    std::string id;
    TextId name;
    TextId description;
    TextId brief;
    std::optional<Expression> dark;
    Properties properties;
    /// The rooms whose things can be named from this one.
    std::vector<RoomId> sees;
    /// In the order written.
    std::vector<std::pair<Direction, Exit>> exits;

    const Exit* exit(Direction direction) const {
        for (const auto& [way, found] : exits) {
            if (way == direction) {
                return &found;
            }
        }
        return nullptr;
    }
};

/// An entry of `regions`.
struct NamedRegion {
    std::string id;
    /// Rooms and whole maps.
    std::set<Location> members;

    bool contains(Location place) const {
        return members.contains(place.map() ? Location(place.map()) : place);
    }
};

} // namespace frupal
