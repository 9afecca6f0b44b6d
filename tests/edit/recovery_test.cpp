// An Editor that goes out of scope does nothing on its way, just like one that is killed.
#include "load/yaml/source_text.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"
#include "support/scratch_editor.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace frupal::testing {
namespace {

const std::string cabin = "format: 1\ntitle: Cabin\nhero: {start: cabin}\nrooms: {cabin: {}}";

void edit_and_die(const std::string& path, const std::string& command) {
    edit::Editor editor(path);
    REQUIRE_FALSE(editor.run(command).failed);
}

/// All that is in the world's recovery copies.
std::string recovery_texts(const std::string& path) {
    std::string texts;
    for (const std::string& name : files_by_age(path_beside(path, "."))) {
        texts += contains(name, ".recovery") ? read_file(path_beside(path, name), 9999) : "";
    }
    return texts;
}

TEST_CASE("unsaved work survives a kill, byte for byte") {
    for (const Encoding encoding : {Encoding::utf8, Encoding::utf16_little_endian}) {
        ScratchEditor edit(encode_source(cabin, encoding));
        edit_and_die(edit.path, "title Shed");
        CHECK(contains(edit.editor.greeting(), "unsaved work"));
        edit("recover");
        edit("save");
        CHECK_EQ(edit.on_disk(), encode_source(replace_all(cabin, "Cabin", "Shed"), encoding));
        CHECK_EQ(recovery_texts(edit.path), "");
    }
}

TEST_CASE("work that is saved, undone or dropped leaves no recovery copy") {
    for (const char* command : {"save", "undo", "reload", "quit anyway"}) {
        ScratchEditor edit(cabin);
        edit("title Shed");
        CHECK(contains(recovery_texts(edit.path), "Shed"));
        edit(command);
        CHECK_EQ(recovery_texts(edit.path), "");
    }
}

TEST_CASE("`recover` does not discard newer text") {
    ScratchEditor edit(cabin);
    edit_and_die(edit.path, "title Older");
    edit("author Newer");
    SUBCASE("in the session") {}
    SUBCASE("in the file") {
        edit("save");
    }
    CHECK(contains(edit.refusal("recover"), "lacks the changes"));
    edit("recover anyway");
    edit("save");
    CHECK(contains(edit.on_disk(), "Older"));
    CHECK(contains(recovery_texts(edit.path), "Newer"));
    edit("recover discard");
    CHECK_EQ(recovery_texts(edit.path), "");
}

TEST_CASE("a recovery copy with no checksum is judged by its age") {
    ScratchEditor edit(cabin);
    const std::string copy = edit.path + ".recovery3";
    replace_file(copy, cabin + "\nauthor: Older\n");
    const auto written = std::filesystem::last_write_time(edit.path);
    std::filesystem::last_write_time(copy, written - std::chrono::hours(1));
    edit.refusal("recover");
    std::filesystem::last_write_time(copy, written + std::chrono::hours(1));
    edit("recover");
    CHECK(contains(edit.bytes(), "Older"));
}

TEST_CASE("recovered work that is not saved stays in a copy") {
    for (const char* command : {"undo", "reload", "quit anyway"}) {
        ScratchEditor edit(cabin);
        edit_and_die(edit.path, "title Shed");
        edit("recover");
        edit(command);
        CHECK(contains(recovery_texts(edit.path), "Shed"));
    }
}

TEST_CASE("two editors on one file keep a copy each") {
    ScratchEditor edit(cabin);
    edit::Editor other(edit.path);
    other.run("title Theirs");
    SUBCASE("side by side") {}
    SUBCASE("after one has taken up the other's") {
        edit("recover");
    }
    edit("author Mine");
    other.run("intro Later");
    CHECK(contains(recovery_texts(edit.path), "Mine"));
    edit("save");
    CHECK(contains(recovery_texts(edit.path), "Later"));
    CHECK_FALSE(contains(recovery_texts(edit.path), "Mine"));
}

TEST_CASE("another file with a recovery copy's name is left alone") {
    ScratchEditor edit(cabin);
    replace_file(edit.path + ".recovery", "my notes");
    edit("title Shed");
    edit("save");
    edit.refusal("recover discard");
    CHECK_EQ(recovery_texts(edit.path), "my notes");
}

} // namespace
} // namespace frupal::testing
