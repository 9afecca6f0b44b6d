#include "command/naming.hpp"
#include "command/wording.hpp"
#include "game/author/inspect.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

std::string suggestion(std::string_view name, const Words& ids) {
    const std::optional<std::string> nearest = nearest_word(lower_case(name), ids);
    return nearest ? fmt::format(" Did you mean {}?", *nearest) : "";
}

std::variant<Location, std::string> find_cell(View view, const std::string& map_id, Value x, Value y) {
    const World& world = view.world();
    MapId found = map_id.empty() ? view.here().map() : MapId();
    Words ids;
    for (const MapId id : world.maps.keys()) {
        ids.push_back(world.maps[id].id);
        found = ids.back() == map_id ? id : found;
    }
    if (!found) {
        return ids.empty() ? "This world has no maps."
                           : fmt::format("A cell is MAP X Y, and the maps are: {}.", join(ids, ", "));
    }
    const Map& map = world.maps[found];
    if (x < 0 || y < 0 || x >= map.width || y >= map.height) {
        return fmt::format("The cells of {} run from 0 0 to {} {}.", map.id, map.width - 1, map.height - 1);
    }
    return Location(found, {static_cast<int>(x), static_cast<int>(y)});
}

template <class Test>
Things things_that(View view, Test test) {
    Things things;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        if (test(ThingId(index))) {
            things.emplace_back(index);
        }
    }
    return things;
}

std::variant<FoundThings, std::string> find_copies(View view, const Words& typed) {
    const World& world = view.world();
    const std::string id = lower_case(join(typed, "_"));
    Words ids;
    for (const DefinitionId definition : world.definitions.keys()) {
        ids.push_back(world.definitions[definition].id);
        if (ids.back() == id) {
            return FoundThings{definition, things_that(view, [&](ThingId thing) {
                                   return view.definition(thing).id == id;
                               })};
        }
    }
    Words words = words_of(join(typed, " "));
    std::erase_if(words,
                  [&](const std::string& word) { return world.vocabulary.is(word, WordClass::article); });
    Things things =
        things_that(view, [&](ThingId thing) { return words_of(Wording(view).name(thing)) == words; });
    if (things.empty() && !words.empty()) {
        things = things_that(view, [&](ThingId thing) {
            const Words own = words_for(view, thing);
            return std::ranges::all_of(
                words, [&](const std::string& word) { return std::ranges::count(own, word) != 0; });
        });
    }
    std::set<std::string> meant;
    for (const ThingId thing : things) {
        meant.insert(view.definition(thing).id);
    }
    if (meant.size() == 1) {
        return FoundThings{view.definition_id(things.front()), things};
    }
    return meant.empty()
               ? fmt::format("No thing is called \"{}\".{}", join(typed, " "), suggestion(id, ids))
               : fmt::format("Give one of these ids: {}.", join(Words(meant.begin(), meant.end()), ", "));
}

} // namespace

std::variant<Location, std::string> find_place(View view, std::string_view name) {
    const World& world = view.world();
    const Words typed = split_at_spaces(lower_case(name));
    Words ids;
    for (const RoomId room : world.rooms.keys()) {
        ids.push_back(world.rooms[room].id);
        if (ids.back() == join(typed, "_")) {
            return Location(room);
        }
    }
    Words named;
    Location found;
    for (const RoomId room : world.rooms.keys()) {
        if (words_of(Wording(view).area_name(Location(room))) == words_of(name)) {
            named.push_back(world.rooms[room].id);
            found = Location(room);
        }
    }
    if (named.size() == 1) {
        return found;
    }
    if (!named.empty()) {
        return fmt::format("Give one of these ids: {}.", join(named, ", "));
    }
    if (typed.size() == 2 || typed.size() == 3) {
        const std::optional<Value> x = parse_integer(typed[typed.size() - 2]);
        const std::optional<Value> y = parse_integer(typed.back());
        if (x && y) {
            return find_cell(view, typed.size() == 3 ? typed.front() : "", *x, *y);
        }
    }
    return fmt::format("No room is called \"{}\".{}{}", name, suggestion(name, ids),
                       world.maps.size() == 0 ? "" : " A cell is MAP X Y.");
}

std::variant<FoundThings, std::string> find_things(View view, std::string_view name) {
    Words typed = split_at_spaces(name);
    auto found = find_copies(view, typed);
    const std::optional<Value> number = typed.size() > 1 ? parse_integer(typed.back()) : std::nullopt;
    if (!number || std::holds_alternative<FoundThings>(found)) {
        return found;
    }
    typed.pop_back();
    found = find_copies(view, typed);
    if (auto* things = std::get_if<FoundThings>(&found)) {
        if (*number < 1 || *number > std::ssize(things->copies)) {
            return fmt::format("There is no {}: the number of copies is {}.", name, things->copies.size());
        }
        things->copies = {things->copies[static_cast<std::size_t>(*number - 1)]};
    }
    return found;
}

} // namespace frupal
