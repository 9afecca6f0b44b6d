#include "edit/recovery.hpp"

#include "edit/edit_error.hpp"
#include "edit/file_text.hpp"
#include "edit/parse.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/strings.hpp"
#include "platform/system.hpp"
#include "platform/system_path.hpp"
#include "world/limits.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace frupal::edit {
namespace {

/// A copy ends in this and a checksum. It is a comment, so the copy is still a world file.
constexpr std::string_view base_mark = "\n# Unsaved work, made from the file with checksum ";
constexpr std::size_t checksum_digits = 8;

/// Empty if it cannot be read.
std::string stored_in(const std::string& path) {
    try {
        return read_file(path, 2 * limits::yaml_bytes);
    } catch (const FileError&) {
        return {};
    }
}

/// The paths to which a copy's number is added, the better first.
Words recovery_stems(const std::string& world) {
    Words stems{world + ".recovery"};
    try {
        std::string flat = absolute_path(stems.front());
        std::ranges::replace_if(
            flat, [](char byte) { return byte == '/' || byte == '\\' || byte == ':'; }, '_');
        stems.push_back(data_folder() + "/" + flat);
    } catch (const FileError&) {
        return stems; // There is no data folder.
    }
    return stems;
}

Words recovery_paths(const std::string& world) {
    Words paths;
    for (const std::string& stem : recovery_stems(world)) {
        const std::string name = stem.substr(stem.size() - system_path(stem).filename().u8string().size());
        for (const std::string& file : files_by_age(path_beside(stem, "."))) {
            if (file.starts_with(name) &&
                file.find_first_not_of("0123456789", name.size()) == std::string::npos) {
                paths.push_back(stem + file.substr(name.size()));
            }
        }
    }
    std::ranges::stable_sort(paths, std::greater(), time_written);
    return paths;
}

bool can_be_edited(const std::string& bytes) {
    try {
        parse_tree("", text_of_file(bytes));
        return true;
    } catch (const EditError&) {
        return false;
    }
}

/// Returns false if the name is meant to be new, and another editor has just taken it.
bool store(const RecoveryCopy& copy, bool is_new) {
    namespace fs = std::filesystem;
    // Named like the temporary files of replace_file(), which deletes any that a killed process left.
    const std::string draft = fmt::format("{}.frupal-{}.tmp", copy.path, os::process_id());
    remove_file(draft);
    std::error_code error;
    try {
        // The first write also clears away the drafts of editors that were killed.
        is_new ? replace_file(draft, copy.stored) : append_to_file(draft, copy.stored);
    } catch (const FileError&) {
        remove_file(draft);
        throw;
    }
    // A copy, unlike a rename, refuses to replace a file.
    is_new ? void(fs::copy_file(system_path(draft), system_path(copy.path), error))
           : fs::rename(system_path(draft), system_path(copy.path), error);
    remove_file(draft);
    if (error && error != std::errc::file_exists) {
        throw FileError(error.message());
    }
    return !error;
}

void store_anew(RecoveryCopy& copy, const std::string& stem) {
    copy.path = stem;
    for (int number = 2; file_exists(copy.path) || !store(copy, true); ++number) {
        copy.path = stem + std::to_string(number);
    }
}

/// Gives the copy its path.
void store_somewhere(RecoveryCopy& copy, const std::string& world, const std::optional<RecoveryCopy>& own) {
    const Words stems = recovery_stems(world);
    try {
        copy.path = own ? own->path : "";
        if (!own || stored_in(own->path) != own->stored || !store(copy, false)) {
            store_anew(copy, stems.front());
        }
    } catch (const FileError&) {
        create_folders(data_folder());
        store_anew(copy, stems.back());
    }
}

} // namespace

std::string checksum_of(const std::string& bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return fmt::format("{:0{}x}", crc.checksum(), checksum_digits);
}

UnsavedWork RecoveryCopy::work() const {
    const std::string text = decode_source(stored);
    const std::size_t mark = text.rfind(base_mark);
    if (mark == std::string::npos || mark + base_mark.size() + checksum_digits + 1 != text.size()) {
        return {stored, ""};
    }
    return {encode_source(text.substr(0, mark), encoding_of(stored)),
            text.substr(mark + base_mark.size(), checksum_digits)};
}

void RecoveryCopy::remove() const {
    try {
        if (stored_in(path) == stored) {
            remove_file(path);
        }
    } catch (const FileError&) {
        return; // It is only offered again.
    }
}

std::optional<RecoveryCopy> latest_recovery_copy(const std::string& world, const std::string& saved,
                                                 const std::optional<RecoveryCopy>& own) {
    for (const std::string& path : recovery_paths(world)) {
        RecoveryCopy copy{path, stored_in(path)};
        const bool is_own = own && own->path == path && own->stored == copy.stored;
        if (const std::string bytes = copy.work().bytes; !is_own && bytes != saved && can_be_edited(bytes)) {
            return copy;
        }
    }
    return std::nullopt;
}

RecoveryCopy write_recovery_copy(const std::string& world, const UnsavedWork& work, Sync sync,
                                 const std::optional<RecoveryCopy>& own) {
    const std::string comment = work.base.empty() ? "" : fmt::format("{}{}\n", base_mark, work.base);
    const std::string ending = encode_source(comment, encoding_of(work.bytes));
    RecoveryCopy copy;
    copy.stored.reserve(work.bytes.size() + ending.size());
    copy.stored.append(work.bytes).append(ending);
    try {
        store_somewhere(copy, world, own);
        if (sync == Sync::yes) {
            replace_file(copy.path, copy.stored);
        }
        return copy;
    } catch (const FileError& failure) {
        throw EditError(fmt::format("Cannot keep a recovery copy of {}: {}.", world, failure.what()));
    }
}

} // namespace frupal::edit
