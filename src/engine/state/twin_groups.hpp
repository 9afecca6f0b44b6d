#pragma once

#include "engine/state/view.hpp"

#include <map>

namespace frupal {

/// Numbers the groups of identical things in a list, without comparing each of thousands with every other.
class TwinGroups {
public:
    /// The first group for whose number `belongs` holds, which it does only for things of one definition.
    /// With none, the thing starts the next group.
    template <class Test>
    std::optional<std::size_t> find_or_start(DefinitionId definition, const Test& belongs) {
        for (std::size_t group = 0; group < std::min(count_, few); ++group) {
            if (belongs(group)) {
                return group;
            }
        }
        std::size_t filed = 0;
        for (auto [later, end] = later_.equal_range(definition); later != end; ++later, ++filed) {
            if (belongs(later->second)) {
                return later->second;
            }
        }
        if (count_ >= few && filed < few) {
            later_.emplace(definition, count_);
        }
        ++count_;
        return std::nullopt;
    }

private:
    /// So many are quicker to go through than to file. Nor are more filed for one definition, so where its
    /// copies differ in very many ways, some twins are left apart.
    static constexpr std::size_t few = 32;

    std::size_t count_ = 0;
    std::multimap<DefinitionId, std::size_t> later_;
};

} // namespace frupal
