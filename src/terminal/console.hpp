#pragma once

#include "draw/grid.hpp"

#include <functional>

namespace frupal {

/// Shows a prompt, and reads a line with editing keys and a history. It gives none at the end of input, or
/// when the console closes.
using LineReader = std::function<std::optional<std::string>(std::string_view prompt)>;

/// What curses leaves to the operating system: signals, waiting, line editing, and modes that it does not
/// know. Each platform implements it in files of its own. Make it before curses starts, and only one at a
/// time.
class Console {
public:
    enum class Event : std::uint8_t {
        input,
        resized,
        /// Ctrl-Z.
        suspend,
        /// Ctrl-C, a request to terminate, a hangup or the end of input.
        closed
    };

    /// Whether curses can draw here. An unknown TERM that is like xterm is replaced; for any other, this says
    /// on standard error what is wrong.
    static bool is_usable();
    /// None if the system cannot tell.
    static std::optional<Size> size();
    /// The columns that the terminal gives a character; negative if it cannot show it.
    static int width_of(char32_t character);
    /// Once curses has started: how many colours ANSI sequences can ask for, or 0 if they are not understood.
    static int ansi_colors();
    /// Text in UTF-8, with such sequences in it.
    static void send_ansi(std::string_view text);

    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Once curses has started: marks pasted text, tracks the mouse if asked to, and readies what a crash has
    /// to undo.
    void take_over(bool mouse);
    /// Sleeps until something happens.
    Event wait();
    /// Whether wait() would give `closed` because of Ctrl-C or a signal. It never sleeps.
    static bool is_closing();
    /// Whether Ctrl-C has been pressed. If so, it no longer closes the console.
    static bool take_ctrl_c();
#ifdef _WIN32
    /// For Ctrl-C, which curses reads as a key here.
    static void start_closing();
#endif
    /// Stops the program until the shell resumes it.
    void suspend();

    /// Null where the system has to edit the lines. The console has to outlive it.
    LineReader line_reader();
    /// The system's own editing cuts a line at this many bytes or more, and does not say so.
    static std::size_t line_limit();

private:
    /// What turns the extra modes on, and off again.
    std::string modes_on_;
    std::string modes_off_;
};

} // namespace frupal
