#include "platform/unicode.hpp"
#include "terminal/console.hpp"
#include "terminal/keyboard.hpp"

#include <clocale>
#include <cstdio>
#include <histedit.h>
#include <memory>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace frupal {
namespace {

constexpr wchar_t control(char32_t letter) {
    return static_cast<wchar_t>(letter - U'a' + 1);
}

bool input_arrives_within(int milliseconds) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, milliseconds) > 0;
}

/// libedit in its Emacs mode. The keys go through our decoder, because libedit inserts the end of any
/// escape sequence that it does not know.
class LibeditReader {
public:
    explicit LibeditReader(Console& console) : console_(console) {
        // A Ctrl-D that was typed ahead would be lost when the terminal's mode changes.
        while (input_arrives_within(0)) {
            if (!read_byte()) {
                decoder_.add_key(Key::control(U'd'));
                break;
            }
        }
        // Line mode is UTF-8 whatever the user's locale is.
        std::setlocale(LC_CTYPE, "C.UTF-8");
        editor_ = el_init("frupal", stdin, stdout, discarded_);
        constexpr int lines_remembered = 1000;
        HistEventW event{};
        history_w(history_, &event, H_SETSIZE, lines_remembered);
        history_w(history_, &event, H_SETUNIQUE, 1);
        el_wset(editor_, EL_HIST, history_w, history_);
        el_wset(editor_, EL_CLIENTDATA, this);
        el_wset(editor_, EL_PROMPT, give_prompt);
        el_wset(editor_, EL_GETCFN, give_character);
        el_set(editor_, EL_EDITOR, "emacs");
        el_set(editor_, EL_BIND, "^I", "ed-insert", nullptr);
        el_set(editor_, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
        el_set(editor_, EL_BIND, "^R", "em-inc-search-prev", nullptr);
        // Between lines too, or the terminal would echo and cut the rest of a paste.
        el_set(editor_, EL_SETTY, "-x", "-icanon", "-echo", nullptr);
    }

    LibeditReader(const LibeditReader&) = delete;
    LibeditReader& operator=(const LibeditReader&) = delete;
    ~LibeditReader() {
        el_end(editor_);
        history_wend(history_);
        std::fclose(discarded_);
    }

    std::optional<std::string> read(std::string_view prompt) {
        const std::u32string characters = decode_utf8(prompt);
        prompt_.assign(characters.begin(), characters.end());
        int count = 0;
        const wchar_t* typed = el_wgets(editor_, &count);
        if (typed == nullptr) {
            return std::nullopt;
        }
        std::wstring line(typed, static_cast<std::size_t>(count));
        if (line.ends_with(L'\n')) {
            line.pop_back();
        }
        if (!line.empty()) {
            HistEventW event{};
            history_w(history_, &event, H_ENTER, line.c_str());
        }
        return encode_utf8(std::u32string(line.begin(), line.end()));
    }

private:
    static LibeditReader& owner_of(EditLine* editor) {
        void* owner = nullptr;
        el_wget(editor, EL_CLIENTDATA, &owner);
        return *static_cast<LibeditReader*>(owner);
    }

    static wchar_t* give_prompt(EditLine* editor) { return owner_of(editor).prompt_.data(); }

    static int give_character(EditLine* editor, wchar_t* character) {
        LibeditReader& reader = owner_of(editor);
        while (const std::optional<Key> key = reader.next_key()) {
            *character = reader.emacs_key_for(*key);
            if (*character != 0) {
                return 1;
            }
        }
        return 0;
    }

    bool read_byte() {
        char byte = 0;
        if (::read(STDIN_FILENO, &byte, 1) != 1) {
            return false;
        }
        decoder_.add_byte(byte);
        constexpr int escape_delay = 25;
        if (byte == '\x1b' && !input_arrives_within(escape_delay)) {
            decoder_.pause();
        }
        return true;
    }

    std::optional<Key> next_key() {
        std::optional<Key> key = decoder_.take();
        for (; !key; key = decoder_.take()) {
            const Console::Event event = console_.wait();
            if (event == Console::Event::closed || (event == Console::Event::input && !read_byte())) {
                break;
            }
            if (event == Console::Event::suspend) {
                console_.suspend();
                el_wset(editor_, EL_REFRESH);
            } else if (event == Console::Event::resized) {
                // A new width makes libedit forget what it has drawn, so the line is drawn again.
                el_resize(editor_);
                std::fputc('\r', stdout);
                el_wset(editor_, EL_REFRESH);
            }
        }
        return key;
    }

    /// Zero for a key that does nothing.
    wchar_t emacs_key_for(Key key) const {
        const LineInfoW& line = *el_wline(editor_);
        switch (key.code) {
        case Key::Code::character:
        case Key::Code::pasted: return static_cast<wchar_t>(key.character);
        case Key::Code::control: return control(key.character);
        case Key::Code::enter: return L'\n';
        case Key::Code::tab: return L'\t';
        case Key::Code::backspace: return L'\b';
        // On an empty line, Ctrl-D would end the input.
        case Key::Code::erase: return line.cursor < line.lastchar ? control(U'd') : 0;
        case Key::Code::left: return control(U'b');
        case Key::Code::right: return control(U'f');
        case Key::Code::up: return control(U'p');
        case Key::Code::down: return control(U'n');
        case Key::Code::home: return control(U'a');
        case Key::Code::end: return control(U'e');
        default: return 0;
        }
    }

    Console& console_;
    KeyDecoder decoder_;
    std::wstring prompt_;
    /// For libedit's remarks on an unknown terminal, which it can use all the same.
    FILE* discarded_ = std::fopen("/dev/null", "w");
    HistoryW* history_ = history_winit();
    EditLine* editor_ = nullptr;
};

} // namespace

LineReader Console::line_reader() {
    // With the echo off, a program is typing, or a window that edits the lines itself.
    termios modes{};
    if (isatty(STDOUT_FILENO) == 0 || tcgetattr(STDIN_FILENO, &modes) != 0 || (modes.c_lflag & ECHO) == 0) {
        return nullptr;
    }
    return std::bind_front(&LibeditReader::read, std::make_shared<LibeditReader>(*this));
}

std::size_t Console::line_limit() {
    // Linux's. Other systems refuse the keys that are past theirs, with a beep.
    return 4095;
}

} // namespace frupal
