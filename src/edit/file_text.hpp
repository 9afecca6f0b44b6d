#pragma once

#include <span>
#include <string>

namespace frupal::edit {

/// Puts `text` in place of the bytes from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// A file as UTF-8 with plain line ends, which remembers how it was really stored.
class FileText {
public:
    /// Throws an EditError if the bytes could not be written back as they are.
    explicit FileText(std::string bytes);

    const std::string& bytes() const { return bytes_; }
    const std::string& text() const { return text_; }

    /// The bytes after these changes to text(), which are in order. New lines end as most of the old ones do.
    std::string bytes_with(std::span<const Splice> splices) const;

private:
    std::string bytes_;
    /// Decoded, with its byte-order mark and its own line ends.
    std::string stored_;
    std::size_t mark_size_ = 0;
    std::string text_;
};

} // namespace frupal::edit
