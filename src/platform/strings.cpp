#include "platform/strings.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace frupal {
namespace {

std::string with_letters_moved(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= from && letter <= from + ('z' - 'a')) {
            letter = static_cast<char>(letter - from + to);
        }
    }
    return result;
}

/// Whether they are the same but for one stretch of a few letters.
bool differ_in_one_spot(std::string_view left, std::string_view right) {
    constexpr std::ptrdiff_t widest = 3;
    const auto [left_start, right_start] = std::ranges::mismatch(left, right);
    const auto [left_end, right_end] = std::mismatch(left.rbegin(), std::reverse_iterator(left_start),
                                                     right.rbegin(), std::reverse_iterator(right_start));
    return left_end.base() - left_start <= widest && right_end.base() - right_start <= widest;
}

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string lower_case(std::string_view text) {
    return with_letters_moved(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return with_letters_moved(text, 'a', 'A');
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    result.reserve(text.size() + to.size());
    for (auto found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
        result.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return result.append(text);
}

std::string double_quoted(std::string_view text) {
    return '"' + replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto found = text.find(separator); found != std::string_view::npos; found = text.find(separator)) {
        pieces.push_back(text.substr(0, found));
        text.remove_prefix(found + 1);
    }
    pieces.push_back(text);
    return pieces;
}

Words split_at_spaces(std::string_view text) {
    Words words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
    }
    return words;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
    if (pieces.size() < 2) {
        return pieces.empty() ? std::string() : pieces.front();
    }
    std::size_t size = separator.size() * (pieces.size() - 1);
    for (const std::string& piece : pieces) {
        size += piece.size();
    }
    std::string result;
    result.reserve(size);
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) {
            result += separator;
        }
        result += piece;
    }
    return result;
}

bool contains_phrase(const Words& words, const Words& part) {
    return !std::ranges::search(words, part).empty();
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    return parse_whole<std::int64_t>(text);
}

std::optional<std::uint64_t> parse_seed(std::string_view text) {
    return parse_whole<std::uint64_t>(text);
}

std::size_t edit_distance(std::string_view left, std::string_view right) {
    std::vector<std::size_t> older(right.size() + 1);
    std::vector<std::size_t> above(right.size() + 1);
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= left.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= right.size(); ++j) {
            const std::size_t change = left[i - 1] == right[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> candidates) {
    constexpr std::size_t longest_word = 64;
    if (word.size() > longest_word) {
        return std::nullopt;
    }
    constexpr std::size_t most_comparisons = 2'000'000;
    const bool is_huge_search = candidates.size() * word.size() * word.size() > most_comparisons;
    std::optional<std::string> best;
    std::size_t best_distance = std::max<std::size_t>(1, (word.size() + 1) / 3);
    for (const std::string& candidate : candidates) {
        if (candidate.size() > word.size() + best_distance ||
            (is_huge_search && !differ_in_one_spot(word, candidate))) {
            continue;
        }
        const std::size_t distance = edit_distance(word, candidate);
        // Ties go by spelling, so that the order of the candidates does not matter.
        if (distance < best_distance || (distance == best_distance && (!best || candidate < *best))) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

} // namespace frupal
