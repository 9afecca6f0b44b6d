#include "narrate/recall.hpp"

#include "command/noun_resolver.hpp"
#include "grammar/plurals.hpp"
#include "narrate/describe.hpp"
#include "narrate/memory.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

Words essentials(View view, Words words) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    while (words.size() > 1 && (vocabulary.is(words.front(), WordClass::preposition) ||
                                Wording(view).lists("words_before_landmark"_msg, words.front()))) {
        words.erase(words.begin());
    }
    std::erase_if(words, in_class(vocabulary, WordClass::article));
    return words;
}

Location cell_named(View view, const Words& words) {
    if (words.size() < 2 || words.size() > 10) {
        return {};
    }
    const std::optional<Value> x = parse_integer(words[words.size() - 2]);
    const std::optional<Value> y = parse_integer(words.back());
    const std::string id = join(std::span(words).first(words.size() - 2), "_");
    for (const MapId map : x&& y ? view.world().maps.keys() : std::vector<MapId>()) {
        const Map& found = view.world().maps[map];
        if ((id.empty() ? map == view.here().map() : id == found.id) && *x < found.width &&
            *y < found.height) {
            return {map, {static_cast<int>(*x), static_cast<int>(*y)}};
        }
    }
    return {};
}

/// The rooms and maps seen whose name or id is the words or, unless `whole`, has them all in it.
std::vector<Location> areas_named(View view, const Knowledge& knowledge, const Words& words, bool whole) {
    const World& world = view.world();
    const auto fits = [&](const std::string& text) {
        const Words name = essentials(view, words_of(text));
        return whole ? name == words : has_all(name, words);
    };
    std::vector<Location> places;
    for (const Discovery& note : knowledge.notes()) {
        const bool enters_map = note.sort == Discovery::Sort::way && note.detail.is_cell();
        const Location place = enters_map ? note.detail : note.subject;
        if ((enters_map || note.sort == Discovery::Sort::room_seen) &&
            (fits(Wording(view).area_name(place)) ||
             (whole && fits(enters_map ? world.maps[place.map()].id : world.place_id(place))))) {
            places.push_back(place);
        }
    }
    return places;
}

Landmark ground_named(View view, const Knowledge& knowledge, const Words& words) {
    std::set<TerrainId> terrains;
    for (const TerrainId id : view.world().terrains.keys()) {
        const Terrain& terrain = view.world().terrains[id];
        if (contains_phrase(words_of(terrain.name), words) ||
            contains_phrase(words_of(plural_of(terrain.name)), words) ||
            contains_phrase(words_of(singular_of(terrain.name)), words)) {
            terrains.insert(id);
        }
    }
    Landmark ground{.sort = terrains.size() == 1 ? view.world().terrains[*terrains.begin()].name
                                                 : join(words, " ")};
    for (const Discovery& discovery : terrains.empty() ? std::span<const Discovery>() : knowledge.log()) {
        if (discovery.sort == Discovery::Sort::cell &&
            terrains.contains(view.terrain_id(discovery.subject))) {
            ground.places.push_back(discovery.subject);
        }
    }
    return ground;
}

/// The cells that show an exit, if the words are among those for one.
std::optional<Landmark> doorways_named(View view, const Knowledge& knowledge, const Words& words) {
    const Wording wording(view);
    const std::string list = wording.message("exit_words"_msg) + "," + wording.message("around_exit"_msg);
    const std::vector<std::string_view> names = split(list, ',');
    if (std::ranges::none_of(
            names, [&](std::string_view name) { return essentials(view, words_of(name)) == words; })) {
        return std::nullopt;
    }
    Landmark doorways{.sort = std::string(names.front()), .is_of_doorways = true};
    for (const Map& map : view.world().maps) {
        for (const auto& [cell, exit] : map.exits) {
            if (knowledge.discovered(cell) && shows_exit(view, knowledge, cell, Direction::in)) {
                doorways.places.push_back(cell);
            }
        }
    }
    return doorways;
}

/// A map may have thousands of identical things, so the words are tried on only one of each run of them.
Things known_things_named(View view, const Knowledge& knowledge, const Words& words) {
    Things known = known_things(view, knowledge);
    Things samples;
    std::vector<ThingId> latest_sample(view.world().definitions.size());
    std::vector<ThingId> sample_of(view.thing_count());
    for (const ThingId thing : known) {
        ThingId& sample = latest_sample[view.definition_id(thing).index()];
        if (!sample || !view.location(thing).is_cell() || !view.location(sample).is_cell() ||
            !view.identical(sample, thing)) {
            sample = samples.emplace_back(thing);
        }
        sample_of[thing.index()] = sample;
    }
    const Things named = prefer_whole_name(view, words, things_named(view, words, samples).things);
    const std::set<ThingId> fitting(named.begin(), named.end());
    std::erase_if(known, [&](ThingId thing) { return !fitting.contains(sample_of[thing.index()]); });
    return known;
}

/// The things on a map that its legend shows by these words, or by this letter.
Things shown_on_map_as(View view, const Knowledge& knowledge, std::string_view name, const Words& words) {
    const World& world = view.world();
    const std::string typed = join(words, "_");
    Things things = known_things(view, knowledge);
    std::erase_if(things, [&](ThingId thing) {
        bool fits = fold(encode_utf8(view.definition(thing).glyph)) == fold(name);
        for (DefinitionId id = view.definition_id(thing); id && !fits; id = world.definitions[id].parent) {
            fits = world.definitions[id].id == typed || plural_of(world.definitions[id].id) == typed;
        }
        return !fits || !believed_location(view, knowledge, thing).is_cell();
    });
    return things;
}

int distance_from_hero(View view, Location place) {
    return place.is_cell() && place.map() == view.here().map()
               ? walking_distance(place.point() - view.here().point())
               : (place == view.here() ? 0 : std::numeric_limits<int>::max());
}

/// It is no longer where it was last seen, and the player has not seen where it went.
bool is_lost_track_of(View view, const Knowledge& knowledge, ThingId thing) {
    while (const ThingId holder = view.location(thing).thing()) {
        thing = holder;
    }
    return view.location(thing) == Location::nowhere() &&
           knowledge.remembered().contains(Fact::location(thing));
}

} // namespace

Location believed_location(View view, const Knowledge& knowledge, ThingId thing) {
    if (!knowledge.seen(thing) || view.carried(thing)) {
        return knowledge.seen(thing) ? Location::hero() : Location::nowhere();
    }
    const Location actual = view.place_of(Location(thing));
    if (knowledge.discovered(actual)) {
        return actual;
    }
    const Location last = knowledge.last_seen(thing);
    if (is_lost_track_of(view, knowledge, thing)) {
        return last.is_place() ? last : Location::nowhere();
    }
    if (last == Location::hero() && actual == view.here()) {
        return actual;
    }
    const bool may_be_there = last.is_room() && actual.is_place() && (last != view.here() || actual == last);
    return may_be_there ? last : Location::nowhere();
}

Things known_things(View view, const Knowledge& knowledge) {
    Things things;
    std::vector<bool> listed(view.thing_count());
    for (const Discovery& note : knowledge.notes()) {
        const ThingId thing = note.subject.thing();
        if (note.sort != Discovery::Sort::thing || listed[thing.index()]) {
            continue;
        }
        listed[thing.index()] = true;
        // Most things lie in a cell where they were seen, and are spared the look-ups.
        if (knowledge.discovered(view.location(thing)) ||
            believed_location(view, knowledge, thing) != Location::nowhere()) {
            things.push_back(thing);
        }
    }
    return things;
}

std::vector<RoomId> known_rooms(const Knowledge& knowledge) {
    std::vector<RoomId> rooms;
    for (const Discovery& note : knowledge.notes()) {
        if (note.sort == Discovery::Sort::room_seen) {
            rooms.push_back(note.subject.room());
        }
    }
    return rooms;
}

std::variant<Landmark, Failure> recall(View view, const Knowledge& knowledge, std::string_view name) {
    const World& world = view.world();
    const Words words = essentials(view, words_of(name));
    const Failure unheard_of = Wording(view).not_here("not_seen"_msg);
    if (words.empty()) {
        return unheard_of;
    }
    if (const Location cell = cell_named(view, words); cell.is_cell()) {
        return Landmark{.places = {cell}, .is_a_cell = true};
    }
    if (std::vector<Location> places = areas_named(view, knowledge, words, true); !places.empty()) {
        return Landmark{std::move(places)};
    }
    const Things things = known_things_named(view, knowledge, words);
    std::vector<Location> places = areas_named(view, knowledge, words, false);
    // "the inn" is the Gull Inn before it is the inn sign.
    if (!things.empty() &&
        (places.empty() || words_of(Wording(view).name(things.front())).back() == words.back())) {
        return Landmark{.things = things};
    }
    if (Landmark landmark =
            places.empty() ? ground_named(view, knowledge, words) : Landmark{std::move(places)};
        !landmark.places.empty()) {
        return landmark;
    }
    if (const std::optional<Landmark> doorways = doorways_named(view, knowledge, words)) {
        return doorways->places.empty() ? std::variant<Landmark, Failure>(unheard_of) : *doorways;
    }
    if (Things shown = shown_on_map_as(view, knowledge, name, words); !shown.empty()) {
        return Landmark{.things = std::move(shown)};
    }
    if (const std::string word = first_unknown_word(world, words); !word.empty()) {
        return Failure{ErrorKind::not_understood,
                       Wording(view).message("unknown_word"_msg, {}, {{"word", word}}), word, words};
    }
    return unheard_of;
}

std::string describe_whereabouts(View view, const Knowledge& knowledge, const Landmark& landmark) {
    constexpr std::size_t most_listed = 5;
    const Wording wording(view);
    if (landmark.things.empty()) {
        const Location nearest = std::ranges::min(
            landmark.places, {}, [view](Location place) { return distance_from_hero(view, place); });
        return wording.message("where_nearest"_msg, {},
                               {{"name", landmark.sort}, {"position", describe_position(wording, nearest)}});
    }
    Things things = landmark.things;
    std::ranges::stable_sort(things, {}, [&](ThingId thing) {
        return distance_from_hero(view, view.place_of(believed_location(view, knowledge, thing)));
    });
    things.resize(std::min(things.size(), most_listed));
    Words lines;
    for (const ThingId thing : things) {
        const Location where = believed_location(view, knowledge, thing);
        std::string line =
            where == Location::hero()
                ? wording.message("where_carried"_msg, {thing})
                : wording.message(is_lost_track_of(view, knowledge, thing) ? "where_last_seen"_msg
                                                                           : "where_thing"_msg,
                                  {thing}, {{"position", describe_position(wording, where)}});
        if (std::ranges::count(lines, line) == 0) {
            lines.push_back(std::move(line));
        }
    }
    return join(lines, "\n");
}

} // namespace frupal
