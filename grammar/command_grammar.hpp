#pragma once

#include "grammar/syntax.hpp"

#include <optional>

// The shape of what players type. Which words play which part is data, in vocabulary.yaml.
namespace frupal {

struct Token {
    /// Folded. "," stands for a comma or an ampersand, and "." for anything that ends a sentence.
    std::string word;
    /// Where it was typed, in bytes.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool quoted = false;
};

using Tokens = std::vector<Token>;

/// Most of what is typed, which folding would leave as it is.
bool is_lower_case_word(std::string_view text);

/// Accepts any text. Punctuation that means nothing is dropped.
Tokens tokenize(std::string_view line);

/// The part that each token of a noun phrase plays, which the caller looks up in the vocabulary.
enum class Part : char {
    word = 'w',
    article = 'a',
    all = 'A',
    number = '#',
    conjunction = '&',
    except = 'x',
    locative = '@'
};

/// Positions among the tokens, from `first` up to but not including `last`.
struct TokenRange {
    std::size_t first = 0;
    std::size_t last = 0;

    bool empty() const { return first == last; }
};

/// "all the red gems on the shelf"
struct NounSyntax {
    /// Where "all" or a number stands, if there is one.
    std::optional<std::size_t> quantity;
    TokenRange name;
    /// What it is in or on.
    TokenRange holder;
};

/// "the lamp, two coins and all except the key"
struct NounListSyntax {
    std::vector<NounSyntax> included;
    std::vector<NounSyntax> excluded;
};

std::optional<NounListSyntax> parse_noun_list(const std::vector<Part>& parts);

/// One place in a verb's form: `look`, `in/inside`, `[at]` or `THING`.
struct FormPartSyntax {
    std::vector<std::string_view> choices;
    bool optional = false;
};

/// Throws a SyntaxError for what it cannot read.
std::vector<FormPartSyntax> parse_form(std::string_view text);

} // namespace frupal
