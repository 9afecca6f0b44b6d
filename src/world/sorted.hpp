#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace frupal {

/// The position of the first pair whose `first` is not below `key`. It is std::lower_bound without a branch
/// for the processor to guess wrongly, which is most of the cost in the short lists that a turn searches.
template <class Pair, class Key>
std::size_t position_of(std::span<const Pair> sorted, Key key) {
    if (sorted.empty()) {
        return 0;
    }
    const Pair* low = sorted.data();
    for (std::size_t length = sorted.size(); length > 1;) {
        const std::size_t half = length / 2;
        low = low[half].first < key ? low + half : low;
        length -= half;
    }
    return static_cast<std::size_t>(low - sorted.data()) + (low->first < key ? 1 : 0);
}

/// The pairs whose `first` is `key`.
template <class Pairs, class Key>
auto pairs_with(const Pairs& sorted, Key key) {
    const std::span<const typename Pairs::value_type> all(sorted);
    const std::size_t first = position_of(all, key);
    std::size_t end = first;
    // Most are few, but a heap of thousands is not walked through.
    for (constexpr std::size_t few = 16; end < all.size() && all[end].first == key; ++end) {
        if (end - first == few) [[unlikely]] {
            const auto has_key = [key](const auto& pair) { return pair.first == key; };
            const auto rest = all.subspan(end);
            end += static_cast<std::size_t>(std::ranges::partition_point(rest, has_key) - rest.begin());
            break;
        }
    }
    return all.subspan(first, end - first);
}

} // namespace frupal
