#include "world/direction.hpp"

namespace frupal {
namespace {

struct Heading {
    std::string_view id;
    Point offset;
    Direction opposite;
};

constexpr std::array<Heading, all_directions.size()> headings{{
    {"north", {0, -1}, Direction::south},
    {"northeast", {1, -1}, Direction::southwest},
    {"east", {1, 0}, Direction::west},
    {"southeast", {1, 1}, Direction::northwest},
    {"south", {0, 1}, Direction::north},
    {"southwest", {-1, 1}, Direction::northeast},
    {"west", {-1, 0}, Direction::east},
    {"northwest", {-1, -1}, Direction::southeast},
    {"up", {}, Direction::down},
    {"down", {}, Direction::up},
    {"in", {}, Direction::out},
    {"out", {}, Direction::in},
}};

const Heading& heading(Direction direction) {
    return headings[static_cast<std::size_t>(direction)];
}

} // namespace

std::string_view id_of(Direction direction) {
    return heading(direction).id;
}

std::optional<Direction> direction_with_id(std::string_view id) {
    for (const Direction direction : all_directions) {
        if (id_of(direction) == id) {
            return direction;
        }
    }
    return std::nullopt;
}

Direction opposite(Direction direction) {
    return heading(direction).opposite;
}

bool is_straight(Direction direction) {
    return walking_distance(offset_of(direction)) == 1;
}

Point offset_of(Direction direction) {
    return heading(direction).offset;
}

std::optional<Direction> direction_of(Point offset) {
    for (const Direction direction : all_directions) {
        if (offset != Point{} && offset_of(direction) == offset) {
            return direction;
        }
    }
    return std::nullopt;
}

} // namespace frupal
