// Reads `keywords`, and fits the verbs to commands of two words.
#include "load/compile/compile.hpp"
#include "load/keys.hpp"
#include "load/passes.hpp"
#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

void read_noun(const Node& entry, Keywords& keywords) {
    const std::string folded = fold(as_string(as_name(entry)));
    const std::vector<std::string_view> words = split(folded, '/');
    const std::string meaning(trim(words.front()));
    if (words_of(meaning) != Words{meaning}) {
        throw LoadError(entry, "expected a word of letters and digits, and then any synonyms: `axe/hatchet`");
    }
    for (const std::string_view written : words) {
        const std::string word(trim(written));
        if (word.empty() || word.find(' ') != std::string::npos) {
            throw LoadError(entry, "expected one word after each `/`");
        }
        keywords.nouns.add(word, keywords.cut(word), meaning);
    }
}

/// Lists the words of the world's own forms. From then on those alone spell a verb, and only rules give it
/// effect.
void take_own_forms(Loader& loader, VerbId id, const Node& section, Keywords& keywords) {
    Verb& verb = loader.world.verbs[id];
    std::vector<Form>& forms = loader.world.vocabulary.forms;
    const bool walks = id == verb::named("go");
    std::vector<std::size_t> own;
    std::ranges::copy_if(verb.forms, std::back_inserter(own),
                         [&](std::size_t form) { return forms[form].rank > 0; });
    for (const std::size_t index : own) {
        const std::vector<FormPart>& parts = forms[index].parts;
        if (parts.size() != 2 || parts.front().role != FormPart::Role::word ||
            parts.back().role != (walks ? FormPart::Role::direction : FormPart::Role::topic)) {
            throw LoadError(
                section, fmt::format("with `keywords`, each form of the verb '{0}' has to be like `{0} {1}`",
                                     verb.id, walks ? "DIRECTION" : "TOPIC"));
        }
        for (const std::string& word : parts.front().words) {
            (walks ? keywords.walks : keywords.verbs).add(word, keywords.cut(word), id);
        }
    }
    if (!own.empty() && !walks) {
        // The noun may be left out, unless the word alone is a command such as "quit".
        Form alone = forms[own.front()];
        alone.parts.pop_back();
        if (const VerbId rival = loader.world.find_verb(alone.parts.front().words.front());
            !rival || !loader.world.verbs[rival].beats_keywords) {
            own.push_back(forms.size());
            forms.push_back(std::move(alone));
        }
        verb.forms = own;
        verb.reply = verb.only_replies ? verb.reply : TextId();
        verb.only_replies = true;
    }
}

/// The world's verb that means what a standard one does: the one that has its id for a word, or else, if the
/// standard one has a mechanic, a word that is enough to say it.
VerbId counterpart_of(const World& world, VerbId standard, const Keywords& keywords) {
    Words words{world.verbs[standard].id};
    for (const Form& form : world.vocabulary.forms) {
        const auto needed = std::ranges::count(form.parts, false, &FormPart::optional);
        if (form.verb == standard && world.verbs[standard].is_basic && form.rank == 0 && needed == 2 &&
            form.parts.back().is_thing()) {
            words.insert(words.end(), form.parts.front().words.begin(), form.parts.front().words.end());
        }
    }
    const auto& own = keywords.verbs.words();
    const auto known =
        std::ranges::find_if(words, [&](const std::string& word) { return own.contains(word); });
    return known == words.end() ? VerbId() : own.at(*known);
}

/// Makes "pick up the axe" mean the world's "get axe". A standard verb that the world does not name is
/// removed.
void hand_over_standard_forms(World& world, const Keywords& keywords) {
    std::map<VerbId, VerbId> counterparts;
    for (const VerbId id : world.verbs.keys()) {
        Verb& verb = world.verbs[id];
        if (!verb.about_the_game && id != verb::named("go")) {
            counterparts[id] = counterpart_of(world, id, keywords);
            verb.removed = verb.removed || !verb.custom;
        }
    }
    for (Form& form : world.vocabulary.forms) {
        const auto is_narrow = [](const FormPart& part) {
            return part.role == FormPart::Role::direction || part.definition;
        };
        if (form.rank == 0 && counterparts[form.verb] && std::ranges::none_of(form.parts, is_narrow)) {
            form.verb = counterparts[form.verb];
        }
    }
}

/// If the world has a verb such as "help" of its own, the sign for that command gives another of its words.
void repoint_signs(World& world, const Keywords& keywords) {
    for (auto& [sign, command] : world.vocabulary.signs) {
        const VerbId verb = world.find_verb(command);
        for (const std::size_t form : verb ? world.verbs[verb].forms : std::vector<std::size_t>()) {
            for (const std::string& word : world.vocabulary.forms[form].parts.front().words) {
                command = keywords.verbs.words().contains(command) && word.size() > 1 ? word : command;
            }
        }
    }
}

} // namespace

void read_keywords(Loader& loader, const Node& section) {
    Keywords keywords{.letters = limits::name_characters};
    const auto add_direction = [&](const Node& item) {
        const Direction direction = read_direction(loader, item);
        const std::string word(id_of(direction));
        keywords.directions.push_back(direction);
        keywords.nouns.add(word, keywords.cut(word), word);
    };
    Fields fields(loader.problems, section, "`keywords`");
    read_keys(
        loader, fields, keyword_keys, {},
        {{"letters",
          [&](const Node& value) { keywords.letters = static_cast<std::size_t>(as_integer(value, 1)); }},
         {"nouns",
          [&](const Node& value) {
              loader.each_item(value, [&](const Node& item) { read_noun(item, keywords); });
          }},
         {"directions", [&](const Node& value) { loader.each_item(value, add_direction); }}});
    fields.finish();
    for (const VerbId id : loader.world.verbs.keys()) {
        if (!loader.world.verbs[id].removed && !loader.world.verbs[id].about_the_game) {
            loader.problems.attempt([&] { take_own_forms(loader, id, section, keywords); });
        }
    }
    hand_over_standard_forms(loader.world, keywords);
    repoint_signs(loader.world, keywords);
    loader.world.vocabulary.keywords = std::move(keywords);
}

} // namespace frupal
