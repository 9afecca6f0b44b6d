#include "solve/goal.hpp"

#include "analysis/operator.hpp"
#include "analysis/rule_parts.hpp"

#include <algorithm>
#include <utility>

// Turn::settle_goal() decides the game. The rest is here so that the analysis, which reads only rules, knows
// of every moment at which it could do so.
namespace frupal {
namespace {

Effect last_chance(const Expression& condition, TextId text) {
    const effect::Branch wins{condition, {Effect{effect::End{Status::won, text}}}};
    const effect::Branch loses{std::nullopt, {Effect{effect::End{Status::lost, text}}}};
    return {effect::Choose{{wins, loses}}};
}

void replace_endings(Effects& effects, const Expression& condition, TextId no_text) {
    for (Effect& effect : effects) {
        if (std::holds_alternative<effect::End>(effect.does)) {
            effect.does = last_chance(condition, no_text).does;
        } else if (auto* loop = std::get_if<effect::ForEach>(&effect.does)) {
            replace_endings(loop->effects, condition, no_text);
        } else if (auto* choose = std::get_if<effect::Choose>(&effect.does)) {
            for (effect::Branch& branch : choose->branches) {
                replace_endings(branch.effects, condition, no_text);
            }
        }
    }
}

/// Once no other ending has a name, the relaxation can tell that this one is out of reach.
void forget_other_endings(Effects& effects, VariableId ending, Value number) {
    std::erase_if(effects, [&](const Effect& effect) {
        const auto* set = std::get_if<effect::Set>(&effect.does);
        return set != nullptr && set->target.op == Op::variable && set->target.id<VariableId>() == ending &&
               set->value.value != number;
    });
    for (Effect& effect : effects) {
        if (auto* loop = std::get_if<effect::ForEach>(&effect.does)) {
            forget_other_endings(loop->effects, ending, number);
        } else if (auto* choose = std::get_if<effect::Choose>(&effect.does)) {
            for (effect::Branch& branch : choose->branches) {
                forget_other_endings(branch.effects, ending, number);
            }
        }
    }
}

/// The loader lists the copies of only those definitions that the world's own files mention.
void list_copies_in(const Expression& condition, World& world) {
    each_part(condition, [&](const Expression& part) {
        const auto id = part.op == Op::definition ? part.id<DefinitionId>() : DefinitionId();
        if (id && world.definitions[id].copies.empty()) {
            for (const ThingId thing : world.copies.keys()) {
                if (world.is_a(world.copies[thing].definition, id)) {
                    world.definitions[id].copies.push_back(thing);
                }
            }
        }
    });
}

VerbId verb_that_takes(const World& world) {
    const Operators operators(world);
    return std::ranges::find(operators.verbs, OperatorForm::acquisition, &Operator::form)->verb;
}

} // namespace

World with_goal(World world, const Expression& condition) {
    list_copies_in(condition, world);
    const VerbId taking = verb_that_takes(world);
    const TextId no_text = world.texts.add({});
    for (const RuleId id : world.rules.keys()) {
        replace_endings(world.rules[id].effects, condition, no_text);
    }
    for (const ProcedureId id : world.procedures.keys()) {
        replace_endings(world.procedures[id].effects, condition, no_text);
    }
    // The rules that are added stay out of the world's index, so no turn runs them.
    SolverGoal goal{condition};
    for (const DefinitionId id : world.definitions.keys()) {
        if (std::exchange(world.definitions[id].win, {})) {
            goal.last_treasures.insert(id);
            world.rules.add({.patterns = {{.trigger = Trigger::after, .verb = taking, .noun = id}},
                             .effects = {last_chance(condition, no_text)}});
        }
    }
    world.rules.add({.patterns = {{.trigger = Trigger::start}, {.trigger = Trigger::each_turn}},
                     .condition = condition,
                     .effects = {{effect::End{Status::won, no_text}}}});
    world.solver_goal = std::move(goal);
    return world;
}

World with_ending(World world, std::size_t ending) {
    const auto number = static_cast<Value>(ending) + 1;
    for (const RuleId id : world.rules.keys()) {
        forget_other_endings(world.rules[id].effects, world.ending, number);
    }
    for (const ProcedureId id : world.procedures.keys()) {
        forget_other_endings(world.procedures[id].effects, world.ending, number);
    }
    const Expression has_come{
        .op = Op::equal,
        .operands = {{.op = Op::variable, .type = Type::number, .value = world.ending.index()},
                     {.type = Type::number, .value = number}}};
    return with_goal(std::move(world), has_come);
}

} // namespace frupal
