#pragma once

#include "terminal/frame_encoder.hpp"

#include <bitset>

namespace frupal {

/// Curses, from its start to its end, and the frames that it shows.
class Display {
public:
    Display();
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    Size size() const;
    ColorDepth depth() const;

    /// Sends only what differs from the last frame.
    void show(Grid grid);
    /// The next frame is sent whole, at a new size if one is given.
    void repaint(std::optional<Size> size = {});
    /// Gives the terminal back until the next frame.
    void step_aside();

private:
    void put(Point point, const Cell& cell);
    short pair_for(const Style& style);

    /// With 256 colours or more, this writes the frames in place of curses.
    std::optional<FrameEncoder> encoder_;
    /// Those of curses: 0, 8 or 16.
    int colors_ = 0;
    std::bitset<256> ready_pairs_;
    /// What the terminal shows; empty if that is not known.
    Grid shown_{Size{}};
};

} // namespace frupal
