#pragma once

#include "world/ids.hpp"

#include <vector>

namespace frupal {

/// Follows a turn's nested actions, to know which paragraphs a `quiet` rule leaves out.
class StandardReports {
public:
    struct Report {
        std::size_t paragraph = 0;
        /// The varying texts in it.
        std::vector<VariationId> shown;
    };

    void action_starts() { actions_.emplace_back(); }
    void action_ends();
    void rule_runs();
    void rule_has_run();

    /// A paragraph has been added. It is the action's own, unless a rule caused it.
    void add(Report report);
    /// The action has done something itself, so those before it were only implied.
    void note_own_doing();

    /// Those of the action under way. One that only became another, as `sit` becomes `enter`, has that one's.
    std::vector<Report> take();

private:
    struct Frame {
        std::vector<Report> reports;
        bool are_its_own = false;
        int rules_running = 0;
    };

    /// Null outside an action, and while one of its rules runs.
    Frame* behaving();

    std::vector<Frame> actions_;
};

} // namespace frupal
