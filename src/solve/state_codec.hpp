#pragma once

#include "engine/view.hpp"
#include "solve/relevance.hpp"

namespace frupal {

/// The stamina and the money, where a search keeps them beside a state's key and not in it.
struct Purse {
    Value stamina = 0;
    Value money = 0;

    bool covers(const Purse& other) const { return stamina >= other.stamina && money >= other.money; }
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

    /// Replaces the contents of `key`.
    Purse encode(const State& state, std::string& key) const;
    State decode(std::string_view key, Purse purse) const;

    /// A fact's value as the key has it; none if it is left out.
    std::optional<Value> reduce(View view, Fact fact, Value value) const;

private:
    const World& world_;
    const Relevance& relevance_;
    bool with_luck_;
    VariableId stamina_;
    VariableId money_;
};

} // namespace frupal
