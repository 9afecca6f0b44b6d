#pragma once

#include "analysis/relaxed/graph.hpp"
#include "analysis/relaxed/layout.hpp"

#include <functional>

// The leaves of the graph: tests of one fact each, and the writes that can make them true.
namespace frupal::relaxed {

enum class Test : std::uint8_t {
    equal,
    unequal,
    at_most,
    at_least,
    /// At any depth, if the fact is a thing's location.
    inside,
    outside,
    /// The location is in some place that the hero reaches, other than those that are left out.
    near,
    /// The hero holds the thing, and is in the place that is the value.
    brought,
    /// Never true of a state. It stands for topping up a number that runs down by itself.
    renewed,
    /// `expression` has this value.
    opaque
};

struct Atom {
    Fact fact;
    Test test = Test::equal;
    Value value = 0;
    const Expression* expression = nullptr;
    const Places* left_out = nullptr;

    auto operator<=>(const Atom&) const = default;
};

/// A value, in terms of the state before the turn.
struct Term {
    enum class Sort : std::uint8_t {
        constant,
        /// `fact` plus `value`.
        fact,
        /// The hero's place, where the action is not tied to one.
        here,
        /// Some place; or anything.
        somewhere,
        unknown
    };

    Sort sort = Sort::constant;
    Value value = 0;
    Fact fact = Fact::core(Fact::Core::here);

    static Term of(Location location) { return {.value = location.pack()}; }
    static Term of(Fact fact) { return {Sort::fact, 0, fact}; }
    bool is_constant() const { return sort == Sort::constant; }
    Location location() const { return is_constant() ? Location::unpack(value) : Location(); }
    bool operator==(const Term&) const = default;
};

inline bool says_held(const Atom& atom) {
    return atom.test == Test::brought || (atom.test == Test::inside && atom.value == Location::hero().pack());
}

struct Write {
    Node when;
    Term value;
    /// Where the hero is; nowhere if the action is not tied to a place.
    Location place;
    /// Where it is not, in that case.
    const Places* left_out = nullptr;
};

inline Fact hero_place() {
    return Fact::core(Fact::Core::here);
}

inline Fact hero_seat() {
    return Fact::core(Fact::Core::holder);
}

/// Makes a node for each atom that is asked for. Its inputs are added later, once all the writes are known.
class Atoms {
public:
    Atoms(Graph& graph, const Layout& layout) : graph_(graph), layout_(layout) {}

    Node node(const Atom& atom);
    /// With its negation.
    Condition test(Fact fact, Test test, Value value);

    /// The hero has come to the place; and has not been killed or sent on for it.
    Node arrived(Location place) { return node({hero_place(), Test::equal, place.pack()}); }
    Node standing(Location place);
    void guard_place(Location place, Node safe) { guards_[place].push_back(safe); }

    void add_write(Fact fact, const Write& write);
    const std::vector<Write>& writes_of(Fact fact) { return writes_[fact]; }
    std::size_t writes_by(MoveId move) { return writes_by_[move]; }
    /// A turn in which the hero only waits.
    void set_waiting(Node waiting) { waiting_ = waiting; }

    /// Call it once all the writes are known.
    void find_bulky_things();

    /// Gives an atom's node its inputs, by regression through the writes of its fact. This may make more
    /// atoms.
    void connect(Node node);

    Table<AtomId, Atom> atoms;
    std::map<Location, Node> standing_nodes;

private:
    Node achiever(const Atom& atom, Write write);
    /// The same condition for an action that is done in this place.
    Node pinned(Node node, Location place);
    /// The same for a hero who holds the thing all the way.
    Node carrying(Node node, Fact thing);
    /// Replaces the atoms and the places under a node.
    Node rewritten(Node node, std::map<Node, Node>& known, const std::function<Node(Node)>& replace);
    Nodes ways_to_bring(const Atom& atom);
    void note_bulky_things(Node node, std::set<Node>& seen);
    /// The things that the hero would walk to for it; no more than two.
    const std::set<Fact>& sought(Node node);
    /// The hero can walk to only one thing, so an action that seeks several is repeated for each place.
    Node in_one_place(const Write& write);
    Node constant_achiever(const Atom& atom, const Write& write);

    Graph& graph_;
    const Layout& layout_;
    std::map<Atom, Node> nodes_;
    std::map<Fact, std::vector<Write>> writes_;
    std::map<MoveId, std::size_t> writes_by_;
    std::map<Location, Nodes> guards_;
    std::map<Node, Location> places_by_node_;
    std::map<Location, std::map<Node, Node>> pinned_;
    std::map<Fact, std::map<Node, Node>> carried_;
    /// The things that bar some way while they are held. The graph follows each from place to place.
    std::set<Fact> bulky_;
    std::map<Node, std::set<Fact>> sought_;
    Node waiting_ = never;
};

/// For the tests up to `outside`, of a value that is in no holder.
bool passes(Value value, Test test, Value constant);

} // namespace frupal::relaxed
