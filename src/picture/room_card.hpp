#pragma once

#include "picture/place_index.hpp"

namespace frupal::picture {

inline constexpr int card_width = 176;

/// What is written in a room's box: its name, its things, the `listed` exits in words, and its stops.
Drawing card_contents(const PlaceIndex& places, RoomId room, std::span<const Direction> listed, Marks& marks);

/// The box, with the contents in its middle.
std::string draw_card(const PlaceIndex& places, RoomId room, Rect area, const Drawing& contents,
                      Marks& marks);

} // namespace frupal::picture
