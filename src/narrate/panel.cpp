#include "narrate/panel.hpp"

#include "command/forms.hpp"
#include "engine/state/perception.hpp"
#include "engine/step.hpp"
#include "narrate/describe.hpp"
#include "narrate/memory.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::vector<ThingLine> lines_for(const Wording& wording, const Things& things) {
    std::vector<ThingLine> lines;
    for (const auto& [thing, count] : grouped(wording.view(), without_parts(wording.view(), things))) {
        const std::string name = wording.name(thing);
        lines.push_back(
            {thing,
             count == 1 ? name : wording.message("list_counted"_msg, {.number = count}, {{"name", name}}),
             facts_of(wording, thing), wording.text(wording.view().definition(thing).description, thing)});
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
    const std::string exits = describe_exits(wording, shown_exits(view, knowledge, id));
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

/// The usual form, and the world's own if it has another word for the verb.
std::string usage_of_verb(const Wording& wording, const Verb& verb) {
    const std::vector<Form>& forms = wording.view().world().vocabulary.forms;
    const Form& usual = forms[verb.forms.front()];
    const Form& own =
        forms[std::ranges::max(verb.forms, {}, [&](std::size_t form) { return forms[form].rank; })];
    const bool same_word = own.parts.front().role != FormPart::Role::word ||
                           own.parts.front().words.front() == usual.parts.front().words.front();
    if (verb.help.empty() || verb.only_replies || same_word) {
        return usage_of(wording, own.parts);
    }
    return own.parts.front().words.front() + "/" + usage_of(wording, usual.parts);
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

std::vector<HelpLine> help_lines(const World& world) {
    const State start = initial_state(world, 0);
    const Wording wording(View(world, start));
    std::vector<HelpLine> lines;
    // A world with `keywords` has dozens of verbs, all used in the same way, so they share a line.
    std::set<std::string> keyword_verbs;
    for (const bool about_the_game : {false, true}) {
        for (const Verb& verb : world.verbs) {
            if (verb.removed || verb.hidden || verb.about_the_game != about_the_game) {
                continue;
            }
            if (world.vocabulary.keywords && verb.only_replies) {
                keyword_verbs.insert(world.vocabulary.forms[verb.forms.front()].parts.front().words.front());
            } else if (verb.custom || !verb.help.empty()) {
                lines.push_back({usage_of_verb(wording, verb), verb.help, verb.hotkey});
            }
        }
    }
    if (!keyword_verbs.empty()) {
        lines.insert(lines.begin(), {wording.message("help_keyword_usage"_msg),
                                     join(Words(keyword_verbs.begin(), keyword_verbs.end()),
                                          wording.message("series_separator"_msg))});
    }
    return lines;
}

} // namespace frupal
