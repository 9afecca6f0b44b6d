#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace frupal {

/// A file's text without the spaces and tabs at the ends of its lines. Nobody can see them, but YAML keeps
/// them in a block of text, or fails on them. Under `tiles` the spaces stay, since one may be a tile.
class TrimmedText {
public:
    explicit TrimmedText(std::string_view source);

    const std::string& text() const { return text_; }
    std::size_t offset_in_source(std::size_t offset) const;

private:
    struct Cut {
        /// In the trimmed text.
        std::size_t offset = 0;
        /// With all the cuts before it.
        std::size_t bytes = 0;
    };

    std::string text_;
    std::vector<Cut> cuts_;
};

} // namespace frupal
