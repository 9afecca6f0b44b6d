#pragma once

#include "command/wording.hpp"
#include "grammar/command_grammar.hpp"

namespace frupal {

/// One way in which a sentence fits a form, going by its words alone.
struct FormMatch {
    const Form* form = nullptr;
    /// The tokens in each of the form's parts. Parts past the end of this were left out.
    std::vector<TokenRange> parts;
    int words_matched = 0;
    /// How likely it is to be what was meant, the weightiest reason first.
    std::array<std::ptrdiff_t, 11> likelihood{};

    bool complete() const { return parts.size() == form->parts.size(); }
    /// As "pay the guard" does, which leaves out what is paid.
    bool names_only_the_second() const;
    /// How many of the form's own words were left out before its next slot.
    int words_missing() const;
};

/// Best first: a world's forms before the standard ones, whole forms before parts, words before slots.
std::vector<FormMatch> match_forms(const World& world, std::span<const Token> tokens);

/// Whether the program does something for this verb, where the others have only a reply.
bool has_behaviour(const World& world, VerbId verb);

/// Whether a command can start with this word. Of the lesser verbs and the idioms, a word does not count if
/// it is also a small word or in a name.
bool starts_command(const World& world, const std::string& word);

/// The same, without the lesser verbs and the idioms.
bool starts_main_command(const World& world, const std::string& word);

inline std::span<const Token> slice(std::span<const Token> tokens, TokenRange range) {
    return tokens.subspan(range.first, range.last - range.first);
}
Words words_in(std::span<const Token> tokens);

/// The part that each word of a noun phrase plays.
std::vector<Part> parts_of(const Vocabulary& vocabulary, const Words& words);

/// "north", "ne" or "north east".
std::optional<Direction> direction_in(const Vocabulary& vocabulary, const Words& words);

/// A form as help shows it: "put THING in THING".
std::string usage_of(const Wording& wording, std::span<const FormPart> parts);

/// A standard verb's first form, with these words in its slots. A world cannot change that form.
std::string fill_form(const World& world, VerbId verb, const Words& slots);

/// The usage that is most like a sentence that fits no form. Empty if only hidden verbs start like it.
std::string nearest_usage(const Wording& wording, const Words& typed);

} // namespace frupal
