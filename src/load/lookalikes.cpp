#include "load/lookalikes.hpp"

#include <array>

namespace frupal {

std::string_view advice_on_lookalikes(std::string_view message, std::string_view source_from_there) {
    struct Lookalike {
        std::string_view character;
        std::string_view name;
        std::string_view advice;
    };
    constexpr std::string_view curly = " (curly quotes do not quote; use straight ones)";
    constexpr std::string_view unseen = " (there is an invisible character in it; type it again)";
    constexpr auto lookalikes = std::to_array<Lookalike>({
        {"\u201C", "curly quote", curly},
        {"\u201D", "curly quote", curly},
        {"\u201E", "curly quote", curly},
        {"\u2018", "curly quote", curly},
        {"\u00A0", "no-break space", " (there is a no-break space here; use a plain one)"},
        {"\u200B", "invisible", unseen},
        {"\uFEFF", "invisible", unseen},
    });
    for (const Lookalike& one : lookalikes) {
        if (source_from_there.starts_with(one.character) ||
            message.find(one.character) != std::string_view::npos) {
            return message.find(one.name) == std::string_view::npos ? one.advice : "";
        }
    }
    return {};
}

} // namespace frupal
