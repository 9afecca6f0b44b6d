#include "load/yaml/trimmed_text.hpp"

#include <algorithm>

namespace frupal {

TrimmedText::TrimmedText(std::string_view source) {
    text_.reserve(source.size());
    std::size_t tiles_indent = std::string::npos;
    for (std::size_t start = 0; start < source.size();) {
        const std::size_t end = std::min(source.find('\n', start), source.size());
        const std::string_view line = source.substr(start, end - start);
        std::size_t length = line.find_last_not_of(" \t") + 1;
        if (const std::size_t indent = line.find_first_not_of(' ');
            length > 0 && (tiles_indent == std::string::npos || indent <= tiles_indent)) {
            tiles_indent = line.substr(indent).starts_with("tiles:") ? indent : std::string::npos;
        } else if (tiles_indent != std::string::npos) {
            length = std::min(line.find('\t', length), line.size());
        }
        text_ += line.substr(0, length);
        if (length < line.size()) {
            cuts_.push_back({text_.size(), end - text_.size()});
        }
        text_ += source.substr(end, 1);
        start = end + 1;
    }
}

std::size_t TrimmedText::offset_in_source(std::size_t offset) const {
    const auto later = std::ranges::lower_bound(cuts_, offset, {}, &Cut::offset);
    return later == cuts_.begin() ? offset : offset + std::prev(later)->bytes;
}

} // namespace frupal
