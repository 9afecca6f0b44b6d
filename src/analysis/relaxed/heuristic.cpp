#include "analysis/relaxed/heuristic.hpp"

#include "engine/rules/evaluate.hpp"

#include <algorithm>

namespace frupal::relaxed {
namespace {

using Cost = Exploration::Cost;

constexpr Cost price_of_a_step = 1;
constexpr Cost price_of_waiting = 40;
constexpr Cost price_of_an_action = 100;
/// How far a number is from its target is added to the estimate, up to this much.
constexpr Value farthest_number = 5;

} // namespace

Heuristic::Heuristic(const Task& task)
    : task_(task), exploration_(task.gates), atoms_by_fact_(task.atoms.keys()) {
    std::ranges::stable_sort(atoms_by_fact_, {}, [&](AtomId atom) { return task.atoms[atom].fact; });
    std::ranges::for_each(task.gates, [this](const Gate&) {
        arrivals_.add({});
        records_.add({});
    });
    for (const AtomId id : atoms_by_fact_) {
        const Atom& atom = task.atoms[id];
        const auto place = task.standing.find(Location::unpack(atom.value));
        if (atom.fact == hero_place() && atom.test == Test::equal && place != task.standing.end()) {
            arrivals_[place->second] = arrivals_[task.atom_nodes[id.index()]] = id;
        } else if (atom.test == Test::opaque || atom.test == Test::at_most) {
            clock_atoms_.push_back(id);
        } else if (atom.test == Test::brought) {
            arrivals_[task.atom_nodes[id.index()]] = id;
        }
    }
    reprice(0, std::numeric_limits<int>::max());
}

void Heuristic::reprice(std::uint64_t seed, int patience) {
    patience_ = patience;
    RandomGenerator dice = RandomGenerator::seeded(seed);
    for (const Node node : task_.gates.keys()) {
        constexpr std::array prices{Cost{0}, price_of_a_step, price_of_waiting, price_of_an_action};
        const Effort effort = task_.gates[node].effort;
        const Cost noise = effort == Effort::action && seed != 0 ? dice.between(0, price_of_an_action) : 0;
        // An action that does one thing is likelier to do what is wanted.
        const auto side_effects =
            static_cast<Cost>(effort == Effort::action ? task_.moves[task_.gates[node].move].effects : 0);
        records_[node].price = prices.at(static_cast<std::size_t>(effort)) + noise +
                               std::min(10 * side_effects, 2 * price_of_an_action);
        set_price(node);
    }
}

void Heuristic::set_price(Node node) {
    const Record& record = records_[node];
    exploration_.set_price(node, record.price +
                                     price_of_an_action * record.failures / (4 * (1 + record.successes)));
    exploration_.set_closed(node, record.successes == 0 && record.failures >= patience_);
}

void Heuristic::learn(Node node, bool worked) {
    if (node) {
        ++(worked ? records_[node].successes : records_[node].failures);
        set_price(node);
    }
}

Value Heuristic::value_of(View view, Fact fact) const {
    const bool is_a_things =
        fact.sort() == Fact::Sort::thing_location || fact.sort() == Fact::Sort::thing_property;
    if (!is_a_things || !task_.layout.is_stand_in(ThingId(fact.subject()))) {
        return view.get(fact);
    }
    const ThingId stand_in(fact.subject());
    if (const ThingId real = task_.layout.real(view, stand_in)) {
        return view.get(Fact(fact.sort(), real.index(), fact.detail()));
    }
    return fact.sort() == Fact::Sort::thing_location
               ? 0
               : task_.layout.definition(stand_in).properties.get(PropertyId(fact.detail()));
}

bool Heuristic::passes_test(View view, const Atom& atom, Value value) const {
    if (atom.test < Test::inside) {
        return passes(value, atom.test, atom.value);
    }
    if (atom.test >= Test::renewed) {
        return atom.test == Test::opaque && holds_quietly(view, *atom.expression) == (atom.value != 0);
    }
    const Location location = Location::unpack(value);
    if (atom.test == Test::brought) {
        return location == Location::hero() && view.here().pack() == atom.value;
    }
    const Location holder = atom.test <= Test::outside ? Location::unpack(atom.value) : view.here();
    const bool is_deep = atom.fact.sort() == Fact::Sort::thing_location &&
                         (location.thing() || location == Location::spread());
    const ThingId thing = is_deep ? task_.layout.real(view, ThingId(atom.fact.subject())) : ThingId();
    const bool is_inside =
        is_deep ? view.is_inside(thing, task_.layout.is_stand_in(holder.thing()) && holder.thing()
                                            ? Location(task_.layout.real(view, holder.thing()))
                                            : holder)
                : location == holder;
    return atom.test == Test::near ? is_inside || location.is_place()
                                   : is_inside != (atom.test == Test::outside);
}

bool Heuristic::holds(View view, AtomId atom) const {
    return passes_test(view, task_.atoms[atom], value_of(view, task_.atoms[atom].fact));
}

void Heuristic::assume_state(View view) {
    exploration_.reset();
    true_atoms_.clear();
    const auto link = [&](Location place, const Atom& atom, Node node) {
        if (const auto standing = task_.standing.find(place);
            standing != task_.standing.end() && !atom.left_out->contains(place)) {
            exploration_.link(standing->second, node);
        }
    };
    std::optional<Fact> fact;
    Value value = 0;
    for (const AtomId id : atoms_by_fact_) {
        const Atom& atom = task_.atoms[id];
        const Node node = task_.atom_nodes[id.index()];
        if (atom.fact != fact) {
            fact = atom.fact;
            value = value_of(view, atom.fact);
        }
        if (atom.test != Test::near) {
            if (passes_test(view, atom, value)) {
                exploration_.assume(node);
                if (!arrivals_[node]) {
                    true_atoms_.push_back(id);
                }
            }
        } else if (const Location location = Location::unpack(value); location == Location::spread()) {
            for (const Location place : view.world().copies[ThingId(atom.fact.subject())].places) {
                link(place, atom, node);
            }
        } else if (location.is_cell() && atom.fact.sort() == Fact::Sort::thing_location &&
                   task_.layout.definition(ThingId(atom.fact.subject())).solid) {
            for (const Direction direction : straight_directions) {
                link(view.world().neighbour(location, direction), atom, node);
            }
        } else if (location.is_place() || (location.thing() && !view.carried(location.thing()))) {
            link(location.is_place() ? location : view.place_of(location), atom, node);
        }
    }
    if (const auto here = task_.standing.find(view.here()); here != task_.standing.end()) {
        exploration_.assume(here->second);
    }
}

std::optional<int> Heuristic::estimate(View view) {
    assume_state(view);
    exploration_.run();
    in_plan_.assign(task_.gates.size(), false);
    needs_.clear();
    wanted_at_.clear();
    deliveries_.clear();
    return exploration_.is_reached(task_.goal) ? std::optional(extract_plan(view)) : std::nullopt;
}

int Heuristic::extract_plan(View view) {
    int length = 0;
    // Each node comes with the cost and the place of the action that needs it.
    std::vector<std::tuple<Node, Cost, Location>> open{{task_.goal, 0, {}}};
    while (!open.empty()) {
        auto [node, needed_at, place] = open.back();
        open.pop_back();
        const Gate& gate = task_.gates[node];
        const Atom* atom = gate.atom ? &task_.atoms[gate.atom] : nullptr;
        if (atom != nullptr && says_held(*atom)) {
            Cost& earliest = needs_.try_emplace(ThingId(atom->fact.subject()), needed_at).first->second;
            earliest = std::min(earliest, needed_at);
        }
        if (in_plan_[node.index()]) {
            continue;
        }
        in_plan_[node.index()] = true;
        if (gate.effort != Effort::none) {
            needed_at = exploration_.cost(node);
            place = task_.moves[gate.move].place;
        } else if (atom != nullptr && place.is_place() && exploration_.actions(node) == 1) {
            wanted_at_[gate.atom] = place;
        }
        note_deliveries(node);
        length += gate.effort == Effort::action ? 1 : 0;
        if (atom != nullptr && (atom->test == Test::at_least || atom->test == Test::at_most) &&
            exploration_.actions(node) > 0) {
            const auto [low, high] = std::minmax({value_of(view, atom->fact) / 2, atom->value / 2});
            length += static_cast<int>(std::min(high - low, farthest_number));
        }
        exploration_.each_supporter(node, [&, cost = needed_at, where = place](Node input) {
            open.emplace_back(input, cost, where);
        });
    }
    return length;
}

void Heuristic::note_deliveries(Node node) {
    const Gate& gate = task_.gates[node];
    if (gate.atom || gate.needed != 1 || gate.inputs.size() != 2) {
        return;
    }
    const Node used = exploration_.trigger(node);
    const AtomId held = task_.gates[used].atom;
    const AtomId lying = task_.gates[gate.inputs[gate.inputs.front() == used ? 1 : 0]].atom;
    if (held && lying && says_held(task_.atoms[held]) && task_.atoms[lying].test == Test::inside &&
        task_.atoms[held].fact == task_.atoms[lying].fact) {
        deliveries_.push_back(lying);
    }
}

std::optional<Cost> Heuristic::need_of(ThingId thing) const {
    const auto found = needs_.find(thing);
    return found == needs_.end() ? std::nullopt : std::optional(found->second);
}

void Heuristic::find_support(Node node, Support& support) const {
    const Gate& gate = task_.gates[node];
    if (arrivals_[node] && exploration_.actions(node) == 0) {
        // If two places are needed, the hero is in one of them already, or it cannot be done.
        // The way for a hero who holds something may be longer.
        const bool is_laden =
            task_.atoms[arrivals_[node]].test == Test::brought && exploration_.trigger(node);
        support.place =
            is_laden || !support.place || !exploration_.trigger(support.place) ? node : support.place;
        return;
    }
    support.repeats = support.repeats || node == by_luck;
    if (gate.atom && exploration_.trigger(node) && task_.atoms[gate.atom].test != Test::near &&
        exploration_.actions(node) == 0) {
        support.awaited = support.awaited ? support.awaited : gate.atom;
    }
    if (gate.effort == Effort::action || (gate.effort == Effort::walk && !support.effort)) {
        support.effort = node;
    }
    exploration_.each_supporter(node, [&](Node input) { find_support(input, support); });
}

LegId Heuristic::walk_to(Node place, Legs& legs) {
    if (!place || !exploration_.trigger(place)) {
        return {};
    }
    const AtomId arrival = arrivals_[place];
    const Node node = task_.atom_nodes[arrival.index()];
    if (!walks_.contains(node)) {
        walks_[node] = exploration_.trigger(node)
                           ? legs.add(leg_for(arrival, exploration_.trigger(node), legs))
                           : LegId();
    }
    return walks_[node];
}

Leg Heuristic::leg_for(AtomId target, Node input, Legs& legs) {
    Support support;
    find_support(input, support);
    const Test test = task_.atoms[target].test;
    const MoveId move = support.effort ? task_.gates[support.effort].move : MoveId();
    const ActionId action = move ? task_.moves[move].action : ActionId();
    const Fact fact = task_.atoms[target].fact;
    const bool is_a_number = fact.sort() == Fact::Sort::variable &&
                             task_.layout.world().variables[VariableId(fact.subject())].type == Type::number;
    const bool counts = test == Test::at_least || test == Test::at_most ||
                        (test == Test::equal && is_a_number) || (test == Test::opaque && !action);
    return {walk_to(support.place, legs), action, move, input, target, support.awaited,
            support.repeats || counts};
}

std::vector<Option> Heuristic::options(Legs& legs) {
    walks_.clear();
    std::vector<std::pair<Node, AtomId>> ready;
    for (const AtomId atom : atoms_by_fact_) {
        const Node node = task_.atom_nodes[atom.index()];
        for (const Node input :
             exploration_.actions(node) > 0 ? std::span(task_.gates[node].inputs) : std::span<const Node>()) {
            if (exploration_.is_reached(input) && exploration_.actions(input) == 1) {
                ready.emplace_back(input, atom);
            }
        }
    }
    const auto is_preferred = [&](Node input, AtomId atom) {
        const Node node = task_.atom_nodes[atom.index()];
        return in_plan_[node.index()] && exploration_.trigger(node) == input;
    };
    // Of an action's atoms, one that says that a thing is somewhere is the surest sign that it worked.
    std::ranges::sort(ready, {}, [&](const auto& one) {
        return std::tuple(!is_preferred(one.first, one.second), exploration_.cost(one.first),
                          task_.atoms[one.second].test != Test::inside, one);
    });
    std::vector<Option> options;
    std::set<std::pair<MoveId, LegId>> known;
    for (const auto& [input, atom] : ready) {
        Option option{.is_preferred = is_preferred(input, atom),
                      .is_delivery = std::ranges::count(deliveries_, atom) != 0};
        option.leg = leg_for(atom, input, legs);
        if (!option.leg.move) {
            continue;
        }
        const auto add = [&](LegId walk) {
            if (known.emplace(option.leg.move, walk).second) {
                options.emplace_back(option).leg.before = walk;
            }
        };
        // What can be done anywhere, such as putting out a lamp, may be safe only where it is needed.
        const auto wanted =
            option.is_preferred && !option.leg.before ? wanted_at_.find(atom) : wanted_at_.end();
        if (wanted != wanted_at_.end() && !task_.moves[option.leg.move].place.is_place()) {
            const auto place = task_.standing.find(wanted->second);
            if (place != task_.standing.end() && exploration_.is_reached(place->second) &&
                exploration_.actions(place->second) == 0) {
                add(walk_to(place->second, legs));
            }
        }
        add(option.leg.before);
    }
    return options;
}

} // namespace frupal::relaxed
