#include "world/rule_index.hpp"

#include "platform/strings.hpp"

#include <algorithm>
#include <map>

namespace frupal {
namespace {

using Anchor = RuleIndex::Anchor;

/// The rule can match only if the action has one of these anchors.
using Filing = std::vector<Anchor>;

Anchor anchor_of(const Region& region) {
    return std::visit([](auto part) { return Anchor(part); }, region);
}

/// The place of a condition that opens with `here == PLACE`. The rule need only be tried there.
Location place_required_by(const Expression& condition) {
    if (condition.op == Op::all_of) {
        return place_required_by(condition.operands.front());
    }
    const bool names_place = condition.op == Op::equal && condition.operands.front().op == Op::here &&
                             condition.operands.back().op == Op::constant;
    return names_place ? Location::unpack(condition.operands.back().value) : Location::nowhere();
}

/// Every way in which a rule could be filed for one of its patterns.
std::vector<Filing> filings_of(const Rule& rule, const Pattern& pattern) {
    // Filing a rule under every pair of its many patterns and places would take too many entries.
    constexpr std::size_t most_entries = 4096;
    std::vector<Filing> filings;
    for (const Anchor need : RuleIndex::needs_of(pattern)) {
        filings.push_back({need});
    }
    // Rules are looked up by the hero's place, which says nothing of where another acts.
    if (!rule.by && !rule.regions.empty() &&
        (rule.patterns.size() == 1 || rule.patterns.size() * rule.regions.size() <= most_entries)) {
        std::ranges::transform(rule.regions, std::back_inserter(filings.emplace_back()), anchor_of);
    }
    if (const Location place = rule.condition ? place_required_by(*rule.condition) : Location();
        place.is_place()) {
        filings.push_back({Anchor(place)});
    }
    return filings.empty() ? std::vector<Filing>{{Anchor()}} : filings;
}

} // namespace

RuleIndex::Anchor::Anchor(std::string_view word) : Anchor(Sort::word, stable_hash(word)) {}

void RuleIndex::Bucket::file(RuleId rule, Anchor anchor) {
    sorts |= 1U << static_cast<unsigned>(anchor.sort());
    if (anchor == Anchor()) {
        loose.push_back(rule);
    } else {
        entries.emplace_back(anchor, rule);
        marks |= anchor.mark();
    }
}

RuleIndex::RuleIndex(const Table<RuleId, Rule>& rules) {
    std::map<std::pair<std::size_t, Anchor>, std::size_t> crowds;
    for (const Rule& rule : rules) {
        for (const Pattern& pattern : rule.patterns) {
            for (const Filing& filing : filings_of(rule, pattern)) {
                for (const Anchor anchor : filing) {
                    ++crowds[{bucket_number(pattern.trigger, pattern.verb), anchor}];
                }
            }
        }
    }
    for (const RuleId id : rules.keys()) {
        for (const Pattern& pattern : rules[id].patterns) {
            const std::size_t number = bucket_number(pattern.trigger, pattern.verb);
            const auto largest_crowd = [&](const Filing& filing) {
                std::size_t largest = 0;
                for (const Anchor anchor : filing) {
                    largest = std::max(largest, crowds[{number, anchor}]);
                }
                return largest;
            };
            const std::vector<Filing> filings = filings_of(rules[id], pattern);
            buckets_.resize(std::max(buckets_.size(), number + 1));
            for (const Anchor anchor : *std::ranges::min_element(filings, {}, largest_crowd)) {
                buckets_[number].file(id, anchor);
            }
        }
    }
    for (Bucket& bucket : buckets_) {
        std::sort(bucket.entries.begin(), bucket.entries.end());
    }
}

std::vector<Anchor> RuleIndex::needs_of(const Pattern& pattern) {
    std::vector<Anchor> needs;
    for (const DefinitionId definition : {pattern.noun, pattern.second}) {
        if (definition) {
            needs.emplace_back(definition);
        }
    }
    if (pattern.region) {
        needs.push_back(anchor_of(*pattern.region));
    }
    if (pattern.number) {
        needs.emplace_back(*pattern.number);
    }
    for (const std::string& word : pattern.topic) {
        needs.emplace_back(word);
    }
    if (pattern.direction) {
        needs.emplace_back(*pattern.direction);
    }
    return needs;
}

} // namespace frupal
