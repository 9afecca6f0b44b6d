#pragma once

#include "narrate/panel.hpp"
#include "ui/play/bindings.hpp"

namespace frupal {

/// A row of the menu's list of actions.
struct MenuAction {
    /// None for an action that is picked by its number.
    std::optional<Key> key;
    std::string command;
    std::string label;
    std::string note;
    std::optional<Value> cost;
    /// A step on a map that leads nowhere. It is listed all the same, so that the rows hold still.
    bool blocked = false;
};

/// The ways to go, then the things to do, each with the key that does it or the digit that picks it.
class MenuActions {
public:
    MenuActions() = default;
    MenuActions(View view, const Knowledge& knowledge, const Bindings& bindings);

    /// Keeps one page of the numbered actions, so that all fit in `rows` and each has a digit.
    void turn_to_page(int page, int rows);

    const std::vector<MenuAction>& rows() const { return rows_; }
    /// Whether the digit 0 turns to another page.
    bool has_more() const { return has_more_; }
    /// These may be null. Numbers count from 1.
    const MenuAction* numbered(int number) const;
    const MenuAction* with_key(Key key) const;

private:
    std::vector<MenuAction> rows_;
    bool has_more_ = false;
};

} // namespace frupal
