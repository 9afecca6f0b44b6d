#pragma once

#include "screen/play_page.hpp"
#include "screen/title_page.hpp"

namespace frupal {

/// The whole interface, without a terminal: keys go in and frames come out.
class Screen {
public:
    /// With no game it opens at the title. Games that are started there get `seed`.
    Screen(std::optional<Game> game, std::uint64_t seed, Size size, Settings settings, bool has_color);

    void resize(Size size);
    void press(Key key);
    Grid draw() const;

    /// Autosaves the game, if there is one, and finishes.
    void finish();
    /// Why an autosave failed, for each that did.
    const Words& autosave_failures() const { return autosave_failures_; }

    bool finished() const { return finished_; }
    /// Null at the title.
    const Game* game() const { return play_ ? &play_->game() : nullptr; }

private:
    void press_in_game(Key key);
    void press_at_title(Key key);
    void start(Game game);
    /// Returns the bad news if it fails.
    std::string autosave();
    bool too_small() const;
    /// What the pages lay themselves out for, which is never too small for them.
    Size page_size() const;

    std::uint64_t seed_;
    Size size_;
    Settings settings_;
    bool has_color_;
    /// It is in front whenever there is no game.
    std::optional<TitlePage> title_;
    std::optional<PlayPage> play_;
    bool finished_ = false;
    Words autosave_failures_;
};

} // namespace frupal
