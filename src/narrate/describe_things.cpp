#include "engine/state/clues.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/twin_groups.hpp"
#include "grammar/plurals.hpp"
#include "narrate/describe.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// The lines or items of one text. It would be cut short after so many bytes, so no more need be made.
class Pieces {
public:
    void add(std::string piece) {
        bytes_ += piece.size();
        if (!piece.empty()) {
            pieces_.push_back(std::move(piece));
        }
    }
    bool is_full() const { return bytes_ > limits::shown_bytes; }
    const Words& all() const { return pieces_; }

private:
    Words pieces_;
    std::size_t bytes_ = 0;
};

Things listed_in(View view, Location holder) {
    Things things = view.contents(holder);
    std::erase_if(things, [view](ThingId thing) { return view.is(thing, Kind::scenery); });
    return things;
}

std::string list_item(const Wording& wording, ThingId thing, Value count) {
    if (count == 1) {
        return wording.message("list_item"_msg, {thing});
    }
    const std::string name = wording.name(thing);
    return wording.message("list_several"_msg, {.noun = thing, .number = count},
                           {{"name", wording.view().has(thing, property::plural) ? name : plural_of(name)}});
}

Words list_items(const Wording& wording, const Things& things) {
    Pieces items;
    for (const auto& [thing, count] : grouped(wording.view(), things)) {
        if (!items.is_full()) {
            items.add(list_item(wording, thing, count));
        }
    }
    return items.all();
}

std::string in_brackets(const Wording& wording, const Words& notes) {
    return notes.empty() ? "" : " " + wording.message("facts"_msg, {}, {{"list", wording.series(notes)}});
}

/// Lists inside a sentence stay on one line even where a world lists a room's things one to a line.
std::string inline_list(const Wording& wording, const Things& things) {
    Words items = list_items(wording, things);
    for (std::string& item : items) {
        item = std::string(trim(item));
    }
    return wording.series(items);
}

std::string worked_out(const Wording& wording, ThingId clue, const ClueClaims& claims) {
    const auto offset = [&](int steps, Direction forward) {
        return wording.message("clue_offset"_msg, {.number = std::abs(steps),
                                                   .direction = steps < 0 ? opposite(forward) : forward});
    };
    const Terrain& terrain = wording.view().world().terrains[claims.terrain];
    const std::string landmark = wording.message(
        "clue_landmark"_msg, {.number = claims.terrain_distance, .direction = claims.terrain_direction},
        {{"terrain", terrain.name},
         {"article", looks_plural(terrain.name) ? wording.message("clue_stretch"_msg)
                                                : wording.indefinite_article(terrain.name)}});
    const std::string goal =
        !claims.goal ? ""
                     : wording.message("clue_goal"_msg, {claims.goal},
                                       {{"across", offset(claims.goal_offset.x, Direction::east)},
                                        {"along", offset(claims.goal_offset.y, Direction::south)}});
    return wording.message("clue_sentence"_msg, {.noun = clue, .number = claims.from_western_border},
                           {{"landmark", landmark}, {"goal", goal}});
}

} // namespace

std::vector<std::pair<ThingId, Value>> grouped(View view, const Things& things) {
    std::vector<std::pair<ThingId, Value>> groups;
    TwinGroups twins;
    for (const ThingId thing : things) {
        const auto belongs = [&](std::size_t group) { return view.identical(groups[group].first, thing); };
        if (const auto group = twins.find_or_start(view.definition_id(thing), belongs)) {
            ++groups[*group].second;
        } else {
            groups.emplace_back(thing, 1);
        }
    }
    return groups;
}

std::string list_things(const Wording& wording, const Things& things) {
    return wording.list(list_items(wording, things));
}

std::string describe_holder(const Wording& wording, ThingId holder, bool in_scene) {
    const View view = wording.view();
    const auto has_own_sentence = [&](ThingId thing) {
        return in_scene && view.definition(thing).appearance;
    };
    const Things contents = view.contents(Location(holder));
    Things listed = listed_in(view, Location(holder));
    std::erase_if(listed, has_own_sentence);
    Pieces lines;
    if (!listed.empty() || (!in_scene && contents.empty())) {
        lines.add(wording.message(view.is(holder, Kind::supporter) ? "contents_on"_msg : "contents_in"_msg,
                                  {holder}, {{"list", list_things(wording, listed)}}));
    } else if (!in_scene) {
        lines.add(wording.message(
            view.is(holder, Kind::supporter) ? "nothing_loose_on"_msg : "nothing_loose_in"_msg, {holder}));
    }
    for (const auto& [thing, count] : grouped(view, contents)) {
        if (lines.is_full()) {
            break;
        }
        if (has_own_sentence(thing)) {
            lines.add(wording.text(view.definition(thing).appearance, thing));
        }
        if (view.for_sale(thing)) {
            lines.add(wording.message("for_sale_here"_msg,
                                      {.noun = thing, .number = view.get(thing, property::price)}));
        }
        if (shows_contents(view, thing) && (in_scene || !listed_in(view, Location(thing)).empty())) {
            lines.add(describe_holder(wording, thing, in_scene));
        }
    }
    return join(lines.all(), "\n");
}

std::string describe_contents(const Wording& wording, bool arriving) {
    const View view = wording.view();
    if (!is_lit(view)) {
        return {};
    }
    Pieces appearances;
    Pieces holders;
    Things listed;
    for (const auto& [thing, count] : grouped(view, view.contents(view.here()))) {
        if (appearances.is_full() || holders.is_full()) {
            break;
        }
        const Definition& definition = view.definition(thing);
        if (shows_contents(view, thing)) {
            holders.add(describe_holder(wording, thing, true));
        }
        if (definition.appearance) {
            appearances.add(wording.text(definition.appearance, thing));
        }
        if (view.for_sale(thing)) {
            appearances.add(wording.message("for_sale_here"_msg,
                                            {.noun = thing, .number = view.get(thing, property::price)}));
        } else if (!definition.appearance && definition.kind != Kind::scenery &&
                   !(arriving && (definition.kind == Kind::treasure || definition.kind == Kind::clue))) {
            listed.insert(listed.end(), static_cast<std::size_t>(count), thing);
        }
    }
    return without_empty_lines(
        wording.message(view.here().is_room() ? "room_contents"_msg : "cell_contents"_msg, {},
                        {{"appearances", join(appearances.all(), "\n")},
                         {"list", list_things(wording, listed)},
                         {"holders", join(holders.all(), "\n")}}));
}

std::string describe_inventory(const Wording& wording) {
    const View view = wording.view();
    Pieces items;
    for (const auto& [thing, count] : grouped(view, view.contents(Location::hero()))) {
        if (items.is_full()) {
            break;
        }
        Words notes;
        if (view.has(thing, property::worn)) {
            notes.push_back(wording.message("note_worn"_msg));
        }
        if (view.has(thing, property::light) && view.has(thing, property::switched_on)) {
            notes.push_back(wording.message("note_lit"_msg));
        }
        if (const Things inside = listed_in(view, Location(thing));
            shows_contents(view, thing) && !inside.empty()) {
            notes.push_back(
                wording.message("note_contents"_msg, {}, {{"list", inline_list(wording, inside)}}));
        }
        items.add(list_item(wording, thing, count) + in_brackets(wording, notes));
    }
    return wording.message("inventory"_msg, {}, {{"list", wording.list(items.all())}});
}

std::string facts_of(const Wording& wording, ThingId thing) {
    const View view = wording.view();
    const World& world = view.world();
    const Definition& definition = view.definition(thing);
    Words facts;
    const auto add_if = [&](bool applies, MessageId id, Value number, const Words& list = {}) {
        if (applies) {
            facts.push_back(
                wording.message(id, {.noun = thing, .number = number}, {{"list", wording.series(list)}}));
        }
    };
    Words removes;
    for (const DefinitionId id : definition.removes) {
        removes.push_back(wording.text(world.definitions[id].name));
    }
    Words crosses;
    for (const TerrainId id : definition.crosses) {
        crosses.push_back(world.terrains[id].name);
    }
    const bool has_stamina = static_cast<bool>(world.hero.stamina);
    add_if(view.for_sale(thing), "fact_price"_msg, view.get(thing, property::price));
    add_if(definition.kind == Kind::food && has_stamina, "fact_restores"_msg, definition.restores);
    add_if(definition.kind == Kind::obstacle && has_stamina, "fact_effort"_msg, definition.effort);
    add_if(!removes.empty(), "fact_tool"_msg, definition.rating, removes);
    add_if(!crosses.empty(), "fact_crosses"_msg, 0, crosses);
    add_if(definition.sight > 0, "fact_sight"_msg, definition.sight);
    add_if(definition.openable, view.has(thing, property::open) ? "fact_open"_msg : "fact_closed"_msg, 0);
    add_if(definition.openable && view.has(thing, property::locked), "fact_locked"_msg, 0);
    add_if(definition.kind == Kind::device && !view.for_sale(thing),
           view.has(thing, property::switched_on) ? "fact_on"_msg : "fact_off"_msg, 0);
    add_if(view.has(thing, property::worn), "note_worn"_msg, 0);
    return wording.series(facts);
}

std::optional<ClueClaims> claims_of(View view, ThingId clue) {
    const bool has_claims = !view.definition(clue).text && !view.is_out_of_work();
    return has_claims ? work_out_clue(view, clue) : std::nullopt;
}

std::string text_of(const Wording& wording, ThingId thing) {
    const View view = wording.view();
    if (view.definition(thing).text || !view.is(thing, Kind::clue)) {
        return wording.text(view.definition(thing).text, thing);
    }
    if (const std::optional<ClueClaims> claims = claims_of(view, thing)) {
        return worked_out(wording, thing, *claims);
    }
    return view.place_of(Location(thing)).is_cell() ? wording.message("ellipsis"_msg)
                                                    : wording.message("clue_blank"_msg, {thing});
}

} // namespace frupal
