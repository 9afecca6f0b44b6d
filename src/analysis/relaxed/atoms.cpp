#include "analysis/relaxed/atoms.hpp"

#include "analysis/rule_parts.hpp"

#include <algorithm>
#include <utility>

namespace frupal::relaxed {
namespace {

/// In a larger world, nothing is repeated for every place.
constexpr std::size_t most_places_to_repeat_in = 200;

Atom held(Fact location) {
    return {location, Test::inside, Location::hero().pack()};
}

bool is_negative(Test test) {
    return test == Test::unequal || test == Test::outside;
}

} // namespace

bool passes(Value value, Test test, Value constant) {
    switch (test) {
    case Test::at_most: return value <= constant;
    case Test::at_least: return value >= constant;
    default: return (value == constant) != is_negative(test);
    }
}

Node Atoms::node(const Atom& atom) {
    const auto [known, is_new] = nodes_.try_emplace(atom);
    if (is_new) {
        known->second = graph_.gates.add({.atom = atoms.add(atom)});
    }
    return known->second;
}

Condition Atoms::test(Fact fact, Test test, Value value) {
    const auto pair = [&](Test opposite, Value other) {
        return Condition{node({fact, test, value}), node({fact, opposite, other})};
    };
    switch (test) {
    case Test::at_most:
        return value == std::numeric_limits<Value>::max() ? Condition() : pair(Test::at_least, value + 1);
    case Test::at_least:
        return value == std::numeric_limits<Value>::min() ? Condition() : pair(Test::at_most, value - 1);
    case Test::inside: return pair(Test::outside, value);
    default: return pair(Test::unequal, value);
    }
}

Node Atoms::standing(Location place) {
    const auto [known, is_new] = standing_nodes.try_emplace(place);
    if (is_new) {
        known->second = graph_.gates.add({});
        places_by_node_[known->second] = place;
    }
    return known->second;
}

void Atoms::add_write(Fact fact, const Write& write) {
    if (write.when != never) {
        writes_[fact].push_back(write);
        ++writes_by_[graph_.gates[write.when].move];
    }
}

void Atoms::connect(Node node) {
    Nodes inputs;
    if (const auto place = places_by_node_.find(node); place != places_by_node_.end()) {
        Nodes needs = guards_[place->second];
        needs.push_back(arrived(place->second));
        inputs = {graph_.all(needs)};
    } else if (!graph_.gates[node].atom) {
        return;
    } else if (const Atom atom = atoms[graph_.gates[node].atom]; atom.test == Test::brought) {
        inputs = ways_to_bring(atom);
    } else if (atom.test != Test::opaque) {
        for (const Write& write : writes_[atom.fact]) {
            inputs.push_back(achiever(atom, write));
        }
    } else {
        const auto any_write_of = [&](Fact fact) {
            std::ranges::transform(writes_[fact], std::back_inserter(inputs), &Write::when);
        };
        each_part(*atom.expression, [&](const Expression& part) {
            inputs.push_back(part.op == Op::turn ? waiting_ : never);
            if (part.op == Op::variable) {
                any_write_of(Fact::variable(part.id<VariableId>()));
            }
            const Expression& owner = part.op == Op::property ? part.operands.front() : part;
            for (const ThingId thing :
                 owner.op == Op::definition ? layout_.copies(owner.id<DefinitionId>()) : Things()) {
                any_write_of(&owner == &part ? Fact::location(thing)
                                             : Fact::property(thing, part.id<PropertyId>()));
            }
        });
    }
    std::erase(inputs, never);
    std::ranges::sort(inputs);
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    graph_.gates[node].inputs = std::move(inputs);
}

Node Atoms::achiever(const Atom& atom, Write write) {
    const Term& term = write.value;
    if (atom.test == Test::renewed) {
        return graph_.gates[write.when].effort == Effort::action ? write.when : never;
    }
    const Node anywhere = std::exchange(write.when, in_one_place(write));
    if (term.sort == Term::Sort::constant) {
        return constant_achiever(atom, write);
    }
    if (term.sort == Term::Sort::fact && term.value == 0) {
        Atom source = atom;
        source.fact = term.fact;
        return graph_.all({write.when, node(source)});
    }
    if (term.sort == Term::Sort::fact && term.fact == atom.fact) {
        return atom.test == (term.value > 0 ? Test::at_most : Test::at_least) ? never : write.when;
    }
    if (atom.fact == hero_place()) {
        return never; // To take it as a way to everywhere would hide every other way.
    }
    const bool is_a_place = term.sort == Term::Sort::here || term.sort == Term::Sort::somewhere;
    if (!is_a_place || is_negative(atom.test) || atom.test == Test::near) {
        return write.when;
    }
    const Location wanted = Location::unpack(atom.value);
    if (!wanted.is_place() || (term.sort == Term::Sort::here && write.left_out->contains(wanted))) {
        return never;
    }
    return term.sort == Term::Sort::here ? graph_.all({pinned(anywhere, wanted), standing(wanted)})
                                         : write.when;
}

const std::set<Fact>& Atoms::sought(Node node) {
    const auto [known, is_new] = sought_.try_emplace(node);
    const Gate& gate = graph_.gates[node];
    if (is_new && gate.atom && atoms[gate.atom].test == Test::near) {
        known->second = {atoms[gate.atom].fact};
    }
    for (const Node input : is_new && !gate.atom && !places_by_node_.contains(node) ? gate.inputs : Nodes()) {
        for (const Fact fact : known->second.size() < 2 ? sought(input) : std::set<Fact>()) {
            known->second.insert(fact);
        }
    }
    return known->second;
}

Node Atoms::in_one_place(const Write& write) {
    if (write.place.is_place()) {
        return pinned(write.when, write.place);
    }
    if (sought(write.when).size() < 2 || layout_.places().size() > most_places_to_repeat_in) {
        return write.when;
    }
    Nodes ways;
    for (const Location place : layout_.places()) {
        ways.push_back(write.left_out->contains(place)
                           ? never
                           : graph_.all({pinned(write.when, place), standing(place)}));
    }
    return graph_.any(ways);
}

Node Atoms::rewritten(Node node, std::map<Node, Node>& known, const std::function<Node(Node)>& replace) {
    if (const auto found = known.find(node); found != known.end()) {
        return found->second;
    }
    Gate gate = graph_.gates[node];
    if (gate.atom || places_by_node_.contains(node)) {
        return known[node] = replace(node);
    }
    if (gate.inputs.empty()) {
        return node;
    }
    for (Node& input : gate.inputs) {
        input = rewritten(input, known, replace);
    }
    return known[node] = gate.effort != Effort::none
                             ? graph_.through(gate.inputs.front(), gate.effort, gate.move)
                             : graph_.at_least(static_cast<std::ptrdiff_t>(gate.needed), gate.inputs);
}

Node Atoms::pinned(Node node, Location place) {
    return rewritten(node, pinned_[place], [&](Node leaf) {
        const AtomId id = graph_.gates[leaf].atom;
        const Atom atom = id ? atoms[id] : Atom{hero_place()};
        if (atom.test == Test::near) {
            return this->node({atom.fact, Test::inside, place.pack()});
        }
        return atom == held(atom.fact) && bulky_.contains(atom.fact)
                   ? this->node({atom.fact, Test::brought, place.pack()})
                   : leaf;
    });
}

Node Atoms::carrying(Node node, Fact thing) {
    return rewritten(node, carried_[thing], [&](Node leaf) {
        if (const auto place = places_by_node_.find(leaf); place != places_by_node_.end()) {
            return graph_.all({this->node({thing, Test::brought, place->second.pack()}),
                               carrying(graph_.all(guards_[place->second]), thing)});
        }
        const Atom atom = atoms[graph_.gates[leaf].atom];
        if (atom.fact == hero_place() && atom.test == Test::equal) {
            return this->node({thing, Test::brought, atom.value});
        }
        const bool is_about_it = atom.fact == thing && atom.test <= Test::near;
        return !is_about_it                                                                        ? leaf
               : atom.test != Test::near && passes(Location::hero().pack(), atom.test, atom.value) ? always
                                                                                                   : never;
    });
}

Nodes Atoms::ways_to_bring(const Atom& atom) {
    const Location place = Location::unpack(atom.value);
    Nodes ways;
    for (const Write& write : writes_[hero_place()]) {
        const Node way = achiever({hero_place(), Test::equal, atom.value}, write);
        if (write.place.is_place()) {
            ways.push_back(carrying(way, atom.fact));
        }
        for (const Location from :
             write.place.is_place() || way == never ? std::vector<Location>() : layout_.places()) {
            ways.push_back(write.left_out->contains(from)
                               ? never
                               : carrying(graph_.all({pinned(way, from), standing(from)}), atom.fact));
        }
    }
    for (Write write : writes_[atom.fact]) {
        const bool is_anywhere = !write.place.is_place() && !write.left_out->contains(place);
        if (is_anywhere || write.place == place) {
            write.place = place;
            ways.push_back(
                graph_.all({achiever(held(atom.fact), write), is_anywhere ? standing(place) : always}));
        }
    }
    return ways;
}

void Atoms::note_bulky_things(Node node, std::set<Node>& seen) {
    // A longer list is about the load as a whole.
    constexpr std::size_t most_inputs = 12;
    constexpr std::size_t most_things = 8;
    const Gate& gate = graph_.gates[node];
    if (gate.atom) {
        const Atom& atom = atoms[gate.atom];
        if (atom.test == Test::outside && atom.value == Location::hero().pack() &&
            bulky_.size() < most_things) {
            bulky_.insert(atom.fact);
        }
    } else if (gate.inputs.size() <= most_inputs && seen.insert(node).second) {
        std::ranges::for_each(gate.inputs, [&](Node input) { note_bulky_things(input, seen); });
    }
}

void Atoms::find_bulky_things() {
    std::set<Node> seen;
    if (layout_.places().size() > most_places_to_repeat_in) {
        return;
    }
    for (const Write& write : writes_[hero_place()]) {
        note_bulky_things(write.when, seen);
    }
    for (const auto& [place, guards] : guards_) {
        std::ranges::for_each(guards, [&](Node guard) { note_bulky_things(guard, seen); });
    }
}

Node Atoms::constant_achiever(const Atom& atom, const Write& write) {
    const Location to = write.value.location();
    const bool is_in_a_holder = atom.fact.sort() == Fact::Sort::thing_location && to.thing();
    const auto holder_passes = [&](Atom test) {
        test.fact = Fact::location(to.thing());
        return node(test);
    };
    switch (atom.test) {
    case Test::near:
        if (is_in_a_holder) {
            return graph_.all(
                {write.when, graph_.any({holder_passes(atom), holder_passes(held(atom.fact))})});
        }
        return to.is_place() && !atom.left_out->contains(to) ? graph_.all({write.when, standing(to)}) : never;
    case Test::inside:
        if (is_in_a_holder && to.pack() != atom.value) {
            return graph_.all({write.when, holder_passes(atom)});
        }
        [[fallthrough]];
    default: return passes(write.value.value, atom.test, atom.value) ? write.when : never;
    }
}

} // namespace frupal::relaxed
