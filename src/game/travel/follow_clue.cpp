// "follow the clue": walking to where a clue says, whether or not it is true.
#include "command/forms.hpp"
#include "command/naming.hpp"
#include "command/scene.hpp"
#include "command/sense.hpp"
#include "game/travel/journey.hpp"
#include "game/travel/travel_commands.hpp"
#include "narrate/clue_choice.hpp"
#include "narrate/describe.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::travel {
namespace {

/// The cells to pass through. A hero who is on the way that a clue gives keeps to its corners.
std::vector<Location> waypoints(View view, const ReadClue& clue, const Pointer& pointer) {
    constexpr int on_the_way = 2;
    constexpr int steps_on_a_bearing = 20;
    const Location here = view.here();
    const Location start = clue.origin;
    if (!pointer.is_exact) {
        const Point from = here.map() == start.map() ? here.point() : start.point();
        return {nearest_cell(view.world(), start.map(), from + (pointer.offset() * steps_on_a_bearing))};
    }
    std::vector<Location> ahead;
    Point corner = start.point();
    int nearest = on_the_way;
    for (const Point leg : pointer.legs) {
        const Point next = corner + leg;
        const Point hero = here.point();
        const Point closest{std::clamp(hero.x, std::min(corner.x, next.x), std::max(corner.x, next.x)),
                            std::clamp(hero.y, std::min(corner.y, next.y), std::max(corner.y, next.y))};
        const bool is_on_it = here.map() == start.map() && walking_distance(hero - closest) <= nearest;
        if (is_on_it) {
            nearest = walking_distance(hero - closest);
            ahead.clear();
        }
        if (is_on_it || !ahead.empty()) {
            ahead.push_back(nearest_cell(view.world(), start.map(), next));
        }
        corner = next;
    }
    return ahead.empty() ? std::vector{end_of(view.world(), clue, pointer)} : ahead;
}

/// Those that the words choose, as in "follow the sign to the mill". All of them if the words choose none.
std::vector<Pointer> pointers_meant(const Vocabulary& vocabulary, const ReadClue& clue, const Words& words) {
    std::vector<Pointer> meant = clue.pointers;
    const std::optional<Direction> way = direction_in(vocabulary, {words.back()});
    prefer(meant, [&](const Pointer& pointer) { return way && pointer.first_direction() == way; });
    prefer(meant, [&](const Pointer& pointer) {
        return words.size() > 1 && mentions(pointer.clause, words.back());
    });
    return meant;
}

CommandResult walk_as_pointed(const Call& call, const ReadClue& clue, const Pointer& pointer) {
    const Timeline& timeline = call.game.timeline;
    const View view = call.game.view();
    const std::vector<Location> stops = waypoints(view, clue, pointer);
    const auto plan = [&](Location cell) {
        Route route = guess_route(timeline.remembered(), timeline.knowledge(), cell);
        call.reply.work += route.work;
        return route;
    };
    const Route whole = plan(stops.back());
    if (whole.failure || whole.legs.empty()) {
        return call.refuse(whole.failure ? "clue_no_route"_msg : "clue_reached"_msg, {clue.thing},
                           {{"position", describe_position(Wording(view), stops.back())}});
    }
    if (!call.task.confirmed && !call.game.is_over()) {
        call.tell(clue.claims        ? "clue_followed_to"_msg
                  : pointer.is_exact ? "clue_followed"_msg
                                     : "clue_bearing"_msg,
                  {.noun = clue.thing,
                   .second = clue.claims ? clue.claims->goal : ThingId(),
                   .direction = pointer.first_direction()},
                  {{"position", describe_position(Wording(view), stops.back())}});
    }
    return make_journey(call, whole, [&](Journey& journey) {
        journey.end = stops.back();
        journey.may_go_on = [&] {
            const std::string lie = clue.claims ? contradiction(timeline.remembered(), timeline.knowledge(),
                                                                clue.thing, *clue.claims)
                                                : "";
            return lie.empty() || journey.stop("stop_false_clue"_msg, {clue.thing}, {{"contradiction", lie}});
        };
        for (const Location cell : stops) {
            Route route = stops.size() == 1 ? whole : plan(cell);
            const bool is_final = cell == stops.back();
            if (route.failure && is_final) {
                return journey.stop(*route.failure);
            }
            if (!journey.follow(std::move(route), planner_for(timeline, cell), is_final)) {
                return false;
            }
        }
        if (journey.reason().empty()) {
            journey.stop(pointer.is_exact ? "stop_clue_end"_msg : "stop_clue_vague"_msg, {clue.thing});
        }
        return true;
    });
}

} // namespace

std::optional<CommandResult> follow_clue(const Call& call, const Words& words, ThingId thing) {
    const Timeline& timeline = call.game.timeline;
    const View view = timeline.remembered();
    const Knowledge& knowledge = timeline.knowledge();
    const Wording wording(view);
    const auto is_general = [&](const std::string& word) { return wording.lists("words_clue"_msg, word); };
    const auto is_named = [&](ThingId clue) {
        return std::ranges::any_of(words,
                                   [&](const std::string& word) { return is_noun_of(view, clue, word); });
    };
    const bool means_any = std::ranges::any_of(words, is_general);
    if (words.empty()) {
        return std::nullopt;
    }
    ClueChoice choice;
    const ReadClue* clue = choice.best(view, knowledge, [&](ThingId one) {
        return means_any || (view.is(thing, Kind::clue) ? one == thing : is_named(one));
    });
    if (clue == nullptr) {
        if (view.world().maps.size() == 0 || !(means_any || view.is(thing, Kind::clue))) {
            return std::nullopt;
        }
        return call.refuse(clue_readings(knowledge).empty() ? "journal_empty"_msg : "no_clue_to_follow"_msg);
    }
    const std::vector<Pointer> pointers = pointers_meant(view.world().vocabulary, *clue, words);
    if (pointers.size() != 1) {
        return call.refuse(
            pointers.empty() ? "clue_points_nowhere"_msg : "clue_forks"_msg,
            {.noun = clue->thing,
             .direction = pointers.empty() ? std::nullopt : pointers.front().first_direction()});
    }
    return walk_as_pointed(call, *clue, pointers.front());
}

} // namespace frupal::travel
