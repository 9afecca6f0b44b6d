#pragma once

#include "draw/grid.hpp"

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
    ColorDepth depth() const { return colors_ > 0 ? ColorDepth::named : ColorDepth::none; }

    /// Sends only what differs from the last frame.
    void show(Grid grid);
    /// The next frame is sent whole, at a new size if one is given.
    void repaint(std::optional<Size> size = {});
    /// Gives the terminal back until the next frame.
    void step_aside();

private:
    void put_changes(const Grid& grid);
    void put(Point point, const Cell& cell);
    short pair_for(const Style& style);

    /// 0, 8 or 16.
    int colors_ = 0;
    std::bitset<256> ready_pairs_;
    /// What curses holds; empty if that is not known.
    Grid shown_{Size{}};
};

} // namespace frupal
