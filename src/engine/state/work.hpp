#pragma once

#include <cstddef>
#include <cstdint>

// The limit on effects does not bound a turn's time: one effect can search a map or count every thing. So
// whatever looks through things or works out an expression charges its View's counter as it does so. The
// count depends on the state alone, never on a clock or a listener.
namespace frupal {

/// One unit is about one look at one thing.
using Work = std::size_t;

inline constexpr Work most_work_in_a_turn = 50'000'000;

class WorkCounter {
public:
    /// What a charge does once the work is past the limit.
    enum class PastLimit : std::uint8_t { goes_on, throws_a_fault };

    explicit WorkCounter(PastLimit past_limit = PastLimit::goes_on) : past_limit_(past_limit) {}

    void charge(Work work) {
        done_ += work;
        if (is_spent()) [[unlikely]] {
            overrun();
        }
    }
    Work done() const { return done_; }
    bool is_spent() const { return done_ > most_work_in_a_turn; }

private:
    void overrun() const;

    Work done_ = 0;
    PastLimit past_limit_;
};

} // namespace frupal
