#include "narrate/rule_trace.hpp"

#include <fmt/format.h>

namespace frupal {
namespace {

/// Rules that set one another off can match thousands of times in a turn.
constexpr std::size_t most_lines = 200;

constexpr std::array trigger_names{"before", "instead", "after", "after start", "after arrive", "each turn"};

/// The engine's own verbs are named for what they do.
std::string_view traced_name(const World& world, VerbId verb) {
    return verb == verb::named("take_answer")      ? "answer"
           : verb == verb::named("get_aboard")     ? "board"
           : verb == verb::named("bring_to_light") ? "uncover"
                                                   : std::string_view(world.verbs[verb].id);
}

/// What the author wrote, that the loader made this rule from.
std::string origin_of_derived(const World& world, const Rule& rule) {
    if (const auto* call = std::get_if<effect::Call>(&rule.effects.back().does);
        call != nullptr && rule.patterns.front().trigger == Trigger::each_turn) {
        return "timer " + world.procedures[call->procedure].id;
    }
    const DefinitionId person = rule.patterns.front().noun;
    return person ? "topics of " + world.definitions[person].id : "answer";
}

} // namespace

void RuleTrace::add_line(int depth, const std::string& text) {
    if (lines_.size() == most_lines) {
        ++lines_left_out_;
        return;
    }
    std::string line;
    for (int level = 0; level <= depth; ++level) {
        line += "| ";
    }
    lines_.push_back(line + text);
}

void RuleTrace::action_begins(const Action& action, int depth) {
    Words words{std::string(traced_name(view_.world(), action.verb))};
    if (action.actor) {
        words.insert(words.begin(), view_.definition(action.actor).id + ",");
    }
    for (const ThingId thing : {action.noun, action.second}) {
        if (thing) {
            words.push_back(view_.definition(thing).id);
        }
    }
    if (action.direction) {
        words.emplace_back(id_of(*action.direction));
    }
    if (action.number && (action.verb != verb::named("take_answer") || action.topic.empty())) {
        words.push_back(std::to_string(*action.number));
    }
    if (!action.topic.empty()) {
        words.push_back('"' + action.topic + '"');
    }
    add_line(depth - 1, join(words, " "));
}

std::string RuleTrace::explain(RuleId rule, RuleOutcome outcome, int depth) const {
    const World& world = view_.world();
    switch (outcome) {
    case RuleOutcome::fired: return "fired";
    case RuleOutcome::excepted: return "no, its `except` matches";
    case RuleOutcome::used_up: return "no, its `once` is used up";
    case RuleOutcome::elsewhere:
        return fmt::format("no, its `in` does not cover {}",
                           world.rules[rule].by ? "where the actor is" : world.place_id(view_.here()));
    case RuleOutcome::condition_false: return "no, its `if` is false: " + conditions_[rule];
    case RuleOutcome::replaced:
        return fmt::format("no, the `instead` at {} won",
                           world.describe(world.rules[fired_.at(depth)].source));
    case RuleOutcome::stopped: break;
    }
    return view_.status() == Status::playing ? "no, the action was refused first"
                                             : "no, the game ended first";
}

void RuleTrace::rule_matches(RuleId rule, Trigger trigger, RuleOutcome outcome, int depth) {
    const World& world = view_.world();
    const bool is_derived = world.rules[rule].is_derived;
    // The answers to other questions, and the timers that are not due, are no news.
    if (is_derived && outcome != RuleOutcome::fired) {
        return;
    }
    any_matched_ = true;
    if (outcome == RuleOutcome::fired) {
        fired_[depth] = rule;
    }
    const std::string what = is_derived ? origin_of_derived(world, world.rules[rule])
                                        : trigger_names[static_cast<std::size_t>(trigger)];
    add_line(depth, fmt::format("{} {}: {}", world.describe(world.rules[rule].source), what,
                                explain(rule, outcome, depth)));
}

void RuleTrace::add_to(Reply& reply) const {
    std::string text = join(lines_, "\n");
    if (lines_left_out_ > 0) {
        text += fmt::format("\n| and {} more", lines_left_out_);
    } else if (!any_matched_ && !text.empty()) {
        text += lines_.size() == 1 ? ": no rule matches" : "\n| no rule matches";
    }
    reply.add(std::move(text), Tone::note);
}

} // namespace frupal
