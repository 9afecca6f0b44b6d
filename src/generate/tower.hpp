#pragma once

#include "generate/dice.hpp"
#include "generate/generate.hpp"
#include "platform/strings.hpp"

// A tower is three rows of rooms with one staircase between neighbouring floors, so there is exactly one way
// from any room to any other. A guard bars its room until a weapon is spent on it. The boss takes a weapon
// and the charm.
namespace frupal::generation {

enum class Content : std::uint8_t { nothing, weapon, charm, guard, boss, prize, up_stairs, down_stairs };

/// As the kit names them.
inline constexpr std::array<std::string_view, 8> content_ids{"nothing", "weapon", "charm",     "guard",
                                                             "boss",    "prize",  "up_stairs", "down_stairs"};

/// A room: x counts from the left, and y from the lowest floor.
using Chamber = Point;
using Chambers = std::vector<Chamber>;

struct Tower {
    static constexpr int floors = 3;

    /// A grid is square, so only rooms() of it are used.
    Raster<Content> contents;
    Chamber start;

    int width() const { return contents.size(); }
    Area rooms() const { return {{}, width(), floors}; }
    Chambers holding(Content content) const;
    Chamber only(Content content) const { return holding(content).front(); }
    std::optional<Chamber> beyond(Chamber from, Direction direction) const;
    /// The first step of the way between two different rooms.
    Direction heading(Chamber from, Chamber to) const;
    /// The rooms that are entered on the way, `to` included.
    Chambers way(Chamber from, Chamber to) const;
};

/// Which fights can be won in which order. What is left lying can always be fetched, so the number of hands
/// makes no difference to that.
struct Fights {
    /// The fewest guards that let the hero beat the boss, in an order that works. None if there is no win.
    std::optional<Chambers> needed;
    /// Some order of fights leaves the hero without a weapon and without a win.
    bool can_strand = false;
};

Fights study_fights(const Tower& tower);

/// Throws towers until one suits the difficulty. `capacity` is how much the hero can carry.
Tower lay_out_tower(Dice& dice, int width, Difficulty difficulty, int capacity);

struct RoomText {
    std::string id;
    std::string name;
    std::string description;
    std::string brief;
};

/// worlds/kits/tower.yaml, and the parts of the bundled tower that hold for a tower of any shape.
struct TowerKit {
    TowerKit();

    /// The text of the bundled tower's things, verbs, messages and rules.
    std::string rules;
    int capacity = 0;
    std::string fight_verb;
    /// A thing's id for each Content.
    Words things;
    std::map<std::string, std::vector<RoomText>> rooms;
    std::map<std::string, Words> words;
};

std::string write_tower(const Tower& tower, const TowerKit& kit, const Recipe& recipe, Dice& dice);

} // namespace frupal::generation
