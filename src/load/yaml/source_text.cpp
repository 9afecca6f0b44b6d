#include "load/yaml/source_text.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

// Damaged UTF-16 becomes a zero, which find_other_encoding() then points at.
#define BOOST_NOWIDE_REPLACEMENT_CHARACTER 0
#define BOOST_NOWIDE_NO_LIB
#include <boost/nowide/utf/convert.hpp>

#include <bit>
#include <cstring>

namespace frupal {
namespace {

/// Converts between the file's byte order and this machine's, in either direction.
void swap_if_foreign(std::u16string& units, Encoding encoding) {
    if ((encoding == Encoding::utf16_big_endian) != (std::endian::native == std::endian::big)) {
        for (char16_t& unit : units) {
            unit = std::rotl<std::uint16_t>(unit, 8);
        }
    }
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
    if (encoding == Encoding::utf8) {
        return std::string(bytes);
    }
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    swap_if_foreign(units, encoding);
    return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

std::string encode_source(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::utf8) {
        return std::string(text);
    }
    std::u16string units =
        boost::nowide::utf::convert_string<char16_t>(text.data(), text.data() + text.size());
    swap_if_foreign(units, encoding);
    return {reinterpret_cast<const char*>(units.data()), 2 * units.size()};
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
