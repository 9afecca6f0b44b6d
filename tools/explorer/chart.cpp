#include "explorer/chart.hpp"

namespace frupal::explorer {
namespace {

using generation::Area;
using generation::straight_steps;

/// A little more than a meadow: some of it will be swamp, or have to be gone round.
constexpr int cost_of_the_unseen = 12;
/// Sailing is free, but nobody sails in circles.
constexpr int cost_of_sailing = 1;

Area stretched(Area area, Point place) {
    const Point first{std::min(area.corner.x, place.x), std::min(area.corner.y, place.y)};
    return {first, std::max(area.corner.x + area.width, place.x + 1) - first.x,
            std::max(area.corner.y + area.height, place.y + 1) - first.y};
}

/// Without all that lies beyond `here` in the direction of `step`.
Area cut(Area area, Point here, Point step) {
    const Point last = area.corner + Point{area.width - 1, area.height - 1};
    const Point first{step.x < 0 ? here.x : area.corner.x, step.y < 0 ? here.y : area.corner.y};
    return stretched({first, 1, 1}, {step.x > 0 ? here.x : last.x, step.y > 0 ? here.y : last.y});
}

} // namespace

bool fits(const Item& tool, const Item& obstacle) {
    return tool.sort == Item::Sort::tool && obstacle.sort == Item::Sort::obstacle &&
           std::ranges::find_first_of(tool.classes, obstacle.classes) != tool.classes.end();
}

Chart::Chart(int span, Habits habits)
    : middle_{span, span}, cells_(2 * span + 1), bounds_(Area::around({}, span)) {
    constexpr int district = 6;
    for (const Point cell : cells_.area()) {
        cells_[cell].distaste = habits.whim({cell.x / district, cell.y / district}, 4);
    }
}

void Chart::update(const Shown& shown) {
    hero_ = shown;
    has_boat_ = std::ranges::count(shown.carried, Item::Sort::vehicle, &Item::sort) > 0;
    for (const Point step : shown.edges) {
        bounds_ = cut(bounds_, shown.here, step);
    }
    for (const Sighting& sighting : shown.cells) {
        Cell& cell = at(sighting.place);
        if (cell.has_item) {
            std::erase_if(finds_, [&](const Find& find) { return find.place == sighting.place; });
        }
        cell = {true, sighting.blocks, sighting.is_water, sighting.item.has_value(), sighting.cost};
        if (sighting.item) {
            finds_.push_back({sighting.place, *sighting.item});
        }
        seen_ = stretched(seen_, sighting.place);
    }
}

const Item* Chart::item_at(Point place) const {
    return at(place).has_item ? &std::ranges::find(finds_, place, &Find::place)->item : nullptr;
}

bool Chart::is_near_land(Point place) const {
    return !Area::around(place, 1).all(
        [&](Point near) { return !bounds_.contains(near) || !at(near).known || at(near).is_water; });
}

int Chart::news_at(Point place) const {
    int news = 0;
    for (const Point near : Area::around(place, hero_.sight)) {
        news += is_known(near) ? 0 : 1;
    }
    return news;
}

const Item* Chart::tool_for(const Item& obstacle) const {
    const Item* best = nullptr;
    for (const Item& tool : hero_.carried) {
        if (fits(tool, obstacle) && (best == nullptr || tool.rating > best->rating)) {
            best = &tool;
        }
    }
    return best;
}

std::optional<int> Chart::cost_of(Point place) const {
    const Cell& cell = at(place);
    if (!cell.known) {
        return cost_of_the_unseen + cell.distaste;
    }
    const Item* item = item_at(place);
    if (cell.is_water && has_boat_) {
        return cost_of_sailing;
    }
    if (cell.blocks && (item == nullptr || item->sort != Item::Sort::vehicle)) {
        return std::nullopt;
    }
    int cost = cell.cost;
    if (item != nullptr && item->sort == Item::Sort::obstacle) {
        const Item* tool = tool_for(*item);
        const int rating = tool != nullptr ? tool->rating : 1;
        cost += (item->effort + rating - 1) / rating;
        if (cost >= hero_.energy) {
            return std::nullopt;
        }
    }
    return cost * tenths;
}

void Chart::search(std::optional<Point> goal, const std::function<bool(Point)>& may_enter,
                   const Visitor& visit) {
    const auto estimate = [&](Point place) {
        return goal ? walking_distance(*goal - place) * (has_boat_ ? cost_of_sailing : tenths) : 0;
    };
    // Of equal ways, the one that keeps to the diagonal leaves most choice of how to go round things.
    const auto skew = [&](Point place) {
        return goal ? std::abs(std::abs(goal->x - place.x) - std::abs(goal->y - place.y)) : 0;
    };
    ++searches_;
    const auto label_of = [&](Point place) -> auto& {
        Cell& cell = at(place);
        if (std::exchange(cell.search, searches_) != searches_) {
            cell.path = {};
        }
        return cell.path;
    };
    const auto priority = [&](Point place, int cost) {
        return std::array{cost + estimate(place), skew(place), place.y, place.x};
    };
    const auto expand = [&](Point from, int so_far, const auto& reach) {
        if (!visit(from, so_far)) {
            return false;
        }
        for (const Point step : straight_steps) {
            const Point to = from + step;
            if (const std::optional<int> cost =
                    bounds_.contains(to) && may_enter(to) ? cost_of(to) : std::nullopt) {
                reach(to, so_far + *cost);
            }
        }
        return true;
    };
    search_paths<Point, int>({{hero_.here, 0}}, label_of, priority, expand);
}

std::optional<Route> Chart::route_to(Point goal) {
    const Area worth_trying = stretched(seen_, goal).grown(2);
    bool found = false;
    if (bounds_.contains(goal) && cost_of(goal)) {
        search(
            goal, [&](Point place) { return worth_trying.contains(place); },
            [&](Point place, int) {
                found = place == goal;
                return !found;
            });
    }
    if (!found) {
        return std::nullopt;
    }
    Route route{.cells = path_to(goal, [this](Point place) { return at(place).path; })};
    for (const Point place : route.cells) {
        route.costs.push_back(at(place).path.cost.value());
    }
    return route;
}

void Chart::spread(bool by_water_only, const Visitor& visit) {
    search(
        std::nullopt, [&](Point place) { return at(place).known && (!by_water_only || at(place).is_water); },
        visit);
}

} // namespace frupal::explorer
