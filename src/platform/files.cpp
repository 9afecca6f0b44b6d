#include "platform/files.hpp"

#include "platform/system.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <utility>

namespace frupal {
namespace {

namespace fs = std::filesystem;

fs::path system_path(const std::string& path) {
    try {
        return {std::u8string(path.begin(), path.end())};
    } catch (const fs::filesystem_error&) {
        throw FileError("Its name is not UTF-8"); // Only Windows minds.
    }
}

[[noreturn]] void fail_with_errno() {
    throw FileError(std::generic_category().message(errno));
}

void fail_on(const std::error_code& error) {
    if (error) {
        throw FileError(error.message());
    }
}

class OpenFile {
public:
    OpenFile(const fs::path& path, os::OpenFor purpose) : descriptor_(os::open(path, purpose)) {
        if (descriptor_ == os::Descriptor::none) {
            fail_with_errno();
        }
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { os::close(descriptor_); }

    std::string read(std::size_t limit) const {
        std::string content;
        std::array<char, 16384> buffer{};
        while (content.size() < limit) {
            const auto count = os::read(
                descriptor_, std::span(buffer).first(std::min(buffer.size(), limit - content.size())));
            if (count == 0) {
                break;
            }
            content.append(buffer.data(), transferred(count));
        }
        return content;
    }

    void write(std::string_view content) const {
        while (!content.empty()) {
            content.remove_prefix(transferred(os::write(descriptor_, content)));
        }
    }

    void sync() const {
        if (!os::sync(descriptor_)) {
            fail_with_errno();
        }
    }

private:
    static std::size_t transferred(std::ptrdiff_t count) {
        if (count < 0 && errno != EINTR) {
            fail_with_errno();
        }
        return count < 0 ? 0 : static_cast<std::size_t>(count);
    }

    os::Descriptor descriptor_;
};

void refuse_special_file(const fs::path& path) {
    std::error_code unknown;
    const fs::file_status status = fs::status(path, unknown);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        throw FileError(fs::is_directory(status) ? "It is a folder" : "It is not an ordinary file");
    }
}

/// It is closed on return, since Windows will not rename an open file.
void write_draft(const fs::path& draft, fs::file_status old, std::string_view content) {
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw FileError("It is read-only");
    }
    const OpenFile file(draft, os::OpenFor::writing_anew);
    if (std::error_code unsupported; fs::exists(old)) {
        fs::permissions(draft, old.permissions(), unsupported);
    }
    file.write(content);
    file.sync();
}

} // namespace

bool file_exists(const std::string& path) {
    std::error_code unknown;
    return fs::exists(system_path(path), unknown);
}

std::string read_file(const std::string& path, std::size_t limit) {
    refuse_special_file(system_path(path));
    return OpenFile(system_path(path), os::OpenFor::reading).read(limit);
}

void replace_file(const std::string& path, std::string_view content) {
    std::error_code error;
    // Through a link, it is the file that is replaced and not the link.
    const fs::path target = fs::weakly_canonical(system_path(path), error);
    fail_on(error);
    refuse_special_file(target);
    fs::path draft = target;
    draft += "." + std::to_string(os::process_id()) + ".tmp";
    try {
        write_draft(draft, fs::status(target, error), content);
        fail_on(os::rename_over(draft, target));
    } catch (const FileError&) {
        fs::remove(draft, error);
        throw;
    }
}

void remove_file(const std::string& path) {
    std::error_code error;
    fs::remove(system_path(path), error);
    fail_on(error);
}

void append_to_file(const std::string& path, std::string_view content) {
    OpenFile(system_path(path), os::OpenFor::appending).write(content);
}

void create_folders(const std::string& path) {
    std::error_code error;
    fs::create_directories(system_path(path), error);
    fail_on(error);
}

std::vector<std::string> files_by_age(const std::string& folder) {
    std::vector<std::pair<fs::file_time_type, std::string>> found;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(system_path(folder), unreadable)) {
        const std::u8string name = entry.path().filename().u8string();
        found.emplace_back(entry.last_write_time(unreadable), std::string(name.begin(), name.end()));
    }
    std::ranges::sort(found, std::greater());
    std::vector<std::string> names;
    names.reserve(found.size());
    for (auto& [time, name] : found) {
        names.push_back(std::move(name));
    }
    return names;
}

std::string absolute_path(const std::string& path) {
    std::error_code error;
    const std::u8string whole = fs::absolute(system_path(path), error).lexically_normal().generic_u8string();
    fail_on(error);
    return {whole.begin(), whole.end()};
}

std::string path_beside(const std::string& file, const std::string& relative) {
    const std::u8string path =
        (system_path(file).parent_path() / system_path(relative)).lexically_normal().generic_u8string();
    return {path.begin(), path.end()};
}

} // namespace frupal
