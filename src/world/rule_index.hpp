#pragma once

#include "world/rule.hpp"

namespace frupal {

/// Files each rule under its trigger, its verb and the most telling thing that it needs, so that a turn
/// looks only at the rules that could match it.
class RuleIndex {
public:
    /// What a rule needs besides its verb.
    class Anchor {
    public:
        Anchor() = default;
        explicit Anchor(DefinitionId definition);
        explicit Anchor(const Region& region);
        auto operator<=>(const Anchor&) const = default;

    private:
        std::size_t sort_ = 0;
        Value value_ = 0;
    };

    RuleIndex() = default;
    explicit RuleIndex(const Table<RuleId, Rule>& rules);

    /// Whether any rule has this trigger and this verb, or `any`.
    bool has(Trigger trigger, VerbId verb) const;

    /// Appends the rules filed under the anchor, for this verb or for `any`.
    void collect(Trigger trigger, VerbId verb, Anchor anchor, std::vector<RuleId>& found) const;

private:
    using Shelf = std::vector<std::pair<Anchor, RuleId>>;

    static std::size_t shelf_number(Trigger trigger, VerbId verb);
    const Shelf* shelf(Trigger trigger, VerbId verb) const;
    void file(RuleId id, const Rule& rule, const Pattern& pattern);

    std::vector<Shelf> shelves_;
};

} // namespace frupal
