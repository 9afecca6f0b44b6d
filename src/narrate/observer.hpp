#pragma once

#include "engine/state/view.hpp"
#include "narrate/knowledge.hpp"
#include "narrate/reply.hpp"

namespace frupal {

/// Adds to the player's knowledge what shows from the hero's place. The reply gets the new cells, and the
/// work.
class Observer {
public:
    /// `has_looked` says that all that is in sight now has been noted already.
    Observer(View view, Knowledge& knowledge, Reply& reply, bool has_looked)
        : view_(view), knowledge_(knowledge), reply_(reply),
          last_sight_(has_looked ? open_sight() : std::nullopt),
          last_stand_(has_looked ? std::optional(stand()) : std::nullopt) {}

    /// Appends to `news` the things that are seen for the first time. `changes` are those since the last
    /// look.
    void look_around(std::span<const Change> changes, Things& news);

    /// For when what it has noted has been cut from the knowledge.
    void start_over() {
        last_sight_.reset();
        last_stand_.reset();
    }

    /// Having come through, the player can tell which exits lead straight back, or the same way.
    void learn_ways(Location from, Direction taken);

private:
    /// A square of cells, all of which are in sight.
    struct Sight {
        Location eye;
        Point first;
        Point last;

        bool operator==(const Sight&) const = default;
        bool contains(Point point) const {
            return point.x >= first.x && point.x <= last.x && point.y >= first.y && point.y <= last.y;
        }
    };

    /// While these stay the same, nothing comes into view here but what is moved or changed.
    struct Stand {
        Location here;
        ThingId seat;
        ThingId enclosure;
        bool lit = false;

        bool operator==(const Stand&) const = default;
    };

    Stand stand() const;
    /// What shows here or on the hero, of the things that have changed and all that is in them.
    Things changed_things_in_view(std::span<const Change> changes, bool lit) const;
    void look_afar(std::span<const Change> changes, Things& news);
    /// None in a room, or where anything could block the view.
    std::optional<Sight> open_sight() const;
    /// What shows in the cells that have come into sight or changed, nearest first.
    Things things_newly_shown(const Sight& before, const Sight& now, std::span<const Change> changes) const;
    void note_things(const Things& things, Things& news);
    void discover_cells();

    View view_;
    Knowledge& knowledge_;
    Reply& reply_;
    std::optional<Sight> last_sight_;
    std::optional<Stand> last_stand_;
};

} // namespace frupal
