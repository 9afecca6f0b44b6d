#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace frupal {

enum class Direction : std::uint8_t {
    north,
    northeast,
    east,
    southeast,
    south,
    southwest,
    west,
    northwest,
    up,
    down,
    in,
    out
};

inline constexpr std::array all_directions{Direction::north,     Direction::northeast, Direction::east,
                                           Direction::southeast, Direction::south,     Direction::southwest,
                                           Direction::west,      Direction::northwest, Direction::up,
                                           Direction::down,      Direction::in,        Direction::out};

/// The directions in which one can step on a map.
inline constexpr std::array straight_directions{Direction::north, Direction::east, Direction::south,
                                                Direction::west};

/// A cell's position, or the offset between two. X grows to the east and Y to the south.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(int factor) const { return {x * factor, y * factor}; }
};

/// The id by which world files name it.
std::string_view id_of(Direction direction);
std::optional<Direction> direction_with_id(std::string_view id);

Direction opposite(Direction direction);
bool is_straight(Direction direction);

/// One step that way; zero for up, down, in and out.
Point offset_of(Direction direction);
std::optional<Direction> direction_of(Point offset);

/// The number of straight steps that an offset takes.
inline int walking_distance(Point offset) {
    return std::abs(offset.x) + std::abs(offset.y);
}

} // namespace frupal
