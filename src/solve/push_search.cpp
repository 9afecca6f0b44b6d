// Weighted A* over the positions of the crates. States that differ only in where the hero stands among the
// same cells are one. A push is dropped if it puts a crate where it can reach no target, or freezes one off
// its target.
#include "solve/push_search.hpp"

#include "solve/fingerprint.hpp"
#include "solve/push_puzzle.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

namespace frupal {
namespace {

class PushSearch final : public Finder {
public:
    PushSearch(const Problem& problem, PushPuzzle puzzle)
        : problem_(problem), puzzle_(std::move(puzzle)), has_crate_(puzzle_.neighbours.size()),
          is_target_(puzzle_.neighbours.size()), came_by_(puzzle_.neighbours.size()),
          needs_every_crate_(puzzle_.crates.size() <= puzzle_.targets.size()) {
        for (const Cell target : puzzle_.targets) {
            is_target_[target] = true;
            pushes_to_.push_back(pushes_to(target));
        }
        for (std::size_t cell = 0; cell < puzzle_.neighbours.size(); ++cell) {
            is_dead_.push_back(needs_every_crate_ &&
                               std::ranges::all_of(pushes_to_, [&](const Distances& pushes) {
                                   return pushes[cell] == unreachable;
                               }));
        }
        add({.hero = puzzle_.hero}, puzzle_.crates, 0);
    }

    std::optional<Plan> run(std::uint64_t allowance) override {
        const std::uint64_t end = problem_.budget.states() + allowance;
        while (!is_exhausted() && problem_.budget.states() < end && problem_.budget.tick()) {
            const std::uint32_t node = std::get<2>(open_.top());
            open_.pop();
            if (const std::optional<std::uint32_t> solved = expand(node)) {
                open_ = {};
                return plan_to(*solved);
            }
        }
        return std::nullopt;
    }

    bool is_exhausted() const override {
        // The vectors, the queue and the table of states take about as much again.
        return open_.empty() ||
               !problem_.budget.fits(2 * (nodes_.size() * 3 * sizeof(Node) + crates_.size() * sizeof(Cell)));
    }
    Plan best_plan() override { return plan_to(best_.second); }
    Reach reach() const override { return Reach(View(problem_.world, problem_.start)); }

private:
    using Cell = PushPuzzle::Cell;
    using Cells = PushPuzzle::Cells;
    using Distances = std::vector<int>;

    static constexpr std::uint8_t ways = straight_directions.size();
    static constexpr int unreachable = 10'000;
    static constexpr int weight_of_the_estimate = 3;
    static constexpr std::uint8_t unreached = 0xFF;

    struct Node {
        std::uint32_t parent = 0;
        std::uint32_t pushes = 0;
        /// Where the crate was that has just been pushed this way.
        Cell hero = 0;
        std::uint8_t way = 0;
    };

    Cell next(Cell cell, std::size_t way) const { return puzzle_.neighbours[cell][way]; }

    /// By cell, for a crate that is alone on the board.
    Distances pushes_to(Cell target) const {
        Distances pushes(puzzle_.neighbours.size(), unreachable);
        pushes[target] = 0;
        Cells waiting{target};
        for (std::size_t index = 0; index < waiting.size(); ++index) {
            for (std::size_t way = 0; way < ways; ++way) {
                if (const Cell from = next(waiting[index], way);
                    next(from, way) != 0 && pushes[from] == unreachable) {
                    pushes[from] = pushes[waiting[index]] + 1;
                    waiting.push_back(from);
                }
            }
        }
        return pushes;
    }

    /// The pushes for a greedy matching of crates and targets. It is 0 only for a solution.
    int estimate(std::span<const Cell> crates) {
        pairs_.clear();
        for (std::size_t crate = 0; crate < crates.size(); ++crate) {
            for (std::size_t target = 0; target < pushes_to_.size() && !is_target_[crates[crate]]; ++target) {
                if (!has_crate_[puzzle_.targets[target]]) {
                    pairs_.emplace_back(std::min(pushes_to_[target][crates[crate]],
                                                 static_cast<int>(is_target_.size()) / 4 + 1),
                                        crate, crates.size() + target);
                }
            }
        }
        std::ranges::sort(pairs_);
        is_matched_.assign(crates.size() + pushes_to_.size(), false);
        int total = 0;
        for (const auto& [pushes, crate, target] : pairs_) {
            if (!is_matched_[crate] && !is_matched_[target]) {
                is_matched_[crate] = is_matched_[target] = true;
                total += pushes;
            }
        }
        return total;
    }

    /// Whether a crate can never move again. The crates in `fixed` count as walls, and it adds those that
    /// are frozen with this one.
    bool is_frozen(Cell crate, Cells& fixed) const {
        const std::size_t earlier = fixed.size();
        fixed.push_back(crate);
        const auto blocks = [&](Cell cell) {
            return cell == 0 ||
                   (has_crate_[cell] && (std::ranges::count(fixed, cell) != 0 || is_frozen(cell, fixed)));
        };
        for (const std::size_t way : {0, 1}) {
            const Cell one = next(crate, way);
            const Cell other = next(crate, PushPuzzle::reverse(way));
            if (one != 0 && other != 0 && !(is_dead_[one] && is_dead_[other]) && !blocks(one) &&
                !blocks(other)) {
                fixed.resize(earlier);
                return false;
            }
        }
        return true;
    }

    bool is_deadlock(Cell crate) {
        frozen_.clear();
        return is_dead_[crate] ||
               (needs_every_crate_ && is_frozen(crate, frozen_) &&
                std::ranges::any_of(frozen_, [&](Cell cell) { return !is_target_[cell]; }));
    }

    std::span<const Cell> crates_of(std::uint32_t node) const {
        return std::span(crates_).subspan(node * puzzle_.crates.size(), puzzle_.crates.size());
    }

    /// Sets up the node's board, fills in `came_by_`, and gives the lowest cell that the hero can walk to.
    Cell walk_from(std::uint32_t node) {
        std::ranges::fill(has_crate_, 0);
        std::ranges::fill(came_by_, unreached);
        for (const Cell crate : crates_of(node)) {
            has_crate_[crate] = 1;
        }
        walked_ = {nodes_[node].hero};
        came_by_[walked_.front()] = 0;
        for (std::size_t index = 0; index < walked_.size(); ++index) {
            for (std::uint8_t way = 0; way < ways; ++way) {
                if (const Cell cell = next(walked_[index], way);
                    cell != 0 && !has_crate_[cell] && came_by_[cell] == unreached) {
                    came_by_[cell] = way;
                    walked_.push_back(cell);
                }
            }
        }
        return std::ranges::min(walked_);
    }

    /// Whether no state with these crates and this mark has been seen.
    bool is_new(std::span<const Cell> crates, int mark) {
        const Fingerprint print = std::accumulate(crates.begin(), crates.end(), Fingerprint().with(mark),
                                                  [](Fingerprint sum, Cell cell) { return sum.with(cell); });
        return seen_.try_emplace(print, {}).second;
    }

    std::uint32_t add(Node node, std::span<const Cell> crates, int pushes_left) {
        const auto number = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back(node);
        crates_.insert(crates_.end(), crates.begin(), crates.end());
        open_.emplace(static_cast<int>(node.pushes) + weight_of_the_estimate * pushes_left, pushes_left,
                      number);
        return number;
    }

    /// Gives a node that is solved, if it comes to one.
    std::optional<std::uint32_t> expand(std::uint32_t node) {
        if (!is_new(crates_of(node), -walk_from(node))) {
            return std::nullopt;
        }
        const Cells before(crates_of(node).begin(), crates_of(node).end());
        Cells after;
        for (const Cell crate : before) {
            for (std::uint8_t way = 0; way < ways; ++way) {
                const Cell to = next(crate, way);
                if (to == 0 || has_crate_[to] ||
                    came_by_[next(crate, PushPuzzle::reverse(way))] == unreached) {
                    continue;
                }
                after = before;
                std::ranges::replace(after, crate, to);
                std::ranges::sort(after);
                std::swap(has_crate_[crate], has_crate_[to]);
                if (!is_deadlock(to) && is_new(after, crate)) {
                    const int left = estimate(after);
                    const std::uint32_t child = add({node, nodes_[node].pushes + 1, crate, way}, after, left);
                    best_ = std::min(best_, {left, child});
                    if (left == 0) {
                        return child;
                    }
                }
                std::swap(has_crate_[crate], has_crate_[to]);
            }
        }
        return std::nullopt;
    }

    Plan plan_to(std::uint32_t last) {
        Plan plan;
        for (std::uint32_t number = last; number != 0; number = nodes_[number].parent) {
            const Node node = nodes_[number];
            walk_from(node.parent);
            plan.push_back(go_action(straight_directions[node.way]));
            for (Cell cell = next(node.hero, PushPuzzle::reverse(node.way)); cell != nodes_[node.parent].hero;
                 cell = next(cell, PushPuzzle::reverse(came_by_[cell]))) {
                plan.push_back(go_action(straight_directions[came_by_[cell]]));
            }
        }
        std::ranges::reverse(plan);
        return plan;
    }

    Problem problem_;
    PushPuzzle puzzle_;
    /// These are by cell.
    std::vector<std::uint8_t> has_crate_;
    std::vector<bool> is_target_;
    std::vector<bool> is_dead_;
    std::vector<std::uint8_t> came_by_;
    /// By target.
    std::vector<Distances> pushes_to_;
    bool needs_every_crate_;

    std::vector<Node> nodes_;
    /// Those of each node in turn.
    Cells crates_;
    /// The priority, the estimate and the node.
    using Entry = std::tuple<int, int, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    FingerprintMap<std::monostate> seen_;
    std::pair<int, std::uint32_t> best_{unreachable, 0};

    // Kept between calls, to save allocations.
    Cells walked_;
    Cells frozen_;
    std::vector<std::tuple<int, std::size_t, std::size_t>> pairs_;
    std::vector<bool> is_matched_;
};

} // namespace

std::unique_ptr<Finder> make_push_search(const Problem& problem) {
    std::optional<PushPuzzle> puzzle = find_push_puzzle(problem);
    return puzzle ? std::make_unique<PushSearch>(problem, std::move(*puzzle)) : nullptr;
}

} // namespace frupal
