#include "check/world_analysis.hpp"

#include "analysis/rule_parts.hpp"
#include "load/yaml/documents.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

ThingId outermost(const World& world, ThingId thing) {
    while (const ThingId holder = world.copies[thing].location.thing()) {
        thing = holder;
    }
    return thing;
}

void note_effect(WorldAnalysis& analysis, const OperatorEffect& effect, bool can_run) {
    const bool is_named = effect.target == EffectTarget::noun || effect.target == EffectTarget::second;
    analysis.anything_may_move |= effect.property == property::fixed;
    if (effect.sort == EffectSort::create) {
        analysis.created.add_with_contents(effect.definition);
        if (can_run) {
            analysis.at_hand.add_with_contents(effect.definition);
        }
    } else if (effect.moves() || effect.sort == EffectSort::attempt) {
        if (effect.target == EffectTarget::copies) {
            (effect.moves() ? analysis.moved : analysis.tried).add(effect.definition);
        } else if (effect.target != (effect.moves() ? EffectTarget::hero : EffectTarget::none)) {
            analysis.anything_may_move |= effect.moves();
            analysis.hidden_things_may_move |= !is_named;
        }
    }
}

void note_actors(WorldAnalysis& analysis) {
    const World& world = analysis.world;
    const auto add = [&](DefinitionId id) {
        analysis.actors.add(id);
        analysis.actor_lineages.add_lineage(id);
    };
    const auto note_attempt = [&](const Effect& effect) {
        const auto* attempt = std::get_if<effect::Try>(&effect.does);
        if (attempt != nullptr && attempt->actor && attempt->actor->op == Op::definition) {
            add(attempt->actor->id<DefinitionId>());
        } else if (attempt != nullptr && attempt->actor && attempt->actor->op != Op::actor) {
            analysis.anyone_may_act |=
                attempt->actor->op != Op::constant || attempt->actor->value != Location::hero().pack();
        }
    };
    for (const DefinitionId id : world.definitions.keys()) {
        if (const auto& obeys = world.definitions[id].obeys;
            obeys && (obeys->op != Op::constant || obeys->value != 0)) {
            add(id);
        }
    }
    for (const Rule& rule : world.rules) {
        each_effect(rule.effects, note_attempt);
    }
    for (const Procedure& procedure : world.procedures) {
        each_effect(procedure.effects, note_attempt);
    }
}

std::vector<DefinitionId> find_left_out(const WorldAnalysis& analysis) {
    // Don't report a parent as unused; report the child. Likewise report a holder, and not its contents.
    DefinitionSet reported_elsewhere(analysis.world);
    for (const Definition& definition : analysis.world.definitions) {
        reported_elsewhere.add_lineage(definition.parent);
        for (const DefinitionId inner : definition.contents) {
            reported_elsewhere.add_lineage(inner);
        }
    }
    const auto only_keeps_vars = [](const Definition& definition) {
        return !definition.copies.empty() && std::ranges::any_of(definition.properties, [](const auto& one) {
            return one.first.index() >= property::ids.size();
        });
    };
    std::vector<DefinitionId> left_out;
    for (const auto& [id, spot] : analysis.origins.definitions) {
        if (analysis.is_authors(spot) && !reported_elsewhere.has(id) && !analysis.placed.has(id) &&
            !analysis.at_hand.has(id) && !analysis.created.has(id) && !analysis.moved.has(id) &&
            !only_keeps_vars(analysis.world.definitions[id])) {
            left_out.push_back(id);
        }
    }
    return left_out;
}

} // namespace

void DefinitionSet::add_lineage(DefinitionId id) {
    for (; id && !has(id); id = world_->definitions[id].parent) {
        add(id);
    }
}

void DefinitionSet::add_with_contents(DefinitionId id) {
    if (unpacked_.insert(id).second) {
        add_lineage(id);
        for (const DefinitionId inner : world_->definitions[id].contents) {
            add_with_contents(inner);
        }
    }
}

bool DefinitionSet::has_ancestor_of(DefinitionId id) const {
    while (id && !has(id)) {
        id = world_->definitions[id].parent;
    }
    return static_cast<bool>(id);
}

WorldAnalysis::WorldAnalysis(View start, const Origins& where)
    : view(start), world(start.world()), origins(where), operators(world),
      possible(find_possibilities(start, operators)), at_hand(world), placed(world), created(world),
      moved(world), tried(world), actors(world), actor_lineages(world) {
    for (const std::vector<bool>& cells : possible.reach.cells) {
        maps_reached.push_back(std::find(cells.begin(), cells.end(), true) != cells.end());
    }
    for (const ThingId thing : world.copies.keys()) {
        if (possible.reach.has(thing)) {
            at_hand.add_lineage(world.copies[thing].definition);
        }
        if (world.copies[outermost(world, thing)].location != Location::nowhere()) {
            placed.add_lineage(world.copies[thing].definition);
        }
    }
    for (const RuleId id : world.rules.keys()) {
        for (const OperatorEffect& effect : operators.rules[id].effects) {
            note_effect(*this, effect, possible.rules[id.index()]);
        }
    }
    for (const VerbId verb : operators.general) {
        for (const OperatorEffect& effect : operators.verbs[verb].effects) {
            note_effect(*this, effect, true);
        }
    }
    note_actors(*this);
    left_out = find_left_out(*this);
}

bool WorldAnalysis::is_authors(Spot spot) const {
    return spot.file == Origins::own_file ||
           (spot.file > Origins::own_file && !is_bundled_library(world.sources[spot.file].name));
}

bool WorldAnalysis::is_cut_off(Location place) const {
    return place.is_cell() ? !maps_reached[place.map().index()] : place.is_room() && !reaches(place);
}

std::vector<Location> WorldAnalysis::places_of(ThingId thing) const {
    const Copy& copy = world.copies[outermost(world, thing)];
    if (copy.location == Location::hero()) {
        return {world.hero.start};
    }
    // Each of thousands of things may be inside one that is found in thousands of places.
    constexpr std::size_t most_for_contents = 64;
    std::span<const Location> spread = copy.places;
    if (&copy != &world.copies[thing]) {
        spread = spread.first(std::min(spread.size(), most_for_contents));
    }
    std::vector<Location> places =
        copy.location.is_place() ? std::vector{copy.location} : std::vector(spread.begin(), spread.end());
    // One cell stands for a whole map.
    std::ranges::transform(places, places.begin(),
                           [](Location place) { return place.is_map() ? Location(place.map(), {}) : place; });
    return places;
}

void WorldAnalysis::each_exit(const std::function<void(Location, Direction, const Exit&)>& visit) const {
    for (const RoomId room : world.rooms.keys()) {
        for (const auto& [direction, exit] : world.rooms[room].exits) {
            if (exit.to.is_place()) {
                visit(Location(room), direction, exit);
            }
        }
    }
    for (const Map& map : world.maps) {
        for (const auto& [cell, exit] : map.exits) {
            if (exit.to.is_place()) {
                visit(cell, Direction::in, exit);
            }
        }
    }
}

std::string WorldAnalysis::name(Location place) const {
    return place.is_room() ? fmt::format("'{}'", world.place_id(place)) : world.place_id(place);
}

std::string WorldAnalysis::name(ThingId thing) const {
    return fmt::format("'{}'", view.definition(thing).id);
}

std::string WorldAnalysis::line(Spot spot, Spot seen_from) const {
    return spot.file == seen_from.file ? fmt::format("line {}", spot.line)
                                       : world.describe({spot.file, spot.line});
}

} // namespace frupal
