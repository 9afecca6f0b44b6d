#include "analysis/abstract_state.hpp"

#include <algorithm>
#include <bit>

namespace frupal::abstract {
namespace {

constexpr int recent_bits = 10;

} // namespace

Values Values::any() {
    Values values;
    values.is_any = true;
    return values;
}

void Values::add(Value value) {
    if (list.size() == most_values) {
        is_any = true;
    } else if (std::ranges::find(list, value) == list.end()) {
        list.push_back(value);
    }
}

void Values::add(const Values& others) {
    is_any = is_any || others.is_any;
    for (const Value value : others.list) {
        add(value);
    }
}

Facts::Facts(View start, const Operators& operators, std::span<const Fact> black)
    : world_(start.world()), start_(start.state()), first_summary_(start.thing_count()),
      black_count_(black.size()), recent_(std::size_t{1} << recent_bits, {~std::uint64_t{0}, 0}) {
    for (std::size_t index = 0; index < first_summary_; ++index) {
        things_.emplace_back(index);
    }
    for (const Operator& rule : operators.rules) {
        for (const OperatorEffect& effect : rule.effects) {
            if (effect.sort == EffectSort::create) {
                add_summary(effect.definition);
            }
        }
    }
    for (const Fact fact : black) {
        number_of(fact);
    }
}

void Facts::add_summary(DefinitionId id) {
    const auto is_it = [&](ThingId thing) { return view().definition_id(thing) == id; };
    if (std::ranges::any_of(std::span(things_).subspan(first_summary_), is_it)) {
        return;
    }
    std::array changes{Change{Fact::definition(ThingId(things_.size())), id.index()},
                       Change{Fact::core(Fact::Core::created), start_.core(Fact::Core::created) + 1}};
    start_.redo(changes);
    things_.emplace_back(things_.size());
    for (const DefinitionId inner : world_.definitions[id].contents) {
        add_summary(inner);
    }
}

std::uint32_t Facts::number_of(Fact fact) {
    auto& [bits, number] = recent_[fact.bits() * 0x9E3779B97F4A7C15U >> (64 - recent_bits)];
    if (bits != fact.bits()) {
        bits = fact.bits();
        number = look_up(fact);
    }
    return number;
}

std::uint32_t Facts::look_up(Fact fact) {
    const auto [entry, is_new] =
        numbers_.try_emplace(fact.bits(), static_cast<std::uint32_t>(entries_.size()));
    if (is_new) {
        const Fact::Sort sort = fact.sort();
        const bool is_property = sort == Fact::Sort::thing_property || sort == Fact::Sort::room_property;
        const bool is_location =
            sort == Fact::Sort::thing_location || fact == Fact::core(Fact::Core::previous) ||
            (sort == Fact::Sort::variable &&
             world_.variables[VariableId(fact.subject())].type == Type::location) ||
            (is_property && world_.property_types[PropertyId(fact.detail())] == Type::location);
        const Value value = view().get(fact);
        entries_.push_back({{is_location ? merged(Location::unpack(value)).pack() : value}});
    }
    return entry->second;
}

bool Facts::has_changed(Fact fact) const {
    const auto entry = numbers_.find(fact.bits());
    return entry != numbers_.end() && entries_[entry->second].has_changed;
}

Mask Facts::mask(const AbstractState& state, std::uint32_t number) const {
    for (const auto& [changed, bits] : state.changes) {
        if (changed == number) {
            return bits;
        }
    }
    return number < base.size() ? base[number] : 1;
}

Values Facts::get(const AbstractState& state, Fact fact) {
    const std::uint32_t number = number_of(fact);
    Mask bits = mask(state, number);
    Values values;
    values.is_any = (bits & any_value) != 0;
    for (; bits != 0 && !values.is_any; bits &= bits - 1) {
        values.list.push_back(entries_[number].values[static_cast<std::size_t>(std::countr_zero(bits))]);
    }
    return values;
}

Mask Facts::mask_of(std::uint32_t number, const Values& values) {
    std::vector<Value>& known = entries_[number].values;
    Mask bits = values.is_any ? any_value : 0;
    for (const Value value : values.list) {
        const auto index = static_cast<std::size_t>(std::ranges::find(known, value) - known.begin());
        if (index == known.size() && index < most_values) {
            known.push_back(value);
        }
        bits |= Mask{1} << index;
    }
    entries_[number].has_changed |= bits != 1;
    return bits;
}

void Facts::put(AbstractState& state, std::uint32_t number, Mask mask) {
    for (auto& [changed, bits] : state.changes) {
        if (changed == number) {
            bits = mask;
            return;
        }
    }
    state.changes.emplace_back(number, mask);
}

void Facts::set(AbstractState& state, Fact fact, const Values& values) {
    const bool is_of_a_thing =
        fact.sort() == Fact::Sort::thing_location || fact.sort() == Fact::Sort::thing_property;
    const std::uint32_t number = number_of(fact);
    const Mask old = mask(state, number);
    // The other copies that a summary stands for stay as they are.
    const Mask bits =
        mask_of(number, values) | (is_of_a_thing && is_summary(ThingId(fact.subject())) ? old : 0);
    if (bits != old) {
        put(state, number, bits);
    }
}

void Facts::add(AbstractState& state, Fact fact, const Values& values) {
    Values both = get(state, fact);
    both.add(values);
    set(state, fact, both);
}

bool Facts::join(States& states, const AbstractState& state) const {
    const auto agrees_with = [this](const AbstractState& one, const AbstractState& other) {
        return std::ranges::all_of(one.changes, [&](const auto& change) {
            return change.first >= black_count_ || change.second == mask(other, change.first);
        });
    };
    const auto found = std::ranges::find_if(states, [&](const AbstractState& other) {
        return other.here == state.here && agrees_with(state, other) && agrees_with(other, state);
    });
    if (found == states.end()) {
        states.push_back(state);
        return true;
    }
    bool grew = false;
    for (auto& [number, bits] : found->changes) {
        const Mask more = mask(state, number) & ~bits;
        grew = grew || more != 0;
        bits |= more;
    }
    for (const auto& [number, bits] : state.changes) {
        if (const Mask old = mask(*found, number); (bits & ~old) != 0) {
            put(*found, number, old | bits);
            grew = true;
        }
    }
    return grew;
}

bool Facts::join(States& states, const States& more) const {
    bool grew = false;
    for (const AbstractState& state : more) {
        grew = join(states, state) || grew;
    }
    return grew;
}

} // namespace frupal::abstract
