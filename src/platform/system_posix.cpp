#include "platform/system.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace frupal::os {

Words start_program(int argc, char** argv) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    return {argv + std::min(argc, 1), argv + argc};
}

std::optional<std::string> variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

int process_id() {
    return ::getpid();
}

bool is_running(int process) {
    return ::kill(process, 0) == 0 || errno != ESRCH;
}

std::optional<std::string> usual_folder(std::string_view in_home) {
    std::optional<std::string> home = variable("HOME");
    return home ? std::optional(home->append(in_home)) : std::nullopt;
}

std::thread start_thread(std::function<void()> work) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    // A new thread starts with its maker's mask.
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    std::thread thread(std::move(work));
    pthread_sigmask(SIG_SETMASK, &usual, nullptr);
    return thread;
}

Descriptor open(const std::filesystem::path& path, OpenFor purpose) {
    const int writing =
        O_WRONLY | O_CREAT | (purpose == OpenFor::appending ? O_APPEND : O_TRUNC | O_NOFOLLOW);
    return Descriptor(
        ::open(path.c_str(), (purpose == OpenFor::reading ? O_RDONLY : writing) | O_CLOEXEC, 0666));
}

std::ptrdiff_t read(Descriptor descriptor, std::span<char> buffer) {
    return ::read(static_cast<int>(descriptor), buffer.data(), buffer.size());
}

std::ptrdiff_t write(Descriptor descriptor, std::string_view bytes) {
    return ::write(static_cast<int>(descriptor), bytes.data(), bytes.size());
}

bool sync(Descriptor descriptor) {
    return ::fsync(static_cast<int>(descriptor)) == 0;
}

void close(Descriptor descriptor) {
    ::close(static_cast<int>(descriptor));
}

bool is_terminal(Descriptor descriptor) {
    return ::isatty(static_cast<int>(descriptor)) != 0;
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    // Until the folder is on the disk too, a power cut could bring back the old file.
    const Descriptor folder = error ? Descriptor::none : open(to.parent_path() / ".", OpenFor::reading);
    if (folder != Descriptor::none) {
        sync(folder);
        close(folder);
    }
    return error;
}

FileTime time_written(const std::filesystem::path& path) {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(path, missing);
    return missing ? FileTime() : time_point_cast<FileTime::duration>(std::chrono::file_clock::to_sys(time));
}

void touch(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::last_write_time(path, std::chrono::file_clock::now(), ignored);
}

void survive_closed_pipes() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

} // namespace frupal::os
