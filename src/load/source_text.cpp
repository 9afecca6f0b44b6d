#include "load/yaml_reader.hpp"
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

std::string as_utf8(std::string_view bytes) {
    if (bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))) {
        return from_utf16(bytes, false);
    }
    if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))) {
        return from_utf16(bytes, true);
    }
    return std::string(bytes);
}

} // namespace

std::string normalize_source(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    std::string text = as_utf8(bytes);
    while (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    if (text.find('\r') != std::string::npos) {
        text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    }
    return compose(text);
}

} // namespace frupal
