// Rules that are shadowed: whenever one matches, another runs first and stops the action.
#include "analysis/rule_parts.hpp"
#include "check/passes.hpp"
#include "load/compile/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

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
                     bucket != buckets_.end() ? std::span(bucket->second) : Selection()) {
                    if (std::pair(wide->trigger, other) < std::pair(pattern.trigger, id) &&
                        covers(world_, *wide, pattern)) {
                        first = std::min(first, other);
                    }
                }
            }
        }
        return first;
    }

    using Filed = std::pair<RuleId, const Pattern*>;
    using Selection = std::span<const Filed>;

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

} // namespace

std::map<RuleId, std::string> find_rules_passed_over(const WorldAnalysis& analysis) {
    const Blockers blockers(analysis.world);
    std::map<RuleId, std::string> reasons;
    for (const RuleId id : analysis.world.rules.keys()) {
        if (std::string reason = why_passed_over(analysis, blockers, id); !reason.empty()) {
            reasons.emplace(id, std::move(reason));
        }
    }
    return reasons;
}

} // namespace frupal
