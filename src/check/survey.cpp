#include "check/survey.hpp"

#include "analysis/rule_parts.hpp"
#include "load/yaml/built_in.hpp"
#include "platform/bundle.hpp"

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

void note_effect(Survey& survey, const Effect& effect, bool can_run) {
    if (const auto* create = std::get_if<effect::Create>(&effect.does)) {
        survey.created.add_with_contents(create->definition);
        if (can_run) {
            survey.at_hand.add_with_contents(create->definition);
        }
    } else if (const auto* set = std::get_if<effect::Set>(&effect.does)) {
        survey.anything_may_move |=
            set->target.op == Op::property && set->target.id<PropertyId>() == property::fixed;
    } else if (const Expression* what = moved_by(effect); what != nullptr && what->op == Op::definition) {
        survey.moved.add(what->id<DefinitionId>());
    } else if (what != nullptr && what->op != Op::constant) {
        survey.anything_may_move = true;
        survey.hidden_things_may_move |= what->op != Op::noun && what->op != Op::second;
    } else if (const auto* attempt = std::get_if<effect::Try>(&effect.does)) {
        for (const Expression& thing : attempt->things) {
            if (thing.op == Op::definition) {
                survey.tried.add(thing.id<DefinitionId>());
            } else {
                survey.hidden_things_may_move |= thing.op != Op::noun && thing.op != Op::second;
            }
        }
    }
}

std::vector<DefinitionId> find_left_out(const Survey& survey) {
    // The fault of a class lies with its heirs, and that of contents with their holder.
    DefinitionSet spoken_for(survey.world);
    for (const Definition& definition : survey.world.definitions) {
        spoken_for.add_lineage(definition.parent);
        for (const DefinitionId inner : definition.contents) {
            spoken_for.add_lineage(inner);
        }
    }
    const auto only_keeps_vars = [](const Definition& definition) {
        return !definition.copies.empty() && std::ranges::any_of(definition.properties, [](const auto& one) {
            return one.first.index() >= property::ids.size();
        });
    };
    std::vector<DefinitionId> left_out;
    for (const auto& [id, spot] : survey.origins.definitions) {
        if (survey.is_authors(spot) && !spoken_for.has(id) && !survey.placed.has(id) &&
            !survey.at_hand.has(id) && !survey.created.has(id) && !survey.moved.has(id) &&
            !only_keeps_vars(survey.world.definitions[id])) {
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

Survey::Survey(View start, const Origins& where)
    : view(start), world(start.world()), origins(where), possible(find_possibilities(start)), at_hand(world),
      placed(world), created(world), moved(world), tried(world) {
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
        each_effect(world.rules[id].effects,
                    [&](const Effect& effect) { note_effect(*this, effect, possible.rules[id.index()]); });
    }
    left_out = find_left_out(*this);
}

bool Survey::is_authors(Spot spot) const {
    return spot.file == Origins::own_file ||
           (spot.file > Origins::own_file &&
            std::ranges::count(bundled_names("worlds/lib"), world.sources[spot.file].name,
                               bundled_source_name) == 0);
}

bool Survey::is_cut_off(Location place) const {
    return place.is_cell() ? !maps_reached[place.map().index()] : place.is_room() && !reaches(place);
}

std::vector<Location> Survey::places_of(ThingId thing) const {
    const Copy& copy = world.copies[outermost(world, thing)];
    if (copy.location == Location::hero()) {
        return {world.hero.start};
    }
    // Each of thousands of things may be inside one that is found in thousands of places.
    constexpr std::size_t most_for_contents = 64;
    if (&copy != &world.copies[thing] && copy.places.size() > most_for_contents) {
        return {copy.places.begin(), copy.places.begin() + most_for_contents};
    }
    return copy.location.is_place() ? std::vector{copy.location} : copy.places;
}

void Survey::each_exit(const std::function<void(Location, Direction, const Exit&)>& visit) const {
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

std::string Survey::name(Location place) const {
    return place.is_room() ? fmt::format("'{}'", world.place_id(place)) : world.place_id(place);
}

std::string Survey::name(ThingId thing) const {
    return fmt::format("'{}'", view.definition(thing).id);
}

std::string Survey::line(Spot spot, Spot seen_from) const {
    return spot.file == seen_from.file ? fmt::format("line {}", spot.line)
                                       : world.describe({spot.file, spot.line});
}

const Expression* moved_by(const Effect& effect) {
    if (const auto* move = std::get_if<effect::Move>(&effect.does)) {
        return &move->what;
    }
    const auto* roam = std::get_if<effect::Roam>(&effect.does);
    return roam != nullptr ? &roam->what : nullptr;
}

const Expression* hero_sent_by(const Effect& effect) {
    const auto* move = std::get_if<effect::Move>(&effect.does);
    if (move == nullptr || move->where.op == Op::here) {
        return nullptr;
    }
    const Op what = move->what.op;
    const bool is_thing = what == Op::definition || what == Op::noun || what == Op::second || what == Op::it;
    return is_thing ? nullptr : &move->where;
}

} // namespace frupal
