#pragma once

#include "draw/key.hpp"

#include <deque>

namespace frupal {

/// In application mode, a key of the keypad sends `ESC O` and a letter: "j" for the first of these, and so
/// on.
inline constexpr std::string_view keypad_characters = "*+,-./0123456789";
inline constexpr char first_keypad_letter = 'j';

/// Makes keys of the bytes that curses does not know: UTF-8, the marks around pasted text, mouse reports, and
/// escape sequences that the terminal's description lacks, whose letters must not act as hotkeys.
class KeyDecoder {
public:
    void add_byte(char byte);
    /// A key that curses has recognised.
    void add_key(Key key);
    /// No more bytes are waiting, so an escape byte on its own was the key.
    void pause();

    std::optional<Key> take();

private:
    void add_to_sequence(char byte);
    void end_sequence();
    /// The column and the row count from 1.
    void add_mouse(std::int64_t button, std::int64_t column, std::int64_t row);

    std::deque<Key> keys_;
    /// An unfinished escape sequence, and an unfinished character.
    std::string sequence_;
    std::string character_;
    bool pasting_ = false;
};

/// Reads keys through curses, which has to be running. Each platform has one file that implements it.
class Keyboard {
public:
    explicit Keyboard(bool mouse);

    /// Never waits: none means that every key so far has been read.
    std::optional<Key> read();

private:
    KeyDecoder decoder_;
#ifdef _WIN32
    void add_mouse();
    void add_lost_release();

    /// An unfinished character.
    std::wstring units_;
    /// Where the second click of a pair was, until its button comes up or the mouse moves.
    std::optional<Point> second_click_;
#endif
};

} // namespace frupal
