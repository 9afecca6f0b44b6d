#include "grammar/word_forms.hpp"

#include "grammar/plurals.hpp"
#include "platform/bundle.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_one_of(char one, std::string_view letters) {
    return letters.find(one) != std::string_view::npos;
}

/// "X", "MP3" and "FBI", but not "MAP" or "STAR".
bool is_read_as_letters(std::string_view word) {
    const bool has_no_lower_case =
        std::ranges::none_of(word, [](char one) { return one >= 'a' && one <= 'z'; });
    return word.size() == 1 ||
           (has_no_lower_case && (word.find_first_of("AEIOUY") == std::string_view::npos ||
                                  (!is_one_of(word[0], "AEIOUS") && !is_one_of(word[1], "AEIOUYHLR"))));
}

} // namespace

bool starts_with_vowel_sound(std::string_view name) {
    const std::string folded = fold(name);
    const std::string_view word = std::string_view(folded).substr(0, folded.find_first_of(" -."));
    if (word.empty()) {
        return false;
    }
    if (const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size()); digits > 0) {
        // Eleven, eleven thousand, and eleven hundred as in a year.
        const bool is_teen = word.starts_with("11") || word.starts_with("18");
        return word.front() == '8' || (is_teen && (digits % 3 == 2 || digits == 4));
    }
    if (is_read_as_letters(name.substr(0, name.find_first_of(" -.")))) {
        return is_one_of(word.front(), "aefhilmnorsx");
    }
    const auto starts_with_any = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
    };
    if (word.front() == 'u' && word.size() > 2) {
        // Before one consonant and a vowel it is "you", unless it is the "un" or "up" of a longer word.
        const bool is_long = !is_one_of(word[1], "aeiou") && is_one_of(word[2], "aeiou");
        return starts_with_any({"unin", "unim", "unid", "unir"}) ||
               !(starts_with_any({"uni", "unanim", "ukr"}) || (is_long && !starts_with_any({"un", "up"})));
    }
    return starts_with_any({"a", "e", "i", "o", "u", "hour", "honest", "honor", "honour", "heir"}) &&
           !starts_with_any({"eu", "ewe", "once", "ouija"}) && word != "one";
}

Words possible_stems(const std::string& word) {
    Words stems = possible_singulars(word);
    for (const std::string_view ending : {"ing", "ed"}) {
        if (word.size() >= ending.size() + 2 && word.ends_with(ending)) {
            const std::string stem = word.substr(0, word.size() - ending.size());
            stems.insert(stems.end(), {stem + "e", stem});
            if (stem.back() == stem[stem.size() - 2]) {
                stems.push_back(stem.substr(0, stem.size() - 1));
            }
        }
    }
    return stems;
}

bool is_common_word(const std::string& word) {
    const std::string_view list = bundled_text("grammar/common_words.txt").value_or("");
    const auto is_listed = [&](const std::string& form) {
        for (std::size_t at = list.find(form); at != std::string_view::npos; at = list.find(form, at + 1)) {
            if ((at == 0 || list[at - 1] <= ' ') && list[at + form.size()] <= ' ') {
                return true;
            }
        }
        return false;
    };
    // "lampes" is not the plural of "lamp".
    const auto is_inflected = [&](const std::string& stem) {
        return stem.size() > 2 && (!word.ends_with('s') || with_s(stem) == word || plural_of(stem) == word) &&
               is_listed(stem);
    };
    return !word.empty() && (is_listed(word) || std::ranges::any_of(possible_stems(word), is_inflected));
}

std::string with_s(const std::string& word) {
    return word + "s";
}

Words possible_singulars(const std::string& word) {
    const auto without = [&](std::size_t letters) {
        return word.substr(0, word.size() - std::min(letters, word.size()));
    };
    if (word == other_plural_of("penny")) {
        return {"penny"};
    }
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
