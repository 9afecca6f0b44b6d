#pragma once

#include <cstdint>
#include <vector>

namespace frupal::map_search {

/// The queue of Dial's algorithm, for path searches whose weights are small whole numbers.
class BucketQueue {
public:
    void push(std::uint32_t weight, std::size_t item) {
        if (weight >= heads_.size()) {
            heads_.resize(2 * std::size_t{weight} + 64);
        }
        entries_.push_back({static_cast<std::uint32_t>(item), heads_[weight]});
        heads_[weight] = static_cast<std::uint32_t>(entries_.size());
        ++waiting_;
    }

    /// Calls `visit(weight, item)`, lightest first, until it returns false. It may push nothing lighter.
    /// Afterwards the queue is empty.
    template <class Visit>
    void drain(const Visit& visit) {
        bool goes_on = true;
        for (std::uint32_t weight = 0; waiting_ > 0; ++weight) {
            while (heads_[weight] != 0) {
                const Entry entry = entries_[heads_[weight] - 1];
                heads_[weight] = entry.next;
                --waiting_;
                goes_on = goes_on && visit(weight, std::size_t{entry.item});
            }
        }
        entries_.clear();
    }

private:
    struct Entry {
        std::uint32_t item;
        std::uint32_t next;
    };

    /// Each bucket is a linked list. The links count from 1, and 0 ends a list.
    std::vector<std::uint32_t> heads_;
    std::vector<Entry> entries_;
    std::size_t waiting_ = 0;
};

} // namespace frupal::map_search
