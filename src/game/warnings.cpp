#include "game/warnings.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool involves_luck(const Expression& expression) {
    return expression.op == Op::chance || expression.op == Op::random ||
           std::ranges::any_of(expression.operands, involves_luck);
}

} // namespace

bool Warnings::is_fatal(Timeline& timeline, Direction way) {
    study(timeline);
    return is_fatal(timeline, way, is_threatened(timeline.view()));
}

std::vector<Direction> Warnings::fatal_exits(Timeline& timeline) {
    const View view = timeline.view();
    if (view.status() != Status::playing) {
        return {};
    }
    study(timeline);
    const bool threatened = is_threatened(view);
    std::vector<Direction> ways = view.here().is_room()
                                      ? listed_exits(view, view.here().room())
                                      : std::vector(straight_directions.begin(), straight_directions.end());
    std::erase_if(ways, [&](Direction way) { return !is_fatal(timeline, way, threatened); });
    return ways;
}

bool Warnings::is_fatal(Timeline& timeline, Direction way, bool is_threatened) const {
    const Location here = timeline.view().here();
    if (!is_threatened && !deaths_.contains({here, way}) && !timeline.knowledge().was_warned(here, way)) {
        return false;
    }
    // Running out of stamina has a warning of its own.
    const Timeline::Forecast forecast = timeline.forecast(go_action(way));
    return forecast.status == Status::lost && !forecast.exhausted;
}

bool Warnings::is_threatened(View view) const {
    if (is_dark_a_threat_ && !is_lit(view)) {
        return true;
    }
    return !threats_.empty() && std::ranges::any_of(visible_here(view), [&](ThingId thing) {
        return !view.is(thing, Kind::scenery) && !view.is(thing, Kind::door) &&
               std::ranges::any_of(threats_, [&](DefinitionId threat) { return view.is_a(thing, threat); });
    });
}

void Warnings::study(const Timeline& timeline) {
    if (world_ == timeline.world()) {
        return;
    }
    *this = {};
    world_ = timeline.world();
    for (const Rule& rule : world_->rules) {
        if (std::ranges::count(rule.patterns, verb::named("go"), &Pattern::verb) != 0) {
            study_effects(rule.effects, {rule.condition ? &*rule.condition : nullptr}, 0);
        }
    }
}

/// `conditions` are those under which the effects run. Some may be null.
void Warnings::study_effects(const Effects& effects, std::vector<const Expression*> conditions, int depth) {
    if (conditions.back() != nullptr && involves_luck(*conditions.back())) {
        return;
    }
    for (const Effect& effect : effects) {
        if (const auto* end = std::get_if<effect::End>(&effect.does);
            end != nullptr && end->status == Status::lost) {
            for (const Expression* condition : conditions) {
                if (condition != nullptr) {
                    note_threats(*condition, false);
                }
            }
        } else if (const auto* choice = std::get_if<effect::Choose>(&effect.does)) {
            for (const effect::Branch& branch : choice->branches) {
                conditions.push_back(branch.condition ? &*branch.condition : nullptr);
                study_effects(branch.effects, conditions, depth);
                conditions.pop_back();
            }
        } else if (const auto* call = std::get_if<effect::Call>(&effect.does);
                   call != nullptr && depth == 0) {
            study_effects(world_->procedures[call->procedure].effects, conditions, depth + 1);
        }
    }
}

void Warnings::note_threats(const Expression& condition, bool is_denied) {
    is_dark_a_threat_ = is_dark_a_threat_ || (condition.op == Op::lit && is_denied);
    // A thing's state, such as `bridge.rotten`, may not show, so only its being there counts.
    if ((condition.op == Op::present || condition.op == Op::within) && !is_denied &&
        condition.operands.front().op == Op::definition) {
        threats_.insert(condition.operands.front().id<DefinitionId>());
    }
    for (const Expression& operand : condition.operands) {
        note_threats(operand, is_denied != (condition.op == Op::invert));
    }
}

} // namespace frupal
