#pragma once

#include "narrate/knowledge.hpp"
#include "ui/play/bindings.hpp"
#include "ui/widgets/text_page.hpp"

namespace frupal {

/// The keys, what the viewport's colours and marks mean, and the commands of one world.
/// `preface` is what the world itself has to say, if anything.
TextPage help_page(View view, const Knowledge& knowledge, const Bindings& bindings, Palette palette,
                   std::string preface);

} // namespace frupal
