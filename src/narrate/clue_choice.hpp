#pragma once

#include "narrate/clue_journal.hpp"
#include "narrate/pointers.hpp"

#include <functional>

namespace frupal {

/// A clue that has been read on a map, as the player was shown it.
struct ReadClue {
    ThingId thing;
    /// The cell from which its distances are counted.
    Location origin;
    std::string text;
    /// None for a clue with a text of its own.
    std::optional<ClueClaims> claims;
    std::vector<Pointer> pointers;
};

/// The cell of the map that is nearest to a point, which may be off it.
Location nearest_cell(const World& world, MapId map, Point point);

/// Where a pointer ends. One without a distance ends at the edge of the map.
Location end_of(const World& world, const ReadClue& clue, const Pointer& pointer);

/// Chooses the clue that is pinned, followed and explored toward. It goes by what the player has been shown,
/// and never by whether a clue is true. It is asked at every step, so it keeps what is slow to work out.
class ClueChoice {
public:
    /// The latest clue of the hero's map, by first reading, that the map does not contradict. One that gives
    /// no distance, or tells of something that has been found, gives way to an earlier one that still leads
    /// somewhere. Null if there is none. The view is the remembered one.
    const ReadClue* best(View view, const Knowledge& knowledge,
                         const std::function<bool(ThingId)>& is_allowed = {});

private:
    static void refresh(View view, const Discovery& reading, ReadClue& clue);

    /// The first reading of each clue that was read on a map, the latest first, as of that revision.
    std::vector<Discovery> readings_;
    std::uint64_t revision_ = 0;
    std::map<ThingId, ReadClue> clues_;
};

} // namespace frupal
