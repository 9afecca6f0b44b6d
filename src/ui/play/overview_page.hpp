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
    void draw(const Canvas& canvas, const Game& game) const;

    /// It has to be on the level that is showing.
    Location cursor;

private:
    void open_level(int level, const Game& game);

    Palette palette_;
    /// Where the cursor starts on each level, the highest level first.
    std::vector<Location> levels_;
    int level_ = 0;
    /// For a level of rooms.
    FloorView floor_;
};

} // namespace frupal
