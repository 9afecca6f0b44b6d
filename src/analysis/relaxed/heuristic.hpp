#pragma once

#include "analysis/relaxed/task.hpp"

namespace frupal::relaxed {

using LegId = Id<struct LegTag>;

/// One action, played until an atom holds. A chain of legs is a walk, and then perhaps something to do at its
/// end.
struct Leg {
    LegId before;
    /// None to let the turns pass.
    ActionId action;
    MoveId move;
    /// The input of the target that this stands for.
    Node node;
    AtomId target;
    /// If set, the hero first waits for this.
    AtomId awaited;
    /// It takes luck, or a count, so one try may not be enough.
    bool repeats = false;
};

using Legs = Table<LegId, Leg>;

/// Something that can be done after only walking and waiting, and that makes an atom true.
struct Option {
    Leg leg;
    /// It is a first step of the relaxed plan: a preferred operator.
    bool is_preferred = false;
    /// It puts down a thing where the plan needs it, and so frees a hand.
    bool is_delivery = false;
};

/// The FF heuristic of Hoffmann and Nebel: the number of actions in a plan for the relaxed task. Walks are
/// not counted.
class Heuristic {
public:
    explicit Heuristic(const Task& task);

    /// None if even the relaxed task has no plan. What follows is about the state that this was last given.
    std::optional<int> estimate(View view);

    /// The preferred ones first, and then the nearest. Their walks are added to `legs`.
    std::vector<Option> options(Legs& legs);

    /// The atoms that hold, other than the hero's place.
    const std::vector<AtomId>& true_atoms() const { return true_atoms_; }

    /// The atoms that compare numbers, or that the turn may decide.
    const std::vector<AtomId>& clock_atoms() const { return clock_atoms_; }

    /// How late in the relaxed plan the hero has to be holding the thing; none if never.
    std::optional<Exploration::Cost> need_of(ThingId thing) const;

    /// How many things the hero holds that need only be in some place.
    int deliveries() const { return static_cast<int>(deliveries_.size()); }

    bool holds(View view, AtomId atom) const;

    /// The more often an action fails, the less likely relaxed plans are to count on it.
    void learn(Node node, bool worked);
    /// Breaks ties in another way. From now on, an action that has failed so many times and never worked is
    /// left out.
    void reprice(std::uint64_t seed, int patience);

private:
    /// What lies behind a node, back to the hero's places.
    struct Support {
        Node effort;
        Node place;
        AtomId awaited;
        bool repeats = false;
    };

    struct Record {
        Exploration::Cost price = 0;
        int successes = 0;
        int failures = 0;
    };

    void set_price(Node node);
    void assume_state(View view);
    int extract_plan(View view);
    void note_deliveries(Node node);
    void find_support(Node node, Support& support) const;
    Leg leg_for(AtomId target, Node input, Legs& legs);
    LegId walk_to(Node place, Legs& legs);
    Value value_of(View view, Fact fact) const;
    bool passes_test(View view, const Atom& atom, Value value) const;

    const Task& task_;
    Exploration exploration_;
    /// Those of one fact are together.
    std::vector<AtomId> atoms_by_fact_;
    /// For the node of standing in a place, the atom of arriving there.
    Table<Node, AtomId> arrivals_;
    Table<Node, Record> records_;
    int patience_ = 0;
    std::vector<AtomId> clock_atoms_;
    std::vector<AtomId> true_atoms_;
    std::vector<bool> in_plan_;
    std::map<ThingId, Exploration::Cost> needs_;
    /// For the atoms of the relaxed plan, where the action that needs one is done.
    std::map<AtomId, Location> wanted_at_;
    std::vector<AtomId> deliveries_;
    std::map<Node, LegId> walks_;
};

} // namespace frupal::relaxed
