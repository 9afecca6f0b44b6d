#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace frupal {

enum class Encoding : std::uint8_t { utf8, utf16_little_endian, utf16_big_endian };

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

Encoding encoding_of(std::string_view bytes);
/// As UTF-8, and otherwise unchanged.
std::string decode_source(std::string_view bytes);
std::string encode_source(std::string_view text, Encoding encoding);

/// A file's bytes as UTF-8 with plain line ends and composed accents, however an editor saved them.
/// Bytes that make no sense are left for read_yaml() to point at.
std::string normalize_source(std::string_view bytes);

/// The first byte of such a text that shows the file to have been neither UTF-8 nor UTF-16.
std::optional<std::size_t> find_other_encoding(std::string_view text);

} // namespace frupal
