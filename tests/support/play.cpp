#include "support/play.hpp"

#include "engine/state/perception.hpp"
#include "load/load.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

LoadResult load(const std::string& yaml) {
    return load_world_text(yaml + "\nformat: 1\ntitle: Test\n");
}

std::string ids_of(View view, const Things& things) {
    Words ids;
    for (const ThingId thing : things) {
        ids.push_back(view.definition(thing).id);
    }
    return join(ids, " ");
}

} // namespace

std::shared_ptr<const World> world_from(const std::string& yaml) {
    const LoadResult result = load(yaml);
    REQUIRE_MESSAGE(result.world, result.errors());
    return result.world;
}

std::string problems_in(const std::string& yaml) {
    Words lines;
    for (const Diagnostic& diagnostic : load(yaml).diagnostics) {
        const std::string text = diagnostic.format();
        lines.push_back(text.substr(0, text.find('\n')));
    }
    return join(lines, "\n");
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

Play::Play(const std::string& yaml, GameOptions options) : Play(world_from(yaml), std::move(options)) {}

Play::Play(const std::shared_ptr<const World>& world, GameOptions options)
    : Play(Game(world, std::move(options))) {}

Play::Play(Game started) : game(std::move(started)), reply(game.opening()) {}

std::string Play::operator()(std::string_view line) {
    reply = game.submit(line);
    return reply.text();
}

std::string Play::error() const {
    return reply.error ? std::string(error_ids[static_cast<std::size_t>(*reply.error)]) : "";
}

std::string Play::place() const {
    return game.world().place_id(game.view().here());
}

std::string Play::status() const {
    return std::string(status_ids[static_cast<std::size_t>(game.view().status())]);
}

std::string Play::carrying() const {
    return ids_of(game.view(), game.view().contents(Location::hero()));
}

std::string Play::here() const {
    return ids_of(game.view(), visible_here(game.view()));
}

Value Play::value(std::string_view id) const {
    for (const VariableId variable : game.world().variables.keys()) {
        if (game.world().variables[variable].id == id) {
            return game.view().value(variable);
        }
    }
    FAIL("no stat or var is called ", id);
    return 0;
}

} // namespace frupal::testing
