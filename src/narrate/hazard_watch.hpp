#pragma once

#include "engine/state/event.hpp"
#include "narrate/knowledge.hpp"

namespace frupal {

/// Whether the change has lowered a stat, or taken something from the hero.
bool is_a_loss(View view, const Change& change);

/// Listens to one turn, and finds whether a place that the hero walked into was a trap: a rule about that
/// place lowered a stat or took something, or a rule threw the hero elsewhere.
class HazardWatch : public Listener {
public:
    /// `journal` is the one that the turn writes to.
    HazardWatch(View view, const Journal& journal) : view_(view), journal_(journal) {}

    void hear(const Event& event) override;
    void rule_runs(RuleId rule) override;
    void rule_has_run(RuleId id) override;

    /// Nowhere if the step was safe.
    Location hazard() const { return is_harmed_ ? entered_ : Location::nowhere(); }
    /// A rule moved the hero before any step was taken.
    bool was_diverted() const { return was_diverted_; }
    /// Notes the hazard, or that a known one has done no harm this time.
    void teach(Knowledge& knowledge) const;

private:
    View view_;
    const Journal& journal_;
    /// The journal's size as the outermost rule that is running began, and how many are running.
    std::size_t rule_start_ = 0;
    int rules_running_ = 0;
    Location entered_;
    bool is_harmed_ = false;
    bool is_terrain_to_blame_ = false;
    bool was_diverted_ = false;
};

} // namespace frupal
