#include "grammar/word_forms.hpp"

#include "grammar/plurals.hpp"
#include "platform/bundle.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <array>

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
    const auto is_small = [](char one) { return one >= 'a' && one <= 'z'; };
    // Most names need no closer look.
    if (name.size() > 1 && is_small(name[0]) && is_small(name[1]) && !is_one_of(name[0], "aeiouh")) {
        return false;
    }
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

std::string number_in_words(std::int64_t number) {
    constexpr std::array units{"",        "one",     "two",       "three",    "four",
                               "five",    "six",     "seven",     "eight",    "nine",
                               "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                               "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    constexpr std::array tens{"",      "",      "twenty",  "thirty", "forty",
                              "fifty", "sixty", "seventy", "eighty", "ninety"};
    constexpr std::array scales{"",         "thousand",    "million",    "billion",
                                "trillion", "quadrillion", "quintillion"};
    Words words;
    auto left = number < 0 ? 0 - static_cast<std::uint64_t>(number) : static_cast<std::uint64_t>(number);
    for (std::size_t scale = 0; left != 0; ++scale, left /= 1000) {
        const auto hundreds = static_cast<std::size_t>(left % 1000 / 100);
        const auto rest = static_cast<std::size_t>(left % 100);
        const bool is_joined = rest != 0 && (hundreds != 0 || (scale == 0 && left >= 1000));
        words.insert(words.begin(), {units[hundreds], hundreds != 0 ? "hundred" : "", is_joined ? "and" : "",
                                     rest < units.size() ? units[rest]
                                                         : std::string(tens[rest / 10]) +
                                                               (rest % 10 != 0 ? "-" : "") + units[rest % 10],
                                     left % 1000 != 0 ? scales[scale] : ""});
    }
    words.insert(words.begin(), number < 0 ? "minus" : "");
    std::erase(words, "");
    return number == 0 ? "zero" : join(words, " ");
}

} // namespace frupal
