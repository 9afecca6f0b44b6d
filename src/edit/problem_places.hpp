#pragma once

#include "edit/document.hpp"

namespace frupal::edit {

/// The room or the cell that a problem is about, or a map's first cell if it is about the map as a whole.
/// Nowhere for one in a rule, a definition or another file.
Location place_of(const Document& document, const Diagnostic& problem);

} // namespace frupal::edit
