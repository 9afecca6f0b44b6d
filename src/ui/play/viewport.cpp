#include "ui/play/viewport.hpp"

#include "ui/play/ending_card.hpp"

namespace frupal {

void Viewport::update(const Game& game, Size size) {
    const View view = game.view();
    if (const RoomId room = view.here().room(); room && !floor_.is_of(game.knowledge(), room)) {
        floor_ = FloorView(view, game.knowledge(), room);
    }
    hero_ = cursor_ = view.here();
    is_over_ = view.status() != Status::playing;
    ending_is_hidden_ = ending_is_hidden_ && is_over_;
    resize(game.world(), size);
}

void Viewport::resize(const World& world, Size size) {
    size_ = size;
    camera_.follow(world, cursor_, size_);
}

void Viewport::move_cursor(const World& world, Direction direction) {
    if (cursor_.is_room()) {
        cursor_ = Location(floor_.plan().towards(cursor_.room(), direction));
    } else if (const Location next = world.neighbour(cursor_, direction); next.is_cell()) {
        cursor_ = next;
    }
    ending_is_hidden_ = is_over_;
    camera_.follow(world, cursor_, size_);
}

void Viewport::cycle_rooms(int step) {
    cursor_ = Location(floor_.plan().next(cursor_.room(), step));
    ending_is_hidden_ = is_over_;
}

void Viewport::return_cursor(const World& world) {
    cursor_ = hero_;
    camera_.follow(world, cursor_, size_);
}

void Viewport::draw(const Canvas& canvas, const Game& game, Palette palette) const {
    if (shows_ending()) {
        draw_ending(canvas, game);
    } else if (cursor_.is_room()) {
        floor_.draw(canvas, game.remembered(), game.knowledge(), cursor_.room(), palette);
    } else if (cursor_.is_cell()) {
        const Point corner = camera_.corner(cursor_.point(), canvas.height());
        draw_map(canvas, game.remembered(), game.knowledge(), corner, cursor_, palette);
    }
}

} // namespace frupal
