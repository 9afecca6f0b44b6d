#include "analysis/abstract_view.hpp"

#include "analysis/rule_parts.hpp"
#include "engine/state/fault.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal::abstract {
namespace {

constexpr Maybe impossible{false, false};

void allow(Maybe& maybe, Maybe more) {
    maybe = {maybe.can_hold || more.can_hold, maybe.can_fail || more.can_fail};
}

template <class Test>
Maybe of_each(const Values& values, const Test& test) {
    Maybe result{values.is_any, values.is_any};
    for (const Value value : values.list) {
        allow(result, test(value));
    }
    return result;
}

Maybe truth_of(const Values& values) {
    return of_each(values, [](Value value) { return surely(value != 0); });
}

Values values_of(Maybe maybe) {
    Values values(Value{maybe.can_hold ? 1 : 0});
    values.add(maybe.can_fail ? 0 : 1);
    return values;
}

bool is_true(Op comparison, Value left, Value right) {
    switch (comparison) {
    case Op::equal: return left == right;
    case Op::unequal: return left != right;
    case Op::less: return left < right;
    case Op::at_most: return left <= right;
    case Op::greater: return left > right;
    default: return left >= right;
    }
}

constexpr auto through_all = [](ThingId /*holder*/) { return true; };

} // namespace

template <class Test, class Passes>
Maybe AbstractView::climb(ThingId thing, const Test& test, const Passes& passes) const {
    Maybe result = impossible;
    boost::container::small_vector<ThingId, 8> holders{thing};
    for (std::size_t next = 0; next < holders.size(); ++next) {
        const ThingId inner = holders[next];
        const auto at = [&](Value value) {
            const Location around = Location::unpack(value);
            if (around == Location::spread()) {
                Maybe at_one = surely(false);
                for (const Location place : view_.world().copies[inner].places) {
                    at_one = either(at_one, test(merged(place)));
                }
                return at_one;
            }
            const Maybe found = test(around);
            if (!found.can_fail || !around.thing() || !passes(around.thing())) {
                return found;
            }
            if (std::ranges::count(holders, around.thing()) == 0) {
                holders.push_back(around.thing());
            }
            return Maybe{found.can_hold, false};
        };
        allow(result, of_each(facts_.get(state_, Fact::location(inner)), at));
    }
    return {result.can_hold, result.can_fail || !result.can_hold};
}

template <class Test>
Maybe AbstractView::of_subject(const Expression& what, const Test& test) const {
    if (what.op != Op::definition) {
        return of_each(values(what), [&](Value value) { return test(Location::unpack(value)); });
    }
    Maybe result = surely(false);
    for (const ThingId copy : copies(what.id<DefinitionId>())) {
        // There may be no copy yet for a summary to stand for.
        result = either(result, both(test(Location(copy)), {true, facts_.is_summary(copy)}));
    }
    return result;
}

Things AbstractView::copies(DefinitionId definition) const {
    return view_.copies(definition);
}

Maybe AbstractView::are_same(Location left, Location right) const {
    if (left == right) {
        return {true, left == somewhere || left.is_cell() || facts_.is_summary(left.thing())};
    }
    return {(left == somewhere && right.is_place()) || (right == somewhere && left.is_place()), true};
}

Maybe AbstractView::has(ThingId thing, PropertyId property) const {
    return truth_of(facts_.get(state_, Fact::property(thing, property)));
}

Maybe AbstractView::is_at(ThingId thing, const Values& location) const {
    return of_each(location, [&](Value value) {
        return climb(
            thing, [&](Location around) { return are_same(around, Location::unpack(value)); },
            [](ThingId /*holder*/) { return false; });
    });
}

Maybe AbstractView::is_inside(ThingId thing, Location holder) const {
    return climb(
        thing, [&](Location around) { return are_same(around, holder); }, through_all);
}

Maybe AbstractView::is_in(Location place, const Region& region) const {
    const bool is_vague = place == somewhere;
    return std::visit(Overloaded{[&](Location other) { return are_same(place, merged(other)); },
                                 [&](MapId map) { return is_vague ? Maybe() : surely(place.map() == map); },
                                 [&](TerrainId /*ground*/) {
                                     return Maybe{is_vague || place.is_cell(), true};
                                 }},
                      region);
}

Maybe AbstractView::is_within(Location subject, const Expression& where) const {
    const ThingId thing = subject.thing();
    const Location place = subject == Location::hero() ? state_.here : subject;
    if (where.op == Op::map || where.op == Op::terrain) {
        const Region region = where.op == Op::map ? Region(where.id<MapId>()) : Region(where.id<TerrainId>());
        const auto is_there = [&](Location around) { return is_in(around, region); };
        return {(thing ? climb(thing, is_there, through_all) : is_there(place)).can_hold,
                thing || is_there(place).can_fail};
    }
    if (where.op == Op::region) {
        const auto is_there = [&](Location around) {
            return around == somewhere ? Maybe()
                                       : surely(view_.world().regions[where.id<RegionId>()].contains(around));
        };
        return {(thing ? climb(thing, is_there, through_all) : is_there(place)).can_hold,
                thing || is_there(place).can_fail};
    }
    if (where.op == Op::definition) {
        const auto is_one = [&](Location around) {
            return surely(view_.is_a(around.thing(), where.id<DefinitionId>()));
        };
        return thing ? climb(thing, is_one, through_all) : surely(false);
    }
    return of_each(values(where), [&](Value value) {
        const Location holder = Location::unpack(value);
        if (holder.is_map()) {
            return Maybe();
        }
        return thing ? is_inside(thing, holder)
                     : both(surely(subject != Location::nowhere()), are_same(place, holder));
    });
}

Maybe AbstractView::is_present(Location subject) const {
    const auto is_near = [&](Location around) {
        return either(surely(around == Location::hero()), are_same(around, state_.here));
    };
    return subject.thing() ? climb(subject.thing(), is_near, through_all) : is_near(subject);
}

bool AbstractView::could_be_at_hand(ThingId thing, bool to_touch, bool could_be_lit) const {
    const auto is_near = [&](Location around) {
        return Maybe{around == Location::hero() || (could_be_lit && are_same(around, state_.here).can_hold)};
    };
    const auto shows = [&](ThingId holder) {
        const Definition& definition = view_.definition(holder);
        return definition.kind == Kind::supporter ||
               (definition.kind == Kind::container &&
                ((definition.transparent && !to_touch) || has(holder, property::open).can_hold));
    };
    return climb(thing, is_near, shows).can_hold;
}

Maybe AbstractView::is_lit() const {
    const RoomId room = state_.here.room();
    if (!room || !view_.world().rooms[room].dark) {
        return surely(true);
    }
    const Expression& dark = *view_.world().rooms[room].dark;
    // A sum that goes wrong leaves the room lit.
    const bool could_go_wrong = has_part(
        dark, [](const Expression& part) { return part.op == Op::arithmetic || part.op == Op::negate; });
    Maybe lit = either(negated(AbstractView(facts_, state_).holds(dark)), {could_go_wrong, true});
    for (const ThingId thing : facts_.things()) {
        Maybe shines = has(thing, property::light);
        if (shines.can_hold) {
            shines = both(shines,
                          view_.is(thing, Kind::device) ? has(thing, property::switched_on) : surely(true));
            lit = either(lit, both(shines, {could_be_at_hand(thing, false, true),
                                            holds({Trait::held}, thing).can_fail}));
        }
    }
    return lit;
}

Maybe AbstractView::holds(Atom atom, ThingId thing) const {
    const auto value = [&]() -> Maybe {
        switch (atom.trait) {
        case Trait::held: return is_at(thing, Values(Location::hero()));
        case Trait::carried: return is_inside(thing, Location::hero());
        case Trait::wearing: return both(has(thing, property::worn), holds({Trait::held}, thing));
        case Trait::for_sale:
            return {view_.definition(thing).properties.find(property::price) ||
                    has(thing, property::price).can_hold};
        case Trait::unpaid: return {};
        default: return has(thing, property_of(atom.trait));
        }
    };
    return atom.value ? value() : negated(value());
}

Values AbstractView::choices(DefinitionId definition, const Values* avoid) const {
    const auto fits = [&](ThingId thing) {
        return avoid != nullptr ? negated(is_at(thing, *avoid)) : surely(true);
    };
    const AbstractAction* action = context_.action;
    const auto is_named = [&](ThingId thing) {
        return action == nullptr || thing == action->noun || thing == action->second;
    };
    if (action != nullptr && view_.is_a(action->noun, definition) && !fits(action->noun).can_fail) {
        return Values(Location(action->noun));
    }
    const Things all = copies(definition);
    const auto surely_fits = [&](ThingId thing) {
        return !facts_.is_summary(thing) && !fits(thing).can_fail;
    };
    const bool one_is_carried = all.size() > 1 && std::ranges::any_of(all, [&](ThingId thing) {
                                    return surely_fits(thing) && !holds({Trait::carried}, thing).can_fail;
                                });
    Values result;
    for (const ThingId thing : all) {
        if (fits(thing).can_hold &&
            (!one_is_carried || is_named(thing) || holds({Trait::carried}, thing).can_hold)) {
            result.add(Location(thing).pack());
        }
    }
    if (std::ranges::none_of(all, surely_fits)) {
        result.add(Location::nowhere().pack());
    }
    return result;
}

std::vector<Location> AbstractView::spelled_out(const Values& locations) const {
    std::vector<Location> all;
    if (!locations.is_any) {
        std::ranges::transform(locations.list, std::back_inserter(all), Location::unpack);
        if (std::erase(all, somewhere) == 0) {
            return all;
        }
    } else {
        all = {Location::nowhere(), Location::hero()};
        for (const ThingId thing : facts_.things()) {
            all.emplace_back(thing);
        }
    }
    for (const RoomId room : view_.world().rooms.keys()) {
        all.emplace_back(room);
    }
    for (const MapId map : view_.world().maps.keys()) {
        all.emplace_back(map, Point{});
    }
    return all;
}

std::vector<std::optional<Fact>> AbstractView::facts_named(const Expression& expression) const {
    if (expression.op == Op::variable) {
        return {Fact::variable(expression.id<VariableId>())};
    }
    const auto property = expression.id<PropertyId>();
    std::vector<std::optional<Fact>> named;
    for (const Location owner : spelled_out(values(expression.operands.front()))) {
        named.push_back(owner.thing()  ? std::optional(Fact::property(owner.thing(), property))
                        : owner.room() ? std::optional(Fact::property(owner.room(), property))
                                       : std::nullopt);
    }
    return named;
}

Values AbstractView::action_values(Op op) const {
    const AbstractAction* action = context_.action;
    if (action == nullptr) {
        return Values::any();
    }
    if (op == Op::noun || op == Op::second) {
        return Values(Location(op == Op::noun ? action->noun : action->second));
    }
    if (!action->walks || !action->direction || !context_.origin.is_room()) {
        return Values::any();
    }
    if (op == Op::direction) {
        return Values(static_cast<Value>(*action->direction));
    }
    const Exit* exit = view_.world().rooms[context_.origin.room()].exit(*action->direction);
    Values destinations(exit != nullptr ? exit->to : Location::nowhere());
    if (exit != nullptr && exit->condition) {
        destinations.add(Location::nowhere().pack());
    }
    return destinations;
}

Values AbstractView::arithmetic(const Expression& expression) const {
    Values result = values(expression.operands.front());
    for (std::size_t index = 1; index < expression.operands.size(); ++index) {
        const Values left = std::exchange(result, {});
        const Values right = values(expression.operands[index]);
        if (left.is_any || right.is_any) {
            return Values::any();
        }
        try {
            for (const Value one : left.list) {
                for (const Value other : right.list) {
                    result.add(calculate(one, expression.operators[index - 1], other));
                }
            }
        } catch (const Fault&) {
            return Values::any();
        }
    }
    return result;
}

Values AbstractView::count(const Expression& what, const Expression& where) const {
    if (what.op != Op::definition) {
        return values_of(of_subject(what, [&](Location subject) { return is_within(subject, where); }));
    }
    Value least = 0;
    Value most = 0;
    Values counts;
    for (const ThingId copy : copies(what.id<DefinitionId>())) {
        const Maybe is_there = is_within(Location(copy), where);
        least += is_there.can_fail ? 0 : 1;
        most += is_there.can_hold ? 1 : 0;
        counts.is_any |= is_there.can_hold && facts_.is_summary(copy);
    }
    for (; least <= most; ++least) {
        counts.add(least);
    }
    return counts;
}

Values AbstractView::holders_of(const Expression& what) const {
    Values holders;
    for (const Location whose : spelled_out(values(what))) {
        holders.add(whose.thing() ? facts_.get(state_, Fact::location(whose.thing()))
                                  : Values(whose == Location::hero() ? state_.here : whose));
    }
    std::ranges::replace(holders.list, Location::spread().pack(), somewhere.pack());
    return holders;
}

Values AbstractView::values(const Expression& expression) const {
    const Hero& hero = view_.world().hero;
    switch (expression.op) {
    case Op::constant:
        return expression.type == Type::location ? Values(Location::unpack(expression.value))
                                                 : Values(expression.value);
    case Op::variable: {
        const auto id = expression.id<VariableId>();
        return id == hero.stamina || id == hero.money ? Values::any()
                                                      : facts_.get(state_, Fact::variable(id));
    }
    case Op::property: {
        Values result;
        for (const std::optional<Fact> fact : facts_named(expression)) {
            result.add(fact ? facts_.get(state_, *fact) : Values(Value{0}));
        }
        return result;
    }
    case Op::definition: return choices(expression.id<DefinitionId>(), nullptr);
    case Op::it: return context_.it ? Values(Location(context_.it)) : Values::any();
    case Op::here: return Values(state_.here);
    case Op::actor: return Values(Location::hero());
    case Op::previous: return facts_.get(state_, Fact::core(Fact::Core::previous));
    case Op::noun:
    case Op::second:
    case Op::direction:
    case Op::destination: return action_values(expression.op);
    case Op::location_of: return holders_of(expression.operands.front());
    case Op::count: return count(expression.operands.front(), expression.operands.back());
    case Op::arithmetic: return arithmetic(expression);
    default: return expression.type == Type::truth ? values_of(holds(expression)) : Values::any();
    }
}

Maybe AbstractView::compare(const Expression& comparison) const {
    const Values right = values(comparison.operands.back());
    return of_each(values(comparison.operands.front()), [&](Value one) {
        return of_each(right, [&](Value other) {
            if (comparison.operands.front().type != Type::location) {
                return surely(is_true(comparison.op, one, other));
            }
            const Maybe same = are_same(Location::unpack(one), Location::unpack(other));
            return comparison.op == Op::equal ? same : negated(same);
        });
    });
}

Maybe AbstractView::holds(const Expression& condition) const {
    const Expression& first = condition.operands.empty() ? condition : condition.operands.front();
    switch (condition.op) {
    case Op::all_of:
    case Op::any_of: {
        const bool all = condition.op == Op::all_of;
        Maybe result = surely(all);
        for (const Expression& operand : condition.operands) {
            if (all ? result.can_hold : result.can_fail) {
                result = all ? both(result, holds(operand)) : either(result, holds(operand));
            }
        }
        return result;
    }
    case Op::invert: return negated(holds(first));
    case Op::lit: return is_lit();
    case Op::present: return of_subject(first, [&](Location subject) { return is_present(subject); });
    case Op::within:
        return of_subject(first,
                          [&](Location subject) { return is_within(subject, condition.operands.back()); });
    case Op::is_kind:
        return of_each(values(first), [&](Value value) {
            return surely(view_.is_a(Location::unpack(value).thing(), condition.id<DefinitionId>()));
        });
    case Op::visited:
        return of_each(values(first), [&](Value value) {
            const RoomId room = Location::unpack(value).room();
            return room ? truth_of(facts_.get(state_, Fact::visited(room)))
                        : Maybe{value == somewhere.pack()};
        });
    case Op::constant:
    case Op::variable:
    case Op::property: return truth_of(values(condition));
    default: return condition.op >= Op::equal && condition.op <= Op::at_least ? compare(condition) : Maybe();
    }
}

} // namespace frupal::abstract
