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
    /// The same in the world's own words, and for a step only the direction: "grab axe", "right".
    std::string label;
    VerbId verb;
    /// Set for `go`.
    std::optional<Direction> direction;
    /// A few words on the price, or on what lies that way: "30", "30 for +20 energy", "oak", "Cellar". May be
    /// empty.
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

/// Only the names, and no more of them than a menu could show.
std::vector<ThingLine> names_of(View view, Things things);

/// What is in the hero's hands, or worn.
struct Load {
    std::vector<ThingLine> things;
    /// How many of them count towards the hero's `capacity`.
    Value counted = 0;
};

Load load_of(View view);

/// The people and then the things that the player last saw in a room, without its scenery and doors.
Things things_seen_in(View view, const Knowledge& knowledge, RoomId room);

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

} // namespace frupal
