#include "rules/probe.hpp"

#include <set>

namespace frupal::testing {
namespace {

const std::string house = R"(
hero: {start: hall}
vars: {bridge: false}
things: {cat: {}, flap: {is: door}}
rooms:
  hall: {exits: {north: {to: loft, door: flap}}}
  loft: {things: [cat], exits: {south: {to: hall, door: flap}, east: stair, west: {to: hall, if: bridge}}}
  stair: {exits: {down: pantry, west: loft}}
  pantry: {exits: {out: hall}}
)";

/// Where each copy is after each of some turns of waiting.
std::string trail(Play& play, std::string_view id, int turns) {
    Words places;
    for (; turns > 0; --turns) {
        play_through(play, "wait");
        places.push_back(places_of(play, id));
    }
    return join(places, "; ");
}

std::string field(const std::string& tiles, const std::string& effect, const std::string& more = "") {
    return "use: frupal\nhero: {start: field 0 0}\nthings: {wolf: {}, bear: {is: obstacle}}\n"
           "maps: {field: {tiles: \"" +
           tiles + "\", legend: {W: [meadow, wolf], B: [meadow, bear], T: [meadow, oak]}" + more +
           "}}\nrules: [{each: turn, do: {" + effect + "}}]\n";
}

TEST_CASE("`toward` takes one step of the shortest open way through rooms") {
    const std::string chase = "{after: wait, do: {move: cat toward hero}}";
    Play play(house + "rules: [" + chase + "]");
    CHECK_EQ(trail(play, "cat", 4), "stair; pantry; hall; hall");

    Play opened(house + "rules: [" + chase + "]");
    play_through(opened, "open flap");
    CHECK_EQ(trail(opened, "cat", 1), "hall");

    Play bridged(house + "rules: [{after: start, do: {set: bridge = true}}, " + chase + "]");
    CHECK_EQ(trail(bridged, "cat", 1), "hall");
}

TEST_CASE("`toward` goes round walls and obstacles on a map, trying north, east, south and west in turn") {
    Play play(field(".#W\\n.T.\\n...", "move: wolf toward hero"));
    CHECK_EQ(trail(play, "wolf", 7),
             "field 2 1; field 2 2; field 1 2; field 0 2; field 0 1; field 0 0; field 0 0");
    Play open(field("...\\n...\\n..W", "move: wolf toward hero"));
    CHECK_EQ(trail(open, "wolf", 4), "field 2 1; field 2 0; field 1 0; field 0 0");
}

TEST_CASE("`toward` does not take a step nearer that leads into a pocket") {
    Play play(field("..#.\\n.##W\\n....", "move: wolf toward hero"));
    CHECK_EQ(trail(play, "wolf", 2), "field 3 2; field 2 2");
    Play second_way(field("..#\\n.#.\\n..W", "move: wolf toward hero"));
    CHECK_EQ(trail(second_way, "wolf", 1), "field 1 2");
}

TEST_CASE("`toward` takes a short cut through an exit") {
    Play play(field("......W.", "move: wolf toward hero", ", exits: {7 0: burrow}") +
              "rooms: {burrow: {exits: {up: field 0 0}}}");
    CHECK_EQ(trail(play, "wolf", 3), "field 7 0; burrow; field 0 0");
}

TEST_CASE("`toward` stops beside a goal that it cannot enter, and as near as it gets to one walled off") {
    Play beside(field(".T#W\\n....", "move: wolf toward oak"));
    CHECK_EQ(trail(beside, "wolf", 4), "field 3 1; field 2 1; field 1 1; field 1 1");
    Play walled(field(".#..W", "move: wolf toward hero"));
    CHECK_EQ(trail(walled, "wolf", 3), "field 3 0; field 2 0; field 2 0");
    Play looming(field("..B", "move: bear toward hero"));
    CHECK_EQ(trail(looming, "bear", 2), "field 1 0; field 1 0");
}

TEST_CASE("`toward` passes over a copy that has arrived") {
    Play play(field(".WW", "move: wolf toward hero"));
    CHECK_EQ(trail(play, "wolf", 3), "field 0 0, field 2 0; field 0 0, field 1 0; field 0 0, field 0 0");
}

TEST_CASE("the hero can be moved toward a place, one arrival at a time") {
    Play play(field("....", "move: hero toward field 3 0"));
    play_through(play, "wait;wait");
    CHECK_EQ(play.place(), "field 2 0");
    CHECK_EQ(play.value("energy"), 100);
}

TEST_CASE("`wander` takes each open way and no other, and the same one for the same seed") {
    const auto world = world_from(field("..#.\\n.TW.\\n....", "wander: wolf"));
    std::set<std::string> reached;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Play play(world, {.seed = seed});
        Play twin(world, {.seed = seed});
        reached.insert(trail(play, "wolf", 1));
        trail(twin, "wolf", 1);
        CHECK_EQ(trail(play, "wolf", 5), trail(twin, "wolf", 5));
    }
    CHECK_EQ(join(Words(reached.begin(), reached.end()), "; "), "field 2 2; field 3 1");
}

TEST_CASE("a thing with no open way, or out of play, stays where it is") {
    Play penned(field(".#W", "wander: wolf"));
    CHECK_EQ(trail(penned, "wolf", 1), "field 2 0");
    Play absent(field("...", "wander: wolf, move: wolf toward hero"));
    CHECK_EQ(trail(absent, "wolf", 1), "nowhere");
}

} // namespace
} // namespace frupal::testing
