#pragma once

#include "draw/canvas.hpp"

namespace frupal {

/// One line of text being typed, with the lines typed before it.
class LineEditor {
public:
    /// Returns whether it was a key for editing.
    bool press(Key key);

    bool empty() const { return text_.empty(); }
    std::string text() const;
    /// Whether some of the text did not fit.
    bool is_cut() const { return is_cut_; }
    std::u32string_view text_before_caret() const { return std::u32string_view(text_).substr(0, caret_); }
    /// Puts `text` in place of the last `count` characters before the caret.
    void replace_before_caret(std::size_t count, std::u32string_view text);
    void clear();
    /// Empties the line into the history, and returns it.
    std::string take();

    /// On the canvas's first row, scrolled sideways to keep the caret in sight.
    void draw(const Canvas& canvas, std::string_view prompt) const;

private:
    bool press_control(char32_t letter);
    void insert(char32_t character);
    void erase(std::size_t from, std::size_t to);
    void recall(std::size_t age);
    std::size_t before_caret() const;
    std::size_t after_caret() const;

    std::u32string text_;
    std::size_t caret_ = 0;
    bool is_cut_ = false;
    std::vector<std::u32string> history_;
    /// How many lines back the text was recalled from; 0 for a new line.
    std::size_t age_ = 0;
    std::u32string draft_;
};

} // namespace frupal
