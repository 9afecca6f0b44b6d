#pragma once

#include "command/wording.hpp"
#include "engine/step.hpp"
#include "game/knowledge.hpp"
#include "game/reply.hpp"

namespace frupal {

/// Puts one turn's events into words, and notes what the player has been shown.
class Narrator : public Listener {
public:
    /// Made before the turn. With `without_map`, it says what the map would show.
    Narrator(View view, Knowledge& knowledge, Reply& reply, bool without_map);

    void hear(const Event& event) override;

    /// Describes the hero's place in full, as `look` does.
    void look_around();
    /// Describes the place that a game opens in.
    void open();
    /// What has to be said once the turn is over: a change of light, a warning, the ending.
    void finish();

    const std::string& ending() const { return ending_; }

private:
    void on(const event::Said& said);
    void on(const event::Reported& report);
    void on(const event::Arrived& arrived);
    void on(const event::Bumped& bumped);
    void on(const event::Looked& looked);
    void on(const event::Examined& examined);
    void on(const event::LookedInside& looked);
    void on(const event::Read& read);
    void on(const event::ListedInventory& listed);
    void on(const event::Ended& ended);
    void on(const event::Exhausted& exhausted);

    void describe_room(bool in_full, bool arriving);
    void observe();
    void note_things(const Things& things);
    void finish_game();

    View view_;
    Wording wording_;
    Knowledge& knowledge_;
    Reply& reply_;
    bool without_map_;
    Location origin_;
    Value stamina_before_;
    int sight_before_;
    /// Whether the player was last told of light or of darkness.
    bool shown_lit_;
    bool looked_ = false;
    Things newly_seen_;
    std::string ending_;
};

/// Why a turn was rolled back, with the file and the line.
std::string describe_fault(const Wording& wording, const Fault& fault);

} // namespace frupal
