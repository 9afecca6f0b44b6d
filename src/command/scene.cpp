#include "command/scene.hpp"

#include "command/naming.hpp"
#include "grammar/plurals.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

std::string scene_of(View view, const Things& at_hand) {
    const Wording wording(view);
    Words texts;
    if (view.here().is_room()) {
        const Room& room = view.world().rooms[view.here().room()];
        texts = {wording.text(room.name), wording.text(room.description), wording.text(room.brief)};
    } else {
        texts = {wording.text(view.terrain(view.here()).description)};
    }
    for (const ThingId thing : at_hand) {
        texts.push_back(wording.text(view.definition(thing).appearance, thing));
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
