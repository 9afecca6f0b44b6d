#pragma once

#include "game/save/save_file.hpp"
#include "game/save/save_lines.hpp"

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
        Runs changes;
        std::vector<Discovery> discoveries;
        ReplayContext context;

        /// About how much work it is to read.
        std::size_t weight() const;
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

/// For the record that Progress::add_record() is about to make of these.
SaveUpdate::Step step_to_record(const Progress& progress, std::string_view command,
                                std::span<const Change> journal, const ReplayContext& context);

std::string write_update(const SaveCodec& codec, const SaveUpdate& update);

struct AppliedUpdates {
    /// What write_closing() gave for the last one; empty if there was none.
    std::string closing;
    std::size_t count = 0;
    std::size_t weight = 0;
    bool is_whole = true;
};

/// Applies them up to the first that is damaged. Throws a SaveError if one does not fit the game.
AppliedUpdates apply_updates(SaveLines& lines, const SaveCodec& codec, Progress& progress);

/// Takes the turn, the status and the place from the last update, if the end of a save has one.
void update_summary(std::string_view end, SaveSummary& summary);

} // namespace frupal
