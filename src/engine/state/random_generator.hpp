#pragma once

#include "world/ids.hpp"

namespace frupal {

/// Supplies the results of random draws in the generator's place, so that the solver can try each possible
/// one.
class DrawOracle {
public:
    virtual ~DrawOracle() = default;
    /// One of `low` to `high`.
    virtual Value decide(Value low, Value high) = 0;
};

/// PCG32 on one fixed stream, so that its whole state is one Value and is the same on every platform.
class RandomGenerator {
public:
    static RandomGenerator seeded(std::uint64_t seed);
    explicit RandomGenerator(Value state, DrawOracle* oracle = nullptr)
        : state_(static_cast<std::uint64_t>(state)), oracle_(oracle) {}

    Value state() const { return static_cast<Value>(state_); }
    std::uint32_t next();

    /// From `low` to `high`, both included, each as likely as any other.
    Value between(Value low, Value high);
    bool chance(Value percent);

    template <class Item>
    const Item& pick(const std::vector<Item>& items) {
        return items[static_cast<std::size_t>(between(0, static_cast<Value>(items.size()) - 1))];
    }

private:
    std::uint64_t state_;
    DrawOracle* oracle_;
};

} // namespace frupal
