// The part of Game that runs an author's commands. They are kept out of the vocabulary, so that help,
// completion and spelling know nothing of them, and any use that a world has for their words comes first.
#include "game/game.hpp"
#include "game/inspect.hpp"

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
    return world.find_verb(word) || world.vocabulary.forms_by_word.contains(word) ||
           world.vocabulary.directions.contains(word);
}

} // namespace

Game::AuthorCommand Game::split_author_command(std::string_view sentence) {
    Words words = split_at_spaces(sentence);
    const bool prefixed = words.size() > 1 && lower_case(words.front()) == "debug";
    const std::size_t first = prefixed ? 1 : 0;
    if (words.empty()) {
        return {};
    }
    return {lower_case(words[first]), join(std::span(words).subspan(first + 1), " "), prefixed};
}

bool Game::is_author_command(std::string_view sentence) const {
    constexpr std::array<std::string_view, 6> words{"debug", "teleport", "summon",
                                                    "state", "trace",    "reload"};
    const AuthorCommand command = split_author_command(sentence);
    if (!options_.debug) {
        return command.word == "reload" && command.argument.empty() && !command.prefixed &&
               !is_taken(world(), command.word);
    }
    if (std::ranges::count(words, command.word) == 0) {
        return command.prefixed && !is_taken(world(), "debug");
    }
    return command.prefixed || !is_taken(world(), command.word);
}

bool Game::run_author_command(Task& task, Reply& reply) {
    const AuthorCommand command = split_author_command(task.sentence);
    if (command.word == "reload" && command.argument.empty()) {
        // A recording does without it: that is played against the file as it is by then.
        return reload(reply);
    }
    record(task, reply);
    conversation_.last_sentence = task.sentence;
    conversation_.last_answers.clear();
    if (command.word == "teleport" || command.word == "summon") {
        return intervene(task.sentence, reply);
    }
    if (command.word == "state") {
        return show_state(command.argument, reply);
    }
    if (command.word == "trace") {
        const std::string setting = lower_case(command.argument);
        if (!setting.empty() && setting != "on" && setting != "off") {
            return fail(ErrorKind::not_understood, R"(Type "trace on" or "trace off".)", reply);
        }
        tracing_ = setting.empty() ? !tracing_ : setting == "on";
        return note(tracing_ ? "Tracing is on." : "Tracing is off.", reply);
    }
    return command.word == "debug" || command.word == "help"
               ? note(std::string(debugging_help), reply)
               : fail(ErrorKind::not_understood, std::string(debugging_help), reply);
}

void Game::announce_debugging() {
    if (options_.debug) {
        note(R"(Debugging is on. "debug" lists its commands.)", opening_);
    }
}

bool Game::intervene(const std::string& sentence, Reply& reply) {
    const AuthorCommand command = split_author_command(sentence);
    const bool teleports = command.word == "teleport";
    if (view().status() != Status::playing) {
        return fail(ErrorKind::refused, wording().message("game_is_over"_msg), reply);
    }
    if (command.argument.empty()) {
        return fail(ErrorKind::not_understood,
                    teleports ? R"(Type "teleport ROOM" or "teleport MAP X Y".)" : R"(Type "summon THING".)",
                    reply);
    }
    const bool done = teleports ? teleport(command.argument, reply) : summon(command.argument, reply);
    timeline_.commit(sentence, {.referents = conversation_.referents, .intervenes = true});
    return done && view().status() == Status::playing;
}

bool Game::teleport(const std::string& name, Reply& reply) {
    const auto found = find_place(view(), name);
    if (const auto* why = std::get_if<std::string>(&found)) {
        return fail(ErrorKind::not_here, *why, reply);
    }
    const Location place = std::get<Location>(found);
    if (place == view().here()) {
        return note(wording().message("already_here"_msg), reply);
    }
    if (const ThingId obstacle = place.is_cell() ? view().first_in(place, Kind::obstacle) : ThingId()) {
        return fail(ErrorKind::refused,
                    fmt::format("Nobody can stand there: {} fills that cell.",
                                wording().with_article(obstacle, Article::indefinite)),
                    reply);
    }
    note(fmt::format("Teleported to {}.", world().place_id(place)), reply);
    return timeline_.intervene({effect::Move{constant(Location::hero()), constant(place)}}, style(), reply);
}

bool Game::summon(const std::string& name, Reply& reply) {
    const auto found = find_things(view(), name);
    if (const auto* why = std::get_if<std::string>(&found)) {
        return fail(ErrorKind::not_here, *why, reply);
    }
    const auto& [definition, copies] = std::get<FoundThings>(found);
    const auto away = std::ranges::find_if(copies, [this](ThingId thing) { return !view().held(thing); });
    if (!copies.empty() && away == copies.end()) {
        return note(
            fmt::format("You already have {}.", wording().with_article(copies.front(), Article::definite)),
            reply);
    }
    const ThingId thing = copies.empty() ? ThingId(view().thing_count()) : *away;
    const Expression hero = constant(Location::hero());
    const Effect effect = copies.empty() ? Effect{effect::Create{definition, hero}}
                                         : Effect{effect::Move{constant(Location(thing)), hero}};
    if (!timeline_.intervene(effect, style(), reply)) {
        return false;
    }
    conversation_.referents.it = thing;
    return note(fmt::format("You now have {}{}.", wording().with_article(thing, Article::definite),
                            copies.empty() ? ", newly made" : ""),
                reply);
}

bool Game::show_state(const std::string& name, Reply& reply) const {
    if (name.empty() || lower_case(name) == "here") {
        reply.add(name.empty() ? inspect_game(view()) : inspect_place(view(), view().here()));
        return true;
    }
    const auto place = find_place(view(), name);
    const auto things = find_things(view(), name);
    if (std::holds_alternative<std::string>(place) && std::holds_alternative<std::string>(things)) {
        return fail(ErrorKind::not_here, std::get<std::string>(things) + "\n" + std::get<std::string>(place),
                    reply);
    }
    if (const auto* found = std::get_if<Location>(&place)) {
        reply.add(inspect_place(view(), *found));
    }
    if (const auto* found = std::get_if<FoundThings>(&things)) {
        reply.add(inspect_things(view(), *found));
    }
    return true;
}

} // namespace frupal
