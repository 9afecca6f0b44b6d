#pragma once

#include "game/game.hpp"
#include "ui/settings.hpp"
#include "ui/title/random_page.hpp"
#include "ui/widgets/line_editor.hpp"

namespace frupal {

/// The first screen, where a world or a saved game is chosen.
class TitlePage {
public:
    struct Edit {
        std::string path;
    };
    struct PickFile {};
    struct Quit {};
    /// Nothing yet, a game that has loaded, a file to edit, a file for the browser to ask for, or to quit.
    using Choice = std::variant<std::monostate, Game, Edit, PickFile, Quit>;

    /// New games get `seed`. `notice` is an error to show until something is chosen.
    TitlePage(const Settings& settings, std::uint64_t seed, std::string notice);

    Choice press(Key key);
    /// Call one of these after an Edit, by whether the file could be opened.
    void close_file_form();
    void show_error(std::string error) { errors_ = std::move(error); }
    void draw(const Canvas& canvas) const;

private:
    struct Entry {
        enum class Does : std::uint8_t { resume, play, list_games, ask_for_recipe, ask_for_file, edit, quit };

        Does does = Does::play;
        Key key;
        std::string label;
        std::string blurb;
        /// A bundled world, or a kind of random world.
        std::string name;
    };

    Choice choose(const Entry& entry);
    Choice press_in_path(Key key);
    Choice press_in_random_page(Key key);
    Choice open_world(const std::string& name_or_path);
    Choice press_in_games_page(Key key);
    /// Reads the saves again.
    void make_entries();
    Choice open_save(const StoredSave& file);
    bool is_for_editing() const { return entries_[selected_].does == Entry::Does::edit; }
    Lines error_lines(Size size) const;
    /// "Continue" has a row to itself. The left column has the games that are ready to play.
    int first_on_left() const { return entries_.front().does == Entry::Does::resume ? 1 : 0; }
    int first_on_right() const;
    void draw_entries(const Canvas& canvas) const;
    void draw_file_form(const Canvas& canvas) const;

    Texts texts_;
    Palette palette_;
    bool is_in_browser_;
    GameOptions options_;
    std::vector<Entry> entries_;
    int selected_ = 0;
    std::vector<ListedSave> saves_;
    /// The game for "Continue".
    StoredSave latest_;
    std::optional<GamesPage> games_page_;
    std::optional<RandomPage> random_page_;
    bool asking_for_file_ = false;
    LineEditor path_;
    std::string errors_;
};

} // namespace frupal
