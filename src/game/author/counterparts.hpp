#pragma once

#include "game/history/history.hpp"

namespace frupal {

/// Finds the things of one game in a game of a changed world, where their ids may all have shifted.
class Counterparts {
public:
    /// Both games may go on while it is in use.
    Counterparts(View from, View to);

    /// Leaves out whatever has no counterpart.
    ReplayContext of(const ReplayContext& context) const;
    Referents of(const Referents& referents) const;

private:
    ThingId of(ThingId thing) const;
    Things of(const Things& things) const;

    View from_;
    View to_;
    /// For each starting copy.
    Things starting_;
};

} // namespace frupal
