#pragma once

#include "draw/floor_view.hpp"
#include "draw/map_picture.hpp"
#include "game/game.hpp"
#include "ui/play/bindings.hpp"
#include "ui/widgets/text_page.hpp"

namespace frupal {

/// All that has been discovered, one level (a map or a floor) at a time, with a cursor of its own.
class OverviewPage {
public:
    OverviewPage(const Game& game, Palette palette);

    /// Returns whether it was a key that moves the cursor or changes the level.
    bool press(Key key, const Game& game, Size screen);
    void draw(const Canvas& canvas, const Game& game) const;

    /// It has to be on the level that is showing.
    Location cursor;

private:
    void open_level(int level, const Game& game);
    const MapPicture& picture(const Game& game, Size screen) const;

    Palette palette_;
    /// Where the cursor starts on each level, the highest level first.
    std::vector<Location> levels_;
    int level_ = 0;
    /// For a level of rooms.
    FloorView floor_;
    /// For a map. The picture is made when it is first needed at a size.
    Lines legend_;
    mutable std::optional<MapPicture> picture_;
};

/// The page that covers a game, if one is open: the help or the journal, or the overview.
using Overlay = std::variant<std::monostate, TextPage, OverviewPage>;

/// The page that a reply asks for, if any. What that page shows is taken out of the reply.
/// It reads the game, so it has to close before the next command.
Overlay overlay_for(Reply& reply, const Game& game, const Bindings& bindings, Palette palette);

} // namespace frupal
