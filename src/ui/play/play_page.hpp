#pragma once

#include "narrate/clue_choice.hpp"
#include "ui/play/command_line.hpp"
#include "ui/play/menu_sections.hpp"
#include "ui/play/overlay.hpp"
#include "ui/play/viewport.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/message_log.hpp"

namespace frupal {

/// A game on the screen. It plays commands, keeps its parts up to date, and lays them out.
/// play_input.cpp turns keys and clicks into those commands, and menu.cpp describes the page in its menu.
class PlayPage {
public:
    /// Where the player has asked to go.
    enum class Leaving : std::uint8_t { no, to_title, quit };
    /// Whether a command is written in the log. A hotkey's step on a map is not, and only one that was
    /// `typed` keeps its words where the world has others.
    enum class Echo : std::uint8_t { shown, typed, hidden };

    /// The settings' warnings go into the log. `depth` limits the palettes to switch among.
    PlayPage(Game started, Size size, const Settings& settings, ColorDepth depth);

    void submit(const std::string& command, Echo echo = Echo::shown);
    /// Stays, and says why, if the game would be lost.
    void leave(Leaving where);
    bool is_over() const { return game.view().status() != Status::playing; }
    /// The world waits for a line of any words, so no key or click may stand for a command.
    bool wants_free_answer() const;
    Texts texts() const { return Texts(game.view()); }

    void resize(Size size);
    /// The widest text that the menu must not break: a stat's `fortune`, which shows once the game is over.
    int longest_fortune() const;
    Layout layout() const;
    void draw(const Canvas& canvas) const;

    Game game;
    Bindings bindings;
    Size screen;
    Palette palette;
    /// The game will not be saved, so quitting asks nothing.
    bool is_playtest = false;
    /// False if the world has its own use for a typed digit, which then picks nothing from the menu.
    bool typed_digits_pick;
    Leaving leaving = Leaving::no;

    CommandLine line;
    Viewport viewport;
    Overlay overlay;
    MessageLog log;
    MenuActions actions;
    int actions_page = 0;
    Load load;
    /// In the hero's room.
    std::vector<ThingLine> in_sight;
    /// The selected row of the inventory; none while that is closed.
    std::optional<int> inventory_row;
    /// Where the mouse has just put the cursor. The picture may have moved since.
    std::optional<Point> last_click;

private:
    void submit_to_game(const std::string& command, Echo echo);
    void switch_palette();
    void update_parts();
    void update_room();
    /// The most that the viewport has on a map.
    Size map_size() const;
    /// What the rule under the viewport has to say; perhaps nothing.
    Line remark() const;
    void draw_dividers(const Canvas& canvas, const Layout& areas) const;

    std::vector<ChosenKey> chosen_keys_;
    ColorDepth depth_;
    ClueChoice clues_;
    /// Where the pinned clue is; nowhere if there is none.
    Location clue_origin_;
    /// The room that was last described in its `brief`, if the hero is still there.
    RoomId briefly_told_;
};

/// Does what a key means in a game. For a click, `target` is what was drawn under the mouse.
void handle_input(PlayPage& page, Key key, const std::optional<Target>& target);

/// The current page of actions, in a menu that is `height` rows high.
MenuActions shown_actions(const PlayPage& page, int height);
/// The whole menu of a narrow screen.
Lines compact_menu(const PlayPage& page);
void draw_menu(const Canvas& canvas, const PlayPage& page);

} // namespace frupal
