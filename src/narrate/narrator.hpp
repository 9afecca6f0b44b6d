#pragma once

#include "command/wording.hpp"
#include "engine/step.hpp"
#include "narrate/hazard_watch.hpp"
#include "narrate/knowledge.hpp"
#include "narrate/reply.hpp"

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
};

/// What a turn showed that could be a reason to stop a journey.
struct News {
    /// Seen for the first time.
    Things things;
    bool new_room = false;
    /// Something was gained, or a clue was read for the first time.
    bool found = false;
    /// The world's own texts.
    Words said;
    /// How many paragraphs the reply had as the hero came to the last place.
    std::size_t arrival = 0;
    /// A rule sent the hero elsewhere in place of a step.
    bool diverted = false;
};

/// Puts one turn's events into words, and notes what the player has been shown.
class Narrator : public Listener {
public:
    /// Made before the turn, which writes to `journal`.
    Narrator(View view, const Journal& journal, Knowledge& knowledge, Reply& reply, NarrationStyle style);

    void hear(const Event& event) override;
    void rule_runs(RuleId rule) override;
    void rule_has_run(RuleId rule) override { hazards_.rule_has_run(rule); }

    /// Says briefly where the hero is, after an undo or a journey.
    void remind();
    /// For when the turn has been rolled back.
    void start_over() { observed_ = journal_.size(); }
    /// Describes the place that a game opens in.
    void open();
    /// What has to be said once the turn is over: a change of light, a warning, the ending.
    void finish();

    const std::string& ending() const { return ending_; }
    const News& news() const { return news_; }

private:
    void arrive(const event::Arrived& arrived);
    void learn_ways(Location from, Direction taken);
    void bump(Direction direction);
    void examine(ThingId thing);
    void read(ThingId thing);
    void look_around();
    void describe_room(bool in_full, bool arriving);
    void list_contents(bool arriving);
    void observe(Location came_from = {});
    void note_things(const Things& things);
    void finish_game();

    View view_;
    Wording wording_;
    const Journal& journal_;
    /// The changes before this one have been observed.
    std::size_t observed_;
    HazardWatch hazards_;
    Knowledge& knowledge_;
    Reply& reply_;
    NarrationStyle style_;
    Location origin_;
    Value stamina_before_;
    int sight_before_;
    /// Whether the player was last told of light or of darkness.
    bool shown_lit_;
    bool looked_ = false;
    News news_;
    std::string ending_;
};

/// Why a turn was rolled back, with the file and the line.
std::string describe_fault(const Wording& wording, const Fault& fault);

} // namespace frupal
