#include "load/load.hpp"
#include "screen/player.hpp"

#include <doctest/doctest.h>
#include <set>

namespace frupal::screen_test {
namespace {

Player shaded(const std::string& world) {
    return Player(world, smallest_screen, Palette::color);
}

int light_of(const Cell& cell) {
    return rgb_of(cell.style.background).brightness();
}

TEST_CASE("shaded terrain keeps its hue, and is lit in sight and dimmer in memory") {
    Player player = shaded(field("1 2", {":::::::", "~~~~~~~", ".......", "#######"}));
    player.keys("dddd");
    for (const auto& [row, hue] : {std::pair{-1, Color::blue}, {0, Color::green}, {1, Color::white}}) {
        const Cell lit = player.beside_hero({-1, row});
        const Cell remembered = player.beside_hero({-3, row});
        CHECK(static_cast<int>(nearest_named(lit.style.background)) % 8 == static_cast<int>(hue));
        CHECK(light_of(remembered) * 4 < light_of(lit) * 3);
    }
    CHECK(nearest_named(player.beside_hero({-3, 0}).style.background) == Color::green);
    CHECK(player.beside_hero({0, -2}) == Cell{});
    CHECK(player.beside_hero({0, 0}).style == theme::hero);
}

TEST_CASE("what a wall hides is not lit") {
    const std::string more = "terrain: {cliff: {glyph: '^', blocks: true, opaque: true}}";
    Player player = shaded(field("2 0", {"...", ".^.", "..."}, "{2 0: binoculars}", more));
    player.keys("bss");
    const Point corner = player.where("@") + Point{-2, 0};
    const int lit = light_of(player.grid().at(corner));
    CHECK(light_of(player.keys("ww").grid().at(corner)) < lit);
}

TEST_CASE("a meadow has several gentle shades and some texture, which hold still") {
    Player player = shaded(field("0 1", std::vector<std::string>(3, std::string(44, '.'))));
    const Point start = player.where("@");
    const Grid first = player.keys(std::string(42, 'd')).grid();
    const Grid second = player.keys("d").grid();
    std::set<int> shades;
    int textured = 0;
    for (Point point = start; point.x < start.x + 40; ++point.x) {
        const Cell& cell = first.at(point);
        CHECK(cell == second.at(point));
        shades.insert(light_of(cell));
        textured += cell.glyph != U' ' ? 1 : 0;
        CHECK(contrast(rgb_of(cell.style.color), rgb_of(cell.style.background)) < 2.5);
    }
    CHECK(shades.size() >= 3);
    CHECK(*shades.rbegin() - *shades.begin() < 16);
    CHECK((textured > 2 && textured < 20));
}

TEST_CASE("water is lighter beside land, but only beside land that has been seen") {
    const auto water = [](const std::string& row, int x) {
        return rgb_of(shaded(field("0 0", {row}, "{0 0: binoculars}"))
                          .keys("b")
                          .beside_hero({x, 0})
                          .style.ground())
            .brightness();
    };
    CHECK(water(".~~~", 1) > water(".~~~", 2));
    CHECK(water(".~~.", 2) == water(".~~~", 2));
}

TEST_CASE("each kind of thing has its own colour, which can be read on any ground") {
    std::vector<Color> colors;
    for (std::uint32_t index = 0; index < 16 + 64; ++index) {
        const std::uint32_t rgb =
            (index & 3) * 0x55 + (index >> 2 & 3) * 0x5500 + (index >> 4 & 3) * 0x550000;
        colors.push_back(index < 16 ? static_cast<Color>(index) : exact_color(rgb));
    }
    double least = 21;
    const auto read = [&](const Cell& cell) {
        least = std::min(least, contrast(rgb_of(cell.style.color), rgb_of(cell.style.background)));
    };
    std::set<Color> inks;
    for (std::size_t kind = 0; kind < kind_ids.size(); ++kind) {
        const Definition thing{.kind = static_cast<Kind>(kind)};
        inks.insert(thing_cell(thing, Color::green, Palette::color).style.color);
        for (const Color ground : colors) {
            read(thing_cell(thing, ground, Palette::color));
            read(thing_cell(thing, ground, Palette::color, Light::remembered));
        }
    }
    for (const Color ground : colors) {
        read(read_clue_cell({.kind = Kind::clue}, ground, Palette::color));
        read(entrance_cell(ground, Palette::color));
        for (const Color own : colors) {
            read(thing_cell({.color = own}, ground, Palette::color));
        }
    }
    CHECK(inks.size() == kind_ids.size());
    CHECK(least >= readable_contrast);
}

TEST_CASE("a clue that has been read looks it, in every palette") {
    for (std::size_t palette = 0; palette < palette_ids.size(); ++palette) {
        Player player(field("1 0", {"..."}, "{0 0: clue, 2 0: clue}"), smallest_screen,
                      static_cast<Palette>(palette));
        const Style unread = player.beside_hero({1, 0}).style;
        CHECK(player.keys("da").sees("?@?").beside_hero({1, 0}).style != unread);
        CHECK(player.keys("uu").beside_hero({1, 0}).style == unread);
    }
}

TEST_CASE("the flat palette gives a world's own colours the nearest name") {
    const Player player(field("1 0", {"^.."}, "{2 0: ruby}",
                              "terrain: {lava: {glyph: '^', color: '#A02010'}}\n"
                              "things: {ruby: {color: '#ffffff', background: '#102080'}}"));
    CHECK(player.beside_hero({-1, 0}).style.background == Color::red);
    CHECK(player.beside_hero({1, 0}).style == Style{Color::bright_white, Color::blue, true});
}

TEST_CASE("with sixteen colours the standard palette is the flat one, and is offered once") {
    const LoadResult loaded = load_world_text(field("1 0", {"~.."}));
    Screen screen(Game(loaded.world, {.in_memory = true}), 0, smallest_screen, {}, ColorDepth::named);
    for (const std::string name : {"colorblind", "monochrome", "flat", "colorblind"}) {
        screen.press(Key::of(U'p'));
        const std::string text = screen.draw().text();
        CHECK(text.rfind("Palette: " + name) == text.rfind("Palette: "));
    }
}

TEST_CASE("the cursor changes no cell but its own and its route's") {
    for (std::size_t palette = 0; palette < palette_ids.size(); ++palette) {
        Player player(field("1 1", {"~.#", "...", "..."}), smallest_screen, static_cast<Palette>(palette));
        const Cell west = player.beside_hero({-1, -1});
        const Cell east = player.beside_hero({1, -1});
        player.press(Key::Code::up);
        CHECK(player.beside_hero({0, -1}).glyph == U'+');
        CHECK(player.beside_hero({-1, -1}) == west);
        CHECK(player.beside_hero({1, -1}) == east);
    }
}

TEST_CASE("the cursor shows the route to its cell, and the cost that the journey then has") {
    Player player = shaded(field("0 1", {".....", ".:#..", "#####"}));
    player.keys("wddddaaaas")
        .sees("Energy: 90")
        .press(Key::Code::right, 3)
        .sees("5 steps, 5 energy")
        .sees("••••");
    SUBCASE("on the map") {
        player.keys("g");
    }
    SUBCASE("on the overview") {
        player.keys("m")
            .press(Key::Code::right, 3)
            .sees("5 steps, 5 energy")
            .sees("••••")
            .press(Key::Code::enter);
    }
    CHECK(player.sees("Energy: 85").lacks("•").place() == "field 3 1");
}

TEST_CASE("the cursor says when its route is a guess, would be fatal, or is not there") {
    Player player = shaded(field("0 0", {std::string(20, '.')}, "{}", "stats: {energy: 9}"));
    player.press(Key::Code::right, 5).sees("About 5 steps, 5 energy").sees("@••••+").lacks("too far");
    player.press(Key::Code::right, 4).sees("9 energy: too far").press(Key::Code::escape).lacks("steps,");
    shaded(field("0 0", {".#.."})).press(Key::Code::right, 3).sees("No known way there");
}

} // namespace
} // namespace frupal::screen_test
