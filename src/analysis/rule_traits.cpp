#include "analysis/rule_traits.hpp"

#include "analysis/rule_parts.hpp"

#include <algorithm>

namespace frupal {
namespace {

void each_working_expression(const World& world, const Rule& rule,
                             const std::function<void(const Expression&)>& visit) {
    if (rule.condition) {
        visit(*rule.condition);
    }
    each_effect(world, rule.effects, [&](const Effect& effect) {
        if (!std::holds_alternative<effect::Say>(effect.does) &&
            !std::holds_alternative<effect::Refuse>(effect.does) &&
            !std::holds_alternative<effect::End>(effect.does)) {
            each_expression(world, effect, visit);
        }
    });
}

void add_picks(const Expression& expression, std::set<DefinitionId>& picked) {
    if (expression.op == Op::definition) {
        picked.insert(expression.id<DefinitionId>());
    }
    const bool means_every_copy =
        expression.op == Op::within || expression.op == Op::count || expression.op == Op::present;
    for (const Expression& operand : expression.operands) {
        if (!means_every_copy || operand.op != Op::definition) {
            add_picks(operand, picked);
        }
    }
}

} // namespace

bool mentions(const World& world, const Rule& rule, std::initializer_list<Op> ops) {
    bool found = false;
    each_working_expression(world, rule, [&](const Expression& expression) {
        found = found || has_part(expression, [&](const Expression& part) {
                    return std::ranges::count(ops, part.op) != 0;
                });
    });
    return found;
}

std::set<DefinitionId> picked_by(const World& world, const Rule& rule) {
    std::set<DefinitionId> picked;
    each_working_expression(world, rule,
                            [&](const Expression& expression) { add_picks(expression, picked); });
    return picked;
}

bool reads_the_action(const World& world, const Rule& rule) {
    const auto has_several = [&](DefinitionId id) { return world.definitions[id].copies.size() != 1; };
    return std::ranges::any_of(picked_by(world, rule), has_several) ||
           mentions(
               world, rule,
               {Op::noun, Op::second, Op::direction, Op::number, Op::topic, Op::topic_has, Op::destination});
}

} // namespace frupal
