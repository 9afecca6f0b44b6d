#pragma once

#include "ui/editor/editor_dialogs.hpp"
#include "ui/editor/editor_session.hpp"

// What each of the editor's forms asks, and the commands that it types.
namespace frupal {

EditorForm new_thing_form(const EditorSession& session, Kind kind);
EditorForm new_class_form(const EditorSession& session);
EditorForm new_terrain_form(const EditorSession& session);
/// Changes a thing at the cursor, or every copy of it.
EditorForm copy_form(const EditorSession& session, DefinitionId definition);

EditorForm new_map_form(const EditorSession& session);
EditorForm new_island_form(std::uint64_t seed);
EditorForm resize_form(const EditorSession& session);
EditorForm new_room_form();
/// The room has to have a direction with no exit.
EditorForm dig_form(const Room& room);
EditorForm room_form(const EditorSession& session);
EditorForm world_form(const EditorSession& session);
EditorForm save_as_form(const std::string& path);

/// The ids of the directions in which a room leads nowhere yet, the straight ones first.
Words free_directions(const Room& room);

} // namespace frupal
