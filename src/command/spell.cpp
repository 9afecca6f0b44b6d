#include "command/spell.hpp"

#include "command/wording.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

std::string slot_text(View view, const FormPart& part, const Action& action) {
    switch (part.role) {
    case Role::word: return part.words.front();
    case Role::direction: return action.direction ? std::string(id_of(*action.direction)) : "";
    case Role::number: return action.number ? std::to_string(*action.number) : "";
    case Role::noun:
    case Role::second: break;
    default: return action.topic;
    }
    const ThingId thing = part.role == Role::noun ? action.noun : action.second;
    if (!thing || (part.definition && !view.is_a(thing, part.definition))) {
        return {};
    }
    const Vocabulary& vocabulary = view.world().vocabulary;
    const std::string name = Wording(view).name(thing);
    const Words words = words_of(name);
    if (std::ranges::all_of(
            words, [&](const std::string& word) { return vocabulary.is(word, WordClass::article); })) {
        return view.definition(thing).id; // Nothing in its name can be typed.
    }
    // "take off switch" would be about taking something off, and punctuation would split the command.
    return (vocabulary.is(words.front(), WordClass::preposition) ? "the " : "") +
           (name.find_first_of(".,;!?&\"\n") == std::string::npos ? lower_case(name) : join(words, " "));
}

} // namespace

std::string spell(View view, const Action& action) {
    const World& world = view.world();
    const int slots = (action.noun ? 1 : 0) + (action.second ? 1 : 0) + (action.direction ? 1 : 0) +
                      (action.number ? 1 : 0) + (action.topic.empty() ? 0 : 1);
    for (const std::size_t index : world.verbs[action.verb].forms) {
        Words words;
        int filled = 0;
        bool whole = true;
        for (const FormPart& part : world.vocabulary.forms[index].parts) {
            if (!part.optional) {
                words.push_back(slot_text(view, part, action));
                whole = whole && !words.back().empty();
                filled += part.role != Role::word ? 1 : 0;
            }
        }
        if (whole && filled == slots) {
            return join(words, " ");
        }
    }
    return {};
}

} // namespace frupal
