#pragma once

#include "solve/successors.hpp"

namespace frupal::map_search {

/// Sums beyond this count as this, so that adding a few cannot overflow.
inline constexpr Value plenty = Value{1} << 40;

/// Numbers the cells of all the maps, with a margin round each, so that a step is one addition.
class CellGrid {
public:
    explicit CellGrid(const World& world);

    std::size_t size() const { return maps_of_rows_.size() * stride_; }
    std::size_t index_of(Location cell) const { return index_of(cell.map(), cell.point()); }
    std::size_t index_of(MapId map, Point point) const {
        return (first_rows_[map.index()] + static_cast<std::size_t>(point.y)) * stride_ +
               static_cast<std::size_t>(point.x) + 1;
    }
    Location cell_at(std::size_t index) const;
    /// `way` counts through straight_directions.
    std::size_t beside(std::size_t index, std::size_t way) const { return index + offsets_[way]; }

private:
    std::size_t stride_ = 0;
    std::array<std::size_t, 4> offsets_{};
    std::vector<std::size_t> first_rows_;
    std::vector<MapId> maps_of_rows_;
};

/// A cell that is worth walking to.
struct Stop {
    std::size_t cell = 0;
    /// Food or treasure that lies there, the action that gets it if any is needed, and what that adds.
    ThingId supply;
    std::optional<Action> action;
    Purse gain;
    /// A rule cares about the supply.
    bool is_watched = false;
    /// An obstacle there that is too hard to clear in passing.
    ThingId gate;
    /// There is more to it than a supply.
    bool is_landmark = false;
};

/// What a search of a large map needs to know of each cell and thing. It is a guide, and may be wrong.
struct MapSurvey {
    /// Obstacles that take at least `gate_effort` are gates. With `takes_anything`, a plain thing is a key
    /// even if no rule names it, as long as one might accept it.
    MapSurvey(const Problem& problem, Value gate_effort, bool takes_anything);

    bool is_key(View view, ThingId thing) const { return keys[view.definition_id(thing).index()]; }

    struct Cell {
        /// Into `stops`.
        Id<Stop> stop;
        /// Of clearing it by hand, if it is no gate.
        std::uint16_t effort = 0;
        /// A step on to it does more than cost stamina.
        bool is_eventful : 1 = false;
        /// A walk may end here, but does not pass through.
        bool is_barrier : 1 = false;
        bool is_deadly : 1 = false;
        /// A rule names it.
        bool is_ruled : 1 = false;
        /// A rule can make its terrain passable; and one does so as turns pass.
        bool can_open : 1 = false;
        bool is_tidal : 1 = false;
    };
    enum class Hazard : std::uint8_t { none, ruled, deadly };

    /// A number that runs out or builds up by itself, such as a timer, a thirst or the hero's health.
    enum class Gauge : std::uint8_t { falls, rises, holds_a_turn };

    CellGrid grid;
    std::vector<Cell> cells;
    std::vector<Stop> stops;
    /// By terrain.
    std::vector<Hazard> hazards;
    /// There are cells that a walk might do well to go round.
    bool has_hazards = false;
    /// By definition: having it, or changing it, can open the way to something.
    std::vector<bool> keys;
    std::map<VariableId, Gauge> variable_gauges;
    std::map<PropertyId, Gauge> property_gauges;
    /// Where the game might be won.
    std::vector<Location> goals;
    /// Where there may be something to do first: a lever to pull, or a key to fetch.
    std::vector<Location> errands;
    /// The things that those are for, where they can be carried off.
    std::multimap<Location, ThingId> prizes;
    /// Where a rule starts a timer.
    std::set<Location> timed_errands;
    /// From where to where an exit or a rule can take the hero.
    std::vector<std::pair<Location, Location>> links;
};

} // namespace frupal::map_search
