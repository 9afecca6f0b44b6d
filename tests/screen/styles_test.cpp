// What a world's styles, endings and seats look like.
#include "screen/player.hpp"
#include "ui/widgets/message_log.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

TEST_CASE("a span keeps to its words when the log wraps them, in each palette") {
    MessageLog log;
    log.add({"é one  two three\nfour",
             Tone::plain,
             {{8, 9, true, false, Color::green}, {18, 2, false, true, Color::black}}});
    const auto drawn = [&](Palette palette) {
        Grid grid({11, 3});
        log.draw(Canvas(grid), Texts(), palette);
        return grid;
    };
    const Grid grid = drawn(Palette::color);
    REQUIRE(grid.row_text(1).starts_with("three"));
    const Style green{Color::green, Color::black, true};
    CHECK(grid.at({4, 0}).style == Style{Color::bright_white});
    CHECK(grid.at({7, 0}).style == green);
    CHECK(grid.at({4, 1}).style == green);
    CHECK(grid.at({1, 2}).style == Style{.color = Color::gray, .italic = true});
    CHECK_FALSE(grid.at({2, 2}).style.italic);
    CHECK(drawn(Palette::color_blind).at({7, 0}).style.color == Color::bright_cyan);
    CHECK(drawn(Palette::monochrome).at({7, 0}).style == theme::strong);
}

TEST_CASE("a game that has only ended gets neither sparks nor rain, and is listed as ended") {
    Player player(rooms(" {a: {}}", "rules: {instead: wait, do: {end: {name: sold_out, say: All gone.}}}"));
    player.enter("wait").sees("All gone.").sees("sold out").lacks("╱").lacks("+");
    player.enter("title").keys("g").sees("ended");
}

TEST_CASE("the map marks a hero who rides") {
    Player player(field("0 0", {"...."}, "{0 0: {name: cart, rideable: true}}"));
    CHECK_FALSE(player.beside_hero({}).style.reverse);
    player.keys(":").enter("enter cart").keys("d").sees("Cart");
    CHECK(player.beside_hero({}).style.reverse);
}

TEST_CASE("a world's styles reach the log") {
    Player player(rooms(R"( {a: {description: "A {color red}ruby{end} {italic}glows{end}."}})"));
    CHECK(player.grid().at(player.where("ruby")).style.color == Color::red);
    CHECK(player.grid().at(player.where("glows")).style.italic);
}

TEST_CASE("a text's own colour is kept if it can be read, and is otherwise made lighter") {
    const std::string world =
        rooms(R"( {a: {description: "A {color #FF8040}flame{end} on {color #000030}ink{end}."}})");
    const auto color_of = [&](std::string_view word, Palette palette) {
        const Player player(world, smallest_screen, palette);
        return player.grid().at(player.where(word)).style.color;
    };
    CHECK(color_of("flame", Palette::color) == exact_color(0xff8040));
    CHECK(contrast(rgb_of(color_of("ink.", Palette::color)), {}) >= readable_contrast);
    CHECK(color_of("ink.", Palette::flat) == Color::bright_blue);
}

TEST_CASE("the map shows no cell or thing that an opaque thing hides") {
    Player player(field("0 0", {"....."},
                        "{0 0: binoculars, 1 0: {name: pillar, glyph: O, solid: true, opaque: true}, 2 0: "
                        "{name: cup, glyph: U}}"));
    player.keys("b");
    CHECK(player.beside_hero({1, 0}).glyph == U'O');
    CHECK(player.beside_hero({2, 0}) == Cell{});
}

TEST_CASE("the menu says what a step would push or bump") {
    Player player(
        field("1 0", {"...."}, "{0 0: {name: rat, solid: true}, 2 0: {name: crate, pushable: true}}"));
    player.sees("west             rat").sees("east      push crate");
}

} // namespace
} // namespace frupal::screen_test
