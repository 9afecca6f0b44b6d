#pragma once

#include "draw/floor_view.hpp"
#include "draw/map_view.hpp"
#include "game/game.hpp"
#include "ui/play/completion.hpp"
#include "ui/play/last_clue.hpp"
#include "ui/play/menu.hpp"
#include "ui/play/overview_page.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/line_editor.hpp"
#include "ui/widgets/message_log.hpp"
#include "ui/widgets/text_page.hpp"

namespace frupal {

/// A game on the screen. play_page.cpp plays commands, play_keys.cpp reads keys, play_mouse.cpp reads clicks,
/// play_menu.cpp makes the menu and play_drawing.cpp draws.
class PlayPage {
public:
    /// Where the player has asked to go.
    enum class Leaving : std::uint8_t { no, to_title, for_good };

    /// The settings' warnings go into the log. Without `has_color` the palette cannot be switched.
    PlayPage(Game game, Size screen, const Settings& settings, bool has_color);

    /// The game will not be saved, so quitting asks nothing.
    void mark_as_playtest() { is_playtest_ = true; }

    void resize(Size screen);
    void press(Key key);
    /// `target` is what was drawn under the mouse.
    void click(Key button, const std::optional<Target>& target);
    void draw(const Canvas& canvas) const;

    Leaving leaving() const { return leaving_; }
    const Game& game() const { return game_; }
    Palette palette() const { return palette_; }
    /// Stays, and says why, if the game would be lost.
    void leave(Leaving where);
    std::string finish_autosave() { return game_.finish_autosave(); }

private:
    /// How a command was given. A hotkey's step on a map is not echoed.
    enum class Source : std::uint8_t { typed, hotkey, step };

    void submit(const std::string& command, Source source);
    void submit_typed(const std::string& line);
    /// Returns false if it is a command for the game.
    bool run_screen_command(const std::string& command);
    void switch_mode();
    void switch_palette();
    void travel_to(Location place);
    void forget_old_game();
    void open_requested_page(Reply& reply);
    void show_help(Reply& reply);
    void take_in_changes();
    void move_cursor(Direction direction);
    void follow_cursor();

    bool press_in_page(Key key);
    bool press_in_inventory(Key key);
    void press_when_asked_to_quit(Key key);
    void press_while_typing(Key key);
    bool press_on_empty_line(Key key);
    void press_hotkey(Key key);
    void complete_word();
    void click_place(Location place, bool goes);
    void click_command(const std::string& command);
    bool answer(Key key);
    bool pick_action(int number);
    void go_back();
    void ask_to_quit();

    bool over() const { return game_.view().status() != Status::playing; }
    /// Where keys go now: a single command can be typed in hotkey mode too.
    Mode input_mode() const { return typing_once_ ? Mode::typing : mode_; }
    bool shows_ending() const { return over() && !ending_put_aside_; }
    int longest_fortune() const;
    Layout layout() const;
    MenuActions actions() const;

    std::vector<KeyHint> key_hints() const;
    std::vector<KeyHint> spare_hints() const;
    void add_hint(std::vector<KeyHint>& hints, std::string_view command, const std::string& meaning) const;
    /// The less needed keys are listed above the `needed` ones, as far as `rows` allows.
    Lines keys_section(const Lines& needed, int width, int rows) const;
    /// What the rule above the log has to say; perhaps nothing.
    Line remark(Size log) const;
    Lines ending_section(int width) const;
    Lines choices_section(int width) const;
    void draw_viewport(const Canvas& canvas) const;
    void draw_menu(const Canvas& canvas) const;
    void draw_rules(const Canvas& canvas, const Layout& parts) const;
    void draw_command_line(const Canvas& canvas) const;

    Game game_;
    std::vector<ChosenKey> chosen_keys_;
    Bindings bindings_;
    Size screen_;
    Palette palette_;
    bool has_color_;
    Mode mode_;
    /// The world has its own use for a typed digit, which then picks nothing from the menu.
    bool digits_are_commands_;
    bool typing_once_ = false;
    LineEditor editor_;
    std::optional<Completion> completion_;
    MessageLog log_;
    LastClue clue_;

    Location hero_;
    Location cursor_;
    Camera camera_;
    FloorView floor_;

    /// All of them, on no page yet.
    MenuActions actions_;
    int action_page_ = 0;
    /// The row chosen in the inventory, while that is open.
    std::optional<int> inventory_row_;
    /// At most one of these two is open, and it covers the screen.
    std::optional<TextPage> text_page_;
    std::optional<OverviewPage> overview_;
    /// Where the mouse has just put the cursor. The picture may have moved since.
    std::optional<Point> last_click_;
    bool ending_put_aside_ = false;
    bool asked_to_quit_ = false;
    bool is_playtest_ = false;
    /// The key that was just pressed, if it does nothing.
    std::optional<Key> stray_key_;
    Leaving leaving_ = Leaving::no;
};

} // namespace frupal
