#pragma once

#include "generate/generate.hpp"

#include <functional>

namespace frupal::generation {

/// A world that a generator has written. Throws std::logic_error if it does not load.
std::shared_ptr<const World> load_generated(std::string text, std::string name);

/// Loads the text, and replays the game that `plan` makes for that world. Throws std::logic_error unless it
/// wins.
Generated proved(std::string text, const std::string& name,
                 const std::function<std::vector<Action>(const World&)>& plan);

} // namespace frupal::generation
