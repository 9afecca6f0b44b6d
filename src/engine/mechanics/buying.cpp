// Money: buying, and collecting treasure.
#include "engine/mechanics/steps.hpp"

#include <algorithm>

namespace frupal {
namespace {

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

Outcome buy_goods(Turn& turn, const Action& action) {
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

} // namespace

Outcome check_bought(Turn& turn, ThingId thing) {
    const ThingId goods = turn.view().unpaid_for(thing);
    const Value price = goods ? turn.view().get(goods, property::price) : 0;
    return price > 0 ? turn.refuse({.message = "must_buy"_msg, .noun = goods, .number = price})
                     : Outcome::done;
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
    if (const auto& goal = turn.world().solver_goal;
        goal && goal->last_treasures.contains(turn.view().definition_id(treasure))) {
        turn.set(Fact::Core::status, static_cast<Value>(Status::lost));
        return Outcome::halted;
    }
    if (!definition.win) {
        return Outcome::done;
    }
    turn.set(Fact::Core::winning_treasure, Location(treasure).pack());
    const Action finding{.noun = treasure};
    return turn.end_game(Status::won, definition.win, {.action = &finding, .it = treasure});
}

Mechanic buy_mechanic() {
    return {.needs = {{{Trait::for_sale}}},
            .resources = {Resource::money, Resource::room_in_hands},
            .gives = {{Trait::for_sale, false}},
            .reads = Reads::declared,
            .writes = {{writes::location_of(writes::noun), writes::location_of(writes::contents_of_noun),
                        writes::payment, writes::meal, writes::collection_of(writes::noun)}},
            .menu_rank = 0,
            .run = buy_goods};
}

} // namespace frupal
