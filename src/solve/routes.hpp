#pragma once

#include "solve/bucket_queue.hpp"
#include "solve/map_survey.hpp"

namespace frupal::map_search {

/// What a route is chosen for: little stamina, few steps, or keeping off the terrain that rules name.
enum class Gait : std::uint8_t { thrifty, direct, wary };

/// A way from one cell to another that passes no barrier. Only playing it shows what the rules make of it.
struct Route {
    std::size_t from = 0;
    std::size_t to = 0;
    Gait gait = Gait::thrifty;
    Value cost = 0;
    int steps = 0;
    /// Each counts through straight_directions. Empty if they have yet to be read from `field`.
    std::vector<std::uint8_t> ways;
    /// For each cell, the way to go from it.
    const std::vector<std::uint8_t>* field = nullptr;
};

/// Finds and remembers routes, by Dijkstra's algorithm.
class Routes {
public:
    /// The maps as one game has them, with the vehicles that its hero carries.
    struct Ground {
        static constexpr std::uint16_t blocked = 0xFFFF;

        /// The stamina for entering each cell, obstacles aside.
        std::vector<std::uint16_t> costs;
        std::vector<bool> is_hazard;
    };
    using GroundId = Id<Ground>;

    /// From each cell it offers the `breadth` nearest supplies, as many of the best, and the landmarks.
    Routes(const Problem& problem, const MapSurvey& survey, std::size_t breadth);

    /// A fingerprint of the terrain that has changed, tides aside.
    std::uint64_t repainting_of(View view) const;
    GroundId ground_of(View view);
    const Ground& operator[](GroundId id) const { return grounds_[id.index()]; }

    /// The routes last as long as this does.
    std::span<Route> from(GroundId ground, std::size_t cell);
    /// Null if there is none of about `most_steps` or fewer.
    Route* between(GroundId ground, std::size_t from, std::size_t to, Gait gait, int most_steps);
    std::span<const std::uint8_t> ways_of(Route& route) const;

    std::size_t bytes() const { return bytes_; }

private:
    /// What a search knows of the path between its origin and one cell.
    struct Tree {
        static constexpr std::uint8_t unreached = 4;
        struct Length {
            std::uint16_t cost = 0;
            std::uint16_t steps = 0;
        };

        /// Towards the origin.
        std::vector<std::uint8_t> ways;
        std::vector<Length> lengths;
    };

    Ground make_ground(View view, const std::vector<bool>& crossed) const;
    Value entry_cost(const Ground& ground, std::size_t cell) const;
    /// Fills `tree_` and `reached_`, nearest first, for as long as `goes_on(cell)`.
    template <class Test>
    void spread(GroundId id, std::size_t origin, Gait gait, const Test& goes_on);
    Route route_to(std::size_t cell, Gait gait) const;
    void add_near(GroundId ground, std::size_t cell, Gait gait, std::vector<Route>& routes);
    void add_far(GroundId id, std::size_t cell, std::size_t landmark, Gait gait, std::vector<Route>& routes);

    const World& world_;
    Budget& budget_;
    const MapSurvey& survey_;
    std::size_t breadth_;
    /// The cells of the landmarks that have a tree of their own, and so can be walked to from anywhere.
    std::vector<std::size_t> landmarks_;
    std::map<std::uint64_t, GroundId> ground_ids_;
    std::deque<Ground> grounds_;
    std::map<std::pair<GroundId, std::size_t>, std::vector<Route>> from_;
    std::map<std::tuple<GroundId, std::size_t, std::size_t, Gait>, std::optional<Route>> between_;
    std::map<std::tuple<GroundId, std::size_t, Gait>, Tree> trees_;
    Tree tree_;
    std::vector<std::size_t> reached_;
    BucketQueue queue_;
    std::size_t bytes_ = 0;
};

} // namespace frupal::map_search
