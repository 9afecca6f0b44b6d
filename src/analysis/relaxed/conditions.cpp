#include "analysis/relaxed/conditions.hpp"

#include "analysis/rule_parts.hpp"
#include "engine/state/fault.hpp"
#include "engine/state/ways.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::relaxed {
namespace {

constexpr std::size_t most_places_of_a_var = 200;
const Term unknown{Term::Sort::unknown};

Op mirrored(Op op) {
    switch (op) {
    case Op::less: return Op::greater;
    case Op::at_most: return Op::at_least;
    case Op::greater: return Op::less;
    case Op::at_least: return Op::at_most;
    default: return op;
    }
}

/// Whether `op` is the negation of the test that it is paired with.
std::pair<Test, bool> test_for(Op op) {
    switch (op) {
    case Op::less: return {Test::at_least, true};
    case Op::at_most: return {Test::at_most, false};
    case Op::greater: return {Test::at_most, true};
    case Op::at_least: return {Test::at_least, false};
    default: return {Test::equal, op == Op::unequal};
    }
}

const Term* only_constant(const Cases& cases) {
    return cases.size() == 1 && cases.front().term.is_constant() ? &cases.front().term : nullptr;
}

} // namespace

Lowering::Lowering(Graph& graph, Atoms& atoms, const Layout& layout, const Operators& operators)
    : graph_(graph), atoms_(atoms), layout_(layout), world_(layout.world()),
      written_variables_{world_.hero.stamina, world_.hero.money}, written_properties_{property::owned} {
    const auto note = [&](const Operator& op) {
        for (const OperatorEffect& effect : op.effects) {
            written_variables_.insert(effect.variable);
            written_properties_.insert(effect.property);
        }
    };
    std::ranges::for_each(operators.verbs, note);
    std::ranges::for_each(operators.rules, note);
    std::ranges::copy_if(layout.things(), std::back_inserter(lights_), [&](ThingId thing) {
        return layout.definition(thing).properties.find(property::light) ||
               written_properties_.contains(property::light);
    });
}

template <class Judge>
Condition Lowering::by_cases(const Cases& cases, const Judge& judge) {
    if (cases.size() == 1) {
        return judge(cases.front().term);
    }
    Nodes yes;
    Nodes no;
    for (const auto& [term, when] : cases) {
        const Condition judged = judge(term);
        yes.push_back(graph_.all({when.yes, judged.yes}));
        no.push_back(graph_.all({when.yes, judged.no}));
    }
    return {graph_.any(yes), graph_.any(no)};
}

Value Lowering::start_of(Fact fact) const {
    if (fact.sort() == Fact::Sort::thing_property) {
        return layout_.starting_state(ThingId(fact.subject()), PropertyId(fact.detail()));
    }
    static const State blank;
    return View(world_, blank).starting_value(fact);
}

Cases Lowering::read(Fact fact, const Scope& scope, const Changes& changes) const {
    if (const auto changed = changes.find(fact); changed != changes.end()) {
        return changed->second;
    }
    bool is_constant = false;
    switch (fact.sort()) {
    case Fact::Sort::variable: is_constant = !written_variables_.contains(VariableId(fact.subject())); break;
    case Fact::Sort::thing_location: is_constant = !layout_.can_move(ThingId(fact.subject())); break;
    case Fact::Sort::thing_property:
    case Fact::Sort::room_property:
        is_constant = !written_properties_.contains(PropertyId(fact.detail()));
        break;
    case Fact::Sort::terrain: {
        const MapId map(fact.subject());
        is_constant = layout_.terrains_of({map, world_.maps[map].point_of(fact.detail())}).size() == 1;
        break;
    }
    default: break;
    }
    if (fact == hero_place()) {
        return just(scope.place.is_place() ? Term::of(scope.place) : Term{Term::Sort::here});
    }
    return just(is_constant ? Term{.value = start_of(fact)} : Term::of(fact));
}

Cases Lowering::place_of(Location subject, const Scope& scope, const Changes& changes) const {
    const ThingId thing = subject.thing();
    if (thing && thing == scope.actor && scope.stage.is_place() && !changes.contains(Fact::location(thing))) {
        return just(Term::of(scope.stage));
    }
    if (thing || subject == Location::hero()) {
        return read(thing ? Fact::location(thing) : hero_place(), scope, changes);
    }
    return just(Term::of(subject));
}

void Lowering::ask_about_every_place() {
    if (layout_.places().size() <= most_places_of_a_var) {
        places_asked_about.insert(layout_.places().begin(), layout_.places().end());
    }
}

Cases Lowering::beyond(const Expression& expression, const Scope& scope, const Changes& changes) {
    const Cases subject = value(expression.operands.front(), scope, changes);
    const Cases way = value(expression.operands.back(), scope, changes);
    const Cases from = only_constant(subject) != nullptr
                           ? place_of(subject.front().term.location(), scope, changes)
                           : subject;
    if (from == just({Term::Sort::here})) {
        ask_about_every_place();
    }
    if (only_constant(from) == nullptr || only_constant(way) == nullptr ||
        way.front().term.value == no_direction) {
        return just(unknown);
    }
    return just(Term::of(
        place_beyond(world_, from.front().term.location(), static_cast<Direction>(way.front().term.value))));
}

Value Lowering::number_of_string(std::string_view text) const {
    return std::ranges::find(world_.strings, fold_case(text), fold_case) - world_.strings.begin();
}

Condition Lowering::same_text(const Expression& test, const Scope& scope, const Changes& changes) {
    const Value number =
        test.words.empty() ? std::ssize(world_.strings) : number_of_string(test.words.front());
    return number == std::ssize(world_.strings)
               ? either_way
               : this->test(value(test.operands.front(), scope, changes), Test::equal, number);
}

Condition Lowering::is_seated(const Expression& seat, const Scope& scope, const Changes& changes) {
    Condition result = certainly(false);
    for (const ThingId thing :
         seat.op == Op::definition ? layout_.copies(seat.id<DefinitionId>()) : things(seat, scope, changes)) {
        for (const ThingId inner : layout_.things()) {
            if (layout_.definition(inner).enterable &&
                (inner == thing || layout_.start(inner) == Location(thing))) {
                result = graph_.either(
                    result, test(read(hero_seat(), scope, changes), Test::equal, Location(inner).pack()));
            }
        }
    }
    return result;
}

std::optional<Condition> Lowering::special_comparison(const Expression& left, Op op, Value limit,
                                                      const Scope& scope, const Changes& changes) {
    if (left.op == Op::count) {
        return count(left, op, limit, scope, changes);
    }
    if (const VariableId timer = timer_counted_by(world_, left)) {
        const Condition is_off =
            test(read(Fact::variable(timer), scope, changes), Test::equal, Procedure::unscheduled);
        const auto [which, is_negated] = test_for(op);
        const Condition holds_if_off = passes(0, which, limit) != is_negated ? is_off : !is_off;
        return limit == 0 ? std::optional(holds_if_off) : std::nullopt;
    }
    if (left.op == Op::location_of && Location::unpack(limit).thing() &&
        value(left.operands.front(), scope, changes) == just(Term::of(Location::hero()))) {
        const Condition sits = test(read(hero_seat(), scope, changes), Test::equal, limit);
        return op == Op::equal ? sits : !sits;
    }
    return std::nullopt;
}

Cases Lowering::add(const Cases& left, char sign, const Cases& right) {
    const Term* amount = only_constant(right);
    Cases sums = left;
    for (auto& [term, when] : sums) {
        const bool can_fold =
            term.is_constant() || (term.sort == Term::Sort::fact && (sign == '+' || sign == '-'));
        try {
            term = amount != nullptr && can_fold
                       ? Term{term.sort, calculate(term.value, sign, amount->value), term.fact}
                       : unknown;
        } catch (const Fault&) {
            term = unknown;
        }
    }
    return sums;
}

Cases Lowering::action_value(Op op, const Scope& scope, const Changes& changes) const {
    if (scope.action == nullptr) {
        return just(unknown);
    }
    const Action& action = *scope.action;
    switch (op) {
    case Op::noun: return just(Term::of(Location(action.noun)));
    case Op::second:
        return scope.second_is_holder ? read(Fact::location(action.noun), scope, changes)
                                      : just(Term::of(Location(action.second)));
    case Op::direction:
        return just({.value = action.direction ? static_cast<Value>(*action.direction) : no_direction});
    case Op::number: return just({.value = action.number.value_or(0)});
    case Op::topic: return just({.value = number_of_string(action.topic)});
    default: return just(Term::of(scope.destination));
    }
}

Cases Lowering::value(const Expression& expression, const Scope& scope, const Changes& changes) {
    switch (expression.op) {
    case Op::constant: return just({.value = expression.value});
    case Op::variable: return read(Fact::variable(expression.id<VariableId>()), scope, changes);
    case Op::here: return read(hero_place(), scope, changes);
    case Op::previous: return just(Term::of(Fact::core(Fact::Core::previous)));
    case Op::it: return just(Term::of(Location(scope.it)));
    case Op::noun:
    case Op::second:
    case Op::direction:
    case Op::number:
    case Op::topic:
    case Op::destination: return action_value(expression.op, scope, changes);
    case Op::actor: return just(Term::of(hands_of(scope.actor)));
    case Op::beyond: return beyond(expression, scope, changes);
    case Op::definition: {
        const Things meant = things(expression, scope, changes);
        return just(meant.size() == 1 ? Term::of(Location(meant.front())) : unknown);
    }
    case Op::property:
    case Op::location_of: return property(expression, scope, changes);
    case Op::negate: return add(just({}), '-', value(expression.operands.front(), scope, changes));
    case Op::arithmetic: {
        Cases result = value(expression.operands.front(), scope, changes);
        for (std::size_t index = 1; index < expression.operands.size(); ++index) {
            result = add(result, expression.operators[index - 1],
                         value(expression.operands[index], scope, changes));
        }
        return result;
    }
    default: break;
    }
    if (expression.type != Type::truth) {
        return just(unknown);
    }
    const Condition holds = condition(expression, scope, changes);
    return {{{.value = 1}, holds}, {{.value = 0}, !holds}};
}

Cases Lowering::property(const Expression& expression, const Scope& scope, const Changes& changes) {
    const Cases owners = value(expression.operands.front(), scope, changes);
    if (only_constant(owners) == nullptr) {
        return just(unknown);
    }
    const Location owner = owners.front().term.location();
    if (expression.op == Op::location_of) {
        return place_of(owner, scope, changes);
    }
    const auto which = expression.id<PropertyId>();
    if (owner.thing() || owner.room()) {
        return read(owner.thing() ? Fact::property(owner.thing(), which)
                                  : Fact::property(owner.room(), which),
                    scope, changes);
    }
    return just({});
}

Things Lowering::things(const Expression& what, const Scope& scope, const Changes& changes) {
    if (what.op != Op::definition) {
        const Cases cases = value(what, scope, changes);
        const ThingId thing = cases.size() == 1 ? cases.front().term.location().thing() : ThingId();
        return thing ? Things{thing} : Things();
    }
    for (const ThingId named :
         scope.action != nullptr ? Things{scope.action->noun, scope.action->second} : Things()) {
        if (layout_.is_a(named, what.id<DefinitionId>())) {
            return {named};
        }
    }
    return layout_.copies(what.id<DefinitionId>());
}

Condition Lowering::test(const Cases& cases, Test test, Value constant) {
    return by_cases(cases, [&](const Term& term) {
        if (term.is_constant()) {
            return certainly(passes(term.value, test, constant));
        }
        if (term.sort == Term::Sort::here) {
            places_asked_about.insert(Location::unpack(constant));
            return certainly(false);
        }
        const Cases limit = add(just({.value = constant}), '-', just({.value = term.value}));
        if (term.sort != Term::Sort::fact || only_constant(limit) == nullptr) {
            return either_way;
        }
        const Condition tested = atoms_.test(term.fact, test, limit.front().term.value);
        // No write is recorded for this fact. Coming from somewhere else is easy.
        return term.fact == Fact::core(Fact::Core::previous) ? Condition{tested.yes, always} : tested;
    });
}

Condition Lowering::lies_in(ThingId thing, const Term& location, const Term& holder, const Scope& scope) {
    if (location == holder && (location.is_constant() || location.sort == Term::Sort::here)) {
        return {};
    }
    const Places* possible = layout_.places_of(thing);
    if (holder.sort == Term::Sort::here && location.sort == Term::Sort::fact) {
        if (possible != nullptr) {
            places_asked_about.insert(possible->begin(), possible->end());
            return certainly(false);
        }
        return {atoms_.node({.fact = location.fact, .test = Test::near, .left_out = scope.left_out}), always};
    }
    if (holder.sort == Term::Sort::here && location.is_constant()) {
        return test(just(holder), Test::equal, location.value);
    }
    if (holder.sort == Term::Sort::fact && layout_.places().size() <= most_places_of_a_var) {
        Nodes ways;
        for (const Location place : layout_.places()) {
            ways.push_back(graph_.all({atoms_.node({holder.fact, Test::equal, place.pack()}),
                                       lies_in(thing, location, Term::of(place), scope).yes}));
        }
        ways.push_back(test(just(holder), Test::equal, Location::hero().pack()).yes);
        return {graph_.any(ways), always};
    }
    if (!holder.is_constant()) {
        return either_way;
    }
    const Location target = holder.location();
    if ((target == Location::hero() && !layout_.is_portable(thing)) ||
        (target.is_place() && possible != nullptr && !possible->contains(target))) {
        return certainly(false);
    }
    return test(just(location), Test::inside, holder.value);
}

Condition Lowering::is_inside(ThingId thing, const Cases& holder, const Scope& scope,
                              const Changes& changes) {
    const Cases locations = read(Fact::location(thing), scope, changes);
    return by_cases(holder, [&](const Term& outer) {
        return by_cases(locations,
                        [&](const Term& location) { return lies_in(thing, location, outer, scope); });
    });
}

Condition Lowering::is_in_region(const Cases& place, const Region& region, const Scope& scope,
                                 const Changes& changes) {
    if (const Location* one = std::get_if<Location>(&region)) {
        return test(place, Test::equal, one->pack());
    }
    const auto holds_cell = [&](Location cell) {
        if (!cell.is_cell() || std::holds_alternative<MapId>(region)) {
            return certainly(cell.is_cell() && cell.map() == std::get<MapId>(region));
        }
        const Fact ground = Fact::terrain(cell.map(), world_.maps[cell.map()].index_of(cell.point()));
        return test(read(ground, scope, changes), Test::equal, std::get<TerrainId>(region).index());
    };
    return by_cases(place, [&](const Term& term) {
        if (term.sort != Term::Sort::here) {
            return term.is_constant() ? holds_cell(term.location()) : either_way;
        }
        if (const std::optional<Places> cells = layout_.places_in({region})) {
            places_asked_about.insert(cells->begin(), cells->end());
            return certainly(false);
        }
        // A whole map has too many cells to play each apart.
        Nodes ways;
        for (const Location cell : layout_.places()) {
            ways.push_back(holds_cell(cell).yes == never ? never : atoms_.standing(cell));
        }
        return Condition{graph_.any(ways), always};
    });
}

Condition Lowering::is_lit(const Scope& scope, const Changes& changes) {
    const Cases here = read(hero_place(), scope, changes);
    return by_cases(here, [&](const Term& place) {
        const RoomId room = place.location().room();
        if (!room || !world_.rooms[room].dark) {
            return place.is_constant() ? Condition() : either_way;
        }
        Condition lit = !condition(*world_.rooms[room].dark, scope, changes);
        for (const ThingId light : lights_) {
            const auto has = [&](PropertyId state) {
                return !test(read(Fact::property(light, state), scope, changes), Test::equal, 0);
            };
            const Condition shines = graph_.both(
                has(property::light),
                layout_.definition(light).kind == Kind::device ? has(property::switched_on) : Condition());
            const Condition is_present =
                graph_.either(is_inside(light, just(Term::of(Location::hero())), scope, changes),
                              is_inside(light, just(place), scope, changes));
            lit = graph_.either(lit, graph_.both(shines, is_present));
        }
        return lit;
    });
}

Condition Lowering::is_within(ThingId thing, const Expression& where, const Scope& scope,
                              const Changes& changes) {
    Condition result = certainly(false);
    if (where.op == Op::definition) {
        for (const ThingId holder : layout_.copies(where.id<DefinitionId>())) {
            result =
                graph_.either(result, is_inside(thing, just(Term::of(Location(holder))), scope, changes));
        }
        return result;
    }
    if (where.op == Op::region) {
        for (const Location member : world_.regions[where.id<RegionId>()].members) {
            const Expression part{member.is_map() ? Op::map : Op::constant, Type::location,
                                  member.is_map() ? Value{member.map().index()} : member.pack()};
            result = graph_.either(result, is_within(thing, part, scope, changes));
        }
        return result;
    }
    if (where.op == Op::map_of) {
        return either_way;
    }
    if (where.op != Op::map && where.op != Op::terrain) {
        return is_inside(thing, value(where, scope, changes), scope, changes);
    }
    const Region region = where.op == Op::map ? Region(where.id<MapId>()) : Region(where.id<TerrainId>());
    const Places* possible = layout_.places_of(thing);
    const std::optional<Places> cells = possible != nullptr ? *possible : layout_.places_in({region});
    if (!cells) {
        // In a whole map, for a thing that roams: wherever it is in play.
        const Condition gone =
            test(read(Fact::location(thing), scope, changes), Test::equal, Location().pack());
        return {gone.no, layout_.is_portable(thing) ? always : gone.yes};
    }
    for (const Location cell : *cells) {
        result = graph_.either(result, graph_.both(is_in_region(just(Term::of(cell)), region, scope, changes),
                                                   is_inside(thing, just(Term::of(cell)), scope, changes)));
    }
    return result;
}

Condition Lowering::within(const Expression& test, const Scope& scope, const Changes& changes) {
    const Expression& what = test.operands.front();
    const Expression& where = test.operands.back();
    const Things meant =
        what.op == Op::definition ? layout_.copies(what.id<DefinitionId>()) : things(what, scope, changes);
    if (what.op == Op::definition || !meant.empty()) {
        Nodes yes;
        Nodes no;
        for (const ThingId thing : meant) {
            const Condition found =
                test.op == Op::within
                    ? is_within(thing, where, scope, changes)
                    : graph_.either(is_inside(thing, just(Term::of(Location::hero())), scope, changes),
                                    is_inside(thing, read(hero_place(), scope, changes), scope, changes));
            yes.push_back(found.yes);
            no.push_back(found.no);
        }
        return {graph_.any(yes), graph_.all(no)};
    }
    Cases place = value(what, scope, changes);
    if (place == just(Term::of(Location()))) {
        return certainly(false);
    }
    if (place == just(Term::of(Location::hero())) && world_.features.seats && test.op == Op::within &&
        (where.op == Op::definition || !things(where, scope, changes).empty())) {
        return is_seated(where, scope, changes);
    }
    place = place == just(Term::of(Location::hero())) ? read(hero_place(), scope, changes) : place;
    switch (test.op == Op::within ? where.op : Op::present) {
    case Op::map: return is_in_region(place, where.id<MapId>(), scope, changes);
    case Op::terrain: return is_in_region(place, where.id<TerrainId>(), scope, changes);
    case Op::constant: return is_in_region(place, Location::unpack(where.value), scope, changes);
    case Op::region: {
        Condition result = certainly(false);
        for (const Location member : world_.regions[where.id<RegionId>()].members) {
            result = graph_.either(
                result,
                is_in_region(place, member.is_map() ? Region(member.map()) : Region(member), scope, changes));
        }
        return result;
    }
    default: return either_way;
    }
}

Condition Lowering::count(const Expression& counted, Op op, Value limit, const Scope& scope,
                          const Changes& changes) {
    const Expression& what = counted.operands.front();
    const Expression& where = counted.operands.back();
    const Things meant =
        what.op == Op::definition ? layout_.copies(what.id<DefinitionId>()) : things(what, scope, changes);
    const bool counts_hands = meant.size() == layout_.things().size() && where.op == Op::constant &&
                              where.value == Location::hero().pack();
    const bool has_stand_in = !meant.empty() && layout_.is_stand_in(meant.back());
    Nodes in;
    Nodes out;
    for (const ThingId thing : meant) {
        const Condition found = is_within(thing, where, scope, changes);
        in.push_back(found.yes);
        out.push_back(found.no);
    }
    const auto reaches = [&](Value least) {
        // The planner makes room in the hands as it goes.
        if (counts_hands && least > 1) {
            return certainly(false);
        }
        const Value needed = std::clamp<Value>(least, 0, std::ssize(in) + (has_stand_in ? 0 : 1));
        return Condition{graph_.at_least(needed, in), graph_.at_least(std::ssize(in) - needed + 1, out)};
    };
    const Value above = limit + (limit < std::numeric_limits<Value>::max() ? 1 : 0);
    switch (op) {
    case Op::at_least: return reaches(limit);
    case Op::less: return !reaches(limit);
    case Op::greater: return reaches(above);
    case Op::at_most: return !reaches(above);
    default: break;
    }
    const Condition exactly =
        graph_.both(reaches(limit), has_stand_in && limit > 0 ? either_way : !reaches(above));
    return op == Op::equal ? exactly : !exactly;
}

Condition Lowering::opaque(const Expression& test) {
    const bool needs_more_than_the_state = has_part(test, [this](const Expression& part) {
        constexpr std::array others{Op::noun,        Op::second,    Op::it,     Op::direction, Op::number,
                                    Op::topic,       Op::topic_has, Op::lit,    Op::here,      Op::previous,
                                    Op::destination, Op::present,   Op::chance, Op::random,    Op::actor,
                                    Op::x_of,        Op::y_of,      Op::map_of, Op::beyond,    Op::distance};
        // A parameter has its value only during a call.
        const bool is_a_parameter = part.op == Op::variable &&
                                    world_.variables[part.id<VariableId>()].is_internal &&
                                    !is_a_timer(world_, part);
        return is_a_parameter || std::ranges::count(others, part.op) != 0;
    });
    if (needs_more_than_the_state) {
        const bool draws = has_part(test, [](const Expression& part) { return part.op == Op::random; });
        return draws ? Condition{by_luck, by_luck} : either_way;
    }
    return {atoms_.node({hero_place(), Test::opaque, 1, &test}),
            atoms_.node({hero_place(), Test::opaque, 0, &test})};
}

Condition Lowering::comparison(const Expression& test, const Scope& scope, const Changes& changes) {
    for (const bool swapped : {false, true}) {
        const Expression& left = swapped ? test.operands.back() : test.operands.front();
        const Cases right = value(swapped ? test.operands.front() : test.operands.back(), scope, changes);
        const Op op = swapped ? mirrored(test.op) : test.op;
        if (const Term* limit = only_constant(right)) {
            if (const auto special = special_comparison(left, op, limit->value, scope, changes)) {
                return *special;
            }
            const Cases cases = value(left, scope, changes);
            if (cases == just(unknown)) {
                break;
            }
            const auto [which, is_negated] = test_for(op);
            const Condition result = this->test(cases, which, limit->value);
            return is_negated ? !result : result;
        }
    }
    return opaque(test);
}

Condition Lowering::all_of(const Expression& test, const Scope& scope, const Changes& changes) {
    Nodes yes;
    Nodes no;
    for (const Expression& part : test.operands) {
        const Condition one = condition(part, scope, changes);
        if (one.yes == never) {
            return one;
        }
        yes.push_back(one.yes);
        no.push_back(one.no);
    }
    return {graph_.all(yes), graph_.any(no)};
}

Condition Lowering::is_kind(const Cases& cases, DefinitionId kind) {
    return by_cases(cases, [&](const Term& term) {
        if (term.sort != Term::Sort::fact) {
            return term.sort == Term::Sort::unknown ? either_way
                                                    : certainly(layout_.is_a(term.location().thing(), kind));
        }
        Condition result = certainly(false);
        for (const ThingId thing : layout_.copies(kind)) {
            result = graph_.either(result, atoms_.test(term.fact, Test::equal, Location(thing).pack()));
        }
        return result;
    });
}

Condition Lowering::condition(const Expression& test, const Scope& scope, const Changes& changes) {
    switch (test.op) {
    case Op::all_of: return all_of(test, scope, changes);
    case Op::any_of: {
        Condition result = certainly(false);
        for (const Expression& part : test.operands) {
            result = graph_.either(result, condition(part, scope, changes));
        }
        return result;
    }
    case Op::invert: return !condition(test.operands.front(), scope, changes);
    case Op::equal:
    case Op::unequal:
    case Op::less:
    case Op::at_most:
    case Op::greater:
    case Op::at_least: return comparison(test, scope, changes);
    case Op::within:
    case Op::present: return within(test, scope, changes);
    case Op::is_kind: return is_kind(value(test.operands.front(), scope, changes), test.id<DefinitionId>());
    case Op::chance: return {by_luck, always};
    case Op::lit: return is_lit(scope, changes);
    case Op::topic: return scope.action == nullptr ? either_way : certainly(!scope.action->topic.empty());
    case Op::same_text: return same_text(test, scope, changes);
    case Op::topic_has:
        return scope.action == nullptr || !test.operands.empty()
                   ? either_way
                   : certainly(
                         contains_phrase(world_.vocabulary.topic_words(scope.action->topic), test.words));
    case Op::visited: {
        const Cases rooms = value(test.operands.front(), scope, changes);
        const RoomId room = rooms.size() == 1 ? rooms.front().term.location().room() : RoomId();
        return room ? !atoms_.test(Fact::visited(room), Test::equal, 0) : either_way;
    }
    case Op::constant:
    case Op::variable:
    case Op::property: return !this->test(value(test, scope, changes), Test::equal, 0);
    default: return either_way;
    }
}

} // namespace frupal::relaxed
