#pragma once

#include "narrate/clue_journal.hpp"
#include "ui/widgets/text_page.hpp"

namespace frupal {

/// The clues that have been read, with those that the map contradicts marked in words.
TextPage journal_page(View view, const Knowledge& knowledge);

} // namespace frupal
