#include "analysis/world_traits.hpp"

#include "analysis/rule_parts.hpp"

#include <algorithm>

namespace frupal {
namespace {

void each_written_effect(const World& world, const std::function<void(const Effect&)>& visit) {
    for (const Rule& rule : world.rules) {
        each_effect(rule.effects, visit);
    }
    for (const Procedure& procedure : world.procedures) {
        each_effect(procedure.effects, visit);
    }
}

} // namespace

bool lets_others_act(const World& world) {
    bool found =
        world.features.rules_for_others ||
        std::ranges::any_of(world.definitions, [](const Definition& one) { return one.obeys.has_value(); });
    each_written_effect(world, [&](const Effect& effect) {
        const auto* attempt = std::get_if<effect::Try>(&effect.does);
        found = found || (attempt != nullptr && attempt->actor);
    });
    return found;
}

bool alters_reach_or_sight(const World& world) {
    bool found =
        world.features.distance || world.features.opacity ||
        std::ranges::any_of(world.definitions,
                            [](const Definition& one) { return one.has_hands || !one.positions.empty(); }) ||
        std::ranges::any_of(
            world.copies, [](const Copy& one) { return std::ranges::any_of(one.places, &Location::is_map); });
    const std::function<void(const Expression&)> look_at = [&](const Expression& expression) {
        found = found || has_part(expression, [](const Expression& part) {
                    return part.op == Op::passable || part.op == Op::sees;
                });
    };
    each_standing_condition(world, look_at);
    each_topic_condition(world, look_at);
    each_written_effect(world, [&](const Effect& effect) { each_expression(world, effect, look_at); });
    for (const Rule& rule : world.rules) {
        if (rule.condition) {
            look_at(*rule.condition);
        }
    }
    return found;
}

} // namespace frupal
