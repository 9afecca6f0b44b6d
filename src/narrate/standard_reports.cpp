#include "narrate/standard_reports.hpp"

#include <utility>

namespace frupal {

StandardReports::Frame* StandardReports::behaving() {
    return !actions_.empty() && actions_.back().rules_running == 0 ? &actions_.back() : nullptr;
}

void StandardReports::action_ends() {
    std::vector<Report> inner = take();
    actions_.pop_back();
    if (Frame* outer = behaving(); outer != nullptr && !outer->are_its_own) {
        outer->reports = std::move(inner);
    }
}

void StandardReports::rule_runs() {
    if (!actions_.empty()) {
        ++actions_.back().rules_running;
    }
}

void StandardReports::rule_has_run() {
    if (!actions_.empty()) {
        --actions_.back().rules_running;
    }
}

void StandardReports::note_own_doing() {
    if (Frame* frame = behaving(); frame != nullptr && !std::exchange(frame->are_its_own, true)) {
        frame->reports.clear();
    }
}

void StandardReports::add(Report report) {
    note_own_doing();
    if (Frame* frame = behaving()) {
        frame->reports.push_back(std::move(report));
    }
}

std::vector<StandardReports::Report> StandardReports::take() {
    return actions_.empty() ? std::vector<Report>() : std::exchange(actions_.back().reports, {});
}

} // namespace frupal
