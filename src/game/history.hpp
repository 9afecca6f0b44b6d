#pragma once

#include "game/knowledge.hpp"

namespace frupal {

/// Every command that changed a game, for undo and redo.
struct History {
    /// One command. Its changes and discoveries end at these positions.
    struct Record {
        std::string command;
        std::size_t changes_end = 0;
        std::size_t discoveries_end = 0;
    };

    /// The first is the opening, which cannot be undone.
    std::vector<Record> records;
    /// The records from this one on have been undone.
    std::size_t played = 0;
    /// Old values for the records that stand, and new values for those undone.
    Journal changes;
    /// What undo took from the knowledge, last first.
    std::vector<Discovery> unlearnt;

    std::span<Change> changes_of(std::size_t record) {
        const std::size_t first = records[record - 1].changes_end;
        return std::span(changes).subspan(first, records[record].changes_end - first);
    }
};

/// All that there is to know about a game in its world.
struct Progress {
    std::uint64_t seed = 0;
    State state;
    Knowledge knowledge;
    History history;
    /// What was said as the game was won or lost.
    std::string ending;
};

} // namespace frupal
