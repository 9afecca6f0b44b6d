#include "cli/program.hpp"
#include "platform/strings.hpp"
#include "support/changed_variable.hpp"

#include <boost/nowide/convert.hpp>
#include <doctest/doctest.h>
#include <windows.h>

#include <array>
#include <utility>

namespace frupal::testing {
namespace {

/// Handles have 32 bits that matter.
HANDLE handle_of(int number) {
    return LongToHandle(number); // NOLINT(performance-no-int-to-ptr)
}

/// Only the end that the child gets is inherited.
std::array<HANDLE, 2> make_pipe(std::size_t childs_end) {
    constexpr DWORD capacity = 1 << 16;
    std::array<HANDLE, 2> ends{};
    REQUIRE(CreatePipe(ends.data(), &ends[1], nullptr, capacity));
    SetHandleInformation(ends.at(childs_end), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return ends;
}

} // namespace

Program::Program(const ScratchFolder& folder, std::vector<std::string> arguments) : folder_(&folder) {
    arguments.insert(arguments.begin(), FRUPAL_PROGRAM);
    for (std::string& argument : arguments) {
        argument = '"' + replace_all(argument, "\"", "\\\"") + '"';
    }
    const ChangedVariable data("XDG_DATA_HOME", folder.path("home"));
    const ChangedVariable settings("XDG_CONFIG_HOME", folder.path("home"));
    const std::array<HANDLE, 2> in = make_pipe(0);
    const std::array<HANDLE, 2> out = make_pipe(1);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOW start{
        .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = in[0], .hStdOutput = out[1]};
    start.hStdError = CreateFileW(boost::nowide::widen(folder.path("stderr")).c_str(), GENERIC_WRITE,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, CREATE_ALWAYS, 0, nullptr);
    PROCESS_INFORMATION started{};
    REQUIRE(CreateProcessW(nullptr, boost::nowide::widen(join(arguments, " ")).data(), nullptr, nullptr, TRUE,
                           0, nullptr, boost::nowide::widen(folder.path()).c_str(), &start, &started));
    for (const HANDLE handle : {started.hThread, start.hStdInput, start.hStdOutput, start.hStdError}) {
        CloseHandle(handle);
    }
    process_ = HandleToLong(started.hProcess);
    input_ = HandleToLong(in[1]);
    output_ = HandleToLong(out[0]);
}

Program::~Program() {
    TerminateProcess(handle_of(process_), 1);
    for (const int handle : {process_, input_, output_}) {
        CloseHandle(handle_of(std::max(handle, 0)));
    }
}

void Program::send(std::string_view bytes) const {
    DWORD count = 0;
    WriteFile(handle_of(input_), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
}

bool Program::fill() {
    std::array<char, 4096> buffer{};
    DWORD count = 0;
    const bool has_more = ReadFile(handle_of(output_), buffer.data(), buffer.size(), &count, nullptr) != 0;
    unread_.append(buffer.data(), count);
    return has_more;
}

Finished Program::finish() {
    CloseHandle(handle_of(std::exchange(input_, -1)));
    while (fill()) {
    }
    DWORD status = 0;
    WaitForSingleObject(handle_of(process_), INFINITE);
    GetExitCodeProcess(handle_of(process_), &status);
    return {static_cast<int>(status), std::move(unread_), folder_->read("stderr")};
}

} // namespace frupal::testing
