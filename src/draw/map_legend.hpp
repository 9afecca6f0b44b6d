#pragma once

#include "draw/lines.hpp"
#include "draw/theme.hpp"
#include "narrate/knowledge.hpp"

namespace frupal {

/// What the colours and marks on a world's maps mean, one to a line.
Lines map_legend(View view, const Knowledge& knowledge, Palette palette);

} // namespace frupal
