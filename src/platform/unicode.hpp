#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every std::string in the program is UTF-8.
namespace frupal {

/// The offset of the first byte that is not valid UTF-8.
std::optional<std::size_t> find_invalid_utf8(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// Invalid bytes become U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);
std::string encode_utf8(char32_t character);

/// Characters that steer a terminal instead of printing, line breaks and tabs included.
bool is_control(char32_t character);
bool is_letter_or_digit(char32_t character);

/// Any bytes as one line that is safe to print: controls become spaces and invalid bytes U+FFFD.
std::string printable(std::string_view text);

/// Joins letters with their accents (NFC).
std::string compose(std::string_view text);

/// The form in which words are compared: lower case, without accents.
std::string fold(std::string_view text);

/// Lower case in any script, with its accents.
std::string fold_case(std::string_view text);

/// The folded words of a text. Apostrophes vanish; all other punctuation separates.
std::vector<std::string> words_of(std::string_view text);

/// The first so many characters.
std::string first_letters(std::string_view text, std::size_t count);

std::string capitalize(std::string_view text);
bool starts_with_capital(std::string_view text);

/// Width on a terminal: 0, 1 or 2 for a character.
int columns(char32_t character);
int columns(std::string_view text);

/// The longest start of `text` that fits in `width` columns.
std::string clip(std::string_view text, int width);

/// Breaks at spaces and line breaks, or inside a word that is too long. A line keeps its indentation.
std::vector<std::string> wrap(std::string_view text, int width);

} // namespace frupal
