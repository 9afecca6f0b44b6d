#pragma once

#include "ui/screen.hpp"

// Frupal in a browser. A Player is what terminal/ and cli/ are to the program: it passes keys to a Screen, or
// lines to a Game. protocol.hpp puts its calls into JSON for the script in page/, which shows the frames and
// copies the saves into the browser's storage. exported_page.hpp makes the page, from public_sources.hpp.
namespace frupal::web {

class Player {
public:
    /// With no sources it has the title screen. It goes on with the latest autosave if there is one, unless
    /// the title screen can offer that.
    Player(const std::vector<Source>& sources, std::uint64_t seed, Size size, bool line_mode);

    void press(Key key);
    void resize(Size size);
    void submit(std::string_view line);
    void set_line_mode(bool line_mode);
    void start_anew(std::uint64_t seed);
    /// A save, a world or a Scott Adams game. If it cannot be opened, the game goes on.
    void open_file(const std::string& path);
    /// Brings the autosave up to date, and makes it the latest.
    void keep();

    /// The path of each autosave and slot, with a line that tells it from the others. The latest is first.
    std::vector<std::pair<std::string, std::string>> kept_games() const;
    /// Null in line mode.
    const Screen* screen() const { return screen_ ? &*screen_ : nullptr; }
    /// Null at the title.
    const Game* game() const;

    /// What the page has yet to be told.
    struct News {
        /// In line mode.
        Words said;
        /// Something that went wrong.
        std::string notice;
        bool wants_file = false;
        /// The player has quit the only game that the page has.
        bool has_quit = false;
    };
    News news;

private:
    GameOptions options() const;
    Texts texts() const;
    /// None if it cannot be opened, and the notice then says why.
    std::optional<Game> resumed(const StoredSave& save);
    /// The game that is being played, as if it had just been opened.
    std::optional<Game> reopened();
    /// With none, the page's own world or else the title.
    void play(std::optional<Game> game);
    void offer_worlds();
    void choose_world(std::string_view line);
    void say(const Reply& reply);

    std::shared_ptr<const World> world_;
    std::uint64_t seed_;
    Size size_;
    bool line_mode_;
    std::optional<Screen> screen_;
    std::optional<Game> game_in_lines_;
};

} // namespace frupal::web
