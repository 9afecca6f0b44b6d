#include "ui/play/command_line.hpp"

#include "platform/unicode.hpp"

namespace frupal {

void CommandLine::switch_mode() {
    mode_ = mode_ == Mode::hotkeys ? Mode::typing : Mode::hotkeys;
    is_open_ = false;
}

void CommandLine::complete_word(const Game& game) {
    if (completion_ && completion_->is_open()) {
        completion_->next(editor_);
    } else {
        completion_.emplace(game.view(), game.knowledge(), editor_);
    }
}

Line CommandLine::completions(const Texts& texts, int width) const {
    return completion_ ? completion_->list(texts, width) : Line();
}

void CommandLine::begin_input(Key key) {
    unbound_key_.reset();
    if (key.code != Key::Code::tab) {
        completion_.reset();
    }
}

void CommandLine::draw(const Canvas& canvas, const Game& game, const Bindings& bindings) const {
    const Texts texts(game.view());
    if (asks_to_quit_) {
        const int end = canvas.write({0, 0}, padded(texts("line_confirm_quit"_msg)), theme::attention);
        canvas.set_caret({end + 1, 0});
    } else if (input_mode() == Mode::typing) {
        editor_.draw(canvas, game.prompt());
    } else if (unbound_key_) {
        const std::string notice = texts("line_unbound_key"_msg, {{"name", name_of(*unbound_key_)},
                                                                  {"help_key", bindings.key_name("help")}});
        canvas.write({0, 0}, notice, theme::caution);
    } else {
        const std::string prompt = shorten(printable(game.prompt()), canvas.width() / 2);
        canvas.write({0, 0}, prompt + texts("line_idle"_msg), theme::faint);
    }
}

} // namespace frupal
