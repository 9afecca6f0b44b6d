#include "check/routes.hpp"

#include "analysis/rule_parts.hpp"
#include "check/graph.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>
#include <queue>

namespace frupal {
namespace {

// The graph's nodes are these two, one for leaving each map, and then the areas.
constexpr std::size_t from_anywhere = 0;
constexpr std::size_t to_anywhere = 1;
constexpr std::size_t first_map = 2;

/// A rule about a thing that is in more places than this is taken to run anywhere.
constexpr std::size_t most_homes = 64;

bool ends_game(const Rule& rule) {
    bool ends = false;
    each_effect(rule.effects,
                [&](const Effect& effect) { ends |= std::holds_alternative<effect::End>(effect.does); });
    return ends;
}

Location place_named_by(const Expression& expression) {
    return expression.op == Op::constant && expression.type == Type::location
               ? Location::unpack(expression.value)
               : Location();
}

} // namespace

Areas::Areas(const Survey& survey) : survey_(&survey), labels_(survey.world.maps.size()) {
    for (const RoomId room : survey.world.rooms.keys()) {
        first_places_.emplace_back(room);
    }
}

std::size_t Areas::of(Location place) {
    if (place.is_room()) {
        return place.room().index();
    }
    const Map& map = survey_->world.maps[place.map()];
    std::vector<std::uint32_t>& labels = labels_[place.map().index()];
    labels.resize(map.tiles.size());
    if (labels[map.index_of(place.point())] == 0) {
        first_places_.push_back(place);
        const auto label = static_cast<std::uint32_t>(size());
        if (survey_->is_cut_off(place)) {
            std::ranges::fill(labels, label);
        } else {
            fill(place, label);
        }
    }
    return labels[map.index_of(place.point())] - 1;
}

void Areas::fill(Location cell, std::uint32_t label) {
    const Map& map = survey_->world.maps[cell.map()];
    const std::vector<bool>& reached = survey_->possible.reach.cells[cell.map().index()];
    std::vector<std::uint32_t>& labels = labels_[cell.map().index()];
    const auto standing = [&](std::size_t index) {
        return std::pair<bool, bool>(reached[index],
                                     !reached[index] && survey_->world.terrains[map.tiles[index]].blocks);
    };
    const auto wanted = standing(map.index_of(cell.point()));
    std::queue<Point> waiting;
    const auto visit = [&](Point point) {
        if (map.contains(point) && labels[map.index_of(point)] == 0 &&
            standing(map.index_of(point)) == wanted) {
            labels[map.index_of(point)] = label;
            waiting.push(point);
        }
    };
    for (visit(cell.point()); !waiting.empty(); waiting.pop()) {
        for (const Direction direction : straight_directions) {
            visit(waiting.front() + offset_of(direction));
        }
    }
}

Routes::Routes(const Survey& survey, Areas& areas) : survey_(&survey), areas_(&areas), strays_(survey.world) {
    note_homes();
    Graph graph;
    survey.each_exit([&](Location from, Direction /*direction*/, const Exit& exit) {
        if (survey.reaches(from) && survey.reaches(exit.to)) {
            const std::size_t start = node(from);
            graph.add_edge(start, node(exit.to));
        }
    });
    for (const RuleId id : survey.world.rules.keys()) {
        const Rule& rule = survey.world.rules[id];
        if (!survey.possible.rules[id.index()]) {
            continue;
        }
        if (ends_game(rule)) {
            note_ending(rule);
        }
        each_effect(rule.effects, [&](const Effect& effect) {
            if (const Expression* where = hero_sent_by(effect)) {
                const Location place = place_named_by(*where);
                const std::size_t goal = place.is_place() ? node(place) : to_anywhere;
                const std::vector<Region> scene = scene_of(rule);
                for (const Region& region : scene) {
                    graph.add_edge(node(region), goal);
                }
                if (scene.empty()) {
                    graph.add_edge(from_anywhere, goal);
                }
            }
        });
    }
    for (std::size_t area = 0; area < areas.size(); ++area) {
        if (const Location place = areas.place_in(area); survey.reaches(place)) {
            graph.add_edge(node(place), from_anywhere);
            graph.add_edge(to_anywhere, node(place));
            if (place.is_cell()) {
                graph.add_edge(node(place), node(Region(place.map())));
            }
        }
    }
    circuits_ = graph.groups();
}

bool Routes::can_end_at(Location place) const {
    return endings_.contains(node(place)) ||
           (place.is_cell() && endings_.contains(node(Region(place.map()))));
}

std::size_t Routes::node(Location place) const {
    return first_map + survey_->world.maps.size() + areas_->of(place);
}

std::size_t Routes::node(const Region& region) const {
    return std::visit(Overloaded{[this](Location place) { return node(place); },
                                 [](MapId map) { return first_map + map.index(); },
                                 [](TerrainId) { return from_anywhere; }},
                      region);
}

void Routes::note_homes() {
    const World& world = survey_->world;
    for (const Rule& rule : world.rules) {
        for (const Pattern& pattern : rule.patterns) {
            homes_.try_emplace(pattern.noun);
            homes_.try_emplace(pattern.second);
        }
    }
    for (const ThingId thing : world.copies.keys()) {
        const Copy& copy = world.copies[thing];
        if (survey_->anything_may_move || !survey_->view.has(thing, property::fixed) ||
            copy.location.thing() || copy.location == Location::hero() ||
            survey_->moved.has_ancestor_of(copy.definition)) {
            strays_.add_lineage(copy.definition);
        }
        for (const Location place : survey_->places_of(thing)) {
            // Asking for the node also gives the place a circuit.
            if (const std::size_t home = node(place); world.definitions[copy.definition].win) {
                endings_.insert(home);
            }
            for (DefinitionId id = copy.definition; id; id = world.definitions[id].parent) {
                if (const auto homes = homes_.find(id);
                    homes != homes_.end() && homes->second.size() <= most_homes) {
                    // On a map, a thing can be named from another cell.
                    homes->second.insert(place.is_cell() ? Region(place.map()) : Region(place));
                }
            }
        }
    }
}

std::vector<Region> Routes::scene_of(const Rule& rule) const {
    if (!rule.regions.empty()) {
        return rule.regions;
    }
    const auto stays_home = [this](DefinitionId id) {
        return id && !strays_.has(id) && !survey_->created.has(id) && homes_.at(id).size() <= most_homes;
    };
    std::vector<Region> scene;
    for (const Pattern& pattern : rule.patterns) {
        if (pattern.region) {
            scene.push_back(*pattern.region);
        } else if (pattern.trigger == Trigger::start) {
            scene.emplace_back(survey_->world.hero.start);
        } else if (const DefinitionId id = stays_home(pattern.noun) ? pattern.noun : pattern.second;
                   stays_home(id)) {
            scene.insert(scene.end(), homes_.at(id).begin(), homes_.at(id).end());
        } else {
            return {};
        }
    }
    return scene;
}

void Routes::note_ending(const Rule& rule) {
    const auto note = [this](const Region& region) { endings_.insert(node(region)); };
    std::ranges::for_each(rule.regions, note);
    for (const Pattern& pattern : rule.patterns) {
        if (pattern.region) {
            note(*pattern.region);
        }
        for (const DefinitionId id : {pattern.noun, pattern.second}) {
            std::ranges::for_each(homes_.at(id), note);
        }
    }
    const auto note_places = [&](const Expression& condition) {
        each_part(condition, [&](const Expression& part) {
            if (place_named_by(part).is_place()) {
                note(place_named_by(part));
            }
        });
    };
    if (rule.condition) {
        note_places(*rule.condition);
    }
    each_effect(rule.effects, [&](const Effect& effect) {
        if (std::holds_alternative<effect::Choose>(effect.does)) {
            each_expression(survey_->world, effect, note_places);
        }
    });
}

} // namespace frupal
