#include "check/routes.hpp"

#include "analysis/rule_parts.hpp"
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

} // namespace

Areas::Areas(const WorldAnalysis& analysis) : analysis_(&analysis), labels_(analysis.world.maps.size()) {
    for (const RoomId room : analysis.world.rooms.keys()) {
        first_places_.emplace_back(room);
    }
}

std::size_t Areas::of(Location place) {
    if (place.is_room()) {
        return place.room().index();
    }
    const Map& map = analysis_->world.maps[place.map()];
    std::vector<std::uint32_t>& labels = labels_[place.map().index()];
    labels.resize(map.tiles.size());
    if (labels[map.index_of(place.point())] == 0) {
        first_places_.push_back(place);
        const auto label = static_cast<std::uint32_t>(size());
        if (analysis_->is_cut_off(place)) {
            std::ranges::fill(labels, label);
        } else {
            fill(place, label);
        }
    }
    return labels[map.index_of(place.point())] - 1;
}

void Areas::fill(Location cell, std::uint32_t label) {
    const Map& map = analysis_->world.maps[cell.map()];
    const std::vector<bool>& reached = analysis_->possible.reach.cells[cell.map().index()];
    std::vector<std::uint32_t>& labels = labels_[cell.map().index()];
    const auto standing = [&](std::size_t index) {
        return std::pair<bool, bool>(reached[index],
                                     !reached[index] && analysis_->world.terrains[map.tiles[index]].blocks);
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

Routes::Routes(const WorldAnalysis& analysis, Areas& areas)
    : analysis_(&analysis), areas_(&areas), mobile_(analysis.world) {
    note_homes();
    Graph graph;
    analysis.each_exit([&](Location from, Direction /*direction*/, const Exit& exit) {
        if (analysis.reaches(from) && analysis.reaches(exit.to)) {
            const std::size_t start = node(from);
            graph.add_edge(start, node(exit.to));
        }
    });
    std::vector<const Rule*> ending;
    for (const RuleId id : analysis.world.rules.keys()) {
        if (const Operator& op = analysis.operators.rules[id]; analysis.possible.rules[id.index()]) {
            add_operator(op, graph);
            if (op.has(EffectSort::win) || op.has(EffectSort::lose)) {
                ending.push_back(op.rule);
            }
        }
    }
    note_endings(std::move(ending));
    for (const VerbId verb : analysis.operators.general) {
        add_operator(analysis.operators.verbs[verb], graph);
    }
    for (std::size_t area = 0; area < areas.size(); ++area) {
        if (const Location place = areas.place_in(area); analysis.reaches(place)) {
            graph.add_edge(node(place), from_anywhere);
            graph.add_edge(to_anywhere, node(place));
            if (place.is_cell()) {
                graph.add_edge(node(place), node(Region(place.map())));
            }
        }
    }
    components_ = graph.components();
}

void Routes::add_operator(const Operator& op, Graph& graph) {
    for (const OperatorEffect& effect : op.effects) {
        if (!effect.teleports()) {
            continue;
        }
        const std::size_t goal = effect.destination().is_place() ? node(effect.destination()) : to_anywhere;
        const std::vector<Region> regions =
            op.rule != nullptr ? regions_for(*op.rule) : std::vector<Region>();
        for (const Region& region : regions) {
            graph.add_edge(node(region), goal);
        }
        if (regions.empty()) {
            graph.add_edge(from_anywhere, goal);
        }
    }
}

bool Routes::can_end_at(Location place) const {
    return endings_.contains(node(place)) ||
           (place.is_cell() && endings_.contains(node(Region(place.map()))));
}

std::size_t Routes::node(Location place) const {
    return first_map + analysis_->world.maps.size() + areas_->of(place);
}

std::size_t Routes::node(const Region& region) const {
    return std::visit(Overloaded{[this](Location place) { return node(place); },
                                 [](MapId map) { return first_map + map.index(); },
                                 [](TerrainId) { return from_anywhere; }},
                      region);
}

void Routes::note_homes() {
    const World& world = analysis_->world;
    for (const Rule& rule : world.rules) {
        for (const Pattern& pattern : rule.patterns) {
            homes_.try_emplace(pattern.noun);
            homes_.try_emplace(pattern.second);
        }
    }
    std::set<RoomId> seen;
    for (const Room& room : world.rooms) {
        seen.insert(room.sees.begin(), room.sees.end());
    }
    for (const ThingId thing : world.copies.keys()) {
        const Copy& copy = world.copies[thing];
        const Definition& definition = world.definitions[copy.definition];
        if (analysis_->anything_may_move || !analysis_->view.has(thing, property::fixed) ||
            definition.pushable || definition.rideable || analysis_->may_act(copy.definition) ||
            copy.location.thing() || copy.location == Location::hero() ||
            analysis_->moved.has_ancestor_of(copy.definition)) {
            mobile_.add_lineage(copy.definition);
        }
        for (const Location place : analysis_->places_of(thing)) {
            if (seen.contains(place.room())) {
                mobile_.add_lineage(copy.definition);
            }
            // Asking for the node also gives the place a component.
            if (const std::size_t home = node(place); definition.win) {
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

std::vector<Region> Routes::regions_for(const Rule& rule) const {
    // It says where another is, and not the hero.
    if (rule.by) {
        return {};
    }
    if (!rule.regions.empty()) {
        return rule.regions;
    }
    const auto stays_home = [this](DefinitionId id) {
        return id && !mobile_.has(id) && !analysis_->created.has(id) && homes_.at(id).size() <= most_homes;
    };
    std::vector<Region> regions;
    for (const Pattern& pattern : rule.patterns) {
        if (pattern.region) {
            regions.push_back(*pattern.region);
        } else if (pattern.trigger == Trigger::start) {
            regions.emplace_back(analysis_->world.hero.start);
        } else if (const DefinitionId id = stays_home(pattern.noun) ? pattern.noun : pattern.second;
                   stays_home(id)) {
            regions.insert(regions.end(), homes_.at(id).begin(), homes_.at(id).end());
        } else {
            return {};
        }
    }
    return regions;
}

void Routes::note_endings(std::vector<const Rule*> ending) {
    const World& world = analysis_->world;
    // A question is known by its number too, since all share one var.
    using Cause = std::pair<VariableId, Value>;
    const auto cause = [&](VariableId variable, const Expression* value) {
        return Cause(variable, variable == world.asking.prompt && value != nullptr ? value->value : 0);
    };
    std::map<Cause, std::vector<const Rule*>> setters;
    for (const Operator& op : analysis_->operators.rules) {
        for (const OperatorEffect& effect : op.effects) {
            if (effect.variable && world.variables[effect.variable].is_internal) {
                setters[cause(effect.variable, effect.value)].push_back(op.rule);
            }
        }
    }
    while (!ending.empty()) {
        const Rule& rule = *ending.back();
        ending.pop_back();
        note_ending(rule);
        if (!rule.is_derived || !rule.condition) {
            continue;
        }
        each_part(*rule.condition, [&](const Expression& part) {
            if (part.operands.size() == 2 && part.operands.front().op == Op::variable) {
                if (auto found = setters.extract(
                        cause(part.operands.front().id<VariableId>(), &part.operands.back()))) {
                    ending.insert(ending.end(), found.mapped().begin(), found.mapped().end());
                }
            }
        });
    }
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
            if (part.op == Op::constant && part.type == Type::location &&
                Location::unpack(part.value).is_place()) {
                note(Location::unpack(part.value));
            } else if (part.op == Op::region) {
                for (const Location member : analysis_->world.regions[part.id<RegionId>()].members) {
                    note(member.is_map() ? Region(member.map()) : Region(member));
                }
            }
        });
    };
    if (rule.condition) {
        note_places(*rule.condition);
    }
    each_effect(analysis_->world, rule.effects, [&](const Effect& effect) {
        if (std::holds_alternative<effect::Choose>(effect.does)) {
            each_expression(analysis_->world, effect, note_places);
        }
    });
}

} // namespace frupal
