#pragma once

#include "world/direction.hpp"
#include "world/ids.hpp"

namespace frupal {

/// Anywhere that something can be. Rooms and cells are the *places*. It packs into one Value, and cells
/// sort in reading order.
class Location {
public:
    enum class Type : std::uint8_t {
        nowhere,
        hero,
        room,
        cell,
        thing,
        /// In each of several places at once: a door, or a thing with `found_in`.
        spread,
        /// A whole map, as `hero.map` gives. Only a spread thing can be in one.
        map
    };

    constexpr Location() = default;
    constexpr explicit Location(RoomId room) : Location(Type::room, room.index()) {}
    /// No thing gives nowhere.
    constexpr explicit Location(ThingId thing)
        : Location(thing ? Location(Type::thing, thing.index()) : Location()) {}
    constexpr Location(MapId map, Point point) : Location(Type::cell, map.index()) {
        bits_ |= Value{point.y} << coordinate_bits | point.x;
    }

    constexpr explicit Location(MapId map) : Location(Type::map, map.index()) {}

    static constexpr Location nowhere() { return {}; }
    static constexpr Location hero() { return {Type::hero, 0}; }
    static constexpr Location spread() { return {Type::spread, 0}; }

    static constexpr Location unpack(Value bits) {
        Location location;
        location.bits_ = bits;
        return location;
    }
    constexpr Value pack() const { return bits_; }

    constexpr Type type() const { return static_cast<Type>(bits_ >> type_shift); }
    constexpr bool is_room() const { return type() == Type::room; }
    constexpr bool is_cell() const { return type() == Type::cell; }
    constexpr bool is_map() const { return type() == Type::map; }
    constexpr bool is_place() const { return is_room() || is_cell(); }

    /// Each of these is none for a location of another type.
    constexpr RoomId room() const { return is_room() ? RoomId(index()) : RoomId(); }
    constexpr MapId map() const { return is_cell() || is_map() ? MapId(index()) : MapId(); }
    constexpr ThingId thing() const { return type() == Type::thing ? ThingId(index()) : ThingId(); }

    constexpr Point point() const {
        return {static_cast<int>(bits_ & mask(coordinate_bits)),
                static_cast<int>(bits_ >> coordinate_bits & mask(coordinate_bits))};
    }

    constexpr auto operator<=>(const Location&) const = default;

private:
    static constexpr int coordinate_bits = 12;
    static constexpr int index_shift = 2 * coordinate_bits;
    static constexpr int index_bits = 24;
    static constexpr int type_shift = index_shift + index_bits;

    constexpr Location(Type type, std::uint32_t index)
        : bits_(static_cast<Value>(type) << type_shift | Value{index} << index_shift) {}

    static constexpr Value mask(int bits) { return (Value{1} << bits) - 1; }
    constexpr std::size_t index() const {
        return static_cast<std::size_t>(bits_ >> index_shift & mask(index_bits));
    }

    Value bits_ = 0;
};

} // namespace frupal
