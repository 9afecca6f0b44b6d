#pragma once

#include "game/game.hpp"
#include "ui/play/bindings.hpp"
#include "ui/play/completion.hpp"

namespace frupal {

/// Whether a key acts at once or goes into the command line.
enum class Mode : std::uint8_t { hotkeys, typing };

/// The bottom row of a game: the line being typed, or a notice in its place.
class CommandLine {
public:
    explicit CommandLine(Mode mode) : mode_(mode) {}

    /// The mode that the player has chosen.
    Mode mode() const { return mode_; }
    /// Where keys go now.
    Mode input_mode() const { return is_open_ ? Mode::typing : mode_; }
    void switch_mode();
    /// In hotkey mode, the line can be opened to type one command.
    bool is_open() const { return is_open_; }
    void set_open(bool open) { is_open_ = open && mode_ == Mode::hotkeys; }

    LineEditor& editor() { return editor_; }
    bool empty() const { return editor_.empty(); }
    void complete_word(const Game& game);
    /// The words that Tab offers; empty if it was not the last key.
    Line completions(const Texts& texts, int width) const;

    bool asks_to_quit() const { return asks_to_quit_; }
    void set_asks_to_quit(bool asks) { asks_to_quit_ = asks; }
    void report_unbound(Key key) { unbound_key_ = key; }
    /// Call it before acting on a key or a click. It drops what was shown only in answer to the last one.
    void begin_input(Key key);

    void draw(const Canvas& canvas, const Game& game, const Bindings& bindings) const;

private:
    Mode mode_;
    bool is_open_ = false;
    bool asks_to_quit_ = false;
    LineEditor editor_;
    std::optional<Completion> completion_;
    std::optional<Key> unbound_key_;
};

} // namespace frupal
