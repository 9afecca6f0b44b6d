#pragma once

#include "game/history/record.hpp"
#include "narrate/knowledge.hpp"

namespace frupal {

/// The commands that have changed a game, for undo and redo.
struct History {
    /// Those that stand, oldest first.
    RecordStack past;
    /// Those that have been undone, with the next to redo on top.
    RecordStack future;
    /// The size of the knowledge's log before the oldest record, and after the last that stands.
    std::size_t known_at_first = 0;
    std::size_t known = 0;
    /// What undo took from the knowledge, last first.
    std::vector<Discovery> unlearnt;
    /// How many commands came before the oldest record.
    std::size_t forgotten = 0;

    std::size_t played() const { return forgotten + past.size(); }
    bool empty() const { return played() == 0 && future.empty(); }
};

/// All that there is to know about a game in its world.
struct Progress {
    std::uint64_t seed = 0;
    State state;
    Knowledge knowledge;
    History history;
    /// What was said as the game was won or lost.
    std::string ending;
    /// The absolute path of the world's file; empty if it has none.
    std::string file;

    /// Makes one record of changes that the state has had, and of what has been learnt since the last record.
    /// Whatever was undone can no longer be redone.
    void add_record(std::string_view command, std::span<const Change> journal, ReplayContext context);
    /// Each gives the command that it took back or played again; none if there is none.
    std::optional<std::string> undo();
    std::optional<std::string> redo();

    /// Makes a record of the past one of the future. The state is left to the caller.
    void put_off(const Record& record);

    /// An entry of the knowledge's log, as it would be with everything redone.
    const Discovery& discovery(std::size_t index) const {
        const std::vector<Discovery>& log = knowledge.log();
        return index < log.size()
                   ? log[index]
                   : history.unlearnt.rbegin()[static_cast<std::ptrdiff_t>(index - log.size())];
    }

    /// The memory that undo takes, which would be spared if there were none.
    std::size_t history_bytes() const;
    /// Forgets the older half of the records until the rest fit, but never the last. Returns whether it
    /// forgot any.
    bool limit_history(std::size_t bytes);
};

} // namespace frupal
