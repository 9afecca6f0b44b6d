#include "platform/files.hpp"
#include "support/data_folder.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace frupal::testing {
namespace {

constexpr const char* barn = R"(
hero: {start: barn}
things: {fork: {}, cat: {is: person}}
rooms: {barn: {things: [fork, cat], exits: {out: yard}}, yard: {name: Farm Yard, exits: {in: barn}}}
rules:
  - {instead: sing, do: [{move: cat to yard}, {create: fork in barn}]}
  - {instead: jump, do: {lose: Ouch.}}
)";
const GameOptions kept{.autosaves = true};

std::vector<Value> turns_kept() {
    std::vector<Value> turns;
    for (const StoredSave& save : stored_saves()) {
        if (save.is_autosave) {
            turns.push_back(Game::load(save, {}).view().turn());
            CHECK_EQ(save.summary().turn, turns.back());
        }
    }
    std::ranges::sort(turns);
    return turns;
}

void leave_after(const char* line) {
    Play play(barn, kept);
    play(line);
    CHECK_EQ(play.game.finish_autosave(), "");
}

std::string whole_text(const std::string& path) {
    return read_file(path, 1 << 24);
}

TEST_CASE("each game has its own autosave, and only finished ones are ever cleared away") {
    const DataFolder folder;
    leave_after("help");
    CHECK(stored_saves().empty());
    leave_after("z. z. out");
    CHECK_EQ(stored_saves().front().summary().place, "Farm Yard");
    for (int game = 0; game < 15; ++game) {
        leave_after("z");
        leave_after("z. jump");
    }
    const std::vector<Value> turns = turns_kept();
    CHECK_EQ(std::ranges::count(turns, 3), 1);
    CHECK_EQ(std::ranges::count(turns, 1), 15);
    CHECK_EQ(std::ranges::count(turns, 2), 10);
}

TEST_CASE("an autosave grows by each line, and opens as a save of the same game does") {
    const DataFolder folder;
    leave_after("take fork");
    const std::string path = stored_saves().front().path;
    for (const char* line : {"out. sing", "undo 2", "redo", "in. x cat", "verbose", "jump", "undo. redo"}) {
        CAPTURE(line);
        const std::string before = whole_text(path);
        Play play(Game::load(find_save("autosave", nullptr), kept));
        play(line);
        play("save " + folder / "played.sav");
        play.game.finish_autosave();
        CHECK(whole_text(path).starts_with(before));
        CHECK_LT(whole_text(path).size(), before.size() + 600);
        Play(Game::load(find_save("autosave-test", nullptr), {}))("save " + folder / "opened.sav");
        CHECK_EQ(whole_text(folder / "opened.sav"), whole_text(folder / "played.sav"));
    }
    CHECK_EQ(stored_saves().size(), 1);
}

TEST_CASE("an autosave that was cut off in an update loses only that line") {
    const DataFolder folder;
    Play play(barn, kept);
    play("z");
    play("z");
    play.game.finish_autosave();
    const StoredSave save = stored_saves().front();
    const std::size_t whole = whole_text(save.path).size();
    play("out");
    play.game.finish_autosave();
    const std::string text = whole_text(save.path);
    for (std::size_t length = whole; length + 1 < text.size(); ++length) {
        const SavedGame saved = read_save(text.substr(0, length));
        CHECK_EQ(View(*saved.world, saved.progress.state).turn(), 2);
    }

    SUBCASE("and nothing if it lacks only its last line end") {
        replace_file(save.path, text.substr(0, text.size() - 1));
        Play later(Game::load(save, kept));
        CHECK_EQ(later.turn(), 3);
        later("z");
        later.game.finish_autosave();
        CHECK_EQ(Play(Game::load(StoredSave{later.game.autosave_path()}, {})).turn(), 4);
    }
}

TEST_CASE("a game writes a new autosave if its own is deleted, or played on in another window") {
    const DataFolder folder;
    leave_after("z");
    Play one(Game::load(find_save("autosave", nullptr), kept));
    Play other(Game::load(find_save("autosave", nullptr), kept));
    one("z");
    one.game.finish_autosave();
    other("z. z");
    other.game.finish_autosave();
    CHECK_EQ(turns_kept(), std::vector<Value>{2, 3});
    remove_file(stored_saves().front().path);
    other.game.finish_autosave();
    CHECK_EQ(turns_kept(), std::vector<Value>{2, 3});
}

TEST_CASE("restart and restore keep the game that they leave") {
    const DataFolder folder;
    Play play(barn, kept);
    play("z. save. z. z");
    CHECK(contains(play("restore"), "The game that you left is kept."));
    CHECK_EQ(turns_kept(), std::vector<Value>{3});
    play("restore autosave. z");
    CHECK_EQ(play.turn(), 4);
    play("restart. z. z");
    play.game.finish_autosave();
    CHECK_EQ(turns_kept(), std::vector<Value>{1, 2, 4});
}

TEST_CASE("undo takes a restart back, and redo plays it again") {
    Play play(barn);
    play("take fork. out. restart. z. undo");
    CHECK(play("undo").starts_with("Undone: restart\nFarm Yard"));
    CHECK_EQ(play.carrying(), "fork");
    play("undo. redo");
    CHECK(play("redo").starts_with("Redone: restart\nbarn"));
    play("redo");
    CHECK_EQ(play.turn(), 1);
    play("undo 2. z");
    CHECK_EQ(play("redo"), "There is nothing to redo.");
}

TEST_CASE("`restore autosave` goes back to where the game was continued, and no slot can hide it") {
    const DataFolder folder;
    leave_after("z. z");
    Play play(Game::load(find_save("autosave", nullptr), kept));
    CHECK(contains(play("z. save Autosave"), "that name is kept"));
    play("restore autosave");
    CHECK_EQ(play.turn(), 2);
    CHECK_EQ(turns_kept(), std::vector<Value>{3});
}

TEST_CASE("a game that cannot be kept is not left until it is saved elsewhere, or the player insists") {
    const DataFolder folder;
    replace_file(folder / "frupal", "a file where the folder should be");
    for (const char* line : {"quit", "restart"}) {
        Play play(barn, kept);
        play("z");
        CHECK(contains(play(line), "The game could not be saved: "));
        CHECK_EQ(play.turn(), 1);
        CHECK(play.reply.request == Request::none);
        play(line);
        CHECK((play.reply.request == Request::quit || play.turn() == 0));
    }
    Play play(barn, kept);
    play("z. save " + folder / "elsewhere.sav");
    CHECK(play("quit").starts_with("Goodbye."));
    CHECK_EQ(play.game.finish_autosave(), "");
}

TEST_CASE("slots and autosaves of format 1 are found, and an autosave goes on in its own file") {
    const DataFolder folder;
    const std::string old = whole_text(FRUPAL_SOURCE_DIR "/tests/formats/save-1.save");
    create_folders(folder / "frupal/saves");
    for (const char* name : {"mine", "quick", "autosave-ford", "earlier-autosave-ford"}) {
        replace_file(folder / "frupal/saves/" + name + ".save", old);
    }
    CHECK(contains(Play(barn)("restore"), "there is no such save"));
    CHECK(contains(Play(barn)("restore Mine. z. restore"), "Back in"));
    Play play(Game::load(find_save("autosave-ford", nullptr), kept));
    const Value turn = play.turn();
    play("z");
    play("z");
    play.game.finish_autosave();
    CHECK_EQ(turns_kept(), std::vector<Value>{turn, turn + 2});
}

} // namespace
} // namespace frupal::testing
