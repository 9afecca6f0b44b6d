#pragma once

#include "ui/play/bindings.hpp"
#include "ui/play/overview_page.hpp"
#include "ui/widgets/text_page.hpp"

namespace frupal {

/// The page that covers a game, if one is open: the help, the journal or the overview.
class Overlay {
public:
    /// Opens the page that the reply asks for, if any, and takes out of the reply what that page shows.
    void open(Reply& reply, const Game& game, const Bindings& bindings, Palette palette);
    void close() { page_ = {}; }
    bool is_open() const { return !std::holds_alternative<std::monostate>(page_); }
    /// Null unless that is the open page.
    OverviewPage* overview() { return std::get_if<OverviewPage>(&page_); }

    KeyResult press(Key key, const Game& game, Size screen);
    void draw(const Canvas& canvas, const Game& game) const;

private:
    std::variant<std::monostate, TextPage, OverviewPage> page_;
};

} // namespace frupal
