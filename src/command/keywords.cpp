#include "command/keywords.hpp"

#include "engine/state/ways.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

/// How many words of the sentence a form accounts for, things and topics aside.
std::ptrdiff_t words_explained(const FormMatch& match) {
    return match.words_matched + std::ranges::count_if(match.form->parts, [](const FormPart& part) {
               return part.role == Role::direction || part.role == Role::number;
           });
}

class KeywordParser {
public:
    explicit KeywordParser(const Sentence& sentence) : sentence_(sentence) {
        const Words typed = split_at_spaces(sentence.text);
        is_pair_ = typed.size() == 2 && keywords_.noun(typed.back()) != nullptr;
        second_ = is_pair_ ? typed.back() : tokens_.size() > 1 ? as_typed(tokens_[1]) : "";
        is_pair_ = is_pair_ || (tokens_.size() == 2 && keywords_.noun(second_) != nullptr);
    }

    KeywordReading parse() const {
        const std::optional<FormMatch> english = best_standard_form();
        const std::optional<Direction> way = direction();
        if (english && (overrules_keywords(*english) || (!way && !prefers_own_verb(*english)))) {
            const VerbId verb = english->form->verb;
            return world_.verbs[verb].only_replies ? KeywordReading(command(verb, in_slot(*english)))
                                                   : *english;
        }
        if (way) {
            return Command{{go_action(*way)}};
        }
        if (verb_ != nullptr) {
            return is_pair_ ? Command{{{.verb = *verb_, .topic = second_}}}
                            : command(*verb_, tokens_.subspan(1));
        }
        return Failure{ErrorKind::unknown_verb,
                       Wording(view_).message("unknown_verb"_msg, {}, {{"word", first_}}), first_};
    }

private:
    std::string as_typed(const Token& token) const {
        const std::string_view typed = sentence_.text.substr(token.begin, token.end - token.begin);
        return std::string(fold(typed) == token.word ? typed : token.word);
    }

    /// "north" or "go north", whatever follows.
    std::optional<Direction> direction() const {
        const bool walks = keywords_.walks.find(first_, keywords_.cut(first_)) != nullptr;
        const std::optional<Direction> alone = keywords_.direction(first_);
        const std::optional<Direction> way = alone || !walks ? alone : keywords_.direction(second_);
        // "climb up the tree" is about the tree, unless there is a way up.
        const bool names_more = way && !alone && tokens_.size() > 2 && verb_ != nullptr &&
                                is_awaited(*verb_, tokens_.back().word) &&
                                !destination(view_, view_.here(), *way).is_place();
        return names_more ? std::nullopt : way;
    }

    /// The loader has handed the standard forms of each verb to the world's own word for it.
    std::optional<FormMatch> best_standard_form() const {
        std::vector<FormMatch> matches = match_forms(world_, tokens_);
        std::erase_if(matches, [&](const FormMatch& match) {
            const Form& form = *match.form;
            return form.rank > 0 || !match.complete() || has_role(form, Role::second) ||
                   (has_role(form, Role::direction) &&
                    std::ranges::count(keywords_.directions,
                                       direction_in(world_.vocabulary, words_in(in_slot(match)))) == 0);
        });
        const auto best = std::ranges::max_element(matches, {}, words_explained);
        return best == matches.end() ? std::nullopt : std::optional(*best);
    }

    /// No world may take "quit" or "save game" from the player. Three words that fit a form are no accident.
    bool overrules_keywords(const FormMatch& match) const {
        const Verb& verb = world_.verbs[match.form->verb];
        const bool is_its_own_noun = is_pair_ && match.words_matched < 2;
        const bool is_one_letter = tokens_.size() == 1 && first_.size() == 1;
        return (verb.beats_keywords && verb.id == first_ && !is_its_own_noun) || words_explained(match) > 2 ||
               (is_one_letter && has_role(*match.form, Role::direction)) ||
               (has_role(*match.form, Role::number) && keywords_.direction(first_));
    }

    bool prefers_own_verb(const FormMatch& rival) const {
        if (verb_ == nullptr) {
            return false;
        }
        // "explore" only starts like a world's "explode".
        const bool is_its_word = keywords_.verbs.words().contains(first_) || keywords_.cut(first_) == first_;
        return is_pair_ || is_awaited(*verb_, second_) || (is_its_word && words_explained(rival) < 2);
    }

    /// What was typed in the first slot.
    std::span<const Token> in_slot(const FormMatch& match) const {
        const std::vector<FormPart>& parts = match.form->parts;
        const auto slot =
            std::ranges::find_if(parts, [](const FormPart& part) { return part.role != Role::word; });
        return slice(tokens_, slot == parts.end() ? TokenRange() : match.parts.begin()[slot - parts.begin()]);
    }

    /// Whether a rule is for this verb with this very word. It need not be a noun: "all" seldom is.
    bool is_awaited(VerbId verb, const std::string& word) const {
        const Words topic = world_.vocabulary.topic_words(word);
        return !topic.empty() && std::ranges::any_of(world_.rules, [&](const Rule& rule) {
            return std::ranges::any_of(rule.patterns, [&](const Pattern& pattern) {
                return pattern.verb == verb && pattern.topic == topic;
            });
        });
    }

    /// The first word that a rule awaits, or else the first noun, or else the first that is not "the" or
    /// "on".
    std::string choose(VerbId verb, const Words& words) const {
        const auto merit = [&](const std::string& word) {
            const bool is_article = world_.vocabulary.is(fold(word), WordClass::article);
            const bool is_small = is_article || world_.vocabulary.is(fold(word), WordClass::preposition);
            return std::tuple(!is_article && is_awaited(verb, word), !is_small,
                              keywords_.noun(word) != nullptr);
        };
        return words.empty() ? "" : *std::ranges::max_element(words, {}, merit);
    }

    /// One action for each thing that the phrase names, or one for the best of its words.
    Command command(VerbId verb, std::span<const Token> phrase) const {
        Words typed;
        for (const Token& token : phrase) {
            typed.push_back(as_typed(token));
        }
        const bool is_one_noun = typed.size() == 1 && (keywords_.noun(typed.front()) != nullptr ||
                                                       is_awaited(verb, typed.front()));
        Command result;
        // What is said is a word, and not a thing that the word might name.
        if (!typed.empty() && !is_one_noun && verb != verb::named("say")) {
            const Resolution found = resolve_nouns(
                sentence_, phrase, {.verb = verb, .sense = world_.verbs[verb].noun, .many = true});
            const auto* selection = std::get_if<Selection>(&found);
            for (const ThingId thing : selection != nullptr ? selection->things : Things()) {
                // A name ends with its noun, as "rusty axe" does.
                Words words = view_.definition(thing).words;
                const Words name = words_of(Wording(view_).name(thing));
                words.insert(words.end(), name.rbegin(), name.rend());
                result.actions.push_back({.verb = verb, .topic = choose(verb, words)});
            }
        }
        result.several = result.actions.size() > 1;
        return result.actions.empty() ? Command{{{.verb = verb, .topic = choose(verb, typed)}}} : result;
    }

    const Sentence& sentence_;
    View view_ = sentence_.view;
    const World& world_ = view_.world();
    const Keywords& keywords_ = *world_.vocabulary.keywords;
    std::span<const Token> tokens_ = sentence_.tokens;
    const std::string& first_ = tokens_.front().word;
    const VerbId* verb_ = keywords_.verbs.find(first_, keywords_.cut(first_));
    std::string second_;
    /// The sentence has two words, and the second is a noun.
    bool is_pair_ = false;
};

} // namespace

KeywordReading read_keywords(const Sentence& sentence) {
    return KeywordParser(sentence).parse();
}

bool is_verb_and_noun(const World& world, std::string_view line) {
    const std::optional<Keywords>& keywords = world.vocabulary.keywords;
    const Words typed = keywords ? split_at_spaces(fold(line)) : Words();
    if (typed.size() != 2 || keywords->noun(typed.back()) == nullptr || keywords->direction(typed.front())) {
        return false;
    }
    // A sign that is not among the noun's first letters does end a command: "get axe,n".
    constexpr std::string_view signs = ".,;!?&";
    const bool has_sign = typed.back().find_first_of(signs) != std::string::npos;
    return keywords->verbs.find(typed.front(), keywords->cut(typed.front())) != nullptr &&
           typed.front().find_first_of(signs) == std::string::npos &&
           (!has_sign || keywords->cut(typed.back()).find_first_of(signs) != std::string::npos);
}

std::string keyword_for(View view, ThingId thing) {
    const Words& words = view.definition(thing).words;
    const std::optional<Keywords>& keywords = view.world().vocabulary.keywords;
    return keywords && !words.empty() && keywords->noun(words.front()) != nullptr ? words.front() : "";
}

} // namespace frupal
