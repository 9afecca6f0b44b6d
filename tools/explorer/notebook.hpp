#pragma once

#include "explorer/habits.hpp"
#include "explorer/reading.hpp"

#include <deque>

namespace frupal::explorer {

/// What the explorer has read, and how much of it is to be believed.
class Notebook {
public:
    Notebook(std::vector<Need> needs, Habits habits) : needs_(std::move(needs)), habits_(habits) {}

    void update(const Shown& shown);

    /// What is still to fetch or find, the next first. Never empty.
    const std::vector<Need>& needs() const { return needs_; }
    /// Before all the others, unless it is listed already.
    void add_need(Need need);
    void cross_off(const std::string& name);

    /// Where the latest clue that is still believed puts it.
    std::optional<Point> lead_to(const Need& need) const;
    std::optional<Point> lead_to_treasure() const;

    /// The next turning in a signpost's directions.
    std::optional<Point> turning() const;
    void pass_turning() { turnings_.pop_front(); }

private:
    struct Lead {
        /// Where the clue stands, and where it points.
        Point place;
        Point goal;
        std::string subject;
    };

    struct Advice {
        Point place;
        Need need;
    };

    void note(const Writing& writing, int western_border);

    std::vector<Need> needs_;
    Habits habits_;
    std::size_t copied_ = 0;
    /// Those still believed and not yet followed to their end, oldest first.
    std::vector<Lead> leads_;
    /// From the latest signpost that gave any.
    std::optional<Advice> advice_;
    std::deque<Point> turnings_;
};

bool answers_to(const std::string& name, const Need& need);

} // namespace frupal::explorer
