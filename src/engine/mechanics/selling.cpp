// Selling things to the people who buy them.
#include "engine/mechanics/steps.hpp"
#include "engine/state/perception.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// What the entry for the goods' nearest ancestor offers.
std::optional<Value> offer_for(View view, ThingId goods, ThingId buyer) {
    const auto& offers = view.definition(buyer).buys;
    for (DefinitionId kind = view.definition_id(goods); kind; kind = view.world().definitions[kind].parent) {
        if (const auto offer = std::ranges::find(offers, kind, &std::pair<DefinitionId, Value>::first);
            offer != offers.end()) {
            return offer->second;
        }
    }
    return std::nullopt;
}

/// The one at hand who pays most, or else any who buys things.
std::optional<Action> with_buyer(Turn& turn, const Action& action) {
    const View view = turn.view();
    Things buyers = things_at_hand(view, action.actor);
    std::erase_if(buyers,
                  [&](ThingId one) { return view.definition(one).buys.empty() || is_distant(view, one); });
    const auto best =
        std::ranges::max_element(buyers, {}, [&](ThingId one) { return offer_for(view, action.noun, one); });
    return with_second(action, best == buyers.end() ? ThingId() : *best);
}

Outcome sell_goods(Turn& turn, const Action& action) {
    if (!turn.view().is(action.second, Kind::person)) {
        return turn.refuse(action);
    }
    const std::optional<Value> price = offer_for(turn.view(), action.noun, action.second);
    if (!price) {
        return turn.refuse({"not_wanted"_msg, action.noun, action.second});
    }
    if (const Outcome outcome = hand_over(turn, action); outcome != Outcome::done) {
        return outcome;
    }
    turn.move(action.noun, Location(action.second));
    turn.succeed({.message = "sold"_msg,
                  .noun = action.noun,
                  .second = action.second,
                  .number = price,
                  .mood = Mood::gain});
    return turn.gain(turn.world().hero.money, *price);
}

} // namespace

Mechanic sell_mechanic() {
    return {.feature = &Features::buyers,
            .accepts = [](View view, ThingId goods,
                          ThingId buyer) { return offer_for(view, goods, buyer).has_value(); },
            .fills_in_second = true,
            .needs = {{.atom = {Trait::held}, .by = verb::named("take")}},
            .writes = {{writes::location_of(writes::noun), writes::money, writes::ending}},
            .implies = {verb::named("take"), verb::named("remove")},
            .is_offered =
                [](View view, ThingId goods) {
                    return view.carried(goods) &&
                           std::ranges::any_of(things_at_hand(view), [&](ThingId buyer) {
                               return offer_for(view, goods, buyer).has_value();
                           });
                },
            .menu_rank = 6,
            .prepare = with_buyer,
            .run = sell_goods};
}

} // namespace frupal
