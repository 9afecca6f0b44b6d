#pragma once

#include "game/journal.hpp"

namespace frupal {

/// The clue that the hero is following on a map: the one last read or stood on.
class LastClue {
public:
    void update(View view, const Knowledge& knowledge);

    /// None unless it was read on the hero's map.
    const std::optional<JournalEntry>& entry() const { return entry_; }

private:
    std::optional<JournalEntry> entry_;
    std::size_t clues_read_ = 0;
};

} // namespace frupal
