#include "command/marks.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::marks {
namespace {

/// How many bytes the marks at the start of the text take.
std::size_t leading(std::string_view text) {
    std::string_view rest = text;
    while (rest.starts_with(opening)) {
        take(rest);
    }
    return text.size() - rest.size();
}

std::string sifted(std::string_view text, bool keeps_marks) {
    std::string kept;
    while (!text.empty()) {
        const bool is_mark = text.starts_with(opening);
        const std::string_view piece = text.substr(0, is_mark ? leading(text) : text.find(opening));
        kept += is_mark == keeps_marks ? piece : "";
        text.remove_prefix(piece.size());
    }
    return kept;
}

} // namespace

std::string of(Markup markup) {
    return std::string{opening, static_cast<char>('0' + static_cast<int>(markup.sort))} +
           std::to_string(markup.value) + closing;
}

Markup take(std::string_view& text) {
    const std::string_view mark = text.substr(0, text.find(closing));
    text.remove_prefix(std::min(mark.size() + 1, text.size()));
    return mark.size() < 2 ? Markup()
                           : Markup{static_cast<Markup::Sort>(mark[1] - '0'),
                                    static_cast<std::uint32_t>(parse_integer(mark.substr(2)).value_or(0))};
}

std::string removed(std::string text) {
    return are_in(text) ? sifted(text, false) : std::move(text);
}

std::string only(std::string_view text) {
    return sifted(text, true);
}

std::string reworded(std::string_view text, std::string_view words) {
    const std::size_t start = leading(text);
    return std::string(text.substr(0, start)).append(words) + only(text.substr(start));
}

std::string capitalized(std::string_view text) {
    if (text.empty() || text.front() != opening) {
        return capitalize(text);
    }
    const std::size_t start = leading(text);
    return capitalize(text.substr(start)).insert(0, text.substr(0, start));
}

} // namespace frupal::marks
