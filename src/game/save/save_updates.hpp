#pragma once

#include "game/save/save_file.hpp"

// An autosave is a whole save, followed by an update for each line that has been played since. Adding one
// costs the same however long the game is. Each has its own checksum, so a write that was cut short loses
// only itself.
namespace frupal {

struct SaveUpdate {
    /// One command, or an undo or a redo, which has only its line.
    struct Step {
        /// "undo", "redo", or ">" and the command.
        std::string line;
        /// With their new values.
        Journal changes;
        std::vector<Discovery> discoveries;
        ReplayContext context;
    };

    /// Counted from 1, so that what two windows add at the same moment is not read as one game.
    std::size_t number = 0;
    std::vector<Step> steps;
    /// How things stand after the steps.
    SaveSummary summary;
    std::string ending;
    Conversation conversation;
    std::vector<VariationId> shown;
};

/// The record that has just been added.
SaveUpdate::Step last_record(const Progress& progress);

std::string write_update(const SaveCodec& codec, const SaveUpdate& update);

struct AppliedUpdates {
    /// What write_closing() gave for the last one; empty if there was none.
    std::string_view closing;
    std::size_t count = 0;
    bool is_whole = true;
};

/// Applies them up to the first that is damaged. Throws a SaveError if one does not fit the game.
AppliedUpdates apply_updates(std::string_view text, const SaveCodec& codec, Progress& progress);

/// Takes the turn, the status and the place from the last update, if the end of a save has one.
void update_summary(std::string_view end, SaveSummary& summary);

} // namespace frupal
