#include "narrate/others.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/describe.hpp"
#include "narrate/outlook.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr auto third_person = std::to_array<std::pair<MessageId, MessageId>>({
    {"taken"_msg, "other_taken"_msg},
    {"dropped"_msg, "other_dropped"_msg},
    {"put_in"_msg, "other_put_in"_msg},
    {"put_on"_msg, "other_put_on"_msg},
    {"now_worn"_msg, "other_now_worn"_msg},
    {"taken_off"_msg, "other_taken_off"_msg},
    {"opened"_msg, "other_opened"_msg},
    {"closed"_msg, "other_closed"_msg},
    {"locked"_msg, "other_locked"_msg},
    {"unlocked"_msg, "other_unlocked"_msg},
    {"now_on"_msg, "other_now_on"_msg},
    {"now_off"_msg, "other_now_off"_msg},
    {"eaten"_msg, "other_eaten"_msg},
    {"drunk"_msg, "other_drunk"_msg},
    {"pushed"_msg, "other_pushed"_msg},
    {"found_under"_msg, "other_found"_msg},
    {"found_behind"_msg, "other_found"_msg},
    {"found_nothing"_msg, "other_found_nothing"_msg},
    {"waited"_msg, "other_waited"_msg},
    {"already_carried"_msg, "other_already_has"_msg},
    {"not_carried"_msg, "other_not_carried"_msg},
    {"no_key"_msg, "other_no_key"_msg},
    {"no_exit"_msg, "other_no_exit"_msg},
    {"no_diagonals"_msg, "other_no_exit"_msg},
});

/// These do not say who tried.
constexpr std::array impersonal{
    "already_closed"_msg,     "already_locked"_msg, "already_off"_msg,     "already_on"_msg,
    "already_open"_msg,       "already_there"_msg,  "belongs_to"_msg,      "bumped_thing"_msg,
    "cannot_take_person"_msg, "into_itself"_msg,    "is_a_part"_msg,       "is_closed"_msg,
    "is_distant"_msg,         "is_fixed"_msg,       "is_locked"_msg,       "no_room"_msg,
    "not_a_holder"_msg,       "not_locked"_msg,     "nothing_happens"_msg, "push_blocked"_msg,
    "still_in_the_way"_msg,   "wrong_key"_msg};

bool is_in_view(View view, ThingId thing) {
    return std::ranges::count(things_at_hand(view), thing) != 0 ||
           std::ranges::count(things_in_the_distance(view), thing) != 0;
}

std::optional<Direction> way_between(const World& world, Location from, Location to) {
    if (!from.is_place() || !to.is_place()) {
        return std::nullopt;
    }
    const auto way = std::ranges::find_if(
        all_directions, [&](Direction one) { return place_beyond(world, from, one) == to; });
    return way != all_directions.end() ? std::optional(*way) : std::nullopt;
}

/// "the north", "above"; empty for `in` and `out`.
std::string side_named(const Wording& wording, std::optional<Direction> side) {
    if (side == Direction::up || side == Direction::down) {
        return wording.message(side == Direction::up ? "side_above"_msg : "side_below"_msg);
    }
    return side && side != Direction::in && side != Direction::out
               ? wording.message("side_compass"_msg, {.direction = side})
               : "";
}

} // namespace

std::string describe_deed(const Wording& wording, const event::Reported& report) {
    if (!is_in_view(wording.view(), report.actor)) {
        return {};
    }
    const About about{report.noun, report.second, report.number, report.direction};
    if (std::ranges::count(impersonal, report.message) != 0) {
        return wording.message(report.message, about);
    }
    const auto known =
        std::ranges::find(third_person, report.message, &std::pair<MessageId, MessageId>::first);
    const MessageId vague = report.mood == Mood::refusal ? "other_cannot"_msg : "other_done"_msg;
    return wording.message(known != third_person.end() ? known->second : vague, about,
                           {{"who", wording.with_article(report.actor, Article::definite)},
                            {"s", wording.view().has(report.actor, property::plural) ? "" : "s"}});
}

std::string describe_move(const Wording& wording, const event::Moved& moved) {
    const View view = wording.view();
    const bool is_seen = is_in_view(view, moved.thing);
    if (is_seen && moved.to == view.here()) {
        const std::optional<Direction> side = way_between(view.world(), moved.to, moved.from);
        return wording.message("arrives"_msg, {moved.thing}, {{"side", side_named(wording, side)}});
    }
    if (is_lit(view) && Outlook(view).shows(moved.from)) {
        // To roam about in sight on a map is not to come or go. An order has to be seen to be obeyed.
        const Definition& walker = view.definition(moved.thing);
        if (is_seen && moved.to.is_cell() && moved.from != view.here() && walker.announce && !walker.obeys) {
            return {};
        }
        const std::optional<Direction> way = way_between(view.world(), moved.from, moved.to);
        if (way || !is_seen || moved.from == view.here()) {
            return wording.message(way ? "goes"_msg : "leaves"_msg, {.noun = moved.thing, .direction = way});
        }
    }
    return is_seen ? wording.message("comes_into_view"_msg, {moved.thing},
                                     {{"position", describe_position(wording, moved.to)}})
                   : "";
}

} // namespace frupal
