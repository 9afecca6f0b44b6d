#include "edit/disk_file.hpp"

#include "edit/edit_error.hpp"
#include "edit/recovery.hpp"
#include "platform/files.hpp"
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

} // namespace

DiskFile::DiskFile(std::string path)
    : path_(std::move(path)), known_(read_if_there(path_)), checksum_(checksum_of(known_.value_or(""))) {}

bool DiskFile::has_changed() const {
    return read_if_there(path_) != known_;
}

void DiskFile::write(const std::string& bytes) {
    try {
        if (read_if_there(path_) != bytes) {
            replace_file(path_, bytes);
        }
        known_ = bytes;
        checksum_ = checksum_of(bytes);
    } catch (const FileError& failure) {
        throw EditError(fmt::format("Cannot write {}: {}. The file is as it was.", path_, failure.what()));
    }
}

} // namespace frupal::edit
