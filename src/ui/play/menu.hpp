#pragma once

#include "ui/play/command_line.hpp"
#include "ui/play/menu_actions.hpp"
#include "ui/play/viewport.hpp"

namespace frupal {

/// The column beside the viewport: the stats, the actions or the inventory, the cursor's place, and the keys.
class Menu {
public:
    /// The rest of the page, which the menu describes.
    struct Context {
        const Game& game;
        const Bindings& bindings;
        const CommandLine& line;
        const Viewport& viewport;
        bool is_playtest = false;
        /// False if the world has its own use for a typed digit.
        bool typed_digits_pick = true;
    };

    /// Call it after each command.
    void update(const Game& game, const Bindings& bindings);

    const MenuActions& all_actions() const { return actions_; }
    /// Those on the current page of a menu that is `height` rows high.
    MenuActions shown_actions(View view, int height) const;
    void turn_page() { ++page_; }

    /// The selected row of the inventory; none while that is closed.
    std::optional<int> inventory_row() const { return inventory_row_; }
    void set_inventory_row(std::optional<int> row) { inventory_row_ = row; }

    void draw(const Canvas& canvas, const Context& context) const;

private:
    Lines choices_section(const Context& context, Size size) const;

    MenuActions actions_;
    int page_ = 0;
    std::optional<int> inventory_row_;
};

/// The widest text that the menu must not break: a stat's `fortune`, which shows once the game is over.
int longest_fortune(View view);

} // namespace frupal
