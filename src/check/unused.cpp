// Procedures, hints and rules for others that nothing in the world ever calls on.
#include "analysis/rule_parts.hpp"
#include "check/passes.hpp"
#include "platform/strings.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Finds where the lines of the world's own file start, since a procedure or a hint keeps only its line.
class OwnLines {
public:
    explicit OwnLines(const World& world) : text_(world.sources[Origins::own_file].text) {
        for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
            starts_.push_back(end + 1);
        }
    }

    /// At `word` if the line has it.
    Spot spot(SourceLine source, std::string_view word = {}) const {
        const std::size_t start = starts_[std::min<std::size_t>(source.line, starts_.size()) - 1];
        const std::string_view line = text_.substr(start, text_.find('\n', start) - start);
        const std::size_t found = word.empty() ? std::string::npos : line.find(word);
        const std::size_t column =
            found != std::string::npos ? found : std::min(line.find_first_not_of(" -"), line.size());
        return {source.file, static_cast<std::uint32_t>(start + column), source.line};
    }

private:
    std::string_view text_;
    std::vector<std::size_t> starts_{0};
};

void add_calls(const Effects& effects, std::vector<ProcedureId>& calls) {
    each_effect(effects, [&](const Effect& effect) {
        if (const auto* call = std::get_if<effect::Call>(&effect.does)) {
            calls.push_back(call->procedure);
        }
    });
}

/// The timers that some effect schedules, and those that one cancels.
struct TimerUses {
    std::set<VariableId> scheduled;
    std::set<VariableId> cancelled;

    void add(const Effects& effects) {
        each_effect(effects, [this](const Effect& effect) {
            if (const auto* set = std::get_if<effect::Set>(&effect.does);
                set != nullptr && set->target.op == Op::variable) {
                (set->value.op == Op::constant ? cancelled : scheduled).insert(set->target.id<VariableId>());
            }
        });
    }
};

} // namespace

void warn_of_unused_procedures(const World& world, Problems& problems) {
    if (world.procedures.size() == 0) {
        return;
    }
    // One that is scheduled is called by its timer's rule.
    std::vector<ProcedureId> calls;
    TimerUses timers;
    for (const Rule& rule : world.rules) {
        add_calls(rule.effects, calls);
        timers.add(rule.effects);
    }
    for (const ProcedureId id : world.procedures.keys()) {
        std::vector<ProcedureId> own;
        add_calls(world.procedures[id].effects, own);
        std::ranges::remove_copy(own, std::back_inserter(calls), id);
        timers.add(world.procedures[id].effects);
    }
    std::ranges::sort(calls);
    const OwnLines lines(world);
    for (const ProcedureId id : world.procedures.keys()) {
        const Procedure& procedure = world.procedures[id];
        // A library may offer more than this world uses.
        if (procedure.source.file != Origins::own_file) {
            continue;
        }
        if (!std::ranges::binary_search(calls, id)) {
            problems.warn(lines.spot(procedure.source, procedure.id + ":"),
                          "the procedure '{}' can never run: nothing calls or schedules it", procedure.id);
        } else if (timers.cancelled.contains(procedure.timer) &&
                   !timers.scheduled.contains(procedure.timer)) {
            problems.warn(lines.spot(procedure.source, procedure.id + ":"),
                          "the procedure '{}' is cancelled, but never scheduled", procedure.id);
        }
    }
}

void warn_of_hints_never_given(const World& world, Problems& problems) {
    const auto last =
        std::ranges::find_if(world.hints, [](const WrittenHint& hint) { return !hint.condition; });
    if (world.hints.end() - last > 1 && std::next(last)->source.file == Origins::own_file) {
        problems.warn(OwnLines(world).spot(std::next(last)->source),
                      "this hint is never given: the one on line {} has no `if`, and comes first",
                      last->source.line);
    }
}

void warn_of_rules_for_the_idle(const WorldAnalysis& analysis, Problems& problems) {
    const World& world = analysis.world;
    const auto is_arrival = [](const Pattern& pattern) { return pattern.trigger == Trigger::arrive; };
    for (const RuleId id : world.rules.keys()) {
        const Rule& rule = world.rules[id];
        const Spot spot = analysis.origins.rules[id].start;
        // A thing arrives when a rule moves it, too.
        if (rule.by && *rule.by && spot.file == Origins::own_file && !analysis.may_act(*rule.by) &&
            std::ranges::none_of(rule.patterns, is_arrival)) {
            problems.warn(
                spot, "this rule can never run: '{0}' never acts; give it `obeys`, or a `try` with `by: {0}`",
                world.definitions[*rule.by].id);
        }
    }
}

} // namespace frupal
