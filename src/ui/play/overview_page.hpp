#pragma once

#include "draw/floor_view.hpp"
#include "game/game.hpp"

namespace frupal {

/// All that has been discovered, one level (a map or a floor) at a time, with a cursor of its own.
class OverviewPage {
public:
    OverviewPage(const Game& game, Palette palette);

    /// Handles the keys that move the cursor or change the level.
    KeyResult press(Key key, const Game& game, Size screen);
    Location cursor() const { return cursor_; }
    /// The place has to be on the level that is showing.
    void point_at(Location place) { cursor_ = place; }

    void draw(const Canvas& canvas, const Game& game) const;

private:
    /// Towards the first for -1.
    void turn(int step, const Game& game);
    void open_level(const Game& game);

    Palette palette_;
    /// Where the cursor starts on each level, the highest level first.
    std::vector<Location> levels_;
    std::size_t level_ = 0;
    Location cursor_;
    /// For a level of rooms.
    FloorView floor_;
};

} // namespace frupal
