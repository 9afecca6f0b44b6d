#include "ui/play/route_preview.hpp"

#include "game/travel/route.hpp"
#include "ui/widgets/texts.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// A search may cover all that is discovered. Where that is a great deal, a cursor key cannot wait for it.
bool is_too_far_to_preview(View view, const Knowledge& knowledge, Location cell) {
    constexpr int most_steps = 100;
    constexpr std::size_t cells_in_reach = std::size_t{2} * most_steps * most_steps;
    if (knowledge.log().size() - knowledge.notes().size() <= cells_in_reach || !knowledge.discovered(cell)) {
        return false;
    }
    if (cell.map() == view.here().map() &&
        walking_distance(cell.point() - view.here().point()) > most_steps) {
        return true;
    }
    const std::vector<Location> goals = approaches_to(view, knowledge, cell);
    const auto is_goal = [&](Location place) { return std::ranges::count(goals, place) != 0; };
    return !goals.empty() && find_route(view, knowledge, {.is_goal = is_goal, .horizon = most_steps}).failure;
}

} // namespace

RoutePreview preview_route(const Game& game, Location place) {
    const View view = game.view();
    RoutePreview preview{{place}};
    if (!place.is_cell() || place == view.here() || view.status() != Status::playing ||
        is_too_far_to_preview(game.remembered(), game.knowledge(), place)) {
        return preview;
    }
    const Texts texts(view);
    const Route route = game.route_to(place);
    if (route.legs.empty()) {
        preview.cost = {texts(route.failure ? "route_cost_none"_msg : "route_cost_beside"_msg),
                        theme::caution};
        return preview;
    }
    for (const Leg& leg : route.legs) {
        if (leg.to.is_cell() && leg.to.map() == place.map()) {
            preview.cursor.route.push_back(leg.to.point());
        }
    }
    std::vector<Parameter> parameters;
    const VariableId stamina = view.world().hero.stamina;
    const bool exhausts = stamina && route.cost >= view.value(stamina);
    if (stamina) {
        parameters.push_back({"cost", Wording(view).amount(route.cost, stamina)});
    }
    if (route.is_guess) {
        parameters.push_back({"guess", "yes"});
    }
    const std::string cost = texts("route_cost"_msg, count_of(route.legs), parameters);
    preview.cost = exhausts ? Span{texts("route_cost_fatal"_msg, {{"text", cost}}), theme::danger}
                            : Span{cost, theme::heading};
    return preview;
}

} // namespace frupal
