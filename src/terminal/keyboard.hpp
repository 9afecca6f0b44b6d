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
    /// An unfinished character.
    std::wstring units_;
#endif
};

} // namespace frupal
