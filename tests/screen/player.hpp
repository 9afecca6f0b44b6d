#pragma once

#include "screen/scratch_home.hpp"
#include "ui/screen.hpp"

namespace frupal::screen_test {

/// Somebody at a screen with no terminal behind it. Players who exist at the same time share their saves.
class Player {
public:
    /// At the title screen.
    Player();
    /// The flat palette has no texture to get between the characters that a test looks for.
    explicit Player(const std::string& world_text, Size size = smallest_screen,
                    Palette palette = Palette::flat);
    /// `settings` is the text of a settings file.
    Player(const std::string& world_text, std::string_view settings);

    /// Each character as a key.
    Player& keys(std::string_view characters);
    Player& press(Key::Code code, int times = 1);
    Player& control(char32_t letter);
    Player& paste(std::string_view text);
    Player& click(Point point, Key::Code button = Key::Code::click);
    Player& click(std::string_view shown) { return click(where(shown)); }
    /// The characters, then Enter.
    Player& enter(std::string_view line);

    Screen& screen() { return screen_; }
    Grid grid() const { return screen_.draw(); }
    std::string text() const { return grid().text(); }
    std::string command_line() const;
    /// Where a text first shows, in reading order.
    std::optional<Point> find(std::string_view wanted) const;
    /// Fails the test if the text does not show.
    Point where(std::string_view wanted) const;
    /// The cell at an offset from the hero.
    Cell beside_hero(Point offset) const { return grid().at(where("@") + offset); }
    /// As a world file writes it.
    std::string place() const;

    /// These are checks, which print the screen when they fail.
    Player& sees(std::string_view wanted);
    Player& lacks(std::string_view unwanted);

private:
    std::shared_ptr<ScratchHome> home_ = ScratchHome::shared();
    Screen screen_;
};

/// A world that uses the standard library and has one map, `field`. The texts are YAML.
std::string field(std::string_view start, const std::vector<std::string>& rows,
                  std::string_view things = "{}", std::string_view more = "");
/// The text of a world that comes with the program.
std::string bundled(const std::string& name);
/// A world of rooms that starts in `a`.
std::string rooms(std::string_view entries, std::string_view more = "");

} // namespace frupal::screen_test
