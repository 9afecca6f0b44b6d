#include "analysis/relaxed/layout.hpp"

#include "analysis/rule_parts.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal::relaxed {
namespace {

bool travels(const Definition& thing) {
    return thing.pushable || thing.rideable || thing.obeys;
}

} // namespace

/// Widens the ranges by what one rule's effects can do, whatever their conditions.
class Layout::Flow {
public:
    Flow(Layout& layout, const Rule& rule, const std::optional<Places>& anchors)
        : layout_(layout), rule_(rule), anchors_(anchors) {}

    /// Returns whether any grew.
    bool run() {
        each_effect(layout_.world_, rule_.effects, [&](const Effect& effect) {
            if (const auto* set = std::get_if<effect::Set>(&effect.does)) {
                note(*set);
            } else if (const auto* loop = std::get_if<effect::ForEach>(&effect.does)) {
                loop_items_ = things_named(loop->what);
            } else if (const auto* move = std::get_if<effect::Move>(&effect.does)) {
                widen(things_named(move->what), range_of(move->where));
            } else if (const auto* roam = std::get_if<effect::Roam>(&effect.does)) {
                widen(things_named(roam->what), {.anywhere = true});
            } else if (const auto* create = std::get_if<effect::Create>(&effect.does)) {
                widen({layout_.stand_in(create->definition)}, range_of(create->where));
            } else if (const auto* attempt = std::get_if<effect::Try>(&effect.does);
                       attempt != nullptr && attempt->actor) {
                widen(things_named(*attempt->actor), {.anywhere = true});
            } else if (const auto* call = std::get_if<effect::Call>(&effect.does)) {
                note(*call);
            }
        });
        return grew_;
    }

private:
    void note(const effect::Set& set) {
        if (set.target.op == Op::variable && set.target.type == Type::location) {
            vars_[set.target.value] = range_of(set.value);
        } else if (set.target.op == Op::property && set.target.id<PropertyId>() == property::fixed) {
            widen(things_named(set.target.operands.front()), {.anywhere = true, .portable = true});
        }
    }

    void note(const effect::Call& call) {
        const auto& parameters = layout_.world_.procedures[call.procedure].parameters;
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            if (call.arguments[index].type == Type::location) {
                const Things named = things_named(call.arguments[index]);
                arguments_[parameters[index].second.index()].insert(named.begin(), named.end());
            }
        }
    }

    Things things_named(const Expression& what) const {
        if (const auto given = arguments_.find(what.value);
            what.op == Op::variable && given != arguments_.end()) {
            return {given->second.begin(), given->second.end()};
        }
        switch (what.op) {
        case Op::actor:
            return rule_.by ? layout_.copies(*rule_.by ? *rule_.by
                                                       : DefinitionId(static_cast<std::size_t>(Kind::person)))
                            : Things();
        case Op::constant: return {};
        case Op::definition: return layout_.copies(what.id<DefinitionId>());
        case Op::it: return loop_items_;
        case Op::noun:
        case Op::second: break;
        default: return layout_.things();
        }
        Things things;
        for (const Pattern& pattern : rule_.patterns) {
            const DefinitionId kind = what.op == Op::noun ? pattern.noun : pattern.second;
            std::ranges::copy(kind ? layout_.copies(kind) : layout_.things(), std::back_inserter(things));
        }
        return things;
    }

    Range range_of(const Expression& where) const {
        if (where.op == Op::constant) {
            const Location place = Location::unpack(where.value);
            const bool is_hero = place == Location::hero();
            return {.places = place.is_place() ? Places{place} : Places(),
                    .anywhere = is_hero,
                    .portable = is_hero};
        }
        if (where.op == Op::here && anchors_) {
            return {.places = *anchors_};
        }
        if (where.op == Op::variable && vars_.contains(where.value)) {
            return vars_.at(where.value);
        }
        const Expression& holder = where.op == Op::location_of ? where.operands.front() : where;
        if (holder.op != Op::definition && holder.op != Op::noun && holder.op != Op::second) {
            return {.anywhere = true};
        }
        Range range;
        for (const ThingId thing : things_named(holder)) {
            include(range, layout_.ranges_[thing]);
        }
        return range;
    }

    static void include(Range& range, const Range& more) {
        range.anywhere = range.anywhere || more.anywhere;
        range.portable = range.portable || more.portable;
        range.places.insert(more.places.begin(), more.places.end());
    }

    void widen(const Things& things, const Range& more) {
        for (const ThingId thing : things) {
            layout_.ranges_[thing].moves = true;
            const Range before = layout_.ranges_[thing];
            include(layout_.ranges_[thing], more);
            grew_ = grew_ || layout_.ranges_[thing] != before;
        }
    }

    Layout& layout_;
    const Rule& rule_;
    const std::optional<Places>& anchors_;
    /// What each var was last set to in this rule, since a swap passes through one.
    std::map<Value, Range> vars_;
    /// The things that each parameter has been given.
    std::map<Value, std::set<ThingId>> arguments_;
    Things loop_items_;
    bool grew_ = false;
};

Layout::Layout(const World& world, const Operators& operators) : world_(world) {
    for (const ThingId thing : world.copies.keys()) {
        add_copy(thing, operators);
    }
    for (const Operator& rule : operators.rules) {
        for (const OperatorEffect& effect : rule.effects) {
            add_stand_in(effect.sort == EffectSort::create ? effect.definition : DefinitionId());
            if (effect.sort == EffectSort::set_terrain) {
                paintings_.push_back(&std::get<effect::ChangeTerrain>(effect.source->does));
            }
        }
        anchors_.add({});
    }
    std::ranges::for_each(world.definitions, [this](const Definition&) { copies_.add({}); });
    for (const ThingId thing : things_) {
        for (DefinitionId kind = definition_id(thing); kind; kind = world.definitions[kind].parent) {
            copies_[kind].push_back(thing);
        }
        if (definition(thing).obeys) {
            servants_.push_back(thing);
        }
        if (definition(thing).rideable) {
            rides_.push_back(thing);
        }
    }
    std::ranges::transform(world.rooms.keys(), std::back_inserter(places_),
                           [](RoomId room) { return Location(room); });
    for (const MapId map : world.maps.keys()) {
        for (std::size_t tile = 0; tile < world.maps[map].tiles.size(); ++tile) {
            const Location cell(map, world.maps[map].point_of(tile));
            if (std::ranges::any_of(terrains_of(cell), [&](TerrainId id) {
                    return !world.terrains[id].blocks || world.terrains[id].has_vehicle;
                })) {
                places_.push_back(cell);
            }
        }
    }
    for (bool grew = true; std::exchange(grew, false);) {
        for (const RuleId id : world.rules.keys()) {
            anchors_[id] = find_anchors(world.rules[id]);
            grew = Flow(*this, world.rules[id], anchors_[id]).run() || grew;
        }
    }
}

Value Layout::starting_state(ThingId thing, PropertyId state) const {
    if (is_stand_in(thing)) {
        return definition(thing).properties.get(state);
    }
    const Copy& copy = world_.copies[thing];
    return copy.properties.find(state).value_or(world_.definitions[copy.definition].properties.get(state));
}

void Layout::add_copy(ThingId thing, const Operators& operators) {
    const Copy& copy = world_.copies[thing];
    Range range{copy.definition};
    // What is in a holder goes where that goes, or is left behind there.
    for (ThingId holder = thing; holder; holder = world_.copies[holder].location.thing()) {
        const Copy& outer = world_.copies[holder];
        const Definition& kind = world_.definitions[outer.definition];
        range.portable = range.portable || outer.location == Location::hero() ||
                         starting_state(holder, property::fixed) == 0;
        range.anywhere = range.anywhere || range.portable || travels(kind);
        for (const Location place : outer.location.is_place() ? std::vector{outer.location} : outer.places) {
            const Map* map = place.is_map() ? &world_.maps[place.map()] : nullptr;
            for (std::size_t tile = 0; tile < (map != nullptr ? map->tiles.size() : 1); ++tile) {
                range.places.insert(map != nullptr ? Location(place.map(), map->point_of(tile)) : place);
            }
        }
    }
    const Definition& definition = world_.definitions[copy.definition];
    range.moves = range.anywhere || !copy.location.is_place() || definition.kind == Kind::obstacle ||
                  definition.kind == Kind::food || definition.kind == Kind::treasure ||
                  !operators.general.empty();
    things_.push_back(ranges_.add(range));
}

void Layout::add_stand_in(DefinitionId definition) {
    if (!definition || stand_ins_.contains(definition)) {
        return;
    }
    const bool is_portable = world_.definitions[definition].properties.get(property::fixed) == 0;
    things_.push_back(
        stand_ins_[definition] = ranges_.add(
            {definition, {}, is_portable || travels(world_.definitions[definition]), is_portable, true}));
    for (const DefinitionId inner : world_.definitions[definition].contents) {
        add_stand_in(inner);
        ranges_[stand_in(inner)].anywhere = true;
    }
}

ThingId Layout::real(View view, ThingId thing) const {
    if (!thing || !is_stand_in(thing)) {
        return thing;
    }
    ThingId best;
    const auto nearness = [&](ThingId one) {
        const Location place = view.place_of(Location(one));
        return std::tuple(view.carried(one), place == view.here(), place.is_place());
    };
    for (const auto& [fact, definition] : view.state().facts(Fact::Sort::thing_definition)) {
        const ThingId copy(fact.subject());
        if (definition == definition_id(thing).index() && (!best || nearness(copy) > nearness(best))) {
            best = copy;
        }
    }
    return best;
}

Places Layout::places_with_way(Direction direction) const {
    Places found;
    std::ranges::copy_if(places_, std::inserter(found, found.end()), [&](Location place) {
        return exit_from(world_, place, direction) != nullptr || (place.is_cell() && is_straight(direction));
    });
    return found;
}

std::set<TerrainId> Layout::terrains_of(Location cell) const {
    const Point at = cell.point();
    std::set<TerrainId> terrains{world_.maps[cell.map()].terrain_at(at)};
    for (const effect::ChangeTerrain* paint : paintings_) {
        if (paint->cell || (paint->map == cell.map() && at.x >= paint->first.x && at.x <= paint->last.x &&
                            at.y >= paint->first.y && at.y <= paint->last.y)) {
            terrains.insert(paint->terrain);
        }
    }
    return terrains;
}

std::optional<Places> Layout::places_in(const std::vector<Region>& regions) const {
    Places found;
    for (const Region& region : regions) {
        if (const Location* place = std::get_if<Location>(&region)) {
            found.insert(*place);
        } else if (const TerrainId* terrain = std::get_if<TerrainId>(&region)) {
            std::ranges::copy_if(places_, std::inserter(found, found.end()), [&](Location cell) {
                return cell.is_cell() && terrains_of(cell).contains(*terrain);
            });
        } else {
            return std::nullopt;
        }
    }
    return regions.empty() ? std::nullopt : std::optional(found);
}

std::optional<Places> Layout::places_of_kind(DefinitionId kind) const {
    Places found;
    for (const ThingId thing : copies(kind)) {
        if (places_of(thing) == nullptr) {
            return std::nullopt;
        }
        found.insert(places_of(thing)->begin(), places_of(thing)->end());
    }
    return found;
}

std::optional<Places> Layout::find_anchors(const Rule& rule) const {
    if (rule.by) {
        return std::nullopt; // Its places are the actor's.
    }
    std::optional<Places> anchors = places_in(rule.regions);
    const auto narrow = [&](const std::optional<Places>& more) {
        if (anchors && more) {
            std::erase_if(*anchors, [&](Location place) { return !more->contains(place); });
        } else if (more) {
            anchors = more;
        }
    };
    for (const Expression& test :
         rule.condition ? conjuncts(*rule.condition) : std::span<const Expression>()) {
        if (test.op == Op::equal && test.operands.front().op == Op::here &&
            test.operands.back().op == Op::constant) {
            narrow(Places{Location::unpack(test.operands.back().value)});
        } else if (const DefinitionId kind = wanted_here(test)) {
            narrow(places_of_kind(kind));
        }
    }
    std::vector<Region> arrivals;
    for (const Pattern& pattern : rule.patterns) {
        if (pattern.trigger == Trigger::arrive && pattern.region) {
            arrivals.push_back(*pattern.region);
        }
    }
    narrow(arrivals.size() == rule.patterns.size() ? places_in(arrivals) : std::nullopt);
    return anchors;
}

DefinitionId wanted_here(const Expression& test) {
    const bool is_about_here =
        test.op == Op::present || (test.op == Op::within && test.operands.back().op == Op::here);
    return is_about_here && test.operands.front().op == Op::definition
               ? test.operands.front().id<DefinitionId>()
               : DefinitionId();
}

} // namespace frupal::relaxed
