#include "engine/step.hpp"
#include "generate/proof.hpp"
#include "generate/tower.hpp"
#include "solve/solve.hpp"

#include <algorithm>

namespace frupal {
namespace {

using namespace generation;

/// Wins by fetching one weapon for each fight. It plays as it goes, to learn which copy is in a room.
class Climber {
public:
    Climber(const World& world, Tower tower, VerbId fight)
        : world_(&world), state_(opening_state(world, 0)), tower_(std::move(tower)), here_(tower_.start),
          fight_(fight) {}

    std::vector<Action> win() {
        const Fights fights = study_fights(tower_);
        for (const Chamber guard : fights.needed.value()) {
            beat(guard);
        }
        visit(tower_.only(Content::charm), verb::named("take"));
        beat(tower_.only(Content::boss));
        visit(tower_.only(Content::prize), verb::named("take"));
        return actions_;
    }

private:
    void beat(Chamber foe) {
        const auto is_barred = [&](Chamber weapon) {
            return std::ranges::any_of(tower_.way(here_, weapon),
                                       [&](Chamber room) { return tower_.contents[room] == Content::guard; });
        };
        const auto effort = [&](Chamber weapon) {
            return std::pair(is_barred(weapon),
                             tower_.way(here_, weapon).size() + tower_.way(weapon, foe).size());
        };
        visit(std::ranges::min(tower_.holding(Content::weapon), {}, effort), verb::named("take"));
        visit(foe, fight_);
    }

    /// Walks to a room and does something to what is there, which leaves it empty.
    void visit(Chamber room, VerbId verb) {
        for (const Chamber next : tower_.way(here_, room)) {
            play(go_action(tower_.heading(here_, next)));
            here_ = next;
        }
        const View view(*world_, state_);
        play({verb, view.contents(view.here()).at(0)});
        tower_.contents[room] = Content::nothing;
    }

    void play(Action action) {
        Journal journal;
        step(*world_, state_, action, journal);
        actions_.push_back(std::move(action));
    }

    const World* world_;
    State state_;
    Tower tower_;
    Chamber here_;
    VerbId fight_;
    std::vector<Action> actions_;
};

} // namespace

Generated generate_tower(const Recipe& recipe) {
    static const TowerKit kit;
    Dice dice(recipe.seed);
    const Tower tower =
        lay_out_tower(dice, recipe.size.value_or(tower_sizes.usual), recipe.difficulty, kit.capacity);
    return proved(write_tower(tower, kit, recipe, dice), "tower.yaml", [&](const World& world) {
        return Climber(world, tower, world.find_verb(kit.fight_verb)).win();
    });
}

} // namespace frupal
