#include "command/scene.hpp"

#include "command/naming.hpp"
#include "engine/state/perception.hpp"
#include "grammar/plurals.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

TextId appearance_of(View view, ThingId thing) {
    const Definition& definition = view.definition(thing);
    return definition.initial && !view.has(thing, property::moved) ? definition.initial
                                                                   : definition.appearance;
}

Things things_within_call(View view) {
    Things things = things_at_hand(view);
    for (const ThingId thing : view.world().features.distance ? things_in_the_distance(view) : Things()) {
        if (is_distant(view, thing) && std::ranges::count(things, thing) == 0) {
            things.push_back(thing);
        }
    }
    return things;
}

std::string scene_of(View view, const Things& at_hand) {
    const Wording wording(view);
    Words texts;
    if (view.here().is_room()) {
        const Room& room = view.world().rooms[view.here().room()];
        texts = {wording.text(room.name), wording.text(room.description), wording.text(room.brief)};
    } else {
        texts = {wording.text(view.terrain(view.here()).description),
                 wording.text(view.world().maps[view.here().map()].description)};
    }
    for (const ThingId thing : at_hand) {
        texts.push_back(wording.text(appearance_of(view, thing), thing));
    }
    return join(texts, ". ");
}

bool mentions(std::string_view text, const std::string& word) {
    const std::string plural = plural_of(word);
    return std::ranges::any_of(words_of(text),
                               [&](const std::string& one) { return one == word || one == plural; });
}

bool is_in_name_of(View view, Location place, const Words& words) {
    const std::string name = Wording(view).area_name(place);
    const Words wanted = without_idle_words(view.world().vocabulary, words);
    const auto ends = [&](const Words& part) { return !part.empty() && part.back() == wanted.back(); };
    return !wanted.empty() && has_all(words_of(name), wanted) &&
           (ends(words_of(name)) || ends(words_of(head_of(name))));
}

} // namespace frupal
