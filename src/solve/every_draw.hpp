#pragma once

#include "engine/state/random_generator.hpp"

#include <utility>

namespace frupal {

/// The most random outcomes of one turn that are tried.
inline constexpr int most_outcomes = 4096;

/// Goes through the sequences of draws like an odometer.
class EveryDraw : public DrawOracle {
public:
    Value decide(Value low, Value high) override {
        if (next_ == draws_.size()) {
            draws_.emplace_back(low, high);
        }
        return draws_[next_++].first;
    }

    /// Returns false once all have been tried.
    bool advance() {
        next_ = 0;
        while (!draws_.empty() && draws_.back().first == draws_.back().second) {
            draws_.pop_back();
        }
        if (!draws_.empty()) {
            ++draws_.back().first;
        }
        return !draws_.empty();
    }

private:
    /// Each draw's present value, and its greatest.
    std::vector<std::pair<Value, Value>> draws_;
    std::size_t next_ = 0;
};

} // namespace frupal
