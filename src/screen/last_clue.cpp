#include "screen/last_clue.hpp"

#include <algorithm>

namespace frupal {

void LastClue::update(View view, const Knowledge& knowledge) {
    std::vector<JournalEntry> entries =
        view.here().is_cell() ? journal_entries(view, knowledge) : std::vector<JournalEntry>();
    std::erase_if(entries, [&](const JournalEntry& entry) { return entry.place.map() != view.here().map(); });
    auto chosen = std::ranges::find(entries, view.here(), &JournalEntry::place);
    if (chosen == entries.end() && entry_ && entries.size() == clues_read_) {
        chosen = std::ranges::find(entries, entry_->place, &JournalEntry::place);
    }
    clues_read_ = entries.size();
    entry_.reset();
    if (!entries.empty()) {
        entry_ = chosen != entries.end() ? *chosen : entries.front();
    }
}

} // namespace frupal
