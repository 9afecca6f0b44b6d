#pragma once

#include "load/load.hpp"
#include "screen/line_editor.hpp"
#include "screen/theme.hpp"

namespace frupal {

/// The first screen, where a world is chosen.
class TitlePage {
public:
    explicit TitlePage(Palette palette);

    /// Returns the world to play, once one has been chosen and has loaded.
    std::shared_ptr<const World> press(Key key);
    bool wants_to_quit() const { return quitting_; }
    void draw(const Canvas& canvas) const;

private:
    struct Entry {
        enum class Does : std::uint8_t { play, ask_for_file, quit };

        Does does = Does::play;
        Key key;
        std::string label;
        std::string blurb;
        std::string world;
    };

    std::shared_ptr<const World> choose(const Entry& entry);
    std::shared_ptr<const World> press_in_path(Key key);
    std::shared_ptr<const World> open(const std::string& name_or_path);
    void draw_entries(const Canvas& canvas) const;
    void draw_file_form(const Canvas& canvas) const;

    Palette palette_;
    std::vector<Entry> entries_;
    std::size_t selected_ = 0;
    bool asking_for_file_ = false;
    LineEditor path_;
    std::string errors_;
    bool quitting_ = false;
};

} // namespace frupal
