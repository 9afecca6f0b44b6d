#include "solve/map_survey.hpp"

#include "analysis/rule_parts.hpp"

#include <algorithm>

namespace frupal::map_search {
namespace {

/// With more copies or cells than this, a thing or a terrain is part of the landscape.
constexpr std::size_t a_few = 12;

class Surveyor {
public:
    Surveyor(const Problem& problem, Value gate_effort, MapSurvey& survey)
        : world_(problem.world), relevance_(problem.relevance), view_(problem.world, problem.start),
          gate_effort_(gate_effort), survey_(survey), is_named_(world_.definitions.size()) {}

    void run(bool takes_anything) {
        for (const RuleId id : world_.rules.keys()) {
            if (relevance_.rules[id].matters) {
                read_rule(relevance_.operators.rules[id]);
            }
        }
        each_standing_condition(world_, [this](const Expression& condition) { read_names(condition); });
        for (const Definition& lock : world_.definitions) {
            if (lock.key) {
                is_named_[lock.key.index()] = true;
            }
        }
        for (const auto& [place, variable] : settings_) {
            const auto gauge = survey_.variable_gauges.find(variable);
            if (gauge != survey_.variable_gauges.end() && gauge->second != MapSurvey::Gauge::rises) {
                survey_.timed_errands.insert(place);
            }
        }
        find_keys(takes_anything);
        for (std::size_t index = 0; index < view_.thing_count(); ++index) {
            for (const Location place : places_of(ThingId(index))) {
                place_thing(ThingId(index), place);
            }
        }
        for (const Map& map : world_.maps) {
            for (const auto& [cell, exit] : map.exits) {
                add_barrier(cell);
                survey_.links.emplace_back(cell, exit.to);
            }
        }
        for (const RoomId room : world_.rooms.keys()) {
            for (const auto& [direction, exit] : world_.rooms[room].exits) {
                survey_.links.emplace_back(Location(room), exit.to);
            }
        }
    }

private:
    MapSurvey::Cell& at(Location cell) { return survey_.cells[survey_.grid.index_of(cell)]; }

    Stop& stop_at(Location cell) {
        if (!at(cell).stop) {
            at(cell).stop = Id<Stop>(survey_.stops.size());
            survey_.stops.push_back({.cell = survey_.grid.index_of(cell)});
        }
        return survey_.stops[at(cell).stop.index()];
    }

    void add_errand(Location place) {
        if (survey_.errands.size() < a_few && std::ranges::count(survey_.errands, place) == 0) {
            survey_.errands.push_back(place);
        }
    }

    /// Whether an effect is of the sort that opens a way.
    bool may_help(const OperatorEffect& effect) const {
        return effect.sort == EffectSort::set_terrain || effect.sort == EffectSort::create ||
               effect.sort == EffectSort::set_property || (effect.moves() && !effect.may_move_hero()) ||
               (effect.variable && effect.variable != world_.hero.stamina &&
                effect.variable != world_.hero.money && !world_.variables[effect.variable].is_stat);
    }

    void add_barrier(Location cell) {
        stop_at(cell).is_landmark = true;
        at(cell).is_barrier = at(cell).is_eventful = true;
    }

    std::vector<Location> places_of(ThingId thing) const {
        if (view_.location(thing) == Location::spread()) {
            std::vector<Location> places = world_.copies[thing].places;
            std::erase_if(places, [](Location place) { return place.is_map(); });
            return places;
        }
        const Location place = view_.carried(thing) ? Location() : view_.place_of(Location(thing));
        return place.is_place() ? std::vector{place} : std::vector<Location>();
    }

    /// All of a rare terrain's cells, or some from all over a common one.
    std::vector<Location> sample_of(TerrainId terrain) const {
        std::vector<Location> all;
        for (const MapId id : world_.maps.keys()) {
            const Map& map = world_.maps[id];
            for (std::size_t index = 0; index < map.tiles.size(); ++index) {
                if (map.tiles[index] == terrain) {
                    all.emplace_back(id, map.point_of(index));
                }
            }
        }
        std::vector<Location> sample;
        for (std::size_t index = 0; index < all.size(); index += all.size() <= a_few ? 1 : all.size() / 3) {
            sample.push_back(all[index]);
        }
        return sample;
    }

    void read_region(const Region& region, bool kills) {
        if (const Location* place = std::get_if<Location>(&region); place != nullptr && place->is_place()) {
            named_places_.push_back(*place);
            if (place->is_cell() && kills) {
                at(*place).is_deadly = true;
            } else if (place->is_cell()) {
                add_barrier(*place);
                at(*place).is_ruled = true;
            }
        } else if (const TerrainId* terrain = std::get_if<TerrainId>(&region)) {
            MapSurvey::Hazard& hazard = survey_.hazards[terrain->index()];
            hazard = std::max(hazard, kills ? MapSurvey::Hazard::deadly : MapSurvey::Hazard::ruled);
            survey_.has_hazards = true;
            for (const Location cell : kills ? std::vector<Location>() : sample_of(*terrain)) {
                named_places_.push_back(cell);
                stop_at(cell).is_landmark = true;
            }
        }
    }

    void read_names(const Expression& expression) {
        each_part(expression, [this](const Expression& part) {
            if (part.op == Op::definition) {
                is_named_[part.id<DefinitionId>().index()] = true;
            } else if (part.op == Op::terrain) {
                read_region(part.id<TerrainId>(), false);
            } else if (part.op == Op::constant && part.type == Type::location) {
                read_region(Location::unpack(part.value), false);
            }
        });
    }

    void read_rule(const Operator& op) {
        const Rule& rule = *op.rule;
        const bool kills = !rule.condition && rule.exceptions.empty() && rule.regions.empty() &&
                           std::ranges::any_of(op.effects, [](const OperatorEffect& effect) {
                               return effect.sort == EffectSort::lose && !effect.guard;
                           });
        named_places_.clear();
        bool ticks = false;
        bool is_ambient = false;
        for (const Pattern& pattern : rule.patterns) {
            if (pattern.region) {
                read_region(*pattern.region, kills);
            }
            read_slots(pattern);
            ticks |= pattern.trigger == Trigger::each_turn;
            is_ambient |= ticks || relevance_.operators.is(pattern.verb, OperatorForm::walking) ||
                          (pattern.trigger == Trigger::arrive &&
                           !(pattern.region && std::holds_alternative<Location>(*pattern.region)));
        }
        for (const Region& region : rule.regions) {
            read_region(region, false);
        }
        if (named_places_.size() == 1 &&
            std::ranges::any_of(op.effects, [&](const OperatorEffect& one) { return may_help(one); })) {
            add_errand(named_places_.front());
        }
        read_names(rule.condition.value_or(Expression()));
        for (const Guard& guard : op.guards) {
            read_names(*guard.test);
        }
        for (const OperatorEffect& effect : op.effects) {
            if (effect.sort == EffectSort::win) {
                survey_.goals.insert(survey_.goals.end(), named_places_.begin(), named_places_.end());
            }
            for (const Location place : effect.teleports() ? named_places_ : std::vector<Location>()) {
                survey_.links.emplace_back(place, effect.destination());
            }
        }
        each_effect(world_, rule.effects, [&](const Effect& effect) {
            if (const auto* change = std::get_if<effect::ChangeTerrain>(&effect.does)) {
                read_painting(*change, ticks);
            } else if (const auto* set = std::get_if<effect::Set>(&effect.does)) {
                read_setting(*set, is_ambient);
            }
        });
    }

    void read_slots(const Pattern& pattern) {
        for (const DefinitionId kind : {pattern.noun, pattern.second}) {
            if (!kind) {
                continue;
            }
            is_named_[kind.index()] = true;
            for (const ThingId thing : view_.copies(kind)) {
                std::ranges::copy(places_of(thing), std::back_inserter(named_places_));
            }
        }
    }

    void read_painting(const effect::ChangeTerrain& change, bool ticks) {
        if (change.cell || world_.terrains[change.terrain].blocks) {
            return;
        }
        const Point extent = change.last - change.first;
        const bool is_small = std::cmp_less_equal((extent.x + 1) * (extent.y + 1), a_few / 3);
        survey_.has_hazards |= ticks && !is_small;
        for (int y = change.first.y; y <= change.last.y; ++y) {
            for (int x = change.first.x; x <= change.last.x; ++x) {
                const Location cell(change.map, {x, y});
                at(cell).can_open = true;
                at(cell).is_tidal |= ticks;
                if (ticks && is_small) {
                    add_barrier(cell);
                }
            }
        }
    }

    void read_setting(const effect::Set& set, bool is_ambient) {
        using Gauge = MapSurvey::Gauge;
        const bool reads_turn =
            has_part(set.value, [](const Expression& part) { return part.op == Op::turn; });
        const char sign = set.operation == '=' && set.value.op == Op::arithmetic ? set.value.operators.front()
                                                                                 : set.operation;
        for (const Location place :
             !is_ambient && set.target.op == Op::variable ? named_places_ : std::vector<Location>()) {
            settings_.emplace_back(place, set.target.id<VariableId>());
        }
        if (set.value.type != Type::number || (!reads_turn && (!is_ambient || sign == '='))) {
            return;
        }
        const Gauge counts = sign == '-' ? Gauge::falls : Gauge::rises;
        const Gauge gauge = reads_turn ? Gauge::holds_a_turn : counts;
        if (set.target.op == Op::variable) {
            survey_.variable_gauges.emplace(set.target.id<VariableId>(), gauge);
        } else {
            survey_.property_gauges.emplace(set.target.id<PropertyId>(), gauge);
        }
    }

    bool is_gate(const Definition& thing) const {
        return thing.kind == Kind::obstacle && thing.effort >= gate_effort_;
    }

    void find_keys(bool takes_anything) {
        std::vector<std::size_t> copies(world_.definitions.size());
        std::vector<bool> has_gate(world_.definitions.size());
        for (std::size_t index = 0; index < view_.thing_count(); ++index) {
            const ThingId thing(index);
            const bool bars =
                is_gate(view_.definition(thing)) && view_.location(thing) != Location::nowhere();
            for (DefinitionId id = view_.definition_id(thing); id; id = world_.definitions[id].parent) {
                ++copies[id.index()];
                has_gate[id.index()] = has_gate[id.index()] || bars;
            }
        }
        for (const DefinitionId id : world_.definitions.keys()) {
            const Definition& thing = world_.definitions[id];
            bool is_key =
                is_gate(thing) || thing.win ||
                std::ranges::any_of(thing.removes, [&](DefinitionId one) { return has_gate[one.index()]; });
            bool has_a_use = takes_anything || (thing.kind != Kind::thing && thing.kind != Kind::scenery) ||
                             thing.properties.get(property::light) != 0 || !thing.contents.empty();
            for (DefinitionId kind = id; kind; kind = world_.definitions[kind].parent) {
                has_a_use |= is_named_[kind.index()];
                is_key |= is_named_[kind.index()] && copies[kind.index()] <= a_few;
            }
            const auto common = {Kind::food, Kind::treasure, Kind::tool, Kind::obstacle, Kind::clue};
            is_key |=
                has_a_use && relevance_.things[id].useful && std::ranges::count(common, thing.kind) == 0;
            survey_.keys.push_back(is_key);
        }
    }

    bool is_called_for(ThingId thing) const {
        for (DefinitionId kind = view_.definition_id(thing); kind; kind = world_.definitions[kind].parent) {
            if (is_named_[kind.index()]) {
                return true;
            }
        }
        return false;
    }

    void place_thing(ThingId thing, Location place) {
        const Definition& definition = view_.definition(thing);
        if (definition.win) {
            survey_.goals.push_back(place);
        }
        const bool is_key = survey_.is_key(view_, thing);
        const bool bars = definition.kind == Kind::obstacle || definition.kind == Kind::door;
        if (is_key && !bars && !definition.win && is_called_for(thing) &&
            !relevance_.things[view_.definition_id(thing)].drifts) {
            add_errand(place);
            if (!view_.has(thing, property::fixed) && survey_.prizes.size() < 2 * a_few) {
                survey_.prizes.emplace(place, thing);
            }
        }
        if (!place.is_cell()) {
            return;
        }
        at(place).is_eventful |= bars || definition.kind == Kind::treasure;
        if (definition.kind == Kind::door || (bars && is_key) ||
            (definition.solid && !relevance_.things[view_.definition_id(thing)].drifts)) {
            add_barrier(place);
            stop_at(place).gate = definition.kind == Kind::obstacle ? thing : stop_at(place).gate;
            // It is handled from the cells beside it.
            for (const Direction direction : straight_directions) {
                const Location beside = world_.neighbour(place, direction);
                if (relevance_.things[view_.definition_id(thing)].watched && beside.is_cell() &&
                    !view_.terrain(beside).blocks) {
                    stop_at(beside).is_landmark = true;
                }
            }
        } else if (bars && world_.hero.stamina) {
            at(place).effort = static_cast<std::uint16_t>(
                std::min<Value>(at(place).effort + std::min<Value>(definition.effort, 0xFFFF), 0xFFFF));
        } else if (is_key) {
            stop_at(place).is_landmark = true;
        } else if (definition.kind == Kind::food || definition.kind == Kind::treasure) {
            place_supply(thing, place);
        }
    }

    void place_supply(ThingId thing, Location cell) {
        const Definition& definition = view_.definition(thing);
        const bool is_food = definition.kind == Kind::food;
        const bool is_watched = relevance_.things[view_.definition_id(thing)].watched;
        const Value price = view_.for_sale(thing) ? std::min(view_.get(thing, property::price), plenty) : 0;
        const Purse gain{
            is_food && world_.hero.stamina ? std::clamp(definition.restores, -plenty, plenty) : 0,
            (is_food || !world_.hero.money ? 0 : std::clamp(definition.worth, -plenty, plenty)) - price};
        if (gain.stamina <= 0 && gain.money <= 0 && !is_watched) {
            return;
        }
        Stop& stop = stop_at(cell);
        if (stop.supply || view_.location(thing) != cell) {
            stop.is_landmark = true;
            return;
        }
        stop.supply = thing;
        stop.gain = gain;
        stop.is_watched = is_watched;
        // A rule may be waiting for the meal, which buys the food too.
        const OperatorForm form =
            view_.for_sale(thing) && !(is_food && is_watched) ? OperatorForm::purchase : OperatorForm::meal;
        for (const VerbId verb : relevance_.operators.handling) {
            if ((is_food || view_.for_sale(thing)) && relevance_.operators.is(verb, form)) {
                stop.action = Action{verb, thing};
            }
        }
    }

    const World& world_;
    const Relevance& relevance_;
    View view_;
    Value gate_effort_;
    MapSurvey& survey_;
    /// By definition: a rule, a condition or a lock names it.
    std::vector<bool> is_named_;
    /// By the rule that is being read.
    std::vector<Location> named_places_;
    /// Where the hero can have a var set.
    std::vector<std::pair<Location, VariableId>> settings_;
};

} // namespace

CellGrid::CellGrid(const World& world) : maps_of_rows_(1) {
    for (const MapId id : world.maps.keys()) {
        stride_ = std::max(stride_, static_cast<std::size_t>(world.maps[id].width) + 2);
        first_rows_.push_back(maps_of_rows_.size());
        maps_of_rows_.resize(maps_of_rows_.size() + static_cast<std::size_t>(world.maps[id].height) + 1, id);
    }
    for (std::size_t way = 0; way < offsets_.size(); ++way) {
        const Point offset = offset_of(straight_directions[way]);
        offsets_[way] = static_cast<std::size_t>(offset.y) * stride_ + static_cast<std::size_t>(offset.x);
    }
}

Location CellGrid::cell_at(std::size_t index) const {
    const std::size_t row = index / stride_;
    const MapId map = maps_of_rows_[row];
    return {map, {static_cast<int>(index % stride_) - 1, static_cast<int>(row - first_rows_[map.index()])}};
}

MapSurvey::MapSurvey(const Problem& problem, Value gate_effort, bool takes_anything)
    : grid(problem.world), cells(grid.size()), hazards(problem.world.terrains.size()) {
    Surveyor(problem, gate_effort, *this).run(takes_anything);
}

} // namespace frupal::map_search
