#include "generate/world_text.hpp"

#include "platform/strings.hpp"

namespace frupal::generation {

std::string folded_block(std::string_view prose, std::size_t indent) {
    constexpr std::size_t width = 112;
    std::string text = ">-";
    std::size_t column = width;
    for (const std::string& word : split_at_spaces(prose)) {
        const bool wraps = column + 1 + word.size() > width;
        text += (wraps ? "\n" + std::string(indent, ' ') : " ") + word;
        column = (wraps ? indent : column + 1) + word.size();
    }
    return text + "\n";
}

} // namespace frupal::generation
