#include "game/travel/routine.hpp"

#include "engine/step.hpp"

namespace frupal::travel {
namespace {

/// Strikes off each rule as it speaks.
class RollCall : public Listener {
public:
    explicit RollCall(std::set<RuleId> rules) : silent_(std::move(rules)) {}

    void hear(const Event& event) override {
        if (std::holds_alternative<event::Said>(event) && !running_.empty()) {
            silent_.erase(running_.back());
        }
    }
    void rule_runs(RuleId rule) override { running_.push_back(rule); }
    void rule_has_run(RuleId /*rule*/) override { running_.pop_back(); }

    bool is_complete() const { return silent_.empty(); }

private:
    std::set<RuleId> silent_;
    std::vector<RuleId> running_;
};

} // namespace

Prospect prospect_of_waiting(View view, std::set<RuleId> speakers) {
    constexpr int soon = 30;
    constexpr int longest_cycle = 200;
    constexpr Work most_work = most_work_in_a_turn / 10;
    State state = view.state();
    const View future(view.world(), state);
    RollCall roll(std::move(speakers));
    Prospect prospect;
    for (int turn = 0; turn < (roll.is_complete() ? soon : longest_cycle) && prospect.work < most_work;
         ++turn) {
        Journal journal;
        const StepResult result = step(view.world(), state, {verb::named("wait")}, journal, &roll);
        prospect.work += result.work;
        if (future.status() != Status::playing || future.here() != view.here() || result.fault) {
            // A journey has its own watch on the stamina.
            prospect.is_threatening = turn < soon && !result.exhausted;
            break;
        }
    }
    prospect.recurs = roll.is_complete();
    return prospect;
}

} // namespace frupal::travel
