#pragma once

#include "terminal/key_decoder.hpp"

namespace frupal {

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
