#pragma once

#include "game/history/history.hpp"
#include "game/save/save_error.hpp"

namespace frupal {

/// `playing` for a word that is no status.
Status status_with_id(std::string_view id);

/// Writes and reads the lines of a save. What has an id goes by it, so that the engine's own tables can grow;
/// things, rules and unnamed definitions go by their order in the world's text, which the save holds.
class SaveCodec {
public:
    explicit SaveCodec(const World& world);

    /// "variable energy 99", "location 12 hero", "terrain pond/4/0 meadow". A value of "-" is the starting
    /// one.
    std::string write(const Change& change) const;
    /// "cell pond/1/0", "way yard cellar down".
    std::string write(const Discovery& discovery) const;

    // These throw a SaveError for anything that the world does not have.
    Change read_change(std::string_view line) const;
    Discovery read_discovery(std::string_view line) const;

private:
    std::string write(Location location) const;
    std::string write(Type type, std::optional<Value> value) const;
    std::string write_property(PropertyId property) const;
    Location read_location(const std::string& word) const;
    std::optional<Value> read_value(Type type, const std::string& word) const;

    const World& world_;
    std::map<std::string, RoomId> rooms_;
    std::map<std::string, MapId> maps_;
    std::map<std::string, TerrainId> terrains_;
    std::map<std::string, VariableId> variables_;
    std::map<std::string, PropertyId> properties_;
};

/// Each part of a context, as a word and its values. The pronouns are given only if they are not those
/// `before`.
Words write_context(const ReplayContext& context, const Referents& before);
/// Throws a SaveError.
void read_context_part(const std::string& part, std::span<const std::string> values, ReplayContext& context);

/// A line for each part of each context, after its record's number.
std::string write_contexts(const History& history);

/// Throws a SaveError. The things are not checked, since a replay finds out which of them exist.
void read_contexts(std::string_view text, History& history);

} // namespace frupal
