// Rules that no game can set off.
#include "analysis/rule_parts.hpp"
#include "check/graph.hpp"
#include "check/passes.hpp"
#include "platform/overloaded.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// The rules that need what never comes about. One that waits only for another such rule, or for a thing or a
/// place that has a warning of its own, is not a cause.
class StarvedRules {
public:
    explicit StarvedRules(const Survey& survey)
        : survey_(survey), world_(survey.world), excused_(world_), unused_(world_) {
        for (const DefinitionId id : survey.left_out) {
            (survey.origins.definitions.at(id).file == Origins::own_file ? excused_ : unused_)
                .add_with_contents(id);
        }
        for (const RuleId id : world_.rules.keys()) {
            if (!survey.possible.rules[id.index()]) {
                graph_.add_node(id.index());
                each_effect(world_.rules[id].effects, [&](const Effect& effect) { note_gift(id, effect); });
            }
        }
        for (const RuleId id : world_.rules.keys()) {
            if (!survey.possible.rules[id.index()]) {
                reasons_[id] = reason_for(id);
            }
        }
    }

    std::map<RuleId, std::string> causes() const {
        std::map<RuleId, std::string> causes;
        for (const Graph::Nodes& group : graph_.sources()) {
            const auto is_excused = [this](std::size_t node) { return followers_.contains(RuleId(node)); };
            if (const auto found = reasons_.find(RuleId(group.front()));
                found != reasons_.end() && std::ranges::none_of(group, is_excused)) {
                causes.insert(*found);
            }
        }
        return causes;
    }

private:
    // The graph's nodes are the rules, the variables, and then the definitions.
    std::size_t node(VariableId id) const { return world_.rules.size() + id.index(); }
    std::size_t node(DefinitionId id) const { return node(VariableId(world_.variables.size())) + id.index(); }

    void give(RuleId rule, std::size_t gift) {
        graph_.add_edge(rule.index(), gift);
        gifts_.insert(gift);
    }

    void note_gift(RuleId rule, const Effect& effect) {
        DefinitionId brought;
        if (const auto* set = std::get_if<effect::Set>(&effect.does);
            set != nullptr && set->target.op == Op::variable) {
            give(rule, node(set->target.id<VariableId>()));
        } else if (const auto* create = std::get_if<effect::Create>(&effect.does)) {
            brought = create->definition;
        } else if (const Expression* what = moved_by(effect); what != nullptr && what->op == Op::definition) {
            brought = what->id<DefinitionId>();
        }
        for (; brought; brought = world_.definitions[brought].parent) {
            give(rule, node(brought));
        }
    }

    void wait_for(RuleId rule, std::size_t gift) {
        if (gifts_.contains(gift)) {
            graph_.add_edge(gift, rule.index());
        }
    }

    void wait_for(RuleId rule, DefinitionId id) {
        wait_for(rule, node(id));
        if (survey_.placed.has(id) || excused_.has(id) ||
            (unused_.has(id) && survey_.origins.rules[rule].start.file != Origins::own_file)) {
            followers_.insert(rule);
        }
    }

    void wait_for(RuleId rule, const Region& region) {
        const auto* place = std::get_if<Location>(&region);
        if (place != nullptr ? survey_.is_cut_off(*place) : std::holds_alternative<MapId>(region)) {
            followers_.insert(rule);
        }
    }

    bool is_never_in(const Region& region) const {
        return std::visit(Overloaded{[this](Location place) { return !survey_.reaches(place); },
                                     [this](MapId map) { return !survey_.maps_reached[map.index()]; },
                                     [](TerrainId) { return false; }},
                          region);
    }

    DefinitionId missing_thing(const Pattern& pattern) const {
        const bool from_afar =
            world_.maps.size() > 0 && (!pattern.verb || pattern.verb == verb::named("examine"));
        for (const DefinitionId id : {pattern.noun, pattern.second}) {
            if (id && !survey_.at_hand.has(id) && !from_afar) {
                return id;
            }
        }
        return {};
    }

    void wait_for_condition(RuleId id, const Expression& condition) {
        each_part(condition, [&](const Expression& part) {
            if (part.op == Op::variable) {
                wait_for(id, node(part.id<VariableId>()));
            } else if (part.op == Op::definition && !survey_.at_hand.has(part.id<DefinitionId>())) {
                wait_for(id, part.id<DefinitionId>());
            } else if (part.op == Op::visited && part.operands.front().op == Op::constant) {
                wait_for(id, Region(Location::unpack(part.operands.front().value)));
            }
        });
    }

    std::string reason_for(RuleId id) {
        const Rule& rule = world_.rules[id];
        if (!rule.regions.empty() &&
            std::ranges::all_of(rule.regions, [this](const Region& one) { return is_never_in(one); })) {
            std::ranges::for_each(rule.regions, [&](const Region& one) { wait_for(id, one); });
            return "the hero is never where its `in` says";
        }
        const auto never_matches = [this](const Pattern& pattern) {
            return missing_thing(pattern) || (pattern.region && is_never_in(*pattern.region));
        };
        if (std::ranges::all_of(rule.patterns, never_matches)) {
            for (const Pattern& pattern : rule.patterns) {
                pattern.region ? wait_for(id, *pattern.region) : wait_for(id, missing_thing(pattern));
            }
            const DefinitionId missing = missing_thing(rule.patterns.front());
            return missing ? fmt::format("no '{}' is ever at hand", world_.definitions[missing].id)
                           : "the hero never arrives there";
        }
        const auto is_terrain = [](const Region& one) { return std::holds_alternative<TerrainId>(one); };
        const bool needs_terrain = std::ranges::any_of(rule.regions, is_terrain) ||
                                   std::ranges::any_of(rule.patterns, [&](const Pattern& pattern) {
                                       return pattern.region && is_terrain(*pattern.region);
                                   });
        if (!rule.condition) {
            return needs_terrain ? "the hero is never on that terrain" : "what it matches never happens";
        }
        wait_for_condition(id, *rule.condition);
        return needs_terrain ? "its `if` never holds with the hero on that terrain" : "its `if` never holds";
    }

    const Survey& survey_;
    const World& world_;
    DefinitionSet excused_;
    /// What a library offers and the world does not use. Its rules for those are no fault.
    DefinitionSet unused_;
    /// From each rule to what it would bring about, and from that to the rules that wait for it.
    Graph graph_;
    std::set<std::size_t> gifts_;
    std::set<RuleId> followers_;
    std::map<RuleId, std::string> reasons_;
};

} // namespace

void warn_of_rules_that_never_run(const Survey& survey, std::span<const Diagnostic> said,
                                  Problems& problems) {
    std::set<std::pair<std::string, std::uint32_t>> lines_said;
    for (const Diagnostic& diagnostic : said) {
        lines_said.emplace(diagnostic.file, diagnostic.line);
    }
    std::map<RuleId, std::string> reasons = find_rules_passed_over(survey);
    for (const auto& [id, reason] : StarvedRules(survey).causes()) {
        // A bundled library's rules may be for things that this world does not use.
        if (survey.is_authors(survey.origins.rules[id].start)) {
            reasons.try_emplace(id, reason);
        }
    }
    for (const auto& [id, reason] : reasons) {
        const auto [spot, last_line] = survey.origins.rules[id];
        const std::string& file = survey.world.sources[spot.file].name;
        if (lines_said.lower_bound({file, spot.line}) == lines_said.upper_bound({file, last_line})) {
            problems.warn(spot, "this rule can never run: " + reason);
        }
    }
}

} // namespace frupal
