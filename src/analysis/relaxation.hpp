#pragma once

#include "analysis/operator.hpp"
#include "analysis/reach.hpp"
#include "analysis/worklist.hpp"

namespace frupal {

/// Which ways a condition could go.
struct Maybe {
    bool can_hold = true;
    bool can_fail = true;
};

/// Grows the possibilities until nothing is added. Nothing is ever taken away, so it ends.
class Relaxation {
public:
    enum class Extent : std::uint8_t { everything, first_win };

    Relaxation(View view, const Operators& operators, Extent extent, Budget& budget);

    /// None if the time runs out.
    std::optional<Possibilities> run();

private:
    struct Flags {
        Dependency::Sort sort;
        std::vector<bool> raised;
    };

    // Places and things: possibilities.cpp.
    bool goes_on();
    void try_task(Worklist::Task task);
    Possibilities everything();
    /// Tasks ask through these, which is how the worklist learns what they wait for.
    bool ask(Dependency dependency, bool is_met);
    bool is_raised(const Flags& flags, std::size_t index);
    bool is_reached(Location place);
    bool is_reached(ThingId thing);
    void raise(Flags& flags, std::size_t index);
    void arrive(Location place);
    void allow_terrains_of(const Definition& vehicle);
    void meet_kind(DefinitionId id);
    void meet(ThingId thing);
    void meet_contents(Location holder);
    bool is_moved(DefinitionId id);
    /// Whether a rule or a verb could put the thing in this state.
    bool could_make(ThingId thing, Atom atom, int depth = 0);
    /// True of no door.
    bool could_pass(ThingId door);
    bool could_take(const Exit& exit);
    bool could_enter(Location cell);
    static bool includes(const effect::ChangeTerrain& change, Location cell);
    void leave(Location place);
    void look_inside(ThingId thing);
    void spread();

    // Rules and general verbs: possible_rules.cpp.
    bool could_be_in(const Region& region);
    bool could_match(const Pattern& pattern);
    bool could_run(RuleId id);
    bool could_run(const Operator& verb);
    /// Whether nothing that could happen changes its value.
    bool is_fixed(const Expression& expression);
    Maybe evaluate(const Expression& condition);
    bool could_hold(const Expression& condition);
    /// An operator moves or acts on its target, so from now on that may be anywhere.
    void free_target(const OperatorEffect& effect, bool noun_may_be_distant);
    void free_all(bool moved, bool met);
    void arrive_everywhere();
    void create(DefinitionId id);
    void teleport(const OperatorEffect& effect);
    void apply(const Operator& op);
    void apply(const OperatorEffect& effect, bool noun_may_be_distant);

    View view_;
    const World& world_;
    const Operators& operators_;
    Extent extent_;
    Budget& budget_;
    Possibilities result_;
    /// By definition, with its ancestors: a copy could be at hand.
    Flags met_;
    /// By definition, for it and all that inherit from it.
    Flags moved_;
    Flags variables_set_;
    Flags properties_set_;
    /// By terrain: a vehicle for it could be had.
    std::vector<bool> passable_;
    Flags terrains_reached_;
    Flags maps_reached_;
    std::set<const effect::ChangeTerrain*> terrain_changes_;
    std::set<DefinitionId> created_;
    std::set<DefinitionId> freed_;
    std::vector<Location> frontier_;
    Worklist worklist_;
    /// The questions asked and the effects applied.
    std::size_t work_ = 0;
    /// An operator with unknown effects could run.
    bool knows_nothing_ = false;
    bool anywhere_ = false;
    bool all_met_ = false;
};

} // namespace frupal
