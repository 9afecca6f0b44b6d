// Rules that no game can set off: because their action never succeeds, because another rule always stops it
// first, or because what they wait for never happens.
#include "analysis/rule_parts.hpp"
#include "check/graph.hpp"
#include "check/passes.hpp"
#include "engine/mechanics/mechanic.hpp"
#include "load/compile/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// Whether the standard behaviour applies to anything that the pattern's noun could be.
bool could_succeed(const World& world, const Pattern& pattern) {
    const auto applies = mechanic_for(pattern.verb)->applies;
    return !pattern.noun || applies == nullptr || applies(world.definitions[pattern.noun]) ||
           std::ranges::any_of(world.definitions, [&](const Definition& child) {
               return world.is_a(child.parent, pattern.noun) && applies(child);
           });
}

using Actor = std::optional<DefinitionId>;

/// Whether a rule with one `by` is about everybody that a rule with the other is.
bool covers_actor(const World& world, Actor wide, Actor narrow) {
    return wide ? !*wide || (narrow && *narrow && world.is_a(*narrow, *wide)) : !narrow;
}

/// An `instead` rule that takes the place of the standard behaviour every time, or none.
RuleId constant_replacement(const World& world, const Pattern& pattern, Actor actor) {
    // Looking through no more than this keeps the check of a huge world quick.
    constexpr std::size_t most_considered = 256;
    const RuleIndex::Selection bucket = world.rule_index.select(Trigger::instead, pattern.verb);
    std::vector<RuleId> rules;
    for (const RuleIndex::Anchor need : RuleIndex::needs_of(pattern)) {
        bucket.collect(need, rules);
    }
    for (const DefinitionId slot : {pattern.noun, pattern.second}) {
        for (DefinitionId kind = slot ? world.definitions[slot].parent : slot; kind;
             kind = world.definitions[kind].parent) {
            bucket.collect(RuleIndex::Anchor(kind), rules);
        }
    }
    bucket.collect({}, rules);
    rules.resize(std::min(rules.size(), most_considered));
    const auto found = std::ranges::find_if(rules, [&](RuleId id) {
        const Rule& rule = world.rules[id];
        return !rule.condition && !rule.once && rule.regions.empty() && rule.exceptions.empty() &&
               covers_actor(world, rule.by, actor) &&
               std::ranges::any_of(rule.patterns,
                                   [&](const Pattern& wide) { return covers(world, wide, pattern); });
    });
    return found == rules.end() ? RuleId() : *found;
}

/// Whether it is for a verb such as `climb`, and a thing that this would get the hero on to.
bool could_enter(const World& world, const Pattern& pattern) {
    return world.features.seats && world.verbs[pattern.verb].enters &&
           (!pattern.noun || world.definitions[pattern.noun].enterable ||
            std::ranges::any_of(world.definitions, [&](const Definition& child) {
                return child.enterable && world.is_a(child.parent, pattern.noun);
            }));
}

std::string why_after_never_runs(const World& world, const Pattern& pattern, Actor actor) {
    const Verb& verb = world.verbs[pattern.verb];
    const bool enters = could_enter(world, pattern);
    if (verb.only_replies || (!enters && mechanic_for(world, pattern.verb) == nullptr)) {
        return fmt::format("`{}` has no standard behaviour to succeed; use `instead`", verb.id);
    }
    if (!enters && !could_succeed(world, pattern)) {
        return fmt::format("the standard `{}` always refuses '{}'; use `instead`", verb.id,
                           world.definitions[pattern.noun].id);
    }
    if (const RuleId rule = constant_replacement(world, pattern, actor)) {
        return fmt::format("the `instead` rule on line {} always takes the action's place",
                           world.rules[rule].source.line);
    }
    return {};
}

/// The rules that keep others from being tried every time that they match.
class Blockers {
public:
    explicit Blockers(const World& world) : world_(world) {
        // Looking through no more than this keeps the check of a huge world quick.
        constexpr std::size_t most_in_a_bucket = 256;
        for (const RuleId id : world.rules.keys()) {
            const Rule& rule = world.rules[id];
            for (const Pattern& pattern : blocks(rule) && !is_too_large(rule) ? std::span(rule.patterns)
                                                                              : std::span<const Pattern>()) {
                for (const std::optional<Region>& region : regions_of(rule)) {
                    auto& bucket = buckets_[{pattern.verb, pattern.noun, region}];
                    if (bucket.size() < most_in_a_bucket) {
                        bucket.emplace_back(id, &pattern);
                    }
                }
            }
        }
    }

    /// The rules that together shadow this one; empty if it can still run.
    std::set<RuleId> of(RuleId id) const {
        if (is_too_large(world_.rules[id])) {
            return {};
        }
        std::set<RuleId> all;
        for (const Pattern& pattern : world_.rules[id].patterns) {
            for (const std::optional<Region>& region : regions_of(world_.rules[id])) {
                const RuleId anywhere = first_blocker(id, pattern, std::nullopt);
                const RuleId blocker = anywhere || !region ? anywhere : first_blocker(id, pattern, region);
                if (!blocker) {
                    return {};
                }
                all.insert(blocker);
            }
        }
        return all;
    }

private:
    /// It has too many pairs of a pattern and a region to check them all.
    static bool is_too_large(const Rule& rule) {
        constexpr std::size_t most_of_both = 16;
        return std::min(rule.patterns.size(), rule.regions.size()) > most_of_both;
    }

    static bool blocks(const Rule& rule) {
        const auto stops = [](const Effect& effect) {
            return std::holds_alternative<effect::Refuse>(effect.does) ||
                   std::holds_alternative<effect::End>(effect.does);
        };
        const Trigger trigger = rule.patterns.front().trigger;
        // After a `before` rule has been passed over, another may still move the hero into its region.
        return !rule.condition && !rule.once && rule.exceptions.empty() &&
               (trigger == Trigger::instead || (trigger == Trigger::before && rule.regions.empty() &&
                                                std::ranges::any_of(rule.effects, stops)));
    }

    static std::vector<std::optional<Region>> regions_of(const Rule& rule) {
        std::vector<std::optional<Region>> regions(rule.regions.begin(), rule.regions.end());
        regions.resize(std::max<std::size_t>(regions.size(), 1));
        return regions;
    }

    RuleId first_blocker(RuleId id, const Pattern& pattern, const std::optional<Region>& region) const {
        // An `after` rule's `in` is tested where the action has left the hero.
        if (!is_action_trigger(pattern.trigger) || (region && pattern.trigger != Trigger::instead)) {
            return {};
        }
        std::vector<DefinitionId> nouns{pattern.noun};
        while (nouns.back()) {
            nouns.push_back(world_.definitions[nouns.back()].parent);
        }
        RuleId first;
        for (const VerbId verb : {pattern.verb, VerbId()}) {
            for (const DefinitionId noun : nouns) {
                const auto bucket = buckets_.find({verb, noun, region});
                for (const auto& [other, wide] :
                     bucket != buckets_.end() ? std::span(bucket->second) : std::span<const Filed>()) {
                    if (std::pair(wide->trigger, other) < std::pair(pattern.trigger, id) &&
                        covers(world_, *wide, pattern) &&
                        covers_actor(world_, world_.rules[other].by, world_.rules[id].by)) {
                        first = std::min(first, other);
                    }
                }
            }
        }
        return first;
    }

    using Filed = std::pair<RuleId, const Pattern*>;

    const World& world_;
    std::map<std::tuple<VerbId, DefinitionId, std::optional<Region>>, std::vector<Filed>> buckets_;
};

/// Why a rule is never set off, or nothing.
std::string why_passed_over(const WorldAnalysis& analysis, const Blockers& blockers, RuleId id) {
    const Rule& rule = analysis.world.rules[id];
    const Spot spot = analysis.origins.rules[id].start;
    const auto is_excepted = [&](const Pattern& pattern) {
        return is_action_trigger(pattern.trigger) &&
               std::ranges::any_of(rule.exceptions, [&](const Pattern& wide) {
                   return is_action_trigger(wide.trigger) && covers(analysis.world, wide, pattern);
               });
    };
    if (std::ranges::all_of(rule.patterns, is_excepted)) {
        return "its `except` leaves nothing for it to match";
    }
    Words lines;
    for (const RuleId blocker : blockers.of(id)) {
        const Spot other = analysis.origins.rules[blocker].start;
        if (other.file != spot.file && spot.file != Origins::own_file) {
            return {}; // That is how a world overrides a library.
        }
        lines.push_back(analysis.line(other, spot));
    }
    return lines.empty() ? ""
           : lines.size() == 1
               ? fmt::format("the rule at {} always takes the action first", lines.front())
               : fmt::format("the rules at {} always take the action first", join(lines, " and "));
}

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
                reasons_.try_emplace(id);
                graph_.add_node(id.index());
                for (const OperatorEffect& effect : analysis.operators.rules[id].effects) {
                    note_product(id, effect);
                }
            }
        }
        for (auto& [id, reason] : reasons_) {
            reason = reason_for(id);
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
        const auto* place = std::get_if<Location>(&region);
        const auto* map = std::get_if<MapId>(&region);
        return place != nullptr ? !analysis_.reaches(*place)
                                : map != nullptr && !analysis_.maps_reached[map->index()];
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
            return rule.by ? "nobody is ever where its `in` says" : "the hero is never where its `in` says";
        }
        const auto never_matches = [this](const Pattern& pattern) {
            return missing_thing(pattern) || (pattern.region && is_never_in(*pattern.region));
        };
        if (std::ranges::all_of(rule.patterns, never_matches)) {
            for (const Pattern& pattern : rule.patterns) {
                pattern.region ? wait_for(id, *pattern.region) : wait_for(id, missing_thing(pattern));
            }
            const DefinitionId missing = missing_thing(rule.patterns.front());
            return missing   ? fmt::format("no '{}' is ever at hand", world_.definitions[missing].id)
                   : rule.by ? "nobody ever arrives there"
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

void warn_of_actions_that_never_succeed(const LoadResult& loaded, Problems& problems) {
    // By where each rule starts, since a pattern does not know its rule.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Actor> actors;
    for (const RuleId id : loaded.origins.rules.keys()) {
        if (const Spot start = loaded.origins.rules[id].start; !loaded.draft->rules[id].is_derived) {
            actors[{start.file, start.offset}] = loaded.draft->rules[id].by;
        }
    }
    for (const auto& [pattern, spot] : loaded.after_patterns) {
        const auto later = actors.upper_bound({spot.file, spot.offset});
        const Actor actor = later != actors.begin() ? std::prev(later)->second : std::nullopt;
        if (const std::string why = why_after_never_runs(*loaded.draft, pattern, actor); !why.empty()) {
            problems.warn(spot, "this `after` can never run: " + why);
        }
    }
}

void warn_of_rules_that_never_run(const WorldAnalysis& analysis, std::span<const Diagnostic> said,
                                  Problems& problems) {
    std::set<std::pair<std::string, std::uint32_t>> lines_said;
    for (const Diagnostic& diagnostic : said) {
        lines_said.emplace(diagnostic.file, diagnostic.line);
    }
    const Blockers blockers(analysis.world);
    const std::map<RuleId, std::string> unreachable = UnreachableRules(analysis).causes();
    for (const RuleId id : analysis.world.rules.keys()) {
        if (analysis.world.rules[id].is_derived) {
            continue;
        }
        const auto [spot, last_line] = analysis.origins.rules[id];
        std::string reason = why_passed_over(analysis, blockers, id);
        // A bundled library's rules may be for things that this world does not use.
        if (reason.empty() && unreachable.contains(id) && analysis.is_authors(spot)) {
            reason = unreachable.at(id);
        }
        const std::string& file = analysis.world.sources[spot.file].name;
        if (!reason.empty() &&
            lines_said.lower_bound({file, spot.line}) == lines_said.upper_bound({file, last_line})) {
            problems.warn(spot, "this rule can never run: " + reason);
        }
    }
    const auto is_possible = [&](const Prompt::Choice& choice) -> bool {
        return analysis.possible.rules[choice.rule.index()];
    };
    for (const Prompt& prompt : analysis.world.prompts) {
        // If no choice is ever open, the cause is more likely in the rule that asks.
        const bool is_asked = std::ranges::any_of(prompt.choices, is_possible);
        for (const Prompt::Choice& choice : prompt.choices) {
            const Spot spot = analysis.origins.rules[choice.rule].start;
            if (is_asked && choice.condition && unreachable.contains(choice.rule) &&
                analysis.is_authors(spot)) {
                problems.warn(spot, "this choice is never offered: its `if` never holds");
            }
        }
    }
}

} // namespace frupal
