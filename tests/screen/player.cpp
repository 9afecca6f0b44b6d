#include "screen/player.hpp"

#include "load/load.hpp"
#include "platform/bundle.hpp"
#include "platform/unicode.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::screen_test {
namespace {

Game game_of(const std::string& text) {
    const LoadResult result = load_world_text(text);
    REQUIRE_MESSAGE(result.world != nullptr, result.errors());
    return {result.world, {.confirm = true, .autosaves = true}};
}

} // namespace

Player::Player() : screen_(std::nullopt, 42, smallest_screen, load_settings(), ColorDepth::shades) {}

Player::Player(const std::string& world_text, Size size, Palette palette)
    : screen_(game_of(world_text), 0, size, {.palette = palette},
              palette == Palette::monochrome ? ColorDepth::none : ColorDepth::shades) {}

Player::Player(const std::string& world_text, std::string_view settings)
    : screen_(game_of(world_text), 0, smallest_screen, read_settings("settings.yaml", settings),
              ColorDepth::shades) {}

Player& Player::keys(std::string_view characters) {
    for (const char32_t character : decode_utf8(characters)) {
        screen_.press(Key::of(character));
    }
    return *this;
}

Player& Player::press(Key::Code code, int times) {
    for (; times > 0; --times) {
        screen_.press({code});
    }
    return *this;
}

Player& Player::control(char32_t letter) {
    screen_.press(Key::control(letter));
    return *this;
}

Player& Player::paste(std::string_view text) {
    for (const char32_t character : decode_utf8(text)) {
        screen_.press({Key::Code::pasted, character});
    }
    return *this;
}

Player& Player::click(Point point, Key::Code button) {
    screen_.press({button, 0, point});
    return *this;
}

Player& Player::enter(std::string_view line) {
    return keys(line).press(Key::Code::enter);
}

std::string Player::command_line() const {
    const Grid frame = grid();
    return std::string(trim(frame.row_text(frame.size().height - 1)));
}

std::optional<Point> Player::find(std::string_view wanted) const {
    const Grid frame = grid();
    for (int y = 0; y < frame.size().height; ++y) {
        const std::string row = frame.row_text(y);
        if (const std::size_t at = row.find(wanted); at != std::string::npos) {
            return Point{columns(row.substr(0, at)), y};
        }
    }
    return std::nullopt;
}

Point Player::where(std::string_view wanted) const {
    const std::optional<Point> found = find(wanted);
    REQUIRE_MESSAGE(found.has_value(), "no \"", wanted, "\" in\n", text());
    return found.value_or(Point{});
}

std::string Player::place() const {
    return screen_.game()->world().place_id(screen_.game()->view().here());
}

Player& Player::sees(std::string_view wanted) {
    CHECK_MESSAGE(find(wanted).has_value(), "no \"", wanted, "\" in\n", text());
    return *this;
}

Player& Player::lacks(std::string_view unwanted) {
    CHECK_MESSAGE(!find(unwanted).has_value(), "\"", unwanted, "\" in\n", text());
    return *this;
}

std::string field(std::string_view start, const std::vector<std::string>& rows, std::string_view things,
                  std::string_view more) {
    return fmt::format("format: 1\ntitle: Test\nuse: frupal\nhero: {{start: field {}}}\n"
                       "maps:\n  field:\n    tiles: |\n      {}\n    things: {}\n{}\n",
                       start, join(rows, "\n      "), things, more);
}

std::string bundled(const std::string& name) {
    return std::string(bundled_text("worlds/" + name + ".yaml").value_or(""));
}

std::string rooms(std::string_view entries, std::string_view more) {
    return fmt::format("format: 1\ntitle: Test\nhero: {{start: a}}\nrooms:{}\n{}\n", entries, more);
}

} // namespace frupal::screen_test
