#pragma once

#include "draw/grid.hpp"
#include "draw/rgb.hpp"

#include <filesystem>
#include <functional>

namespace frupal::terminal_test {

/// A cell as tmux holds it. A colour is none for the terminal's own.
struct Shown {
    char32_t glyph = U' ';
    std::optional<Color> color;
    std::optional<Color> background;

    /// The named colour that the background is a shade of.
    Color hue() const { return nearest_named(background.value_or(Color::black)); }
};

/// A shell at 80x24 in a tmux server and a folder of its own. A wait that runs out fails the test.
class Pane {
public:
    Pane();
    ~Pane();
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;

    void write_file(const std::string& name, std::string_view content) const;
    std::string read(const std::string& name) const;
    std::string path(const std::string& name) const { return (folder_ / name).string(); }

    /// Runs the program from the shell, with `environment` such as "NO_COLOR=1".
    void start(const std::string& arguments, const std::string& environment = "") const;
    /// Starts a world and waits for its first frame.
    void play(std::string_view world, const std::string& environment = "") const;
    int program_id() const;
    bool program_is_running() const;

    /// Key names as tmux spells them, with spaces between.
    void press(const std::string& keys) const;
    void type(const std::string& text) const;
    void enter(const std::string& line) const;
    void paste(std::string_view text) const;
    /// Sends a bell to the terminal, after all that the program has sent.
    void ring() const;
    void resize(Size size) const;
    std::string tmux(const std::string& arguments) const;

    std::string text() const;
    std::vector<std::vector<Shown>> cells() const;
    /// At an offset from the first "@".
    Shown beside_hero(Point offset) const;
    /// Every byte sent to the terminal so far.
    std::string output() const { return read("output"); }

    void wait_until(const std::string& what, const std::function<bool()>& holds) const;
    void wait_for(const std::string& wanted) const;
    void wait_until_gone(const std::string& unwanted) const;
    /// Waits for the shell, checks that every mode is as it was, and returns the last exit status.
    int back_at_shell();

private:
    std::filesystem::path folder_;
    int reports_ = 0;
};

/// A map with one of each terrain around the hero, a tool, an obstacle, and a win four steps east.
std::string small_world(int energy = 100);

} // namespace frupal::terminal_test
