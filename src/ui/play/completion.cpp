#include "ui/play/completion.hpp"

#include "draw/theme.hpp"
#include "game/spelling.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::u32string_view last_word(std::u32string_view text) {
    std::size_t start = text.size();
    while (start > 0 && (is_letter_or_digit(text[start - 1]) || columns(text[start - 1]) == 0)) {
        --start;
    }
    return text.substr(start);
}

void replace_last_word(LineEditor& editor, std::u32string_view word) {
    editor.replace_before_caret(last_word(editor.text_before_caret()).size(), word);
}

} // namespace

Completion::Completion(View view, const Knowledge& knowledge, LineEditor& editor)
    : candidates_(completions(view, knowledge, encode_utf8(editor.text_before_caret()))) {
    const std::string typed = fold(encode_utf8(last_word(editor.text_before_caret())));
    std::erase_if(candidates_, [&](const std::string& word) { return !word.starts_with(typed); });
    if (candidates_.empty()) {
        return;
    }
    // They are sorted, so the first and the last have the least in common.
    std::u32string common = decode_utf8(candidates_.front());
    const std::u32string last = decode_utf8(candidates_.back());
    common.erase(std::ranges::mismatch(common, last).in1, common.end());
    replace_last_word(editor, is_open() ? common : common + U' ');
}

void Completion::next(LineEditor& editor) {
    current_ = current_ ? (*current_ + 1) % candidates_.size() : 0;
    replace_last_word(editor, decode_utf8(candidates_[*current_]));
}

Line Completion::list(const Texts& texts, int width) const {
    if (!is_open()) {
        return candidates_.empty() ? Line{{texts("completion_none"_msg), theme::caution}} : Line();
    }
    const int room = width - columns(texts("completion_more"_msg, count_of(candidates_)));
    Line line;
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
        if (!line.empty() && columns(line) + columns(candidates_[index]) + 2 > room) {
            if (index > current_.value_or(0)) {
                line.push_back({texts("completion_more"_msg, static_cast<Value>(candidates_.size() - index)),
                                theme::faint});
                break;
            }
            line.clear();
        }
        line.push_back({candidates_[index], index == current_ ? theme::selected : theme::key});
        line.push_back({"  ", theme::plain});
    }
    return line;
}

} // namespace frupal
