#include "platform/files.hpp"

#include "platform/strings.hpp"
#include "platform/system.hpp"
#include "platform/system_path.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <ranges>
#include <utility>

namespace frupal {
namespace {

namespace fs = std::filesystem;

/// A file is first written as NAME.frupal-PROCESS.tmp.
constexpr std::string_view draft_mark = ".frupal-";
constexpr std::string_view draft_end = ".tmp";

std::string as_string(const std::u8string& text) {
    return {text.begin(), text.end()};
}

/// Without "." and "..", and with forward slashes.
std::string normalized(const fs::path& path) {
    const std::string normal = as_string(path.lexically_normal().generic_u8string());
    return is_on_a_share(as_string(path.u8string())) && !normal.starts_with("//") ? "/" + normal : normal;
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

    /// Leaves in `content` what could not be written.
    void write(std::string_view& content) const {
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

bool is_abandoned_draft(std::string_view name) {
    const std::size_t mark = name.rfind(draft_mark);
    if (mark == std::string_view::npos || !name.ends_with(draft_end)) {
        return false;
    }
    name.remove_suffix(draft_end.size());
    const std::int64_t writer = parse_integer(name.substr(mark + draft_mark.size())).value_or(0);
    return writer > 0 && std::in_range<int>(writer) && !os::is_running(static_cast<int>(writer));
}

/// A program that is killed as it writes cannot clear up after itself.
void remove_abandoned_drafts(const fs::path& folder) {
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        if (std::error_code stays; is_abandoned_draft(as_string(entry->path().filename().u8string()))) {
            fs::remove(entry->path(), stays);
        }
    }
}

} // namespace

bool is_on_a_share(std::string_view path) {
    const auto is_slash = [](char character) { return character == '/' || character == '\\'; };
    return fs::path::preferred_separator == '\\' && path.size() > 2 && is_slash(path[0]) && is_slash(path[1]);
}

fs::path system_path(const std::string& path) {
    try {
        return {std::u8string(path.begin(), path.end())};
    } catch (const fs::filesystem_error&) {
        throw FileError("Its name is not UTF-8"); // Only Windows minds.
    }
}

bool file_exists(const std::string& path) {
    std::error_code unknown;
    return fs::exists(system_path(path), unknown);
}

std::string read_file(const std::string& path, std::size_t limit) {
    refuse_special_file(system_path(path));
    return OpenFile(system_path(path), os::OpenFor::reading).read(limit);
}

std::ifstream open_file(const std::string& path) {
    refuse_special_file(system_path(path));
    std::ifstream file(system_path(path), std::ios::binary);
    if (!file) {
        fail_with_errno();
    }
    return file;
}

std::string read_file_end(const std::string& path, std::size_t limit) {
    const std::uintmax_t size = file_size(path).value_or(0);
    std::string end(static_cast<std::size_t>(std::min<std::uintmax_t>(size, limit)), '\0');
    if (!open_file(path)
             .seekg(static_cast<std::streamoff>(size - end.size()))
             .read(end.data(), std::ssize(end))) {
        throw FileError("It cannot be read");
    }
    return end;
}

std::optional<std::uintmax_t> file_size(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(system_path(path), error);
    return error ? std::nullopt : std::optional(size);
}

FileTime time_written(const std::string& path) {
    return os::time_written(system_path(path));
}

void touch_file(const std::string& path) {
    os::touch(system_path(path));
}

void sync_file(const std::string& path) {
    OpenFile(system_path(path), os::OpenFor::appending).sync();
}

void replace_file(const std::string& path, std::string_view content) {
    std::error_code error;
    // Through a link, it is the file that is replaced and not the link.
    const fs::path target = system_path(real_path(path));
    refuse_special_file(target);
    remove_abandoned_drafts(target.parent_path() / ".");
    fs::path draft = target;
    draft += std::string(draft_mark) + std::to_string(os::process_id()) + std::string(draft_end);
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
    const fs::path file = system_path(path);
    std::string_view rest = content;
    try {
        OpenFile(file, os::OpenFor::appending).write(rest);
    } catch (const FileError&) {
        // Half of a recorded command would be played as another.
        std::error_code error;
        const std::uintmax_t size = fs::file_size(file, error);
        if (const std::size_t written = content.size() - rest.size();
            !error && written > 0 && written <= size) {
            fs::resize_file(file, size - written, error);
        }
        throw;
    }
}

void create_folders(const std::string& path) {
    std::error_code error;
    fs::create_directories(system_path(path), error);
    fail_on(error);
}

std::vector<std::string> files_by_age(const std::string& folder) {
    std::vector<std::pair<FileTime, std::string>> found;
    std::error_code unreadable;
    const fs::path root = system_path(folder);
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied,
                                                unreadable);
         entry != fs::recursive_directory_iterator(); entry.increment(unreadable)) {
        if (std::error_code gone; entry->is_regular_file(gone)) {
            found.emplace_back(os::time_written(entry->path()),
                               as_string(entry->path().lexically_relative(root).generic_u8string()));
        }
    }
    std::ranges::sort(found, std::greater());
    const auto names = std::views::values(found);
    return {names.begin(), names.end()};
}

std::string absolute_path(const std::string& path) {
    std::error_code error;
    const fs::path whole = is_on_a_share(path) ? system_path(path) : fs::absolute(system_path(path), error);
    fail_on(error);
    return normalized(whole);
}

std::string real_path(const std::string& path) {
    std::error_code error;
    const fs::path real =
        is_on_a_share(path) ? system_path(path) : fs::weakly_canonical(system_path(path), error);
    fail_on(error);
    return normalized(real);
}

std::string path_beside(const std::string& file, const std::string& relative) {
    return normalized(is_on_a_share(relative) ? system_path(relative)
                                              : system_path(file).parent_path() / system_path(relative));
}

std::string title_from_path(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    const std::string stem = printable(name.substr(0, name.rfind('.')));
    Words words = split_at_spaces(replace_all(replace_all(stem, "-", " "), "_", " "));
    std::ranges::transform(words, words.begin(), capitalize);
    return join(words, " ");
}

} // namespace frupal
