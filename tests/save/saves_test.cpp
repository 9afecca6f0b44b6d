#include "load/load.hpp"
#include "platform/files.hpp"
#include "support/data_folder.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace frupal::testing {
namespace {

constexpr const char* shed = R"(
hero: {start: shed}
things: {rake: {}, pail: {is: container}}
rooms:
  shed: {things: [rake, pail], exits: {out: lawn}}
  lawn: {exits: {in: shed}}
)";

std::string contents(const std::string& path) {
    return read_file(path, 1 << 24);
}

TEST_CASE("a game opens again after an answer that filled in a thing that was left out") {
    Play play(shed, {.in_memory = true});
    play("take");
    REQUIRE(play.game.question());
    play("2");
    play("save one");
    play("restart");
    play("restore one");
    CHECK_EQ(play.error(), "");
    CHECK_EQ(play.carrying(), "pail");
}

TEST_CASE("a plain name is a slot in the data folder, and anything else is a path as typed") {
    const DataFolder folder;
    Play play(shed);
    CHECK_EQ(play("save Slot_1-b"), "Saved as Slot_1-b.");
    CHECK(file_exists(folder / "frupal/saves/slot_1-b.save"));
    play("save " + folder / "My Game, v1.2.sav" + " then take rake");
    CHECK(file_exists(folder / "My Game, v1.2.sav"));
    CHECK_EQ(play.carrying(), "rake");
    play("restore " + folder / "My Game, v1.2.sav");
    CHECK_EQ(play.carrying(), "");
    CHECK_EQ(play("restore other"),
             "Could not restore other: there is no such save. The saves are: slot_1-b.");
}

TEST_CASE("a save keeps undo, redo, the pronouns and the last command") {
    const DataFolder folder;
    Play play(shed);
    play("take pail. x rake. out. undo. save");
    Play later(Game::load("quick", {}));
    later("redo");
    CHECK_EQ(later.place(), "lawn");
    later("undo. take it");
    CHECK_EQ(later.carrying(), "rake pail");
    later("undo 9");
    CHECK_EQ(later.turn(), 0);
}

TEST_CASE("a save opens after its world and the world's library are gone") {
    const DataFolder folder;
    replace_file(folder / "tools.yaml",
                 "things: {rake: {description: \"R\u00E2teau \\\"\u77F3\\\"\"}}\t# \u0085\n");
    replace_file(folder / "w.yaml",
                 "format: 1\ntitle: W\nuse: tools.yaml\nhero: {start: a}\nrooms: {a: {things: rake}}");
    Play play(load_world(folder / "w.yaml").world);
    play("take rake. save one");
    std::filesystem::remove(folder / "tools.yaml");
    std::filesystem::remove(folder / "w.yaml");
    Play other(shed);
    other("restore one");
    CHECK(other.reply.new_game);
    CHECK_EQ(other("x rake"), "R\u00E2teau \"\u77F3\"");
    CHECK_EQ(other.carrying(), "rake");
}

TEST_CASE("save replaces only a file that is a save") {
    const DataFolder folder;
    replace_file(folder / "notes.txt", "mine");
    Play play(shed);
    CHECK(contains(play("save " + folder / "notes.txt"), "a file that is not a saved game is there already"));
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(contents(folder / "notes.txt"), "mine");
    CHECK(contains(play("save " + folder / "no/such/folder.sav"), "no such file or directory"));
}

TEST_CASE("a bad save is refused with the reason, and the running game is untouched") {
    const DataFolder folder;
    Play play(shed);
    play("save " + folder / "good.sav" + "; take rake");
    const std::string good = contents(folder / "good.sav");
    const auto refusal = [&](const std::string& text) {
        replace_file(folder / "bad.sav", text);
        std::string reply = play("restore " + folder / "bad.sav");
        CHECK_EQ(play.carrying(), "rake");
        CHECK_EQ(play.error(), "refused");
        return reply;
    };
    for (std::size_t length = 0; length + 1 < good.size(); length += 7) {
        CHECK(contains(refusal(good.substr(0, length)), "it is cut off"));
    }
    CHECK(contains(refusal(replace_all(good, "here shed", "here lawn")), "it is damaged"));
    CHECK(contains(refusal(replace_all(good, "frupal_save: 1", "frupal_save: 2")), "needs a newer version"));
    CHECK(contains(refusal("format: 1\n"), "it is not a saved game"));
    replace_file(folder / "crlf.sav", replace_all(good, "\n", "\r\n"));
    play("restore " + folder / "crlf.sav");
    CHECK_EQ(play.carrying(), "");
}

TEST_CASE("a save with a right checksum but an impossible game is refused") {
    const auto world = world_from(shed);
    const auto refuses = [&](Change change) {
        Progress progress{0, initial_state(*world, 0), Knowledge(*world), {.records = {{}}, .played = 1}};
        progress.state.exchange(change);
        CHECK_THROWS_AS(read_save(write_save(*world, progress, {})), SaveError);
    };
    refuses({Fact::location(ThingId(1)), Location(ThingId(1)).pack()});
    refuses({Fact::location(ThingId(0)), Location(ThingId(50)).pack()});
    refuses({Fact::core(Fact::Core::here), Location::hero().pack()});
    refuses({Fact::core(Fact::Core::created), 3});
    refuses({Fact::core(Fact::Core::turn), -1});
}

TEST_CASE("what a stranger's save names is safe to print") {
    const auto world = world_from(shed);
    const SaveCodec codec(*world);
    CHECK_THROWS_WITH(codec.read_change("here a\x1b[2J\xff"),
                      "it names 'a [2J\uFFFD', which its world does not have");
}

TEST_CASE("`again` in a stranger's save writes no file") {
    const DataFolder folder;
    const auto world = world_from(shed);
    const Progress start{0, initial_state(*world, 0), Knowledge(*world), {.records = {{}}, .played = 1}};
    for (const char* verb : {"save ", "transcript "}) {
        Play play(
            Game(read_save(write_save(*world, start, {.last_sentence = verb + folder / "planted"})), {}));
        play("again");
        CHECK_EQ(play.error(), "not_understood");
    }
    CHECK_EQ(files_by_age(folder / ""), Words{});
}

TEST_CASE("the autosave is for continuing, and a new game sets the old one aside") {
    const DataFolder folder;
    Play first(shed);
    first.game.autosave();
    CHECK(find_autosaves().sound.empty());
    first("take rake. out");
    first.game.autosave();
    REQUIRE_EQ(find_autosaves().sound.size(), 1);
    CHECK_EQ(find_autosaves().sound.front().summary.turn, 2);

    Play second(shed);
    second("wait");
    second.game.autosave();
    CHECK_EQ(Game::load("autosave", {}).view().turn(), 1);
    CHECK_EQ(Game::load("earlier-autosave-test", {}).view().turn(), 2);
    replace_file(folder / "frupal/saves/autosave-test.save", "junk");
    CHECK(find_autosaves().sound.empty());
    CHECK(contains(join(find_autosaves().damaged, ""),
                   "autosave-test cannot be opened: it is not a saved game."));

    first.game.autosave();
    CHECK(find_autosaves().damaged.empty());
    CHECK_EQ(Game::load("earlier-autosave-test", {}).view().turn(), 2);
}

TEST_CASE("a save of the world at hand shares it, and any other brings its own") {
    const DataFolder folder;
    Play play(shed);
    const World* before = &play.game.world();
    play("save; restore");
    CHECK_EQ(&play.game.world(), before);
    Play(std::string(shed) + "\nauthor: Another")("save");
    play("restore");
    CHECK_EQ(play.game.world().author, "Another");
}

TEST_CASE("a world's tests save in memory and write no file") {
    const DataFolder folder;
    Play play(shed, {.in_memory = true});
    play("save " + folder / "a.sav" + "; save slot; take rake; restore slot");
    CHECK_EQ(play.carrying(), "");
    play("transcript " + folder / "t.txt");
    CHECK_EQ(files_by_age(folder / ""), Words{});
}

TEST_CASE("a recording holds what was played, as a replay needs it") {
    const DataFolder folder;
    Play play(R"(
use: frupal
stats: {energy: 12}
hero: {start: m 0 0, things: [axe]}
maps: {m: {tiles: ".....", things: {2 0: oak}}}
)",
              {.seed = 5, .confirm = true});
    play.game.record_to(folder / "r.txt");
    for (const char* line : {"eastt", "e", "hands", "no", "zzzzz", "e", "axe", "quit"}) {
        play(line);
    }
    CHECK_EQ(contents(folder / "r.txt"), "# seed 5\neast\ne\naxe\n");
}

TEST_CASE("a transcript holds the lines and the replies, and never goes into another file") {
    const DataFolder folder;
    Play play(shed);
    play("transcript " + folder / "t.txt");
    play("take rake");
    play("transcript off");
    play("drop rake");
    const std::string text = contents(folder / "t.txt");
    CHECK(contains(text, "> take rake\nYou take the rake.\n"));
    CHECK_FALSE(contains(text, "drop"));
    replace_file(folder / "mine.txt", "mine");
    CHECK(contains(play("transcript " + folder / "mine.txt"), "not a transcript"));
    CHECK_EQ(contents(folder / "mine.txt"), "mine");
}

} // namespace
} // namespace frupal::testing
