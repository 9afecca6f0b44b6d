#pragma once

#include "game/game.hpp"
#include "screen/floor_plan.hpp"
#include "screen/help_page.hpp"
#include "screen/layout.hpp"
#include "screen/line_editor.hpp"
#include "screen/map_view.hpp"
#include "screen/menu.hpp"
#include "screen/message_log.hpp"

namespace frupal {

/// A game on the screen. play_page.cpp plays commands, play_keys.cpp reads keys and play_drawing.cpp draws.
class PlayPage {
public:
    /// Where the player has asked to go.
    enum class Leaving : std::uint8_t { no, to_title, for_good };

    PlayPage(Game game, Size screen, Palette palette);

    void resize(Size screen);
    void press(Key key);
    void draw(const Canvas& canvas) const;

    Leaving leaving() const { return leaving_; }
    const Game& game() const { return game_; }

private:
    /// How a command was given. A hotkey's step on a map is not echoed.
    enum class Source : std::uint8_t { typed, hotkey, step };

    void submit(const std::string& command, Source source);
    void submit_typed(const std::string& line);
    void show_help(Reply& reply);
    void take_in_changes();
    void move_cursor(Direction direction);
    void follow_cursor();

    bool press_in_help(Key key);
    bool press_in_inventory(Key key);
    void press_when_asked_to_quit(Key key);
    void press_while_typing(Key key);
    bool press_on_empty_line(Key key);
    void press_hotkey(Key key);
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
    Lines keys_section(int width) const;
    Lines choices_section(int width) const;
    void draw_viewport(const Canvas& canvas) const;
    void draw_menu(const Canvas& canvas) const;
    void draw_rules(const Canvas& canvas, const Layout& parts) const;
    void draw_command_line(const Canvas& canvas) const;

    Game game_;
    Bindings bindings_;
    Size screen_;
    Palette palette_;
    Mode mode_;
    bool typing_once_ = false;
    LineEditor editor_;
    MessageLog log_;

    Location hero_;
    Location cursor_;
    Camera camera_;
    FloorPlan floor_;

    int action_page_ = 0;
    /// The row chosen in the inventory, while that is open.
    std::optional<int> inventory_row_;
    std::optional<HelpPage> help_;
    bool ending_put_aside_ = false;
    bool asked_to_quit_ = false;
    /// The key that was just pressed, if it does nothing.
    std::optional<Key> stray_key_;
    Leaving leaving_ = Leaving::no;
};

} // namespace frupal
