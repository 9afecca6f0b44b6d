#include "import/lexicon.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::scott {
namespace {

/// Words, each with a merit. Of those that start alike, the best and then the shortest completes the letters.
class Dictionary {
public:
    void add(const std::string& word, int merit) { merits_[word] += merit; }
    void remove(const std::string& word) { merits_.erase(word); }

    void add_text(std::string_view text, int merit) {
        for (const std::string& word : words_of(text)) {
            add(word, merit);
        }
    }

    /// A word for which `is_likely` holds comes before all others.
    std::string complete(const std::string& letters, const auto& is_likely) const {
        const auto rank = [&](const auto& entry) {
            return std::tuple(is_likely(entry.first), entry.second, -std::ssize(entry.first));
        };
        const auto first = merits_.lower_bound(letters);
        const auto last = std::find_if(first, merits_.end(),
                                       [&](const auto& entry) { return !entry.first.starts_with(letters); });
        return first == last ? letters : std::ranges::max_element(first, last, {}, rank)->first;
    }

private:
    std::map<std::string, int> merits_;
};

// Each merit outweighs any likely sum of those below it.
constexpr int in_a_text = 1;
constexpr int in_a_name = 100;
constexpr int starts_a_form = 10'000;
constexpr int is_a_verb_id = 1'000'000;

Dictionary words_in_texts(const Database& game) {
    Dictionary words;
    for (const std::string& message : game.messages) {
        words.add_text(message, in_a_text);
    }
    for (const Room& room : game.rooms) {
        words.add_text(room.text, in_a_text);
    }
    return words;
}

Dictionary noun_dictionary(const Database& game) {
    Dictionary words = words_in_texts(game);
    for (const Item& item : game.items) {
        words.add_text(item.text, in_a_name);
    }
    words.add("inventory", in_a_text);
    words.add("game", in_a_text);
    return words;
}

Dictionary verb_dictionary(const Database& game, const World& english) {
    // A game has these too. Completing its letters to any other command about the game would hide that
    // command.
    const Words shared{"help", "quit", "save", "score", "leave", "exit", "empty", "find", "locate", "load"};
    Dictionary words = words_in_texts(game);
    for (const auto& [word, forms] : english.vocabulary.forms_by_word) {
        const auto acts = [&](std::size_t form) {
            return !english.verbs[english.vocabulary.forms[form].verb].about_the_game;
        };
        if (std::ranges::any_of(forms, acts) || std::ranges::count(shared, word) != 0) {
            words.add(word, english.find_verb(word) ? is_a_verb_id : starts_a_form);
        } else {
            words.remove(word);
        }
    }
    return words;
}

/// Whether some standard verb has a form that starts with each.
bool are_synonyms(const World& english, const std::string& one, const std::string& other) {
    const Vocabulary& vocabulary = english.vocabulary;
    const auto verb_of = [&](std::size_t form) { return vocabulary.forms[form].verb; };
    const std::span<const std::size_t> forms = vocabulary.forms_starting(one);
    return std::ranges::find_first_of(forms, vocabulary.forms_starting(other), {}, verb_of, verb_of) !=
           forms.end();
}

std::string verb_id(int number, const Words& words, const World& english) {
    if (number == get_verb || number == drop_verb) {
        return number == get_verb ? "take" : "drop";
    }
    // The imported world needs these ids for what they do in any world.
    const Words taken{"go", "look", "inventory", "take", "drop", "any", "start", "arrive", "null"};
    const std::string& word = words.front();
    const VerbId standard = english.find_verb(word);
    const bool is_plain = std::ranges::all_of(word, [](char byte) { return byte >= 'a' && byte <= 'z'; });
    if (!is_plain) {
        return "verb_" + std::to_string(number);
    }
    const bool clashes =
        std::ranges::count(taken, word) != 0 || (standard && english.verbs[standard].about_the_game);
    return clashes ? "game_" + word : word;
}

} // namespace

WordList::WordList(const Words& written, std::size_t length, const Completion& complete) : length_(length) {
    int number = 1;
    for (std::size_t index = 1; index < written.size(); ++index) {
        const bool is_synonym = written[index].starts_with('*');
        const std::string word = fold(printable(written[index].substr(is_synonym ? 1 : 0)));
        number = is_synonym ? number : static_cast<int>(index);
        // The first word with these letters hides the rest. One with a space in it cannot be typed.
        if (!numbers_.emplace(cut(word), number).second || cut(word).find(' ') != std::string::npos ||
            words_of(word).empty()) {
            continue;
        }
        Words& group = groups_[number];
        group.push_back(word.size() == length ? complete(word, group) : split_at_spaces(word).front());
    }
}

std::optional<int> WordList::find(std::string_view typed) const {
    const auto found = numbers_.find(cut(typed));
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

void WordList::lead_with(int number, const std::string& word) {
    Words& words = groups_[number];
    std::erase_if(words, [&](const std::string& other) { return cut(other) == cut(word); });
    words.insert(words.begin(), word);
}

std::string WordList::cut(std::string_view word) const {
    return first_letters(fold(word), length_);
}

Lexicon make_lexicon(const Database& game, const World& english) {
    const auto length = static_cast<std::size_t>(game.word_length);
    const Dictionary verbs = verb_dictionary(game, english);
    const Dictionary nouns = noun_dictionary(game);
    const auto complete_verb = [&](const std::string& letters, const Words& group) {
        return verbs.complete(letters, [&](const std::string& word) {
            return std::ranges::any_of(
                group, [&](const std::string& other) { return are_synonyms(english, word, other); });
        });
    };
    const auto complete_noun = [&](const std::string& letters, const Words& /*group*/) {
        return nouns.complete(letters, [](const std::string& /*word*/) { return false; });
    };
    Lexicon lexicon{{game.verbs, length, complete_verb}, {game.nouns, length, complete_noun}};
    // "Patches of oily slime" are better known as slime than as oily.
    for (const Item& item : game.items) {
        const Words name = words_of(item.text);
        const std::optional<int> noun = item.word ? lexicon.nouns.find(*item.word) : std::nullopt;
        if (noun && !name.empty() && lexicon.nouns.find(name.back()) == noun &&
            lexicon.nouns.cut(name.back()) != lexicon.nouns.cut(*item.word)) {
            lexicon.nouns.lead_with(*noun, name.back());
        }
    }
    for (const auto& [number, words] : std::map(lexicon.nouns.groups())) {
        // A pattern names a noun by its first word, which therefore has no punctuation.
        const std::string plain = join(words_of(words.front()), "");
        if (number <= std::ssize(directions)) {
            lexicon.nouns.lead_with(number, std::string(directions.at(static_cast<std::size_t>(number) - 1)));
        } else if (plain != words.front()) {
            const bool is_free = lexicon.nouns.find(plain).value_or(number) == number;
            lexicon.nouns.lead_with(number, is_free ? plain : "noun" + std::to_string(number));
        }
    }
    for (const auto& [number, words] : lexicon.verbs.groups()) {
        lexicon.verb_ids[number] = verb_id(number, words, english);
    }
    return lexicon;
}

} // namespace frupal::scott
