#pragma once

#include "game/game.hpp"
#include "ui/play/bindings.hpp"
#include "ui/widgets/line_editor.hpp"

namespace frupal {

/// Whether a key acts at once or goes into the command line.
enum class Mode : std::uint8_t { hotkeys, typing };

/// The bottom row of a game: the line being typed, or a notice in its place.
class CommandLine {
public:
    explicit CommandLine(Mode mode) : mode_(mode) {}

    /// The mode that the player has chosen.
    Mode mode() const { return mode_; }
    /// Whether keys act at once now.
    bool takes_hotkeys() const { return mode_ == Mode::hotkeys && !is_open_; }
    void switch_mode();
    /// In hotkey mode, the line can be opened to type one command.
    bool is_open() const { return is_open_; }
    void set_open(bool open) { is_open_ = open && mode_ == Mode::hotkeys; }
    bool empty() const { return editor.empty(); }

    /// The first Tab finishes the word as far as is certain, and the rest try each candidate in turn.
    void complete_word(const Game& game);
    /// The candidates around the current one; empty if Tab was not the last key, or finished the word.
    Line candidates(const Texts& texts, int width) const;

    /// Call it before acting on a key or a click. It drops what was shown only in answer to the last one.
    void begin_input(Key key);
    void draw(const Canvas& canvas, const Game& game, const Bindings& bindings) const;

    LineEditor editor;
    bool asks_to_quit = false;
    std::optional<Key> unbound_key;

private:
    Mode mode_;
    bool is_open_ = false;
    std::optional<Words> candidates_;
    std::optional<std::size_t> current_;
};

} // namespace frupal
