#include "project/sources.hpp"

#include <doctest/doctest.h>

namespace frupal::project {
namespace {

TEST_CASE("the analysis, the solver and `check` name no verb") {
    std::size_t files = 0;
    for (const SourceFile& file : product_files()) {
        if (!file.path.starts_with("src/analysis/") && !file.path.starts_with("src/solve/") &&
            !file.path.starts_with("src/check/")) {
            continue;
        }
        ++files;
        for (const char* naming : {"verb::named", "verb::ids", "find_verb"}) {
            for (const std::size_t at : occurrences(file.text, naming)) {
                FAIL_CHECK(file.place(at) << ": read the verb's declaration, and do not name it");
            }
        }
    }
    CHECK_GT(files, 30);
}

} // namespace
} // namespace frupal::project
