#include "terminal/keyboard.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace frupal {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 32;
/// A terminal that cannot report the mouse in decimal sends this and three bytes.
constexpr std::string_view old_mouse_report = "\x1b[M";
/// The button's number in such a report, when any has come up.
constexpr std::int64_t button_up = 3;

std::optional<Key> key_for(char32_t character) {
    switch (character) {
    case U'\r':
    case U'\n': return Key{Key::Code::enter};
    case U'\t': return Key{Key::Code::tab};
    case U'\b':
    case U'\x7f': return Key{Key::Code::backspace};
    default: break;
    }
    if (character >= 1 && character <= 26) {
        return Key::control(U'a' + character - 1);
    }
    return is_control(character) ? std::nullopt : std::optional(Key::of(character));
}

} // namespace

void KeyDecoder::add_byte(char byte) {
    if (!sequence_.empty()) {
        add_to_sequence(byte);
        return;
    }
    const bool continues = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    if (!continues || character_.size() == 4) {
        character_.clear();
    }
    if (byte == escape) {
        sequence_ = byte;
        return;
    }
    character_ += byte;
    if (!find_invalid_utf8(character_)) {
        const char32_t character = decode_utf8(std::exchange(character_, {})).front();
        if (const std::optional<Key> key =
                pasting_ ? Key{Key::Code::pasted, character} : key_for(character)) {
            keys_.push_back(*key);
        }
    }
}

void KeyDecoder::add_to_sequence(char byte) {
    if (sequence_.starts_with(old_mouse_report)) {
        sequence_ += byte;
        if (sequence_.size() == old_mouse_report.size() + 3) {
            const std::vector<unsigned char> report(sequence_.end() - 3, sequence_.end());
            sequence_.clear();
            add_mouse(report[0] - ' ', report[1] - ' ', report[2] - ' ');
        }
        return;
    }
    const bool fits = sequence_.size() == 1 ? byte == '[' || byte == 'O' : byte >= ' ' && byte <= '~';
    if (!fits || sequence_.size() == longest_sequence) {
        if (std::exchange(sequence_, {}).size() == 1) {
            add_key({Key::Code::escape});
        }
        add_byte(byte);
        return;
    }
    sequence_ += byte;
    if (sequence_.size() > 2 && byte >= '@' && sequence_ != old_mouse_report) {
        end_sequence();
    }
}

void KeyDecoder::end_sequence() {
    using enum Key::Code;
    // Without the escape and the byte that follows it.
    static const std::map<std::string_view, Key::Code> known{
        {"A", up},       {"B", down},       {"C", right}, {"D", left},   {"H", home},
        {"F", end},      {"M", enter},      {"1~", home}, {"3~", erase}, {"4~", end},
        {"5~", page_up}, {"6~", page_down}, {"7~", home}, {"8~", end}};
    const bool may_be_keypad = sequence_[1] == 'O';
    const std::string body = std::exchange(sequence_, {}).substr(2);
    if (const auto index = static_cast<std::size_t>(body.front() - first_keypad_letter);
        may_be_keypad && index < keypad_characters.size()) {
        add_key(Key::of(static_cast<char32_t>(keypad_characters[index])));
    } else if (may_be_keypad && body == "X") {
        add_key(Key::of(U'='));
    } else if (known.contains(body)) {
        add_key({known.at(body)});
    } else if (body == "200~" || body == "201~") {
        pasting_ = body == "200~";
    } else if (body.starts_with('<') && (body.ends_with('M') || body.ends_with('m'))) {
        const auto numbers = split(std::string_view(body).substr(1, body.size() - 2), ';');
        const auto number = [&](std::size_t at) { return parse_integer(numbers[at]).value_or(-1); };
        if (numbers.size() == 3) {
            add_mouse(body.ends_with('m') ? button_up : number(0), number(1), number(2));
        }
    }
}

void KeyDecoder::add_mouse(std::int64_t button, std::int64_t column, std::int64_t row) {
    constexpr std::int64_t modifier_bits = 4 | 8 | 16;
    using enum Key::Code;
    static const std::map<std::int64_t, Key::Code> buttons{{0, click}, {2, right_click}, {button_up, release},
                                                           {32, drag}, {64, wheel_up},   {65, wheel_down}};
    const auto from_zero = [](std::int64_t number) {
        return static_cast<int>(std::clamp<std::int64_t>(number, 0, 9999)) - 1;
    };
    if (const auto found = buttons.find(button & ~modifier_bits); found != buttons.end()) {
        add_key({found->second, 0, {from_zero(column), from_zero(row)}});
    }
}

void KeyDecoder::add_key(Key key) {
    pause();
    if (!pasting_) {
        keys_.push_back(key);
    }
}

void KeyDecoder::pause() {
    if (sequence_.size() == 1 && !pasting_) {
        sequence_.clear();
        keys_.push_back({Key::Code::escape});
    }
}

std::optional<Key> KeyDecoder::take() {
    if (keys_.empty()) {
        return std::nullopt;
    }
    const Key key = keys_.front();
    keys_.pop_front();
    return key;
}

} // namespace frupal
