#include "ui/play/route_preview.hpp"

#include "game/travel/route.hpp"
#include "ui/widgets/texts.hpp"

namespace frupal {

RoutePreview preview_route(const Game& game, Location place) {
    const View view = game.view();
    RoutePreview preview{{place}};
    if (!place.is_cell() || place == view.here() || view.status() != Status::playing) {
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
