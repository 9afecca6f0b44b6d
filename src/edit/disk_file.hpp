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
    /// There was no file, or an empty one.
    bool is_new() const { return !known_ || known_->empty(); }

    /// Whether something else has written or removed it since.
    bool has_changed() const;
    /// All or nothing. It leaves a file that holds these bytes already as it is.
    void write(const std::string& bytes);

    /// Writes unsaved work beside the file or, failing that, in the user's data folder. It never replaces an
    /// earlier copy. Returns the path.
    std::string keep_recovery_copy(const std::string& bytes) const;
    /// The path of the latest. Reading it is left to a DiskFile of its own.
    std::optional<std::string> recovery_copy() const;

private:
    std::string path_;
    std::optional<std::string> known_;
};

} // namespace frupal::edit
