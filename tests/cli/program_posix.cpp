#include "cli/program.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

namespace frupal::testing {

Program::Program(const ScratchFolder& folder, std::vector<std::string> arguments)
    : Program(folder, std::move(arguments), [] {}) {}

Program::Program(const ScratchFolder& folder, std::vector<std::string> arguments,
                 const std::function<void()>& prepare)
    : folder_(&folder) {
    // The program may have ended before it is sent its input.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    arguments.insert(arguments.begin(), FRUPAL_PROGRAM);
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        pointers[index] = arguments[index].data();
    }
    std::array<int, 2> in{};
    std::array<int, 2> out{};
    REQUIRE_EQ(::pipe(in.data()), 0);
    REQUIRE_EQ(::pipe(out.data()), 0);
    process_ = ::fork();
    REQUIRE_NE(process_, -1);
    if (process_ == 0) {
        ::dup2(in[0], STDIN_FILENO);
        ::dup2(out[1], STDOUT_FILENO);
        ::dup2(::creat(folder.path("stderr").c_str(), S_IRUSR | S_IWUSR), STDERR_FILENO);
        ::close(in[1]);
        ::close(out[0]);
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}) {
            ::setenv(name, folder.path("home").c_str(), 1);
        }
        if (::chdir(folder.path().c_str()) == 0) {
            prepare();
            ::execv(pointers.front(), pointers.data());
        }
        ::_exit(127);
    }
    ::close(in[0]);
    ::close(out[1]);
    // A second program must not hold this one's pipes open.
    ::fcntl(in[1], F_SETFD, FD_CLOEXEC);
    ::fcntl(out[0], F_SETFD, FD_CLOEXEC);
    input_ = in[1];
    output_ = out[0];
}

Program::~Program() {
    if (process_ > 0) {
        ::kill(process_, SIGKILL);
        ::waitpid(process_, nullptr, 0);
    }
    if (input_ != -1) {
        ::close(input_);
    }
    ::close(output_);
}

void Program::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(input_, bytes.data(), bytes.size());
        if (count <= 0) {
            return;
        }
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void Program::interrupt() const {
    ::kill(process_, SIGINT);
}

bool Program::fill() {
    constexpr int patience_ms = 60'000;
    pollfd wanted{.fd = output_, .events = POLLIN, .revents = 0};
    REQUIRE_MESSAGE(::poll(&wanted, 1, patience_ms) == 1, "the program neither wrote nor ended");
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(output_, buffer.data(), buffer.size());
    unread_.append(buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    return count > 0;
}

Finished Program::finish() {
    ::close(std::exchange(input_, -1));
    while (fill()) {
    }
    int status = 0;
    ::waitpid(std::exchange(process_, -1), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, std::move(unread_), folder_->read("stderr")};
}

} // namespace frupal::testing
