#include "engine/state/random_generator.hpp"

#include <bit>

namespace frupal {
namespace {

constexpr std::uint64_t multiplier = 6364136223846793005U;
// The stream of PCG's own demonstration, whose published output is then a test.
constexpr std::uint64_t increment = 54U << 1 | 1U;

} // namespace

RandomGenerator RandomGenerator::seeded(std::uint64_t seed) {
    RandomGenerator random(0);
    random.next();
    random.state_ += seed;
    random.next();
    return random;
}

std::uint32_t RandomGenerator::next() {
    const std::uint64_t old = state_;
    state_ = old * multiplier + increment;
    return std::rotr(static_cast<std::uint32_t>((old >> 18 ^ old) >> 27), static_cast<int>(old >> 59));
}

bool RandomGenerator::chance(Value percent) {
    if (oracle_ != nullptr) {
        return oracle_->decide(percent >= 100 ? 1 : 0, percent > 0 ? 1 : 0) != 0;
    }
    return between(0, 99) < percent;
}

Value RandomGenerator::between(Value low, Value high) {
    if (oracle_ != nullptr) {
        return oracle_->decide(low, high);
    }
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    const std::uint64_t mask = span == 0 ? 0 : ~std::uint64_t{0} >> std::countl_zero(span);
    while (true) {
        std::uint64_t draw = next();
        if (span >> 32 != 0) {
            draw = draw << 32 | next();
        }
        if ((draw & mask) <= span) {
            return static_cast<Value>(static_cast<std::uint64_t>(low) + (draw & mask));
        }
    }
}

} // namespace frupal
