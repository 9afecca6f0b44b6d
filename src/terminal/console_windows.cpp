#include "platform/system.hpp"
#include "platform/unicode.hpp"
#include "terminal/console.hpp"

#include <atomic>
#include <boost/nowide/convert.hpp>
#include <windows.h>

#include <array>
#include <thread>

namespace frupal {
namespace {

/// All that the handler can reach. It runs on a thread of its own.
struct HandlerState {
    HANDLE closing = nullptr;
    std::atomic<bool> by_key = false;
    DWORD shell_mode = 0;
};

HandlerState handler; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

HANDLE input() {
    return GetStdHandle(STD_INPUT_HANDLE);
}

BOOL WINAPI on_console_event(DWORD event) {
    const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (is_key && WaitForSingleObject(handler.closing, 0) == WAIT_OBJECT_0) {
        return FALSE; // The first Ctrl-C was not heeded, so the program is stuck.
    }
    handler.by_key = is_key;
    SetEvent(handler.closing);
    // Line mode may be in the middle of reading a line.
    CancelIoEx(input(), nullptr);
    if (!is_key) {
        // Windows ends the program as soon as this returns, so it waits for the main thread to save and exit.
        constexpr DWORD patience_in_milliseconds = 10'000;
        Sleep(patience_in_milliseconds);
    }
    return TRUE;
}

LRESULT CALLBACK on_window_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_ENDSESSION && first != FALSE) {
        on_console_event(CTRL_LOGOFF_EVENT);
    } else if (message == WM_CLOSE) {
        // As `taskkill` asks.
        on_console_event(CTRL_CLOSE_EVENT);
    }
    return DefWindowProcW(window, message, first, second);
}

/// A program that loads user32.dll, as PDCurses does, hears of a sign-out or a shutdown only through a
/// window.
void watch_for_end_of_session() {
    const WNDCLASSW kind{.lpfnWndProc = on_window_message, .lpszClassName = L"frupal"};
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"Frupal", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) {
        DispatchMessageW(&message);
    }
}

/// Writes to the buffer that PDCurses shows, and gives the column in which that leaves the cursor.
int write_with_sequences(std::string_view text) {
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, OPEN_EXISTING, 0, nullptr);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO buffer{};
    if (GetConsoleMode(screen, &mode) != 0 &&
        SetConsoleMode(screen, ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0) {
        const std::wstring wide = boost::nowide::widen(text.data(), text.size());
        WriteConsoleW(screen, wide.data(), static_cast<DWORD>(wide.size()), nullptr, nullptr);
        GetConsoleScreenBufferInfo(screen, &buffer);
        SetConsoleMode(screen, mode);
    }
    CloseHandle(screen);
    return buffer.dwCursorPosition.X;
}

} // namespace

bool Console::is_usable() {
    return os::is_terminal(os::Descriptor::input) && os::is_terminal(os::Descriptor::output);
}

std::optional<Size> Console::size() {
    CONSOLE_SCREEN_BUFFER_INFO buffer{};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &buffer) == 0) {
        return std::nullopt;
    }
    const SMALL_RECT window = buffer.srWindow;
    return Size{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

int Console::width_of(char32_t character) {
    // A cell of PDCurses is 16 bits and one column, with no accents of its own.
    return character <= 0xFFFF && columns(character) == 1 ? 1 : -1;
}

int Console::ansi_colors() {
    // Wine accepts the mode, and then prints the sequences as text. So this sees whether one is obeyed.
    return write_with_sequences("\r\x1b[9C") == 9 ? 1 << 24 : 0;
}

void Console::send_ansi(std::string_view text) {
    write_with_sequences(text);
}

Console::Console() {
    if (handler.closing == nullptr) {
        handler.closing = CreateEventW(nullptr, TRUE, FALSE, nullptr);
        std::thread(watch_for_end_of_session).detach();
    }
    ResetEvent(handler.closing);
    GetConsoleMode(input(), &handler.shell_mode);
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

Console::~Console() {
    // The handler stays: line mode has yet to save, and removing one that is running may wait for it.
    SetConsoleMode(input(), handler.shell_mode);
}

// Curses tracks the mouse itself here, and Windows does not mark pasted text.
void Console::take_over(bool /*mouse*/) { // NOLINT(readability-make-member-function-const)
    // The newest handler is called first, and that of curses would close the screen from another thread.
    SetConsoleCtrlHandler(on_console_event, TRUE);
    // Wine sends no key until the program has looked for one.
    INPUT_RECORD record{};
    DWORD count = 0;
    PeekConsoleInputW(input(), &record, 1, &count);
}

Console::Event Console::wait() {
    // In line mode it is the read that waits, since only then does the console echo and edit the line.
    DWORD mode = 0;
    const bool by_lines = GetConsoleMode(input(), &mode) != 0 && (mode & ENABLE_LINE_INPUT) != 0;
    const std::array handles{handler.closing, input()};
    const DWORD woken =
        WaitForMultipleObjects(by_lines ? 1 : 2, handles.data(), FALSE, by_lines ? 0 : INFINITE);
    DWORD count = 0;
    const bool is_open = (woken == WAIT_OBJECT_0 + 1 || woken == WAIT_TIMEOUT) &&
                         GetNumberOfConsoleInputEvents(input(), &count) != 0;
    return is_open ? Event::input : Event::closed;
}

bool Console::is_closing() {
    return WaitForSingleObject(handler.closing, 0) == WAIT_OBJECT_0;
}

bool Console::take_ctrl_c() {
    return is_closing() && handler.by_key.exchange(false) && ResetEvent(handler.closing) != FALSE;
}

void Console::start_closing() {
    handler.by_key = true;
    SetEvent(handler.closing);
}

void Console::suspend() {
    // Windows has no job control.
}

LineReader Console::line_reader() {
    return nullptr; // The console has editing keys and a history of its own.
}

std::size_t Console::line_limit() {
    return 8190; // What os::read() asks the console for, less the line's ending.
}

} // namespace frupal
