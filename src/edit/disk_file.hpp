#pragma once

#include <optional>
#include <string>

namespace frupal::edit {

/// A document's file, as it was when it was last read or written. All throw an EditError that names the file.
class DiskFile {
public:
    /// The file need not exist.
    explicit DiskFile(std::string path);

    const std::string& path() const { return path_; }
    /// None if there was no file.
    const std::optional<std::string>& known() const { return known_; }
    const std::string& checksum() const { return checksum_; }
    /// There was no file, or an empty one.
    bool is_new() const { return !known_ || known_->empty(); }

    /// Whether something else has written or removed it since.
    bool has_changed() const;
    /// All or nothing. It leaves a file that holds these bytes already as it is.
    void write(const std::string& bytes);

private:
    std::string path_;
    std::optional<std::string> known_;
    std::string checksum_;
};

} // namespace frupal::edit
