#include "game/author/author_commands.hpp"

#include "command/forms.hpp"
#include "command/naming.hpp"
#include "engine/state/ways.hpp"
#include "game/author/inspect.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr std::string_view debugging_help =
    "teleport PLACE: go to a room, or to the cell MAP X Y\n"
    "summon THING: have any thing in your hands\n"
    "state: the stats, the vars and all that has changed\n"
    "state NAME: the same for one thing, room or cell\n"
    "trace on, trace off: which rules fire, and why others do not\n"
    "reload: read the world again and replay this game\n"
    "If the world has its own use for one of these words, put \"debug\" first.";

Expression constant(Location location) {
    return {.type = Type::location, .value = location.pack()};
}

bool is_taken(const World& world, const std::string& word) {
    return world.find_verb(word) || starts_command(world, word);
}

struct AuthorCommand {
    std::string word;
    std::string argument;
    /// It came after "debug".
    bool prefixed = false;
};

AuthorCommand split_author_command(std::string_view sentence) {
    Words words = split_at_spaces(sentence);
    const bool prefixed = words.size() > 1 && lower_case(words.front()) == "debug";
    const std::size_t first = prefixed ? 1 : 0;
    if (words.empty()) {
        return {};
    }
    return {lower_case(words[first]), join(std::span(words).subspan(first + 1), " "), prefixed};
}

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
            const auto is_copy = [&](ThingId thing) { return view.definition(thing).id == id; };
            return FoundThings{definition, things_that(view, is_copy)};
        }
    }
    Words words = words_of(join(typed, " "));
    std::erase_if(words, in_class(world.vocabulary, WordClass::article));
    Things things =
        things_that(view, [&](ThingId thing) { return words_of(Wording(view).name(thing)) == words; });
    if (things.empty() && !words.empty()) {
        things = things_that(view, [&](ThingId thing) { return has_all(words_for(view, thing), words); });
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

/// A room by its id or name, or a cell as "MAP X Y", or as "X Y" on the hero's map. Or else why it is none.
std::variant<Location, std::string> find_place(View view, std::string_view name) {
    const World& world = view.world();
    const Words typed = split_at_spaces(lower_case(name));
    Words ids;
    Words named;
    Location found;
    for (const RoomId room : world.rooms.keys()) {
        ids.push_back(world.rooms[room].id);
        if (ids.back() == join(typed, "_")) {
            return Location(room);
        }
        if (words_of(Wording(view).area_name(Location(room))) == words_of(name)) {
            named.push_back(ids.back());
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

/// By id, name or words, and with a number after it for one of several copies. Or else why it is none.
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

Flow teleport(CurrentGame& game, const std::string& name, Reply& reply) {
    const auto found = find_place(game.view(), name);
    if (const auto* why = std::get_if<std::string>(&found)) {
        return fail(ErrorKind::not_here, *why, reply);
    }
    const Location place = std::get<Location>(found);
    if (place == game.view().here()) {
        return note(game.wording().message("already_here"_msg), reply);
    }
    const ThingId solid = place.is_cell() ? solid_in(game.view(), place) : ThingId();
    if (const ThingId obstacle =
            place.is_cell() && !solid ? game.view().first_in(place, Kind::obstacle) : solid) {
        const std::string what = game.wording().with_article(obstacle, Article::indefinite);
        return fail(ErrorKind::refused, fmt::format("Nobody can stand there: {} fills that cell.", what),
                    reply);
    }
    note(fmt::format("Teleported to {}.", game.world().place_id(place)), reply);
    const Effect move{effect::Move{constant(Location::hero()), constant(place)}};
    return go_on_if(game.timeline.intervene(move, game.style(), reply));
}

Flow summon(CurrentGame& game, const std::string& name, Reply& reply) {
    const auto found = find_things(game.view(), name);
    if (const auto* why = std::get_if<std::string>(&found)) {
        return fail(ErrorKind::not_here, *why, reply);
    }
    const auto& [definition, copies] = std::get<FoundThings>(found);
    const auto the = [&](ThingId thing) { return game.wording().with_article(thing, Article::definite); };
    const auto away = std::ranges::find_if(copies, [&](ThingId thing) { return !game.view().held(thing); });
    if (!copies.empty() && away == copies.end()) {
        return note(fmt::format("You already have {}.", the(copies.front())), reply);
    }
    const ThingId thing = copies.empty() ? ThingId(game.view().thing_count()) : *away;
    const Expression hero = constant(Location::hero());
    const Effect effect = copies.empty() ? Effect{effect::Create{definition, hero}}
                                         : Effect{effect::Move{constant(Location(thing)), hero}};
    if (!game.timeline.intervene(effect, game.style(), reply)) {
        return Flow::stop;
    }
    game.conversation.referents.it = thing;
    return note(fmt::format("You now have {}{}.", the(thing), copies.empty() ? ", newly made" : ""), reply);
}

Flow show_state(const CurrentGame& game, const std::string& name, Reply& reply) {
    if (name.empty() || lower_case(name) == "here") {
        reply.add(name.empty() ? inspect_game(game.view()) : inspect_place(game.view(), game.view().here()));
        return Flow::go_on;
    }
    const auto place = find_place(game.view(), name);
    const auto things = find_things(game.view(), name);
    if (std::holds_alternative<std::string>(place) && std::holds_alternative<std::string>(things)) {
        return fail(ErrorKind::not_here, std::get<std::string>(things) + "\n" + std::get<std::string>(place),
                    reply);
    }
    if (const auto* found = std::get_if<Location>(&place)) {
        reply.add(inspect_place(game.view(), *found));
    }
    if (const auto* found = std::get_if<FoundThings>(&things)) {
        reply.add(inspect_things(game.view(), *found));
    }
    return Flow::go_on;
}

} // namespace

bool is_author_command(const World& world, const GameOptions& options, std::string_view sentence) {
    constexpr std::array<std::string_view, 6> words{"debug", "teleport", "summon",
                                                    "state", "trace",    "reload"};
    if (!options.debug) {
        return lower_case(trim(sentence)) == "reload" && !is_taken(world, "reload");
    }
    const AuthorCommand command = split_author_command(sentence);
    if (std::ranges::count(words, command.word) == 0) {
        return command.prefixed && !is_taken(world, "debug");
    }
    return command.prefixed || !is_taken(world, command.word);
}

Flow run_author_command(CurrentGame& game, const GameOptions& options, Recorder& recorder, Task& task,
                        Reply& reply) {
    const AuthorCommand command = split_author_command(task.sentence);
    if (command.word == "reload" && command.argument.empty()) {
        // It is not recorded, since a recording is played against the file as it is by then.
        return reload(game, options, reply);
    }
    recorder.record(game.wording(), task, reply);
    game.conversation.last_sentence = task.sentence;
    game.conversation.last_answers.clear();
    if (command.word == "teleport" || command.word == "summon") {
        return teleport_or_summon(game, task.sentence, reply);
    }
    if (command.word == "state") {
        return show_state(game, command.argument, reply);
    }
    if (command.word == "trace") {
        const std::string setting = lower_case(command.argument);
        if (!setting.empty() && setting != "on" && setting != "off") {
            return fail(ErrorKind::not_understood, R"(Type "trace on" or "trace off".)", reply);
        }
        game.traced = setting.empty() ? !game.traced : setting == "on";
        return note(game.traced ? "Tracing is on." : "Tracing is off.", reply);
    }
    return command.word == "debug" || command.word == "help"
               ? note(std::string(debugging_help), reply)
               : fail(ErrorKind::not_understood, std::string(debugging_help), reply);
}

void announce_debugging(const GameOptions& options, Reply& reply) {
    if (options.debug) {
        note(R"(Debugging is on. "debug" lists its commands.)", reply);
    }
}

Flow teleport_or_summon(CurrentGame& game, const std::string& sentence, Reply& reply) {
    const AuthorCommand command = split_author_command(sentence);
    const bool teleports = command.word == "teleport";
    if (game.is_over()) {
        return fail(ErrorKind::refused, game.wording().message("game_is_over"_msg), reply);
    }
    if (command.argument.empty()) {
        return fail(ErrorKind::not_understood,
                    teleports ? R"(Type "teleport ROOM" or "teleport MAP X Y".)" : R"(Type "summon THING".)",
                    reply);
    }
    const Flow flow = (teleports ? teleport : summon)(game, command.argument, reply);
    game.timeline.commit(sentence, {.referents = game.conversation.referents, .intervenes = true});
    return game.is_over() ? Flow::stop : flow;
}

} // namespace frupal
