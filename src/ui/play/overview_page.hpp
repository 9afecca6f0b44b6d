#pragma once

#include "draw/floor_view.hpp"
#include "game/game.hpp"

namespace frupal {

/// All that has been discovered, one map or one floor to a sheet, with a cursor of its own.
class OverviewPage {
public:
    OverviewPage(const Game& game, Palette palette);

    /// Returns whether it was a key for the cursor or for changing sheets.
    bool press(Key key, const Game& game, Size screen);
    Location cursor() const { return cursor_; }
    /// The place has to be on the sheet that is showing.
    void point_at(Location place) { cursor_ = place; }

    void draw(const Canvas& canvas, const Game& game) const;

private:
    /// Towards the first for -1.
    void turn(int step, const Game& game);
    void open_sheet(const Game& game);

    Palette palette_;
    /// Where the cursor starts on each sheet, the highest sheet first.
    std::vector<Location> sheets_;
    std::size_t sheet_ = 0;
    Location cursor_;
    /// For a sheet of rooms.
    FloorView floor_;
};

} // namespace frupal
