#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace frupal {

/// A position in one of the world's tables. Made with no position, it is "none" and tests false.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

    constexpr std::uint32_t index() const { return index_; }
    constexpr explicit operator bool() const { return index_ != none; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t index_ = none;
};

using DefinitionId = Id<struct DefinitionTag>;
/// One copy of a definition. A lower id is an older copy.
using ThingId = Id<struct ThingTag>;
using RoomId = Id<struct RoomTag>;
using MapId = Id<struct MapTag>;
using TerrainId = Id<struct TerrainTag>;
using VariableId = Id<struct VariableTag>;
/// A state or var of a thing or a room.
using PropertyId = Id<struct PropertyTag>;
using VerbId = Id<struct VerbTag>;
using RuleId = Id<struct RuleTag>;
using TextId = Id<struct TextTag>;
using RegionId = Id<struct RegionTag>;
using ProcedureId = Id<struct ProcedureTag>;
using ScriptId = Id<struct ScriptTag>;
using VariationId = Id<struct VariationTag>;

/// A vector that only its own kind of id can index.
template <class Key, class Row>
class Table {
public:
    Key add(Row row) {
        rows_.push_back(static_cast<Row&&>(row));
        return Key(rows_.size() - 1);
    }

    void reserve(std::size_t rows) { rows_.reserve(rows); }

    Row& operator[](Key key) { return rows_[key.index()]; }
    const Row& operator[](Key key) const { return rows_[key.index()]; }
    bool has(Key key) const { return key.index() < rows_.size(); }
    std::size_t size() const { return rows_.size(); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

    std::vector<Key> keys() const {
        std::vector<Key> all;
        all.reserve(rows_.size());
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            all.emplace_back(index);
        }
        return all;
    }

private:
    std::vector<Row> rows_;
};

/// What a stat, a var or an expression holds: a number, 0 or 1, a packed Location or Direction, or the number
/// of a string.
using Value = std::int64_t;

/// A line in one of World::sources, counted from 1.
struct SourceLine {
    std::uint32_t file = 0;
    std::uint32_t line = 0;
};

} // namespace frupal
