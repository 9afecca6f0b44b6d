#include "cli/line_modes.hpp"
#include "cli/streams.hpp"
#include "platform/unicode.hpp"

namespace frupal {
namespace {

void print(LineStreams& streams, const Reply& reply) {
    const std::optional<int> width = streams.width();
    for (const Paragraph& paragraph : reply.paragraphs) {
        streams.write((width ? join(wrap(paragraph.text, *width - 1), "\n") : paragraph.text) + "\n");
    }
}

} // namespace

void play_plain(Game& game, const Words& script) {
    LineStreams streams;
    const bool piped = !input_is_terminal();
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

} // namespace frupal
