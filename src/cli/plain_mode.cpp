#include "cli/line_modes.hpp"
#include "platform/unicode.hpp"
#include "terminal/streams.hpp"

namespace frupal {
namespace {

void print(LineStreams& streams, const Reply& reply) {
    const std::optional<int> width = streams.width();
    for (const Paragraph& paragraph : reply.paragraphs) {
        streams.write((width ? join(wrap(paragraph.text, *width - 1), "\n") : paragraph.text) + "\n");
    }
}

} // namespace

void play_plain(Game& game) {
    LineStreams streams;
    const bool piped = !input_is_terminal();
    print(streams, game.opening());
    while (true) {
        streams.write(game.prompt());
        const std::optional<std::string> line = streams.read_line();
        if (!line) {
            streams.write("\n");
            return;
        }
        // Nothing has echoed a piped line, and without it the output would not read as a transcript.
        if (piped) {
            streams.write(printable(*line) + "\n");
        }
        const Reply reply = game.submit(*line);
        print(streams, reply);
        if (reply.request == Request::quit) {
            return;
        }
    }
}

} // namespace frupal
