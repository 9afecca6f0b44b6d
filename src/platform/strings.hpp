#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frupal {

using Words = std::vector<std::string>;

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

/// Insertions, deletions, changes and swaps of neighbours that turn one word into the other.
std::size_t edit_distance(std::string_view left, std::string_view right);

/// The candidate that `word` is most likely a misspelling of, if any is close.
std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> candidates);

} // namespace frupal
