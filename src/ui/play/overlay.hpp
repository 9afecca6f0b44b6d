#pragma once

#include "ui/play/bindings.hpp"
#include "ui/play/overview_page.hpp"
#include "ui/widgets/text_page.hpp"

namespace frupal {

/// The page that covers a game, if one is open: the help or the journal, or the overview.
using Overlay = std::variant<std::monostate, TextPage, OverviewPage>;

/// The page that a reply asks for, if any. What that page shows is taken out of the reply.
Overlay overlay_for(Reply& reply, const Game& game, const Bindings& bindings, Palette palette);

} // namespace frupal
