#pragma once

#include "picture/svg.hpp"

#include <set>

namespace frupal::picture {

/// The signs that mean the same in every world, in the legend's order.
enum class Mark : std::uint8_t {
    start,
    goal,
    entrance,
    landing,
    passage,
    up,
    down,
    in_or_out,
    winding,
    door,
    locked,
    conditional,
    one_way,
    dark,
    cut_off,
    route,
    leap,
    stop,
    win,
    /// The legend leaves this out.
    arrow
};

struct LegendEntry {
    /// Around 0 0, and about 20 pixels across.
    std::string icon;
    std::string label;
    std::string remark;
};

/// Draws marks and remembers which, so that the legend explains those and no others.
class Marks {
public:
    std::string draw(Mark mark, Point at, int degrees = 0);
    /// For one that stands for a style of line or of box.
    void explain(Mark mark) { used_.insert(mark); }
    /// The number of a stop on the route.
    std::string badge(std::size_t number, Point at);
    static Size badge_size(std::size_t number);

    std::string definitions() const;
    std::vector<LegendEntry> legend() const;

private:
    std::set<Mark> used_;
};

} // namespace frupal::picture
