// What `explore` heads for: food if the stamina is low, then a prize nearby, then the unknown.
#include "engine/state/perception.hpp"
#include "game/travel/blank_spots.hpp"
#include "game/travel/journey.hpp"
#include "game/travel/travel_commands.hpp"
#include "narrate/clue_choice.hpp"
#include "narrate/describe.hpp"

#include <algorithm>

namespace frupal::travel {
namespace {

constexpr Value most_steps_exploring = 200;
/// A prize that is further off waits until it is nearer than anything unknown.
constexpr int longest_way_to_a_prize = 20;

struct Stretch {
    enum class Aim : std::uint8_t { food, prize, unknown };

    Aim aim;
    Route route;
};

class Explorer {
public:
    explicit Explorer(const Call& call) : timeline_(call.game.timeline), reply_(call.reply) {
        // To set out from food that is not worth its price is to turn it down.
        scorns_dear_food_ = best_food_in(timeline_.view(), timeline_.view().here()).second == Meal::dear;
    }

    Stretch next_stretch() {
        if (Route route = route_to_food(); !route.failure) {
            return {Stretch::Aim::food, std::move(route)};
        }
        const View view = timeline_.remembered();
        Route route = find({.is_goal = [&](Location place) { return has_prize(view, place); },
                            .purpose = Search::Purpose::explore,
                            .horizon = longest_way_to_a_prize});
        if (!route.failure && !is_low(view, stamina_of(view) - route.cost)) {
            return {Stretch::Aim::prize, std::move(route)};
        }
        return {Stretch::Aim::unknown, route_to_unknown()};
    }

    /// Goes on from stretch to stretch until something turns up.
    bool explore(Journey& journey, Stretch stretch) {
        const View view = timeline_.view();
        const VariableId stamina = view.world().hero.stamina;
        const Value allowance =
            stamina ? std::max(view.value(stamina), view.world().variables[stamina].start) / 4 : 0;
        const bool began_low = is_low(view, stamina_of(view));
        journey.minds_stamina = false;
        while (walk(journey, stretch)) {
            stretch = next_stretch();
            if (stretch.aim == Stretch::Aim::food) {
                continue;
            }
            if (stretch.route.failure) {
                return journey.stop(*stretch.route.failure);
            }
            if (is_low(view, stamina_of(view)) && (!began_low || journey.spent() >= stamina_of(view))) {
                return journey.stop("stop_no_food"_msg);
            }
            if (stretch.aim == Stretch::Aim::prize) {
                continue;
            }
            if (journey.steps() >= most_steps_exploring ||
                (journey.spent() > 0 && journey.spent() >= allowance)) {
                return journey.stop(journey.steps() >= most_steps_exploring ? "stop_rest"_msg
                                                                            : "stop_spent"_msg);
            }
            if (is_large_cost(view, stretch.route.cost)) {
                return journey.stop("stop_far_unknown"_msg, {.number = stretch.route.cost});
            }
        }
        if (const std::optional<Direction> way = journey.held_back_from()) {
            timeline_.bar(*way); // Or every later `explore` would come to the same spot.
        }
        return false;
    }

private:
    /// Returns whether to go on with another stretch.
    bool walk(Journey& journey, const Stretch& stretch) {
        const View view = timeline_.view();
        const bool is_for_food = stretch.aim == Stretch::Aim::food;
        const bool was_low = is_low(view, stamina_of(view));
        for (const Leg& leg : stretch.route.legs) {
            if (!journey.step(leg, false)) {
                return false;
            }
            if (!is_for_food && &leg != &stretch.route.legs.back() &&
                (journey.has_news() || is_low(view, stamina_of(view)) != was_low)) {
                return true;
            }
        }
        if (is_for_food) {
            const ThingId carried = best_food_in(view, Location::hero()).first;
            return carried ? journey.stop("stop_to_eat"_msg, {carried})
                           : journey.stop("stop_for_food"_msg, {best_food_in(view, view.here()).first});
        }
        if (std::ranges::any_of(view.contents(view.here()),
                                [&](ThingId thing) { return is_prize(view, knowledge_, thing); })) {
            timeline_.bar(Direction::in); // It cannot be had, so the cell is not to be tried again.
        }
        return true;
    }

    Route find(const Search& search) {
        Route route = find_route(timeline_.remembered(), knowledge_, search);
        reply_.work += route.work;
        return route;
    }

    static bool has_things(View view, Location place) {
        return place.is_cell() &&
               (!view.world().starting_contents(place).empty() || !view.state().arrivals(place).empty());
    }

    bool has_prize(View view, Location place) const {
        const auto is_known_prize = [&](ThingId thing) {
            return is_prize(view, knowledge_, thing) && knowledge_.seen(thing);
        };
        return has_things(view, place) && place != view.here() &&
               std::ranges::any_of(view.contents(place), is_known_prize) &&
               !knowledge_.barred(place, Direction::in) && !is_hazard(view, knowledge_, place);
    }

    std::pair<ThingId, Meal> best_food_in(View view, Location place) const {
        std::pair<ThingId, Meal> best{{}, Meal::none};
        for (const ThingId thing :
             !place.is_cell() || has_things(view, place) ? visible_in(view, place) : Things()) {
            if (const Meal meal = meal_of(view, thing); meal > best.second && knowledge_.seen(thing)) {
                best = {thing, meal};
            }
        }
        return best;
    }

    /// It fails unless it is time to eat: the stamina is low, or the walk to food would leave it very low.
    Route route_to_food() {
        const View view = timeline_.remembered();
        const Value stamina = stamina_of(view);
        const bool is_short = is_low(view, stamina);
        if (is_short && best_food_in(view, Location::hero()).first) {
            return {};
        }
        for (const Meal least : {Meal::fair, Meal::dear}) {
            if (!is_hungry(view) || (least == Meal::dear && (!is_short || scorns_dear_food_))) {
                break;
            }
            constexpr int longest_way_to_food = 200;
            Route route =
                find({.is_goal = [&](Location place) { return best_food_in(view, place).second >= least; },
                      .purpose = Search::Purpose::explore,
                      .horizon = static_cast<int>(std::clamp<Value>(stamina, 1, longest_way_to_food))});
            if (!route.failure && route.cost < stamina &&
                (is_short || is_low(view, 2 * (stamina - route.cost)))) {
                return route;
            }
        }
        return {.failure = "no_route"_msg};
    }

    /// Where the best clue points, for as long as that is in the fog.
    Location leaning() {
        const View view = timeline_.remembered();
        const ReadClue* clue = clues_.best(view, knowledge_);
        const Location cell = clue != nullptr && clue->pointers.size() == 1
                                  ? end_of(view.world(), *clue, clue->pointers.front())
                                  : Location();
        return cell.is_cell() && cell.map() == view.here().map() && !knowledge_.discovered(cell) ? cell
                                                                                                 : Location();
    }

    /// The way to the nearest cell from which more would be seen, or through the nearest untried exit of a
    /// room. With neither, through the nearest untried exit of a map.
    Route route_to_unknown() {
        const View view = timeline_.remembered();
        BlankSpots blanks(view.world(), knowledge_);
        // What is opaque may hide any cell but the next.
        const int range = view.world().features.opacity ? std::min(sight_range(view), 1) : sight_range(view);
        const auto is_untried = [&](Location place, Direction direction, const Exit& exit) {
            return !knowledge_.way(place, direction).is_place() && !knowledge_.barred(place, direction) &&
                   can_pass(view, exit);
        };
        const auto untried_exit = [&](Location room) -> std::optional<Direction> {
            for (const auto& [direction, exit] : view.world().rooms[room.room()].exits) {
                if (is_untried(room, direction, exit)) {
                    return direction;
                }
            }
            return std::nullopt;
        };
        const auto is_doorway = [&](Location place) {
            const Exit* exit = knowledge_.discovered(place) ? view.world().exit_at(place) : nullptr;
            return exit != nullptr && is_untried(place, Direction::in, *exit);
        };
        const auto is_worth_a_visit = [&](Location place) {
            return place.is_room() ? untried_exit(place).has_value()
                                   : blanks.any_within(range, place) || has_prize(view, place);
        };
        Route route = find({is_worth_a_visit, Search::Purpose::explore, leaning()});
        reply_.work += blanks.looks();
        const Location end = route.legs.empty() ? view.here() : route.legs.back().to;
        std::optional<Direction> untried = end.is_room() ? untried_exit(end) : std::nullopt;
        // A map's doorways come last, since going through one leaves the map half explored.
        const auto has_doorways = [&](const Map& map) {
            return std::ranges::any_of(map.exits, [&](const auto& entry) { return is_doorway(entry.first); });
        };
        if (route.failure == "no_route"_msg && std::ranges::any_of(view.world().maps, has_doorways)) {
            route = find({is_doorway, Search::Purpose::try_doorways});
            untried = route.legs.empty() ? std::optional(Direction::in) : std::nullopt;
        }
        if (!route.failure && untried) {
            route.legs.push_back({*untried, Location::nowhere()});
        }
        return route.legs.empty() && route.failure != "route_too_hard"_msg
                   ? Route{.failure = "nothing_to_explore"_msg}
                   : route;
    }

    Timeline& timeline_;
    Reply& reply_;
    const Knowledge& knowledge_ = timeline_.knowledge();
    ClueChoice clues_;
    bool scorns_dear_food_ = false;
};

} // namespace

CommandResult explore(const Call& call) {
    Explorer explorer(call);
    const Stretch first = explorer.next_stretch();
    if (first.route.failure) {
        return call.refuse(*first.route.failure);
    }
    // Food is worth any cost that can be paid, so there is nothing to ask.
    return make_journey(
        call, first.aim == Stretch::Aim::food ? Route() : first.route,
        [&](Journey& journey) { return explorer.explore(journey, first); }, true);
}

} // namespace frupal::travel
