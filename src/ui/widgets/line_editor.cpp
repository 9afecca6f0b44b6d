#include "ui/widgets/line_editor.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr std::size_t history_lines = 500;

std::size_t start_of_last_word(std::u32string_view text) {
    // Where nothing is found, one past npos is the start.
    return text.substr(0, text.find_last_not_of(U' ') + 1).find_last_of(U' ') + 1;
}

} // namespace

bool LineEditor::press(Key key) {
    switch (key.code) {
    case Key::Code::character:
    case Key::Code::pasted: insert(key.character); break;
    case Key::Code::control: return press_control(key.character);
    case Key::Code::backspace: erase(before_caret(), caret_); break;
    case Key::Code::erase: erase(caret_, after_caret()); break;
    case Key::Code::left: caret_ = before_caret(); break;
    case Key::Code::right: caret_ = after_caret(); break;
    case Key::Code::home: caret_ = 0; break;
    case Key::Code::end: caret_ = text_.size(); break;
    case Key::Code::up: recall(std::min(age_ + 1, history_.size())); break;
    case Key::Code::down: recall(age_ > 0 ? age_ - 1 : 0); break;
    default: return false;
    }
    return true;
}

bool LineEditor::press_control(char32_t letter) {
    switch (letter) {
    case U'a': caret_ = 0; break;
    case U'e': caret_ = text_.size(); break;
    case U'd': erase(caret_, after_caret()); break;
    case U'u': erase(0, caret_); break;
    case U'k': erase(caret_, text_.size()); break;
    case U'w': erase(start_of_last_word(text_before_caret()), caret_); break;
    default: return false;
    }
    return true;
}

std::string LineEditor::text() const {
    return encode_utf8(text_);
}

void LineEditor::replace_before_caret(std::size_t count, std::u32string_view text) {
    erase(caret_ - std::min(count, caret_), caret_);
    for (const char32_t character : text) {
        insert(character);
    }
}

void LineEditor::clear() {
    erase(0, text_.size());
    age_ = 0;
}

std::string LineEditor::take() {
    std::string line(trim(text()));
    if (!line.empty() && (history_.empty() || history_.back() != text_)) {
        if (history_.size() == history_lines) {
            history_.erase(history_.begin());
        }
        history_.push_back(text_);
    }
    clear();
    return line;
}

void LineEditor::insert(char32_t character) {
    if (text_.size() < limits::line_characters) {
        text_.insert(caret_++, 1, is_control(character) ? U' ' : character);
    } else {
        is_cut_ = true;
    }
}

void LineEditor::erase(std::size_t from, std::size_t to) {
    text_.erase(from, to - from);
    caret_ = from;
    is_cut_ = is_cut_ && !empty();
}

void LineEditor::recall(std::size_t age) {
    if (age == age_) {
        return;
    }
    if (age_ == 0) {
        draft_ = text_;
    }
    age_ = age;
    text_ = age == 0 ? draft_ : history_[history_.size() - age];
    is_cut_ = is_cut_ && !empty();
    caret_ = text_.size();
}

// A letter and its combining marks are one step.
std::size_t LineEditor::before_caret() const {
    std::size_t position = caret_;
    while (position > 0 && columns(text_[--position]) == 0) {
    }
    return position;
}

std::size_t LineEditor::after_caret() const {
    std::size_t position = std::min(caret_ + 1, text_.size());
    while (position < text_.size() && columns(text_[position]) == 0) {
        ++position;
    }
    return position;
}

void LineEditor::draw(const Canvas& canvas, std::string_view prompt) const {
    // On a narrow screen, a long prompt gives way only as the text needs the room.
    constexpr int usual_prompt = 36;
    const int room =
        std::max(canvas.width() / 2, std::min(usual_prompt, canvas.width() - columns(text()) - 3));
    const int left = canvas.write({0, 0}, shorten(printable(prompt), room), theme::key);
    const Canvas field = canvas.part({left, 0, canvas.width() - left, 1});
    const int caret = columns(encode_utf8(text_before_caret()));
    // Scrolling by half a field at a time keeps the text still while most keys are typed.
    const int stride = std::max(field.width() / 2, 1);
    const int overflow = caret - (field.width() - 2);
    const int hidden = overflow > 0 ? (overflow + stride - 1) / stride * stride : 0;
    if (field.write({-hidden, 0}, text(), theme::strong) > field.width()) {
        field.put({field.width() - 1, 0}, {U'…', theme::faint});
    }
    if (hidden > 0) {
        field.put({0, 0}, {U'…', theme::faint});
    }
    field.set_caret({caret - hidden, 0});
}

} // namespace frupal
