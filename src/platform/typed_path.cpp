#include "platform/typed_path.hpp"

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace frupal {
namespace {

constexpr bool backslash_separates = std::filesystem::path::preferred_separator == '\\';
constexpr std::string_view separators = backslash_separates ? "/\\" : "/";

bool is_word_character(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

/// If `text` starts with a variable that is set, moves past it and gives its value.
std::optional<std::string> take_variable(std::string_view& text) {
    const bool braced = text.starts_with("${");
    const bool in_percents = backslash_separates && text.starts_with('%');
    if (!text.starts_with('$') && !in_percents) {
        return std::nullopt;
    }
    const std::string_view rest = text.substr(braced ? 2 : 1);
    const std::string name(rest.begin(), std::ranges::find_if_not(rest, is_word_character));
    const std::string_view close = braced ? "}" : in_percents ? "%" : "";
    std::optional<std::string> value =
        rest.substr(name.size()).starts_with(close) ? os::variable(name.c_str()) : std::nullopt;
    if (value) {
        text = rest.substr(name.size() + close.size());
    }
    return value;
}

} // namespace

bool looks_like_path(std::string_view typed) {
    const std::string path = expand_path(typed);
    const std::size_t dot = path.rfind('.');
    const std::string extension = dot == std::string::npos ? "" : path.substr(dot + 1);
    const bool has_extension = !extension.empty() && std::ranges::all_of(extension, is_word_character) &&
                               std::isalpha(static_cast<unsigned char>(extension.front())) != 0;
    return has_extension || path.find_first_of(separators) != std::string::npos;
}

std::string expand_path(std::string_view typed) {
    std::string path;
    std::string_view rest = trim(typed);
    if (rest.substr(0, rest.find_first_of(separators)) == "~") {
        path = os::variable(backslash_separates ? "USERPROFILE" : "HOME").value_or("~");
        rest.remove_prefix(1);
    }
    for (char quote = 0; !rest.empty();) {
        if (const std::optional<std::string> value = quote == '\'' ? std::nullopt : take_variable(rest)) {
            path += *value;
            continue;
        }
        const char next = rest.front();
        rest.remove_prefix(1);
        const bool escapes =
            next == '\\' && !backslash_separates && !rest.empty() && quote != '\'' &&
            (quote == 0 || std::string_view("\"$\\").find(rest.front()) != std::string::npos);
        if (escapes) {
            path += rest.front();
            rest.remove_prefix(1);
        } else if (quote != 0 && next == quote) {
            quote = 0;
        } else if (quote == 0 && (next == '"' || next == '\'') && rest.find(next) != std::string::npos) {
            quote = next;
        } else {
            path += next;
        }
    }
    return path;
}

std::string as_file_name(std::string_view name) {
    constexpr char32_t to_full_width = U'\uFF01' - U'!';
    std::u32string letters = decode_utf8(fold_case(join(split_at_spaces(printable(expand_path(name))), " ")));
    for (char32_t& letter : letters) {
        letter +=
            std::u32string_view(U"<>:\"|?*\\").find(letter) != std::u32string_view::npos ? to_full_width : 0;
    }
    return encode_utf8(letters);
}

std::string shown_in_full(const std::string& typed) {
    try {
        return printable(looks_like_path(typed) ? absolute_path(expand_path(typed)) : typed);
    } catch (const FileError&) {
        return printable(typed); // The current folder is gone.
    }
}

} // namespace frupal
