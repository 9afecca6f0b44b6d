#pragma once

#include "analysis/budget.hpp"

namespace frupal {

/// Shows on standard error how a long search is going, and lets Ctrl-C stop it. Make only one at a time.
class SearchProgress {
public:
    SearchProgress();
    SearchProgress(const SearchProgress&) = delete;
    SearchProgress& operator=(const SearchProgress&) = delete;
    ~SearchProgress();

    SearchLimits limits(double seconds);
    /// Clears the line that it was showing.
    void finish() const;

private:
    bool report(std::uint64_t states);

    std::chrono::steady_clock::time_point start_;
    std::int64_t seconds_shown_ = 0;
    bool on_terminal_;
    void (*earlier_handler_)(int);
};

} // namespace frupal
