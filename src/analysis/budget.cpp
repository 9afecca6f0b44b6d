#include "analysis/budget.hpp"

#include <utility>

namespace frupal {

Budget::Budget(SearchLimits limits)
    : limits_(std::move(limits)), start_(Clock::now()), last_report_(start_) {}

bool Budget::check() {
    constexpr std::chrono::milliseconds between_reports(100);
    const Clock::time_point now = Clock::now();
    if (stopped_ == Obstruction::none && (now - start_ >= limits_.time || states_ >= ceiling_)) {
        stopped_ = Obstruction::time;
    }
    if (stopped_ == Obstruction::none && limits_.on_progress && now - last_report_ >= between_reports) {
        last_report_ = now;
        stopped_ = limits_.on_progress(states_) ? stopped_ : Obstruction::interrupted;
    }
    return stopped_ == Obstruction::none;
}

} // namespace frupal
