#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace frupal {

/// A vector with room at both ends. Inserting or erasing shifts the shorter side, so emptying or filling it
/// from either end takes linear time. Boost has one only from version 1.75.
template <class Item>
class Devector {
public:
    std::span<const Item> items() const { return {store_.data() + first_, store_.size() - first_}; }
    Item& operator[](std::size_t position) { return store_[first_ + position]; }

    /// How many items an insertion or an erasure there shifts.
    std::size_t shift_at(std::size_t position) const { return std::min(position, items().size() - position); }

    void insert(std::size_t position, const Item& item) {
        if (!is_near_the_front(position)) {
            if (first_ > items().size() && store_.size() == store_.capacity()) {
                store_.erase(store_.begin(), at(0));
                first_ = 0;
            }
            store_.insert(at(position), item);
            return;
        }
        if (first_ == 0) {
            first_ = store_.size() / 2;
            store_.insert(store_.begin(), first_, item);
        }
        *std::move(at(0), at(position), at(0) - 1) = item;
        --first_;
    }

    void erase(std::size_t position) {
        if (is_near_the_front(position)) {
            std::move_backward(at(0), at(position), at(position + 1));
            ++first_;
        } else {
            store_.erase(at(position));
        }
    }

    /// Erases one item, and inserts another before the one that is at `to` now.
    void move(std::size_t from, std::size_t to, const Item& item) {
        if (std::max(from, to) - std::min(from, to) > shift_at(from) + shift_at(to)) {
            erase(from);
            insert(to > from ? to - 1 : to, item);
        } else if (to > from) {
            *std::move(at(from + 1), at(to), at(from)) = item;
        } else {
            std::move_backward(at(to), at(from), at(from + 1));
            *at(to) = item;
        }
    }

    /// Puts other items in the place of those from `first` up to `last`.
    void replace(std::size_t first, std::size_t last, std::span<const Item> others) {
        const auto surplus =
            others.begin() + static_cast<std::ptrdiff_t>(std::min(others.size(), last - first));
        store_.insert(store_.erase(std::copy(others.begin(), surplus, at(first)), at(last)), surplus,
                      others.end());
    }

    bool operator==(const Devector& other) const { return std::ranges::equal(items(), other.items()); }

private:
    /// A short one is left to shift as a vector does.
    static constexpr std::size_t few = 64;

    bool is_near_the_front(std::size_t position) const { return position * 2 + few < items().size(); }
    auto at(std::size_t position) { return store_.begin() + static_cast<std::ptrdiff_t>(first_ + position); }

    std::vector<Item> store_;
    /// The items before this one are room.
    std::size_t first_ = 0;
};

} // namespace frupal
