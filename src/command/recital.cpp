#include "command/recital.hpp"

#include "engine/state/random_generator.hpp"

#include <algorithm>
#include <numeric>

namespace frupal {
namespace {

std::vector<std::size_t> order_in_round(std::uint64_t seed, VariationId id, std::size_t round,
                                        std::size_t parts) {
    RandomGenerator random = RandomGenerator::seeded(seed);
    for (const std::uint64_t salt : {std::uint64_t{id.index()}, std::uint64_t{round}}) {
        const std::uint64_t drawn = random.next();
        random = RandomGenerator::seeded((drawn << 32U) + salt);
    }
    std::vector<std::size_t> order(parts);
    std::iota(order.begin(), order.end(), std::size_t{0});
    for (std::size_t last = parts - 1; last > 0; --last) {
        std::swap(order[last], order[static_cast<std::size_t>(random.between(0, static_cast<Value>(last)))]);
    }
    return order;
}

} // namespace

std::size_t Recital::part_of(const Variation& variation, VariationId id, std::size_t showing) const {
    const std::size_t parts = variation.parts;
    if (variation.rotation != Rotation::shuffle) {
        return variation.rotation == Rotation::cycle ? showing % parts : std::min(showing, parts - 1);
    }
    // Two parts can only take turns. With more, changing a round's start leaves its end as it was drawn.
    const std::size_t round = parts > 2 ? showing / parts : 0;
    std::vector<std::size_t> order = order_in_round(seed, id, round, parts);
    if (round > 0 && order.front() == order_in_round(seed, id, round - 1, parts).back()) {
        std::swap(order[0], order[1]);
    }
    return order[showing % parts];
}

} // namespace frupal
