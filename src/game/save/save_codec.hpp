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
    template <class IdType>
    using Ids = std::map<std::string, IdType, std::less<>>;

    explicit SaveCodec(const World& world);

    /// "variable energy 99", "location 12 hero", "terrain pond/4/0 meadow". A value of "-" is the starting
    /// one.
    std::string write(const Change& change) const;
    /// "terrain pond/4/0 meadow *12", for that cell and the next eleven.
    std::string write(const Run& run) const;
    /// "cell pond/1/0", "way yard cellar down".
    std::string write(const Discovery& discovery) const;

    // These throw a SaveError for anything that the world does not have.
    Change read_change(std::string_view line) const;
    Run read_run(std::string_view line) const;
    Discovery read_discovery(std::string_view line) const;

private:
    std::string write(Location location) const;
    std::string write(Type type, std::optional<Value> value) const;
    std::string write_property(PropertyId property) const;
    Location read_location(std::string_view word) const;
    std::optional<Value> read_value(Type type, std::string_view word) const;

    const World& world_;
    Ids<RoomId> rooms_;
    Ids<MapId> maps_;
    Ids<TerrainId> terrains_;
    Ids<VariableId> variables_;
    Ids<PropertyId> properties_;
};

/// Each part of a context, as a word and its values. The pronouns are given only if they are not those
/// `before`.
Words write_context(const ReplayContext& context, const Referents& before);
/// Throws a SaveError.
void read_context_part(const std::string& part, std::span<const std::string> values, ReplayContext& context);

/// Refuses runs that stand for more cells than any command can repaint, since they would fill the memory.
class RunCount {
public:
    Run add(const Run& run) {
        cells_ += run.length - 1;
        require(cells_ <= most_cells, "cause_too_large"_msg);
        return run;
    }

private:
    static constexpr std::size_t most_cells = std::size_t{64} << 20;

    std::size_t cells_ = 0;
};

} // namespace frupal
