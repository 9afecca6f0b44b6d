#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

std::string holder_of(View view, ThingId thing) {
    const Location where = view.location(thing);
    if (where.thing()) {
        return view.definition(where.thing()).id;
    }
    if (where == Location::hero() || where == Location::nowhere()) {
        return where == Location::hero() ? "hero" : "nowhere";
    }
    return where.is_place() ? view.world().place_id(where) : "spread";
}

} // namespace

std::string error_of(Play& play, std::string_view line) {
    play(line);
    return play.error();
}

void play_through(Play& play, std::string_view lines) {
    for (const std::string_view line : split(lines, ';')) {
        const std::string text = play(trim(line));
        REQUIRE_MESSAGE(play.error().empty(), "> ", std::string(line), "\n", text);
    }
}

std::string marks_in(std::string_view text) {
    Words marks;
    for (std::size_t open = text.find('<'); open != std::string_view::npos; open = text.find('<', open + 1)) {
        marks.emplace_back(text.substr(open + 1, text.find('>', open) - open - 1));
    }
    return join(marks, " ");
}

std::string things_at(const Play& play, std::string_view place) {
    const View view = play.game.view();
    Words ids;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        if (holder_of(view, ThingId(index)) == place) {
            ids.push_back(view.definition(ThingId(index)).id);
        }
    }
    return join(ids, " ");
}

std::string places_of(const Play& play, std::string_view id) {
    const View view = play.game.view();
    Words places;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        if (view.definition(ThingId(index)).id == id) {
            places.push_back(holder_of(view, ThingId(index)));
        }
    }
    return join(places, ", ");
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (; times > 0; --times) {
        result += text;
    }
    return result;
}

} // namespace frupal::testing
