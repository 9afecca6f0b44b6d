#include "cli/search_progress.hpp"

#include "cli/streams.hpp"

#include <fmt/format.h>

#include <csignal>
#include <iostream>

namespace frupal {
namespace {

volatile std::sig_atomic_t interrupted = 0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void on_interrupt(int /*signal*/) {
    interrupted = 1;
}

} // namespace

SearchProgress::SearchProgress()
    : start_(std::chrono::steady_clock::now()), on_terminal_(errors_go_to_terminal()),
      earlier_handler_(std::signal(SIGINT, on_interrupt)) {}

SearchProgress::~SearchProgress() {
    static_cast<void>(std::signal(SIGINT, earlier_handler_));
}

SearchLimits SearchProgress::limits(double seconds) {
    return {.time = std::chrono::milliseconds(static_cast<std::int64_t>(seconds * 1000)),
            .on_progress = [this](std::uint64_t states) { return report(states); }};
}

bool SearchProgress::report(std::uint64_t states) {
    const auto seconds =
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - start_).count();
    // A log gets a line now and then; a terminal gets one line that keeps changing.
    if (seconds > seconds_shown_ && (on_terminal_ || seconds <= 2 || seconds % 10 == 0)) {
        seconds_shown_ = seconds;
        std::cerr << fmt::format("{}Searching: {} states tried in {} s.{}", on_terminal_ ? "\r" : "", states,
                                 seconds, on_terminal_ ? " Ctrl-C stops." : "\n");
    }
    return interrupted == 0;
}

void SearchProgress::finish() const {
    if (on_terminal_ && seconds_shown_ > 0) {
        std::cerr << fmt::format("\r{:70}\r", "");
    }
}

} // namespace frupal
