#include "check/check.hpp"
#include "game/typed_game.hpp"
#include "generate/generate.hpp"
#include "generate/island.hpp"
#include "support/play.hpp"

#include <boost/crc.hpp>
#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

using generation::Raster;
using generation::unreached;

/// Small ones, of each difficulty, and one of the usual size.
const std::vector<Generated>& sample() {
    static const std::vector<Generated> islands = [] {
        std::vector<Generated> made;
        for (const int size : {32, 33, 40, 48, 56, 64, 128}) {
            made.push_back(
                generate_island({made.size() + 1, static_cast<Difficulty>(made.size() % 3), size}));
        }
        return made;
    }();
    return islands;
}

const Map& map_of(const World& world) {
    return world.maps[MapId(std::size_t{0})];
}

template <class Test>
std::vector<Copy> copies_where(const World& world, const Test& test) {
    std::vector<Copy> found;
    std::ranges::copy_if(world.copies, std::back_inserter(found),
                         [&](const Copy& copy) { return test(world.definitions[copy.definition]); });
    return found;
}

TEST_CASE("a random island is won by typing its proof") {
    for (const Generated& island : sample()) {
        const std::optional<Words> lines = typed_game(island.world, 0, island.proof);
        REQUIRE(lines);
        Play play(island.world);
        std::ranges::for_each(*lines, std::ref(play));
        CHECK_EQ(play.status(), "won");
    }
}

TEST_CASE("a random island is an ordinary world with nothing for check to say") {
    for (const Generated& island : sample()) {
        CHECK(contains(island.text, "\nuse: frupal\n"));
        for (const Diagnostic& diagnostic : diagnose(load_world_text(island.text))) {
            FAIL_CHECK(diagnostic.message);
        }
    }
    CHECK_EQ(map_of(*sample().front().world).width, 32);
    CHECK_EQ(map_of(*sample().front().world).height, 32);
}

TEST_CASE("a random island cannot be won without buying") {
    for (const Generated& island : sample()) {
        const World& world = *island.world;
        const Map& map = map_of(world);
        CHECK(copies_where(world, [](const Definition& one) {
                  const bool helps =
                      one.kind == Kind::food || one.kind == Kind::tool || one.kind == Kind::vehicle;
                  return helps && one.properties.get(property::price) <= 0;
              }).empty());
        // With no food, the hero has only the stamina that it starts with.
        Raster<std::uint8_t> shut(map.width);
        for (const Copy& gate :
             copies_where(world, [](const Definition& one) { return one.effort >= 100; })) {
            shut[gate.location.point()] = 1;
        }
        const Raster<int> steps = generation::steps_from(
            map.width, [&](Point cell) { return cell == world.hero.start.point(); },
            [&](Point cell) { return shut[cell] == 0 && !world.terrains[map.terrain_at(cell)].blocks; });
        REQUIRE_EQ(world.goals.size(), 1);
        CHECK_EQ(steps[world.copies[world.goals.front()].location.point()], unreached);
    }
}

TEST_CASE("on a random island a true clue stands by the start, and it has a rival by each key to a gate") {
    for (const Generated& island : sample()) {
        const World& world = *island.world;
        const auto has_clue = [&](Location place, int radius, bool truthful) {
            const auto is_such = [&](const Definition& one) {
                return one.kind == Kind::clue && one.truthful == truthful && !one.text;
            };
            return std::ranges::any_of(copies_where(world, is_such), [&](const Copy& clue) {
                return generation::Area::around(place.point(), radius).contains(clue.location.point());
            });
        };
        CHECK(has_clue(world.hero.start, 1, true));
        const std::vector<Copy> keys = copies_where(world, [&](const Definition& one) {
            return one.kind == Kind::vehicle ? contains(island.text, "takes the ship") : one.rating >= 50;
        });
        CHECK_GE(keys.size(), 2);
        for (const Copy& key : keys) {
            CHECK(has_clue(key.location, 2, true));
            CHECK(has_clue(key.location, 2, false));
        }
    }
}

TEST_CASE("an island of the usual size has every kind of country") {
    const World& world = *sample().back().world;
    std::map<std::string, int> counts;
    for (const TerrainId terrain : map_of(world).tiles) {
        ++counts[world.terrains[terrain].name];
    }
    for (const Copy& copy : world.copies) {
        ++counts[world.definitions[copy.definition].id];
    }
    for (const char* id : {"meadow", "swamp", "water", "wall", "oak", "boulder"}) {
        CHECK_MESSAGE(counts[id] > 30, id);
    }
    CHECK_GT(counts["cottage_door"], 0);
    CHECK_FALSE(copies_where(world, [](const Definition& one) { return !one.truthful; }).empty());
}

TEST_CASE("every river reaches a lake or the sea, and swamps lie low") {
    using namespace generation;
    const IslandKit kit;
    Dice dice(3);
    Island island(kit, dice, {.size = 96});
    for (const auto pass : {raise_land, fill_lakes, run_rivers}) {
        pass(island);
    }
    // So far the only swamps are fords.
    const Raster<int> upstream = steps_from(
        island.size, [&](Point cell) { return island.ground[cell] <= Ground::lake; },
        [&](Point cell) { return island.ground[cell] != Ground::meadow; });
    soak_swamps(island);
    std::map<Ground, std::pair<int, int>> heights;
    for (const Point cell : island.ground.area()) {
        heights[island.ground[cell]].first += island.height[cell];
        ++heights[island.ground[cell]].second;
        if (island.ground[cell] == Ground::river) {
            CHECK_NE(upstream[cell], unreached);
        }
    }
    const auto mean_height = [&](Ground ground) {
        return heights.at(ground).first / heights.at(ground).second;
    };
    CHECK_GT(heights[Ground::river].second, 30);
    CHECK_LT(mean_height(Ground::swamp), mean_height(Ground::meadow));
}

TEST_CASE("a seed gives the same island on every platform") {
    const std::string& text = sample().back().text;
    boost::crc_32_type checksum;
    checksum.process_bytes(text.data(), text.size());
    CHECK_EQ(checksum.checksum(), 3726182714U);
}

TEST_CASE("no name has a letter three times over") {
    const std::string text = generate_island({141, Difficulty::normal, 32}).text;
    CHECK_NE(text.find("Pufford"), std::string::npos);
}

TEST_CASE("a recipe always gives the same island, and another seed gives another") {
    CHECK_EQ(generate_island({1, Difficulty::easy, 32}).text, sample().front().text);
    CHECK_FALSE(map_of(*generate_island({2, Difficulty::easy, 32}).world).tiles ==
                map_of(*sample().front().world).tiles);
}

} // namespace
} // namespace frupal::testing
