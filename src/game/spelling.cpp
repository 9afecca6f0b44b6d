#include "game/spelling.hpp"

#include "command/fillers.hpp"
#include "command/noun_resolver.hpp"
#include "command/sense.hpp"
#include "engine/state/perception.hpp"
#include "grammar/word_forms.hpp"
#include "narrate/recall.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

using WordSet = std::set<std::string>;

constexpr int most_words_corrected = 3;
constexpr std::size_t most_guesses = 12;

void add(WordSet& set, const Words& words) {
    set.insert(words.begin(), words.end());
}

/// The words that start the forms of the lesser verbs, or those of the others.
WordSet verb_words(const World& world, bool lesser = false) {
    WordSet words;
    for (const auto& [word, forms] : world.vocabulary.forms_by_word) {
        if (std::ranges::any_of(forms, [&](std::size_t form) {
                const Verb& verb = world.verbs[world.vocabulary.forms[form].verb];
                return !verb.hidden && verb.lesser == lesser;
            })) {
            words.insert(words.end(), word);
        }
    }
    return words;
}

void add_directions(const World& world, WordSet& words, bool with_synonyms) {
    for (const auto& [word, direction] : world.vocabulary.directions) {
        if (with_synonyms || word == id_of(direction)) {
            words.insert(word);
        }
    }
}

/// Scenery is not listed, so its words count only where a description has used them.
void add_things(View view, const Things& things, bool with_synonyms, WordSet& words) {
    const Wording wording(view);
    const RoomId room = is_lit(view) ? view.here().room() : RoomId();
    const Words described = room ? words_of(wording.text(view.world().rooms[room].description)) : Words();
    for (const ThingId thing : things) {
        Words name = with_synonyms ? words_for(view, thing) : words_of(wording.name(thing));
        if (view.is(thing, Kind::scenery) && view.place_of(Location(thing)).is_room() &&
            !view.definition(thing).appearance) {
            std::erase_if(name,
                          [&](const std::string& word) { return std::ranges::count(described, word) == 0; });
        }
        add(words, name);
    }
}

void add_known(View view, const Knowledge& knowledge, bool with_synonyms, WordSet& words) {
    add_things(view, known_things(view, knowledge), with_synonyms, words);
    for (const RoomId room : known_rooms(knowledge)) {
        add(words, words_of(Wording(view).area_name(Location(room))));
    }
}

/// The small words of the forms that start like the sentence.
void add_form_words(const World& world, const std::string& first, WordSet& words) {
    for (const std::size_t index : world.vocabulary.forms_starting(first)) {
        const Form& form = world.vocabulary.forms[index];
        for (const FormPart& part :
             std::span(form.parts).subspan(world.verbs[form.verb].hidden ? form.parts.size() : 1)) {
            add(words, part.words);
        }
    }
}

/// A quick test that most words fail. Each slip brings in at most one letter.
bool shares_letters(const std::string& word, const std::string& candidate) {
    return std::ranges::count_if(word, [&](char letter) {
               return candidate.find(letter) == std::string::npos;
           }) <= (word.size() >= 7 ? 2 : 1);
}

/// "lamp" and "lamps", or "look" and "looked".
bool is_same_word(const std::string& one, const std::string& other) {
    return std::ranges::count(possible_stems(one), other) != 0 || with_s(one) == other;
}

/// Guesses at what a word was meant to be, the likeliest tier first: a word cut short, one letter wrong, two
/// letters wrong.
std::array<Words, 3> guesses_at(const std::string& word, const WordSet& candidates) {
    std::array<Words, 3> tiers;
    for (const std::string& candidate : candidates) {
        const bool is_near = word.size() >= 3 && candidate.size() >= 2 &&
                             candidate.size() + 2 >= word.size() && candidate.size() <= word.size() + 2;
        const std::size_t distance =
            is_near && shares_letters(word, candidate) ? edit_distance(word, candidate) : 3;
        if (candidate.starts_with(word) || distance == 1) {
            tiers[candidate.starts_with(word) ? 0 : 1].push_back(candidate);
        } else if (distance == 2 && word.size() >= 7) {
            tiers[2].push_back(candidate);
        }
    }
    return tiers;
}

/// "gonorth", "3n" and "n3", each with the space that it lacks.
Words with_a_space(const World& world, const std::string& word) {
    constexpr std::size_t longest = 24;
    const auto is_verb = [&](const std::string& head) {
        return std::ranges::any_of(world.vocabulary.forms_starting(head), [&](std::size_t form) {
            return !world.verbs[world.vocabulary.forms[form].verb].hidden;
        });
    };
    Words guesses;
    for (std::size_t cut = 1; cut < word.size() && word.size() <= longest; ++cut) {
        const std::string head = word.substr(0, cut);
        const std::string tail = word.substr(cut);
        const auto& directions = world.vocabulary.directions;
        if ((parse_integer(head) && directions.contains(tail)) ||
            (directions.contains(head) && parse_integer(tail)) ||
            (head.size() > 1 && is_verb(head) && tail.size() > 2 &&
             (directions.contains(tail) || world.nouns.contains(tail)))) {
            guesses.push_back(fmt::format("{} {}", head, tail));
        }
    }
    return guesses;
}

bool are_neighbouring_keys(std::string_view keys, char one, char other) {
    // Each row is set half a key to the right of the one above.
    constexpr std::size_t row = 12;
    const std::size_t first = std::min(keys.find(one), keys.find(other));
    const std::size_t last = std::max(keys.find(one), keys.find(other));
    return last != std::string_view::npos &&
           (last == first + 1 || last == first + row - 1 || last == first + row);
}

/// Two short words that differ by one letter from far across the keyboard are most often just two words:
/// "bash" and "wash".
bool looks_like_another_word(const Wording& wording, const std::string& word, const std::string& guess) {
    constexpr std::size_t longest = 5;
    if (word.size() != guess.size() || word.size() > longest) {
        return false;
    }
    const auto [typed, meant] = std::ranges::mismatch(word, guess);
    return typed != word.end() && std::equal(typed + 1, word.end(), meant + 1) &&
           !are_neighbouring_keys(wording.message("keyboard"_msg), *typed, *meant);
}

class Corrector {
public:
    Corrector(View view, const Knowledge& knowledge, const Referents& referents, const WorldWords& real)
        : view_(view), knowledge_(knowledge), referents_(referents), real_(real) {}

    struct Candidate {
        std::string sentence;
        /// None if it still needs a question.
        std::optional<std::vector<Action>> actions;
    };

    std::optional<Candidate> correct(std::string_view sentence, const Failure& failure,
                                     int words_left) const {
        const std::string& word = failure.unknown_word;
        if (word.size() < 2 || words_left == 0 ||
            (failure.kind == ErrorKind::unknown_verb && is_removed_verb(view_.world(), word))) {
            return std::nullopt;
        }
        const bool is_real = real_.is_real(word);
        for (Words& tier : guesses_for(sentence, failure)) {
            std::erase_if(tier,
                          [&](const std::string& guess) { return is_real && !is_same_word(word, guess); });
            // "eest" is as near to east as to west, and a wrong move can be fatal.
            if (std::ranges::count_if(tier, [&](const std::string& guess) { return is_a_move(guess); }) > 1) {
                return std::nullopt;
            }
            const std::vector<Candidate> readings = readings_with(sentence, failure, tier, words_left);
            if (!readings.empty()) {
                const bool agree = std::ranges::all_of(readings, [&](const Candidate& one) {
                    return one.actions && one.actions == readings.front().actions;
                });
                return agree || readings.size() == 1 ? std::optional(readings.front()) : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    bool is_a_move(const std::string& word) const {
        return view_.world().vocabulary.directions.contains(word);
    }

    std::vector<Words> guesses_for(std::string_view sentence, const Failure& failure) const {
        const std::string& word = failure.unknown_word;
        const std::array<Words, 3> usual = guesses_at(word, known_words(sentence, failure));
        std::vector<Words> tiers(usual.begin(), usual.end());
        if (failure.kind == ErrorKind::unknown_verb && usual[0].empty() && usual[1].empty() &&
            usual[2].empty()) {
            tiers = {with_a_space(view_.world(), word), guesses_at(word, verb_words(view_.world(), true))[1]};
            // There are so many of them that a short word is near to one by chance.
            std::erase_if(tiers.back(), [&](const std::string& guess) {
                return guess.size() < 4 || guess.front() != word.front() || sentence.size() == word.size();
            });
        } else if (failure.kind == ErrorKind::unknown_verb && usual[2].empty()) {
            tiers.back() = with_a_space(view_.world(), word);
        }
        return tiers;
    }

    WordSet known_words(std::string_view sentence, const Failure& failure) const {
        WordSet words = failure.kind == ErrorKind::unknown_verb ? verb_words(view_.world()) : WordSet();
        add_directions(view_.world(), words, true);
        if (failure.kind != ErrorKind::unknown_verb) {
            add(words, split_at_spaces(Wording(view_).message("words_to_correct"_msg)));
            add_things(view_, things_at_hand(view_), true, words);
            add_known(view_, knowledge_, true, words);
            add_form_words(view_.world(), words_of(sentence).front(), words);
        }
        return words;
    }

    std::vector<Candidate> readings_with(std::string_view sentence, const Failure& first,
                                         const Words& guesses, int words_left) const {
        const std::string& word = first.unknown_word;
        std::vector<Candidate> readings;
        for (const std::string& guess : guesses.size() <= most_guesses ? guesses : Words()) {
            const std::string changed = with_word_replaced(sentence, word, guess);
            const Interpretation meaning = interpret(view_, changed, referents_);
            const auto* command = std::get_if<Command>(&meaning);
            const Action* action = command != nullptr ? &command->actions.front() : nullptr;
            const auto landmark = names_a_landmark(view_.world(), meaning)
                                      ? recall(view_, knowledge_, action->topic)
                                      : Landmark();
            const Failure* failure =
                action != nullptr ? std::get_if<Failure>(&landmark) : std::get_if<Failure>(&meaning);
            if (failure != nullptr && !failure->errand) {
                if (std::optional<Candidate> further = correct(changed, *failure, words_left - 1)) {
                    readings.push_back(std::move(*further));
                }
                continue;
            }
            // Any words parse as a topic, so a match with a topic is no evidence for the guess.
            const bool is_convincing = action != nullptr && makes_progress(*action) && action->topic.empty();
            const bool is_far_fetched =
                (is_a_move(guess) || (first.kind == ErrorKind::unknown_verb && !is_convincing)) &&
                looks_like_another_word(Wording(view_), word, guess);
            if (!is_far_fetched && (action == nullptr || !gives_away(action->verb, guess))) {
                readings.push_back(
                    {changed, command != nullptr ? std::optional(command->actions) : std::nullopt});
            }
        }
        // "tak lamp" is not a way to talk to it: what the engine can do beats what it only has a reply for.
        prefer(readings,
               [&](const Candidate& one) { return one.actions && makes_progress(one.actions->front()); });
        return readings;
    }

    /// Whether the guess is one of a hidden verb's own words.
    bool gives_away(VerbId verb, const std::string& guess) const {
        const World& world = view_.world();
        return world.verbs[verb].hidden &&
               std::ranges::any_of(world.verbs[verb].forms, [&](std::size_t form) {
                   return std::ranges::any_of(world.vocabulary.forms[form].parts, [&](const FormPart& part) {
                       return std::ranges::count(part.words, guess) != 0;
                   });
               });
    }

    bool makes_progress(const Action& action) const {
        const Verb& verb = view_.world().verbs[action.verb];
        return (has_behaviour(view_.world(), action.verb) || verb.custom) &&
               (!action.noun || makes_sense(view_, verb.noun, action.noun, action.verb));
    }

    View view_;
    const Knowledge& knowledge_;
    const Referents& referents_;
    const WorldWords& real_;
};

} // namespace

std::optional<std::string> corrected(View view, const Knowledge& knowledge, const Referents& referents,
                                     std::string_view sentence, const Failure& failure,
                                     const WorldWords& real) {
    const auto candidate =
        Corrector(view, knowledge, referents, real).correct(sentence, failure, most_words_corrected);
    return candidate ? std::optional(candidate->sentence) : std::nullopt;
}

bool is_removed_verb(const World& world, const std::string& word) {
    return std::ranges::any_of(world.vocabulary.forms, [&](const Form& form) {
        return world.verbs[form.verb].removed && std::ranges::count(form.parts.front().words, word) != 0;
    });
}

std::optional<Split> split_at_misspelt_verb(const World& world, std::string_view sentence,
                                            const WorldWords& real, std::size_t shortest) {
    const Tokens tokens = tokenize(sentence);
    const auto links = [&](const Token& token) { return is_link(world.vocabulary, token); };
    const auto link = std::ranges::adjacent_find(tokens, [&](const Token& one, const Token& next) {
        return links(one) && !next.quoted && next.begin >= one.end &&
               !first_unknown_word(world, {next.word}).empty() && !real.is_real(next.word);
    });
    if (link == tokens.end() || link == tokens.begin()) {
        return std::nullopt;
    }
    Tokens command(link + 1, std::find_if(link + 1, tokens.end(), links));
    if (command.size() < shortest) {
        return std::nullopt;
    }
    WordSet verbs = verb_words(world);
    add_directions(world, verbs, true);
    for (const Words& tier : guesses_at(command.front().word, verbs)) {
        for (const std::string& guess : tier.size() <= most_guesses ? tier : Words()) {
            command.front().word = guess;
            if (std::ranges::any_of(match_forms(world, command), &FormMatch::complete)) {
                return Split{std::string(trim(sentence.substr(0, link->begin))),
                             std::string(sentence.substr(command.front().begin))};
            }
        }
    }
    return std::nullopt;
}

std::string with_word_replaced(std::string_view sentence, const std::string& word,
                               std::string_view replacement) {
    const Tokens tokens = tokenize(sentence);
    const auto found = std::ranges::find(tokens, word, &Token::word);
    if (found == tokens.end()) {
        return std::string(sentence);
    }
    // What was typed there may be several words, as in "chain-sow".
    Words words = words_of(sentence.substr(found->begin, found->end - found->begin));
    std::ranges::replace(words, word, std::string(replacement));
    return std::string(sentence).replace(found->begin, found->end - found->begin, join(words, " "));
}

Words completions(View view, const Knowledge& knowledge, std::string_view line) {
    const World& world = view.world();
    Words typed;
    for (const Token& token : tokenize(line)) {
        if (token.word == "." || world.vocabulary.is(token.word, WordClass::sequence)) {
            typed.clear();
        } else {
            typed.push_back(token.word);
        }
    }
    if (typed.empty() || line.ends_with(' ')) {
        typed.emplace_back();
    }
    WordSet words;
    const std::string& verb = typed.front();
    if (typed.size() == 1) {
        words = verb_words(world);
        words.merge(verb_words(world, true));
    } else if (Wording(view).lists("words_before_place"_msg, verb)) {
        add_known(view, knowledge, false, words);
    } else {
        add_things(view, things_at_hand(view), false, words);
        add_things(view, things_in_the_distance(view), false, words);
    }
    if (typed.size() == 1 || Wording(view).lists("words_before_direction"_msg, verb)) {
        add_directions(world, words, false);
    }
    std::erase_if(
        words, [&](const std::string& word) { return word.size() < 2 || !word.starts_with(typed.back()); });
    return {words.begin(), words.end()};
}

} // namespace frupal
