#pragma once

#include "ui/play/last_clue.hpp"
#include "ui/play/menu.hpp"
#include "ui/play/overlay.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/message_log.hpp"

namespace frupal {

/// A game on the screen. It plays commands, keeps its parts up to date, and lays them out.
/// play_input.hpp turns keys and clicks into those commands.
class PlayPage {
public:
    /// Where the player has asked to go.
    enum class Leaving : std::uint8_t { no, to_title, quit };
    /// Whether a command is written in the log. A hotkey's step on a map is not.
    enum class Echo : std::uint8_t { shown, hidden };

    /// What keys and clicks can change without playing a command.
    struct Parts {
        CommandLine line;
        Viewport viewport;
        Menu menu;
        Overlay overlay;
        MessageLog log;
        /// Where the mouse has just put the cursor. The picture may have moved since.
        std::optional<Point> last_click;
    };

    /// The settings' warnings go into the log. Without `has_color` the palette cannot be switched.
    PlayPage(Game game, Size screen, const Settings& settings, bool has_color);

    /// The game will not be saved, so quitting asks nothing.
    void mark_as_playtest() { is_playtest_ = true; }
    bool is_playtest() const { return is_playtest_; }

    void submit(const std::string& command, Echo echo = Echo::shown);
    void cancel_question() { game_.drop_question(); }
    /// Stays, and says why, if the game would be lost.
    void leave(Leaving where);
    Leaving leaving() const { return leaving_; }
    std::string finish_autosave() { return game_.finish_autosave(); }

    Parts& parts() { return parts_; }
    const Game& game() const { return game_; }
    bool is_over() const { return game_.view().status() != Status::playing; }
    const Bindings& bindings() const { return bindings_; }
    bool typed_digits_pick() const { return typed_digits_pick_; }
    Palette palette() const { return palette_; }

    void resize(Size screen);
    Size size() const { return screen_; }
    Layout layout() const;
    void draw(const Canvas& canvas) const;

private:
    void submit_to_game(const std::string& command, Echo echo);
    void switch_palette();
    void update_parts();
    /// What the rule above the log has to say; perhaps nothing.
    Line remark(Size log) const;
    void draw_dividers(const Canvas& canvas, const Layout& areas) const;

    Game game_;
    std::vector<ChosenKey> chosen_keys_;
    Bindings bindings_;
    Size screen_;
    Palette palette_;
    bool has_color_;
    /// False if the world has its own use for a typed digit, which then picks nothing from the menu.
    bool typed_digits_pick_;
    Parts parts_;
    LastClue clue_;
    bool is_playtest_ = false;
    Leaving leaving_ = Leaving::no;
};

} // namespace frupal
