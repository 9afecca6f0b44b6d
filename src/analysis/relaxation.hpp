#pragma once

#include "analysis/agenda.hpp"
#include "analysis/reach.hpp"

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

    Relaxation(View view, Extent extent, Budget& budget);

    /// None if the time runs out.
    std::optional<Possibilities> run();

private:
    struct Flags {
        Need::Sort sort;
        std::vector<bool> raised;
    };

    // Places and things: possibilities.cpp.
    bool goes_on();
    void try_task(Agenda::Task task);
    Possibilities everything();
    /// Tasks ask through these, which is how the agenda learns what they wait for.
    bool ask(Need need, bool is_met);
    bool is_raised(const Flags& flags, std::size_t index);
    bool is_reached(Location place);
    bool is_reached(ThingId thing);
    void raise(Flags& flags, std::size_t index);
    void arrive(Location place);
    void launch(const Definition& vehicle);
    void meet_kind(DefinitionId id);
    void meet(ThingId thing);
    void meet_contents(Location holder);
    bool is_moved(DefinitionId id);
    bool could_open(ThingId thing);
    /// True of no door.
    bool could_pass(ThingId door);
    bool could_take(const Exit& exit);
    bool could_enter(Location cell);
    static bool covers(const effect::ChangeTerrain& change, Location cell);
    void leave(Location place);
    void look_inside(ThingId thing);
    void spread();

    // Rules: possible_rules.cpp.
    bool could_be_in(const Region& region);
    bool could_match(const Pattern& pattern);
    bool could_run(RuleId id);
    /// Whether nothing that could happen changes its value.
    bool is_fixed(const Expression& expression);
    Maybe judge(const Expression& condition);
    bool could_hold(const Expression& condition);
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
    Extent extent_;
    Budget& budget_;
    Possibilities result_;
    /// By definition, with its ancestors: a copy could be at hand.
    Flags met_;
    /// By definition, covering its heirs.
    Flags moved_;
    Flags variables_set_;
    Flags properties_set_;
    /// By terrain: a vehicle for it could be had.
    std::vector<bool> passable_;
    Flags terrains_reached_;
    Flags maps_reached_;
    std::set<const effect::ChangeTerrain*> repaints_;
    std::set<DefinitionId> created_;
    std::set<DefinitionId> loosened_;
    std::vector<Location> frontier_;
    Agenda agenda_;
    /// The questions asked and the effects applied.
    std::size_t effort_ = 0;
    /// The rule being applied may be set off by looking at what is out of reach.
    bool noun_may_be_distant_ = false;
    bool anywhere_ = false;
    bool all_met_ = false;
};

} // namespace frupal
