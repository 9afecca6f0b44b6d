#pragma once

#include "command/interpretation.hpp"
#include "narrate/knowledge.hpp"

// What the player has seen, found again by name. Each view here is the remembered one.
namespace frupal {

/// Where the player believes a thing to be: a place, the hero, or nowhere if it is known to be gone.
Location believed_location(View view, const Knowledge& knowledge, ThingId thing);

/// In the order in which they were first seen, without those that are gone.
Things known_things(View view, const Knowledge& knowledge);
std::vector<RoomId> known_rooms(const Knowledge& knowledge);

/// Something that the player can head for or ask after. Any of the rooms, cells or things will do.
struct Landmark {
    std::vector<Location> places;
    Things things;
    /// Set if the places are all the cells of one sort: "swamp", "way in".
    std::string sort;
    bool is_of_doorways = false;
    /// It was given by its position, and so may be undiscovered.
    bool is_a_cell = false;
};

/// A room, a map, a terrain or a thing that the player has seen, or a cell as "X Y" or "MAP X Y".
std::variant<Landmark, Failure> recall(View view, const Knowledge& knowledge, std::string_view name);

/// The answer to "where is", for things or for cells of one sort.
std::string describe_whereabouts(View view, const Knowledge& knowledge, const Landmark& landmark);

} // namespace frupal
