#pragma once

#include "solve/searches.hpp"

namespace frupal {

/// Brings pushable things to where a rule wants them, with a walk and a push as one move. Null if the hero's
/// map is no such puzzle.
std::unique_ptr<Finder> make_push_search(const Problem& problem);

} // namespace frupal
