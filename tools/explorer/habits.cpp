#include "explorer/habits.hpp"

#include "engine/state/random_generator.hpp"

namespace frupal::explorer {

int Habits::whim(Point place, int count) const {
    if (seed == 0) {
        return 0;
    }
    const auto cell = static_cast<std::uint32_t>(place.x * 65'537 + place.y);
    return static_cast<int>(RandomGenerator::seeded(seed << 32U | cell).between(0, count - 1));
}

} // namespace frupal::explorer
