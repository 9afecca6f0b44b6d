#include "terminal/console.hpp"

#include "platform/strings.hpp"
#include "platform/system.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cwchar>
#include <fmt/format.h>
#include <iostream>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

// Last, because term.h turns many everyday words into macros.

#include "terminal/curses.hpp"

#include <term.h>

namespace frupal {
namespace {

constexpr std::string_view paste_marks_on = "\x1b[?2004h";
constexpr std::string_view paste_marks_off = "\x1b[?2004l";
/// Buttons and the wheel, reported in decimal.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

constexpr std::array gentle_signals{SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};

/// All that the signal handlers can reach.
struct HandlerState {
    /// The signal that asked for it, or 0.
    volatile std::sig_atomic_t closing = 0;
    volatile std::sig_atomic_t suspending = 0;
    volatile std::sig_atomic_t resized = 0;
    termios shell_modes{};
    std::array<char, 512> farewell{};
    std::size_t farewell_size = 0;
    std::array<struct sigaction, NSIG> earlier{};
    /// After a stack overflow, the handler needs a stack of its own.
    std::array<char, 65536> stack{};
    stack_t earlier_stack{};
};

HandlerState handlers; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void send(std::string_view bytes) {
    // A signal may cut a write short. If the terminal has gone, there is nobody left to tell.
    while (!bytes.empty()) {
        const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (written <= 0) {
            return;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void restore_action(int signal) {
    sigaction(signal, &handlers.earlier[static_cast<std::size_t>(signal)], nullptr);
}

void on_fatal_signal(int signal) {
    send({handlers.farewell.data(), handlers.farewell_size});
    tcsetattr(STDIN_FILENO, TCSANOW, &handlers.shell_modes);
    restore_action(signal);
    raise(signal);
}

void on_gentle_signal(int signal) {
    if (signal == SIGTSTP) {
        handlers.suspending = 1;
    } else if (signal == SIGWINCH || signal == SIGCONT) {
        handlers.resized = 1;
    } else if (signal == SIGINT && handlers.closing != 0) {
        // The first Ctrl-C was not heeded, so the program is stuck.
        on_fatal_signal(signal);
    } else {
        handlers.closing = signal;
    }
}

/// A signal that whoever started the program chose to ignore stays ignored.
void catch_signal(int signal, void (*handler)(int)) {
    struct sigaction& earlier = handlers.earlier[static_cast<std::size_t>(signal)];
    sigaction(signal, nullptr, &earlier);
    if (earlier.sa_handler != SIG_IGN) {
        struct sigaction action {};
        action.sa_handler = handler;
        action.sa_flags = SA_ONSTACK | SA_RESTART;
        sigemptyset(&action.sa_mask);
        sigaction(signal, &action, nullptr);
    }
}

/// Empty if the terminal lacks it.
std::string capability(const char* name) {
    const char* found = tigetstr(name);
    if (found == nullptr || reinterpret_cast<std::intptr_t>(found) == -1) {
        return {};
    }
    // "$<5>" asks for a pause, and is not to be sent.
    const std::string text = found;
    return text.substr(0, text.find("$<"));
}

std::optional<Console::Event> take_signal() {
    if (handlers.closing != 0) {
        return Console::Event::closed;
    }
    if (handlers.suspending != 0) {
        handlers.suspending = 0;
        return Console::Event::suspend;
    }
    if (handlers.resized != 0) {
        handlers.resized = 0;
        return Console::Event::resized;
    }
    return std::nullopt;
}

/// None if a signal came first. `signals` is the mask to sleep with.
std::optional<Console::Event> wait_for_input(const sigset_t& signals) {
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    if (pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, nullptr, &signals) < 0) {
        return errno == EINTR ? std::nullopt : std::optional(Console::Event::closed);
    }
    // Ready with nothing to read is the end of input, unless Ctrl-C or Ctrl-Z has just thrown it away.
    int waiting = 0;
    if (ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0) {
        return Console::Event::input;
    }
    timespec at_once{};
    const int ready = pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, &at_once, &signals);
    const bool ended = ready > 0 && (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0);
    return ended ? std::optional(Console::Event::closed) : std::nullopt;
}

/// Why curses cannot draw on a terminal of this type; empty if it can.
std::string_view obstacle_for(const std::string& type) {
    int error = 0;
    if (setupterm(type.c_str(), STDOUT_FILENO, &error) != OK) {
        return "this system has no description of it";
    }
    const bool addressable = !capability("cup").empty();
    del_curterm(cur_term);
    return addressable ? "" : "it cannot move its cursor";
}

/// Whether the terminal is of a family that understands xterm's sequences, or has as many colours as only
/// those have.
bool is_like_xterm(std::string_view type) {
    constexpr std::array signs{"xterm",    "alacritty", "contour",  "foot",   "ghostty", "gnome",
                               "iterm",    "kitty",     "konsole",  "mintty", "mlterm",  "putty",
                               "rio",      "rxvt",      "screen",   "tmux",   "vte",     "wezterm",
                               "256color", "direct",    "truecolor"};
    const std::string name = lower_case(replace_all(type, ".", "-"));
    return std::ranges::any_of(split(name, '-'), [&](std::string_view word) {
        return std::ranges::find(signs, word) != signs.end();
    });
}

} // namespace

bool Console::is_usable() {
    const std::string type = os::variable("TERM").value_or("");
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 || type == "dumb") {
        return false;
    }
    const std::string_view obstacle = obstacle_for(type);
    if (obstacle.empty()) {
        return true;
    }
    constexpr const char* stand_in = "xterm-256color";
    const bool has_stand_in = obstacle_for(stand_in).empty();
    if (has_stand_in && is_like_xterm(type)) {
        return setenv("TERM", stand_in, 1) == 0;
    }
    std::cerr << "frupal: using line mode, because "
              << (type.empty() ? "TERM is not set"
                               : fmt::format("TERM is '{}' and {}", printable(type), obstacle))
              << ". For the full screen, "
              << (has_stand_in ? "try TERM=xterm-256color" : "install the terminfo database") << ".\n";
    return false;
}

std::optional<Size> Console::size() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) {
        return std::nullopt;
    }
    return Size{window.ws_col, window.ws_row};
}

int Console::width_of(char32_t character) {
    const bool unicode = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
    return unicode || character < 0x80 ? wcwidth(static_cast<wchar_t>(character)) : -1;
}

int Console::ansi_colors() {
    if (!capability("cup").starts_with("\x1b[")) {
        return 0;
    }
    // Inside tmux or screen, COLORTERM is left over from the terminal outside.
    const std::string type = os::variable("TERM").value_or("");
    const std::string claim = os::variable("COLORTERM").value_or("");
    const bool is_direct = (claim == "truecolor" || claim == "24bit") && !type.starts_with("tmux") &&
                           !type.starts_with("screen");
    const int colors = tigetnum("colors");
    return is_direct && colors >= 256 ? 1 << 24 : std::max(colors, 0);
}

void Console::send_ansi(std::string_view text) {
    send(text);
}

Console::Console() {
    std::setlocale(LC_CTYPE, "");
    // Curses would trust these over the terminal, and they are often left from a window of another size.
    if (size()) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    tcgetattr(STDIN_FILENO, &handlers.shell_modes);
    // Without flow control, Ctrl-S is a key and does not stop the output.
    termios modes = handlers.shell_modes;
    modes.c_iflag &= ~tcflag_t{IXON};
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    handlers.closing = 0;
    stack_t stack{};
    stack.ss_sp = handlers.stack.data();
    stack.ss_size = handlers.stack.size();
    sigaltstack(&stack, &handlers.earlier_stack);
    // Curses installs no handler of its own for a signal that already has one.
    for (const int signal : gentle_signals) {
        catch_signal(signal, on_gentle_signal);
    }
    for (const int signal : fatal_signals) {
        catch_signal(signal, on_fatal_signal);
    }
}

Console::~Console() {
    send(modes_off_);
    tcsetattr(STDIN_FILENO, TCSANOW, &handlers.shell_modes);
    for (const auto& signals : {gentle_signals, fatal_signals}) {
        for (const int signal : signals) {
            restore_action(signal);
        }
    }
    sigaltstack(&handlers.earlier_stack, nullptr);
}

void Console::take_over(bool mouse) {
    // Terminals that speak ANSI pass over a mode that they lack; others would print it.
    if (capability("cup").starts_with("\x1b[")) {
        modes_on_.append(paste_marks_on).append(mouse ? mouse_on : "");
        modes_off_.append(mouse ? mouse_off : "").append(paste_marks_off);
    }
    std::string farewell = modes_off_;
    for (const char* name : {"sgr0", "op", "cnorm", "rmkx", "rmcup"}) {
        farewell += capability(name);
    }
    handlers.farewell_size = farewell.copy(handlers.farewell.data(), handlers.farewell.size());
    send(modes_on_);
}

Console::Event Console::wait() {
    // Signals are held back except during the sleep, so that none can slip in just before it.
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (const int signal : gentle_signals) {
        sigaddset(&held, signal);
    }
    sigprocmask(SIG_BLOCK, &held, &usual);
    std::optional<Event> event = take_signal();
    while (!event) {
        event = wait_for_input(usual);
        event = event ? event : take_signal();
    }
    sigprocmask(SIG_SETMASK, &usual, nullptr);
    return *event;
}

bool Console::is_closing() {
    return handlers.closing != 0;
}

bool Console::take_ctrl_c() {
    const bool was_pressed = handlers.closing == SIGINT;
    if (was_pressed) {
        handlers.closing = 0;
    }
    return was_pressed;
}

void Console::suspend() {
    send(modes_off_);
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    tcsetattr(STDIN_FILENO, TCSANOW, &handlers.shell_modes);
    restore_action(SIGTSTP);
    raise(SIGTSTP);
    catch_signal(SIGTSTP, on_gentle_signal);
    // Resumed in the background, this stops the program again until the terminal is its own.
    tcsetattr(STDIN_FILENO, TCSADRAIN, &modes);
    send(modes_on_);
}

} // namespace frupal
