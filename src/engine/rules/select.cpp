// The part of Evaluator that finds which copies a name refers to.
#include "engine/rules/evaluate.hpp"
#include "engine/rules/lineup.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr std::size_t few_copies = 16;

} // namespace

/// When rules have created many things, it says yes without looking, which is always safe.
bool Evaluator::has_new_copy(DefinitionId definition) const {
    const std::span<const State::Entry> created = view_.state().facts(Fact::Sort::thing_definition);
    return created.size() > few_copies || std::ranges::any_of(created, [&](const State::Entry& entry) {
               return view_.world().is_a(DefinitionId(static_cast<std::size_t>(entry.second)), definition);
           });
}

Location Evaluator::subject(const Expression& expression, std::optional<Location> avoid) const {
    return expression.op == Op::definition ? Location(choose(expression.id<DefinitionId>(), avoid))
                                           : location(expression);
}

ThingId Evaluator::choose(DefinitionId definition, std::optional<Location> avoid) const {
    if (const ThingId only = only_copy(definition)) {
        return avoid && lies_at(view_, only, *avoid) ? ThingId() : only;
    }
    return Lineup(definition, avoid, context_.action).first(view_);
}

bool Evaluator::is_within(Location subject, const Expression& where) const {
    const ThingId thing = subject.thing();
    if (where.op == Op::map || where.op == Op::terrain) {
        const Region region = where.op == Op::map ? Region(where.id<MapId>()) : Region(where.id<TerrainId>());
        // Most things lie directly in a place, and then there is nothing to climb through.
        if (const Location holder = thing ? view_.location(thing) : subject; holder.is_place()) {
            return view_.is_in(holder, region);
        }
        return !view_.carried(thing) && view_.is_in(view_.place_of(subject), region);
    }
    if (where.op == Op::region) {
        const NamedRegion& region = view_.world().regions[where.id<RegionId>()];
        return !view_.carried(thing) && region.contains(view_.place_of(subject));
    }
    const ThingId seat = subject == Location::hero() ? view_.hero_holder() : ThingId();
    if (where.op == Op::definition) {
        ThingId holder = thing ? view_.location(thing).thing() : seat;
        while (holder && !view_.is_a(holder, where.id<DefinitionId>())) {
            holder = view_.location(holder).thing();
        }
        return static_cast<bool>(holder);
    }
    const Location holder = location(where);
    if (holder.is_map() || where.op == Op::map_of) {
        // What is on no map has nothing on its map.
        return holder.is_map() && !view_.carried(thing) && view_.place_of(subject).map() == holder.map();
    }
    if (thing) {
        return view_.is_inside(thing, holder);
    }
    if (seat && holder.thing()) {
        return seat == holder.thing() || view_.is_inside(seat, holder);
    }
    return subject != Location::nowhere() && view_.place_of(subject) == holder;
}

Things Evaluator::things_within(const Expression& what, const Expression& where) const {
    Things things;
    if (what.op != Op::definition) {
        const Location one = location(what);
        if (one.thing() && is_within(one, where)) {
            things.push_back(one.thing());
        }
        return things;
    }
    const auto definition = what.id<DefinitionId>();
    constexpr std::array areas{Op::definition, Op::map, Op::region, Op::terrain, Op::map_of};
    if (std::ranges::count(areas, where.op) == 0) {
        if (const Location holder = location(where); !holder.is_map()) {
            return copies_inside(view_, definition, holder);
        }
    }
    return view_.copies(definition, [&](ThingId thing) { return is_within(Location(thing), where); });
}

Value Evaluator::count_within(const Expression& what, const Expression& where) const {
    if (what.op != Op::definition) {
        return is_within(location(what), where) ? 1 : 0;
    }
    if (const ThingId only = only_copy(what.id<DefinitionId>())) {
        return is_within(Location(only), where) ? 1 : 0;
    }
    return static_cast<Value>(things_within(what, where).size());
}

bool Evaluator::is_present(const Expression& what) const {
    if (const ThingId only = what.op == Op::definition ? only_copy(what.id<DefinitionId>()) : ThingId()) {
        if (const Location holder = view_.location(only); holder.is_place()) {
            return holder == view_.here();
        }
        return view_.carried(only) || view_.is_inside(only, view_.here());
    }
    const Expression hero{.type = Type::location, .value = Location::hero().pack()};
    const Expression here{.op = Op::here, .type = Type::location};
    return count_within(what, hero) != 0 || count_within(what, here) != 0;
}

} // namespace frupal
