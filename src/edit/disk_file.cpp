#include "edit/disk_file.hpp"

#include "edit/edit_error.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/strings.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

namespace frupal::edit {
namespace {

std::optional<std::string> read_if_there(const std::string& path) {
    try {
        std::optional<std::string> bytes;
        if (file_exists(path)) {
            bytes = read_file(path, limits::yaml_bytes + 1);
        }
        if (bytes && bytes->size() > limits::yaml_bytes) {
            throw FileError("it is over the limit of 16 MiB");
        }
        return bytes;
    } catch (const FileError& failure) {
        throw EditError(fmt::format("Cannot read {}: {}.", path, failure.what()));
    }
}

std::string recovery_path(const std::string& path, int number) {
    return fmt::format("{}.recovery{}", path, number > 1 ? std::to_string(number) : "");
}

int count_recovery_copies(const std::string& path) {
    int count = 0;
    while (file_exists(recovery_path(path, count + 1))) {
        ++count;
    }
    return count;
}

std::string add_recovery_copy(const std::string& path, const std::string& bytes) {
    std::string copy = recovery_path(path, count_recovery_copies(path) + 1);
    replace_file(copy, bytes);
    return copy;
}

std::string in_data_folder(const std::string& path) {
    return data_folder() + "/" +
           replace_all(replace_all(replace_all(absolute_path(path), "/", "_"), "\\", "_"), ":", "_");
}

} // namespace

DiskFile::DiskFile(std::string path) : path_(std::move(path)), known_(read_if_there(path_)) {}

bool DiskFile::has_changed() const {
    return read_if_there(path_) != known_;
}

void DiskFile::write(const std::string& bytes) {
    try {
        if (read_if_there(path_) != bytes) {
            replace_file(path_, bytes);
        }
        known_ = bytes;
    } catch (const FileError& failure) {
        throw EditError(fmt::format("Cannot write {}: {}. The file is as it was.", path_, failure.what()));
    }
}

std::string DiskFile::keep_recovery_copy(const std::string& bytes) const {
    try {
        try {
            return add_recovery_copy(path_, bytes);
        } catch (const FileError&) {
            create_folders(data_folder());
            return add_recovery_copy(in_data_folder(path_), bytes);
        }
    } catch (const FileError& failure) {
        throw EditError(fmt::format("Cannot keep a recovery copy of {}: {}.", path_, failure.what()));
    }
}

std::optional<std::string> DiskFile::recovery_copy() const {
    try {
        const std::string path = count_recovery_copies(path_) > 0 ? path_ : in_data_folder(path_);
        const int count = count_recovery_copies(path);
        return count > 0 ? std::optional(recovery_path(path, count)) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt; // There is no data folder.
    }
}

} // namespace frupal::edit
