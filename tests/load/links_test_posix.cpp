#include "load/mistakes.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>
#include <unistd.h>

namespace frupal::testing {
namespace {

TEST_CASE("use reads neither a pipe nor a folder, and follows a link only to a world file") {
    const ScratchFolder folder;
    const auto errors_using = [&](const std::string& name) {
        return load_world_text(with_room("use: " + name), folder.path("w.yaml")).errors();
    };
    const auto errors_through_link = [&](const std::string& target) {
        const std::string name = "to-" + replace_all(target, ".", "-") + ".yaml";
        REQUIRE_EQ(::symlink(target.c_str(), folder.path(name).c_str()), 0);
        return errors_using(name);
    };
    folder.write("notes.txt", "the password");
    folder.write("parts.yml", "stats: {x: 1}");
    folder.write("folder.yaml/inside", "");
    REQUIRE_EQ(::mkfifo(folder.path("pipe.yaml").c_str(), S_IRUSR | S_IWUSR), 0);

    CHECK(contains(errors_using("pipe.yaml"), "not an ordinary file"));
    CHECK(contains(errors_using("folder.yaml"), "a folder"));
    CHECK(contains(errors_through_link("pipe.yaml"), "not an ordinary file"));
    CHECK_EQ(errors_through_link("parts.yml"), "");
    const std::string errors = errors_through_link("notes.txt");
    CHECK(contains(errors, "does not lead to a .yaml or .yml file"));
    CHECK_FALSE(contains(errors, "password"));
}

} // namespace
} // namespace frupal::testing
