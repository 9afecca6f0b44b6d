#include "world/keywords.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

std::string Keywords::cut(std::string_view word) const {
    return first_letters(word, letters);
}

const std::string* Keywords::noun(std::string_view typed) const {
    const std::string word = fold(typed);
    return nouns.find(word, cut(word));
}

Words Keywords::meanings(std::string_view topic) const {
    // A noun such as "dr.no" would come apart below.
    if (const std::string* whole = topic.find(' ') == std::string_view::npos ? noun(topic) : nullptr) {
        return {*whole};
    }
    Words words = words_of(topic);
    for (std::string& word : words) {
        const std::string* meaning = noun(word);
        word = meaning != nullptr ? *meaning : word;
    }
    return words;
}

std::optional<Direction> Keywords::direction(std::string_view typed) const {
    const std::string* word = noun(typed);
    const std::optional<Direction> way = word != nullptr ? direction_with_id(*word) : std::nullopt;
    return way && std::ranges::count(directions, *way) != 0 ? way : std::nullopt;
}

} // namespace frupal
