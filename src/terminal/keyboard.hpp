#pragma once

#include "terminal/key_decoder.hpp"

namespace frupal {

/// Reads keys through curses, which has to be running.
class Keyboard {
public:
    Keyboard();

    /// Never waits: none means that every key so far has been read.
    std::optional<Key> read();

private:
    KeyDecoder decoder_;
};

} // namespace frupal
