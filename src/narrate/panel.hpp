#pragma once

#include "narrate/knowledge.hpp"

// The facts that a menu shows, in words, with no layout.
namespace frupal {

struct StatLine {
    /// "energy"
    std::string name;
    Value value = 0;
    Value start = 0;
    bool is_stamina = false;
    /// The stamina is low enough to warn of.
    bool low = false;
    /// If not empty, shown in place of the name and the value, for a sum too large to count.
    std::string fortune;
};

std::vector<StatLine> stat_lines(View view);

/// An action that the menu offers now.
struct Offer {
    /// To submit as it stands: "buy axe", "go east".
    std::string command;
    VerbId verb;
    /// Set for `go`.
    std::optional<Direction> direction;
    /// A few words on the price, or on what lies that way: "30", "oak", "Cellar". May be empty.
    std::string note;
    /// What a step on a map costs with the best tool carried.
    std::optional<Value> cost;
    /// The verb's own hotkey, or 0.
    char32_t hotkey = 0;
};

/// The things to do come first, then the ways to go. It gives away nothing that the player has not been
/// shown.
std::vector<Offer> offers(View view, const Knowledge& knowledge);

/// A thing, or several identical ones.
struct ThingLine {
    ThingId thing;
    /// "axe", "axe (2)"
    std::string name;
    /// Its figures, perhaps empty: "30 coins, 2x on tree".
    std::string facts;
    std::string description;
};

std::vector<ThingLine> inventory_lines(View view);

struct PlaceCard {
    /// The terrain's or the room's name.
    std::string title;
    /// "2 energy a step", "blocks the way". May be empty.
    std::string facts;
    std::string description;
    std::vector<ThingLine> things;
    /// For a room, its exits; for a cell, where its exit leads. May be empty.
    std::string exits;
};

/// What the player knows of a cell or a room; none if it is undiscovered.
std::optional<PlaceCard> inspect(View view, const Knowledge& knowledge, Location place);

/// The thing whose glyph stands for a cell, or none.
ThingId thing_on_top(View view, Location cell);

/// The name of the map or the room that a place is in.
std::string area_name(View view, Location place);

/// A line of `help`: "buy THING" and what it does.
struct HelpLine {
    std::string usage;
    std::string meaning;
    char32_t hotkey = 0;
};

std::vector<HelpLine> help_lines(const World& world);

} // namespace frupal
