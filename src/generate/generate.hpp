#pragma once

#include "engine/action.hpp"
#include "world/world.hpp"

#include <memory>

// Random worlds. One recipe gives the same bytes on every platform.
namespace frupal {

enum class Difficulty : std::uint8_t { easy, normal, hard };

inline constexpr std::array<std::string_view, 3> difficulty_ids{"easy", "normal", "hard"};

struct SizeRange {
    int least;
    int usual;
    int most;
};

/// Cells along each side.
inline constexpr SizeRange island_sizes{32, 128, 1024};
/// Rooms on each floor.
inline constexpr SizeRange tower_sizes{5, 8, 16};

struct Recipe {
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::normal;
    /// Within the kind's SizeRange; none for its usual size.
    std::optional<int> size;
};

struct Generated {
    /// An ordinary world file.
    std::string text;
    /// Loaded from that text.
    std::shared_ptr<const World> world;
    /// It has been replayed through step(), and wins.
    std::vector<Action> proof;
};

Generated generate_island(const Recipe& recipe);
Generated generate_tower(const Recipe& recipe);

} // namespace frupal
