// The part of SymbolicTurns that plays seats, pushes, sales, answers and the actions of others.
#include "analysis/relaxed/turns.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal::relaxed {

Node SymbolicTurns::can_begin(const Action& action, const Scope& scope, const Path& path) {
    if (operators_.is(action.verb, VerbPurpose::answering)) {
        return action.noun ? atoms_.node({Fact::variable(world_.asking.noun), Test::equal,
                                          Location(action.noun).pack()})
                           : always;
    }
    // push() sees to a thing in the next cell.
    const bool is_shoved = operators_.is(action.verb, VerbPurpose::pushing) && action.direction &&
                           !action.actor && scope.place.is_cell();
    Nodes needs{is_shoved ? always : can_name(action.noun, scope, path).yes,
                can_name(action.second, scope, path).yes};
    if (const auto& obeys = action.actor ? layout_.definition(action.actor).obeys : std::nullopt) {
        const Action asked{.noun = action.actor};
        const Scope about_the_person{.action = &asked, .place = scope.place, .left_out = scope.left_out};
        needs.push_back(lowering_.condition(*obeys, about_the_person, path.changes).yes);
        needs.push_back(
            lowering_.is_inside(action.actor, just(Term::of(scope.stage)), scope, path.changes).yes);
        needs.push_back(scope.stage == scope.place ? lowering_.is_lit(about_the_person, path.changes).yes
                                                   : always);
    }
    return graph_.all(needs);
}

Condition SymbolicTurns::is_seen_from_afar(ThingId thing, const Scope& scope, const Path& path) {
    Condition result = certainly(false);
    for (const RoomId room : scope.place.is_room() ? std::span(world_.rooms[scope.place.room()].sees)
                                                   : std::span<const RoomId>()) {
        result = graph_.either(
            result, lowering_.is_inside(thing, just(Term::of(Location(room))), scope, path.changes));
    }
    return result;
}

Condition SymbolicTurns::is_free_to_take(ThingId thing, const Scope& scope, const Path& path) {
    Things people = layout_.servants();
    if (const ThingId holder = layout_.start(thing).thing(); holder && layout_.definition(holder).has_hands) {
        people.push_back(holder);
    }
    Condition result;
    for (const ThingId person : people) {
        result = graph_.both(
            result, !lowering_.is_inside(thing, just(Term::of(Location(person))), scope, path.changes));
    }
    return result;
}

void SymbolicTurns::uncover(ThingId cover, const Scope& scope, Path& path) {
    for (const ThingId thing : layout_.definition(cover).hides_things() ? layout_.things() : Things()) {
        const Position position = layout_.position(thing);
        if (layout_.start(thing) == Location(cover) &&
            (position == Position::under || position == Position::behind)) {
            fork(lowering_.is_inside(thing, just(Term::of(Location(cover))), scope, path.changes), path,
                 [&](Path& hidden) {
                     move(thing, lowering_.place_of(hands_of(scope.actor), scope, hidden.changes), hidden);
                 });
        }
    }
}

void SymbolicTurns::serve(VerbPurpose purpose, const Scope& scope, Path& path) {
    const Action& action = *scope.action;
    if (purpose == VerbPurpose::alighting) {
        path.changes[hero_seat()] = just({});
    }
    if (!action.noun) {
        return;
    }
    const Definition& noun = layout_.definition(action.noun);
    if (purpose == VerbPurpose::alighting) {
        require(atoms_.test(hero_seat(), Test::equal, Location(action.noun).pack()), scope, path);
    } else if (purpose == VerbPurpose::boarding && noun.enterable) {
        require(noun.kind == Kind::container ? has(action.noun, property::open, scope, path) : Condition(),
                scope, path);
        require(!has_trait(action.noun, Trait::unpaid, scope, path), scope, path);
        path.changes[hero_seat()] = just(Term::of(Location(action.noun)));
        if (noun.solid && layout_.start(action.noun).is_cell() && !layout_.can_move(action.noun)) {
            path.changes[hero_place()] = just(Term::of(layout_.start(action.noun)));
        }
    } else if (purpose == VerbPurpose::uncovering || purpose == VerbPurpose::pushing) {
        uncover(action.noun, scope, path);
        if (purpose == VerbPurpose::pushing && noun.pushable && action.direction) {
            push(scope, path);
        }
    } else if (purpose == VerbPurpose::selling && action.second) {
        const auto& offers = layout_.definition(action.second).buys;
        const auto offer = std::ranges::find_if(
            offers, [&](const auto& one) { return layout_.is_a(action.noun, one.first); });
        require(offer != offers.end() ? has_trait(action.noun, Trait::held, scope, path) : certainly(false),
                scope, path);
        move(action.noun, just(Term::of(Location(action.second))), path);
        gain(world_.hero.money, offer != offers.end() ? offer->second : 0, scope, path);
    }
}

void SymbolicTurns::push(const Scope& scope, Path& path) {
    const Action& action = *scope.action;
    const Direction direction = action.direction.value_or(Direction::in);
    const Cases here = lowering_.place_of(hands_of(scope.actor), scope, path.changes);
    if (const Location from = here.front().term.location(); from.is_cell()) {
        const Location cell = is_straight(direction) ? world_.neighbour(from, direction) : Location();
        const Location next = cell.is_cell() ? world_.neighbour(cell, direction) : Location();
        require(std::ranges::binary_search(layout_.places(), next)
                    ? graph_.both(lowering_.is_inside(action.noun, just(Term::of(cell)), scope, path.changes),
                                  can_enter(next, scope, path))
                    : certainly(false),
                scope, path);
        move(action.noun, just(Term::of(next)), path);
        return;
    }
    ++depth_;
    perform({.verb = operators_.walking, .direction = direction, .actor = action.actor}, scope, path);
    --depth_;
    move(action.noun, lowering_.place_of(hands_of(scope.actor), scope, path.changes), path);
}

void SymbolicTurns::walk_as_another(const Scope& scope, Path& path) {
    const Cases here = lowering_.place_of(Location(scope.actor), scope, path.changes);
    const Location from = here.size() == 1 ? here.front().term.location() : Location();
    if (!from.is_place() || !scope.action->direction) {
        move(scope.actor, just({Term::Sort::somewhere}), path);
        return;
    }
    const Exit* exit = exit_from(world_, from, *scope.action->direction);
    const Location to = place_beyond(world_, from, *scope.action->direction);
    require(exit != nullptr ? is_passable(*exit, scope, path)
                            : certainly(std::ranges::binary_search(layout_.places(), to)),
            scope, path);
    move(scope.actor, just(Term::of(to)), path);
    carry_rider(scope.actor, just(Term::of(to)), scope, path);
}

void SymbolicTurns::carry_rider(ThingId thing, const Cases& to, const Scope& scope, Path& path) {
    if (layout_.definition(thing).enterable && to.size() == 1 && to.front().term.location().is_place()) {
        fork(lowering_.test(lowering_.read(hero_seat(), scope, path.changes), Test::equal,
                            Location(thing).pack()),
             path, [&](Path& riding) { riding.changes[hero_place()] = to; });
    }
}

} // namespace frupal::relaxed
