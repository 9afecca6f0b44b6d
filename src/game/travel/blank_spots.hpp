#pragma once

#include "narrate/knowledge.hpp"

#include <map>

namespace frupal {

/// Finds whether there is an undiscovered cell near a place. A search asks this of every place that it
/// reaches, so however far the hero sees, all the answers together cost about two passes over a map.
class BlankSpots {
public:
    /// The knowledge must not change while this is in use.
    BlankSpots(const World& world, const Knowledge& knowledge) : world_(&world), knowledge_(&knowledge) {}

    bool any_within(int range, Location cell);

    /// How many cells it has looked at.
    std::size_t looks() const { return looks_; }

private:
    struct Tally {
        std::size_t looks = 0;
        /// For each corner between cells, the undiscovered ones to its north-west. Empty until it is worth
        /// making.
        std::vector<int> totals;
    };

    const World* world_;
    const Knowledge* knowledge_;
    std::map<MapId, Tally> tallies_;
    std::size_t looks_ = 0;
};

} // namespace frupal
