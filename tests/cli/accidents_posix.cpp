#ifdef __linux__
#include "cli/accidents.hpp"

#include "platform/files.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

namespace frupal::testing {
namespace {

/// Waits for a traced program to stop. Returns false if it has ended, and leaves it for Program to collect.
bool has_stopped(const Program& program) {
    siginfo_t news{};
    REQUIRE_EQ(::waitid(P_PID, static_cast<id_t>(program.process()), &news, WEXITED | WSTOPPED | WNOWAIT), 0);
    return news.si_code == CLD_TRAPPED;
}

} // namespace

Preparation disk_full_at(std::size_t bytes) {
    return [bytes] {
        const rlimit limit{bytes, bytes};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        // As a shell leaves it.
        static_cast<void>(std::signal(SIGXFSZ, SIG_DFL));
    };
}

void obey_permissions() {
    // Another user might not be allowed to reach the program, so root stays root and loses its powers.
    ::prctl(PR_SET_SECUREBITS, SECBIT_NOROOT);
}

void write_to_full_device() {
    ::dup2(::open("/dev/full", O_WRONLY), STDOUT_FILENO);
}

void write_to_closed_pipe() {
    if (std::array<int, 2> ends{}; ::pipe(ends.data()) == 0) {
        ::dup2(ends[1], STDOUT_FILENO);
        ::close(ends[0]);
    }
    static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
}

void close_input() {
    ::close(STDIN_FILENO);
}

void be_traced() {
    // The leak sanitizer would trace it too.
    ::setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
    ::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
}

Files files_under(const std::string& folder) {
    constexpr std::size_t plenty = 1 << 20;
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder).string()] =
                read_file(entry.path().string(), plenty);
        }
    }
    return files;
}

bool kill_after_changes(const Program& program, const std::string& folder, int changes) {
    Files last = files_under(folder);
    while (has_stopped(program)) {
        if (Files now = files_under(folder); now != last) {
            last = std::move(now);
            if (--changes == 0) {
                ::kill(program.process(), SIGKILL);
                return true;
            }
        }
        ::ptrace(PTRACE_SYSCALL, program.process(), nullptr, nullptr);
    }
    return false;
}

Keyboard::Keyboard() : keys_(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    REQUIRE((keys_ != -1 && ::grantpt(keys_) == 0 && ::unlockpt(keys_) == 0));
    device_ = ::open(::ptsname(keys_), O_RDWR | O_NOCTTY | O_CLOEXEC);
}

Keyboard::~Keyboard() {
    ::close(device_);
    ::close(keys_);
}

void Keyboard::plug_in() const {
    ::dup2(device_, STDIN_FILENO);
}

void Keyboard::type(std::string_view text) const {
    REQUIRE_EQ(::write(keys_, text.data(), text.size()), std::ssize(text));
}

} // namespace frupal::testing
#endif
