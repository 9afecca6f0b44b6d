#pragma once

#include "analysis/reach.hpp"

#include <map>

namespace frupal {

/// A search by walks has states only at the cells that matter. This finds the empty cells around them that
/// the hero could have got to.
class WalkedCells {
public:
    explicit WalkedCells(View start) : start_(start) {}

    void note(View view);
    /// Returns false if the time runs out.
    bool add_to(Reach& reach, Budget& budget) const;

private:
    /// The states in which the hero has the same vehicles.
    struct Fleet {
        State sample;
        /// The most stamina that the hero has had in each cell.
        std::map<Location, Value> stamina;
    };

    View start_;
    std::map<std::set<DefinitionId>, Fleet> fleets_;
};

} // namespace frupal
