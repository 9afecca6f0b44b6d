#include "grammar/word_forms.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

bool starts_with_vowel_sound(std::string_view name) {
    const std::string word = fold(name);
    const auto starts_with_any = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
    };
    return starts_with_any({"a", "e", "i", "o", "u", "hour", "honest", "honour", "heir"}) &&
           !starts_with_any({"unic", "unif", "unit", "univ", "use", "eu", "ewe", "one"});
}

std::string with_s(const std::string& word) {
    return word + "s";
}

Words possible_singulars(const std::string& word) {
    const auto without = [&](std::size_t letters) {
        return word.substr(0, word.size() - std::min(letters, word.size()));
    };
    return word.ends_with('s') ? Words{without(1), without(2), without(3) + "y"} : Words();
}

std::string compass_adjective(const std::string& direction) {
    return direction + "ern";
}

std::optional<std::int64_t> parse_ordinal(std::string_view word) {
    const bool has_ending =
        word.ends_with("st") || word.ends_with("nd") || word.ends_with("rd") || word.ends_with("th");
    return has_ending ? parse_integer(word.substr(0, word.size() - 2)) : std::nullopt;
}

} // namespace frupal
