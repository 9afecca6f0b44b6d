#pragma once

#include "import/import.hpp"
#include "support/play.hpp"

namespace frupal::testing {

/// The text of mill.dat, a small game of our own that uses every condition and opcode.
std::string mill_text();

/// Fails the test if it does not import or load.
std::shared_ptr<const World> imported(const std::string& text, const std::set<int>& wins = {});

} // namespace frupal::testing
