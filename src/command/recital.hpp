#pragma once

#include "world/expression.hpp"

#include <vector>

namespace frupal {

/// How far each varying text has come.
struct Recital {
    std::uint64_t seed = 0;
    /// For each variation, the times that it has been shown.
    std::vector<std::size_t> counts;

    /// The part for a showing, counted from 0.
    std::size_t part_of(const Variation& variation, VariationId id, std::size_t showing) const;
};

} // namespace frupal
