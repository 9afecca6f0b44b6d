// Whatever happens to the real program or its disk, nothing saved is lost, and the user is told.
#ifdef __linux__
#include "cli/accidents.hpp"
#include "game/save/save_file.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

namespace frupal::testing {
namespace {

namespace fs = std::filesystem;

constexpr const char* yard = R"(format: 1
title: Yard
use: frupal
hero: {start: yard 0 0}
maps:
  yard:
    tiles: ["...."]
    things: {3 0: royal_diamonds}
)";

/// A path, though it is typed in the game.
constexpr const char* slot = "game.sav";

/// The program, with a person at its keyboard.
struct Session {
    Session(
        const ScratchFolder& folder, std::string_view arguments, const Preparation& prepare = [] {})
        : program(folder, split_at_spaces(arguments), [&] {
              keyboard.plug_in();
              prepare();
          }) {}

    /// Types a line, and waits for a reply that has this in it.
    void exchange(const std::string& line, std::string_view expected) {
        keyboard.type(line + "\n");
        std::optional<std::string> reply;
        do {
            reply = program.read_line();
            REQUIRE_MESSAGE(reply, "no reply to ", line, " had ", expected);
        } while (!contains(*reply, expected));
    }

    Finished finish(std::string_view typed) {
        keyboard.type(typed);
        return program.finish();
    }

    Keyboard keyboard;
    Program program;
};

/// One of the ways in which the program replaces a file.
struct Writer {
    const char* arguments;
    /// Ctrl-D ends the input.
    const char* typed;
    const char* file;
    /// What it says if it cannot, and the status that it then ends with.
    const char* complaint;
    int status;
};

constexpr std::array<Writer, 5> writers{{
    {"play yard.yaml --json --script save.txt", "", slot, "Could not save as ", 0},
    {"edit yard.yaml --plain", "paint swamp 1 0\nsave\nquit anyway\n", "yard.yaml",
     "Cannot write yard.yaml: ", 2},
    {"generate tower --seed 1 --size 5 --force -o old.txt", "", "old.txt",
     "cannot write the tower to 'old.txt': ", 2},
    {"new old.txt --force", "", "old.txt", "cannot write the new world to 'old.txt': ", 2},
    {"map yard.yaml -o old.svg", "", "old.svg", "old.svg", 2},
}};

/// A folder in which each writer has a file to replace.
struct UsedFolder {
    UsedFolder() {
        // Long enough not to fit on a full disk.
        folder.write("yard.yaml", yard + std::string(300, '#') + "\n");
        folder.write("save.txt", "wait\nwait\nsave game.sav\nquit\n");
        folder.write("old.txt", "An old text.\n");
        folder.write("old.svg", "<svg/>\n");
        Session(folder, "play yard.yaml --plain").finish("wait\nsave\nsave game.sav\n\x04");
    }

    Files files() const {
        Files found = files_under(folder.path());
        found.erase("stderr");
        return found;
    }

    std::ptrdiff_t drafts() const {
        return std::ranges::count_if(files(), [](const auto& file) { return file.first.ends_with(".tmp"); });
    }

    /// Of each autosave, in order.
    std::vector<Value> turns_kept() const {
        std::vector<Value> turns;
        for (const auto& [name, text] : files()) {
            if (contains(name, "autosave-") && name.ends_with(".save")) {
                turns.push_back(turn_in(name));
            }
        }
        std::ranges::sort(turns);
        return turns;
    }

    void wait_until_kept(Value turn) const {
        for (int tries = 0; tries < 3000 && turns_kept().back() < turn; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }

    Value turn_in(const std::string& save) const {
        const SavedGame saved = read_save(folder.read(save));
        return View(*saved.world, saved.progress.state).turn();
    }

    Finished run(std::string_view arguments, std::string_view input, const Preparation& prepare) const {
        Program program(folder, split_at_spaces(arguments), prepare);
        program.send(input);
        return program.finish();
    }

    void check_each_writer_fails(const Preparation& accident, std::string_view cause) const {
        const Files before = files();
        for (const Writer& writer : writers) {
            const Finished finished = Session(folder, writer.arguments, accident).finish(writer.typed);
            INFO(std::string(writer.arguments), "\n", finished.out, finished.err);
            CHECK_EQ(finished.status, writer.status);
            CHECK(contains(finished.out + finished.err, writer.complaint));
            CHECK(contains(lower_case(finished.out + finished.err), cause));
            CHECK(files() == before);
        }
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(UsedFolder, "killed at any point of a write, it leaves the old file or the new one") {
    for (const Writer& writer : writers) {
        INFO(std::string(writer.arguments));
        const std::string old = folder.read(writer.file);
        Words left_by_kills;
        for (bool killed = true; killed;) {
            // Not through ScratchFolder, which would clear up the drafts.
            std::ofstream(folder.path(writer.file)) << old;
            Session session(folder, writer.arguments, be_traced);
            session.keyboard.type(writer.typed);
            // Clearing up the last run's draft is a change too.
            const auto changes = static_cast<int>(std::ssize(left_by_kills) + 1 + drafts());
            killed = kill_after_changes(session.program, folder.path(), changes);
            CHECK_EQ(session.program.finish().status, killed ? -1 : 0);
            left_by_kills.push_back(folder.read(writer.file));
            CHECK_LE(drafts(), killed ? 1 : 0);
        }
        const std::string fresh = left_by_kills.back();
        CHECK_NE(fresh, old);
        // With the draft empty, and with it written.
        CHECK_GE(std::ranges::count(left_by_kills, old), 2);
        CHECK_EQ(std::ranges::count(left_by_kills, old) + std::ranges::count(left_by_kills, fresh),
                 std::ssize(left_by_kills));
    }
    CHECK_EQ(turn_in(slot), 2);
}

TEST_CASE_FIXTURE(UsedFolder, "a game that is killed has been kept") {
    Session session(folder, "play yard.yaml --plain");
    session.exchange("east\nwait\nwait\nscore", "Turn 3");
    wait_until_kept(3);
    ::kill(session.program.process(), SIGKILL);
    CHECK_EQ(session.program.finish().status, -1);
    CHECK_EQ(turns_kept(), std::vector<Value>{1, 3});
}

TEST_CASE_FIXTURE(UsedFolder, "on a full disk, quit stays in the game, and having to leave is an error") {
    const Finished finished =
        Session(folder, "play yard.yaml --plain", disk_full_at(300)).finish("wait\nquit\nscore\n\x04");
    CHECK(contains(finished.out, "The game could not be saved: file too large."));
    CHECK(contains(finished.out, "Turn 1."));
    CHECK_EQ(finished.err, "frupal: could not autosave: file too large\n");
    CHECK_EQ(finished.status, 2);
}

TEST_CASE_FIXTURE(UsedFolder, "the draft of a program that is still running is left alone") {
    const Session other(folder, "play yard.yaml --plain");
    const std::string draft = "old.txt.frupal-" + std::to_string(other.program.process()) + ".tmp";
    folder.write(draft, "Half written");
    folder.write("old.txt.2.tmp", "The user's own");
    CHECK_EQ(run("new old.txt --force", "", [] {}).status, 0);
    CHECK_EQ(drafts(), 2);
}

TEST_CASE_FIXTURE(UsedFolder, "on a full disk, each write says so and changes nothing") {
    check_each_writer_fails(disk_full_at(300), "file too large");
}

TEST_CASE_FIXTURE(UsedFolder, "in a read-only folder, each write says so and changes nothing") {
    const auto allow_writing = [&](fs::perm_options how) {
        for (const char* name : {"", "home/frupal", "home/frupal/saves"}) {
            fs::permissions(folder.path(name), fs::perms::owner_write, how);
        }
    };
    allow_writing(fs::perm_options::remove);
    check_each_writer_fails(obey_permissions, "permission denied");
    const Finished recording = run("play yard.yaml --record new.txt", "wait\n", obey_permissions);
    CHECK_EQ(recording.status, 2);
    CHECK_EQ(recording.err, "frupal: cannot record to new.txt: Permission denied\n");
    CHECK(contains(run("play yard.yaml", "restore\n", obey_permissions).out, "Back in Yard, at turn 1."));
    allow_writing(fs::perm_options::add);
}

TEST_CASE_FIXTURE(UsedFolder,
                  "a recording that fills the disk ends with a whole command, and the game goes on") {
    const Finished finished = run("play yard.yaml --record game.txt", "east\neast\neast\n", disk_full_at(7));
    CHECK_EQ(folder.read("game.txt"), "east\n");
    CHECK(contains(finished.out, "Could not write: game.txt: File too large."));
    CHECK(contains(finished.out, "zillion"));
}

TEST_CASE_FIXTURE(UsedFolder, "a recording has every command of a game that was killed") {
    {
        Session session(folder, "play yard.yaml --plain --seed 0 --record game.txt");
        session.exchange("east\neast", "Energy 98");
    }
    CHECK_EQ(folder.read("game.txt"), "east\neast\n");
}

TEST_CASE_FIXTURE(UsedFolder, "output to a full disk is an error, whatever the subcommand") {
    for (const char* arguments :
         {"play yard.yaml", "play yard.yaml --json", "solve yard.yaml", "edit yard.yaml",
          "generate tower --size 5", "test yard.yaml", "schema", "--help"}) {
        const Finished finished = run(arguments, "", write_to_full_device);
        INFO(std::string(arguments), "\n", finished.err);
        CHECK_EQ(finished.status, 2);
        CHECK(contains(finished.err, "standard output"));
    }
}

TEST_CASE_FIXTURE(UsedFolder, "a game whose pipe is closed ends quietly") {
    const Files before = files();
    for (const char* arguments : {"play yard.yaml", "play yard.yaml --json", "edit yard.yaml"}) {
        for (const auto accident : {write_to_closed_pipe, close_input}) {
            const Finished finished = run(arguments, "", accident);
            INFO(std::string(arguments));
            CHECK_EQ(finished.status, 0);
            CHECK_EQ(finished.err, "");
        }
    }
    CHECK(files() == before);
}

TEST_CASE_FIXTURE(UsedFolder, "a person's game is autosaved when its reader goes away") {
    folder.write("steps.txt", "east\neast\n");
    CHECK_EQ(
        Session(folder, "play yard.yaml --plain --script steps.txt", write_to_closed_pipe).finish("").status,
        0);
    CHECK_EQ(turns_kept(), std::vector<Value>{1, 2});
}

TEST_CASE_FIXTURE(UsedFolder, "like any filter, solve and generate die of a closed pipe, and need no input") {
    for (const char* arguments : {"solve yard.yaml", "generate tower --size 5"}) {
        INFO(std::string(arguments));
        CHECK_EQ(run(arguments, "", write_to_closed_pipe).status, -1);
        CHECK_EQ(run(arguments, "", close_input).out, run(arguments, "", [] {}).out);
    }
}

TEST_CASE_FIXTURE(UsedFolder, "two games that save to one slot at once always find it whole") {
    std::string lines;
    for (int count = 0; count < 20; ++count) {
        lines += "save game.sav\nrestore game.sav\n";
    }
    Program east(folder, {"play", "yard.yaml"});
    Program west(folder, {"play", "yard.yaml"});
    east.send("east\n" + lines);
    west.send("west\n" + lines);
    for (Program* game : {&east, &west}) {
        const Finished finished = game->finish();
        CHECK(contains(finished.out, "Saved as "));
        CHECK_FALSE_MESSAGE(contains(finished.out, "Could not"), finished.out);
    }
    CHECK_GT(turn_in(slot), 0);
    CHECK_EQ(drafts(), 0);
}

TEST_CASE_FIXTURE(UsedFolder, "two games that go on from one autosave and end together are both kept") {
    Session one(folder, "play --load autosave --plain");
    Session other(folder, "play --load autosave --plain");
    other.exchange("score", "Turn 1.");
    one.exchange("east\nscore", "99");
    wait_until_kept(2);
    other.exchange("east\neast\nscore", "Turn 3.");
    one.program.interrupt();
    other.program.interrupt();
    CHECK_EQ(one.program.finish().status, 0);
    CHECK_EQ(other.program.finish().status, 0);
    CHECK_EQ(fmt::format("{}", turns_kept()), "[2, 3]");
}

TEST_CASE_FIXTURE(UsedFolder,
                  "of two editors on one world, the second to save is stopped and keeps its work") {
    Session late(folder, "edit yard.yaml --plain");
    late.exchange("paint water 2 0", "Editing");
    Session(folder, "edit yard.yaml --plain").finish("paint swamp 1 0\nsave\nquit\n");
    CHECK(contains(late.finish("save\n\x04").out, "has changed on disk"));
    CHECK(contains(folder.read("yard.yaml"), ".:.."));
    CHECK(contains(folder.read("yard.yaml.recovery"), "..~."));
}

} // namespace
} // namespace frupal::testing
#endif
