#include "platform/unicode.hpp"
#include "screen/player.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <random>

namespace frupal::screen_test {
namespace {

Key any_key(std::mt19937& random) {
    static constexpr std::u32string_view characters = U"wasdwasdwasdwasd<>bi?:ynr0123WDgxmmjuUKLp é日\u0301";
    const char32_t character = characters[random() % characters.size()];
    const auto code = static_cast<Key::Code>(random() % (static_cast<unsigned>(Key::Code::wheel_down) + 1));
    if (random() % 3 != 0) {
        return Key::of(character);
    }
    if (code >= Key::Code::click) {
        return {code, 0, {static_cast<int>(random() % 90), static_cast<int>(random() % 30)}};
    }
    return {code, code <= Key::Code::pasted ? character : 0};
}

bool is_whole(const Grid& grid, Size size) {
    bool whole =
        grid.size() == size && (!grid.caret() || Rect{0, 0, size.width, size.height}.contains(*grid.caret()));
    for (int y = 0; y < size.height; ++y) {
        const std::string row = grid.row_text(y);
        whole = whole && columns(row) == size.width && printable(row) == row;
    }
    return whole;
}

/// Rooms whose exits lead anywhere at all.
std::string tangle(std::mt19937& random, unsigned count) {
    std::string text = "rooms:";
    for (unsigned room = 0; room < count; ++room) {
        text += fmt::format("\n  r{}: {{name: 部屋 {}, exits: {{", room, room);
        for (const Direction direction : all_directions) {
            text += fmt::format("{}{}: r{}", direction == Direction::north ? "" : ", ", id_of(direction),
                                random() % count);
        }
        text += "}}";
    }
    return text;
}

TEST_CASE("any keys at any size give a whole frame") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        Player player(field("1 1", {"....~", "..:.#", "....."},
                            "{0 0: axe, 1 0: oak, 0 1: clue, 2 1: baked_ham, 4 2: royal_diamonds}\n"
                            "    exits: {0 2: r0}",
                            "stats: {energy: 30}\n" + tangle(random, 9)),
                      smallest_screen, static_cast<Palette>(seed % palette_ids.size()));
        Size size = smallest_screen;
        for (int step = 0; step < 400; ++step) {
            if (random() % 25 == 0) {
                const Size least = std::array{Size{}, smallest_upright_screen, smallest_screen,
                                              smallest_screen}[random() % 4];
                size = {least.width + static_cast<int>(random() % 50),
                        least.height + static_cast<int>(random() % 20)};
                player.screen().resize(size);
            }
            player.screen().press(any_key(random));
            REQUIRE_MESSAGE(is_whole(player.grid(), size), "seed ", seed, ", step ", step);
        }
    }
}

TEST_CASE("however exits contradict each other, each room has a spot of its own and the hero shows") {
    for (unsigned seed = 0; seed < 8; ++seed) {
        std::mt19937 random(seed);
        Player player("format: 1\ntitle: Tangle\nhero: {start: r0}\n" + tangle(random, 30));
        for (int step = 0; step < 60; ++step) {
            player.enter(id_of(all_directions[random() % all_directions.size()])).where("@");
            const Game& game = *player.screen().game();
            const FloorPlan plan(game.view(), game.knowledge(), game.view().here().room());
            for (const auto& [room, spot] : plan.spots()) {
                REQUIRE(plan.room_at(spot) == room);
            }
        }
    }
}

} // namespace
} // namespace frupal::screen_test
