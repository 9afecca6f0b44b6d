#include "load/yaml/source_text.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

namespace frupal {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string characters;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        const char32_t first = static_cast<unsigned char>(bytes[index]);
        const char32_t second = static_cast<unsigned char>(bytes[index + 1]);
        const char32_t unit = big_endian ? first << 8 | second : second << 8 | first;
        if ((unit & 0xFC00) == 0xDC00 && !characters.empty() && (characters.back() & ~0x3FFU) == 0xD800) {
            characters.back() = 0x10000 + ((characters.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            characters += unit;
        }
    }
    return encode_utf8(characters);
}

} // namespace

Encoding encoding_of(std::string_view bytes) {
    if (bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))) {
        return Encoding::utf16_little_endian;
    }
    if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))) {
        return Encoding::utf16_big_endian;
    }
    return Encoding::utf8;
}

std::string decode_source(std::string_view bytes) {
    const Encoding encoding = encoding_of(bytes);
    return encoding == Encoding::utf8 ? std::string(bytes)
                                      : from_utf16(bytes, encoding == Encoding::utf16_big_endian);
}

std::string encode_source(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::utf8) {
        return std::string(text);
    }
    std::string bytes;
    const auto add = [&](char32_t unit) {
        const int first_shift = encoding == Encoding::utf16_big_endian ? 8 : 0;
        bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
    };
    for (const char32_t character : decode_utf8(text)) {
        if (character >= 0x10000) {
            add(0xD800 + ((character - 0x10000) >> 10));
        }
        add(character >= 0x10000 ? 0xDC00 + (character & 0x3FF) : character);
    }
    return bytes;
}

std::string normalize_source(std::string_view bytes) {
    std::string text = decode_source(bytes);
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byte_order_mark)) {
        start += byte_order_mark.size();
    }
    text.erase(0, start);
    if (text.find('\r') != std::string::npos) {
        text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    }
    return compose(text);
}

std::optional<std::size_t> find_other_encoding(std::string_view text) {
    // UTF-32 passes for either, with a zero for every other character.
    const std::size_t zero = text.find('\0');
    const std::optional<std::size_t> invalid = find_invalid_utf8(text.substr(0, zero));
    return invalid || zero == std::string_view::npos ? invalid : zero;
}

} // namespace frupal
