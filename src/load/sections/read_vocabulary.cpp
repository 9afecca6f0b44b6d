// The words that a player types: the standard vocabulary, and a world's `verbs` and `directions`.
#include "grammar/command_grammar.hpp"
#include "load/compile/compile.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/file_verbs.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

bool is_slot(std::string_view word) {
    return starts_with_capital(word) && word.size() > 1 &&
           std::ranges::none_of(word, [](char byte) { return byte >= 'a' && byte <= 'z'; });
}

FormPart read_slot(const Compiler& compiler, std::string_view name, const Form& form) {
    constexpr std::array<std::pair<std::string_view, Role>, 4> plain_slots{{{"DIRECTION", Role::direction},
                                                                            {"NUMBER", Role::number},
                                                                            {"TOPIC", Role::topic},
                                                                            {"SECOND", Role::second}}};
    FormPart part{.role = has_role(form, Role::noun) ? Role::second : Role::noun};
    if (const auto plain = std::ranges::find(plain_slots, name, &std::pair<std::string_view, Role>::first);
        plain != plain_slots.end()) {
        part.role = plain->second;
    } else if (name == "FILE" && form.rank == 0) {
        part.role = Role::file;
    } else if (name != "THING") {
        part.definition = compiler.definition({.token = name});
    }
    if (has_role(form, part.role)) {
        fail_at(name, "a form has room for two things, and for one DIRECTION, NUMBER and TOPIC");
    }
    return part;
}

void add_word_parts(const FormPartSyntax& syntax, Form& form) {
    FormPart part{.optional = syntax.optional};
    part.words.reserve(syntax.choices.size());
    for (const std::string_view choice : syntax.choices) {
        if (is_lower_case_word(choice)) {
            part.words.emplace_back(choice);
            continue;
        }
        Words words = words_of(choice);
        if (words.empty() || is_slot(choice) || (words.size() > 1 && syntax.choices.size() > 1)) {
            fail_at(choice, "expected a plain word here");
        }
        // "x-ray" is typed as two words.
        for (std::size_t index = 0; index + 1 < words.size(); ++index) {
            form.parts.push_back({.words = {words[index]}, .optional = syntax.optional});
        }
        part.words.push_back(std::move(words.back()));
    }
    form.parts.push_back(std::move(part));
}

Form read_form(Loader& loader, const Node& node, VerbId verb, std::size_t rank) {
    Form form{.verb = verb, .rank = rank};
    compile(loader, as_name(node), {}, [&](const Compiler& compiler, std::string_view text) {
        for (const FormPartSyntax& part : parse_form(trim(text))) {
            if (part.choices.size() == 1 && !part.optional && is_slot(part.choices.front())) {
                form.parts.push_back(read_slot(compiler, part.choices.front(), form));
            } else {
                add_word_parts(part, form);
            }
        }
        if (form.parts.front().optional) {
            fail_at(text, "the first word of a form cannot be left out");
        }
    });
    return form;
}

void add_form(Loader& loader, Form form) {
    World& world = loader.world;
    std::vector<Form>& forms = world.vocabulary.forms;
    std::vector<std::size_t>& siblings = world.verbs[form.verb].forms;
    // `take: {forms: [grab]}` still means taking something.
    if (world.verbs[form.verb].is_basic && !siblings.empty() && !has_role(form, Role::noun) &&
        std::ranges::all_of(siblings,
                            [&](std::size_t other) { return has_role(forms[other], Role::noun); }) &&
        !world.verbs[form.verb].only_replies && form.rank > 0 && form.parts.size() == 1) {
        form.parts.push_back({.role = Role::noun});
    }
    siblings.push_back(forms.size());
    forms.push_back(std::move(form));
}

void read_forms(Loader& loader, VerbId id, const Node& list, std::size_t rank) {
    if (rank > 0 && uses_files(loader.world.verbs[id])) {
        loader.problems.warn(list.spot, "these forms are left out: no word of a world's may lead to a file");
        return;
    }
    loader.each_item(list, [&](const Node& item) { add_form(loader, read_form(loader, item, id, rank)); });
}

void read_hotkey(Loader& loader, VerbId id, const Node& node) {
    constexpr std::u32string_view taken = U"wasdbiq?:<> 0123456789";
    const char32_t key = as_character(node);
    const bool shared = std::ranges::any_of(loader.world.verbs, [&](const Verb& other) {
        return other.hotkey == key && other.id != loader.world.verbs[id].id;
    });
    if (shared || taken.find(key) != std::u32string_view::npos) {
        loader.problems.warn(node.spot, "{} uses this key already, so it will not work for this verb",
                             shared ? "another verb" : "the screen");
    } else {
        loader.world.verbs[id].hotkey = key;
    }
}

void read_reply(Loader& loader, VerbId id, const Node& node, std::size_t rank) {
    Verb& verb = loader.world.verbs[id];
    if (loader.reserved_verbs.contains(id)) {
        loader.problems.warn(
            node.spot, "this verb is about the game itself and has no reply; its texts are under `messages`");
        return;
    }
    verb.reply = loader.text(node);
    if (rank > 0) {
        verb.only_replies = true;
        verb.about_the_game = false;
    }
}

void read_verb(Loader& loader, const Entry& entry, std::size_t rank) {
    const std::string name = as_id(entry.key);
    if (name == "any" || name == "start" || name == "arrive") {
        throw LoadError(entry.key, "'{}' has a meaning of its own in patterns; choose another id", name);
    }
    const auto [known, is_new] = loader.verb_ids.emplace(name, VerbId(loader.world.verbs.size()));
    const VerbId id = is_new ? loader.world.verbs.add({.id = name}) : known->second;
    Verb& verb = loader.world.verbs[id];
    verb.removed = entry.value.is_scalar() && !as_truth(entry.value);
    if (entry.value.is_scalar()) {
        if (is_new) {
            loader.problems.warn(entry.key.spot, "there is no verb '{}' to remove or to keep", name);
        }
        return;
    }
    if (rank > 0 && !verb.custom) {
        verb.custom = true;
        verb.lesser = false;
        verb.hidden = false;
    }
    Fields fields(loader.problems, entry.value, "a verb");
    read_keys(loader, fields, verb_keys, &verb,
              {{"reply", [&](const Node& value) { read_reply(loader, id, value, rank); }},
               {"forms", [&](const Node& value) { read_forms(loader, id, value, rank); }},
               {"hotkey", [&](const Node& value) { read_hotkey(loader, id, value); }},
               {"help", [&](const Node& value) { verb.help = printable(trim(as_string(value))); }}});
    fields.finish();
    if (verb.forms.empty()) {
        Form form{.verb = id, .rank = rank};
        add_word_parts({{name}}, form);
        add_form(loader, std::move(form));
    }
}

/// "pick up THING" is also "pick THING up".
std::optional<Form> with_particle_last(const Vocabulary& vocabulary, const Form& written) {
    const std::vector<FormPart>& parts = written.parts;
    const auto is_particle = [&](const std::string& word) {
        return vocabulary.is(word, WordClass::particle);
    };
    if (parts.size() < 3 || parts[0].role != Role::word || parts[2].role != Role::noun || parts[1].optional ||
        std::ranges::none_of(parts[1].words, is_particle)) {
        return std::nullopt;
    }
    Form form = written;
    std::erase_if(form.parts[1].words, std::not_fn(is_particle));
    std::swap(form.parts[1], form.parts[2]);
    return form;
}

/// Whether its things can be anything, and no word comes before the first or after the last.
bool is_plain(const Form& form) {
    return form.parts.size() > 1 && form.parts[1].is_thing() && form.parts.back().is_thing() &&
           !form.parts[1].definition;
}

void read_direction_words(Loader& loader, const Node* directions) {
    loader.each_entry(directions, [&](const Entry& entry) {
        const Direction direction = read_direction(loader, entry.key);
        for (const Node& item : as_list(entry.value)) {
            const Words words = words_of(as_string(item));
            if (words.size() != 1 || direction_with_id(words.front()).value_or(direction) != direction) {
                throw LoadError(item, "expected one word that is not another direction's id");
            }
            loader.world.vocabulary.directions[words.front()] = direction;
            if (entry.key.spot.file >= World::built_in_sources) {
                loader.world.vocabulary.own_directions.emplace(direction, words.front());
            }
        }
    });
}

/// Returns the first words that the world's `verbs` claim for themselves.
std::set<std::string> index_forms(Loader& loader) {
    Vocabulary& vocabulary = loader.world.vocabulary;
    std::set<std::string> claimed;
    std::set<std::string> removed;
    for (std::size_t index = 0, written = vocabulary.forms.size(); index < written; ++index) {
        const Form& form = vocabulary.forms[index];
        const Words& words = form.parts.front().words;
        if (!loader.world.verbs[form.verb].removed && form.rank > 0) {
            claimed.insert(words.begin(), words.end());
        } else if (loader.world.verbs[form.verb].removed &&
                   (form.parts.size() == 1 || (form.parts.size() == 2 && is_plain(form)))) {
            removed.insert(words.begin(), words.end());
        }
        if (std::optional<Form> variant = with_particle_last(vocabulary, form)) {
            vocabulary.forms.push_back(std::move(*variant));
        }
    }
    const Words no_word{""};
    std::vector<std::size_t> lesser;
    for (std::size_t index = 0; index < vocabulary.forms.size(); ++index) {
        const Form& form = vocabulary.forms[index];
        const Verb& verb = loader.world.verbs[form.verb];
        if (verb.lesser) {
            lesser.push_back(index);
            continue;
        }
        const bool stands_alone =
            form.parts.size() == 1 || form.parts[1].optional || form.parts[1].role == Role::file;
        for (const std::string& word :
             form.parts.front().role == Role::word ? form.parts.front().words : no_word) {
            // With `drop` removed, "drop X in Y" goes too, but "turn X on" does not go with `turn`. If a
            // world gives "load" to a verb of its own, it no longer means `restore`.
            const bool is_taken =
                (removed.contains(word) && is_plain(form)) ||
                (claimed.contains(word) && stands_alone && loader.reserved_verbs.contains(form.verb));
            if (!verb.removed && (!is_taken || form.rank > 0 || verb.id == word)) {
                vocabulary.forms_by_word[word].push_back(index);
            }
        }
    }
    // A word such as "put" is shared with the standard verbs, so it is not the world's alone.
    std::erase_if(claimed, [&](const std::string& word) {
        return std::ranges::any_of(vocabulary.forms_starting(word),
                                   [&](std::size_t form) { return vocabulary.forms[form].rank == 0; });
    });
    claimed.merge(removed);
    for (const std::size_t index : lesser) {
        const Form& form = vocabulary.forms[index];
        for (const std::string& word : form.parts.front().words) {
            if (!loader.world.verbs[form.verb].removed && !claimed.contains(word) &&
                !vocabulary.directions.contains(word)) {
                vocabulary.forms_by_word[word].push_back(index);
            }
        }
    }
    return claimed;
}

/// Does nothing if the world has a verb with that id.
void read_lesser_verb(Loader& loader, const Entry& entry, const Node& stands_for) {
    if (const auto known = loader.verb_ids.find(entry.key.text);
        known != loader.verb_ids.end() && !loader.world.verbs[known->second].forms.empty()) {
        return;
    }
    read_verb(loader, entry, 0);
    Verb& verb = loader.world.verbs[loader.verb_ids.at(entry.key.text)];
    verb.lesser = true;
    if (const Node* other = stands_for.find(verb.id)) {
        verb.stands_for = loader.verb_ids.at(other->text);
        verb.about_the_game = true;
        verb.names_a_landmark = has_role(loader.world.vocabulary.forms.back(), Role::topic);
    }
}

/// A verb that stands for another goes if the world has removed that one.
void remove_idle_stand_ins(World& world) {
    for (const VerbId id : world.verbs.keys()) {
        Verb& verb = world.verbs[id];
        verb.removed = verb.removed || (verb.stands_for && world.verbs[verb.stands_for].removed);
    }
}

void read_idioms(Vocabulary& vocabulary, const Node& section, bool overrides,
                 const std::set<std::string>& claimed) {
    for (const Entry& entry : section.entries) {
        const std::string_view pattern = entry.key.text;
        std::string_view first = pattern.substr(0, pattern.find(' '));
        first.remove_prefix(first.find(':') + 1);
        for (const std::string_view choice : split(first.front() < 'a' ? "" : first, '/')) {
            if (const std::string word(choice); !claimed.contains(word)) {
                vocabulary.idioms_by_word[word].push_back(vocabulary.idioms.size());
            }
        }
        Idiom& idiom =
            vocabulary.idioms.emplace_back(Idiom{.pattern = entry.key.text, .overrides = overrides});
        for (const Node& meaning : as_list(entry.value)) {
            idiom.meanings.push_back(meaning.text);
        }
    }
}

/// Until it is given forms, a mechanic's verb cannot be typed.
void read_unspoken_verbs(Loader& loader, const Node& section) {
    for (const VerbId id : loader.world.verbs.keys()) {
        Verb& verb = loader.world.verbs[id];
        verb.removed = verb.forms.empty();
    }
    for (const Entry& entry : section.entries) {
        loader.world.verbs[loader.verb_ids.at(entry.key.text)].free = entry.value.find("free") != nullptr;
        if (entry.key.text != verb::ids.at(verb::named("bump").index())) {
            loader.verb_ids.erase(entry.key.text);
        }
    }
}

void mark_verbs(Loader& loader, const Node& list, bool Verb::*trait, bool value = true) {
    for (const Node& item : list.items) {
        if (const auto known = loader.verb_ids.find(item.text); known != loader.verb_ids.end()) {
            loader.world.verbs[known->second].*trait = value;
        }
    }
}

void number_words(const Node& node, Value next, Value stride,
                  std::unordered_map<std::string, Value, WordHash>& numbers) {
    for (const std::string& word : split_at_spaces(as_string(node))) {
        numbers[word] = next;
        next += stride;
    }
}

void mark_game_verbs(Loader& loader, const Node& node) {
    Fields lists(loader.problems, node, "the commands about the game");
    const auto mark = [&](std::string_view key, bool Verb::*trait) {
        mark_verbs(loader, lists.require(key), trait);
    };
    mark("always", &Verb::about_the_game);
    for (const VerbId verb : loader.world.verbs.keys()) {
        if (loader.world.verbs[verb].about_the_game) {
            loader.reserved_verbs.insert(verb);
        }
    }
    mark("usually", &Verb::about_the_game);
    mark("name_a_file", &Verb::names_a_file);
    mark("name_a_landmark", &Verb::names_a_landmark);
    mark("rewrite_a_command", &Verb::rewrites_a_command);
    mark("beat_keywords", &Verb::beats_keywords);
    lists.finish();
}

} // namespace

void read_vocabulary(Loader& loader, const Node& standard, Documents documents) {
    Vocabulary& vocabulary = loader.world.vocabulary;
    for (const Direction direction : all_directions) {
        vocabulary.directions.emplace(id_of(direction), direction);
    }
    for (const std::string_view id : verb::ids) {
        loader.verb_ids.emplace(id, loader.world.verbs.add({.id = std::string(id), .is_basic = true}));
    }
    Fields fields(loader.problems, standard, "the vocabulary");
    mark_verbs(loader, fields.require("need_a_feature"), &Verb::is_basic, false);
    read_direction_words(loader, fields.find("directions"));
    loader.landmark_id = as_id(fields.require("landmark"));
    loader.each_entry(fields.find("words"), [&](const Entry& entry) {
        const std::size_t word_class = as_choice(entry.key, word_class_ids, "class of word");
        for (const std::string& word : split_at_spaces(as_string(entry.value))) {
            vocabulary.classes[word] |= 1U << word_class;
        }
    });
    number_words(fields.require("numbers"), 0, 1, vocabulary.numbers);
    number_words(fields.require("repeats"), 2, 1, vocabulary.numbers);
    number_words(fields.require("tens"), 20, 10, vocabulary.numbers);
    number_words(fields.require("ordinals"), 1, 1, vocabulary.ordinals);
    for (const std::string_view phrase : split(as_string(fields.require("fillers")), ',')) {
        vocabulary.fillers.push_back(words_of(phrase));
    }
    loader.each_entry(fields.find("signs"),
                      [&](const Entry& entry) { vocabulary.signs[entry.key.text] = as_string(entry.value); });
    loader.each_entry(fields.find("verbs"), [&](const Entry& entry) { read_verb(loader, entry, 0); });
    mark_game_verbs(loader, fields.require("about_the_game"));
    read_unspoken_verbs(loader, fields.require("unspoken_verbs"));
    const Node& need_no_touch = fields.require("need_no_touch");
    const Node& ways_to_enter = fields.require("ways_to_enter");
    const Node& lesser = fields.require("lesser_verbs");
    const Node& stands_for = fields.require("stands_for");
    const Node& idioms = fields.require("idioms");
    const Node& overriding_idioms = fields.require("overriding_idioms");
    fields.finish();

    const Node* keywords = nullptr;
    for (const Node& document : documents) {
        keywords = document.find("keywords") != nullptr ? document.find("keywords") : keywords;
        read_direction_words(loader, document.find("directions"));
        const std::size_t rank = loader.names.rank(document.spot.file);
        loader.each_entry(document.find("verbs"), [&](const Entry& entry) {
            // `melt: false` is about the standard one.
            for (const Entry& same :
                 entry.value.is_scalar() ? std::span(lesser.entries) : std::span<const Entry>()) {
                if (same.key.text == entry.key.text) {
                    read_lesser_verb(loader, same, stands_for);
                }
            }
            read_verb(loader, entry, rank);
        });
    }
    if (keywords != nullptr) {
        loader.problems.attempt([&] { read_keywords(loader, *keywords); });
        index_forms(loader);
        return;
    }
    loader.each_entry(&lesser, [&](const Entry& entry) { read_lesser_verb(loader, entry, stands_for); });
    mark_verbs(loader, need_no_touch, &Verb::from_afar);
    mark_verbs(loader, ways_to_enter, &Verb::enters);
    remove_idle_stand_ins(loader.world);
    const std::set<std::string> claimed = index_forms(loader);
    read_idioms(vocabulary, overriding_idioms, true, claimed);
    read_idioms(vocabulary, idioms, false, claimed);
}

} // namespace frupal
