#include "narrate/panel.hpp"

#include "engine/state/perception.hpp"
#include "narrate/describe.hpp"
#include "narrate/memory.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::string counted_name(const Wording& wording, ThingId thing, Value count) {
    const std::string name = wording.name(thing);
    return count == 1 ? name : wording.message("list_counted"_msg, {.number = count}, {{"name", name}});
}

std::vector<ThingLine> lines_for(const Wording& wording, const Things& things) {
    std::vector<ThingLine> lines;
    for (const auto& [thing, count] : grouped(wording.view(), without_parts(wording.view(), things))) {
        lines.push_back({thing, counted_name(wording, thing, count), facts_of(wording, thing),
                         wording.text(wording.view().definition(thing).description, thing)});
    }
    return lines;
}

PlaceCard cell_card(const Wording& wording, const Knowledge& knowledge, Location cell) {
    const View view = wording.view();
    const Terrain& terrain = view.terrain(cell);
    PlaceCard card{terrain.name, facts_of_cell(wording, cell), wording.text(terrain.description),
                   lines_for(wording, visible_in(view, cell))};
    for (ThingLine& line : card.things) {
        if (knowledge.has_read(line.thing)) {
            line.facts = wording.message("fact_read"_msg);
            line.description = text_of(wording, line.thing);
        }
    }
    if (shows_exit(view, knowledge, cell, Direction::in)) {
        const std::string name = wording.area_name(knowledge.seen_way(cell, Direction::in));
        card.exits = wording.message("fact_leads_to"_msg, {}, {{"name", name}});
    }
    return card;
}

PlaceCard room_card(const Wording& wording, const Knowledge& knowledge, RoomId id) {
    const View view = wording.view();
    const Location place(id);
    const std::string exits = describe_exits(wording, shown_exits(view, knowledge, id), true);
    if (!knowledge.seen(id) || (place == view.here() && !is_lit(view))) {
        return {.title = wording.message("darkness_name"_msg), .exits = exits};
    }
    Things things = visible_in(view, place);
    std::erase_if(things, [&](ThingId thing) {
        return view.is(thing, Kind::scenery) ||
               (knowledge.last_seen(thing) != place && !view.is(thing, Kind::door));
    });
    const Room& room = view.world().rooms[id];
    return {wording.area_name(place), "", wording.text(room.brief ? room.brief : room.description),
            lines_for(wording, things), exits};
}

} // namespace

std::vector<StatLine> stat_lines(View view) {
    const World& world = view.world();
    const Wording wording(view);
    std::vector<StatLine> lines;
    for (const VariableId stat : world.stats) {
        const bool is_stamina = stat == world.hero.stamina;
        const ThingId treasure = stat == world.hero.money ? view.winning_treasure() : ThingId();
        lines.push_back({wording.stat_name(stat), view.value(stat), world.variables[stat].start, is_stamina,
                         is_stamina && is_low(view, view.value(stat)),
                         treasure ? wording.text(view.definition(treasure).fortune) : ""});
    }
    return lines;
}

std::vector<ThingLine> inventory_lines(View view) {
    return lines_for(Wording(view), visible_in(view, Location::hero()));
}

std::vector<ThingLine> names_of(View view, Things things) {
    constexpr std::size_t most_named = 100;
    things.resize(std::min(things.size(), most_named));
    std::vector<ThingLine> lines;
    for (const auto& [thing, count] : grouped(view, things)) {
        lines.push_back({thing, counted_name(Wording(view), thing, count)});
    }
    return lines;
}

Load load_of(View view) {
    const Things things = view.contents(Location::hero());
    return {names_of(view, things),
            std::ranges::count_if(things, [view](ThingId one) { return !view.definition(one).keep; })};
}

Things things_seen_in(View view, const Knowledge& knowledge, RoomId room) {
    const Location place(room);
    Things things = without_parts(view, visible_in(view, place));
    std::erase_if(things, [&](ThingId thing) {
        return view.is(thing, Kind::scenery) || view.is(thing, Kind::door) ||
               knowledge.last_seen(thing) != place;
    });
    std::ranges::stable_partition(things, [view](ThingId thing) { return view.is(thing, Kind::person); });
    return things;
}

std::optional<PlaceCard> inspect(View view, const Knowledge& knowledge, Location place) {
    const Wording wording(view, knowledge.recital(), Wording::Use::plain);
    if (knowledge.discovered(place)) {
        return cell_card(wording, knowledge, place);
    }
    if (place.is_room() && knowledge.entered(place.room())) {
        return room_card(wording, knowledge, place.room());
    }
    return std::nullopt;
}

ThingId thing_on_top(View view, Location cell) {
    const Things things = view.contents(cell);
    const auto prominence = [view](ThingId thing) {
        return std::tuple(is_reached_from_beside(view, thing), static_cast<bool>(view.definition(thing).win),
                          view.is(thing, Kind::person), !view.is(thing, Kind::scenery));
    };
    return things.empty() ? ThingId() : std::ranges::max(things, {}, prominence);
}

std::string area_name(View view, Location place) {
    return Wording(view).area_name(place);
}

} // namespace frupal
