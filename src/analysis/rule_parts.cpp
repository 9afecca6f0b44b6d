#include "analysis/rule_parts.hpp"

#include "platform/overloaded.hpp"

#include <algorithm>
#include <set>

namespace frupal {
namespace {

using Visit = std::function<void(const Expression&)>;

void each_in_text(const Text& text, const Visit& visit) {
    for (const Segment& segment : text) {
        if (segment.role == Segment::Role::value || segment.role == Segment::Role::choice) {
            visit(segment.expression);
            each_in_text(segment.when_true, visit);
            each_in_text(segment.when_false, visit);
        }
    }
}

void visit_if_there(const std::optional<Expression>& expression, const Visit& visit) {
    if (expression) {
        visit(*expression);
    }
}

} // namespace

void each_part(const Expression& expression, const Visit& visit) {
    visit(expression);
    for (const Expression& operand : expression.operands) {
        each_part(operand, visit);
    }
}

bool has_part(const Expression& expression, const std::function<bool(const Expression&)>& test) {
    return test(expression) || std::ranges::any_of(expression.operands, [&](const Expression& one) {
               return has_part(one, test);
           });
}

void each_expression(const World& world, const Effect& effect, const Visit& visit) {
    std::visit(Overloaded{[&](const effect::Set& set) {
                              std::ranges::for_each(set.target.operands, visit);
                              visit(set.value);
                          },
                          [&](const effect::Roam& roam) {
                              visit(roam.what);
                              visit_if_there(roam.goal, visit);
                              visit_if_there(roam.direction, visit);
                          },
                          [&](const effect::Try& attempt) {
                              std::ranges::for_each(attempt.things, visit);
                              visit_if_there(attempt.direction, visit);
                              visit_if_there(attempt.number, visit);
                              visit_if_there(attempt.actor, visit);
                          },
                          [&](const effect::Choose& choose) {
                              for (const effect::Branch& branch : choose.branches) {
                                  visit_if_there(branch.condition, visit);
                              }
                          },
                          [&](const effect::Create& create) { visit(create.where); },
                          [&](const effect::ChangeTerrain& change) { visit_if_there(change.cell, visit); },
                          [&](const effect::Call& call) { std::ranges::for_each(call.arguments, visit); },
                          [&](const auto& other) {
                              if constexpr (requires { other.text; }) {
                                  each_in_text(world.texts[other.text], visit);
                              } else {
                                  visit(other.what);
                                  visit(other.where);
                              }
                          }},
               effect.does);
}

void each_effect(const Effects& effects, const std::function<void(const Effect&)>& visit) {
    for (const Effect& effect : effects) {
        visit(effect);
        if (const auto* choose = std::get_if<effect::Choose>(&effect.does)) {
            for (const effect::Branch& branch : choose->branches) {
                each_effect(branch.effects, visit);
            }
        } else if (const auto* loop = std::get_if<effect::ForEach>(&effect.does)) {
            each_effect(loop->effects, visit);
        }
    }
}

void each_effect(const World& world, const Effects& effects,
                 const std::function<void(const Effect&)>& visit) {
    std::set<ProcedureId> seen;
    for (std::vector<const Effects*> waiting{&effects}; !waiting.empty();) {
        const Effects& next = *waiting.back();
        waiting.pop_back();
        each_effect(next, [&](const Effect& effect) {
            visit(effect);
            if (const auto* call = std::get_if<effect::Call>(&effect.does);
                call != nullptr && seen.insert(call->procedure).second) {
                waiting.push_back(&world.procedures[call->procedure].effects);
            }
        });
    }
}

void each_topic_condition(const World& world, const Visit& visit) {
    for (const TopicScript& script : world.topic_scripts) {
        for (const TopicScript::Line& line : script.lines) {
            visit_if_there(line.condition, visit);
        }
    }
}

bool is_a_timer(const World& world, const Expression& expression) {
    if (expression.op != Op::variable) {
        return false;
    }
    // No other var of the loader's starts out as unscheduled.
    const Variable& variable = world.variables[expression.id<VariableId>()];
    return variable.is_internal && variable.type == Type::number && variable.start == Procedure::unscheduled;
}

VariableId timer_counted_by(const World& world, const Expression& expression) {
    // It is written out as `(timer != unscheduled) * (timer - turn)`.
    if (expression.operators != "*" || expression.operands.front().op != Op::unequal) {
        return {};
    }
    const Expression& timer = expression.operands.front().operands.front();
    return is_a_timer(world, timer) ? timer.id<VariableId>() : VariableId();
}

void each_standing_condition(const World& world, const Visit& visit) {
    for (const Definition& person : world.definitions) {
        visit_if_there(person.obeys, visit);
    }
    for (const Room& room : world.rooms) {
        visit_if_there(room.dark, visit);
        for (const auto& [direction, exit] : room.exits) {
            visit_if_there(exit.condition, visit);
        }
    }
    for (const Map& map : world.maps) {
        for (const auto& [cell, exit] : map.exits) {
            visit_if_there(exit.condition, visit);
        }
    }
}

void each_text_of_a_turn(const World& world, const Visit& visit) {
    const auto look_at = [&](TextId text) {
        if (text) {
            each_in_text(world.texts[text], visit);
        }
    };
    for (const Verb& verb : world.verbs) {
        look_at(verb.reply);
    }
    for (const TopicScript& script : world.topic_scripts) {
        for (const TopicScript::Line& line : script.lines) {
            look_at(line.reply);
        }
    }
    for (const Definition& definition : world.definitions) {
        look_at(definition.win);
        for (const Topic& topic : definition.topics) {
            look_at(topic.reply);
        }
    }
    for (const Room& room : world.rooms) {
        for (const auto& [direction, exit] : room.exits) {
            look_at(exit.refusal);
        }
    }
    for (const Map& map : world.maps) {
        for (const auto& [cell, exit] : map.exits) {
            look_at(exit.refusal);
        }
    }
}

} // namespace frupal
