#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/describe.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::string describe_cell(const Wording& wording, Location cell, Direction direction) {
    const View view = wording.view();
    if (!cell.is_cell()) {
        return wording.message("around_step"_msg, {.direction = direction},
                               {{"terrain", wording.message("around_edge"_msg)}});
    }
    Words things;
    for (const auto& [thing, count] : grouped(view, view.contents(cell))) {
        const std::string facts = facts_of(wording, thing);
        things.push_back(wording.with_article(thing, Article::indefinite) +
                         (facts.empty() ? "" : " " + wording.message("facts"_msg, {}, {{"list", facts}})));
    }
    if (view.world().exit_at(cell) != nullptr) {
        things.push_back(wording.message("around_exit"_msg));
    }
    std::string terrain = view.terrain(cell).name;
    if (step_cost(view, cell) != 1 && !facts_of_cell(wording, cell).empty()) {
        terrain += " " + wording.message("facts"_msg, {}, {{"list", facts_of_cell(wording, cell)}});
    }
    return wording.message("around_step"_msg, {.direction = direction},
                           {{"terrain", terrain}, {"list", wording.series(things)}});
}

bool look_alike_and_bare(const Wording& wording, Location cell, Location other, Direction direction) {
    const View view = wording.view();
    if (cell.is_cell() && !view.contents(cell).empty()) {
        return false;
    }
    const bool same_ground = cell.is_cell() && other.is_cell() &&
                             view.terrain_id(cell) == view.terrain_id(other) &&
                             view.contents(other).empty() && view.world().exit_at(cell) == nullptr &&
                             view.world().exit_at(other) == nullptr;
    return same_ground || describe_cell(wording, cell, direction) == describe_cell(wording, other, direction);
}

} // namespace

std::string describe_exits(const Wording& wording, const std::vector<Direction>& directions) {
    Words exits;
    for (const Direction direction : directions) {
        exits.push_back(wording.message("exit_item"_msg, {.direction = direction}));
    }
    return wording.message("room_exits"_msg, {},
                           {{"list", join(exits, wording.message("exit_separator"_msg))}});
}

std::string facts_of_cell(const Wording& wording, Location cell) {
    const std::optional<Value> cost = step_cost(wording.view(), cell);
    if (!cost) {
        return wording.message("fact_blocks"_msg);
    }
    if (!wording.view().world().hero.stamina) {
        return {};
    }
    return wording.message(*cost == 0 ? "fact_free_step"_msg : "fact_step"_msg, {.number = cost});
}

std::string describe_way(const Wording& wording, const Knowledge& knowledge, Direction direction) {
    const View view = wording.view();
    const Location here = view.here();
    if (here.is_cell() && offset_of(direction) != Point{} && sight_range(view) > 0) {
        return describe_cell(wording, view.world().neighbour(here, direction), direction);
    }
    std::string what = wording.message("way_none"_msg);
    if (const Exit* exit = exit_from(view.world(), here, direction);
        exit != nullptr && leads_somewhere(view, *exit)) {
        const Location known = knowledge.way(here, direction);
        what = known.is_cell() || (known.is_room() && knowledge.seen(known.room()))
                   ? wording.area_name(known)
                   : wording.message("way_unexplored"_msg);
        if (const ThingId door = is_lit(view) ? shut_door(view, *exit) : ThingId()) {
            what = wording.with_article(door, Article::definite);
        }
    }
    return wording.message("look_way"_msg, {.direction = direction}, {{"what", what}});
}

std::string describe_surroundings(const Wording& wording, Location from, const Things& newly_seen) {
    const View view = wording.view();
    const Location here = view.here();
    const bool stepped = from.map() == here.map() && walking_distance(here.point() - from.point()) == 1;
    Words parts;
    for (const Direction direction : straight_directions) {
        const Location cell = view.world().neighbour(here, direction);
        const bool is_news =
            !stepped ||
            (cell != from &&
             !look_alike_and_bare(wording, cell, view.world().neighbour(from, direction), direction));
        if (is_news && sight_range(view) > 0) {
            parts.push_back(describe_cell(wording, cell, direction));
        }
    }
    Words further;
    for (const ThingId thing : things_in_the_distance(view)) {
        const Point offset = view.place_of(Location(thing)).point() - here.point();
        if (walking_distance(offset) > 1 && (!stepped || std::ranges::count(newly_seen, thing) != 0)) {
            further.push_back(
                wording.message("around_thing"_msg, {thing}, {{"position", wording.offset(offset)}}));
        }
    }
    if (!further.empty()) {
        parts.push_back(wording.message("around_things"_msg, {}, {{"list", wording.series(further)}}));
    }
    return join(parts, " ");
}

std::string describe_position(const Wording& wording, Location place) {
    const Location here = wording.view().here();
    if (place == here) {
        return wording.message("where_here"_msg);
    }
    if (place.is_cell() && place.map() == here.map()) {
        return wording.message("where_offset"_msg, {},
                               {{"position", wording.offset(place.point() - here.point())}});
    }
    return wording.message("where_in"_msg, {}, {{"name", wording.area_name(place)}});
}

std::string describe_stats(const Wording& wording) {
    Words stats;
    for (const VariableId stat : wording.view().world().stats) {
        stats.push_back(wording.message("stat"_msg, {.number = wording.view().value(stat)},
                                        {{"name", wording.stat_name(stat)}}));
    }
    return stats.empty() ? "" : wording.message("around_stats"_msg, {}, {{"list", wording.series(stats)}});
}

std::string without_empty_lines(std::string_view text) {
    std::string kept;
    for (const std::string_view line : split(text, '\n')) {
        if (!trim(line).empty()) {
            kept.append(kept.empty() ? "" : "\n").append(line);
        }
    }
    return kept;
}

Value stamina_of(View view) {
    return view.world().hero.stamina ? view.value(view.world().hero.stamina) : 0;
}

bool is_low(View view, Value stamina) {
    const VariableId stat = view.world().hero.stamina;
    return stat && stamina <= view.world().variables[stat].start / 5;
}

} // namespace frupal
