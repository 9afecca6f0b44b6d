#include "narrate/describe.hpp"

#include "command/marks.hpp"
#include "command/scene.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/twin_groups.hpp"
#include "engine/state/ways.hpp"
#include "grammar/plurals.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

/// Whether it has marks, but nothing to read.
bool is_blank(const std::string& text) {
    return marks::are_in(text) && marks::removed(text).empty();
}

/// The lines or items of one text. It would be cut short after so many bytes, so no more need be made.
class Pieces {
public:
    explicit Pieces(std::string separator = "\n") : separator_(std::move(separator)) {}

    void add(std::string piece) {
        if (piece.empty()) {
            return;
        }
        const bool has_words = !is_blank(piece);
        if (text_.empty()) {
            text_ = std::move(piece);
        } else {
            constexpr std::size_t usual_bytes = 200;
            text_.reserve(std::max(text_.capacity(), usual_bytes));
            if (has_words && has_words_) {
                last_joint_ = text_.size();
                text_ += separator_;
            }
            text_ += piece;
        }
        has_words_ = has_words_ || has_words;
    }
    bool is_full() const { return text_.size() > limits::shown_bytes; }

    std::string take() { return std::move(text_); }
    /// With "and" before the last.
    std::string take_as_list(const Wording& wording) {
        if (last_joint_ != 0) {
            text_.replace(last_joint_, separator_.size(), wording.message("list_last_separator"_msg));
        }
        return std::move(text_);
    }

private:
    std::string separator_;
    std::string text_;
    std::size_t last_joint_ = 0;
    bool has_words_ = false;
};

bool is_listed(View view, ThingId thing) {
    return !view.is(thing, Kind::scenery) && !view.holds_hero(thing);
}

Things listed_in(View view, ThingId holder) {
    Things things = loose_contents(view, holder);
    std::erase_if(things, [view](ThingId thing) { return !is_listed(view, thing); });
    return things;
}

std::string list_item(const Wording& wording, ThingId thing, Value count) {
    if (count == 1) {
        return wording.message("list_item"_msg, {thing});
    }
    const std::string name = wording.name(thing);
    return wording.message("list_several"_msg, {.noun = thing, .number = count},
                           {{"name", wording.view().has(thing, property::plural)
                                         ? name
                                         : marks::reworded(name, plural_of(marks::removed(name)))}});
}

std::string in_brackets(const Wording& wording, const std::string& facts) {
    return facts.empty() ? "" : " " + wording.message("facts"_msg, {}, {{"list", facts}});
}

/// Lists inside a sentence stay on one line even where a world lists a room's things one to a line.
std::string inline_list(const Wording& wording, const Things& things) {
    Pieces items(wording.message("series_separator"_msg));
    for (const auto& [thing, count] : grouped(wording.view(), things)) {
        if (!items.is_full()) {
            items.add(std::string(trim(list_item(wording, thing, count))));
        }
    }
    return items.take();
}

Parameter preposition_for(const Wording& wording, ThingId holder) {
    return {"preposition",
            wording.message(wording.view().is(holder, Kind::container) ? "word_in"_msg : "word_on"_msg)};
}

std::string describe_belongings(const Wording& wording, ThingId person) {
    Things carried = listed_in(wording.view(), person);
    const auto worn = std::ranges::stable_partition(
        carried, [&](ThingId thing) { return !wording.view().has(thing, property::worn); });
    const Things clothes(worn.begin(), worn.end());
    carried.resize(carried.size() - clothes.size());
    if (carried.empty() && clothes.empty()) {
        return {};
    }
    return wording.message("person_has"_msg, {person},
                           {{"list", wording.tally(carried)}, {"clothes", wording.tally(clothes)}});
}

std::string describe_sale(const Wording& wording, ThingId goods) {
    return wording.message("for_sale_here"_msg,
                           {.noun = goods, .number = wording.view().get(goods, property::price)},
                           {{"restores", nourishment_of(wording, goods)}});
}

/// What a thing shows of its contents, where nobody has asked about that thing.
std::string describe_in_passing(const Wording& wording, ThingId thing, bool in_scene) {
    const View view = wording.view();
    const Definition& definition = view.definition(thing);
    const bool has_any = shows_contents(view, thing) && !definition.has_hands &&
                         view.most_in(Location(thing)) != 0 && (in_scene || !listed_in(view, thing).empty());
    if (has_any) {
        return describe_holder(wording, thing, in_scene);
    }
    return definition.positions.empty() ? "" : describe_parts(wording, thing, in_scene);
}

/// With what is found all over the map.
Things contents_here(View view) {
    Things things = view.contents(view.here());
    if (view.here().is_cell() && view.world().regions.size() != 0) {
        std::ranges::copy(view.contents(Location(view.here().map())), std::back_inserter(things));
    }
    return things;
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

std::string describe_cell(const Wording& wording, Location cell, Direction direction) {
    const View view = wording.view();
    if (!cell.is_cell()) {
        return wording.message("around_step"_msg, {.direction = direction},
                               {{"terrain", wording.message("around_edge"_msg)}});
    }
    Pieces things(wording.message("series_separator"_msg));
    for (const auto& [thing, count] : grouped(view, view.contents(cell))) {
        things.add(wording.with_article(thing, Article::indefinite) +
                   in_brackets(wording, facts_of(wording, thing)));
    }
    if (view.world().exit_at(cell) != nullptr) {
        things.add(wording.message("around_exit"_msg));
    }
    const std::string facts = step_cost(view, cell) != 1 ? facts_of_cell(wording, cell) : "";
    return wording.message(
        "around_step"_msg, {.direction = direction},
        {{"terrain", view.terrain(cell).name + in_brackets(wording, facts)}, {"list", things.take()}});
}

bool look_alike_and_bare(const Wording& wording, Location cell, Location other, Direction direction) {
    const View view = wording.view();
    const auto is_bare = [view](Location place) {
        return !view.any_in(place, [](ThingId /*thing*/) { return true; });
    };
    if (cell.is_cell() &&
        (!is_bare(cell) ||
         (other.is_cell() && (!is_bare(other) || view.terrain(cell).name != view.terrain(other).name)))) {
        return false;
    }
    const bool same_ground = cell.is_cell() && other.is_cell() &&
                             view.terrain_id(cell) == view.terrain_id(other) &&
                             view.world().exit_at(cell) == nullptr && view.world().exit_at(other) == nullptr;
    return same_ground || describe_cell(wording, cell, direction) == describe_cell(wording, other, direction);
}

} // namespace

std::vector<std::pair<ThingId, Value>> grouped(View view, const Things& things) {
    std::vector<std::pair<ThingId, Value>> groups;
    groups.reserve(things.size());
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

Things without_parts(View view, Things things) {
    std::erase_if(things, [view](ThingId thing) {
        return view.location(thing).thing() && view.position(thing) == Position::part;
    });
    return things;
}

std::string with_seat(const Wording& wording, std::string name) {
    const ThingId seat = wording.view().hero_holder();
    return seat ? wording.message("place_and_seat"_msg, {seat},
                                  {{"name", std::move(name)}, preposition_for(wording, seat)})
                : std::move(name);
}

std::string describe_parts(const Wording& wording, ThingId whole, bool in_scene) {
    const View view = wording.view();
    Pieces lines;
    for (const ThingId thing :
         view.definition(whole).has(Position::part) ? view.contents(Location(whole)) : Things()) {
        if (view.position(thing) == Position::part && !lines.is_full()) {
            lines.add(describe_in_passing(wording, thing, in_scene));
        }
    }
    return lines.take();
}

std::string list_things(const Wording& wording, const Things& things) {
    if (things.empty()) {
        return {};
    }
    Pieces items(wording.message("list_separator"_msg));
    for (const auto& [thing, count] : grouped(wording.view(), things)) {
        if (!items.is_full()) {
            items.add(list_item(wording, thing, count));
        }
    }
    return items.take_as_list(wording);
}

std::string describe_holder(const Wording& wording, ThingId holder, bool in_scene) {
    const View view = wording.view();
    if (view.definition(holder).has_hands) {
        return describe_belongings(wording, holder);
    }
    const auto has_own_sentence = [&](ThingId thing) {
        const TextId sentence = appearance_of(view, thing);
        return sentence && (in_scene || sentence == view.definition(thing).initial) &&
               !view.holds_hero(thing);
    };
    const Things contents = loose_contents(view, holder);
    Things listed = contents;
    std::erase_if(listed, [&](ThingId thing) { return !is_listed(view, thing) || has_own_sentence(thing); });
    Pieces lines;
    if (!in_scene && listed.empty() && view.holds_hero(holder)) {
        lines.add(wording.message("holds_only_you"_msg, {holder}, {preposition_for(wording, holder)}));
    } else if (!listed.empty() || (!in_scene && contents.empty())) {
        lines.add(wording.message(view.is(holder, Kind::supporter) ? "contents_on"_msg : "contents_in"_msg,
                                  {holder}, {{"list", list_things(wording, listed)}}));
    } else if (!in_scene && std::ranges::none_of(contents, has_own_sentence)) {
        lines.add(wording.message(
            view.is(holder, Kind::supporter) ? "nothing_loose_on"_msg : "nothing_loose_in"_msg, {holder}));
    }
    for (const auto& [thing, count] : grouped(view, contents)) {
        if (lines.is_full()) {
            break;
        }
        if (has_own_sentence(thing)) {
            lines.add(wording.text(appearance_of(view, thing), thing));
        }
        if (view.for_sale(thing)) {
            lines.add(describe_sale(wording, thing));
        }
        lines.add(describe_in_passing(wording, thing, in_scene));
    }
    lines.add(describe_parts(wording, holder, in_scene));
    return lines.take();
}

std::string describe_contents(const Wording& wording, bool arriving) {
    const View view = wording.view();
    if (!is_lit(view)) {
        return {};
    }
    if (const ThingId enclosure = enclosure_of_hero(view)) {
        return describe_holder(wording, enclosure, true);
    }
    Pieces appearances;
    Pieces holders;
    const Things contents = contents_here(view);
    Things listed;
    listed.reserve(contents.size());
    for (const auto& [thing, count] : grouped(view, contents)) {
        if (appearances.is_full() || holders.is_full()) {
            break;
        }
        const Definition& definition = view.definition(thing);
        holders.add(describe_in_passing(wording, thing, true));
        // The heading tells of the hero's seat.
        const bool is_seat = view.hero_holder() == thing;
        const TextId appearance = appearance_of(view, thing);
        if (appearance && !is_seat) {
            appearances.add(wording.text(appearance, thing));
        }
        if (view.for_sale(thing)) {
            appearances.add(describe_sale(wording, thing));
        } else if (!appearance && definition.kind != Kind::scenery &&
                   !(arriving && (definition.kind == Kind::treasure || definition.kind == Kind::clue))) {
            listed.insert(listed.end(), static_cast<std::size_t>(count - (is_seat ? 1 : 0)), thing);
        }
    }
    return without_empty_lines(
        wording.message(view.here().is_room() ? "room_contents"_msg : "cell_contents"_msg, {},
                        {{"appearances", appearances.take()},
                         {"list", list_things(wording, listed)},
                         {"holders", holders.take()}}));
}

std::string describe_inventory(const Wording& wording) {
    const View view = wording.view();
    Pieces items(wording.message("list_separator"_msg));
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
        if (const Things inside = listed_in(view, thing); shows_contents(view, thing) && !inside.empty()) {
            notes.push_back(
                wording.message("note_contents"_msg, {}, {{"list", inline_list(wording, inside)}}));
        }
        items.add(list_item(wording, thing, count) + in_brackets(wording, wording.series(notes)));
    }
    return wording.message("inventory"_msg, {}, {{"list", items.take_as_list(wording)}});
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

std::string nourishment_of(const Wording& wording, ThingId thing) {
    const View view = wording.view();
    return view.is(thing, Kind::food) && view.world().hero.stamina
               ? wording.message("fact_restores"_msg,
                                 {.noun = thing, .number = view.definition(thing).restores})
               : "";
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

std::string describe_exits(const Wording& wording, const std::vector<Direction>& directions, bool as_typed) {
    const std::map<Direction, std::string>& own = wording.view().world().vocabulary.own_directions;
    Pieces exits(wording.message("exit_separator"_msg));
    for (const Direction direction : directions) {
        exits.add(as_typed && own.contains(direction)
                      ? own.at(direction)
                      : wording.message("exit_item"_msg, {.direction = direction}));
    }
    return wording.message("room_exits"_msg, {}, {{"list", exits.take()}});
}

std::string facts_of_cell(const Wording& wording, Location cell) {
    const std::optional<Value> cost = step_cost(wording.view(), cell);
    if (!cost) {
        // It may be a solid thing that blocks, and not the ground.
        return wording.view().terrain(cell).blocks ? wording.message("fact_blocks"_msg) : "";
    }
    if (!wording.view().world().hero.stamina) {
        return {};
    }
    return wording.message(*cost == 0 ? "fact_free_step"_msg : "fact_step"_msg, {.number = cost});
}

std::string describe_way(const Wording& wording, const Knowledge& knowledge, Direction direction) {
    const View view = wording.view();
    const Location here = view.here();
    if (const ThingId enclosure = enclosure_of_hero(view)) {
        return wording.message("is_closed"_msg, {enclosure});
    }
    if (here.is_cell() && offset_of(direction) != Point{} && sight_range(view) > 0) {
        return describe_cell(wording, view.world().neighbour(here, direction), direction);
    }
    std::string what = wording.message("way_none"_msg);
    if (const Exit* exit = exit_from(view.world(), here, direction);
        exit != nullptr && leads_somewhere(view, *exit)) {
        const Location known = knowledge.seen_way(here, direction);
        what = known.is_place() ? wording.area_name(known) : wording.message("way_unexplored"_msg);
        if (const ThingId door = is_lit(view) ? shut_door(view, *exit) : ThingId()) {
            what = wording.with_article(door, Article::definite);
        }
    }
    return wording.message("look_way"_msg, {.direction = direction}, {{"what", what}});
}

std::string describe_surroundings(const Wording& wording, Location from, const Things& newly_seen) {
    const View view = wording.view();
    const Location here = view.here();
    if (enclosure_of_hero(view)) {
        return {};
    }
    const bool stepped = from.map() == here.map() && walking_distance(here.point() - from.point()) == 1;
    const bool sees = sight_range(view) > 0;
    Pieces parts(" ");
    for (const Direction direction : straight_directions) {
        const Location cell = view.world().neighbour(here, direction);
        const bool is_news =
            !stepped ||
            (cell != from &&
             !look_alike_and_bare(Wording(view), cell, view.world().neighbour(from, direction), direction));
        if (is_news && sees) {
            parts.add(describe_cell(wording, cell, direction));
        }
    }
    Words further;
    constexpr std::size_t most_listed = 100;
    // After a step, only what is new is listed.
    for (const ThingId thing :
         stepped&& newly_seen.empty() ? Things() : without_parts(view, things_in_the_distance(view))) {
        if (further.size() == most_listed) {
            further.push_back(wording.message("ellipsis"_msg));
            break;
        }
        const Point offset = view.place_of(Location(thing)).point() - here.point();
        if (walking_distance(offset) > 1 && (!stepped || std::ranges::count(newly_seen, thing) != 0)) {
            further.push_back(
                wording.message("around_thing"_msg, {thing}, {{"position", wording.offset(offset)}}));
        }
    }
    if (!further.empty()) {
        parts.add(wording.message("around_things"_msg, {}, {{"list", wording.series(further)}}));
    }
    return parts.take();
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
    Pieces stats(wording.message("series_separator"_msg));
    for (const VariableId stat : wording.view().world().stats) {
        stats.add(wording.message("stat"_msg, {.number = wording.view().value(stat)},
                                  {{"name", wording.stat_name(stat)}}));
    }
    return wording.view().world().stats.empty()
               ? ""
               : wording.message("around_stats"_msg, {}, {{"list", stats.take()}});
}

std::string without_empty_lines(std::string_view text) {
    std::string kept;
    kept.reserve(text.size());
    bool has_a_line = false;
    const bool has_marks = marks::are_in(text);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (has_marks && trim(marks::removed(std::string(line))).empty()) {
            kept += marks::only(line);
        } else if (!trim(line).empty()) {
            if (std::exchange(has_a_line, true)) {
                kept.push_back('\n');
            }
            kept += line;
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
