#pragma once

#include "world/world.hpp"

#include <memory>

namespace frupal::fuzz {

std::string stage_path();
Source stage_source();

/// stage.yaml, loaded once.
const std::shared_ptr<const World>& stage();

} // namespace frupal::fuzz
