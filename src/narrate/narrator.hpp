#pragma once

#include "engine/step.hpp"
#include "narrate/knowledge.hpp"
#include "narrate/reply.hpp"

#include <functional>

// The Narrator listens to a turn's events and adds their words to a Reply, using describe.hpp. It records in
// the Knowledge what the player was shown, and memory.hpp keeps the last seen value of what changes out of
// sight. recall.hpp, panel.hpp and clue_journal.hpp read that for travel, the menu and the journal.
namespace frupal {

struct NarrationStyle {
    /// Say what the map would show.
    bool without_map = false;
    /// Describe a room in full on every visit.
    bool verbose = false;
    /// This is one step of a journey: leave out what the player has seen before.
    bool hurried = false;
    /// Say what became of each rule that matched.
    bool traced = false;
    /// This is the opening: describe the place, even if its rules go wrong.
    bool opens = false;
    /// A description of the place is news, as after a journey, and no mere reminder: its varying texts move
    /// on.
    bool moves_texts_on = false;
};

/// What a turn showed that could be a reason to stop a journey.
struct News {
    /// Seen for the first time.
    Things things;
    bool new_room = false;
    /// Something was gained.
    bool found = false;
    /// A clue that was read for the first time.
    ThingId read;
    /// The world's own texts, but for asides, and the rule that said each.
    Words said;
    std::vector<RuleId> speakers;
    /// A rule that spoke also lowered a stat, or took something from the hero.
    bool hurt = false;
    /// Somebody was seen to come or go.
    bool stirred = false;
    /// How many paragraphs the reply had as the hero came to the last place.
    std::size_t arrival = 0;
    /// A rule sent the hero elsewhere in place of a step.
    bool diverted = false;
    /// What was said as the game was won or lost.
    std::string ending;
};

/// What a turn came to, and what in it was new to the player.
struct Played {
    StepResult result;
    News news;
};

/// Runs the engine, which tells the listener what happens and writes the changes to the journal.
using Happening = std::function<StepResult(Listener&)>;

/// Plays a turn and puts it into words. One that is rolled back leaves nothing in `reply` but its fault.
/// `conditions` is from condition_texts(), and is needed only for a trace.
Played narrate(View view, const Journal& journal, Knowledge& knowledge, Reply& reply, NarrationStyle style,
               const Table<RuleId, std::string>& conditions, const Happening& happen);

/// Says briefly where the hero is, after an undo or a journey.
void describe_place(View view, Knowledge& knowledge, Reply& reply, NarrationStyle style);

} // namespace frupal
