#pragma once

#include "engine/state/random_generator.hpp"
#include "generate/kinds.hpp"
#include "ui/title/games_page.hpp"

namespace frupal {

/// The part of the title screen where a random world's difficulty and seed are chosen.
class RandomPage {
public:
    /// A world to make, or a game to go on with.
    using Choice = std::variant<Recipe, StoredSave>;

    /// It offers `seed`, or the first after it that has no game among `saves`.
    RandomPage(const RandomKind& kind, std::uint64_t seed, const std::vector<ListedSave>& saves);

    const RandomKind& kind() const { return *kind_; }
    std::optional<Choice> press(Key key);
    void draw(const Canvas& canvas) const;
    KeyHints hints() const;

private:
    void roll();
    Lines unfinished_lines(Size size) const;

    Texts texts_;
    const RandomKind* kind_;
    RandomGenerator random_;
    Difficulty difficulty_ = Difficulty::normal;
    /// None once it has been erased.
    std::optional<std::uint64_t> seed_;
    /// Until then, a digit starts a new seed.
    bool typed_ = false;
    std::optional<MessageId> error_;
    std::vector<ListedSave> unfinished_;
};

} // namespace frupal
