#pragma once

#include "draw/floor_view.hpp"
#include "ui/play/route_preview.hpp"

namespace frupal {

/// The picture of a game: the map or the floor plan around a cursor, or the ending card.
class Viewport {
public:
    /// Call it after each command. The cursor goes back to the hero.
    void update(const Game& game, Size size);
    void resize(const World& world, Size size);

    Location cursor() const { return cursor_; }
    /// Whether the cursor has left the hero.
    bool is_looking() const { return cursor_ != hero_; }
    const RoutePreview& preview(const Game& game) const;
    void move_cursor(const World& world, Direction direction);
    /// To the room before (-1) or after (1) in reading order.
    void cycle_rooms(int step);
    void return_cursor(const World& world);
    /// The camera holds still, so that a place that was clicked stays under the mouse.
    void point_at(Location place) { cursor_ = place; }

    /// Of the last room that the hero was in.
    FloorView& floor() { return floor_; }
    const FloorView& floor() const { return floor_; }

    bool shows_ending() const { return is_over_ && !ending_is_hidden_; }
    void toggle_ending() { ending_is_hidden_ = !ending_is_hidden_; }

    void draw(const Canvas& canvas, const Game& game, Palette palette) const;

private:
    Size size_;
    Location hero_;
    Location cursor_;
    /// Made when it is asked for, so that a burst of keys costs one search.
    mutable std::optional<RoutePreview> preview_;
    Camera camera_;
    FloorView floor_;
    bool is_over_ = false;
    bool ending_is_hidden_ = false;
};

} // namespace frupal
