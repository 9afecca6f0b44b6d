#pragma once

#include "screen/play_page.hpp"
#include "screen/title_page.hpp"

namespace frupal {

/// The whole interface, without a terminal: keys go in and frames come out.
class Screen {
public:
    /// With no game it opens at the title. Games that are started there get `seed`.
    Screen(std::optional<Game> game, std::uint64_t seed, Size size, Palette palette);

    void resize(Size size);
    void press(Key key);
    Grid draw() const;

    /// The player has asked to leave the program.
    bool finished() const { return finished_; }
    /// Null at the title.
    const Game* game() const { return play_ ? &play_->game() : nullptr; }

private:
    bool too_small() const;
    /// What the pages lay themselves out for, which is never too small for them.
    Size page_size() const;

    std::uint64_t seed_;
    Size size_;
    Palette palette_;
    /// It is in front whenever there is no game.
    std::optional<TitlePage> title_;
    std::optional<PlayPage> play_;
    bool finished_ = false;
};

} // namespace frupal
