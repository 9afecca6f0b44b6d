#pragma once

#include "solve/routes.hpp"

namespace frupal::map_search {

/// One move of the search of a large map: a walk, then an action, or just one of them.
struct Leg {
    Route* route = nullptr;
    const Action* action = nullptr;
    /// For a gate at the end of the walk. None for bare hands.
    DefinitionId tool;
    std::uint16_t repeats = 1;
    /// If the walk goes wrong, try waiting on the way.
    bool is_patient = false;
};

/// Plays legs through step().
class Traveller {
public:
    /// Being turned back by a rule is no failure, as that can change things too.
    enum class Result : std::uint8_t { arrived, turned_back, failed_on_the_way, failed_at_the_end };
    static bool has_failed(Result result) { return result > Result::turned_back; }

    Traveller(const Problem& problem, const MapSurvey& survey, Routes& routes)
        : problem_(problem), survey_(survey), routes_(routes) {}

    /// After a failure the state is of no use.
    Result play(const Leg& leg, Routes::GroundId ground, State& state);
    /// Of all the turns that it has played, in the units of work.hpp.
    std::uint64_t work() const { return work_; }
    static constexpr std::uint64_t work_for_shortening = 15'000'000;
    /// Of the last leg.
    int moves() const { return moves_; }

    /// A winning itinerary without the stops and the detours that it turns out not to need.
    std::vector<Leg> shortened(std::vector<Leg> legs);
    Plan plan_of(std::span<const Leg> legs);

private:
    /// A moment of a leg that can be gone back to.
    struct Mark {
        std::size_t changes = 0;
        int moves = 0;
    };
    struct Stage {
        State state;
        int moves = 0;
    };

    static bool can_play(View view, const Action& action);
    Mark mark() const { return {journal_.size(), moves_}; }
    void go_back(Mark to);
    bool act(Action action, DefinitionId tool = {});
    /// Whether the hero moves and lives.
    bool take_step(const Leg& leg, std::size_t index);
    Result skip_along(const Leg& leg, const Routes::Ground& ground);
    Result walk_along(const Leg& leg);
    bool wait_and_retry(const Leg& leg, std::size_t failed, std::size_t back);

    /// Plays from the last of `stages`, finds new routes where the old ones no longer join up, and adds a
    /// stage for each leg. Returns whether it wins in fewer than `most_moves`.
    bool wins(std::vector<Leg>& legs, std::vector<Stage>& stages, int most_moves);
    std::vector<std::vector<Leg>> variations(const std::vector<Leg>& legs, std::size_t index,
                                             const State& state);

    Problem problem_;
    const MapSurvey& survey_;
    Routes& routes_;
    State* state_ = nullptr;
    Journal journal_;
    /// Before each step of the walk.
    std::vector<Mark> marks_;
    int moves_ = 0;
    bool exhausted_ = false;
    std::uint64_t work_ = 0;
    /// While it is set, every action is played and added to it.
    std::optional<Plan> record_;
};

} // namespace frupal::map_search
