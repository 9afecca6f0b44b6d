#include "solve/phases.hpp"

#include "solve/fingerprint.hpp"

#include <algorithm>

namespace frupal::map_search {
namespace {

/// A gauge adds to the reserve, and tells the phase only that it has been wound up.
template <class Key>
std::optional<Value> unless_a_gauge(const std::map<Key, MapSurvey::Gauge>& gauges, Key key, View view,
                                    Fact fact, Value kept, Signature& signature) {
    const auto found = gauges.find(key);
    if (found == gauges.end()) {
        return kept;
    }
    const bool holds_a_turn = found->second == MapSurvey::Gauge::holds_a_turn;
    const Value change = std::clamp(view.get(fact), -plenty, plenty) -
                         std::clamp(holds_a_turn ? view.turn() : view.starting_value(fact), -plenty, plenty);
    const Value left = found->second == MapSurvey::Gauge::rises ? -change : change;
    signature.timers += left > 0 ? 1 : 0;
    signature.reserve += holds_a_turn ? std::max<Value>(left, 0) : left;
    return left > 0 ? std::optional<Value>(1) : std::nullopt;
}

} // namespace

SignatureReader::SignatureReader(const Problem& problem, const MapSurvey& survey)
    : relevance_(problem.relevance), survey_(survey),
      codec_(problem.world, problem.relevance, {.stamina_aside = true, .money_aside = true}) {}

std::optional<Value> SignatureReader::kept_value(View view, Fact fact, Value value,
                                                 Signature& signature) const {
    const ThingId thing(fact.subject());
    switch (fact.sort()) {
    case Fact::Sort::thing_definition: return std::nullopt;
    case Fact::Sort::thing_location: {
        const Location place = Location::unpack(value);
        const bool fills_a_hand = view.world().hero.capacity && place == Location::hero();
        if ((!survey_.is_key(view, thing) && !fills_a_hand) ||
            (relevance_.things[view.definition_id(thing)].drifts && place.is_place())) {
            return std::nullopt;
        }
        // The cells that no rule names are all alike to put things down on.
        return place.is_cell() && !survey_.cells[survey_.grid.index_of(place)].is_ruled ? 1 : value;
    }
    case Fact::Sort::thing_property:
        if (!survey_.is_key(view, thing) || PropertyId(fact.detail()) == property::owned) {
            return std::nullopt;
        }
        return unless_a_gauge(survey_.property_gauges, PropertyId(fact.detail()), view, fact, value,
                              signature);
    case Fact::Sort::variable:
        return unless_a_gauge(survey_.variable_gauges, VariableId(fact.subject()), view, fact, value,
                              signature);
    default: return value;
    }
}

Signature SignatureReader::read(View view) const {
    Signature signature{static_cast<std::uint64_t>(view.state().core(Fact::Core::holder))};
    codec_.each_kept_fact(view, [&](Fact fact, Value value) {
        if (fact.sort() == Fact::Sort::terrain) {
            return;
        }
        if (const std::optional<Value> kept = kept_value(view, fact, value, signature)) {
            // Two tools or vehicles of one sort are alike.
            const ThingId thing(fact.subject());
            const bool has_twins = fact.sort() == Fact::Sort::thing_location &&
                                   (view.is(thing, Kind::tool) || view.is(thing, Kind::vehicle));
            signature.phase += Fingerprint()
                                   .with(has_twins ? view.definition_id(thing).index() : fact.bits())
                                   .with(*kept)
                                   .value();
        }
    });
    return signature;
}

} // namespace frupal::map_search
