#pragma once

#include "check/verdicts.hpp"
#include "platform/system.hpp"

#include <fmt/format.h>

#include <csignal>
#include <iostream>

namespace frupal {

/// Shows on standard error how a long search is going, and lets Ctrl-C stop it. Make only one at a time.
class SearchProgress {
public:
    SearchProgress() { interrupted = 0; }
    SearchProgress(const SearchProgress&) = delete;
    SearchProgress& operator=(const SearchProgress&) = delete;
    ~SearchProgress() { static_cast<void>(std::signal(SIGINT, earlier_handler_)); }

    /// Gives `search(limits)`, and then clears the line that it was showing.
    template <class Search>
    auto run(double seconds, const Search& search) {
        auto result = search({.time = std::chrono::milliseconds(static_cast<std::int64_t>(seconds * 1000)),
                              .on_progress = [this](std::uint64_t states) { return report(states); }});
        clear();
        return result;
    }

    void clear() const {
        if (on_terminal_ && seconds_shown_ > 0) {
            std::cerr << fmt::format("\r{:70}\r", "");
        }
    }

    /// Returns whether the search may go on.
    bool report(std::uint64_t states) {
        const auto seconds = (std::chrono::steady_clock::now() - start_) / std::chrono::seconds(1);
        // A log gets a line now and then; a terminal gets one line that keeps changing.
        if (seconds > seconds_shown_ && (on_terminal_ || seconds <= 2 || seconds % 10 == 0)) {
            seconds_shown_ = seconds;
            std::cerr << (on_terminal_ ? "\r" : "")
                      << describe_progress(states, std::chrono::seconds(seconds))
                      << (on_terminal_ ? " Ctrl-C stops." : "\n");
        }
        return interrupted == 0;
    }

private:
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
    static inline volatile std::sig_atomic_t interrupted = 0;

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::int64_t seconds_shown_ = 0;
    bool on_terminal_ = os::is_terminal(os::Descriptor::errors);
    void (*earlier_handler_)(int) = std::signal(SIGINT, [](int /*signal*/) { interrupted = 1; });
};

} // namespace frupal
