// Rules that no game can set off.
#include "analysis/rule_parts.hpp"
#include "check/graph.hpp"
#include "check/passes.hpp"
#include "platform/overloaded.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// The rules whose preconditions are never met. It reports only root causes: not a rule that waits for
/// another such rule, nor one that waits for a thing or a place with a warning of its own.
class UnreachableRules {
public:
    explicit UnreachableRules(const WorldAnalysis& analysis)
        : analysis_(analysis), world_(analysis.world), excused_(world_), unused_(world_) {
        for (const DefinitionId id : analysis.left_out) {
            (analysis.origins.definitions.at(id).file == Origins::own_file ? excused_ : unused_)
                .add_with_contents(id);
        }
        for (const RuleId id : world_.rules.keys()) {
            if (!analysis.possible.rules[id.index()]) {
                graph_.add_node(id.index());
                for (const OperatorEffect& effect : analysis.operators.rules[id].effects) {
                    note_product(id, effect);
                }
            }
        }
        for (const RuleId id : world_.rules.keys()) {
            if (!analysis.possible.rules[id.index()]) {
                reasons_[id] = reason_for(id);
            }
        }
    }

    std::map<RuleId, std::string> causes() const {
        std::map<RuleId, std::string> causes;
        for (const Graph::Nodes& group : graph_.sources()) {
            const auto is_excused = [this](std::size_t node) { return consequences_.contains(RuleId(node)); };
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

    void produce(RuleId rule, std::size_t product) {
        graph_.add_edge(rule.index(), product);
        products_.insert(product);
    }

    void note_product(RuleId rule, const OperatorEffect& effect) {
        if (effect.variable) {
            produce(rule, node(effect.variable));
        }
        DefinitionId brought =
            effect.sort == EffectSort::create || effect.moves() ? effect.definition : DefinitionId();
        for (; brought; brought = world_.definitions[brought].parent) {
            produce(rule, node(brought));
        }
    }

    void wait_for(RuleId rule, std::size_t product) {
        if (products_.contains(product)) {
            graph_.add_edge(product, rule.index());
        }
    }

    void wait_for(RuleId rule, DefinitionId id) {
        wait_for(rule, node(id));
        if (analysis_.placed.has(id) || excused_.has(id) ||
            (unused_.has(id) && analysis_.origins.rules[rule].start.file != Origins::own_file)) {
            consequences_.insert(rule);
        }
    }

    void wait_for(RuleId rule, const Region& region) {
        const auto* place = std::get_if<Location>(&region);
        if (place != nullptr ? analysis_.is_cut_off(*place) : std::holds_alternative<MapId>(region)) {
            consequences_.insert(rule);
        }
    }

    bool is_never_in(const Region& region) const {
        return std::visit(Overloaded{[this](Location place) { return !analysis_.reaches(place); },
                                     [this](MapId map) { return !analysis_.maps_reached[map.index()]; },
                                     [](TerrainId) { return false; }},
                          region);
    }

    DefinitionId missing_thing(const Pattern& pattern) const {
        for (const DefinitionId id : {pattern.noun, pattern.second}) {
            if (id && !analysis_.at_hand.has(id) && !matches_from_afar(world_, pattern)) {
                return id;
            }
        }
        return {};
    }

    void wait_for_condition(RuleId id, const Expression& condition) {
        each_part(condition, [&](const Expression& part) {
            if (part.op == Op::variable) {
                wait_for(id, node(part.id<VariableId>()));
            } else if (part.op == Op::definition && !analysis_.at_hand.has(part.id<DefinitionId>())) {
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

    const WorldAnalysis& analysis_;
    const World& world_;
    DefinitionSet excused_;
    /// What a library offers and the world does not use. Its rules for those are no fault.
    DefinitionSet unused_;
    /// From each rule to what it would bring about, and from that to the rules that wait for it.
    Graph graph_;
    std::set<std::size_t> products_;
    std::set<RuleId> consequences_;
    std::map<RuleId, std::string> reasons_;
};

} // namespace

void warn_of_rules_that_never_run(const WorldAnalysis& analysis, std::span<const Diagnostic> said,
                                  Problems& problems) {
    std::set<std::pair<std::string, std::uint32_t>> lines_said;
    for (const Diagnostic& diagnostic : said) {
        lines_said.emplace(diagnostic.file, diagnostic.line);
    }
    std::map<RuleId, std::string> reasons = find_rules_passed_over(analysis);
    for (const auto& [id, reason] : UnreachableRules(analysis).causes()) {
        // A bundled library's rules may be for things that this world does not use.
        if (analysis.is_authors(analysis.origins.rules[id].start)) {
            reasons.try_emplace(id, reason);
        }
    }
    for (const auto& [id, reason] : reasons) {
        const auto [spot, last_line] = analysis.origins.rules[id];
        const std::string& file = analysis.world.sources[spot.file].name;
        if (lines_said.lower_bound({file, spot.line}) == lines_said.upper_bound({file, last_line})) {
            problems.warn(spot, "this rule can never run: " + reason);
        }
    }
}

} // namespace frupal
