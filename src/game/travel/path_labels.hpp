#pragma once

#include "world/world.hpp"

#include <array>
#include <memory>
#include <unordered_map>

namespace frupal::travel {

struct PathCost {
    /// Hazards, and ways that have refused a journey before, are the last resort.
    int risks = 0;
    Value cost = 0;
    int steps = 0;

    auto operator<=>(const PathCost&) const = default;
};

/// The best path found so far to one place. It is packed, since a search may cover millions of cells.
struct Label {
    enum class Arrival : std::uint8_t {
        none,
        /// From the next cell, with no more risk than the place itself has.
        step,
        /// Any other way. The search notes where from.
        jump
    };

    Value cost = 0;
    int steps = 0;
    std::uint8_t risks = 0;
    Direction direction = Direction::north;
    Arrival arrival = Arrival::none;
    bool is_settled = false;

    PathCost total() const { return {risks, cost, steps}; }
};

/// A label for each place. Those of cells are made a block at a time, so a short search on a large map is
/// cheap. References stay valid.
class PathLabels {
public:
    explicit PathLabels(const World& world) : world_(&world), maps_(world.maps.size()) {}

    Label& operator[](Location place) {
        if (!place.is_cell()) {
            return rooms_[place.pack()];
        }
        Blocks& blocks = maps_[place.map().index()];
        if (blocks.all.empty()) {
            const Map& map = world_->maps[place.map()];
            blocks.in_a_row = (static_cast<std::size_t>(map.width) / side) + 1;
            blocks.all.resize(blocks.in_a_row * ((static_cast<std::size_t>(map.height) / side) + 1));
        }
        const auto x = static_cast<std::size_t>(place.point().x);
        const auto y = static_cast<std::size_t>(place.point().y);
        std::unique_ptr<Block>& block = blocks.all[(y / side * blocks.in_a_row) + (x / side)];
        if (!block) {
            block = std::make_unique<Block>();
        }
        return (*block)[(y % side * side) + (x % side)];
    }

private:
    static constexpr std::size_t side = 16;
    using Block = std::array<Label, side * side>;

    struct Blocks {
        std::size_t in_a_row = 0;
        std::vector<std::unique_ptr<Block>> all;
    };

    const World* world_;
    std::vector<Blocks> maps_;
    std::unordered_map<Value, Label> rooms_;
};

} // namespace frupal::travel
