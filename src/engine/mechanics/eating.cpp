// Food and drink.
#include "engine/mechanics/steps.hpp"

namespace frupal {
namespace {

bool is_food(const Definition& thing) {
    return thing.kind == Kind::food;
}

/// Food that is bought is eaten on the spot.
std::optional<Outcome> buy_to_eat(Turn& turn, const Action& action) {
    if (action.actor || !turn.view().for_sale(action.noun)) {
        return std::nullopt;
    }
    const Outcome outcome = perform_implied(turn, action, verb::named("buy"), action.noun);
    const bool eaten = turn.view().location(action.noun) == Location::nowhere();
    // An `instead` rule that left it uneaten has said why.
    return outcome == Outcome::done && !eaten ? Outcome::refused : outcome;
}

Outcome eat_food(Turn& turn, const Action& action) {
    if (check_unowned(turn, action) == Outcome::refused) {
        return Outcome::refused;
    }
    return check_bought(turn, action.noun) == Outcome::refused ? Outcome::refused : digest(turn, action.noun);
}

} // namespace

Outcome digest(Turn& turn, ThingId food) {
    const VariableId stamina = turn.acting().actor ? VariableId() : turn.world().hero.stamina;
    const Value restores = stamina ? turn.view().definition(food).restores : 0;
    const MessageId message = turn.drink() == food ? "drunk"_msg : "eaten"_msg;
    turn.succeed({.message = message, .noun = food, .number = restores, .mood = Mood::gain});
    turn.move(food, Location::nowhere());
    return turn.gain(stamina, restores);
}

Mechanic eat_mechanic() {
    return {.applies = is_food,
            .is_for_anyone = true,
            .needs = {{{Trait::unpaid, false}}},
            .reads = Reads::declared,
            .writes = {{writes::meal}},
            .implies = {verb::named("buy")},
            .menu_rank = 4,
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target && view.is(thing, Kind::food), verb::named("eat"), thing);
                },
            .use_rank = 5,
            .redirect = buy_to_eat,
            .run = eat_food};
}

Mechanic drink_mechanic() {
    return {.applies = is_food,
            .is_for_anyone = true,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .implies = {verb::named("eat")},
            .is_offered = nullptr,
            // So that it is said to be drunk even if a rule has it eaten.
            .prepare =
                [](Turn& turn, const Action& action) {
                    turn.set_drink(action.noun);
                    return std::optional<Action>();
                },
            .redirect =
                [](Turn& turn, const Action& action) {
                    return std::optional(perform_implied(turn, action, verb::named("eat"), action.noun));
                }};
}

} // namespace frupal
