#include "generate/generate.hpp"
#include "load/provenance.hpp"
#include "platform/bundle.hpp"
#include "solve/replay.hpp"
#include "solve/solve.hpp"
#include "support/play.hpp"

#include <boost/crc.hpp>
#include <doctest/doctest.h>

#include <algorithm>

namespace frupal::testing {
namespace {

constexpr std::array difficulties{Difficulty::easy, Difficulty::normal, Difficulty::hard};

/// A tower as its loaded world has it, with nothing taken from the generator.
struct Survey {
    explicit Survey(const World& loaded) : world(&loaded) {
        const State state = opening_state(loaded, 0);
        for (const RoomId room : loaded.rooms.keys()) {
            const auto things = loaded.starting_contents(Location(room));
            CHECK(things.size() <= 1);
            contents.push_back(things.empty() ? ""
                                              : View(loaded, state).definition(things.front().second).id);
        }
    }

    const std::string& in(RoomId room) const { return contents.at(room.index()); }
    int count(const std::string& id) const { return static_cast<int>(std::ranges::count(contents, id)); }

    RoomId beyond(RoomId room, Direction way) const {
        const Exit* exit = world->rooms[room].exit(way);
        return exit != nullptr ? exit->to.room() : RoomId();
    }

    /// The steps from a room to the prize, if it can be reached without going back to `previous`.
    bool find_prize(RoomId room, RoomId previous, std::vector<Direction>& steps) const {
        for (const auto& [way, exit] : world->rooms[room].exits) {
            steps.push_back(way);
            const RoomId next = exit.to.room();
            if (next != previous && (in(next) == "prize" || find_prize(next, room, steps))) {
                return true;
            }
            steps.pop_back();
        }
        return false;
    }

    const World* world;
    Words contents;
};

void check_rooms(const Survey& tower, int size) {
    int floors = 0;
    for (const RoomId room : tower.world->rooms.keys()) {
        const RoomId left = tower.beyond(room, Direction::west);
        const RoomId right = tower.beyond(room, Direction::east);
        const RoomId above = tower.beyond(room, Direction::up);
        const RoomId below = tower.beyond(room, Direction::down);
        CHECK((!right || tower.beyond(right, Direction::west) == room));
        CHECK_EQ(static_cast<bool>(above), tower.in(room) == "up_stairs");
        CHECK_EQ(static_cast<bool>(below), tower.in(room) == "down_stairs");
        CHECK((!above || tower.beyond(above, Direction::down) == room));
        CHECK((!below || tower.beyond(below, Direction::up) == room));
        if (tower.in(room) == "prize") {
            REQUIRE_EQ(tower.world->rooms[room].exits.size(), 1);
            CHECK_EQ(tower.in(left ? left : right), "boss");
        }
        if (!left) {
            ++floors;
            int length = 0;
            for (RoomId along = room; along; along = tower.beyond(along, Direction::east)) {
                ++length;
            }
            CHECK_EQ(length, size);
        }
    }
    CHECK_EQ(floors, 3);
}

void check_things(const Survey& tower, int size, Difficulty difficulty) {
    CHECK(tower.world->hero.capacity == 3);
    CHECK_EQ(tower.in(tower.world->hero.start.room()), "");
    for (const char* one : {"magic_stones", "boss", "prize"}) {
        CHECK_EQ(tower.count(one), 1);
    }
    CHECK_EQ(tower.count("up_stairs"), 2);
    CHECK_EQ(tower.count("monster"), size == tower_sizes.most ? 6 : 3);
    const int spare = size == tower_sizes.least ? 0 : 2 - static_cast<int>(difficulty);
    CHECK_EQ(tower.count("sword"), tower.count("monster") + 1 + spare);
}

/// Whether more fights, in some order, can use up every sword that is within reach.
bool can_strand(const Survey& tower, const std::set<RoomId>& beaten) {
    std::vector<RoomId> reached{tower.world->hero.start.room()};
    std::vector<RoomId> foes;
    std::size_t swords = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const RoomId room = reached[next];
        swords += tower.in(room) == "sword" ? 1 : 0;
        if (tower.in(room) == "monster" && !beaten.contains(room)) {
            foes.push_back(room);
            continue;
        }
        for (const auto& [way, exit] : tower.world->rooms[room].exits) {
            if (std::ranges::count(reached, exit.to.room()) == 0) {
                reached.push_back(exit.to.room());
            }
        }
    }
    return swords == beaten.size() || std::ranges::any_of(foes, [&](RoomId foe) {
               std::set<RoomId> more = beaten;
               more.insert(foe);
               return can_strand(tower, more);
           });
}

/// Heads for the prize, grabbing and fighting whatever is on the way.
std::string fate_of_walking_on(const Generated& made, const Survey& tower) {
    std::vector<Direction> steps;
    REQUIRE(tower.find_prize(made.world->hero.start.room(), {}, steps));
    Play play(made.world);
    for (const Direction way : steps) {
        play(id_of(way));
        play(play.here() == "monster" || play.here() == "boss" ? "fight" : "grab");
    }
    return play.status();
}

TEST_CASE("a random tower keeps the tower's rules, and can be won, but not by walking on") {
    std::uint64_t seed = 0;
    for (const int size : {tower_sizes.least, 6, tower_sizes.usual, tower_sizes.usual, tower_sizes.most}) {
        for (const Difficulty difficulty : difficulties) {
            const Generated made = generate_tower({++seed, difficulty, size});
            INFO(made.text.substr(0, made.text.find("format")));
            const Survey tower(*made.world);
            check_rooms(tower, size);
            check_things(tower, size, difficulty);
            CHECK(replay(*made.world, opening_state(*made.world, 0), made.proof) == made.proof.size());
            CHECK_EQ(fate_of_walking_on(made, tower), "lost");
            CHECK_EQ(can_strand(tower, {}), difficulty == Difficulty::hard);
        }
    }
}

TEST_CASE("a random tower has the bundled tower's own text for its rules") {
    const std::string_view model = bundled_text("worlds/tower.yaml").value();
    const std::size_t start = model.find("\ndirections:");
    const std::size_t end = model.find("\n# `description` is shown");
    REQUIRE((start < end && end != std::string_view::npos));
    CHECK(contains(generate_tower({}).text, model.substr(start, end - start)));
}

TEST_CASE("a seed gives the same tower on every platform") {
    const std::string text = generate_tower({7}).text;
    boost::crc_32_type checksum;
    checksum.process_bytes(text.data(), text.size());
    CHECK_EQ(checksum.checksum(), 3627991550U);
}

TEST_CASE("only a whole and plain first line says how a world was made") {
    const auto made_by = [](const std::string& line) {
        const auto world = world_from(line + "\nhero: {start: a}\nrooms: {a: {}}\n");
        return provenance_of(*world).value_or(Provenance()).seed;
    };
    CHECK_EQ(made_by("# Made by: frupal generate tower --seed 12 --size 8 --difficulty easy"), "12");
    CHECK_EQ(made_by("# Made by: frupal generate tower --seed ../x --size 8 --difficulty easy"), "");
    CHECK_EQ(made_by("# Made by: frupal generate tower --seed 12"), "");
    CHECK_EQ(made_by("# Made by: a person who had nothing better to do all day"), "");
}

} // namespace
} // namespace frupal::testing
