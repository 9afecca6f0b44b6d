#pragma once

#include "explorer/habits.hpp"
#include "explorer/shown.hpp"
#include "generate/raster.hpp"
#include "platform/shortest_path.hpp"

#include <functional>

namespace frupal::explorer {

/// The chart's costs are in tenths of a point of energy.
inline constexpr int tenths = 10;

struct Route {
    /// Without the cell that it starts from.
    std::vector<Point> cells;
    /// Of getting to each of the cells.
    std::vector<int> costs;
};

struct Find {
    Point place;
    Item item;
};

/// The map as far as it has been seen, and the ways across it.
class Chart {
public:
    /// No cell of the map is more than `span` from the start along either axis.
    Chart(int span, Habits habits);

    void update(const Shown& shown);

    const std::vector<Find>& finds() const { return finds_; }
    const Item* item_at(Point place) const;
    bool is_known(Point place) const { return !bounds_.contains(place) || at(place).known; }
    bool is_water(Point place) const { return bounds_.contains(place) && at(place).is_water; }
    bool is_afloat() const { return has_boat_ && is_water(hero_.here); }
    bool is_near_land(Point place) const;
    /// How many cells would be discovered from there.
    int news_at(Point place) const;
    /// The carried tool that does most against it; may be null.
    const Item* tool_for(const Item& obstacle) const;

    /// Hopes that what has not been seen is open country.
    std::optional<Route> route_to(Point goal);

    /// Calls `visit` with each seen cell that the hero can reach and its cost, the cheapest first, for as
    /// long as it returns true.
    using Visitor = std::function<bool(Point, int)>;
    void spread(bool by_water_only, const Visitor& visit);

private:
    struct Cell {
        bool known = false;
        bool blocks = false;
        bool is_water = false;
        bool has_item = false;
        int cost = 1;
        /// Added to the cost while it is unseen, so that players take different ways.
        int distaste = 0;
        /// The number of the search that found `path`.
        int search = 0;
        PathLabel<Point, int> path;
    };

    Cell& at(Point place) { return cells_[place + middle_]; }
    const Cell& at(Point place) const { return cells_[place + middle_]; }
    std::optional<int> cost_of(Point place) const;
    void search(std::optional<Point> goal, const std::function<bool(Point)>& may_enter, const Visitor& visit);

    Point middle_;
    generation::Raster<Cell> cells_;
    /// Shrinks as the map's edges are found.
    generation::Area bounds_;
    /// Around all that has been seen.
    generation::Area seen_{{}, 1, 1};
    std::vector<Find> finds_;
    Shown hero_;
    bool has_boat_ = false;
    int searches_ = 0;
};

bool fits(const Item& tool, const Item& obstacle);

} // namespace frupal::explorer
