#pragma once

#include "engine/rules/tracer.hpp"
#include "narrate/reply.hpp"

namespace frupal {

/// Passes a turn's events on, and writes down for an author what became of each rule that matched.
class RuleTrace : public Tracer {
public:
    /// `conditions` is from condition_texts().
    RuleTrace(View view, const Table<RuleId, std::string>& conditions, Listener& next)
        : view_(view), conditions_(conditions), next_(next) {}

    void hear(const Event& event) override { next_.hear(event); }
    void rule_runs(RuleId rule) override { next_.rule_runs(rule); }
    void rule_has_run(RuleId rule) override { next_.rule_has_run(rule); }
    void action_starts() override { next_.action_starts(); }
    void action_ends() override { next_.action_ends(); }
    void action_begins(const Action& action, int depth) override;
    void rule_matches(RuleId rule, Trigger trigger, RuleOutcome outcome, int depth) override;

    void add_to(Reply& reply) const;

private:
    std::string explain(RuleId rule, RuleOutcome outcome, int depth) const;
    void add_line(int depth, const std::string& text);

    View view_;
    const Table<RuleId, std::string>& conditions_;
    Listener& next_;
    Words lines_;
    std::size_t lines_left_out_ = 0;
    bool any_matched_ = false;
    /// The last rule to fire at each depth.
    std::map<int, RuleId> fired_;
};

} // namespace frupal
