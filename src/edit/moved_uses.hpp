#pragma once

#include "edit/tree.hpp"

namespace frupal::edit {

/// Rewrites the paths under `use`, so that from the file `to` they lead where they did from the file `from`.
/// Throws an EditError if no relative path can.
void move_uses(Node& root, const std::string& from, const std::string& to);

} // namespace frupal::edit
