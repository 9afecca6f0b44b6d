#include "platform/files.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>

#include <cstdlib>

namespace frupal::testing {
namespace {

TEST_CASE("a result that cannot be written is status 2, and not a success" *
          doctest::skip(!file_exists("/dev/full"))) {
    const ScratchFolder folder;
    folder.write("hall.yaml", "format: 1\ntitle: Hall\nhero: {start: hall}\nrooms: {hall: {}, attic: {}}\n");
    folder.write("game.txt", "look\n");
    for (const std::string arguments :
         {"solve tower", "solve hall.yaml", "check hall.yaml", "test hall.yaml",
          "test hall.yaml --from game.txt", "map hall.yaml", "generate tower --seed 1", "new -", "schema"}) {
        CAPTURE(arguments);
        const std::string line =
            "cd '" + folder.path() + "' && '" FRUPAL_PROGRAM "' " + arguments + " >/dev/full 2>stderr";
        const int status = std::system(line.c_str());
        CHECK_EQ(WEXITSTATUS(status), 2);
        CHECK(contains(folder.read("stderr"), "to standard output: It is closed or full."));
    }
}

} // namespace
} // namespace frupal::testing
