#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace frupal {

struct SearchLimits {
    std::chrono::milliseconds time{std::chrono::seconds(60)};
    /// For what a search keeps. Growing a table needs more for a moment.
    std::size_t bytes = std::size_t{600} << 20;
    /// Whether to go over the states afterwards, to say what they never reached.
    bool explains = true;
    /// If set, it is called a few times a second with the number of states tried. It returns false to stop.
    std::function<bool(std::uint64_t)> on_progress;
};

/// Why a search gave up.
enum class Obstruction : std::uint8_t {
    none,
    time,
    memory,
    interrupted,
    /// The rules do more with a typed number or words than the search can try out.
    open_input,
    /// Other luck could win, or there are too many ways for luck to fall.
    luck,
    /// It found a win that cannot be typed, or that did not replay.
    unplayable
};

/// Counts the work of one question, over all the searches that try to answer it.
class Budget {
public:
    explicit Budget(SearchLimits limits);

    /// Counts one state tried. Returns whether there is time for more.
    bool tick() {
        // One state can take as long as a million others, so the clock is read often.
        if ((++states_ & 7U) == 0 && ((states_ & 255U) == 0 || Clock::now() - start_ >= limits_.time)) {
            return check();
        }
        return stopped_ == Obstruction::none;
    }
    /// For loops that try no states, such as one over the cells of a map. Returns whether there is time for
    /// more.
    bool has_time() { return (++rounds_ & 1023U) == 0 ? check() : stopped_ == Obstruction::none; }
    /// Counts work that was done elsewhere.
    void spend(std::uint64_t states) { states_ += states; }
    /// Looks at the clock now.
    bool check();
    /// Starts the clock again with a new limit, for a search that has paused.
    void renew(std::chrono::milliseconds time) {
        start_ = Clock::now();
        limits_.time = time;
    }
    /// From now on, each of so many searches gets its part.
    void share_memory(std::size_t searches) { limits_.bytes /= searches; }
    bool fits(std::size_t bytes) const { return bytes <= limits_.bytes; }

    /// Runs a search as though time were up after about this many more states.
    template <class Search>
    auto within(std::uint64_t states, const Search& search) {
        ceiling_ = states_ + states;
        auto result = search();
        ceiling_ = no_ceiling;
        stopped_ = stopped_ == Obstruction::time ? Obstruction::none : stopped_;
        check();
        return result;
    }

    /// None, time or interrupted.
    Obstruction stopped() const { return stopped_; }
    std::uint64_t states() const { return states_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::uint64_t no_ceiling = ~std::uint64_t{0};

    SearchLimits limits_;
    Clock::time_point start_;
    Clock::time_point last_report_;
    std::uint64_t states_ = 0;
    std::uint32_t rounds_ = 0;
    std::uint64_t ceiling_ = no_ceiling;
    Obstruction stopped_ = Obstruction::none;
};

} // namespace frupal
