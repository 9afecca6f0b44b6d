// Random commands in random worlds. Most of what it can find is for the sanitizers to report.
// FRUPAL_WORLDS, FRUPAL_FIRST_WORLD and FRUPAL_FAMILY choose the worlds, as for the solver's test.
#include "command/wording.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/random_generator.hpp"
#include "load/load.hpp"
#include "narrate/panel.hpp"
#include "properties/random_worlds.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

namespace frupal::testing {
namespace {

/// Types the forms of the world's vocabulary, with random things in their slots.
class RandomPlayer {
public:
    RandomPlayer(const Game& game, std::uint64_t seed) : game_(game), luck_(RandomGenerator::seeded(seed)) {
        for (const VerbId id : game.world().verbs.keys()) {
            const Verb& verb = game.world().verbs[id];
            // These write files.
            if (!verb.forms.empty() && !verb.id.starts_with("transcript")) {
                (id.index() < verb::ids.size() || verb.custom ? acting_verbs_ : other_verbs_).push_back(id);
            }
        }
    }

    std::string next_line() {
        const std::vector<Offer> menu = offers(game_.view(), game_.knowledge());
        if (game_.view().status() != Status::playing && luck_.chance(50)) {
            return "undo";
        }
        if (game_.question() && luck_.chance(70)) {
            return luck_.pick(Words{"1", "2", "hands", thing()});
        }
        const Value sort = luck_.between(0, 9);
        if (sort < 2 && !menu.empty()) {
            return luck_.pick(menu).command;
        }
        if (sort < 4) {
            return luck_.pick(
                Words{"take " + thing(), "put " + thing() + " in " + thing(), "e", "w", "n", "s"});
        }
        if (sort < 5) {
            return luck_.pick(Words{"undo", "redo", "again", "hint", "explore", "go back", "leave",
                                    "go to " + thing(), "empty " + thing(), "where is " + thing(), "save",
                                    "restore", "map"});
        }
        return sentence(luck_.pick(sort < 9 ? acting_verbs_ : other_verbs_));
    }

private:
    std::string thing() {
        const View view = game_.view();
        const Things at_hand = things_at_hand(view);
        if (at_hand.empty() || luck_.chance(15)) {
            return luck_.pick(Words{"all", "it", "them", "box", "key", "gate", "prize", "den"});
        }
        return Wording(view).name(luck_.pick(at_hand));
    }

    std::string sentence(VerbId verb) {
        const World& world = game_.world();
        Words words;
        for (const FormPart& part : world.vocabulary.forms[luck_.pick(world.verbs[verb].forms)].parts) {
            switch (part.role) {
            case FormPart::Role::word: words.push_back(luck_.pick(part.words)); break;
            case FormPart::Role::direction:
                words.push_back(luck_.pick(Words{"n", "e", "s", "w", "in", "up"}));
                break;
            case FormPart::Role::number: words.push_back(std::to_string(luck_.between(0, 4))); break;
            default: words.push_back(thing());
            }
        }
        return join(words, " ");
    }

    const Game& game_;
    RandomGenerator luck_;
    std::vector<VerbId> acting_verbs_;
    std::vector<VerbId> other_verbs_;
};

/// No thing is inside itself, and each is among the contents of its holder.
bool things_form_a_tree(View view) {
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        const ThingId thing(index);
        ThingId holder = thing;
        for (std::size_t depth = 0; holder && depth <= view.thing_count(); ++depth) {
            holder = view.location(holder).thing();
        }
        const Location location = view.location(thing);
        const bool is_listed = location == Location::nowhere() || location == Location::spread() ||
                               std::ranges::count(view.contents(location), thing) == 1;
        if (holder || !is_listed) {
            return false;
        }
    }
    return true;
}

/// The player's knowledge is brought up to date only where things have changed, which has to come to the same
/// as a look at everything.
bool knows_all_in_view(const Game& game) {
    const View view = game.view();
    const auto is_known = [&](ThingId thing) {
        return game.knowledge().last_seen(thing) ==
               (view.carried(thing) ? Location::hero() : view.place_of(Location(thing)));
    };
    Things shown = visible_here(view);
    std::ranges::copy(visible_in(view, Location::hero()), std::back_inserter(shown));
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        if (is_in_view(view, ThingId(index), is_lit(view)) !=
            (std::ranges::count(shown, ThingId(index)) != 0)) {
            return false;
        }
    }
    return view.status() != Status::playing || std::ranges::all_of(shown, is_known);
}

/// Returns how many of the commands took a turn.
std::size_t play_at_random(const std::shared_ptr<const World>& world, std::uint64_t seed) {
    constexpr int commands = 80;
    Game game(world, {.seed = seed, .in_memory = true, .hint_time = std::chrono::milliseconds(10)});
    const State opening = game.view().state();
    RandomPlayer player(game, seed);
    std::string typed;
    INFO(typed);
    std::size_t turns = 0;
    for (int command = 0; command < commands; ++command) {
        const std::string line = player.next_line();
        const Value before = game.view().turn();
        typed += line + "; ";
        game.submit(line);
        turns += game.view().turn() > before ? 1 : 0;
        REQUIRE(game.view().here().is_place());
        REQUIRE(things_form_a_tree(game.view()));
        REQUIRE(knows_all_in_view(game));
    }
    game.drop_question();
    const State end = game.view().state();
    game.submit("save last");
    CHECK(game.submit("restore last").new_game);
    CHECK(game.view().state() == end);
    for (int undone = 0; undone < 4 * commands && game.view().state() != opening; ++undone) {
        game.submit("undo");
    }
    CHECK(game.view().state() == opening);
    return turns;
}

TEST_CASE("random commands in random worlds leave a game that can be saved and undone") {
    const std::size_t count = setting("FRUPAL_WORLDS", 12);
    const std::size_t first = setting("FRUPAL_FIRST_WORLD", 0);
    const RandomWorlds worlds;
    for (const std::string& family : families()) {
        std::size_t turns = 0;
        for (std::size_t seed = first; seed < first + count; ++seed) {
            const std::string yaml = worlds.write(family, seed);
            INFO(fmt::format("{} {}\n{}", family, seed, yaml));
            if (const std::shared_ptr<const World> world = load_world_text(yaml).world) {
                turns += play_at_random(world, seed);
            }
        }
        INFO(family);
        CHECK_GE(turns, 10 * count);
    }
}

} // namespace
} // namespace frupal::testing
