#pragma once

#include "analysis/operator.hpp"

#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>

#include <unordered_map>

// Abstract states, each of which stands for many real ones: the hero's place, and a set of values for every
// other fact. red_black_search.hpp says what they are for.
namespace frupal::abstract {

/// Stands for every room and cell.
inline constexpr Location somewhere = Location::unpack(Location::spread().pack() + 1);

/// All the cells of a map count as one place.
inline Location merged(Location location) {
    return location.is_cell() ? Location(location.map(), {0, 0}) : location;
}

/// Past this many, a set stands for any value.
inline constexpr std::size_t most_values = 63;

struct Values {
    Values() = default;
    explicit Values(Value value) : list{value} {}
    explicit Values(Location location) : list{merged(location).pack()} {}
    static Values any();

    void add(Value value);
    void add(const Values& others);

    bool is_any = false;
    boost::container::static_vector<Value, most_values> list;
};

/// One bit for each value that a fact has been seen to have. The first is its value at the start, and the
/// last stands for any.
using Mask = std::uint64_t;
inline constexpr Mask any_value = Mask{1} << 63;

/// As it differs from Facts::base.
struct AbstractState {
    Location here;
    boost::container::small_vector<std::pair<std::uint32_t, Mask>, 4> changes;
};

using States = boost::container::small_vector<AbstractState, 1>;

/// Numbers the facts and their values as they are met, and so reads and writes abstract states.
class Facts {
public:
    /// The black facts get the first numbers.
    Facts(View start, const Operators& operators, std::span<const Fact> black);

    /// The start, with one more thing for each definition that rules create. That summary stands for all the
    /// copies to come.
    View view() const { return {world_, start_}; }
    const Things& things() const { return things_; }
    bool is_summary(ThingId thing) const { return thing && thing.index() >= first_summary_; }
    std::size_t black_count() const { return black_count_; }
    bool is_black(Fact fact) { return number_of(fact) < black_count_; }
    /// Whether any state so far has had another value for it than the start has.
    bool has_changed(Fact fact) const;

    Values get(const AbstractState& state, Fact fact);
    Mask mask(const AbstractState& state, std::uint32_t number) const;
    void set(AbstractState& state, Fact fact, const Values& values);
    /// The fact may also keep its value.
    void add(AbstractState& state, Fact fact, const Values& values);

    /// Merges the state into the one with the same place and black facts, if there is one. Returns whether
    /// the states now stand for more.
    bool join(States& states, const AbstractState& state) const;
    bool join(States& states, const States& more) const;

    /// By number. A fact beyond its end has its value at the start.
    std::vector<Mask> base;

private:
    struct Entry {
        std::vector<Value> values;
        bool has_changed = false;
    };

    void add_summary(DefinitionId id);
    std::uint32_t number_of(Fact fact);
    std::uint32_t look_up(Fact fact);
    Mask mask_of(std::uint32_t number, const Values& values);
    static void put(AbstractState& state, std::uint32_t number, Mask mask);

    const World& world_;
    State start_;
    Things things_;
    std::size_t first_summary_;
    std::size_t black_count_;
    std::unordered_map<std::uint64_t, std::uint32_t> numbers_;
    /// The latest lookups, by a hash of the fact. They are several times as quick as the map.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> recent_;
    std::vector<Entry> entries_;
};

} // namespace frupal::abstract
