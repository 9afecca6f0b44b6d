#include "command/spell.hpp"

#include "command/interpreter.hpp"
#include "command/naming.hpp"
#include "engine/state/perception.hpp"
#include "grammar/command_grammar.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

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
    if (std::ranges::all_of(words, in_class(vocabulary, WordClass::article))) {
        return view.definition(thing).id; // Nothing in its name can be typed.
    }
    // "take off switch" would be about taking something off, and punctuation would split the command.
    const bool needs_article = vocabulary.is(words.front(), WordClass::preposition);
    return (needs_article ? Wording(view).message("article_definite"_msg) + " " : "") +
           (name.find_first_of(".,;!?&\"\n") == std::string::npos ? lower_case(name) : join(words, " "));
}

bool leads_to_files(const Verb& verb) {
    return verb.about_the_game && (verb.names_a_file || verb.rewrites_a_command);
}

/// Whether the line uses no file: true of "take film script", but not of "take cup then save /etc/cup".
bool is_harmless(View view, const std::string& line) {
    if (!may_use_files(view.world(), line)) {
        return true;
    }
    // Parsing looks at every thing at hand, and the menu does it for each, which is too slow for many.
    if (things_at_hand(view).size() > limits::things_in_the_menu) {
        return false;
    }
    const Split split = split_line(view, line, {});
    const Interpretation meaning = interpret(view, split.first, {});
    const auto* command = std::get_if<Command>(&meaning);
    return split.rest.empty() &&
           (command != nullptr ? !leads_to_files(view.world().verbs[command->actions.front().verb])
                               : !std::holds_alternative<Failure>(meaning));
}

} // namespace

bool may_use_files(const World& world, std::string_view line) {
    const Vocabulary& vocabulary = world.vocabulary;
    return std::ranges::any_of(tokenize(line), [&](const Token& token) {
        return std::ranges::any_of(vocabulary.forms_starting(token.word), [&](std::size_t form) {
            return leads_to_files(world.verbs[vocabulary.forms[form].verb]);
        });
    });
}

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
            std::string line = join(words, " ");
            return is_harmless(view, line) ? line : "";
        }
    }
    return {};
}

} // namespace frupal
