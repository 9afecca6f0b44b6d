#pragma once

#include "ui/editor/editor_dialogs.hpp"
#include "ui/editor/editor_scene.hpp"

// What each of the editor's forms asks, and the commands that it types.
namespace frupal {

EditorForm new_thing_form(const std::shared_ptr<const World>& draft, Kind kind);
EditorForm new_class_form(const std::shared_ptr<const World>& draft);
EditorForm new_terrain_form(const edit::Editor& editor, const std::shared_ptr<const World>& draft);
/// `where` is the cell as a command gives it, or empty in a room.
EditorForm copy_form(const EditorScene& scene, DefinitionId definition, const std::string& where);

EditorForm new_map_form(std::shared_ptr<const World> draft);
EditorForm new_island_form(std::uint64_t seed);
EditorForm resize_form(const Map& map);
EditorForm new_room_form();
/// The room has to have a direction with no exit.
EditorForm dig_form(const Room& room);
EditorForm room_form(const edit::Document& document, const Room& room);
EditorForm world_form(const edit::Document& document, const World& world);
EditorForm save_as_form(const std::string& path);

/// The ids of the directions in which a room leads nowhere yet, the straight ones first.
Words free_directions(const Room& room);

} // namespace frupal
