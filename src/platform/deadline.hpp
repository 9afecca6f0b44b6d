#pragma once

#include <chrono>

namespace frupal {

/// Deadline::max() stands for none.
using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_in(double seconds) {
    return Deadline::clock::now() +
           std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

inline std::chrono::milliseconds time_until(Deadline deadline) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(deadline - Deadline::clock::now());
}

inline bool has_passed(Deadline deadline) {
    return deadline != Deadline::max() && Deadline::clock::now() >= deadline;
}

} // namespace frupal
