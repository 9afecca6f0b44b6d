#include "command/idioms.hpp"

#include "command/fillers.hpp"
#include "command/scene.hpp"
#include "grammar/word_forms.hpp"

#include <algorithm>

namespace frupal {
namespace {

// Two slots of any length can share a sentence in many ways, and each way is parsed afresh.
constexpr std::size_t longest_idiom = 24;
constexpr std::size_t most_fits_of_an_idiom = 4;

/// Takes the first piece off the text.
std::string_view take_piece(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

bool is_a_choice(std::string_view choices, std::string_view word) {
    while (!choices.empty()) {
        if (take_piece(choices, '/') == word) {
            return true;
        }
    }
    return false;
}

bool is_slot_name(std::string_view piece) {
    return piece.front() >= 'A' && piece.front() <= 'Z';
}

/// "open" for "opening" or "opens"; empty if it is no such word.
std::string verb_behind(const World& world, const std::string& word) {
    for (const std::string& stem : starts_command(world, word) ? Words() : possible_stems(word)) {
        if ((stem.size() > 2 || word.ends_with("ing")) && starts_command(world, stem) &&
            !world.vocabulary.directions.contains(stem)) {
            return stem;
        }
    }
    return {};
}

class IdiomMatcher {
public:
    explicit IdiomMatcher(const Sentence& sentence) : sentence_(sentence) {}

    void match(std::string_view pattern, std::size_t position) {
        if (pattern.empty()) {
            if (position == tokens_.size() && fits.size() < most_fits_of_an_idiom) {
                fits.push_back(captures_);
            }
            return;
        }
        std::string_view piece = take_piece(pattern, ' ');
        const bool optional = piece.front() == '[';
        piece = optional ? piece.substr(1, piece.size() - 2) : piece;
        if (piece == "COMPANY") {
            if (position == tokens_.size() && has_a_person(sentence_.at_hand())) {
                match(pattern, position);
            }
        } else if (position < tokens_.size() && is_slot_name(piece)) {
            match_slot(piece, pattern, position);
        } else if (position < tokens_.size() && is_a_choice(piece, tokens_[position].word)) {
            match(pattern, position + 1);
        }
        if (optional) {
            match(pattern, position);
        }
    }

    std::vector<Captures> fits;

private:
    void match_slot(std::string_view piece, std::string_view rest, std::size_t position) {
        const std::string_view slot = take_piece(piece, ':');
        const std::optional<bool> takes_word = takes_one_word(slot, piece, tokens_[position].word);
        if (takes_word == false || is_link(view_.world().vocabulary, tokens_[position]) ||
            (slot == "QUESTION" && !starts_a_question(position))) {
            return;
        }
        for (std::size_t last = takes_word ? position + 1 : tokens_.size(); last > position; --last) {
            // Looking for things is slow, so it is left until the rest of the pattern fits.
            const std::size_t earlier = fits.size();
            captures_.push_back({slot, {position, last}});
            match(rest, last);
            captures_.pop_back();
            if (fits.size() > earlier && !takes_phrase(slot, slice(tokens_, {position, last}))) {
                fits.resize(earlier);
            }
        }
    }

    /// None for a slot that can hold several words.
    std::optional<bool> takes_one_word(std::string_view slot, std::string_view choices,
                                       const std::string& word) const {
        const World& world = view_.world();
        if (slot == "WORD" || !choices.empty()) {
            return choices.empty() || is_a_choice(choices, word);
        }
        if (slot == "VERB") {
            return world.vocabulary.forms_by_word.contains(word) || starts_command(world, word);
        }
        if (slot == "DOING") {
            return !verb_behind(world, word).empty();
        }
        if (slot == "NUMBER") {
            return number_in(world.vocabulary, {word}).has_value();
        }
        return slot == "DIRECTION" ? std::optional(world.vocabulary.directions.contains(word)) : std::nullopt;
    }

    bool takes_phrase(std::string_view slot, std::span<const Token> phrase) const {
        if (slot == "QUOTE") {
            return std::ranges::all_of(phrase, &Token::quoted);
        }
        if (slot == "HERE") {
            return view_.here().is_room() && is_lit(view_) &&
                   is_in_name_of(view_, view_.here(), words_in(phrase));
        }
        if (slot != "THING" && slot != "PERSON") {
            return true;
        }
        const Resolution found = resolve_nouns(sentence_, phrase, {.many = true});
        const auto* selection = std::get_if<Selection>(&found);
        const auto* which = std::get_if<Clarification>(&found);
        const Things things = selection != nullptr ? selection->things
                              : which != nullptr   ? which->choices
                                                   : Things();
        return slot == "THING" ? !things.empty() : has_a_person(things);
    }

    bool starts_a_question(std::size_t position) const {
        return Wording(view_).lists("words_question"_msg, tokens_[position].word);
    }

    bool has_a_person(const Things& things) const {
        return std::ranges::any_of(things, [&](ThingId thing) { return view_.is(thing, Kind::person); });
    }

    const Sentence& sentence_;
    View view_ = sentence_.view;
    std::span<const Token> tokens_ = sentence_.tokens;
    Captures captures_;
};

} // namespace

std::vector<Captures> match_idiom(const Sentence& sentence, std::string_view pattern) {
    IdiomMatcher matcher(sentence);
    if (sentence.tokens.size() <= longest_idiom) {
        matcher.match(pattern, 0);
    }
    return std::move(matcher.fits);
}

std::span<const Token> captured(const Sentence& sentence, const Captures& captures, std::string_view slot) {
    const auto found = std::ranges::find(captures, slot, &Capture::slot);
    return slot == "ALL" ? sentence.tokens
                         : slice(sentence.tokens, found != captures.end() ? found->range : TokenRange());
}

std::string rephrase(const Sentence& sentence, std::string_view meaning, const Captures& captures) {
    Words words;
    while (!meaning.empty()) {
        const std::string_view piece = take_piece(meaning, ' ');
        const std::span<const Token> typed = captured(sentence, captures, piece);
        if (!is_slot_name(piece)) {
            words.emplace_back(piece);
        } else if (piece == "DOING") {
            words.push_back(verb_behind(sentence.view.world(), typed.front().word));
        } else if (!typed.empty()) {
            const std::string text(
                sentence.text.substr(typed.front().begin, typed.back().end - typed.front().begin));
            words.push_back((typed.front().quoted ? "\"" : "") + text + (typed.back().quoted ? "\"" : ""));
        }
    }
    return join(words, " ");
}

} // namespace frupal
