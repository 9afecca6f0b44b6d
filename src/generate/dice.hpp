#pragma once

#include "engine/state/random_generator.hpp"
#include "generate/raster.hpp"

namespace frupal::generation {

/// Luck in the generators' terms. Compilers differ in the order in which they work out a call's arguments or
/// an operator's sides, so two throws never share an expression, other than in a braced list.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : luck_(RandomGenerator::seeded(seed)) {}

    std::uint32_t bits() { return luck_.next(); }
    int between(int low, int high) { return static_cast<int>(luck_.between(low, high)); }
    bool percent(int chance) { return luck_.chance(chance); }
    bool per_mille(int chance) { return between(0, 999) < chance; }

    Point within(Area area) {
        return area.corner + Point{between(0, area.width - 1), between(0, area.height - 1)};
    }

    template <class Items>
    const auto& pick(const Items& items) {
        return items[static_cast<std::size_t>(between(0, static_cast<int>(items.size()) - 1))];
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1],
                      items[static_cast<std::size_t>(between(0, static_cast<int>(left) - 1))]);
        }
    }

private:
    RandomGenerator luck_;
};

} // namespace frupal::generation
