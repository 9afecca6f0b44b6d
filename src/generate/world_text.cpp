#include "generate/world_text.hpp"

#include "load/provenance.hpp"
#include "platform/unicode.hpp"

namespace frupal::generation {

std::string opening_comment(std::string_view kind, const Recipe& recipe, int size) {
    const Provenance provenance{std::string(kind), std::to_string(recipe.seed), std::to_string(size),
                                std::string(difficulty_ids.at(static_cast<std::size_t>(recipe.difficulty)))};
    return provenance.comment() +
           "#\n# It was won before it was written. After a change, `frupal solve` will try again.\n";
}

std::string folded_block(std::string_view prose, int indent) {
    constexpr int width = 112;
    const std::string line_start = "\n" + std::string(static_cast<std::size_t>(indent), ' ');
    return ">-" + line_start + join(wrap(join(split_at_spaces(prose), " "), width - indent), line_start) +
           "\n";
}

} // namespace frupal::generation
