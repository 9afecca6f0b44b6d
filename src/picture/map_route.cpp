#include "picture/map_route.hpp"

#include <algorithm>
#include <utility>

namespace frupal::picture {
namespace {

constexpr int pixels_between_arrows = 72;

using Leg = std::vector<Point>;

struct RouteLayers {
    std::string lines;
    std::string arrows;
};

/// A leg passes through the middle of each step, which cuts its corners, and ends in the middle of a cell.
void extend(Leg& leg, Point between, Point end) {
    leg.pop_back();
    if (leg.size() >= 2) {
        const Point before = leg.back() - leg[leg.size() - 2];
        const Point after = between - leg.back();
        if (before.x * after.y == before.y * after.x && before.x * after.x + before.y * after.y > 0) {
            leg.pop_back();
        }
    }
    leg.insert(leg.end(), {between, end});
}

/// Whether the hops before and after go the same way.
bool is_on_a_straight(const std::vector<Hop>& hops, std::size_t index) {
    return index > 0 && index + 1 < hops.size() && hops[index - 1].direction == hops[index].direction &&
           hops[index + 1].direction == hops[index].direction;
}

/// Where an exit or a rule takes the hero across the map.
void add_leap(RouteLayers& layers, Point from, Point to, Marks& marks) {
    marks.explain(Mark::leap);
    layers.lines += line(std::array{from, to}, ink::page, 6, " stroke-dasharray='1 8' stroke-opacity='.75'") +
                    line(std::array{from, to}, ink::route, 3, " stroke-dasharray='1 8'");
    layers.arrows +=
        marks.draw(Mark::arrow, {(from.x + to.x) / 2, (from.y + to.y) / 2}, degrees_of(to - from));
}

} // namespace

std::string draw_route(const Trail& trail, MapId map, int cell, Callouts& callouts, Marks& marks) {
    std::set<std::pair<Location, Location>> walked;
    for (const Hop& hop : trail.hops) {
        if (hop.from.map() == map && hop.is_step()) {
            walked.emplace(hop.from, hop.to);
        }
    }
    RouteLayers layers;
    std::vector<Leg> legs;
    Location reached;
    int since_arrow = 0;
    for (std::size_t index = 0; index < trail.hops.size(); ++index) {
        const Hop& hop = trail.hops[index];
        const Point from = middle_of_cell(hop.from, cell);
        const Point to = middle_of_cell(hop.to, cell);
        if (hop.from.map() != map || !hop.is_step()) {
            reached = Location::nowhere();
            if (hop.from.map() == map && hop.to.map() == map) {
                add_leap(layers, from, to, marks);
            }
            continue;
        }
        // A step that is also walked the other way keeps to the right, so that both show.
        const Point heading = offset_of(*hop.direction);
        const int lane = walked.contains({hop.to, hop.from}) ? std::clamp(cell / 4, 3, 6) : 0;
        const Point between = from + heading * (cell / 2) + Point{-heading.y, heading.x} * lane;
        if (hop.from != std::exchange(reached, hop.to)) {
            legs.push_back({from, from});
            since_arrow = pixels_between_arrows - 24;
        }
        extend(legs.back(), between, to);
        callouts.reserve(between, 3);
        callouts.reserve(to, 3);
        // An arrow looks best away from a bend, so it waits a little for that.
        since_arrow += cell;
        if (since_arrow >= pixels_between_arrows * (is_on_a_straight(trail.hops, index) ? 1 : 2)) {
            layers.arrows += marks.draw(Mark::arrow, between, degrees_of(heading));
            since_arrow = 0;
        }
    }
    const int width = cell >= 20 ? 4 : 3;
    for (const Leg& leg : legs) {
        marks.explain(Mark::route);
        layers.lines +=
            line(leg, ink::page, width + 3, " stroke-opacity='.75'") + line(leg, ink::route, width);
    }
    return layers.lines + layers.arrows;
}

} // namespace frupal::picture
