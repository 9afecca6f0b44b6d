#pragma once

#include "platform/strings.hpp"
#include "world/direction.hpp"

// All that the explorer is ever told. Places are counted from where the hero began.
namespace frupal::explorer {

/// A thing as its glyph and its line in the menu show it. What a chest holds is not shown.
struct Item {
    enum class Sort : std::uint8_t { other, food, obstacle, tool, treasure, clue, vehicle, spyglass };

    Sort sort = Sort::other;
    /// In lower case.
    std::string name;
    int price = 0;
    int restores = 0;
    int effort = 0;
    int rating = 1;
    /// What a tool works on, or what an obstacle is: "oak", "tree".
    Words classes;
};

struct Sighting {
    Point place;
    int cost = 1;
    bool blocks = false;
    bool is_water = false;
    std::optional<Item> item;
};

/// An entry of the journal.
struct Writing {
    Point place;
    std::string text;
    bool marked_false = false;
};

/// The screen after a command.
struct Shown {
    Point here;
    int energy = 0;
    int money = 0;
    int sight = 1;
    /// The X of the menu's "X,Y".
    int from_western_border = 0;
    /// The cells just discovered, and the hero's own.
    std::vector<Sighting> cells;
    /// The steps from here that the map's frame bars.
    std::vector<Point> edges;
    std::vector<Item> carried;
    /// Oldest first. Empty on the turns when the journal is not opened.
    std::vector<Writing> journal;
    /// The answers to an open question.
    Words choices;
};

} // namespace frupal::explorer
