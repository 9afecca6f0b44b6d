#include "explorer/brain.hpp"

namespace frupal::explorer {
namespace {

using Sort = Item::Sort;

/// An obstacle of this effort is a gate, not something to hack through.
constexpr int gate_effort = 100;
constexpr int guessed_price = 280;
constexpr int hungry = 20;
constexpr int well_fed = 150;
/// In energy, the furthest that it goes for an errand.
constexpr int longest_errand = 45;

bool is_house_door(const Item& item) {
    return item.sort == Sort::obstacle && item.effort < gate_effort && item.name.ends_with("door");
}

/// What going by way of a place adds to a route, given the cost of getting there.
int detour(Point place, int cost, const std::optional<Route>& onward) {
    int extra = onward ? 2 * cost : cost;
    for (std::size_t index = 0; onward && index < onward->cells.size(); ++index) {
        const int back = walking_distance(onward->cells[index] - place) * (tenths + 3);
        // Only nearby, since a long cut across country may well be barred.
        if (back <= 2 * cost) {
            extra = std::min(extra, cost + back - onward->costs[index]);
        }
    }
    return std::max(extra, 0);
}

} // namespace

Brain::Brain(const std::string& intro, int span, Habits habits)
    : habits_(habits), chart_(span, habits), notebook_(read_intro(intro), habits) {}

std::string Brain::next_command(const Shown& shown) {
    take_in(shown);
    if (!shown.choices.empty()) {
        return choose_tool();
    }
    if (const Item* item = chart_.item_at(now_.here); item != nullptr && would_buy(*item)) {
        return (item->price > 0 ? "buy " : item->sort == Sort::food ? "eat " : "take ") + item->name;
    }
    if (obstacle_ && is_house_door(*obstacle_)) {
        errand_ = now_.here + heading_;
    }
    if (const std::optional<Route> route = errand_ ? chart_.route_to(*errand_) : std::nullopt;
        route && !route->cells.empty()) {
        return step_along(*route);
    }
    const std::optional<Route> onward = route_onward();
    hurdle_ = onward ? hurdle_on(*onward) : std::nullopt;
    errand_ = choose_errand(onward);
    if (!errand_ && onward && chart_.is_afloat() && !notebook_.turning() &&
        onward->costs.back() > 8 * tenths) {
        errand_ = scout_by_water(onward->cells.back());
    }
    if (!errand_ && !onward) {
        errand_ = explore();
    }
    const std::optional<Route> route = errand_ ? chart_.route_to(*errand_) : onward;
    return route ? step_along(*route) : "";
}

void Brain::take_in(const Shown& shown) {
    now_ = shown;
    // Before the chart forgets a door that has just been opened.
    if (const Item* item = chart_.item_at(now_.here); item != nullptr && item->price == 0) {
        notebook_.cross_off(item->name);
    }
    chart_.update(shown);
    notebook_.update(shown);
    if (const Item* item = chart_.item_at(now_.here); item != nullptr && item->sort == Sort::clue) {
        clues_read_.push_back(now_.here);
    }
    for (const Find& gate : chart_.finds()) {
        if (gate.item.effort < gate_effort || chart_.tool_for(gate.item) != nullptr) {
            continue;
        }
        for (const Find& tool : chart_.finds()) {
            if (plight_ == Plight::no_way && fits(tool.item, gate.item) &&
                gate.item.effort / tool.item.rating < gate_effort) {
                notebook_.add_need({tool.item.name, tool.item.price});
            }
        }
    }
}

std::string Brain::choose_tool() const {
    const Item* tool = obstacle_ ? chart_.tool_for(*obstacle_) : nullptr;
    return tool != nullptr ? tool->name : std::to_string(now_.choices.size());
}

const Find* Brain::seen(const Need& need) const {
    const auto find = std::ranges::find_if(chart_.finds(),
                                           [&](const Find& one) { return answers_to(one.item.name, need); });
    return find != chart_.finds().end() ? &*find : nullptr;
}

int Brain::money_to_keep() const {
    int total = 0;
    for (const Need& need : std::span(notebook_.needs()).first(notebook_.needs().size() - 1)) {
        const Find* find = seen(need);
        total += find != nullptr ? find->item.price : need.price.value_or(guessed_price);
    }
    return total;
}

bool Brain::would_eat(const Item& food, bool can_spare) const {
    if (2 * food.price <= food.restores || (now_.energy < hungry && can_spare)) {
        return true;
    }
    return 2 * food.price <= 3 * food.restores && now_.energy < (can_spare ? well_fed : well_fed / 3);
}

int Brain::saving_by(const Item& tool) const {
    return hurdle_ && fits(tool, *hurdle_) ? hurdle_->effort - hurdle_->effort / tool.rating : 0;
}

bool Brain::would_buy(const Item& item) const {
    if (item.price > now_.money) {
        return false;
    }
    const auto has = [&](const auto& test) { return std::ranges::any_of(now_.carried, test); };
    const bool can_spare = now_.money - item.price >= money_to_keep();
    switch (item.sort) {
    case Sort::food: return would_eat(item, can_spare);
    case Sort::spyglass:
        // One player in four does without.
        return can_spare && habits_.whim({}, 4) != 1 &&
               !has([](const Item& one) { return one.sort == Sort::spyglass; });
    case Sort::tool:
    case Sort::vehicle:
        return std::ranges::any_of(notebook_.needs(),
                                   [&](const Need& need) { return answers_to(item.name, need); }) ||
               (can_spare &&
                (item.price < saving_by(item) || (item.price <= 3 * item.rating && item.price < hungry)) &&
                !has([&](const Item& one) { return one.classes == item.classes; }));
    default: return false;
    }
}

int Brain::worth_of(const Find& find) const {
    const Item& item = find.item;
    switch (item.sort) {
    // One meal in five goes unnoticed.
    case Sort::food: return would_buy(item) && habits_.whim(find.place, 5) != 1 ? item.restores : 0;
    case Sort::spyglass: return would_buy(item) ? longest_errand : 0;
    case Sort::tool: return would_buy(item) ? std::max(2, saving_by(item) / 2) : 0;
    case Sort::obstacle: return is_house_door(item) ? 12 : 0;
    case Sort::treasure:
        return plight_ == Plight::no_money ? 2 * longest_errand : now_.money < money_to_keep() + 300 ? 12 : 3;
    case Sort::clue:
        if (std::ranges::count(clues_read_, find.place) > 0) {
            return 0;
        }
        return plight_ == Plight::on_the_way ? 2 : longest_errand;
    default: return 0;
    }
}

std::optional<Route> Brain::route_onward() {
    const Need& need = notebook_.needs().front();
    const Find* find = seen(need);
    if ((find != nullptr ? find->item.price : need.price.value_or(0)) > now_.money) {
        const std::optional<Point> treasure = notebook_.lead_to_treasure();
        std::optional<Route> route = treasure ? chart_.route_to(*treasure) : std::nullopt;
        plight_ = route ? Plight::on_the_way : Plight::no_money;
        return route;
    }
    plight_ = Plight::on_the_way;
    for (; find == nullptr && notebook_.turning(); notebook_.pass_turning()) {
        std::optional<Route> route = chart_.route_to(notebook_.turning().value_or(Point()));
        if (route && !route->cells.empty()) {
            return route;
        }
    }
    const std::optional<Point> goal = find != nullptr ? find->place : notebook_.lead_to(need);
    std::optional<Route> route = goal ? chart_.route_to(*goal) : std::nullopt;
    if (route && !route->cells.empty()) {
        return route;
    }
    plight_ = goal ? Plight::no_way : Plight::no_lead;
    return std::nullopt;
}

std::optional<Item> Brain::hurdle_on(const Route& route) const {
    std::optional<Item> hurdle;
    for (const Point place : route.cells) {
        const Item* item = chart_.item_at(place);
        if (item != nullptr && item->effort > (hurdle ? hurdle->effort : 0) && item->effort < gate_effort &&
            chart_.tool_for(*item) == nullptr) {
            hurdle = *item;
        }
    }
    return hurdle;
}

std::optional<Point> Brain::choose_errand(const std::optional<Route>& onward) {
    std::optional<Point> best;
    int best_cost = 0;
    const int limit = std::min(now_.energy, longest_errand) * tenths;
    // With food in hand for the rest of the last walk, there is nothing more to gather.
    if (onward && notebook_.needs().size() == 1 && seen(notebook_.needs().front()) != nullptr &&
        onward->costs.back() < now_.energy * tenths / 2) {
        return best;
    }
    chart_.spread(false, [&](Point place, int cost) {
        const Item* item = chart_.item_at(place);
        if (const int worth = item != nullptr && cost > 0 && cost < limit ? worth_of({place, *item}) : 0;
            worth > 0 && worth * tenths > detour(place, cost, onward)) {
            // The nearest that pays, but food before all else when it is short.
            const int weighted = now_.energy < hungry && item->sort != Sort::food ? 3 * cost : cost;
            if (!best || weighted < best_cost) {
                best = place;
                best_cost = weighted;
            }
        }
        return cost < limit && (!best || cost < best_cost);
    });
    return best;
}

/// Sailing is free, so before a long walk it follows the shore in search of a nearer landing.
std::optional<Point> Brain::scout_by_water(Point goal) {
    constexpr int furthest_astray = 20;
    std::optional<Point> best;
    int best_score = 0;
    int nearest = generation::unreached;
    std::vector<std::pair<Point, int>> lookouts;
    chart_.spread(true, [&](Point place, int cost) {
        nearest = std::min(nearest, walking_distance(goal - place));
        if (cost > 0 && chart_.news_at(place) > 0) {
            lookouts.emplace_back(place, cost);
        }
        return true;
    });
    for (const auto& [place, cost] : lookouts) {
        const int distance = walking_distance(goal - place);
        const int score = 3 * distance + cost;
        if (distance <= nearest + (chart_.is_near_land(place) ? furthest_astray : 0) &&
            (!best || score < best_score)) {
            best = place;
            best_score = score;
        }
    }
    return best;
}

/// The place that shows most for the energy spent on getting there.
std::optional<Point> Brain::explore() {
    std::optional<Point> best;
    int best_cost = 0;
    int best_news = 0;
    const int most_news = (2 * now_.sight + 1) * (2 * now_.sight + 1);
    chart_.spread(false, [&](Point place, int cost) {
        const int news = cost > 0 ? chart_.news_at(place) : 0;
        // Open sea holds little, and a slight liking for going straight on keeps it from spiralling.
        const int price = cost + (place == now_.here + heading_ ? 0 : 1) +
                          (chart_.is_water(place) && !chart_.is_near_land(place) ? tenths : 0);
        if (news > 0 && (!best || price * best_news < best_cost * news)) {
            best = place;
            best_cost = price;
            best_news = news;
        }
        return !best || cost * best_news < best_cost * most_news;
    });
    return best;
}

std::string Brain::step_along(const Route& route) {
    heading_ = route.cells.front() - now_.here;
    const Item* item = chart_.item_at(route.cells.front());
    obstacle_ = item != nullptr && item->sort == Sort::obstacle ? std::optional(*item) : std::nullopt;
    return std::string(id_of(direction_of(heading_).value_or(Direction::north)));
}

} // namespace frupal::explorer
