#pragma once

#include "edit/editor.hpp"

// The editor's commands. One that changes the world edits a copy of the tree, and gives that to
// Editor::change().
namespace frupal::edit {

/// Those that paint cells and place things.
std::vector<Command> placing_commands();
/// Those that define things, and make and join maps and rooms.
std::vector<Command> building_commands();
/// Those that set the texts and other keys of a place or of the world.
std::vector<Command> describing_commands();
/// Those that show, check, solve and play the world.
std::vector<Command> inspecting_commands();
/// Those that undo, save and recover.
std::vector<Command> file_commands();

/// The cells, which all have to be on the open map.
std::vector<Point> cells_in(const Editor& editor, const Arguments& arguments, std::size_t least,
                            std::size_t most = std::string::npos);
/// "3 4" on the open map, "MAP 3 4", a room, or nothing for the open room; as a world file writes it.
std::string place_in(const Editor& editor, const Arguments& arguments);
Node with_start(Node root, std::string place);

} // namespace frupal::edit
