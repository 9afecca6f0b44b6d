#pragma once

#include "analysis/relevance.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// The stamina and the money, where a search keeps them beside a state's key and not in it.
struct Purse {
    Value stamina = 0;
    Value money = 0;

    bool dominates(const Purse& other) const { return stamina >= other.stamina && money >= other.money; }
};

/// Packs what matters in a state into a few bytes, and makes a state from them again.
/// States that no rule can tell apart have the same key.
class StateCodec {
public:
    struct Options {
        bool with_luck = false;
        /// These go in the purse.
        bool stamina_aside = false;
        bool money_aside = false;
    };

    StateCodec(const World& world, const Relevance& relevance, Options options);

    struct Packed {
        std::string_view key;
        Purse purse;
    };

    /// The key is good until the next call.
    Packed encode(const State& state);
    /// Replaces the contents of `state`.
    void decode(Packed packed, State& state) const;

    /// Calls `visit` with each fact that a key has, but for the core ones, and with its value there.
    template <class Visit>
    void each_kept_fact(View view, const Visit& visit) const {
        view.state().each_fact([&](Fact fact, Value value) {
            const Usage& usage = usage_of(fact);
            const Value kept = usage.exact      ? value
                               : usage.is_stamp ? relevance_.canonical_stamp(value, view.turn())
                               : usage.is_timer ? relevance_.canonical_timer(value, view.turn())
                                                : usage.canonical(value);
            if (usage.relevant && (kept == value || kept != view.starting_value(fact))) {
                visit(fact, kept);
            }
        });
    }

private:
    static constexpr Usage kept_whole{.relevant = true, .exact = true};
    static constexpr Usage left_out{.exact = true};

    const Usage& usage_of(Fact fact) const {
        switch (fact.sort()) {
        case Fact::Sort::visited: return relevance_.visited ? kept_whole : left_out;
        case Fact::Sort::string:
            return relevance_.keeps_strings || relevance_.is_exact ? kept_whole : left_out;
        case Fact::Sort::fired:
            return relevance_.rules[RuleId(fact.subject())].matters ? kept_whole : left_out;
        case Fact::Sort::variable: {
            const VariableId id(fact.subject());
            return id == stamina_ || id == money_ ? left_out : relevance_.variables[id];
        }
        case Fact::Sort::thing_property:
        case Fact::Sort::room_property: return relevance_.properties[PropertyId(fact.detail())];
        default: return kept_whole;
        }
    }

    const World& world_;
    const Relevance& relevance_;
    bool with_luck_;
    VariableId stamina_;
    VariableId money_;
    std::string buffer_;
};

} // namespace frupal
