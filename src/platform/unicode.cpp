#include "platform/unicode.hpp"

#include "platform/strings.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace frupal {
namespace {

constexpr char32_t replacement = U'\uFFFD';

struct Decoded {
    char32_t character;
    std::size_t length;
    bool valid;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_int32_t code_of(char32_t character) {
    return static_cast<utf8proc_int32_t>(character);
}

Decoded decode_first(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0x80) {
        return {static_cast<char32_t>(text.front()), 1, true};
    }
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &code);
    if (length <= 0) {
        return {replacement, 1, false};
    }
    return {static_cast<char32_t>(code), static_cast<std::size_t>(length), true};
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const auto length = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                                     static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    if (length < 0) {
        return std::string(text);
    }
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(length)};
}

/// Sorting a run of accents takes the square of its length, so one that no script needs is cut into pieces.
std::size_t length_to_compose(std::string_view text) {
    constexpr int most_marks = 32;
    std::size_t length = 0;
    for (int marks = 0; length < text.size() && marks < most_marks;) {
        const Decoded next = decode_first(text.substr(length));
        const utf8proc_category_t category =
            next.length > 1 ? utf8proc_category(code_of(next.character)) : UTF8PROC_CATEGORY_CN;
        marks = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME ? marks + 1 : 0;
        length += next.length;
    }
    return length;
}

void wrap_line(std::string_view line, int width, std::vector<std::string>& lines) {
    std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    line.remove_prefix(indent);
    if (static_cast<int>(indent) * 2 > width) {
        indent = 0;
    }
    do {
        std::size_t length = clip(line, width - static_cast<int>(indent)).size();
        if (length < line.size()) {
            const std::size_t space = line.rfind(' ', length);
            length = space != std::string_view::npos ? space : std::max(length, decode_first(line).length);
        }
        lines.push_back(std::string(indent, ' ').append(trim(line.substr(0, length))));
        line = trim(line.substr(length));
    } while (!line.empty());
}

} // namespace

std::optional<std::size_t> find_invalid_utf8(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const Decoded next = decode_first(text.substr(offset));
        if (!next.valid) {
            return offset;
        }
        offset += next.length;
    }
    return std::nullopt;
}

std::u32string decode_utf8(std::string_view text) {
    std::u32string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const Decoded next = decode_first(text);
        result += next.character;
        text.remove_prefix(next.length);
    }
    return result;
}

std::string encode_utf8(char32_t character) {
    return encode_utf8(std::u32string_view(&character, 1));
}

std::string encode_utf8(std::u32string_view text) {
    std::string result;
    result.reserve(text.size());
    for (const char32_t character : text) {
        if (character < 0x80) {
            result += static_cast<char>(character);
            continue;
        }
        const utf8proc_int32_t code =
            code_of(utf8proc_codepoint_valid(code_of(character)) ? character : replacement);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = static_cast<std::size_t>(utf8proc_encode_char(code, bytes.data()));
        result.append(reinterpret_cast<const char*>(bytes.data()), length);
    }
    return result;
}

bool is_control(char32_t character) {
    const bool turns_text_round =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || turns_text_round;
}

bool is_letter_or_digit(char32_t character) {
    if (character >= U'a' && character <= U'z') {
        return true;
    }
    const utf8proc_category_t category = utf8proc_category(code_of(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string(text);
    }
    std::u32string characters = decode_utf8(text);
    std::ranges::replace_if(characters, is_control, U' ');
    return encode_utf8(characters);
}

std::string compose(std::string_view text) {
    if (is_ascii(text)) {
        return std::string(text);
    }
    std::string result;
    while (!text.empty()) {
        const std::size_t length = length_to_compose(text);
        result += mapped(text.substr(0, length), UTF8PROC_STABLE | UTF8PROC_COMPOSE);
        text.remove_prefix(length);
    }
    return result;
}

std::string fold(std::string_view text) {
    if (is_ascii(text)) {
        return lower_case(text);
    }
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                            UTF8PROC_STRIPMARK | UTF8PROC_IGNORE | UTF8PROC_LUMP);
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string fold_case(std::string_view text) {
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::vector<std::string> words_of(std::string_view text) {
    constexpr std::size_t usual_words = 4;
    std::vector<std::string> words;
    words.reserve(text.find(' ') == std::string_view::npos ? 0 : usual_words);
    const std::string folded = fold(text);
    bool in_word = false;
    for (std::string_view rest = folded; !rest.empty();) {
        const auto plain = static_cast<std::size_t>(
            std::ranges::find_if(rest, [](char byte) { return byte < 'a' || byte > 'z'; }) - rest.begin());
        const Decoded next = decode_first(rest);
        const std::string_view piece = rest.substr(0, std::max(plain, next.length));
        if (plain > 0 || (next.character != U' ' && is_letter_or_digit(next.character))) {
            in_word ? words.back().append(piece) : words.emplace_back(piece);
            in_word = true;
        } else if (next.character != U'\'') {
            in_word = false;
        }
        rest.remove_prefix(piece.size());
    }
    return words;
}

std::string first_letters(std::string_view text, std::size_t count) {
    const auto is_one_too_many = [&count](char byte) { return (byte & 0xC0) != 0x80 && count-- == 0; };
    return {text.begin(), std::ranges::find_if(text, is_one_too_many)};
}

std::string capitalize(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    if (text.front() >= 'a' && text.front() <= 'z') {
        std::string result(text);
        result.front() = static_cast<char>(text.front() - 'a' + 'A');
        return result;
    }
    const Decoded first = decode_first(text);
    return encode_utf8(static_cast<char32_t>(utf8proc_totitle(code_of(first.character))))
        .append(text.substr(first.length));
}

bool starts_with_capital(std::string_view text) {
    return !text.empty() && utf8proc_category(code_of(decode_first(text).character)) == UTF8PROC_CATEGORY_LU;
}

int columns(char32_t character) {
    // Nearly all of a frame is ASCII, lines and blocks, and utf8proc's tables are seldom in the cache.
    const bool is_common =
        (character >= U' ' && character <= U'~') || (character >= U'─' && character <= U'▟');
    return is_common ? 1 : utf8proc_charwidth(code_of(character));
}

int columns(std::string_view text) {
    int total = 0;
    while (!text.empty()) {
        const Decoded next = decode_first(text);
        total += columns(next.character);
        text.remove_prefix(next.length);
    }
    return total;
}

std::string clip(std::string_view text, int width) {
    std::size_t length = 0;
    while (length < text.size()) {
        const Decoded next = decode_first(text.substr(length));
        width -= columns(next.character);
        if (width < 0) {
            break;
        }
        length += next.length;
    }
    return std::string(text.substr(0, length));
}

std::vector<std::string> wrap(std::string_view text, int width) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        wrap_line(line, std::max(width, 1), lines);
    }
    return lines;
}

} // namespace frupal
