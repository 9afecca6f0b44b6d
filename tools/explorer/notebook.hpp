#pragma once

#include "explorer/reading.hpp"

#include <deque>

namespace frupal::explorer {

/// What the explorer has read, and how much of it is to be believed.
class Notebook {
public:
    Notebook(Briefing briefing, std::size_t fork) : briefing_(std::move(briefing)), fork_(fork) {}

    void copy_from(const std::vector<Writing>& journal);

    /// What is still to fetch, the next first. Never empty.
    const std::vector<Need>& needs() const { return briefing_.needs; }
    /// Before all the others, unless it is listed already.
    void add_need(Need need);
    void cross_off(const std::string& name);

    /// Where the clues that are still believed put it.
    std::optional<Point> lead_to(const Need& need) const;

    /// The next turning in a signpost's directions.
    std::optional<Point> turning() const;
    void pass_turning() { turnings_.pop_front(); }

private:
    struct Clue {
        Point place;
        Claim claim;
        bool caught_out = false;

        int western_border() const { return place.x - claim.from_western_border; }
    };

    void note(const Writing& writing);

    Briefing briefing_;
    std::size_t fork_;
    std::size_t copied_ = 0;
    std::vector<Clue> clues_;
    /// From a source that is known to be honest.
    std::optional<int> western_border_;
    std::deque<Point> turnings_;
    Point last_signpost_;
};

bool answers_to(const std::string& name, const Need& need);

} // namespace frupal::explorer
