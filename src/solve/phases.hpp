#pragma once

#include "solve/map_survey.hpp"

#include <queue>

// A phase is the set of games that differ only in the hero's place, stamina, money and gauges, and in the
// supplies and small obstacles that are left. The search of a large map compares games only within a phase.
namespace frupal::map_search {

struct Signature {
    /// The same for the games of one phase, whose terrain has yet to be compared.
    std::uint64_t phase = 0;
    /// What is left in all the gauges.
    Value reserve = 0;
    /// The gauges that have been wound up, and have yet to run down.
    int timers = 0;
};

class SignatureReader {
public:
    SignatureReader(const Problem& problem, const MapSurvey& survey);

    Signature read(View view) const;

private:
    /// What the phase keeps of a fact's value; none if it leaves the fact out.
    std::optional<Value> kept_value(View view, Fact fact, Value value, Signature& signature) const;

    const Relevance& relevance_;
    const MapSurvey& survey_;
    StateCodec codec_;
};

/// A priority queue for each phase. It gives the best entry of all, or else, as in type-based exploration,
/// the best of the phase that has given the fewest. An Entry has a `rank`, and the greatest Entry has the
/// lowest.
template <class Entry>
class PhaseQueues {
public:
    void push(std::size_t id, const Entry& entry) {
        phases_.resize(std::max(phases_.size(), id + 1));
        Phase& phase = phases_[id];
        if (phase.queue.empty() || entry.rank < phase.queue.top().rank) {
            by_rank_.emplace(entry.rank + phase.taken * fatigue, id);
        }
        if (!std::exchange(phase.is_in_line, true)) {
            by_taken_.emplace(phase.taken, id);
        }
        phase.queue.push(entry);
    }

    std::optional<Entry> take_best() {
        while (!by_rank_.empty()) {
            const auto [rank, id] = by_rank_.top();
            by_rank_.pop();
            if (!phases_[id].queue.empty() &&
                phases_[id].queue.top().rank + phases_[id].taken * fatigue == rank) {
                return take_from(id);
            }
        }
        return std::nullopt;
    }

    std::optional<Entry> take_neglected() {
        while (!by_taken_.empty()) {
            const auto [taken, id] = by_taken_.top();
            by_taken_.pop();
            Phase& phase = phases_[id];
            phase.is_in_line = !phase.queue.empty();
            if (phase.is_in_line) {
                by_taken_.emplace(phase.taken, id);
                if (taken == phase.taken) {
                    return take_from(id);
                }
            }
        }
        return std::nullopt;
    }

private:
    /// Each entry that a phase gives adds this to the ranks of the rest, so that a phase that only looks
    /// promising does not keep the lead.
    static constexpr Value fatigue = 30;

    struct Phase {
        std::priority_queue<Entry> queue;
        Value taken = 0;
        bool is_in_line = false;
    };
    /// Of phases, lowest first. An entry whose number is out of date is passed over.
    using Line = std::priority_queue<std::pair<Value, std::size_t>,
                                     std::vector<std::pair<Value, std::size_t>>, std::greater<>>;

    Entry take_from(std::size_t id) {
        Phase& phase = phases_[id];
        const Entry entry = phase.queue.top();
        phase.queue.pop();
        ++phase.taken;
        if (!phase.queue.empty()) {
            by_rank_.emplace(phase.queue.top().rank + phase.taken * fatigue, id);
        }
        return entry;
    }

    std::deque<Phase> phases_;
    Line by_rank_;
    Line by_taken_;
};

} // namespace frupal::map_search
