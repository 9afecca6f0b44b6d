#include "engine/state/ways.hpp"
#include "engine/step.hpp"
#include "generate/island.hpp"
#include "generate/proof.hpp"
#include "solve/solve.hpp"

#include <stdexcept>

namespace frupal {
namespace {

using namespace generation;

constexpr std::array passes{raise_land,  raise_islets,    fill_lakes,  find_mainland, run_rivers,
                            soak_swamps, grow_forests,    strew_rocks, lay_out_quest, settle,
                            find_trail,  provision_trail, post_clues,  scatter_goods, moor_spare_boat};

/// The trail as actions. It has to be played to learn which copy is in a cell, and when a tool is asked for.
std::vector<Action> actions_along(const World& world, const Island& island) {
    State state = opening_state(world, 0);
    const View view(world, state);
    Journal journal;
    std::vector<Action> actions;
    const auto play = [&](Action action) {
        if (const ThingId obstacle = step(world, state, action, journal).obstacle) {
            action.tools.push_back({obstacle, fitting_tools(view, obstacle).front()});
            step(world, state, action, journal);
        }
        actions.push_back(std::move(action));
    };
    Point from = island.start;
    for (const TrailStep& next : island.trail) {
        play(go_action(direction_of(next.cell - from).value()));
        from = next.cell;
        if (const Things here = view.contents(view.here()); next.buys && !here.empty()) {
            play({verb::named("buy"), here.front()});
        }
    }
    return actions;
}

} // namespace

Generated generate_island(const Recipe& recipe) {
    constexpr int most_attempts = 1000;
    static const IslandKit kit;
    Dice dice(recipe.seed);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        try {
            Island island(kit, dice, recipe);
            for (const auto pass : passes) {
                pass(island);
            }
            return proved(write_island(island), "island.yaml",
                          [&](const World& world) { return actions_along(world, island); });
        } catch (const NoRoom&) {
            continue; // The dice have moved on, so the next island is another.
        }
    }
    throw std::logic_error("no random island had room for its quest");
}

} // namespace frupal
