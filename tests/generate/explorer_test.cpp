#include "explorer/expedition.hpp"
#include "generate/generate.hpp"
#include "load/load.hpp"

#include <doctest/doctest.h>

using namespace frupal;
using explorer::Expedition;
using explorer::explore;
using explorer::Trust;

namespace {

std::shared_ptr<const World> world_from(const std::string& text) {
    const LoadResult loaded = load_world_text("format: 1\ntitle: Test\nuse: frupal\n" + text);
    REQUIRE_MESSAGE(loaded.world, loaded.errors());
    return loaded.world;
}

std::ptrdiff_t times_typed(const Expedition& expedition, const std::string& command) {
    return std::ranges::count(expedition.commands, command);
}

} // namespace

TEST_CASE("the explorer reads a signpost's legs in order, and picks one way at a fork") {
    const std::string road = "Look for the old mill, by the weir. Go 7 east, 4 north, then 2 west.";
    CHECK(explorer::read_signpost(road, 0).legs == std::vector<Point>{{7, 0}, {0, -4}, {-2, 0}});
    CHECK_EQ(explorer::read_signpost(road, 0).recommends.value().name, "old mill");
    const explorer::Notice fork =
        explorer::read_signpost("The KEY, 5 whiffles: 2 north. The SWORD, 9 whiffles: 3 east.", 1);
    CHECK(fork.legs == std::vector<Point>{{3, 0}});
    CHECK_EQ(fork.advertises.value().price, 9);
}

TEST_CASE("the explorer buys ham, passes caviar by, and fetches the tool for a gate") {
    const Expedition expedition = explore(world_from(R"(
hero: {start: lane 3 0}
intro: You will need the key.
things:
  gate: {is: obstacle, effort: 500}
  key: {is: tool, removes: [gate], rating: 500, price: 200}
maps:
  lane:
    tiles: "........."
    things: {0 0: key, 4 0: baked_ham, 5 0: caviar, 6 0: gate, 8 0: royal_diamonds}
)"));
    CHECK(expedition.status == Status::won);
    CHECK_EQ(times_typed(expedition, "buy baked ham"), 1);
    CHECK_EQ(expedition.money, 1000 - 5 - 200);
}

TEST_CASE("the explorer tests a clue against the western border, and loses time if it does not") {
    const std::string row = "      " + std::string(30, '.') + "\n";
    std::string tiles;
    for (int count = 0; count < 30; ++count) {
        tiles += row;
    }
    const auto world = world_from(R"(
hero: {start: field 15 15}
maps:
  field:
    things: {15 15: {is: clue, truthful: false}, 16 15: clue, 17 15: {is: clue, truthful: false}, 27 3: royal_diamonds}
    tiles: |
)" + tiles);
    const Expedition expedition = explore(world);
    CHECK(expedition.status == Status::won);
    CHECK_LE(expedition.commands.size(), 28);
    CHECK_GT(explore(world, {Trust::credulous}).commands.size(), expedition.commands.size());
    CHECK_GT(explore(world, {Trust::signposts_only}).commands.size(), 28);
}

TEST_CASE("the explorer wins an easy island, and plays the same whatever lies where it has not looked") {
    const auto world = generate_island({.seed = 1, .difficulty = Difficulty::easy, .size = 64}).world;
    const Expedition first = explore(world);
    CHECK(first.status == Status::won);

    const std::set<Location> seen(first.discovered.begin(), first.discovered.end());
    const auto changed = std::make_shared<World>(*world);
    const MapId id = world->hero.start.map();
    Map& map = changed->maps[id];
    const TerrainId meadow = map.terrain_at(world->hero.start.point());
    int changes = 0;
    for (const Point cell : generation::Area{{}, map.width, map.height}) {
        if (!seen.contains(Location(id, cell)) && map.terrain_at(cell) != meadow) {
            map.tiles[map.index_of(cell)] = meadow;
            ++changes;
        }
    }
    // Every unseen obstacle becomes a meal.
    const auto kind_of = [&](const Copy& copy) { return world->definitions[copy.definition].kind; };
    const DefinitionId food = std::ranges::find(world->copies, Kind::food, kind_of)->definition;
    for (const ThingId thing : world->copies.keys()) {
        Copy& copy = changed->copies[thing];
        if (kind_of(copy) == Kind::obstacle && !seen.contains(copy.location)) {
            copy.definition = food;
        }
    }
    CHECK_GT(changes, 1000);
    CHECK(explore(changed).commands == first.commands);
}

TEST_CASE("the explorer wins the Kingdom by each of its three roads") {
    const auto kingdom = load_world("kingdom").world;
    std::size_t fork = 0;
    for (const char* purchase : {"buy abbey key", "buy magic sword", "buy ship"}) {
        CAPTURE(fork);
        const Expedition expedition = explore(kingdom, {.fork = fork++});
        CHECK(expedition.status == Status::won);
        CHECK_EQ(times_typed(expedition, purchase), 1);
    }
}

TEST_CASE("in the Kingdom careful players mostly win, the credulous do worse, and signposts are not enough") {
    constexpr std::size_t players = 12;
    const auto kingdom = load_world("kingdom").world;
    std::set<Words> games;
    const auto wins = [&](Trust trust) {
        std::size_t count = 0;
        for (std::size_t seed = 1; seed <= players; ++seed) {
            const Expedition expedition = explore(kingdom, {trust, seed, seed});
            games.insert(expedition.commands);
            count += expedition.status == Status::won ? 1U : 0U;
        }
        return count;
    };
    const std::size_t careful = wins(Trust::careful);
    CHECK_EQ(games.size(), players);
    CHECK_GE(careful, players * 2 / 3);
    CHECK_LE(wins(Trust::credulous), careful * 3 / 4);
    CHECK_LE(wins(Trust::signposts_only), 1);
}

TEST_CASE("on random islands, believing every clue loses games") {
    int careful = 0;
    int credulous = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const auto world = generate_island({seed, Difficulty::normal}).world;
        careful += explore(world).status == Status::won ? 1 : 0;
        credulous += explore(world, {Trust::credulous}).status == Status::won ? 1 : 0;
    }
    CHECK_LT(credulous, careful);
}

TEST_CASE("the explorer refuses a world of rooms") {
    CHECK_THROWS_AS(explore(world_from("hero: {start: hall}\nrooms: {hall: {description: Bare.}}")),
                    std::invalid_argument);
}
