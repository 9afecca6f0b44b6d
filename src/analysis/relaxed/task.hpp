#pragma once

#include "analysis/budget.hpp"
#include "analysis/relaxed/atoms.hpp"
#include "analysis/relevance.hpp"

#include <memory>

// A world as a planning task under the delete relaxation, for the planner's heuristic. It proves nothing: it
// leaves some things out, and takes others for granted.
//
// - layout.hpp finds where each thing can be, and so which places a rule is tied to.
// - ground_actions.hpp lists the actions. One that is tied to no place is not repeated for each.
// - turns.hpp plays each action and each automatic rule symbolically, with conditions.hpp for the
// expressions.
// - atoms.hpp works back from the win, and joins each test of a fact to the writes that can pass it.
// - graph.hpp holds the result, and heuristic.hpp judges states by it.
namespace frupal::relaxed {

using ActionId = Id<struct GroundActionTag>;

struct Move {
    /// None for a rule that runs by itself.
    ActionId action;
    /// Nowhere if it is not tied to a place.
    Location place;
    /// How many different things it may write.
    std::size_t effects = 0;
};

struct Task {
    Task(const World& world, const Operators& operators) : layout(world, operators) {}

    Layout layout;
    Table<ActionId, Action> actions;
    Table<MoveId, Move> moves;
    /// Only lets a turn pass. May be none.
    ActionId idle;
    /// For each thing, an action that puts it down.
    std::map<ThingId, ActionId> releases;

    Table<Node, Gate> gates;
    Table<AtomId, Atom> atoms;
    /// By atom.
    Nodes atom_nodes;
    Node goal;
    std::map<Location, Node> standing;
    /// What the atoms point to.
    std::set<Places> left_out;
};

/// What a task has beyond the least. Each makes it larger.
struct Detail {
    /// It knows that a thing which bars a way cannot be carried along it.
    bool follows_bulky_things = false;
    /// It has the rules that go through many things one by one, as one for "take all" may.
    bool has_sweeping_actions = false;
};

/// Null if the world is too large, or the time runs out.
std::unique_ptr<const Task> make_task(const World& world, const Relevance& relevance, Detail detail,
                                      Budget& budget);

} // namespace frupal::relaxed
