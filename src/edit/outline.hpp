#pragma once

#include "edit/reparse.hpp"

namespace frupal::edit {

/// Takes the places of one text to another, in which stretches have grown or shrunk.
class Shifts {
public:
    /// All that is at or after `from` moves this much further. Call it in the order of the text.
    void add(std::size_t from, std::ptrdiff_t bytes, std::ptrdiff_t lines);

    Spot operator()(Spot spot) const;
    std::size_t operator()(std::size_t offset) const {
        return (*this)(Spot{.offset = static_cast<std::uint32_t>(offset)}).offset;
    }

private:
    struct Shift {
        std::size_t from = 0;
        std::ptrdiff_t bytes = 0;
        std::ptrdiff_t lines = 0;
    };

    /// Each includes those before it.
    std::vector<Shift> shifts_{{}};
};

/// A stretch of an edited text whose meaning is known, so that the parser need not see it. It holds items,
/// entries or rows, but never the first or the last of their list, map or block.
struct Omission {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::ptrdiff_t lines = 0;
    /// In the old tree.
    std::span<const Node> items;
    std::span<const Entry> entries;
    std::vector<std::string_view> rows;
    /// For rows, the offset of their `|`.
    std::size_t block = 0;
};

/// What can be left out of an edited text. It points into the text and the old tree.
struct Outline {
    /// From the old text to the edited one.
    Shifts shifts;
    /// In order.
    std::vector<Omission> omissions;
};

/// None if the texts differ anywhere else, or if a warning or an alias may depend on what is not left out.
std::optional<Outline> outline_of(const ParsedFile& before, std::string_view text,
                                  const Replacements& replacements);

} // namespace frupal::edit
