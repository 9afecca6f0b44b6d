#pragma once

#include "engine/state/view.hpp"
#include "narrate/knowledge.hpp"
#include "narrate/reply.hpp"

namespace frupal {

/// Adds to the player's knowledge what shows from the hero's place. The reply gets the new cells, and the
/// work.
class Observer {
public:
    Observer(View view, Knowledge& knowledge, Reply& reply)
        : view_(view), knowledge_(knowledge), reply_(reply) {}

    /// Appends to `news` the things that are seen for the first time.
    void look_around(Things& news);

    /// Having come through, the player can tell which exits lead straight back, or the same way.
    void learn_ways(Location from, Direction taken);

private:
    void note_things(const Things& things, Things& news);
    void discover_cells();

    View view_;
    Knowledge& knowledge_;
    Reply& reply_;
};

} // namespace frupal
