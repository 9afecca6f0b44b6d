#pragma once

#include "edit/file_text.hpp"
#include "load/yaml/parsed_file.hpp"

#include <optional>

namespace frupal::edit {

/// The bytes of a text from `begin` up to `end` have given way to `length` others.
struct Replacement {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t length = 0;
};

/// In order.
using Replacements = std::vector<Replacement>;

Replacements replacements_of(std::span<const Splice> splices);
/// Those that lead back.
Replacements inverse_of(const Replacements& replacements);

/// What parse_file() would make of `text`, which differs from `before` by these replacements.
///
/// The parser is given an outline of the text, without the entries, items and rows of tiles that lie away
/// from the replacements. Those are then put back from the old tree. None if that might give another result,
/// if the outline has a problem or an accent that is not composed, or if the texts differ elsewhere.
std::optional<ParsedFile> reparse(const ParsedFile& before, std::string_view text,
                                  const Replacements& replacements);

} // namespace frupal::edit
