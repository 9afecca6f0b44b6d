#pragma once

#include "command/interpretation.hpp"

#include <deque>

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

/// The same change of terrain to so many cells in reading order. Any other change is a run of one.
struct Run {
    Change first;
    std::uint32_t length = 1;
};

using Runs = std::vector<Run>;

/// Appends a change, by lengthening the last run if it can.
void extend(Runs& runs, const Change& change);
Runs runs_of(std::span<const Change> journal);
Journal journal_of(const Runs& runs);

/// One command of a history.
struct Record {
    std::string command;
    /// The old values while it stands, and the new ones once it is undone.
    Runs changes;
    /// How many entries it adds to the knowledge's log.
    std::size_t discoveries = 0;
    ReplayContext context;

    /// A reload keeps the commands that have come to do nothing. Undo and redo pass over them.
    bool is_idle() const { return changes.empty() && discoveries == 0; }
};

/// Records packed as varints, in which a usual one takes a tenth of the memory.
class RecordStack {
public:
    std::size_t size() const { return starts_.size(); }
    bool empty() const { return starts_.empty(); }
    std::size_t bytes() const { return bytes_.size() + starts_.size() * sizeof(std::size_t); }

    Record operator[](std::size_t index) const;
    Record top() const { return (*this)[size() - 1]; }

    void push(const Record& record);
    Record pop();
    void drop_oldest(std::size_t count);
    void clear();

private:
    // Deques, because a vector needs twice its memory while it grows.
    std::deque<char> bytes_;
    /// Counted from the first byte that was ever pushed.
    std::deque<std::size_t> starts_;
};

} // namespace frupal
