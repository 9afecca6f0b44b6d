#include "ui/play/command_line.hpp"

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

} // namespace

void CommandLine::switch_mode() {
    mode_ = mode_ == Mode::hotkeys ? Mode::typing : Mode::hotkeys;
    is_open_ = false;
}

void CommandLine::complete_word(const Game& game) {
    const std::u32string_view typed = last_word(editor.text_before_caret());
    if (candidates_ && candidates_->size() > 1) {
        current_ = current_ ? (*current_ + 1) % candidates_->size() : 0;
        editor.replace_before_caret(typed.size(), decode_utf8((*candidates_)[*current_]));
        return;
    }
    current_.reset();
    Words& words = candidates_.emplace(
        completions(game.view(), game.knowledge(), encode_utf8(editor.text_before_caret())));
    const std::string start = fold(encode_utf8(typed));
    std::erase_if(words, [&](const std::string& word) { return !word.starts_with(start); });
    if (!words.empty()) {
        // They are sorted, so the first and the last have the least in common.
        std::u32string common = decode_utf8(words.front());
        common.erase(std::ranges::mismatch(common, decode_utf8(words.back())).in1, common.end());
        editor.replace_before_caret(typed.size(), words.size() > 1 ? common : common + U' ');
    }
}

Line CommandLine::candidates(const Texts& texts, int width) const {
    if (!candidates_ || candidates_->size() == 1) {
        return {};
    }
    const Words& words = *candidates_;
    const int room = width - columns(texts("completion_more"_msg, count_of(words)));
    Line line;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (!line.empty() && columns(line) + columns(words[index]) + 2 > room) {
            if (index > current_.value_or(0)) {
                line.push_back(
                    {texts("completion_more"_msg, static_cast<Value>(words.size() - index)), theme::faint});
                break;
            }
            line.clear();
        }
        append(line,
               {{words[index], index == current_ ? theme::selected : theme::key}, {"  ", theme::plain}});
    }
    return words.empty() ? Line{{texts("completion_none"_msg), theme::caution}} : line;
}

void CommandLine::begin_input(Key key) {
    unbound_key.reset();
    if (key.code != Key::Code::tab) {
        candidates_.reset();
    }
}

void CommandLine::draw(const Canvas& canvas, const Game& game, const Bindings& bindings) const {
    const Texts texts(game.view());
    if (asks_to_quit) {
        const std::string question = padded(texts("line_confirm_quit"_msg));
        const bool fits = columns(question) < canvas.width();
        const int end =
            canvas.write({0, 0}, fits ? question : padded(texts("line_quit_briefly"_msg)), theme::attention);
        canvas.set_caret({end + 1, 0});
    } else if (!takes_hotkeys()) {
        editor.draw(canvas, game.prompt());
    } else if (unbound_key) {
        const std::string notice = texts("line_unbound_key"_msg, {{"name", name_of(*unbound_key)},
                                                                  {"help_key", bindings.key_name("help")}});
        canvas.write({0, 0}, notice, theme::caution);
    } else {
        const std::string prompt = shorten(printable(game.prompt()), canvas.width() / 2);
        canvas.write({0, 0}, prompt + texts("line_idle"_msg), theme::faint);
    }
    if (takes_hotkeys() && !asks_to_quit) {
        canvas.mark({0, 0}, canvas.width(), Key{Key::Code::enter});
    }
}

} // namespace frupal
