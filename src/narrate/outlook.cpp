#include "narrate/outlook.hpp"

#include "engine/state/perception.hpp"

#include <algorithm>
#include <cstdlib>

namespace frupal {

bool Outlook::shows_from(Location eye, Location place) {
    if (place == eye || !place.is_place()) {
        return place.is_place();
    }
    if (view_.hero_holder() && enclosure_of_hero(view_)) {
        return false;
    }
    if (place.is_room()) {
        return eye.is_room() && std::ranges::count(view_.world().rooms[eye.room()].sees, place.room()) != 0;
    }
    if (place.map() != eye.map()) {
        return false;
    }
    range_ = range_ ? range_ : sight_range(view_);
    const Point offset = place.point() - eye.point();
    if (std::max(std::abs(offset.x), std::abs(offset.y)) > range_) {
        return false;
    }
    if (!view_.world().features.opacity) {
        return true;
    }
    return eye == view_.here() ? (field_ ? *field_ : field_.emplace(view_)).contains(place.point())
                               : are_in_sight(view_, eye, place);
}

} // namespace frupal
