#pragma once

#include "engine/state/view.hpp"

// A game's state for its author: by the ids of the world's file, whatever the player has seen.
namespace frupal {

/// The things that a name means. There may be no copy of it yet.
struct FoundThings {
    DefinitionId definition;
    Things copies;
};

/// The hero, the stats and vars, and all else that differs from the start.
std::string inspect_game(View view);
std::string inspect_place(View view, Location place);
std::string inspect_things(View view, const FoundThings& found);

/// What the turns that left this journal did, sorted, in words that do not depend on the order of any table.
Words list_changes(View view, std::span<const Change> journal);

} // namespace frupal
