#pragma once

#include "solve/reach.hpp"

namespace frupal {

/// Which ways a condition could go.
struct Maybe {
    bool can_hold = true;
    bool can_fail = true;
};

/// Grows the possibilities until nothing is added. Nothing is ever taken away, so it ends.
class Relaxation {
public:
    explicit Relaxation(View view);

    Possibilities run();

private:
    // Places and things: possibilities.cpp.
    void raise(std::vector<bool>& flags, std::size_t index);
    void arrive(Location place);
    void launch(const Definition& vehicle);
    void meet_kind(DefinitionId id);
    void meet(ThingId thing);
    void meet_contents(Location holder);
    bool is_moved(DefinitionId id) const;
    bool could_open(ThingId thing) const;
    bool could_take(const Exit& exit) const;
    bool could_enter(Location cell) const;
    static bool covers(const effect::ChangeTerrain& change, Location cell);
    /// Returns whether every way out of the place has now been taken.
    bool leave(Location place);
    void spread();

    // Rules: possible_rules.cpp.
    bool could_be_in(const Region& region) const;
    bool could_match(const Pattern& pattern) const;
    bool could_run(RuleId id) const;
    /// Whether nothing that could happen changes its value.
    bool is_fixed(const Expression& expression) const;
    Maybe judge(const Expression& condition) const;
    bool could_hold(const Expression& condition) const;
    /// A rule moves it, or acts on it, so from now on it may be anywhere.
    void loosen(const Expression& what);
    void move(const Expression& what, const Expression* where);
    void loosen_all(bool moved, bool met);
    void arrive_everywhere();
    void create(DefinitionId id);
    void apply(const Rule& rule);
    void apply(const effect::Choose& choose);
    void apply(const Effects& effects);

    View view_;
    const World& world_;
    Possibilities result_;
    /// By definition, with its ancestors: a copy could be at hand.
    std::vector<bool> met_;
    /// By definition, covering its heirs.
    std::vector<bool> moved_;
    std::vector<bool> variables_set_;
    std::vector<bool> properties_set_;
    /// By terrain: a vehicle for it could be had.
    std::vector<bool> passable_;
    std::vector<bool> terrains_reached_;
    std::vector<bool> maps_reached_;
    std::set<const effect::ChangeTerrain*> repaints_;
    std::set<DefinitionId> created_;
    std::set<DefinitionId> loosened_;
    std::vector<Location> frontier_;
    /// Places with a way out, and things with contents, that are not open so far.
    std::vector<Location> stuck_;
    Things shut_;
    /// The rule being applied may be set off by looking at what is out of reach.
    bool noun_may_be_distant_ = false;
    bool anywhere_ = false;
    bool changed_ = false;
};

} // namespace frupal
