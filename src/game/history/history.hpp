#pragma once

#include "command/interpretation.hpp"
#include "narrate/knowledge.hpp"

namespace frupal {

/// What it takes, besides its words, to play a command again.
struct ReplayContext {
    /// As they stood before it.
    Referents referents;
    Answers answers;
    std::vector<ToolChoice> tools;
    /// Each turn of a journey: the way gone, or none for a wait.
    std::vector<std::optional<Direction>> steps;
    /// It is an author's `teleport` or `summon`.
    bool intervenes = false;
    /// False if it comes from a save without the key `cues`.
    bool known = true;

    bool operator==(const ReplayContext&) const = default;
};

/// Every command that changed a game, for undo and redo.
struct History {
    /// One command. Its changes and discoveries end at these positions.
    struct Record {
        std::string command;
        std::size_t changes_end = 0;
        std::size_t discoveries_end = 0;
        /// Its position in `contexts`.
        std::size_t context = 0;
    };

    /// The first is the opening, which cannot be undone.
    std::vector<Record> records;
    /// The records from this one on have been undone.
    std::size_t played = 0;
    /// Old values for the records that stand, and new values for those undone.
    Journal changes;
    /// What undo took from the knowledge, last first.
    std::vector<Discovery> unlearnt;
    /// Records in a row that have the same context share it, as most do.
    std::vector<ReplayContext> contexts{ReplayContext()};

    const ReplayContext& context_of(std::size_t record) const { return contexts[records[record].context]; }

    /// Gives a record its context, once those before it have theirs.
    void set_context(std::size_t record, ReplayContext context) {
        contexts.resize(records[record - 1].context + 1);
        if (context != contexts.back()) {
            contexts.push_back(std::move(context));
        }
        records[record].context = contexts.size() - 1;
    }

    /// A reload keeps the commands that have come to do nothing. Undo and redo pass over them.
    bool is_idle(std::size_t record) const {
        return records[record].changes_end == records[record - 1].changes_end &&
               records[record].discoveries_end == records[record - 1].discoveries_end;
    }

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
    /// The absolute path of the world's file; empty if it has none.
    std::string file;

    /// Makes one record of changes that the state has had, and of what has been learnt since the last record.
    /// Whatever was undone can no longer be redone.
    void add_record(std::string_view command, std::span<const Change> journal, ReplayContext context);
    /// Each gives the command that it took back or played again; none if there is none.
    std::optional<std::string> undo();
    std::optional<std::string> redo();
};

} // namespace frupal
