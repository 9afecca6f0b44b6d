#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// The copies of a definition that are inside a holder, oldest first.
Things copies_inside(View view, DefinitionId definition, Location holder);

/// Whether a thing is directly at a place, or is spread over it.
bool lies_at(View view, ThingId thing, Location place);

/// The copies that a name in a rule may mean, best first: the action's own, those carried, those here, and
/// then any. A loop keeps one, so that moving a thousand by name does not look through them a thousand times.
class Lineup {
public:
    /// It passes over those at `avoid`. The action may be null.
    Lineup(DefinitionId definition, std::optional<Location> avoid, const Action* action)
        : definition_(definition), avoid_(avoid), action_(action) {}

    bool is_of(DefinitionId definition, Location avoid) const {
        return definition == definition_ && avoid == avoid_;
    }

    /// None if no copy will do.
    ThingId first(View view);
    /// Starts again if anything has happened since the last call but that copies have gone to `avoid`.
    void catch_up(View view, const Journal& journal);

private:
    enum class Group : std::uint8_t { named, carried, here, any, none };

    Things list(View view, Group group) const;

    DefinitionId definition_;
    std::optional<Location> avoid_;
    const Action* action_;
    Group next_group_ = Group::named;
    Things listed_;
    std::size_t passed_ = 0;
    std::size_t changes_seen_ = 0;
};

} // namespace frupal
