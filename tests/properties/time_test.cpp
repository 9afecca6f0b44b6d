// Undo and saves, under random play of the bundled worlds and of one that uses every sort of fact.
#include "load/load.hpp"
#include "narrate/panel.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>

namespace frupal::testing {
namespace {

using Worlds = std::vector<std::shared_ptr<const World>>;

Worlds sample_worlds() {
    return {load_world(FRUPAL_SOURCE_DIR "/tests/formats/world-1.yaml").world, load_world("tower").world,
            load_world("cave").world, load_world("smugglers").world};
}

/// Mostly what the menu offers, so that games get somewhere.
std::string random_line(const Game& game, bool with_undo) {
    Words lines{"explore", "take all", "drop all", "east 3", "x it", "1", "go back", "wait"};
    // A bare verb leads to a question, and its answer is kept with the game.
    lines.insert(lines.end(), {"take", "drop", "examine", "put"});
    if (game.question()) {
        lines.insert(lines.end(), 20, "1");
    }
    if (with_undo) {
        lines.insert(lines.end(), {"undo", "redo", "again", "journal"});
    }
    for (const Offer& offer : offers(game.view(), game.knowledge())) {
        lines.insert(lines.end(), 3, offer.command);
    }
    return *rc::gen::elementOf(lines);
}

TEST_CASE("undo restores the exact state and knowledge, and redo brings them back") {
    const Worlds worlds = sample_worlds();
    CHECK(rc::check([&] {
        Game game(worlds[*rc::gen::inRange<std::size_t>(0, worlds.size())],
                  {.seed = *rc::gen::arbitrary<std::uint64_t>()});
        const auto snapshot = [&] { return std::pair(game.view().state(), game.knowledge().log()); };
        std::vector snapshots{snapshot()};
        for (int left = *rc::gen::inRange(1, 60); left > 0; --left) {
            game.submit(random_line(game, false));
            game.drop_question();
            if (snapshot() != snapshots.back()) {
                snapshots.push_back(snapshot());
            }
        }
        for (std::size_t index = snapshots.size() - 1; index-- > 0;) {
            game.submit("undo");
            RC_ASSERT(static_cast<bool>(snapshot() == snapshots[index]));
        }
        for (std::size_t index = 1; index < snapshots.size(); ++index) {
            game.submit("redo");
            RC_ASSERT(static_cast<bool>(snapshot() == snapshots[index]));
        }
    }));
}

TEST_CASE("saving and restoring at any turn changes nothing that follows") {
    const Worlds worlds = sample_worlds();
    CHECK(rc::check([&] {
        // The small worlds load quickly, so they take most of the runs.
        const auto& world = worlds[*rc::gen::weightedElement<std::size_t>({{12, 0}, {3, 1}, {1, 2}, {1, 3}})];
        const GameOptions options{.seed = *rc::gen::arbitrary<std::uint64_t>(), .in_memory = true};
        Game straight(world, options);
        Game interrupted(world, options);
        const int turns = *rc::gen::inRange(1, 60);
        const int moment = *rc::gen::inRange(0, turns);
        for (int turn = 0; turn < turns; ++turn) {
            if (turn == moment) {
                straight.drop_question();
                interrupted.submit("save here");
                interrupted.submit("restart");
                RC_ASSERT(interrupted.submit("restore here").new_game);
            }
            const std::string line = random_line(straight, true);
            RC_ASSERT(straight.submit(line).text() == interrupted.submit(line).text());
            RC_ASSERT(static_cast<bool>(straight.view().state() == interrupted.view().state()));
        }
        straight.drop_question();
        straight.submit("save here");
        RC_ASSERT(straight.submit("restore here").new_game);
    }));
}

TEST_CASE("a game that forgets its oldest commands plays and saves like one that does not") {
    const Worlds worlds = sample_worlds();
    CHECK(rc::check([&] {
        const auto& world = worlds[*rc::gen::weightedElement<std::size_t>({{12, 0}, {3, 1}, {1, 2}, {1, 3}})];
        GameOptions options{.seed = *rc::gen::arbitrary<std::uint64_t>(), .in_memory = true};
        Game whole(world, options);
        options.history_bytes = *rc::gen::inRange<std::size_t>(1, 600);
        Game forgetful(world, options);
        for (int left = *rc::gen::inRange(1, 60); left > 0; --left) {
            const std::string line = random_line(whole, false);
            RC_ASSERT(whole.submit(line).text() == forgetful.submit(line).text());
        }
        whole.drop_question();
        forgetful.drop_question();
        forgetful.submit("save here");
        RC_ASSERT(forgetful.submit("restore here").new_game);
        for (const char* line : {"undo", "objects", "places", "journal", "map", "redo", "look"}) {
            RC_ASSERT(whole.submit(line).text() == forgetful.submit(line).text());
        }
    }));
}

} // namespace
} // namespace frupal::testing
