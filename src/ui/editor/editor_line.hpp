#pragma once

#include "ui/widgets/line_editor.hpp"

namespace frupal {

/// A line being typed in the editor. It knows if some of its text did not fit, which then must not be saved.
class EditorLine {
public:
    static constexpr const char* too_long =
        "That text is too long for the screen, so it was not taken. Write it in the file, or type it in "
        "`frupal edit --plain`.";

    explicit EditorLine(std::u32string_view text = {}) {
        line_.replace_before_caret(0, text);
        is_cut_ = line_.text_before_caret().size() < text.size();
    }

    void press(Key key) {
        const std::size_t caret = line_.text_before_caret().size();
        line_.press(key);
        is_cut_ = !line_.empty() && (is_cut_ || (key.is_text() && line_.text_before_caret().size() == caret));
    }
    void clear() {
        line_.clear();
        is_cut_ = false;
    }
    /// Empties the line into the history, and returns it.
    std::string take() { return line_.take(); }

    bool is_cut() const { return is_cut_; }
    const LineEditor& line() const { return line_; }

private:
    LineEditor line_;
    bool is_cut_ = false;
};

} // namespace frupal
