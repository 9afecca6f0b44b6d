#include "analysis/red_black_search.hpp"

#include "analysis/abstract_turn.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>

namespace frupal {
namespace {

/// Each abstract turn looks at every thing, and choosing patterns compares every two rules.
constexpr std::size_t most_things_or_rules = 2'000;
/// All that is on a map is at hand at once.
constexpr std::size_t most_things_with_a_map = 150;
/// For one pattern, in the first round of them and in the second.
constexpr std::array<std::size_t, 2> most_masks{400'000, 4'000'000};

} // namespace

class RedBlackProver::Search {
public:
    Search(View start, const Relevance& relevance, Budget& budget, std::span<const Fact> black,
           bool is_thorough)
        : facts_(start, relevance.operators, black), turn_(facts_, relevance, budget, is_thorough),
          reach_(start), masks_left_(most_masks.at(is_thorough ? 1 : 0)) {
        add(abstract::merged(start.here()), std::vector<abstract::Mask>(black.size(), 1), 0);
    }

    /// Expands one node.
    Status step() {
        Node& node = *waiting_.front();
        waiting_.pop_front();
        node.is_waiting = false;
        facts_.base = node.masks;
        for (const abstract::AbstractState& state : turn_.successors({node.here}, reach_.things)) {
            std::vector<abstract::Mask> masks = facts_.base;
            for (const auto& [number, mask] : state.changes) {
                masks.resize(std::max<std::size_t>(masks.size(), number + 1), 1);
                masks[number] = mask;
            }
            add(state.here, std::move(masks), 0);
        }
        if (turn_.could_win() || masks_left_ == 0) {
            return Status::no_proof;
        }
        return waiting_.empty() ? Status::unwinnable : Status::unfinished;
    }

    const abstract::Facts& facts() const { return facts_; }

    Reach reach() const {
        Reach reach = reach_;
        for (const auto& [key, node] : nodes_) {
            reach.add(facts_.view().world(), node.here);
        }
        for (std::vector<bool>& cells : reach.cells) {
            cells.assign(cells.size(), !cells.empty() && cells.front());
        }
        return reach;
    }

private:
    struct Node {
        Location here;
        std::vector<abstract::Mask> masks;
        bool is_waiting = false;
    };

    /// Once for each way to give one value to every black fact from `first` on.
    void add(Location here, std::vector<abstract::Mask> masks, std::size_t first) {
        for (std::size_t number = first; number < facts_.black_count(); ++number) {
            for (abstract::Mask& mask = masks[number]; !std::has_single_bit(mask) && masks_left_ > 0;
                 mask &= mask - 1) {
                std::vector<abstract::Mask> one = masks;
                one[number] = mask & (0 - mask);
                add(here, std::move(one), number + 1);
            }
        }
        const auto reds = masks.begin() + static_cast<std::ptrdiff_t>(facts_.black_count());
        const auto [entry, is_new] = nodes_.try_emplace({here, {masks.begin(), reds}}, Node{here, masks});
        Node& node = entry->second;
        const std::size_t size = std::max(node.masks.size(), masks.size());
        masks_left_ -= is_new ? std::min(masks_left_, size + facts_.things().size() + 1) : 0;
        node.masks.resize(size, 1);
        masks.resize(size, 1);
        bool grew = is_new;
        for (std::size_t number = 0; number < size; ++number) {
            // Nothing can be added to any value.
            if ((node.masks[number] & abstract::any_value) == 0 &&
                (masks[number] & ~node.masks[number]) != 0) {
                node.masks[number] |= masks[number];
                grew = true;
            }
        }
        if (grew && !std::exchange(node.is_waiting, true)) {
            waiting_.push_back(&node);
        }
    }

    abstract::Facts facts_;
    abstract::AbstractTurn turn_;
    Reach reach_;
    std::size_t masks_left_;
    std::map<std::pair<Location, std::vector<abstract::Mask>>, Node> nodes_;
    std::deque<Node*> waiting_;
};

RedBlackProver::RedBlackProver(View start, const Relevance& relevance, Budget& budget)
    : start_(start), relevance_(relevance), budget_(budget) {
    if (relevance.operators.is_plain &&
        (start.world().maps.size() == 0 || start.thing_count() <= most_things_with_a_map) &&
        !start.hero_holder() &&
        std::max(start.thing_count(), start.world().rules.size()) <= most_things_or_rules) {
        search_ = std::make_unique<Search>(start, relevance, budget, std::span<const Fact>(), false);
    }
}

RedBlackProver::~RedBlackProver() = default;

void RedBlackProver::next_pattern() {
    if (failures_ == 0) {
        // The search with no black facts has won, and a fact that it never changed is not to blame.
        std::set<FactPattern> seen{{}};
        for (FactPattern& pattern : list_patterns(start_.world(), relevance_)) {
            std::erase_if(pattern, [this](Fact fact) { return !search_->facts().has_changed(fact); });
            if (seen.insert(pattern).second) {
                patterns_.push_back(std::move(pattern));
            }
        }
    }
    search_ =
        failures_ < 2 * patterns_.size()
            ? std::make_unique<Search>(start_, relevance_, budget_, patterns_[failures_ % patterns_.size()],
                                       failures_ >= patterns_.size())
            : nullptr;
    ++failures_;
}

RedBlackProver::Status RedBlackProver::run(std::uint64_t allowance) {
    for (const std::uint64_t end = budget_.states() + allowance;
         search_ && budget_.states() < end && budget_.tick();) {
        const Status status = search_->step();
        if (status == Status::unwinnable) {
            return status;
        }
        if (status == Status::no_proof) {
            next_pattern();
        }
    }
    return search_ ? Status::unfinished : Status::no_proof;
}

Reach RedBlackProver::reach() const {
    return search_->reach();
}

} // namespace frupal
