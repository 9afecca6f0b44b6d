// Runs a program in this console, and sends it the events that Wine does not pass on from a terminal. It
// takes them from a file called `events` whenever that appears: press, double, drag, release, wheel, resize,
// close or sign-out, each with an X and a Y, or key with a virtual key and a character.
#include <windows.h>

#include <bit>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>

namespace {

void send_mouse(const std::string& what, SHORT x, SHORT y) {
    constexpr DWORD wheel_toward_user = 0xFF88'0000;
    INPUT_RECORD record{.EventType = MOUSE_EVENT};
    MOUSE_EVENT_RECORD& mouse = record.Event.MouseEvent;
    mouse.dwMousePosition = {x, y};
    mouse.dwButtonState = what == "wheel"     ? wheel_toward_user
                          : what == "release" ? 0
                                              : FROM_LEFT_1ST_BUTTON_PRESSED;
    mouse.dwEventFlags = what == "wheel"    ? MOUSE_WHEELED
                         : what == "drag"   ? MOUSE_MOVED
                         : what == "double" ? DOUBLE_CLICK
                                            : 0;
    DWORD count = 0;
    WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &count);
}

void send_key(SHORT virtual_key, SHORT character) {
    INPUT_RECORD record{.EventType = KEY_EVENT};
    KEY_EVENT_RECORD& key = record.Event.KeyEvent;
    key.bKeyDown = TRUE;
    key.wRepeatCount = 1;
    key.wVirtualKeyCode = static_cast<WORD>(virtual_key);
    key.uChar.UnicodeChar = static_cast<WCHAR>(character);
    DWORD count = 0;
    WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &count);
}

/// As Windows does at a sign-out or a shutdown: it tells the program's windows, and then ends it.
void send_sign_out(HANDLE process) {
    HWND window = FindWindowW(L"frupal", nullptr);
    SendMessageW(window, WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF);
    SendMessageW(window, WM_ENDSESSION, TRUE, ENDSESSION_LOGOFF);
    TerminateProcess(process, 1);
}

/// As Windows does when the window is closed: on a new thread, in the routine that calls the handlers.
void send_close(HANDLE process) {
    const FARPROC routine = GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CtrlRoutine");
    CreateRemoteThread(process, nullptr, 0, std::bit_cast<LPTHREAD_START_ROUTINE>(routine),
                       std::bit_cast<void*>(std::uintptr_t{CTRL_CLOSE_EVENT}), 0, nullptr);
}

void resize(SHORT width, SHORT height) {
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, OPEN_EXISTING, 0, nullptr);
    const SMALL_RECT window{0, 0, static_cast<SHORT>(width - 1), static_cast<SHORT>(height - 1)};
    // The window has to fit the buffer at every moment, whichever way they are going.
    SetConsoleWindowInfo(screen, TRUE, &window);
    SetConsoleScreenBufferSize(screen, {width, height});
    SetConsoleWindowInfo(screen, TRUE, &window);
    CloseHandle(screen);
    INPUT_RECORD record{.EventType = WINDOW_BUFFER_SIZE_EVENT};
    record.Event.WindowBufferSizeEvent.dwSize = {width, height};
    DWORD count = 0;
    WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &count);
}

} // namespace

int main() {
    // The program and its arguments follow " -- ".
    std::wstring command = GetCommandLineW();
    command.erase(0, command.find(L" -- ") + 4);
    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &child) == 0) {
        return 2;
    }
    constexpr DWORD pause_in_milliseconds = 50;
    while (WaitForSingleObject(child.hProcess, pause_in_milliseconds) == WAIT_TIMEOUT) {
        std::ifstream events("events");
        if (events) {
            std::string what;
            for (SHORT x = 0, y = 0; events >> what >> x >> y;) {
                if (what == "close") {
                    send_close(child.hProcess);
                } else if (what == "sign-out") {
                    send_sign_out(child.hProcess);
                } else if (what == "key") {
                    send_key(x, y);
                } else if (what == "resize") {
                    resize(x, y);
                } else {
                    send_mouse(what, x, y);
                }
            }
            events.close();
            static_cast<void>(std::remove("events"));
        }
    }
    DWORD status = 0;
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
