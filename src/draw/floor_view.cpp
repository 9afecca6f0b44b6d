#include "draw/floor_view.hpp"

#include "command/wording.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::uint64_t revision_of_floors(const Knowledge& knowledge) {
    return knowledge.revision(Discovery::Sort::way) + knowledge.revision(Discovery::Sort::room_seen);
}

using Ways = std::array<RoomId, all_directions.size()>;

/// By room, what Knowledge::way() gives. One pass over the notes is quicker than a search for each.
std::vector<Ways> ways_between_rooms(const World& world, const Knowledge& knowledge) {
    std::vector<Ways> ways(world.rooms.size());
    for (const Discovery& note : knowledge.notes()) {
        if (note.sort == Discovery::Sort::way && note.subject.is_room()) {
            ways[note.subject.room().index()][static_cast<std::size_t>(note.direction)] = note.detail.room();
        }
    }
    return ways;
}

} // namespace

FloorView::FloorView(View view, const Knowledge& knowledge, RoomId on_floor)
    : plan_(view, knowledge, on_floor, FloorPlan::Extent::stacked_rows),
      revision_(revision_of_floors(knowledge)), names_(plan_.bounds().width, plan_.is_section()) {
    for (const auto& [room, spot] : plan_.spots()) {
        names_.add(spot.x - plan_.bounds().x, name_of(view, knowledge, room));
    }
    names_.sum_up();
    const std::vector<Ways> ways = ways_between_rooms(view.world(), knowledge);
    for (const auto& [room, spot] : plan_.spots()) {
        for (const auto& [direction, exit] : view.world().rooms[room].exits) {
            const RoomId to =
                is_stairs(direction) ? RoomId() : ways[room.index()][static_cast<std::size_t>(direction)];
            if (!plan_.has(to)) {
                continue;
            }
            const bool compass = offset_of(direction) != Point{};
            const Point apart = plan_.spot(to) - spot;
            const Point step = compass ? offset_of(direction)
                                       : Point{std::clamp(apart.x, -1, 1), std::clamp(apart.y, -1, 1)};
            if (plan_.in_line(room, step, to)) {
                if (apart != step) {
                    long_passages_.push_back(passages_.size());
                }
                passages_.push_back({room, spot, plan_.spot(to), step, direction});
            } else if (compass) {
                tags_.try_emplace(to, static_cast<char32_t>(U'a' + tags_.size() % 26));
            }
        }
    }
}

bool FloorView::is_of(const Knowledge& knowledge, RoomId room) const {
    return plan_.has(room) && revision_ == revision_of_floors(knowledge) &&
           (!plan_.is_section() || std::abs(plan_.spot(room).y) <= FloorPlan::reach / 2);
}

std::string FloorView::name_of(View view, const Knowledge& knowledge, RoomId room) {
    return printable(knowledge.seen(room) ? area_name(view, Location(room))
                                          : Wording(view).message("plan_dark_room"_msg));
}

} // namespace frupal
