#pragma once

#include "explorer/chart.hpp"
#include "explorer/notebook.hpp"

namespace frupal::explorer {

enum class Plight : std::uint8_t { on_the_way, no_lead, no_way, no_money };

/// Decides what to type. It has no access to the game: see shown.hpp.
class Brain {
public:
    Brain(const std::string& intro, int span, Habits habits);

    /// Empty if it can think of nothing more to try.
    std::string next_command(const Shown& shown);

    Plight plight() const { return plight_; }

private:
    void take_in(const Shown& shown);
    std::string choose_tool() const;
    const Find* seen(const Need& need) const;
    int money_to_keep() const;
    bool would_eat(const Item& food, bool can_spare) const;
    /// The energy that a tool would save on the way ahead.
    int saving_by(const Item& tool) const;
    bool would_buy(const Item& item) const;
    /// In energy, what it would go out of its way for this.
    int worth_of(const Find& find) const;
    std::optional<Route> route_onward();
    std::optional<Item> hurdle_on(const Route& route) const;
    std::optional<Point> choose_errand(const std::optional<Route>& onward);
    std::optional<Point> scout_by_water(Point goal);
    std::optional<Point> explore();
    std::string step_along(const Route& route);

    Habits habits_;
    Chart chart_;
    Notebook notebook_;
    Shown now_;
    Plight plight_ = Plight::no_lead;
    /// Kept to until it is reached, so that the explorer does not dither.
    std::optional<Point> errand_;
    std::vector<Point> clues_read_;
    Point heading_{1, 0};
    /// What the last step was to clear away.
    std::optional<Item> obstacle_;
    /// The hardest obstacle on the way ahead that it has no tool for, gates apart.
    std::optional<Item> hurdle_;
};

} // namespace frupal::explorer
