#pragma once

#include "command/noun_resolver.hpp"

// Fits a sentence to the `idioms` of vocabulary.yaml, and puts it in other words.
namespace frupal {

/// The words that stood in one slot of an idiom's pattern.
struct Capture {
    std::string_view slot;
    TokenRange range;
};

using Captures = std::vector<Capture>;

/// The ways in which the sentence fits the pattern. There are none for a very long sentence.
std::vector<Captures> match_idiom(const Sentence& sentence, std::string_view pattern);

/// Empty if the slot was left out.
std::span<const Token> captured(const Sentence& sentence, const Captures& captures, std::string_view slot);

/// A meaning, with what was typed in place of its slots.
std::string rephrase(const Sentence& sentence, std::string_view meaning, const Captures& captures);

/// The answer to a meaning such as "?open". A Failure with no text says that the question does not apply.
Interpretation answer_inquiry(const Sentence& sentence, std::string_view inquiry, const Captures& captures);

} // namespace frupal
