#pragma once

#include "import/database.hpp"
#include "world/world.hpp"

namespace frupal::scott {

/// A game's verbs or its nouns, as whole words. The file has only their first letters.
class WordList {
public:
    /// Gives a whole word that starts with the letters, or the letters themselves. It is told their synonyms
    /// so far.
    using Completion = std::function<std::string(const std::string& letters, const Words& group)>;

    WordList(const Words& written, std::size_t length, const Completion& complete);

    /// By number, the words that mean it. A number that no typing leads to is left out.
    const std::map<int, Words>& groups() const { return groups_; }

    /// The number that the interpreter finds for a typed word, or for none at all.
    std::optional<int> find(std::string_view typed) const;

    /// Puts a word at the head of a group, which is then known by it.
    void lead_with(int number, const std::string& word);

    std::string cut(std::string_view word) const;

private:
    std::size_t length_;
    std::map<std::string, int> numbers_;
    std::map<int, Words> groups_;
};

struct Lexicon {
    WordList verbs;
    WordList nouns;
    /// By number, the ids of the verbs that can be typed.
    std::map<int, std::string> verb_ids;
};

/// Completes the words from the standard verbs of `english` and from the game's own texts. Any word with the
/// right first letters plays the same, so a wrong guess only reads oddly.
Lexicon make_lexicon(const Database& game, const World& english);

} // namespace frupal::scott
