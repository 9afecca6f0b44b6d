#pragma once

#include "generate/dice.hpp"
#include "generate/generate.hpp"
#include "generate/island_kit.hpp"

#include <set>

// A random island is built by passes over an Island. They shape the land, lay out a quest as a chain of
// Stages, find the cheapest trail that wins it, and put supplies along that trail.
namespace frupal::generation {

enum class Ground : std::uint8_t { sea, lake, river, meadow, swamp, wall };

inline bool is_water(Ground ground) {
    return ground <= Ground::river;
}

inline bool is_walkable(Ground ground) {
    return ground == Ground::meadow || ground == Ground::swamp;
}

/// What makes one island unlike the next. Shares are percentages of the land.
struct Landscape {
    int swamp_share = 0;
    int forest_share = 0;
    int rock_share = 0;
    /// These two are for an island of the usual size.
    int lakes = 0;
    int rivers = 0;
    /// The key of its titles in the kit's words.
    std::string titles;
};

/// What a difficulty means. tools/explorer measures the effect of a change.
struct Tuning {
    int gates;
    /// From one place of the quest to the next, as a percentage of the island's width.
    int leg;
    /// Wild food, for each 10,000 cells of land.
    int food;
    /// On the trail itself, stamina and money never fall below these.
    int spare_stamina;
    int spare_money;
    /// The percentage of wayside clues that lie.
    int lies;
};

/// A place of the quest. Each holds what opens the next, and the last holds what wins.
struct Stage {
    std::string name;
    /// What shuts it; null for the first, which is open to all.
    const Gate* gate = nullptr;
    /// An earlier stage's prize was the boat.
    bool has_boat = false;
    PieceId prize;
    Point prize_cell;
    /// Where the clue to it was put, by the prize before.
    Point clue_cell;
};

/// One step of the way that proves the island can be won.
struct TrailStep {
    Point cell;
    /// The index of the stage that it is heading for.
    std::size_t stage = 0;
    bool buys = false;
};

/// Thrown by a pass that finds the island unfit, as when there is no room for a place. Another is then begun.
struct Rejected : std::exception {};

/// An island as the passes build it up.
struct Island {
    Island(const IslandKit& kit_to_use, Dice& dice_to_use, const Recipe& recipe_to_follow);

    /// A count for the usual size, scaled to this island's area.
    int by_area(int count) const;
    const Piece& piece_at(Point cell) const { return pieces[things[cell]]; }
    PieceId random_piece(const std::string& role) const { return dice.pick(kit.role(role)); }
    bool is_free(Point cell) const { return is_walkable(ground[cell]) && !things[cell] && cell != start; }

    /// The one that is fewest steps from `cell`, if any is close by.
    std::optional<Point> free_cell_near(Point cell) const;
    /// Returns false if there is no free cell near.
    bool put_near(Point cell, PieceId piece);
    PieceId add_signpost(const std::string& text);
    /// A worked-out clue about a stage's prize.
    PieceId add_clue(const Stage& stage, bool truthful);
    /// One of the patterns, with a name for {name} that nothing else here has.
    std::string make_name(const Words& patterns);

    const IslandKit& kit;
    Dice& dice;
    Recipe recipe;
    int size;
    Tuning tuning;
    Landscape landscape;
    std::string title;

    /// Above the sea, from 0 to `summit`.
    Raster<int> height;
    static constexpr int summit = 4096;
    Raster<Ground> ground;
    /// The kit's pieces, and then those made for one cell.
    Table<PieceId, Piece> pieces;
    Raster<PieceId> things;
    /// Non-zero on the largest piece of land, whose rivers count as part of it.
    Raster<std::uint8_t> mainland;
    /// Non-zero in and around buildings.
    Raster<std::uint8_t> built;
    /// The middle of each offshore island.
    std::vector<Point> islets;

    Point start{-1, -1};
    std::vector<Stage> stages;
    /// The start, and then each prize.
    std::vector<Point> sites;
    std::vector<TrailStep> trail;
    std::set<std::string> names;
};

// The passes, in the order in which they run.

void raise_land(Island& island);
void raise_islets(Island& island);
void fill_lakes(Island& island);
void find_mainland(Island& island);
void run_rivers(Island& island);
void soak_swamps(Island& island);
void grow_forests(Island& island);
void strew_rocks(Island& island);
void lay_out_quest(Island& island);
void add_settlements(Island& island);
void find_trail(Island& island);
/// Leaves food and treasure on the trail just before stamina and money would run short.
void provision_trail(Island& island);
void post_clues(Island& island);
void scatter_goods(Island& island);
/// Where the quest needs no boat, one is still for sale, so that what lies offshore can be had.
void moor_spare_boat(Island& island);
/// Gives the true clue by each prize a rival, so that the player has to tell them apart.
void post_liars(Island& island);

} // namespace frupal::generation
