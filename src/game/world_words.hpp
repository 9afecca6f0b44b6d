#pragma once

#include "game/current_game.hpp"

namespace frupal {

/// Every word in a world's texts. They are gathered when first needed, as a game without mistakes never does.
class WorldWords {
public:
    /// Turns to the game's world, if that is not the last one.
    const WorldWords& of(const CurrentGame& game);

    bool contains(const std::string& word) const;
    /// Whether it is one of the world's words or a common English one, and so no misspelling.
    bool is_real(const std::string& word) const;

private:
    std::shared_ptr<const World> world_;
    /// Folded, with a space on each side of every word.
    mutable std::string words_;
};

} // namespace frupal
