// The part of SymbolicTurns that plays the standard behaviours, by the forms of their operators.
#include "analysis/relaxed/turns.hpp"

#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal::relaxed {
namespace {

Cases at(Location location) {
    return just(Term::of(location));
}

} // namespace

Condition SymbolicTurns::has(ThingId thing, PropertyId state, const Scope& scope, const Path& path) {
    return !lowering_.test(lowering_.read(Fact::property(thing, state), scope, path.changes), Test::equal, 0);
}

Condition SymbolicTurns::has_trait(ThingId thing, Trait trait, const Scope& scope, const Path& path) {
    const auto is_for_sale = [&](ThingId goods) {
        return layout_.definition(goods).properties.find(property::price)
                   ? !has(goods, property::owned, scope, path)
                   : certainly(false);
    };
    const ThingId holder = layout_.start(thing).thing();
    switch (trait) {
    case Trait::held:
    case Trait::carried: return lowering_.is_inside(thing, at(hands_of(scope.actor)), scope, path.changes);
    case Trait::for_sale: return is_for_sale(thing);
    case Trait::unpaid:
        return graph_.either(is_for_sale(thing), holder ? is_for_sale(holder) : certainly(false));
    default: return has(thing, property_of(trait), scope, path);
    }
}

Condition SymbolicTurns::can_name(ThingId thing, const Scope& scope, const Path& path) {
    if (!thing) {
        return {};
    }
    // An obstacle or a door in the next cell is in reach too.
    const Location start = layout_.start(thing);
    const bool is_next_door = !scope.actor && start.is_cell() && scope.place.is_cell() &&
                              layout_.places_of(thing) != nullptr &&
                              !layout_.places_of(thing)->contains(scope.place);
    const Cases place = is_next_door ? at(start) : scope.actor ? at(scope.stage) : just(origin_);
    const Condition is_near = graph_.both(lowering_.is_inside(thing, place, scope, path.changes),
                                          scope.actor ? Condition() : lowering_.is_lit(scope, path.changes));
    const bool needs_touch = touches(world_, scope.action->verb);
    if (needs_touch && layout_.definition(thing).distant) {
        return certainly(false);
    }
    const Condition seen =
        needs_touch || scope.actor ? is_near : graph_.either(is_near, is_seen_from_afar(thing, scope, path));
    Condition result = graph_.either(has_trait(thing, Trait::carried, scope, path), seen);
    for (ThingId inner = thing, holder = start.thing(); holder;
         inner = holder, holder = layout_.start(holder).thing()) {
        const Definition& outer = layout_.definition(holder);
        const Position position = layout_.position(inner);
        const Condition shows = position != Position::inside ? certainly(position == Position::part)
                                : outer.kind == Kind::container
                                    ? has(holder, property::open, scope, path)
                                    : certainly(outer.kind == Kind::supporter || outer.has_hands);
        result = graph_.both(result, graph_.either(shows, !lowering_.is_inside(thing, at(Location(holder)),
                                                                               scope, path.changes)));
    }
    return result;
}

void SymbolicTurns::gain(VariableId stat, Value amount, const Scope& scope, Path& path) {
    if (stat && amount != 0) {
        Cases sum = lowering_.add(lowering_.read(Fact::variable(stat), scope, path.changes), '+',
                                  just({.value = amount}));
        path.changes[Fact::variable(stat)] = std::move(sum);
    }
}

void SymbolicTurns::acquire(ThingId thing, const Scope& scope, Path& path) {
    const Definition& definition = layout_.definition(thing);
    if (scope.actor) {
        move(thing, at(Location(scope.actor)), path);
        return;
    }
    move(thing, at(definition.kind == Kind::treasure ? Location() : Location::hero()), path);
    gain(world_.hero.money, definition.worth, scope, path);
    if (definition.win) {
        path.changes[Fact::core(Fact::Core::status)] = just({.value = static_cast<Value>(Status::won)});
    }
}

void SymbolicTurns::behave(const Operator& op, const Scope& scope, Path& path) {
    const ThingId noun = scope.action->noun;
    const ThingId second = scope.action->second;
    if (op.form == OperatorForm::walking) {
        scope.actor ? walk_as_another(scope, path) : walk(scope, path);
        return;
    }
    if (const auto serves =
            std::ranges::find(operators_.purposeful, op.verb, &std::pair<VerbId, VerbPurpose>::first);
        serves != operators_.purposeful.end()) {
        serve(serves->second, scope, path);
        return;
    }
    if (!noun || !op.mechanic->takes_noun) {
        return;
    }
    const Definition& definition = layout_.definition(noun);
    require(certainly(op.applies_to(definition) && (op.form != OperatorForm::release || !definition.keep)),
            scope, path);
    for (const Need& need : op.mechanic->needs) {
        const Condition holds = has_trait(noun, need.atom.trait, scope, path);
        // If only undoing what it gives is in the way, there is nothing left to do.
        const bool is_its_own_undoing =
            op.gives({need.atom.trait, !need.atom.value}) &&
            (op.form == OperatorForm::toggle || op.form == OperatorForm::acquisition);
        require(is_its_own_undoing ? Condition() : need.atom.value ? holds : !holds, scope, path);
    }
    const auto eat = [&] {
        move(noun, at(Location()), path);
        gain(world_.hero.stamina, definition.restores, scope, path);
    };
    switch (op.form) {
    case OperatorForm::acquisition:
        require(is_free_to_take(noun, scope, path), scope, path);
        uncover(noun, scope, path);
        acquire(noun, scope, path);
        break;
    case OperatorForm::meal: eat(); break;
    case OperatorForm::release:
        require(second && layout_.definition(second).kind == Kind::container
                    ? has(second, property::open, scope, path)
                    : Condition(),
                scope, path);
        move(noun,
             second ? at(Location(second)) : lowering_.place_of(hands_of(scope.actor), scope, path.changes),
             path);
        break;
    case OperatorForm::purchase: {
        const Value price = definition.properties.get(property::price);
        require(world_.hero.money
                    ? lowering_.test(lowering_.read(Fact::variable(world_.hero.money), scope, path.changes),
                                     Test::at_least, price)
                    : Condition(),
                scope, path);
        path.changes[Fact::property(noun, property::owned)] = just({.value = 1});
        definition.kind == Kind::food ? eat() : acquire(noun, scope, path);
        break;
    }
    case OperatorForm::clearing:
        for (const ThingId inner : layout_.things()) {
            if (layout_.start(inner) == Location(noun)) {
                move(inner, lowering_.read(Fact::location(noun), scope, path.changes), path);
            }
        }
        move(noun, at(Location()), path);
        break;
    default:
        for (const frupal::Atom given : op.mechanic->gives) {
            if (const PropertyId state = property_of(given.trait)) {
                path.changes[Fact::property(noun, state)] = just({.value = given.value ? 1 : 0});
            } else {
                move(noun, given.value ? at(Location::hero()) : just(origin_), path);
            }
        }
    }
}

Condition SymbolicTurns::is_open(ThingId door, const Scope& scope, const Path& path) {
    const Cases location = lowering_.read(Fact::location(door), scope, path.changes);
    return graph_.either(has(door, property::open, scope, path),
                         lowering_.test(location, Test::equal, Location().pack()));
}

Condition SymbolicTurns::is_passable(const Exit& exit, const Scope& scope, const Path& path) {
    const Condition leads =
        exit.condition ? lowering_.condition(*exit.condition, scope, path.changes) : Condition();
    return graph_.both(graph_.both(certainly(exit.to.is_place()), leads),
                       exit.door ? is_open(exit.door, scope, path) : Condition());
}

Condition SymbolicTurns::can_enter(Location cell, const Scope& scope, const Path& path) {
    Condition result = certainly(false);
    for (const TerrainId terrain : layout_.terrains_of(cell)) {
        Condition crosses = certainly(!world_.terrains[terrain].blocks);
        for (const ThingId vehicle : layout_.copies(DefinitionId(static_cast<std::size_t>(Kind::vehicle)))) {
            if (std::ranges::count(layout_.definition(vehicle).crosses, terrain) != 0) {
                const Condition is_moored = layout_.start(vehicle) == cell
                                                ? lowering_.is_inside(vehicle, at(cell), scope, path.changes)
                                                : certainly(false);
                crosses = graph_.either(
                    crosses, graph_.either(has_trait(vehicle, Trait::carried, scope, path), is_moored));
            }
        }
        for (const ThingId ride : layout_.rides()) {
            if (std::ranges::count(layout_.definition(ride).crosses, terrain) != 0) {
                crosses =
                    graph_.either(crosses, lowering_.test(lowering_.read(hero_seat(), scope, path.changes),
                                                          Test::equal, Location(ride).pack()));
            }
        }
        result = graph_.either(
            result, graph_.both(lowering_.is_in_region(at(cell), terrain, scope, path.changes), crosses));
    }
    for (const auto& [place, thing] : world_.starting_contents(cell)) {
        const Kind kind = layout_.definition(thing).kind;
        if (kind == Kind::obstacle ||
            (layout_.definition(thing).solid && !layout_.definition(thing).pushable &&
             !layout_.definition(thing).rideable)) {
            result = graph_.both(result, !lowering_.is_inside(thing, at(cell), scope, path.changes));
        } else if (kind == Kind::door && layout_.start(thing) == cell) {
            result = graph_.both(result, is_open(thing, scope, path));
        }
    }
    return result;
}

Location SymbolicTurns::destination_of(const Action& action, const Scope& scope, const Path& path) const {
    const Cases here = lowering_.place_of(hands_of(action.actor), scope, path.changes);
    const Location from = here.size() == 1 ? here.front().term.location() : Location();
    if (action.verb != operators_.walking || !action.direction || !from.is_place()) {
        return {};
    }
    if (const Exit* exit = exit_from(world_, from, *action.direction)) {
        return exit->to;
    }
    const Location cell = from.is_cell() && is_straight(*action.direction)
                              ? world_.neighbour(from, *action.direction)
                              : Location();
    if (!std::ranges::binary_search(layout_.places(), cell)) {
        return {};
    }
    const Exit* onward = world_.exit_at(cell);
    return onward != nullptr && !onward->condition && !onward->door && onward->to.is_place() ? onward->to
                                                                                             : cell;
}

void SymbolicTurns::walk(const Scope& scope, Path& path) {
    // If a rule has only perhaps moved the hero, the walk is taken to begin where the turn did.
    if (lowering_.read(hero_place(), scope, path.changes).size() > 1) {
        path.changes.erase(hero_place());
    }
    const Location to = destination_of(*scope.action, scope, path);
    if (is_a_rehearsal_ && scope.action->direction) {
        lowering_.places_asked_about.merge(layout_.places_with_way(*scope.action->direction));
    }
    if (!to.is_place()) {
        finish(scope, path);
        return;
    }
    const Location from = lowering_.read(hero_place(), scope, path.changes).front().term.location();
    const Direction direction = scope.action->direction.value_or(Direction::in);
    const Exit* exit = exit_from(world_, from, direction);
    require(exit != nullptr ? is_passable(*exit, scope, path)
                            : can_enter(world_.neighbour(from, direction), scope, path),
            scope, path);
    path.changes[hero_place()] = at(to);
    for (const ThingId ride : layout_.rides()) {
        fork(lowering_.test(lowering_.read(hero_seat(), scope, path.changes), Test::equal,
                            Location(ride).pack()),
             path, [&](Path& riding) { move(ride, at(to), riding); });
    }
}

} // namespace frupal::relaxed
