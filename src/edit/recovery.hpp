#pragma once

#include <optional>
#include <string>

namespace frupal::edit {

/// A version of a world that has not been saved.
struct UnsavedWork {
    std::string bytes;
    /// The checksum of the file that it was made from; empty if that is not known.
    std::string base;
};

std::string checksum_of(const std::string& bytes);

/// A file of unsaved work, as this editor last read or wrote it. Another editor may have taken it over since,
/// so it is replaced or deleted only while it still holds `stored`.
struct RecoveryCopy {
    std::string path;
    std::string stored;

    UnsavedWork work() const;
    void remove() const;
};

/// The latest copy of a world that has something other than `saved` in it, apart from this editor's own.
std::optional<RecoveryCopy> latest_recovery_copy(const std::string& world, const std::string& saved,
                                                 const std::optional<RecoveryCopy>& own);

/// Waiting for the disk after every edit would be felt, and only a power cut calls for it.
enum class Sync : bool { no, yes };

/// Writes over `own`, or else to a new name beside the world or, failing that, in the user's data folder.
/// Throws an EditError if it cannot.
RecoveryCopy write_recovery_copy(const std::string& world, const UnsavedWork& work, Sync sync,
                                 const std::optional<RecoveryCopy>& own = {});

} // namespace frupal::edit
