#pragma once

#include "narrate/clue_journal.hpp"

namespace frupal {

/// The clue that the hero is following on a map: the one last read or stood on. It is updated at every step,
/// so it caches what is slow to work out.
class LastClue {
public:
    struct Clue {
        ThingId thing;
        /// Where it was read, and where it is now.
        Location place;
        Location lies_at;
        std::string text;
        /// None for a clue with a text of its own.
        std::optional<ClueClaims> claims;
        bool is_contradicted = false;
    };

    void update(View view, const Knowledge& knowledge);

    /// It has no thing and no text unless one was read on the hero's map.
    const Clue& clue() const { return clue_; }

private:
    Clue clue_;
    /// The readings on `map_`, the latest first, as of that revision of the clues.
    std::vector<Discovery> readings_;
    MapId map_;
    std::uint64_t revision_ = 0;
};

} // namespace frupal
