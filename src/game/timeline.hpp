#pragma once

#include "engine/step.hpp"
#include "game/knowledge.hpp"
#include "game/reply.hpp"

#include <functional>
#include <memory>

namespace frupal {

/// A game's state and the player's knowledge, with every command that led to them.
class Timeline {
public:
    /// One command that changed something. Its changes and discoveries end at these positions.
    struct Record {
        std::string command;
        std::size_t changes_end = 0;
        std::size_t discoveries_end = 0;
    };

    /// Opens a game, and says so in `reply`. With `without_map`, narration says what the map would show.
    Timeline(std::shared_ptr<const World> world, std::uint64_t seed, bool without_map, Reply& reply);

    const std::shared_ptr<const World>& world() const { return world_; }
    View view() const { return {*world_, *state_}; }
    const Knowledge& knowledge() const { return knowledge_; }
    std::uint64_t seed() const { return seed_; }
    /// What was said as the game was won or lost.
    const std::string& ending() const { return ending_; }

    /// Plays and narrates one action. A turn that is rolled back leaves nothing in `reply` but its fault.
    StepResult play(const Action& action, Reply& reply);

    /// Shows `inspect` what some actions would come to, and leaves everything as it was.
    void preview(std::span<const Action> actions,
                 const std::function<void(View, const StepResult&)>& inspect);

    /// Makes all that was played since the last call one step of undo.
    void commit(std::string_view command);

    /// Each gives the command that it took back or played again; none if there is none.
    std::optional<std::string> undo();
    std::optional<std::string> redo(Reply& reply);

    /// Describes the hero's place, at no cost.
    void look_around(Reply& reply);

private:
    void forget_redo();

    std::shared_ptr<const World> world_;
    /// On the heap, so that a View outlives a move of the Timeline.
    std::unique_ptr<State> state_;
    Knowledge knowledge_;
    std::uint64_t seed_;
    bool without_map_;
    std::string ending_;

    /// The first record is the opening, which cannot be undone. Those from `played_` on have been undone.
    std::vector<Record> records_;
    std::size_t played_ = 0;
    Journal changes_;
    /// Changes since the last commit.
    Journal fresh_;
    /// What undo took from the knowledge, last first.
    std::vector<Discovery> unlearnt_;
};

} // namespace frupal
