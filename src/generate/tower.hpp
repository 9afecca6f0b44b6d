#pragma once

#include "generate/dice.hpp"
#include "generate/generate.hpp"

// A tower is three rows of rooms with one staircase between neighbouring floors, so there is exactly one way
// from any room to any other. A guard bars its room until a weapon is spent on it. The boss takes a weapon
// and the charm.
namespace frupal::generation {

enum class Content : std::uint8_t { nothing, weapon, charm, guard, boss, prize, up_stairs, down_stairs };

/// A room: x counts from the left, and y from the lowest floor.
using Chamber = Point;
using Chambers = std::vector<Chamber>;

struct Tower {
    static constexpr int floors = 3;

    /// A grid is square, so only rooms() of it are used.
    Raster<Content> contents;
    Chamber start;
    /// The fewest that let the hero beat the boss, in an order that works.
    Chambers guards_to_beat;

    int width() const { return contents.size(); }
    Area rooms() const { return {{}, width(), floors}; }
    Chambers holding(Content content) const;
    Chamber only(Content content) const { return holding(content).front(); }
    bool is_guarded(const Chambers& way) const;
    std::optional<Chamber> beyond(Chamber from, Direction direction) const;
    /// The first step of the way between two different rooms.
    Direction heading(Chamber from, Chamber to) const;
    /// The rooms that are entered on the way, `to` included.
    Chambers way(Chamber from, Chamber to) const;
};

/// Tries random towers until one suits the difficulty. `capacity` is how much the hero can carry.
Tower lay_out_tower(Dice& dice, int width, Difficulty difficulty, int capacity);

} // namespace frupal::generation
