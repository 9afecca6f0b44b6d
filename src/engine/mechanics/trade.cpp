// Money and food: buying, eating and treasure.
#include "engine/mechanics/mechanics.hpp"
#include "engine/rules/rules.hpp"

#include <algorithm>

namespace frupal::mechanic {
namespace {

Outcome digest(Turn& turn, ThingId food) {
    const VariableId stamina = turn.world().hero.stamina;
    const Value restores = stamina ? turn.view().definition(food).restores : 0;
    const MessageId message = turn.drink() == food ? "drunk"_msg : "eaten"_msg;
    turn.tell(event::Reported{.message = message, .noun = food, .number = restores, .mood = Mood::gain});
    turn.move(food, Location::nowhere());
    return turn.gain(stamina, restores);
}

/// What has a price of its own is not sold with its holder.
void leave_unpaid_behind(Turn& turn, ThingId holder, Location shelf) {
    const View view = turn.view();
    for (const ThingId inner : view.contents(Location(holder))) {
        if (view.for_sale(inner) && view.get(inner, property::price) > 0) {
            turn.move(inner, shelf);
            turn.tell(event::Reported{"sold_apart"_msg, inner, holder, view.get(inner, property::price)});
        } else {
            leave_unpaid_behind(turn, inner, shelf);
        }
    }
}

} // namespace

Outcome check_bought(Turn& turn, ThingId thing) {
    const ThingId goods = turn.view().unpaid_for(thing);
    const Value price = goods ? turn.view().get(goods, property::price) : 0;
    return price > 0 ? turn.refuse({.message = "must_buy"_msg, .noun = goods, .number = price})
                     : Outcome::done;
}

Outcome buy(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId goods = action.noun;
    if (!view.for_sale(goods)) {
        if (check_bought(turn, goods) == Outcome::refused) {
            return Outcome::refused; // It is sold only with its holder.
        }
        return turn.refuse({view.carried(goods) ? "already_carried"_msg : "not_for_sale"_msg, goods});
    }
    const VariableId money = turn.world().hero.money;
    const Value price = std::max<Value>(view.get(goods, property::price), 0);
    if (price > 0 && (!money || view.value(money) < price)) {
        return turn.refuse({.message = "cannot_afford"_msg, .noun = goods, .number = price});
    }
    const Kind kind = view.definition(goods).kind;
    const bool comes_along =
        kind != Kind::food && kind != Kind::treasure && !view.has(goods, property::fixed);
    if (comes_along && check_capacity(turn, goods) == Outcome::refused) {
        return Outcome::refused;
    }
    if (turn.gain(money, -price) == Outcome::halted) {
        return Outcome::halted;
    }
    turn.tell(event::Reported{.message = "bought"_msg, .noun = goods, .number = price, .mood = Mood::gain});
    if (!view.has(goods, property::fixed)) {
        leave_unpaid_behind(turn, goods, view.location(goods));
    }
    if (kind == Kind::food) {
        return digest(turn, goods);
    }
    if (kind == Kind::treasure) {
        return collect(turn, goods);
    }
    turn.own(goods);
    if (comes_along) {
        turn.set(goods, property::worn, false);
        turn.move(goods, Location::hero());
    }
    if (kind == Kind::clue) {
        turn.tell(event::Read{goods});
    }
    return Outcome::done;
}

Outcome eat(Turn& turn, const Action& action) {
    if (!turn.view().is(action.noun, Kind::food)) {
        return turn.refuse(action);
    }
    if (turn.view().for_sale(action.noun)) {
        const Outcome outcome = perform(turn, {.verb = verb::named("buy"), .noun = action.noun});
        const bool eaten = turn.view().location(action.noun) == Location::nowhere();
        // An `instead` rule that left it uneaten has said why.
        return outcome == Outcome::done && !eaten ? Outcome::refused : outcome;
    }
    return check_bought(turn, action.noun) == Outcome::refused ? Outcome::refused : digest(turn, action.noun);
}

Outcome drink(Turn& turn, const Action& action) {
    if (!turn.view().is(action.noun, Kind::food)) {
        return turn.refuse(action);
    }
    return perform(turn, {.verb = verb::named("eat"), .noun = action.noun});
}

Outcome collect(Turn& turn, ThingId treasure) {
    const Definition& definition = turn.view().definition(treasure);
    const VariableId money = turn.world().hero.money;
    const Value worth = money ? definition.worth : 0;
    if (turn.gain(money, worth) == Outcome::halted) {
        return Outcome::halted;
    }
    if (worth != 0 || !definition.win) {
        turn.tell(event::Reported{
            .message = "collected"_msg, .noun = treasure, .number = worth, .mood = Mood::gain});
    }
    turn.move(treasure, Location::nowhere());
    if (!definition.win) {
        return Outcome::done;
    }
    turn.set(Fact::Core::winning_treasure, Location(treasure).pack());
    const Action finding{.noun = treasure};
    return turn.end_game(Status::won, definition.win, {.action = &finding, .it = treasure});
}

} // namespace frupal::mechanic
