#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frupal {

using Words = std::vector<std::string>;

constexpr bool is_space(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
}

std::string_view trim(std::string_view text);

/// For ids, which are ASCII. Words that people type go through fold().
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// As YAML writes a text on one line. It has no control character but line breaks.
std::string double_quoted(std::string_view text);

/// Keeps empty pieces, so there is always one more than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);
Words split_at_spaces(std::string_view text);
std::string join(std::span<const std::string> pieces, std::string_view separator);

/// Whether `part` occurs in `words`, in order and with nothing between.
bool contains_phrase(const Words& words, const Words& part);

/// Decimal only, with an optional sign: "010" is ten.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Digits alone. A seed has one bit more than any other number.
std::optional<std::uint64_t> parse_seed(std::string_view text);

/// FNV-1a. Unlike std::hash, it is the same on every platform, and can be worked out by the compiler.
constexpr std::uint64_t stable_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return hash;
}

/// For tables of words, which are too short to repay a call of the library's hash or of memcmp.
struct WordHash {
    std::size_t operator()(const std::string& word) const {
        return static_cast<std::size_t>(stable_hash(word));
    }
};

struct WordOrder {
    using is_transparent = void;

    bool operator()(std::string_view left, std::string_view right) const {
        const bool differ_at_once = !left.empty() && !right.empty() && left.front() != right.front();
        return differ_at_once ? std::char_traits<char>::lt(left.front(), right.front()) : left < right;
    }
};

/// Insertions, deletions, changes and swaps of neighbours that turn one word into the other.
std::size_t edit_distance(std::string_view left, std::string_view right);

/// The candidate that `word` is most likely a misspelling of, if any is close.
std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> candidates);

} // namespace frupal
