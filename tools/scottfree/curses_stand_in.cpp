// Preloaded into ScottFree in place of curses, so that it reads a pipe and writes one.
//
// Before each command is read, it prints what the log has gained, \x01, the room's window and \x02.
// Each command has a letter in front: A makes rand() give 0 from then on, B 1, and so on. LUCK is its first
// value.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

/// ScottFree makes the room's window first, and then the log.
struct Screen {
    std::string room;
    std::string log;
    int windows = 0;
    bool between_commands = true;
    int luck = std::getenv("LUCK") != nullptr ? std::stoi(std::getenv("LUCK")) : 0;

    void show() {
        std::printf("%s\x01%s\x02", log.c_str(), room.c_str());
        std::fflush(stdout);
        log.clear();
    }
};

// The functions below have fixed signatures, so this cannot be passed to them.
Screen& screen() {
    static Screen only;
    return only;
}

} // namespace

extern "C" {

void* newwin() {
    return screen().windows++ == 0 ? &screen().room : &screen().log;
}

int wprintw(std::string* window, const char* format, ...) { // NOLINT(cert-dcl50-cpp): as curses has it
    constexpr std::size_t longest_text = 4096;
    std::vector<char> text(longest_text);
    std::va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text.data(), text.size(), format, arguments);
    va_end(arguments);
    *window += text.data();
    return 0;
}

int werase(std::string* window) {
    if (window == &screen().room) {
        window->clear();
    }
    return 0;
}

int wgetch() {
    if (screen().between_commands) {
        screen().show();
        screen().luck = std::getchar() - 'A';
    }
    const int key = std::getchar();
    if (key == EOF) {
        std::exit(0);
    }
    screen().between_commands = key == '\n';
    return key;
}

int endwin() {
    screen().log += "<the end>";
    screen().show();
    return 0;
}

int rand() noexcept {
    return screen().luck;
}

int nothing() {
    return 0;
}

[[gnu::alias("nothing")]] int initscr();
[[gnu::alias("nothing")]] int cbreak();
[[gnu::alias("nothing")]] int noecho();
[[gnu::alias("nothing")]] int idlok();
[[gnu::alias("nothing")]] int leaveok();
[[gnu::alias("nothing")]] int scrollok();
[[gnu::alias("nothing")]] int waddch();
[[gnu::alias("nothing")]] int wclrtoeol();
[[gnu::alias("nothing")]] int wmove();
[[gnu::alias("nothing")]] int wrefresh();
[[gnu::alias("nothing")]] int wscrl();
[[gnu::alias("nothing")]] int sleep();

} // extern "C"
