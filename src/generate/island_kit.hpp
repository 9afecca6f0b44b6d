#pragma once

#include "platform/strings.hpp"
#include "world/ids.hpp"

#include <map>

namespace frupal::generation {

using PieceId = Id<struct PieceTag>;
using Pieces = std::vector<PieceId>;

/// Something that can stand in a cell of a random island.
struct Piece {
    /// How the world file mentions it: an id, or an unnamed definition.
    std::string mention;
    /// Its entry under `things`; empty if it needs none.
    std::string definition;
    /// Its key in the legend; 0 for one that is listed by its cell.
    char mark = 0;
    /// What a text calls it: "the axe".
    std::string name;
    /// For whoever reads the file.
    std::string comment;
    int price = 0;
    int restores = 0;
    int effort = 0;
    int rating = 1;
    int worth = 0;
};

/// A way to shut a place, and what opens it.
struct Gate {
    /// None where it is water that shuts the place.
    PieceId obstacle;
    PieceId means;
    /// Patterns for the place's name.
    Words places;
    std::string notice;
};

/// The things, buildings and words that random islands are made of, from worlds/kits/island.yaml.
struct IslandKit {
    IslandKit();

    const Pieces& role(const std::string& name) const { return roles.at(name); }
    PieceId only(const std::string& name) const { return role(name).front(); }

    Table<PieceId, Piece> pieces;
    std::map<std::string, Pieces> roles;
    std::vector<Gate> gates;
    Gate water_gate;
    /// Each plan is a list of rows.
    std::vector<Words> keeps;
    std::vector<Words> moated_keeps;
    std::map<std::string, Words> words;
    /// What the `frupal` library gives a hero.
    int starting_stamina = 0;
    int starting_money = 0;
};

} // namespace frupal::generation
