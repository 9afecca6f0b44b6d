#pragma once

#include "game/game.hpp"

// Small worlds written inline, and played by typing.
namespace frupal::testing {

/// Adds `format` and `title`, so line N of `yaml` is still line N. Fails the test if it does not load.
std::shared_ptr<const World> world_from(const std::string& yaml);

/// Every diagnostic's first line for such a world: "world.yaml:3:5: error: ...".
std::string problems_in(const std::string& yaml);

bool contains(std::string_view text, std::string_view part);

/// A game that remembers its last reply.
class Play {
public:
    explicit Play(const std::string& yaml, GameOptions options = {});
    explicit Play(const std::shared_ptr<const World>& world, GameOptions options = {});
    explicit Play(Game started);

    /// Types a line and gives the reply's text.
    std::string operator()(std::string_view line);

    /// These are as in the JSON protocol, with "" for no error and lists joined by spaces.
    std::string error() const;
    std::string place() const;
    std::string status() const;
    std::string carrying() const;
    std::string here() const;
    Value turn() const { return game.view().turn(); }
    /// A stat or a var.
    Value value(std::string_view id) const;

    Game game;
    Reply reply;
};

} // namespace frupal::testing
