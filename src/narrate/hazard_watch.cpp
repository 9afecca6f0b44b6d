#include "narrate/hazard_watch.hpp"

#include <algorithm>

namespace frupal {
namespace {

template <class Sort>
bool names_a_region(const Rule& rule) {
    const auto fits = [](const Region& region) { return std::holds_alternative<Sort>(region); };
    return std::ranges::any_of(rule.regions, fits) ||
           std::ranges::any_of(rule.patterns,
                               [&](const Pattern& one) { return one.region && fits(*one.region); });
}

bool asks_about_place(const Expression& expression) {
    const Op op = expression.op;
    return op == Op::here || op == Op::destination || op == Op::present ||
           (op == Op::within && expression.operands.front().op == Op::constant) ||
           std::ranges::any_of(expression.operands, asks_about_place);
}

/// A rule that does harm everywhere, such as hunger, does not make a place a hazard.
bool depends_on_place(const Rule& rule) {
    const auto has_such_a_branch = [](const Effect& effect) {
        const auto* choice = std::get_if<effect::Choose>(&effect.does);
        return choice != nullptr && std::ranges::any_of(choice->branches, [](const effect::Branch& branch) {
                   return branch.condition && asks_about_place(*branch.condition);
               });
    };
    // An `each: turn` rule that asks what is present is about a creature or a carried thing, which move.
    return names_a_region<Location>(rule) || (rule.patterns.front().trigger != Trigger::each_turn &&
                                              ((rule.condition && asks_about_place(*rule.condition)) ||
                                               std::ranges::any_of(rule.effects, has_such_a_branch)));
}

} // namespace

bool is_a_loss(View view, const Change& change) {
    const Fact fact = change.fact;
    const auto old = [&] { return change.value.value_or(view.starting_value(fact)); };
    if (fact.sort() == Fact::Sort::variable) {
        return view.world().variables[VariableId(fact.subject())].is_stat && view.get(fact) < old();
    }
    return fact.sort() == Fact::Sort::thing_location && old() == Location::hero().pack();
}

void HazardWatch::hear(const Event& event) {
    const auto* arrived = std::get_if<event::Arrived>(&event);
    if (arrived == nullptr) {
        return;
    }
    if (!arrived->direction) {
        (entered_.is_place() ? is_harmed_ : was_diverted_) = true;
    } else if (!is_harmed_ || !entered_.is_place()) {
        entered_ = view_.here();
    }
}

void HazardWatch::rule_runs(RuleId /*rule*/) {
    if (rules_running_++ == 0) {
        rule_start_ = journal_.size();
    }
}

void HazardWatch::rule_has_run(RuleId id) {
    const Rule& rule = view_.world().rules[id];
    const auto is_loss = [this](const Change& change) { return is_a_loss(view_, change); };
    if (--rules_running_ == 0 && !rule.once &&
        std::ranges::any_of(std::span(journal_).subspan(rule_start_), is_loss)) {
        is_terrain_to_blame_ = is_terrain_to_blame_ || names_a_region<TerrainId>(rule);
        is_harmed_ = is_harmed_ || is_terrain_to_blame_ || depends_on_place(rule);
    }
}

void HazardWatch::teach(Knowledge& knowledge) const {
    using Sort = Discovery::Sort;
    if (hazard().is_cell() && is_terrain_to_blame_) {
        if (const TerrainId ground = view_.terrain_id(entered_); !knowledge.is_harmful(ground)) {
            knowledge.learn({.sort = Sort::harmful_terrain, .subject = entered_, .value = ground.index()});
        }
    } else if (hazard().is_place()) {
        knowledge.learn({Sort::hazard, entered_});
    } else if (knowledge.is_hazard(entered_)) {
        knowledge.learn({.sort = Sort::hazard, .subject = entered_, .detail = entered_});
    }
}

} // namespace frupal
