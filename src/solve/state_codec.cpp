#include "solve/state_codec.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// No fact takes more than this, and nor does any of the six that open a key.
constexpr std::size_t most_bytes_of_a_fact = 24;
constexpr std::size_t opening_facts = 6;

/// Seven bits to a byte, low ones first.
void put(char*& end, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        *end++ = static_cast<char>(number | 0x80);
    }
    *end++ = static_cast<char>(number);
}

std::uint64_t take(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

/// With the sign in the lowest bit, so that small negative numbers are short too.
void put_signed(char*& end, Value value) {
    put(end, static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63));
}

Value take_signed(std::string_view& bytes) {
    const std::uint64_t number = take(bytes);
    return static_cast<Value>(number >> 1 ^ (0 - (number & 1)));
}

void put_location(char*& end, Location location) {
    const std::uint32_t index =
        location.is_cell() ? location.map().index()
                           : (location.is_room() ? location.room().index() : location.thing().index());
    const bool has_index = location.is_place() || location.thing();
    put(end, std::uint64_t{has_index ? index : 0} << 3 | static_cast<std::uint64_t>(location.type()));
    if (location.is_cell()) {
        put(end, static_cast<std::uint64_t>(location.point().x));
        put(end, static_cast<std::uint64_t>(location.point().y));
    }
}

Location take_location(std::string_view& bytes) {
    const std::uint64_t number = take(bytes);
    const std::size_t index = number >> 3;
    switch (static_cast<Location::Type>(number & 7)) {
    case Location::Type::hero: return Location::hero();
    case Location::Type::room: return Location(RoomId(index));
    case Location::Type::thing: return Location(ThingId(index));
    case Location::Type::cell: {
        const auto x = static_cast<int>(take(bytes));
        return {MapId(index), {x, static_cast<int>(take(bytes))}};
    }
    default: return Location::nowhere();
    }
}

bool has_detail(Fact::Sort sort) {
    return sort == Fact::Sort::terrain || sort == Fact::Sort::thing_property ||
           sort == Fact::Sort::room_property;
}

void assign(State& state, Fact fact, Value value) {
    Change change{fact, value};
    state.exchange(change);
}

} // namespace

StateCodec::StateCodec(const World& world, const Relevance& relevance, Options options)
    : world_(world), relevance_(relevance), with_luck_(options.with_luck && relevance.luck),
      stamina_(options.stamina_aside ? world.hero.stamina : VariableId()),
      money_(options.money_aside ? world.hero.money : VariableId()) {}

StateCodec::Packed StateCodec::encode(const State& state) {
    const View view(world_, state);
    buffer_.resize(std::max(buffer_.size(), (opening_facts + state.fact_count()) * most_bytes_of_a_fact));
    char* end = buffer_.data();
    put_location(end, view.here());
    // The hero seldom has a holder, so that takes only one bit of most keys.
    const Value holder = state.core(Fact::Core::holder);
    put(end, static_cast<std::uint64_t>(state.core(Fact::Core::created)) << 1 | (holder != 0 ? 1U : 0U));
    if (holder != 0) {
        put_signed(end, holder);
    }
    if (relevance_.previous) {
        put_location(end, view.previous());
    }
    if (relevance_.turn.relevant) {
        put_signed(end, relevance_.turn.canonical(view.turn()));
    }
    if (with_luck_) {
        put_signed(end, state.core(Fact::Core::luck));
    }
    each_kept_fact(view, [&](Fact fact, Value value) {
        if (fact.sort() == Fact::Sort::string) {
            // A sort has three bits, so a string goes as the terrain of a map beyond the last.
            fact = Fact::terrain(MapId(world_.maps.size() + fact.subject()), fact.detail());
        }
        put(end, std::uint64_t{fact.subject()} << 3 | static_cast<std::uint64_t>(fact.sort()));
        if (has_detail(fact.sort())) {
            put(end, fact.detail());
        }
        fact.sort() == Fact::Sort::thing_location ? put_location(end, Location::unpack(value))
                                                  : put_signed(end, value);
    });
    return {{buffer_.data(), end}, {stamina_ ? view.value(stamina_) : 0, money_ ? view.value(money_) : 0}};
}

void StateCodec::decode(Packed packed, State& state) const {
    auto& [key, purse] = packed;
    // Copying keeps the state's memory, where moving would give it up.
    static const State blank;
    state = blank;
    assign(state, Fact::core(Fact::Core::here), take_location(key).pack());
    const std::uint64_t created = take(key);
    assign(state, Fact::core(Fact::Core::created), static_cast<Value>(created >> 1));
    if ((created & 1) != 0) {
        assign(state, Fact::core(Fact::Core::holder), take_signed(key));
    }
    if (relevance_.previous) {
        assign(state, Fact::core(Fact::Core::previous), take_location(key).pack());
    }
    if (relevance_.turn.relevant) {
        assign(state, Fact::core(Fact::Core::turn), take_signed(key));
    }
    if (with_luck_) {
        assign(state, Fact::core(Fact::Core::luck), take_signed(key));
    }
    while (!key.empty()) {
        const std::uint64_t head = take(key);
        const auto sort = static_cast<Fact::Sort>(head & 7);
        Fact fact(sort, static_cast<std::uint32_t>(head >> 3),
                  has_detail(sort) ? static_cast<std::uint32_t>(take(key)) : 0);
        if (sort == Fact::Sort::terrain && fact.subject() >= world_.maps.size()) {
            fact = Fact::string(fact.subject() - world_.maps.size(), fact.detail());
        }
        assign(state, fact,
               sort == Fact::Sort::thing_location ? take_location(key).pack() : take_signed(key));
    }
    for (const auto& [stat, value] : {std::pair(stamina_, purse.stamina), std::pair(money_, purse.money)}) {
        if (stat && value != world_.variables[stat].start) {
            assign(state, Fact::variable(stat), value);
        }
    }
}

} // namespace frupal
