#pragma once

#include "platform/strings.hpp"
#include "platform/unicode.hpp"
#include "world/direction.hpp"
#include "world/ids.hpp"
#include "world/keywords.hpp"

#include <map>
#include <string>
#include <unordered_map>

namespace frupal {

/// The verbs that the engine has behaviour for. They are the first verbs of every world, in this order.
namespace verb {

inline constexpr auto ids = std::to_array<std::string_view>({
// The build writes this from the files of src/engine/mechanics/, in the order of grammar/vocabulary.yaml.
#include "world/mechanic_verbs.inc"
});

consteval VerbId named(std::string_view id) {
    std::size_t index = 0;
    while (ids.at(index) != id) {
        ++index;
    }
    return VerbId(index);
}

} // namespace verb

/// Which things make sense in a verb's slot. It guides guessing only: any thing in reach can be named.
enum class Sense : std::uint8_t {
    anything,
    takeable,
    held,
    not_held,
    closed,
    open,
    locked,
    unlocked,
    key,
    wearable,
    worn,
    switched_off,
    switched_on,
    readable,
    edible,
    for_sale,
    obstacle,
    tool,
    person,
    holder,
    door,
    /// What the verb's mechanic declares. A noun has it unless the verb names one of the others.
    suitable
};

inline constexpr std::array<std::string_view, 21> sense_ids{
    "anything", "takeable", "held",     "not_held", "closed",       "open",        "locked",
    "unlocked", "key",      "wearable", "worn",     "switched_off", "switched_on", "readable",
    "edible",   "for_sale", "obstacle", "tool",     "person",       "holder",      "door"};

struct FormPart {
    enum class Role : std::uint8_t { word, noun, second, direction, number, topic, file };

    Role role = Role::word;
    /// For a word: any one of these.
    Words words;
    bool optional = false;
    /// For a noun or a second: what it has to be, if the form says.
    DefinitionId definition;

    bool is_thing() const { return role == Role::noun || role == Role::second; }
};

/// One way to type a verb.
struct Form {
    VerbId verb;
    std::vector<FormPart> parts;
    /// 0 for the standard vocabulary; higher for each later file.
    std::size_t rank = 0;
};

inline bool has_role(const Form& form, FormPart::Role role) {
    for (const FormPart& part : form.parts) {
        if (part.role == role) {
            return true;
        }
    }
    return false;
}

struct Verb {
    std::string id;
    /// The refusal when nothing else handles it.
    TextId reply;
    /// What `help` says that it does.
    std::string help;
    char32_t hotkey = 0;
    bool free = false;
    bool hidden = false;
    bool removed = false;
    /// Its noun may be a list, or "all".
    bool many = false;
    /// A world gave it a reply, which takes the place of the standard behaviour.
    bool only_replies = false;
    /// Like `undo`: it never reaches the rules.
    bool about_the_game = false;
    /// These three count only while it is about the game. Its words after the verb are a file's name; are a
    /// place or a thing that may be far away; or make a sentence that failed into any other command.
    bool names_a_file = false;
    bool names_a_landmark = false;
    bool rewrites_a_command = false;
    /// Typed by its id, it wins over a verb of a world with `keywords`.
    bool beats_keywords = false;
    /// A world's file names it under `verbs`.
    bool custom = false;
    /// It is one of the vocabulary's `lesser_verbs`, which give way to a world's words.
    bool lesser = false;
    /// It has a mechanic, whatever features the world has.
    bool is_basic = false;
    /// It needs no touch.
    bool from_afar = false;
    /// With an enterable noun, it becomes `enter`.
    bool enters = false;
    /// What it becomes if no rule handles it: `search`, for `look_under`.
    VerbId stands_for;
    Sense noun = Sense::suitable;
    Sense second = Sense::anything;
    /// Indexes into Vocabulary::forms; the first is how the program spells it.
    std::vector<std::size_t> forms;
};

/// The part that a small word plays in a sentence.
enum class WordClass : std::uint8_t {
    article,
    any,
    all,
    both,
    except,
    conjunction,
    sequence,
    preposition,
    locative,
    particle,
    it,
    them,
    person_pronoun,
    self,
    one,
    other,
    last,
    hands,
    yes,
    no,
    adverb
};

inline constexpr std::array<std::string_view, 21> word_class_ids{
    "article",  "any",      "all", "both", "except",         "conjunction", "sequence", "preposition",
    "locative", "particle", "it",  "them", "person_pronoun", "self",        "one",      "other",
    "last",     "hands",    "yes", "no",   "adverb"};

/// Another way to say something. vocabulary.yaml explains the notation.
struct Idiom {
    std::string pattern;
    /// The first that makes sense is taken.
    Words meanings;
    /// It is tried even if a standard form fits the sentence.
    bool overrides = false;
};

struct Vocabulary {
    std::vector<Form> forms;
    /// Indexes into `forms` by first word. Forms that start with a slot are under "".
    std::map<std::string, std::vector<std::size_t>, WordOrder> forms_by_word;
    std::vector<Idiom> idioms;
    /// Indexes into `idioms`, likewise.
    std::unordered_map<std::string, std::vector<std::size_t>, WordHash> idioms_by_word;
    /// A bit for each WordClass.
    std::unordered_map<std::string, std::uint32_t, WordHash> classes;
    std::map<std::string, Direction, WordOrder> directions;
    /// The first word that the world's own `directions` give for each.
    std::map<Direction, std::string> own_directions;
    std::unordered_map<std::string, Value, WordHash> numbers;
    std::unordered_map<std::string, Value, WordHash> ordinals;
    /// The commands that a line of one sign stands for: "help" for "?".
    std::map<std::string, std::string, std::less<>> signs;
    /// Phrases that may open or close a sentence and mean nothing: "i want to", "please".
    std::vector<Words> fillers;
    std::optional<Keywords> keywords;

    /// The words of a topic as rules see them: folded, and each keyword as the first word of its entry.
    Words topic_words(std::string_view topic) const {
        return keywords ? keywords->meanings(topic) : words_of(topic);
    }

    std::span<const std::size_t> forms_starting(std::string_view word) const {
        const auto found = word.empty() ? forms_by_word.begin() : forms_by_word.find(word);
        return found != forms_by_word.end() && found->first.size() == word.size()
                   ? found->second
                   : std::span<const std::size_t>();
    }

    std::span<const std::size_t> idioms_starting(const std::string& word) const {
        const auto found = idioms_by_word.find(word);
        return found != idioms_by_word.end() ? found->second : std::span<const std::size_t>();
    }

    bool is(const std::string& word, WordClass word_class) const {
        const auto found = classes.find(word);
        return found != classes.end() && (found->second >> static_cast<unsigned>(word_class) & 1U) != 0;
    }
};

} // namespace frupal
