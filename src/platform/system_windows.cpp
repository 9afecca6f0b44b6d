#include "platform/system.hpp"

#include <boost/nowide/convert.hpp>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

// After windows.h, which it needs.

#include <shellapi.h>

#include <algorithm>
#include <bit>
#include <iostream>
#include <sstream>

namespace frupal::os {
namespace {

using boost::nowide::narrow;
using boost::nowide::widen;

HANDLE handle_of(Descriptor descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(descriptor)));
}

/// Sends a C++ stream's text through write(), whole characters at a time.
class ConsoleBuffer : public std::stringbuf {
public:
    ConsoleBuffer(std::ostream& stream, Descriptor descriptor) : stream_(stream), descriptor_(descriptor) {
        if (is_terminal(descriptor)) {
            earlier_ = stream.rdbuf(this);
            stream.setf(std::ios::unitbuf);
        }
    }
    ConsoleBuffer(const ConsoleBuffer&) = delete;
    ConsoleBuffer& operator=(const ConsoleBuffer&) = delete;
    ~ConsoleBuffer() override {
        if (earlier_ != nullptr) {
            stream_.rdbuf(earlier_);
        }
    }

private:
    int sync() override {
        const bool written = write(descriptor_, view()) >= 0;
        str("");
        return written ? 0 : -1;
    }

    std::ostream& stream_;
    Descriptor descriptor_;
    std::streambuf* earlier_ = nullptr;
};

std::ptrdiff_t read_console(HANDLE console, std::span<char> buffer) {
    constexpr wchar_t end_of_input = L'\x1a';
    // No unit of UTF-16 takes more than three bytes.
    std::wstring typed(std::min<std::size_t>(buffer.size() / 3, 8192), L'\0');
    DWORD count = 0;
    const bool has_more =
        ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr) != 0;
    typed.resize(has_more && typed.front() != end_of_input ? count : 0);
    return static_cast<std::ptrdiff_t>(narrow(typed).copy(buffer.data(), buffer.size()));
}

/// PDCurses trusts LINES and COLS over the window, and exits if they are too large. It copies the environment
/// before main() starts, so only a new process can be rid of them.
void restart_without_size_variables() {
    if (!is_terminal(Descriptor::output) || (!variable("LINES") && !variable("COLS"))) {
        return;
    }
    SetEnvironmentVariableW(L"LINES", nullptr);
    SetEnvironmentVariableW(L"COLS", nullptr);
    constexpr DWORD longest_path = 32768;
    std::wstring program(longest_path, L'\0');
    GetModuleFileNameW(nullptr, program.data(), longest_path);
    std::wstring command = GetCommandLineW();
    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &child) != 0) {
        // Ctrl-C is the new process's to handle.
        SetConsoleCtrlHandler(nullptr, TRUE);
        WaitForSingleObject(child.hProcess, INFINITE);
        DWORD status = 0;
        GetExitCodeProcess(child.hProcess, &status);
        ExitProcess(status);
    }
}

} // namespace

Words start_program(int /*argc*/, char** /*argv*/) {
    restart_without_size_variables();
    for (const Descriptor stream : {Descriptor::input, Descriptor::output, Descriptor::errors}) {
        static_cast<void>(_setmode(static_cast<int>(stream), _O_BINARY));
    }
    static ConsoleBuffer output(std::cout, Descriptor::output);
    static ConsoleBuffer errors(std::cerr, Descriptor::errors);

    // main()'s own arguments have lost whatever the system's code page lacks.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    Words arguments;
    std::transform(wide + std::min(count, 1), wide + count, std::back_inserter(arguments),
                   [](const wchar_t* argument) { return narrow(argument); });
    LocalFree(wide);
    return arguments;
}

std::optional<std::string> variable(const char* name) {
    const wchar_t* value = _wgetenv(widen(name).c_str());
    return value != nullptr && *value != L'\0' ? std::optional(narrow(value)) : std::nullopt;
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

bool is_running(int process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    if (handle == nullptr) {
        return GetLastError() != ERROR_INVALID_PARAMETER;
    }
    const bool running = WaitForSingleObject(handle, 0) != WAIT_OBJECT_0;
    CloseHandle(handle);
    return running;
}

std::optional<std::string> usual_folder(std::string_view /*in_home*/) {
    return variable("APPDATA");
}

std::thread start_thread(std::function<void()> work) {
    return std::thread(std::move(work));
}

Descriptor open(const std::filesystem::path& path, OpenFor purpose) {
    const int writing = _O_WRONLY | _O_CREAT | (purpose == OpenFor::appending ? _O_APPEND : _O_TRUNC);
    const int flags = (purpose == OpenFor::reading ? _O_RDONLY : writing) | _O_BINARY | _O_NOINHERIT;
    return Descriptor(_wopen(path.c_str(), flags, _S_IREAD | _S_IWRITE));
}

std::ptrdiff_t read(Descriptor descriptor, std::span<char> buffer) {
    if (descriptor == Descriptor::input && is_terminal(descriptor)) {
        return read_console(handle_of(descriptor), buffer);
    }
    return _read(static_cast<int>(descriptor), buffer.data(), static_cast<unsigned>(buffer.size()));
}

std::ptrdiff_t write(Descriptor descriptor, std::string_view bytes) {
    if (descriptor > Descriptor::errors || !is_terminal(descriptor)) {
        return _write(static_cast<int>(descriptor), bytes.data(), static_cast<unsigned>(bytes.size()));
    }
    const std::wstring text = widen(replace_all(bytes, "\n", "\r\n"));
    DWORD count = 0;
    errno = EIO;
    return text.empty() || WriteConsoleW(handle_of(descriptor), text.data(), static_cast<DWORD>(text.size()),
                                         &count, nullptr) != 0
               ? std::ssize(bytes)
               : -1;
}

bool sync(Descriptor descriptor) {
    return _commit(static_cast<int>(descriptor)) == 0;
}

void close(Descriptor descriptor) {
    _close(static_cast<int>(descriptor));
}

bool is_terminal(Descriptor descriptor) {
    // _isatty() says yes for NUL too.
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    // A virus scanner or a search indexer may hold either file for a moment.
    constexpr int tries = 10;
    constexpr DWORD pause_in_milliseconds = 30;
    for (int left = tries;
         MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         --left) {
        const DWORD error = GetLastError();
        if (left == 0 || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
            return {static_cast<int>(error), std::system_category()};
        }
        Sleep(pause_in_milliseconds);
    }
    return {};
}

FileTime time_written(const std::filesystem::path& path) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};
    WIN32_FILE_ATTRIBUTE_DATA file{};
    const bool found = GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file) != 0;
    const Ticks since_1601{std::bit_cast<std::int64_t>(file.ftLastWriteTime)};
    return found ? FileTime(since_1601 - from_1601_to_1970) : FileTime();
}

void touch(const std::filesystem::path& path) {
    HANDLE file = CreateFileW(path.c_str(), FILE_WRITE_ATTRIBUTES,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              0, nullptr);
    if (file != INVALID_HANDLE_VALUE) {
        FILETIME now{};
        GetSystemTimePreciseAsFileTime(&now);
        SetFileTime(file, nullptr, nullptr, &now);
        CloseHandle(file);
    }
}

void survive_closed_pipes() {
    // On Windows it is always an error.
}

} // namespace frupal::os
