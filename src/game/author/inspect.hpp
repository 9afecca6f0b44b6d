#pragma once

#include "game/history/history.hpp"

// A game's state for its author: by the ids of the world's file, whatever the player has seen.
namespace frupal {

/// A room by its id or name, or a cell as "MAP X Y", or as "X Y" on the hero's map. Or else why it is none.
std::variant<Location, std::string> find_place(View view, std::string_view name);

/// The things that a name means. There may be no copy of it yet.
struct FoundThings {
    DefinitionId definition;
    Things copies;
};

/// By id, name or words, and with a number after it for one of several copies. Or else why it is none.
std::variant<FoundThings, std::string> find_things(View view, std::string_view name);

/// The hero, the stats and vars, and all else that differs from the start.
std::string inspect_game(View view);
std::string inspect_place(View view, Location place);
std::string inspect_things(View view, const FoundThings& found);

/// What the turns that left this journal did, sorted, in words that do not depend on the order of any table.
Words list_changes(View view, std::span<const Change> journal);

} // namespace frupal
