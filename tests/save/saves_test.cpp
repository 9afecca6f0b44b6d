#include "load/load.hpp"
#include "platform/files.hpp"
#include "platform/typed_path.hpp"
#include "platform/unicode.hpp"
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

TEST_CASE("any ordinary words name a slot, in any letter case") {
    const DataFolder folder;
    for (const std::string name :
         {"Slot_1-b", "slot 1", "before the boss's door", "v1.2", "con", "a*b", "\u00C9t\u00E9"}) {
        CAPTURE(name);
        Play play(shed);
        CHECK_EQ(play("take rake. save " + name), "You take the rake.\nSaved as " + name + ".");
        CHECK_EQ(Play(Game::load(find_save(fold_case(name), nullptr), {})).carrying(), "rake");
    }
    CHECK_EQ(files_by_age(folder / "frupal/saves").size(), 7);
    CHECK(contains(Play(shed)("restore other"), "there is no such save. The saves are: "));
}

TEST_CASE("a path is read as a shell would read it, and shown in full") {
    const DataFolder folder;
    const ChangedVariable home("HOME", folder / "");
    const ChangedVariable profile("USERPROFILE", folder / "");
    const ChangedVariable games("GAMES", folder / "");
    Play play(shed);
    const std::string saved = "Saved as " + absolute_path(folder / "My Game, v1.2.sav") + ".";
    CHECK(play("save " + folder / "My Game, v1.2.sav" + " then take rake").starts_with(saved));
    CHECK_EQ(play.carrying(), "rake");
    for (const char* path :
         {"~/'My Game, v1.2.sav'", "\"$GAMES/My Game, v1.2.sav\"", "${GAMES}/My Game, v1.2.sav"}) {
        CHECK_EQ(play(std::string("save ") + path), saved);
    }
    CHECK_EQ(expand_path("./bob's $UNSET_HERE"), "./bob's $UNSET_HERE");
#ifdef _WIN32
    CHECK_EQ(expand_path(R"(%GAMES%\a)"), folder / "" + "\\a");
    CHECK_EQ(absolute_path(R"(\\server\share\a\..\w.yaml)"), "//server/share/w.yaml");
    CHECK_EQ(real_path("//server/share/w.yaml"), "//server/share/w.yaml");
    CHECK_EQ(path_beside(R"(\\server\share\a\w.yaml)", "../lib.yaml"), "//server/share/lib.yaml");
#else
    CHECK_EQ(expand_path(R"(./a\ b '$GAMES')"), "./a b $GAMES");
#endif
}

TEST_CASE("saves belong to their world, even among worlds of one title") {
    const DataFolder folder;
    const auto open = [&](const char* file) {
        const std::string path = absolute_path(folder / file);
        return Play(load_world(path).world, {.file = path});
    };
    for (const char* file : {"a.yaml", "b.yaml", "c.yaml"}) {
        replace_file(folder / file, std::string("format: 1\ntitle: Same\n") + shed);
    }
    open("a.yaml")("take rake. save. save mine");
    open("b.yaml")("take pail. save. save mine");
    for (const char* line : {"restore", "restore mine"}) {
        Play first = open("a.yaml");
        first(line);
        CHECK_EQ(first.carrying(), "rake");
        CHECK(contains(open("c.yaml")(line), "Could not restore"));
    }
    CHECK(contains(open("c.yaml")("restore mine"), "it belongs to another world"));

    std::filesystem::rename(folder / "a.yaml", folder / "moved.yaml");
    Play moved = open("moved.yaml");
    moved("restore");
    CHECK_EQ(moved.carrying(), "rake");
}

TEST_CASE("a save with a byte-order mark opens") {
    const DataFolder folder;
    Play play(shed);
    play("take rake. save " + folder / "a.sav");
    replace_file(folder / "a.sav", "\xEF\xBB\xBF" + contents(folder / "a.sav"));
    CHECK_EQ(Play(Game::load(find_save(folder / "a.sav", nullptr), {})).carrying(), "rake");
}

TEST_CASE("a save keeps undo, redo, the pronouns and the last command") {
    const DataFolder folder;
    Play play(shed);
    play("take pail. x rake. out. undo. save");
    Play later(Game::load(find_save("quick", nullptr), {}));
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
    Play play(load_world(folder / "w.yaml").world, {.file = folder / "w.yaml"});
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
    CHECK(contains(refusal(replace_all(good, "frupal_save: 2", "frupal_save: 3")), "needs a newer version"));
    CHECK(contains(refusal("format: 1\n"), "it is not a saved game"));
    replace_file(folder / "crlf.sav", replace_all(good, "\n", "\r\n"));
    play("restore " + folder / "crlf.sav");
    CHECK_EQ(play.carrying(), "");
}

TEST_CASE("a save with a right checksum but an impossible game is refused") {
    const auto world = world_from(shed);
    const auto refuses = [&](Change change) {
        Progress progress{0, initial_state(*world, 0), Knowledge(*world), {}};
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
    const Progress start{0, initial_state(*world, 0), Knowledge(*world), {}};
    for (const char* verb : {"save ", "transcript "}) {
        Play play(Game(
            OpenedSave{read_save(write_save(*world, start, {.last_sentence = verb + folder / "planted"}))},
            {}));
        play("again");
        CHECK_EQ(play.error(), "not_understood");
    }
    CHECK_EQ(files_by_age(folder / ""), Words{});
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
    CHECK(contains(play("transcript stop"), "The transcript is in "));
    play("drop rake");
    const std::string text = contents(folder / "t.txt");
    CHECK(contains(text, "> take rake\nYou take the rake.\n"));
    CHECK_FALSE(contains(text, "drop"));
    replace_file(folder / "mine.txt", "mine");
    CHECK(contains(play("transcript " + folder / "mine.txt"), "not a transcript"));
    CHECK_EQ(contents(folder / "mine.txt"), "mine");
    play("transcript Day One");
    CHECK(file_exists(folder / "frupal/transcript-day one.txt"));
}

} // namespace
} // namespace frupal::testing
