#pragma once

#include "game/hints.hpp"
#include "game/history/timeline.hpp"
#include "game/warnings.hpp"
#include "platform/deadline.hpp"
#include "world/limits.hpp"

namespace frupal {

struct GameOptions {
    std::uint64_t seed = 0;
    /// Ask before a step that would kill, a costly journey, and a restart.
    bool confirm = false;
    /// Say in words what is around the hero, for a player who has no map to look at.
    bool describe_surroundings = false;
    /// Saves stay in memory and no file is written: for a world's own tests.
    bool in_memory = false;
    /// For the search behind a hint. 750 ms leaves time for cleanup within the one-second limit.
    std::chrono::milliseconds hint_time{750};
    /// After this, a line of several commands stops at the end of one.
    Deadline deadline = Deadline::max();
    /// Adds an author's commands: `teleport`, `summon`, `state` and `trace`.
    bool debug = false;
    /// The absolute path that `reload` reads, for a new game whose world came from a file.
    std::string file;
    /// Keep the game on disk as it is played.
    bool autosaves = false;
    /// Nobody has chosen the seed, so a line "# seed N" before the first command may.
    bool seed_is_open = false;
    std::size_t history_bytes = limits::history_bytes;
};

/// A sentence that was not understood, and the word in it that `oops` replaces.
struct Mistake {
    std::string sentence;
    std::string word;
};

/// The game that is being played.
struct CurrentGame {
    Timeline timeline;
    Conversation conversation;
    /// As in NarrationStyle.
    bool without_map = false;
    bool traced = false;
    Location cursor;
    Hints hints;
    std::optional<Mistake> mistake;
    Warnings warnings;

    View view() const { return timeline.view(); }
    const World& world() const { return *timeline.world(); }
    Wording wording() const { return Wording(view()); }
    Wording telling() const { return timeline.telling(); }
    NarrationStyle style() const {
        return {.without_map = without_map, .verbose = conversation.verbose, .traced = traced};
    }
    bool is_over() const { return view().status() != Status::playing; }
};

} // namespace frupal
