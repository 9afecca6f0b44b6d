#include "edit/edit_error.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"
#include "support/scratch_editor.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace frupal::testing {
namespace {

namespace fs = std::filesystem;

const std::string hut = "format: 1\ntitle: Hut\nhero: {start: hut}\nrooms: {hut: {}}";

TEST_CASE("saving with no edit does not touch the file") {
    ScratchEditor edit(hut);
    const auto long_ago = fs::last_write_time(edit.path) - std::chrono::hours(1);
    fs::last_write_time(edit.path, long_ago);
    edit("save");
    CHECK_EQ(edit.on_disk(), hut);
    CHECK((fs::last_write_time(edit.path) - long_ago < std::chrono::minutes(1)));
}

TEST_CASE("a save keeps the file's permissions, and leaves a read-only file alone") {
    ScratchEditor edit(hut);
    fs::permissions(edit.path, fs::perms::owner_read | fs::perms::owner_write);
    const fs::perms before = fs::status(edit.path).permissions();
    edit("title Shed");
    edit("save");
    CHECK(fs::status(edit.path).permissions() == before);
    fs::permissions(edit.path, fs::perms::owner_read);
    edit("title Barn");
    CHECK(contains(edit.refusal("save"), "read-only"));
    CHECK(contains(edit.on_disk(), "Shed"));
    CHECK(edit.editor.buffer().has_unsaved_work());
    fs::permissions(edit.path, before);
}

TEST_CASE("the editor notices that the file changed on disk") {
    ScratchEditor edit(hut);
    edit("title Mine");
    replace_file(edit.path, hut + "\n# theirs\n");
    CHECK(contains(edit.refusal("save"), "changed on disk"));
    CHECK(contains(edit.refusal("save as " + edit.path), "exists already"));
    CHECK(contains(edit.on_disk(), "theirs"));
    edit("reload");
    CHECK_EQ(edit.bytes(), edit.on_disk());
    edit("undo");
    CHECK(contains(edit.bytes(), "Mine"));
    replace_file(edit.path, hut + "\n# again\n");
    edit("save anyway");
    CHECK_EQ(edit.on_disk(), edit.bytes());
}

TEST_CASE("the editor asks before it drops work") {
    using Request = edit::Answer::Request;
    ScratchEditor edit(hut);
    CHECK(edit.editor.run("quit").request == Request::quit);
    edit("title Shed");
    CHECK(edit.editor.run("quit").request == Request::none);
    CHECK(edit.editor.run("no").request == Request::none);
    edit.refusal("yes");
    edit("quit");
    CHECK(edit.editor.run("yes").request == Request::quit);
    CHECK_EQ(edit.on_disk(), hut);
}

TEST_CASE("abandoned work is kept, offered, and never written over") {
    ScratchEditor edit(hut);
    CHECK_EQ(edit.editor.buffer().abandon(), "");
    edit("title Shed");
    CHECK(contains(edit.editor.buffer().abandon(), "world.yaml.recovery"));
    edit("title Barn");
    edit.editor.buffer().abandon();
    CHECK_EQ(edit.on_disk(), hut);

    edit::Editor later(edit.path);
    CHECK(contains(later.greeting(), "world.yaml.recovery2"));
    later.run("recover");
    later.run("save");
    CHECK(contains(edit.on_disk(), "Barn"));
    CHECK_FALSE(file_exists(edit.path + ".recovery2"));
    CHECK(contains(read_file(edit.path + ".recovery", 1000), "Shed"));
}

TEST_CASE("a file that cannot be parsed is reported with its place") {
    for (const char* bytes :
         {"title: \"open\nformat: 1\n", "just words", "title: a\ntitle: b\n", "a: 1\n---\nb: 2\n"}) {
        try {
            const ScratchEditor edit(bytes);
            FAIL_CHECK(bytes);
        } catch (const edit::EditError& error) {
            CHECK_MESSAGE(contains(error.what(), "world.yaml:"), std::string(error.what()));
        }
    }
}

TEST_CASE("`save as` into another folder keeps the world's libraries, through undo and redo too") {
    ScratchEditor edit(hut + "\nuse: [frupal, parts.yaml] # mine\n");
    replace_file(path_beside(edit.path, "parts.yaml"), "things: {broom: {}}\n");
    edit("reload");
    edit("place broom");
    edit("title Shed");
    edit("author Me");
    edit("undo");
    const std::string copy = path_beside(edit.path, "my copies/hut.yaml");
    create_folders(path_beside(copy, "."));
    CHECK_EQ(edit("save as '" + copy + "'"), "Saved " + absolute_path(copy) + ".");
    CHECK(load_world(copy).world);
    const std::string saved = read_file(copy, 999);
    CHECK(contains(saved, "../parts.yaml"));
    CHECK(contains(saved, "] # mine"));
    for (const char* step : {"redo", "undo", "undo", "undo", "redo", "redo"}) {
        edit(step);
        CHECK(edit.editor.document().loaded().world);
    }
    CHECK_EQ(edit.bytes(), saved);
}

TEST_CASE("an edit sees a library as it now is, with its warnings") {
    ScratchEditor edit(hut + "\nuse: parts.yaml\n");
    const std::string library = path_beside(edit.path, "parts.yaml");
    replace_file(library, "things:\n  broom:\n    name: broom #2\n");
    edit("reload");
    edit("place broom");
    CHECK(contains(edit("check"), "parts.yaml:3:17: warning"));
    replace_file(library, "things: {broom: {}, mop: {}}\n");
    edit("title Shed");
    edit("place mop");
    CHECK_FALSE(contains(edit("check"), "parts.yaml:3"));
}

TEST_CASE("the editor does not open YAML of another kind") {
    for (const char* bytes : {"services: {web: {}}\nversion: 3\n", "frupal_save: 1\ntitle: Hut\n"}) {
        CHECK_THROWS_WITH_AS(ScratchEditor{bytes}, doctest::Contains("is not a world"), edit::EditError);
    }
}

TEST_CASE("a long line is taken whole, or refused") {
    ScratchEditor edit(hut);
    const std::string text = std::string(50'000, 'a') + " end";
    edit("describe " + text);
    CHECK(contains(edit.bytes(), text));
    CHECK(contains(edit.refusal("describe " + std::string(std::size_t{16} << 20, 'a')), "16 MiB"));
}

} // namespace
} // namespace frupal::testing
