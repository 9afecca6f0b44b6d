#include "terminal/key_decoder.hpp"

#include "platform/unicode.hpp"

#include <array>
#include <utility>

namespace frupal {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 32;

/// Without the escape and the byte that follows it.
constexpr std::array<std::pair<std::string_view, Key::Code>, 14> sequences{{{"A", Key::Code::up},
                                                                            {"B", Key::Code::down},
                                                                            {"C", Key::Code::right},
                                                                            {"D", Key::Code::left},
                                                                            {"H", Key::Code::home},
                                                                            {"F", Key::Code::end},
                                                                            {"M", Key::Code::enter},
                                                                            {"1~", Key::Code::home},
                                                                            {"3~", Key::Code::erase},
                                                                            {"4~", Key::Code::end},
                                                                            {"5~", Key::Code::page_up},
                                                                            {"6~", Key::Code::page_down},
                                                                            {"7~", Key::Code::home},
                                                                            {"8~", Key::Code::end}}};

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
        add_character(decode_utf8(std::exchange(character_, {})).front());
    }
}

void KeyDecoder::add_to_sequence(char byte) {
    const bool fits = sequence_.size() == 1 ? byte == '[' || byte == 'O' : byte >= ' ' && byte <= '~';
    if (!fits || sequence_.size() == longest_sequence) {
        if (std::exchange(sequence_, {}).size() == 1) {
            add_key({Key::Code::escape});
        }
        add_byte(byte);
        return;
    }
    sequence_ += byte;
    if (sequence_.size() > 2 && byte >= '@') {
        end_sequence();
    }
}

void KeyDecoder::end_sequence() {
    const std::string body = std::exchange(sequence_, {}).substr(2);
    if (body == "200~" || body == "201~") {
        pasting_ = body == "200~";
    }
    for (const auto& [known, code] : sequences) {
        if (body == known) {
            add_key({code});
        }
    }
}

void KeyDecoder::add_character(char32_t character) {
    if (pasting_) {
        keys_.push_back({Key::Code::pasted, character});
    } else if (const std::optional<Key> key = key_for(character)) {
        keys_.push_back(*key);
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
