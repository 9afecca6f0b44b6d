#pragma once

#include "game/history/timeline.hpp"

namespace frupal {

/// Finds the steps that would lose the game, but only those that the player has had fair warning of: the way
/// has been refused before or has already been fatal, or what makes it fatal is in plain sight. A trap stays
/// a surprise.
class Warnings {
public:
    bool is_fatal(Timeline& timeline, Direction way);
    /// Among the exits of the hero's room, or the steps from the hero's cell.
    std::vector<Direction> fatal_exits(Timeline& timeline);

    /// It outlasts an undo, as the player's memory does.
    void note_death(Location from, Direction way) { deaths_.emplace(from, way); }

private:
    /// Turns to the timeline's world, if that is not the last one.
    void study(const Timeline& timeline);
    void study_effects(const Effects& effects, std::vector<const Expression*> conditions, int depth);
    void note_threats(const Expression& condition, bool is_denied);
    bool is_threatened(View view) const;
    bool is_fatal(Timeline& timeline, Direction way, bool is_threatened) const;

    std::shared_ptr<const World> world_;
    /// The things, and whether the darkness, that a rule makes it deadly to walk away from.
    std::set<DefinitionId> threats_;
    bool is_dark_a_threat_ = false;
    std::set<std::pair<Location, Direction>> deaths_;
};

} // namespace frupal
