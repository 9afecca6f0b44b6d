#include "game/travel/blank_spots.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::size_t corner_index(const Map& map, Point corner) {
    return map.index_of(corner) + static_cast<std::size_t>(corner.y);
}

std::vector<int> totals_of(const Map& map, const std::vector<bool>& discovered) {
    std::vector<int> totals(corner_index(map, {map.width, map.height}) + 1);
    for (int y = 0; y < map.height; ++y) {
        int in_row = 0;
        for (int x = 0; x < map.width; ++x) {
            in_row += discovered[map.index_of({x, y})] ? 0 : 1;
            totals[corner_index(map, {x + 1, y + 1})] = totals[corner_index(map, {x + 1, y})] + in_row;
        }
    }
    return totals;
}

} // namespace

bool BlankSpots::any_within(int range, Location cell) {
    const Map& map = world_->maps[cell.map()];
    const std::vector<bool>& discovered = knowledge_->discovered_cells(cell.map());
    const Point centre = cell.point();
    const Point first{std::max(centre.x - range, 0), std::max(centre.y - range, 0)};
    const Point end{std::min(centre.x + range + 1, map.width), std::min(centre.y + range + 1, map.height)};

    Tally& tally = tallies_[cell.map()];
    if (tally.totals.empty() && tally.looks >= map.tiles.size()) {
        tally.totals = totals_of(map, discovered);
        looks_ += map.tiles.size();
    }
    if (!tally.totals.empty()) {
        const auto total = [&](int x, int y) { return tally.totals[corner_index(map, {x, y})]; };
        return total(end.x, end.y) - total(first.x, end.y) > total(end.x, first.y) - total(first.x, first.y);
    }
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            ++tally.looks;
            ++looks_;
            if (!discovered[map.index_of({x, y})]) {
                return true;
            }
        }
    }
    return false;
}

} // namespace frupal
