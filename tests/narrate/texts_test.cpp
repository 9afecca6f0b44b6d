// Varying and styled texts, and what rules can do to a reply.
#include "grammar/word_forms.hpp"
#include "narrate/panel.hpp"
#include "support/data_folder.hpp"
#include "support/exchanges.hpp"

#include <set>

namespace frupal::testing {
namespace {

constexpr const char* belfry = R"(
hero: {start: belfry, description: "{cycle}Tired.{or}Worn out.{end}"}
messages: {unknown_verb: "{cycle}Eh?{or}What?{or}Pardon?{end}"}
things:
  moth: {name: "{cycle}moth{or}insect{end}"}
  apple: {name: "{bold}apple{end}", initial: An apple gleams.}
  shelf: {is: supporter, fixed: true, things: jar}
  jar: {initial: A jar teeters.}
  hat: {wearable: true}
rooms:
  belfry: {description: "{sequence}First.{or}Second.{or}{end}", things: [apple, shelf, hat], exits: {north: loft}}
  loft: {things: moth}
rules:
  - {instead: sing, do: {say: "{cycle}a{or}b{or}c{end}"}}
  - {instead: dance, do: {say: "{shuffle}a{or}b{or}c{end}"}}
  - {instead: jump, do: {say: "x {bold}y {color red}z{end}{end} {Words(21)} {digits(5, 2)} {digits(-5, 3)}"}}
  - {after: wear hat, quiet: true, do: {say: It fits.}}
  - {instead: sleep, do: {end: {name: rest, say: "{italic}Good night.{end}"}}}
)";

TEST_CASE("a varying text moves on as it is shown, and is undone and saved") {
    Play play(belfry, {.in_memory = true});
    CHECK(contains(play.game.opening().text(), "First."));
    inspect(play.game.view(), play.game.knowledge(), play.game.view().here());
    check_exchanges(play, {{"sing", "=a"},
                           {"sing", "=b"},
                           {"undo", "First."},
                           {"sing", "=b"},
                           {"look", "Second."},
                           {"look", "belfry\nAn apple"},
                           {"look", "!Second"},
                           {"frob", "=Eh?"},
                           {"x me", "=Tired."},
                           {"save", "Saved"},
                           {"frob", "=What?"},
                           {"sing", "=c"},
                           {"sing", "=a"},
                           {"restore", "Back"},
                           {"frob", "=What?"},
                           {"x me", "=Worn out."},
                           {"sing", "=c"},
                           {"undo", "Undone"},
                           {"redo", "Redone"},
                           {"sing", "=a"},
                           {"n", "You see a moth."},
                           {"look", "You see an insect."},
                           {"take insect", "=You take the moth."}});
}

TEST_CASE("an autosave's updates hold how far each text has come") {
    const DataFolder folder;
    Play play(belfry, {.autosaves = true});
    check_exchanges(play,
                    {{"sing", "=a"}, {"sing", "=b"}, {"sing", "=c"}, {"undo", "Undone"}, {"frob", "=Eh?"}});
    play.game.finish_autosave();
    Play later(Game::load(find_save("autosave", nullptr), {}));
    check_exchanges(later, {{"frob", "=What?"}, {"sing", "=c"}, {"undo 2", "Undone"}, {"sing", "=b"}});
}

TEST_CASE("a shuffle shows every part in each round, and none twice running") {
    std::set<std::string> orders;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Play play(belfry, {.seed = seed});
        std::string shown;
        for (int round = 0; round < 8; ++round) {
            const std::string parts = replace_all(play("dance. dance. dance"), "\n", "");
            CHECK(std::ranges::is_permutation(parts, std::string("abc")));
            shown += parts;
        }
        CHECK(std::ranges::adjacent_find(shown) == shown.end());
        orders.insert(shown);
    }
    CHECK_EQ(orders.size(), 6);
}

TEST_CASE("styles become spans, and leave the text plain") {
    Play play(belfry);
    CHECK_EQ(play("jump"), "x y z Twenty-one 05 -005");
    const std::vector<StyledSpan> spans = play.reply.paragraphs.front().spans;
    REQUIRE_EQ(spans.size(), 2);
    CHECK((spans[0].first == 2 && spans[0].size == 2 && spans[0].bold && !spans[0].color));
    CHECK((spans[1].first == 4 && spans[1].size == 1 && spans[1].bold && spans[1].color == Color::red));
    check_exchanges(play, {{"take apple", "=You take the apple."}, {"i", "=You are carrying an apple."}});
    CHECK_EQ(play.reply.paragraphs.front().spans.at(0).first, 20);
    CHECK_EQ(inventory_lines(play.game.view()).front().name, "apple");
    check_exchanges(play, {{"sleep", "Good night.\n*** The game ended after"}});
    CHECK_EQ(play.game.ending(), "Good night.");
}

TEST_CASE("a whole map in a var, and a thing's text and direction, are saved") {
    Play play(R"(
use: frupal
hero: {start: moor 0 0, things: slate}
vars: {land: nowhere}
things: {slate: {vars: {note: {text: blank}, way: north}, description: "{land} {it.note} {it.way}"}}
maps: {moor: {tiles: ".."}}
rules: [{instead: say, do: [set: land = hero.map, set: slate.note = topic, set: slate.way = east]}]
)",
              {.in_memory = true});
    check_exchanges(play, {{"say Long Live Us", ""},
                           {"save", "Saved"},
                           {"undo. x slate", "nowhere blank north"},
                           {"restore", "Back"},
                           {"x slate", "=moor Long Live Us east"}});
}

TEST_CASE("numbers are put into words") {
    CHECK_EQ(number_in_words(0), "zero");
    CHECK_EQ(number_in_words(-115), "minus one hundred and fifteen");
    CHECK_EQ(number_in_words(2'000'040), "two million and forty");
    CHECK(number_in_words(std::numeric_limits<Value>::min()).ends_with("eight hundred and eight"));
}

TEST_CASE("an initial text lasts until the thing is moved") {
    Play play(belfry);
    check_exchanges(play, {{"look", "An apple gleams."},
                           {"", "A jar teeters."},
                           {"x shelf", "=A jar teeters."},
                           {"take jar. put it on shelf. look", "On the shelf you see a jar."}});
}

TEST_CASE("a quiet rule leaves out its own action's report, and no other") {
    Play play(belfry);
    check_exchanges(play, {{"wear hat", "=You take the hat.\nIt fits."}});
}

TEST_CASE("an aside does not interrupt a journey, and a map's description comes first") {
    Play play(R"(
use: frupal
hero: {start: moor 0 0, sight: 9}
maps: {moor: {description: Wide and bare., tiles: "......"}}
rules: [{each: turn, do: {aside: "Wind {turn}."}}]
)");
    check_exchanges(play, {{"east 4", "You go 4 steps"}, {"", "Wind 3."}});
    CHECK(play("look").starts_with("Wide and bare."));
}

} // namespace
} // namespace frupal::testing
