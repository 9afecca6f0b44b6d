#pragma once

#include "solve/bucket_queue.hpp"
#include "solve/map_survey.hpp"

namespace frupal::map_search {

/// A guess at the moves from each place to a win, by way of the tools and vehicles that shorten the walk.
/// It supposes that they cost nothing and never wear out, and that no rule is in the way.
class GoalDistance {
public:
    /// A bit for each sort of tool or vehicle that the hero has had.
    using Kit = std::size_t;
    struct Progress {
        Kit kit = 0;
        /// A bit for each that has been run.
        std::size_t errands = 0;
        int timers = 0;
        /// The errands' prizes that have been passed over or put down.
        int prizes_left = 0;
    };

    /// The way takes in the survey's errands, in their best order. One may be a false trail, so it is left
    /// out if it adds more than `errand_worth` moves. It expects nothing of the `shunned` places.
    GoalDistance(const Problem& problem, const MapSurvey& survey, int errand_worth,
                 const std::set<Location>& shunned);

    /// `before` is null at the start. Otherwise something has just changed, so any errand here is done.
    Progress progress_in(View view, int timers, const Progress* before) const;
    int from(Location place, Progress progress);

private:
    struct Aid {
        const Definition* definition = nullptr;
        std::vector<std::size_t> places;
        bool is_placed = false;
    };

    std::size_t index_of(Location place) const;
    void find_aids(View view, const std::set<Location>& shunned);
    void weigh_cells(View view);
    std::vector<std::uint16_t> weights_with(Kit kit) const;
    /// A target is an errand, or one past the last for the goals.
    const std::vector<std::uint32_t>& table_for(std::size_t target, Kit kit);
    bool is_due(std::size_t errand_bit, Progress progress) const;
    /// The Held-Karp recurrence. `is_later` for the places of errands that are yet to be run.
    int tour_from(std::size_t place, Progress progress, bool is_later);

    Problem problem_;
    const MapSurvey& survey_;
    int errand_worth_;
    /// Only the first `told_apart_` have bits. The hero is taken to have the others.
    std::vector<Aid> aids_;
    std::size_t told_apart_ = 0;
    /// By definition: what having the thing, or having cleared it, adds to a kit.
    std::vector<Kit> kits_;
    std::vector<std::size_t> errands_;
    /// A bit for each errand that starts a timer. These come last, and are to be run again if one runs out.
    std::size_t timed_ = 0;
    /// By errand, by the errands run and by kit. Negative until it is known.
    std::vector<std::vector<int>> tours_;
    Value best_meal_ = 20;
    /// For the cells and then the rooms, in quarters of a move; 0 where there is no way in.
    std::vector<std::uint16_t> weights_;
    /// By terrain, the cells that only a vehicle enters.
    std::vector<std::vector<std::size_t>> crossings_;
    /// To where from where, sorted.
    std::vector<std::pair<std::size_t, std::size_t>> links_;
    std::vector<bool> is_linked_;
    std::vector<std::vector<std::uint32_t>> tables_;
    BucketQueue queue_;
};

} // namespace frupal::map_search
