#include "draw/key.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// In the order of Key::Code, from `enter` on.
constexpr std::array key_names{"Enter", "Tab",   "Esc",   "Backspace", "Delete", "Left", "Right",
                               "Up",    "Down",  "Home",  "End",       "PgUp",   "PgDn", "Click",
                               "Click", "Wheel", "Wheel", "Drag",      "Drag"};
constexpr auto first_named = static_cast<std::size_t>(Key::Code::enter);
static_assert(first_named + key_names.size() - 1 == static_cast<std::size_t>(Key::Code::release));

} // namespace

std::string name_of(Key key) {
    if (key.is_text()) {
        return key.character == U' ' ? "Space" : encode_utf8(key.character);
    }
    return key.code == Key::Code::control ? "Ctrl-" + capitalize(encode_utf8(key.character))
                                          : key_names[static_cast<std::size_t>(key.code) - first_named];
}

std::optional<Key> key_named(std::string_view name) {
    if (const std::u32string characters = decode_utf8(name); characters.size() == 1) {
        return is_control(characters.front()) ? std::nullopt : std::optional(Key::of(characters.front()));
    }
    std::vector<Key> keys{Key::of(U' ')};
    for (char32_t letter = U'a'; letter <= U'z'; ++letter) {
        keys.push_back(Key::control(letter));
    }
    for (std::size_t code = first_named; code <= static_cast<std::size_t>(Key::Code::page_down); ++code) {
        keys.push_back({static_cast<Key::Code>(code)});
    }
    const auto found =
        std::ranges::find(keys, lower_case(name), [](Key key) { return lower_case(name_of(key)); });
    return found != keys.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Direction> arrow_direction(Key key) {
    return direction_of({key.horizontal_step(), key.wheel() == 0 ? key.vertical_step() : 0});
}

} // namespace frupal
