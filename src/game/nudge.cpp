#include "game/nudge.hpp"

#include "engine/state/perception.hpp"
#include "engine/step.hpp"
#include "game/typed_game.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// The end of the walk that a plan starts with, which may be no walk at all.
struct Errand {
    Location place;
    /// What is to be dealt with there, the most telling first.
    Things things;
    bool only_waits = false;
};

/// The things at hand that a topic names, as "tree" does in a world of keywords.
Things things_in_topic(View view, const std::string& topic) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    const Words wanted = vocabulary.topic_words(topic);
    Things things = wanted.empty() ? Things() : things_at_hand(view);
    const auto is_other = [&](ThingId thing) {
        const std::string words =
            join(view.definition(thing).words, " ") + " " + join(words_of(Wording(view).name(thing)), " ");
        return !contains_phrase(vocabulary.topic_words(words), wanted);
    };
    things.erase(std::remove_if(things.begin(), things.end(), is_other), things.end());
    return things;
}

Things things_in_action(View view, const Action& action) {
    if (!action.tools.empty()) {
        return {action.tools.front().obstacle};
    }
    const Action natural = most_natural(view, action);
    if (!natural.noun) {
        return things_in_topic(view, action.topic);
    }
    return natural.second ? Things{natural.noun, natural.second} : Things{natural.noun};
}

/// A walk ends at the first deed, where a step clears or collects something, or where it turns back.
Errand first_errand(View start, std::span<const Action> plan) {
    State state = start.state();
    const View view(start.world(), state);
    std::set<Location> passed;
    Journal journal;
    for (const Action& action : plan) {
        const Location from = view.here();
        if (action.actor) {
            return {from, {action.actor}};
        }
        if (action.verb == verb::named("take_answer")) {
            return {from};
        }
        if (action.verb != verb::named("go") || !action.tools.empty()) {
            return {from, things_in_action(view, action), action.verb == verb::named("wait")};
        }
        passed.insert(from);
        const Location ahead =
            from.is_cell() && action.direction ? view.world().neighbour(from, *action.direction) : Location();
        const Things lying = ahead.is_cell() ? view.contents(ahead) : Things();
        step(view.world(), state, action, journal);
        // Walking into a solid thing is a push or a bump.
        const auto solid =
            std::ranges::find_if(lying, [&](ThingId thing) { return view.definition(thing).solid; });
        if (solid != lying.end()) {
            return {from, {*solid}};
        }
        if (passed.contains(view.here())) {
            return {from};
        }
        const auto gone = std::ranges::find(lying, Location::nowhere(),
                                            [&](ThingId thing) { return view.location(thing); });
        if (gone != lying.end()) {
            return {ahead, {*gone}};
        }
    }
    return {view.here()};
}

/// The nearest of the eight compass points.
std::optional<Direction> bearing(Point offset) {
    const auto sign = [](int along, int across) {
        return 2 * std::abs(along) <= std::abs(across) ? 0 : std::clamp(along, -1, 1);
    };
    return direction_of({sign(offset.x, offset.y), sign(offset.y, offset.x)});
}

} // namespace

std::string nudge(const Wording& wording, const Knowledge& knowledge, std::span<const Action> plan) {
    const View view = wording.view();
    const Location here = view.here();
    if (plan.front().verb == verb::named("take_answer")) {
        return wording.message("hint_answer"_msg);
    }
    if (const ThingId actor = plan.front().actor; actor && knowledge.seen(actor)) {
        return wording.message("hint_order"_msg, {actor});
    }
    const Errand errand = first_errand(view, plan);
    const Location place = errand.place;
    for (const ThingId thing : errand.things) {
        // A thing that is in hand does not say where to go.
        if (knowledge.seen(thing) && (place == here || !view.is_inside(thing, Location::hero()))) {
            return wording.message("hint_thing"_msg, {thing});
        }
    }
    if (place == here) {
        return wording.message(errand.only_waits ? "hint_wait"_msg : "hint_here"_msg);
    }
    if (place.is_cell() && here.is_cell() && place.map() == here.map()) {
        const Point way = place.point() - here.point();
        const std::optional<Direction> first = plan.front().direction;
        const Point step = first ? offset_of(*first) : Point();
        const std::optional<Direction> toward = bearing(way);
        const Point named = toward ? offset_of(*toward) : Point();
        if (!first || step.x * named.x + step.y * named.y > 0) {
            return wording.message("hint_bearing"_msg, {.direction = toward});
        }
        return wording.message("hint_roundabout"_msg, {.direction = toward},
                               {{"way", wording.direction_name(*first)}});
    }
    const bool known = place.is_room() ? knowledge.seen(place.room()) : knowledge.discovered(place);
    return known ? wording.message("hint_place"_msg, {}, {{"name", wording.area_name(place)}})
                 : wording.message("hint_elsewhere"_msg);
}

} // namespace frupal
