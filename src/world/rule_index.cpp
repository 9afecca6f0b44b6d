#include "world/rule_index.hpp"

#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal {

RuleIndex::Anchor::Anchor(DefinitionId definition) : sort_(1), value_(definition.index()) {}

RuleIndex::Anchor::Anchor(const Region& region)
    : sort_(2 + region.index()), value_(std::visit(Overloaded{[](Location place) { return place.pack(); },
                                                              [](auto id) { return Value{id.index()}; }},
                                                   region)) {}

RuleIndex::RuleIndex(const Table<RuleId, Rule>& rules) {
    for (const RuleId id : rules.keys()) {
        for (const Pattern& pattern : rules[id].patterns) {
            file(id, rules[id], pattern);
        }
    }
    for (Shelf& entries : shelves_) {
        std::ranges::sort(entries);
    }
}

bool RuleIndex::has(Trigger trigger, VerbId verb) const {
    return shelf(trigger, verb) != nullptr || shelf(trigger, VerbId()) != nullptr;
}

void RuleIndex::collect(Trigger trigger, VerbId verb, Anchor anchor, std::vector<RuleId>& found) const {
    for (const Shelf* entries : {shelf(trigger, VerbId()), verb ? shelf(trigger, verb) : nullptr}) {
        if (entries == nullptr) {
            continue;
        }
        for (const auto& entry : std::ranges::equal_range(*entries, anchor, {}, &Shelf::value_type::first)) {
            found.push_back(entry.second);
        }
    }
}

std::size_t RuleIndex::shelf_number(Trigger trigger, VerbId verb) {
    constexpr std::size_t triggers = static_cast<std::size_t>(Trigger::each_turn) + 1;
    return (verb ? verb.index() + std::size_t{1} : 0) * triggers + static_cast<std::size_t>(trigger);
}

const RuleIndex::Shelf* RuleIndex::shelf(Trigger trigger, VerbId verb) const {
    const std::size_t number = shelf_number(trigger, verb);
    return number < shelves_.size() && !shelves_[number].empty() ? &shelves_[number] : nullptr;
}

void RuleIndex::file(RuleId id, const Rule& rule, const Pattern& pattern) {
    const std::size_t number = shelf_number(pattern.trigger, pattern.verb);
    shelves_.resize(std::max(shelves_.size(), number + 1));
    Shelf& entries = shelves_[number];
    if (pattern.noun || pattern.second) {
        entries.emplace_back(Anchor(pattern.noun ? pattern.noun : pattern.second), id);
    } else if (pattern.region) {
        entries.emplace_back(Anchor(*pattern.region), id);
    } else if (rule.regions.empty()) {
        entries.emplace_back(Anchor(), id);
    } else {
        for (const Region& region : rule.regions) {
            entries.emplace_back(Anchor(region), id);
        }
    }
}

} // namespace frupal
