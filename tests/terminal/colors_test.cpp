#include "terminal/pane.hpp"

#include <algorithm>
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <utility>

namespace frupal::terminal_test {
namespace {

constexpr const char* direct_color = "TERM=xterm-256color COLORTERM=truecolor";

std::string world_of(std::string_view more) {
    return "format: 1\ntitle: Colours\nuse: frupal\n" + std::string(more);
}

TEST_CASE("a world's own colour is shown as it is, or as the nearest that the terminal has") {
    const std::string world = world_of(R"(
terrain: {lava: {glyph: "^", color: "#a02010", blocks: true}}
hero: {start: field 1 0}
maps: {field: {tiles: "^.."}}
)");
    for (const auto& [environment, expected] :
         {std::pair{direct_color, exact_color(0xa02010)},
          {"TERM=xterm-256color", exact_color(0xaf0000)},
          {"TERM=tmux-256color COLORTERM=truecolor", exact_color(0xaf0000)},
          {"TERM=xterm", Color::red}}) {
        Pane pane;
        pane.play(world, environment);
        CHECK_MESSAGE(pane.beside_hero({-1, 0}).background == expected, std::string(environment));
    }
}

TEST_CASE("in 256 colours, things can be read on any ground, and what is remembered is dimmer") {
    std::string terrains = "terrain:\n";
    std::string tiles;
    std::string things;
    constexpr std::array kinds{"baked_ham", "axe", "oak", "boulder", "chest", "clue", "ship", "binoculars"};
    for (std::size_t y = 0; y < color_ids.size(); ++y) {
        const char glyph = static_cast<char>('a' + y);
        terrains += fmt::format("  t{}: {{glyph: {}, color: {}}}\n", y, glyph, color_ids[y]);
        tiles += "      " + std::string(kinds.size() + 20, glyph) + "\n";
        for (std::size_t x = 0; x < kinds.size(); ++x) {
            things += fmt::format("      {} {}: {}\n", x, y, kinds.at(x));
        }
    }
    Pane pane;
    pane.play(world_of(terrains + "hero: {start: field 8 8, sight: 9}\nmaps:\n  field:\n    tiles: |\n" +
                       tiles + "    things:\n" + things));
    const auto check_things = [&] {
        int found = 0;
        for (const std::vector<Shown>& row : pane.cells()) {
            const auto ham = std::ranges::find(row, U'F', &Shown::glyph);
            const bool is_of_map = row.end() - ham > 8 && ham[1].glyph == U'T';
            for (const Shown& cell : is_of_map ? std::span(ham, kinds.size()) : std::span<const Shown>()) {
                CHECK(contrast(rgb_of(cell.color.value()), rgb_of(cell.background.value())) >=
                      readable_contrast);
                ++found;
            }
        }
        CHECK(found == 16 * 8);
    };
    const auto light = [&](Point offset) {
        return rgb_of(pane.beside_hero(offset).background.value()).brightness();
    };
    check_things();
    pane.type("dddddddddddd");
    pane.wait_for("Energy: 88");
    check_things();
    for (int y = -8; y < 8; ++y) {
        CHECK(light({-11, y}) < light({-5, y}));
    }
}

TEST_CASE("a step that does not scroll sends under 400 bytes, even with a long sight over mixed ground") {
    std::string world = world_of("maps:\n  field:\n    tiles: |\n");
    for (int y = 0; y < 24; ++y) {
        world += "      ";
        for (int x = 0; x < 44; ++x) {
            const bool is_walked = y >= 11 && y <= 13 && x >= 19 && x <= 25;
            world +=
                is_walked ? '.' : std::string_view("..:~.#").at(static_cast<std::size_t>(x / 3 + y / 2) % 6);
        }
        world += "\n";
    }
    for (const auto& [environment, sight] :
         {std::pair{"TERM=xterm-256color", 4}, {direct_color, 4}, {"TERM=xterm", 2}}) {
        for (const Size size : {Size{80, 24}, Size{240, 70}}) {
            Pane pane;
            pane.resize(size);
            pane.play(world + fmt::format("hero: {{start: field 20 12, sight: {}}}\n", sight), environment);
            int energy = 100;
            // What the program sends reaches the file a little after the pane. Once this bell has, so has the
            // frame.
            const auto sent_after = [&](char key) {
                pane.type({key});
                pane.wait_for("Energy: " + std::to_string(--energy));
                pane.ring();
                pane.wait_until("the bell",
                                [&] { return std::ranges::count(pane.output(), '\a') == 100 - energy; });
                return pane.output().size() - static_cast<std::size_t>(100 - energy);
            };
            std::size_t sent = sent_after('d'); // This one also dims the opening text.
            for (const char key : std::string_view("dddawa")) {
                const std::size_t before = std::exchange(sent, sent_after(key));
                CHECK_MESSAGE(sent - before < 400, pane.output().substr(before));
            }
        }
    }
}

TEST_CASE("a frame that is sent as changes is the same as one that is sent whole") {
    for (const char* environment : {"", direct_color}) {
        Pane pane;
        pane.play(small_world() +
                      "rules: [{after: go, do: [{say: '日本 {italic}e\u0301{end} {bold}x{end}'}]}]\n",
                  environment);
        pane.type("sdwbm");
        pane.wait_for("Overview");
        pane.press("Escape");
        pane.wait_until_gone("Overview");
        pane.press("s Right Right");
        pane.wait_for("Cursor 2E");
        const auto looks = [&] {
            std::vector<std::tuple<char32_t, std::optional<Color>, std::optional<Color>>> all;
            for (const std::vector<Shown>& row : pane.cells()) {
                for (const Shown& cell : row) {
                    all.emplace_back(cell.glyph, cell.glyph == U' ' ? std::nullopt : cell.color,
                                     cell.background);
                }
            }
            return all;
        };
        const auto before = looks();
        const std::size_t sent = pane.output().size();
        pane.press("C-l");
        pane.wait_until("the same frame, sent whole",
                        [&] { return pane.output().size() > sent + 80UL * 24 && looks() == before; });
    }
}

} // namespace
} // namespace frupal::terminal_test
