#pragma once

#include <span>
#include <string>
#include <string_view>

// A file is edited as UTF-8 with plain line ends, and keeps the way in which it was really stored.
namespace frupal::edit {

/// Puts `text` in place of the bytes from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// Throws an EditError if the bytes could not be written back as they are.
std::string text_of_file(std::string_view bytes);

/// The bytes after these changes to their text, which are in order. New lines end as most of the old ones do.
std::string file_with(std::string_view bytes, std::span<const Splice> splices);

} // namespace frupal::edit
