#include "cli/modes.hpp"

#include "cli/streams.hpp"
#include "engine/state/perception.hpp"
#include "narrate/panel.hpp"
#include "platform/system.hpp"
#include "platform/unicode.hpp"
#include "terminal/terminal.hpp"
#include "ui/screen.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace frupal {
namespace {

using Json = nlohmann::ordered_json;

constexpr int protocol = 1;

Json ids_of(View view, const Things& things) {
    Json ids = Json::array();
    for (const ThingId thing : things) {
        ids.push_back(view.definition(thing).id);
    }
    return ids;
}

/// A part is no more listed than it is in the place's description.
Json ids_of_listed(View view, Things things) {
    std::erase_if(things, [view](ThingId thing) { return view.position(thing) == Position::part; });
    return ids_of(view, things);
}

Json describe(const Game& game, const Reply& reply) {
    const View view = game.view();
    const World& world = game.world();
    Json object{{"turn", view.turn()},
                {"text", reply.text()},
                {"status", status_ids[static_cast<std::size_t>(view.status())]},
                {"place", world.place_id(view.here())},
                {"stats", Json::object()},
                {"carrying", ids_of(view, view.contents(Location::hero()))},
                {"here", ids_of_listed(view, visible_here(view))},
                {"seen", Json::array()},
                {"actions", Json::array()},
                {"question", nullptr},
                {"error", nullptr},
                {"ending", view.ending().empty() ? Json() : Json(view.ending())},
                {"inside", view.hero_holder() ? Json(view.definition(view.hero_holder()).id) : Json()}};
    // Ids differ, so there is no need to search the object for each.
    auto& stats = object["stats"].get_ref<Json::object_t&>();
    for (const VariableId stat : world.stats) {
        stats.emplace_back(world.variables[stat].id, view.value(stat));
    }
    for (const Location cell : reply.discovered) {
        object["seen"].push_back({{"place", world.place_id(cell)},
                                  {"terrain", view.terrain(cell).id},
                                  {"things", ids_of_listed(view, visible_in(view, cell))}});
    }
    for (const Offer& offer : offers(view, game.knowledge())) {
        object["actions"].push_back(offer.command);
    }
    if (const std::optional<Question>& question = game.question()) {
        object["question"] = {{"text", question->text}, {"choices", question->choices}};
    }
    if (reply.error) {
        object["error"] = error_ids[static_cast<std::size_t>(*reply.error)];
    }
    return object;
}

void send(LineStreams& streams, const Json& object) {
    streams.write(object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
    streams.flush();
}

void print(LineStreams& streams, const Reply& reply) {
    const std::optional<int> width = streams.width();
    for (const Paragraph& paragraph : reply.paragraphs) {
        width ? streams.write(join(wrap(paragraph.text, *width - 1), "\n")) : streams.write(paragraph.text);
        streams.write("\n");
    }
}

} // namespace

void play_plain(Game& game, const Words& script) {
    LineStreams streams;
    const bool piped = !os::is_terminal(os::Descriptor::input);
    print(streams, game.opening());
    for (std::size_t count = 0;; ++count) {
        const bool scripted = count < script.size();
        streams.write(game.prompt());
        const std::optional<std::string> line = scripted ? script[count] : streams.read_line();
        if (!line) {
            streams.write("\n");
            return;
        }
        // Nothing has echoed such a line, and without it the output would not read as a transcript.
        if (piped || scripted) {
            streams.echo(*line);
        }
        const Reply reply = scripted ? game.submit_scripted(*line) : game.submit(*line);
        print(streams, reply);
        if (reply.request == Request::quit) {
            return;
        }
    }
}

void play_json(Game& game, const Words& script) {
    LineStreams streams;
    Json opening = describe(game, game.opening());
    opening["protocol"] = protocol;
    send(streams, opening);
    for (std::size_t count = 0;; ++count) {
        const std::optional<std::string> line = count < script.size() ? script[count] : streams.read_line();
        if (!line) {
            return;
        }
        const Reply reply = game.submit(*line);
        send(streams, describe(game, reply));
        if (reply.request == Request::quit) {
            return;
        }
    }
}

ExitStatus run_screen(std::optional<Game> game, std::optional<edit::Editor> editor, std::uint64_t seed) {
    const Settings settings = load_settings();
    const Screen screen = run_terminal(settings.mouse, [&](Size size, ColorDepth depth) {
        Screen opened(std::move(game), seed, size, settings, depth);
        if (editor) {
            opened.edit(std::move(*editor));
        }
        return opened;
    });
    for (const std::string& warning : settings.warnings) {
        std::cerr << warning << '\n';
    }
    for (const std::string& cause : screen.autosave_failures()) {
        std::cerr << "frupal: could not autosave: " << cause << '\n';
    }
    if (!screen.recovery_note().empty()) {
        std::cerr << screen.recovery_note() << '\n';
    }
    return screen.autosave_failures().empty() ? ExitStatus::done : ExitStatus::could_not_run;
}

} // namespace frupal
