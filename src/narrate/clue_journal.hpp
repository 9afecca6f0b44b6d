#pragma once

#include "engine/state/clues.hpp"
#include "narrate/knowledge.hpp"

namespace frupal {

struct JournalEntry {
    /// Where it was read.
    Location place;
    /// "clue, 3 north 2 east", counted from where the hero is now.
    std::string heading;
    std::string text;
    /// How the discovered map contradicts it; empty if it does not.
    std::string contradiction;
};

/// The last reading of each clue that has been read, the latest first.
std::vector<Discovery> clue_readings(const Knowledge& knowledge);
/// One for each of those readings.
std::vector<JournalEntry> journal_entries(View view, const Knowledge& knowledge);

/// How the discovered map contradicts a clue's claims; empty if it does not.
std::string contradiction(View view, const Knowledge& knowledge, ThingId clue, const ClueClaims& claims);

// For a player with no screen: the journal, the rooms seen, and what has been discovered of the hero's map in
// its terrains' glyphs. In a room, that is the rooms seen.
std::string describe_journal(View view, const Knowledge& knowledge);
std::string describe_places(View view, const Knowledge& knowledge);
std::string sketch_map(View view, const Knowledge& knowledge);

} // namespace frupal
