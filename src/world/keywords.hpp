#pragma once

#include "platform/strings.hpp"
#include "world/direction.hpp"
#include "world/ids.hpp"

#include <map>

namespace frupal {

/// Finds what a word means by all of its letters, or else by its first ones.
template <class Meaning>
class KeywordTable {
public:
    /// An earlier word keeps its meaning.
    void add(const std::string& word, const std::string& first_letters, const Meaning& meaning) {
        whole_.emplace(word, meaning);
        cut_.emplace(first_letters, meaning);
    }

    const Meaning* find(const std::string& word, const std::string& first_letters) const {
        const auto whole = whole_.find(word);
        const auto cut = cut_.find(first_letters);
        return whole != whole_.end() ? &whole->second : cut != cut_.end() ? &cut->second : nullptr;
    }

    const std::map<std::string, Meaning>& words() const { return whole_; }

private:
    std::map<std::string, Meaning> whole_;
    std::map<std::string, Meaning> cut_;
};

/// The vocabulary of a world whose commands are a verb and one noun, each known by its first letters. The
/// noun is the action's topic, and need not name anything in reach.
struct Keywords {
    std::size_t letters = 0;
    /// The others are not understood.
    std::vector<Direction> directions;
    /// To the first word of the noun's entry.
    KeywordTable<std::string> nouns;
    KeywordTable<VerbId> verbs;
    /// The verbs that walk when a direction follows.
    KeywordTable<VerbId> walks;

    std::string cut(std::string_view word) const;

    /// Null for an unknown word.
    const std::string* noun(std::string_view typed) const;

    Words meanings(std::string_view topic) const;

    /// The direction that a noun stands for.
    std::optional<Direction> direction(std::string_view typed) const;
};

} // namespace frupal
