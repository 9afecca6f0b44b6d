#include "command/fillers.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_padding(const Vocabulary& vocabulary, const Token& token) {
    return token.word == "," || vocabulary.is(token.word, WordClass::adverb);
}

std::size_t longest_filler(const Vocabulary& vocabulary, std::span<const Token> tokens, bool at_end) {
    std::size_t longest =
        !tokens.empty() && is_padding(vocabulary, at_end ? tokens.back() : tokens.front()) ? 1 : 0;
    for (const Words& filler : vocabulary.fillers) {
        if (filler.size() > longest && filler.size() <= tokens.size() &&
            std::ranges::equal(filler, at_end ? tokens.last(filler.size()) : tokens.first(filler.size()), {},
                               {}, &Token::word)) {
            longest = filler.size();
        }
    }
    return longest;
}

/// The "well" of "drop well" or "look at the well", in a world that has one; or the "I" of "go to I".
bool ends_with_a_name(const World& world, std::span<const Token> tokens, bool must_be_one) {
    const std::string& before = tokens[tokens.size() - 2].word;
    const bool is_expected = world.vocabulary.is(before, WordClass::preposition) ||
                             world.vocabulary.is(before, WordClass::article);
    return world.nouns.contains(tokens.back().word) ? must_be_one || is_expected || tokens.size() == 2
                                                    : must_be_one && tokens.back().word.size() == 1;
}

} // namespace

std::size_t opening_filler(const Vocabulary& vocabulary, std::span<const Token> tokens) {
    return longest_filler(vocabulary, tokens, false);
}

bool is_link(const Vocabulary& vocabulary, const Token& token) {
    return !token.quoted && (token.word == "," || vocabulary.is(token.word, WordClass::conjunction));
}

bool drop_filler(const World& world, Tokens& tokens, bool keeps_names) {
    if (const std::size_t length = opening_filler(world.vocabulary, tokens);
        length > 0 && length < tokens.size()) {
        tokens.erase(tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(length));
        return true;
    }
    if (const std::size_t length = longest_filler(world.vocabulary, tokens, true);
        length > 0 && length < tokens.size() && !ends_with_a_name(world, tokens, keeps_names)) {
        tokens.resize(tokens.size() - length);
        return true;
    }
    const auto adverb = std::ranges::find_if(
        tokens, [&](const Token& token) { return world.vocabulary.is(token.word, WordClass::adverb); });
    if (adverb == tokens.end() || tokens.size() == 1) {
        return false;
    }
    tokens.erase(adverb);
    return true;
}

} // namespace frupal
