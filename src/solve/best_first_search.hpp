#pragma once

#include "solve/fingerprint.hpp"
#include "solve/macro_player.hpp"
#include "solve/open_lists.hpp"

namespace frupal {

/// What the rounds of the planner share for one relaxed task.
struct Guide {
    explicit Guide(std::unique_ptr<const relaxed::Task> made) : task(std::move(made)) {}

    std::unique_ptr<const relaxed::Task> task;
    relaxed::Heuristic heuristic{*task};
    /// By atom: whether some relaxed plan has wanted it next.
    std::vector<bool> wanted = std::vector<bool>(task->atoms.size());
    /// How many things the hero held when there was no room for one more, if that has happened.
    std::optional<std::size_t> full_hands;
};

/// One round of the planner: a greedy best-first search in which an option is played, and the state that it
/// leads to is judged, only when its turn comes.
class BestFirstSearch {
public:
    struct Settings {
        std::vector<OpenLists::Order> orders;
        /// Progress is every new thing done, and not only what a relaxed plan has wanted.
        bool counts_any_progress = false;
        bool prefers_shallow = false;
        /// States that differ only in their luck are kept apart in this many groups.
        Value kinds_of_luck = 1;
        /// One step in so many tries every action in a state, for what the task has left out.
        int steps_per_whole_state = 1000;
        std::uint64_t seed = 0;
    };

    BestFirstSearch(const Problem& problem, Guide& guide, const MoveList& moves, Settings settings);

    /// Tries one option, or one state's actions.
    std::optional<Plan> advance();

    bool is_exhausted() const { return is_exhausted_; }
    /// How many states it has judged since the last that was better than all before.
    int steps_without_progress() const { return idle_steps_; }
    std::size_t bytes() const { return bytes_; }

    int best_estimate() const { return best_ ? nodes_[best_].estimate : std::numeric_limits<int>::max(); }
    Plan best_plan() const { return plan_to(best_); }

private:
    struct Node {
        PlannerNode parent;
        /// What was played from the parent, as indexes into `actions_`.
        std::vector<std::uint32_t> played;
        std::string state;
        int estimate = 0;
        int depth = 0;
        int progress = 0;
        /// By atom: whether it has held on the way here.
        std::vector<bool> achieved;
        std::vector<relaxed::Option> options;
        /// For each option, which of `releases` it makes room with.
        std::vector<std::uint8_t> room_makers;
        /// For what the hero holds, the least needed first.
        std::vector<relaxed::ActionId> releases;
    };

    View view() const { return {problem_.world, player_.state}; }
    void go_to(PlannerNode node);
    std::optional<Plan> try_option(Choice choice);
    std::optional<Plan> try_every_action(PlannerNode node);
    /// Judges the state that the player has reached. Returns false if it is a dead end.
    bool consider(PlannerNode parent);
    OpenLists::Merit judge(Node& node);
    void list_options(Node& node);
    bool is_progress(relaxed::AtomId id) const;
    bool is_clock(Fact fact) const;
    Fingerprint situation() const;
    std::uint32_t index_of(const Action& action);
    Plan plan_to(PlannerNode node) const;
    Plan win_from(PlannerNode parent) const;

    Problem problem_;
    Guide& guide_;
    const MoveList& moves_;
    Settings settings_;
    MacroPlayer player_{problem_, *guide_.task, guide_.heuristic};
    StateCodec codec_{problem_.world, problem_.relevance, {.with_luck = true}};
    RandomGenerator dice_ = RandomGenerator::seeded(settings_.seed);
    OpenLists open_{settings_.orders, guide_.task->atoms.size()};

    Table<PlannerNode, Node> nodes_;
    relaxed::Legs legs_;
    std::vector<Action> actions_;
    FingerprintMap<std::uint32_t> action_indexes_;
    FingerprintMap<std::monostate> situations_;
    /// How many states have had each set of true atoms.
    FingerprintMap<int> visits_;
    /// By atom, the lowest estimate of a state in which it held.
    std::vector<int> best_with_atom_;

    PlannerNode best_;
    /// The states with a question that has to be answered, and whose answers have yet to be tried.
    std::vector<PlannerNode> asked_;
    int most_progress_ = 0;
    int idle_steps_ = 0;
    int steps_ = 0;
    std::size_t bytes_ = 0;
    /// False if the task has no plan from the start, and so cannot be trusted about dead ends.
    bool prunes_ = true;
    bool is_exhausted_ = false;
};

} // namespace frupal
