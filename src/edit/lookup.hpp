#pragma once

#include "edit/document.hpp"

// What an author's words name. Unless it says otherwise, each throws an EditError with the nearest name.
namespace frupal::edit {

/// What a name is given to.
enum class Sort : std::uint8_t { room, map, thing, terrain };

/// "Locked Door" as "locked_door". A name that makes no id, like "2nd Floor" or one in another alphabet, has
/// that of the `sort` with just that name, or else a new one: "room_2nd_floor", "room_1".
std::string id_for(const World& world, Sort sort, std::string_view name);
/// Whether the id is just the name's words.
bool spells(std::string_view id, std::string_view name);

/// By id or by name; none if there is no such map.
MapId map_called(const World& world, std::string_view words);

/// None if there is no such thing.
TerrainId terrain_with_id(const World& world, std::string_view id);
DefinitionId definition_with_id(const World& world, std::string_view id);
MapId map_with_id(const World& world, std::string_view id);
RoomId room_with_id(const World& world, std::string_view id);

/// By id or by name.
TerrainId terrain_named(const World& world, std::string_view words);
DefinitionId definition_named(const World& world, std::string_view words);
RoomId room_named(const World& world, std::string_view words);

/// The terrain that is most like open ground.
TerrainId plain_ground(const World& world);

/// The definitions that a mention can name, the built-in kinds first.
std::vector<DefinitionId> named_definitions(const World& world);

/// A cell as a key, or in a place: "3 1".
std::string cell_text(Point cell);

/// The id that a mention is, or inherits from.
std::string id_of_mention(const Node& mention);

/// The entry of the edited file's own `maps`, `rooms` or `things`. Throws if it is in a library.
Node& own_entry(Node& root, std::string_view table, std::string_view id);

/// Adds an empty one. Throws if it is there already.
Node& new_entry(Node& root, std::string_view table, std::string_view id);

/// A thing's key as the edited file has it: on its last mention in a place, or else on a definition. None if
/// the file does not have it.
std::optional<std::string> written_key(const Document& document, Location place, DefinitionId definition,
                                       std::string_view key);
/// Whether a starting copy is an entry of a room's `scenery`, which has no id to name it by.
bool is_from_scenery_key(const Document& document, ThingId thing);

/// The room or the cell that a problem is about, or a map's first cell if it is about the map as a whole.
/// Nowhere for one in a rule, a definition or another file.
Location place_of(const Document& document, const Diagnostic& problem);

} // namespace frupal::edit
