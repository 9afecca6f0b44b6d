#pragma once

#include "engine/state/random_generator.hpp"
#include "generate/raster.hpp"

namespace frupal::generation {

/// The generators' random numbers. Compilers differ in the order in which they evaluate a call's arguments or
/// an operator's operands, so two draws never share an expression, other than in a braced list.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(RandomGenerator::seeded(seed)) {}

    std::uint32_t bits() { return random_.next(); }
    int between(int low, int high) { return static_cast<int>(random_.between(low, high)); }
    std::size_t index(std::size_t size) {
        return static_cast<std::size_t>(between(0, static_cast<int>(size) - 1));
    }
    bool percent(int chance) { return random_.chance(chance); }
    bool per_mille(int chance) { return between(0, 999) < chance; }

    Point within(Area area) {
        return area.corner + Point{between(0, area.width - 1), between(0, area.height - 1)};
    }

    template <class Items>
    const auto& pick(const Items& items) {
        return items[index(items.size())];
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[index(left)]);
        }
    }

private:
    RandomGenerator random_;
};

} // namespace frupal::generation
