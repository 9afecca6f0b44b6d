// Keeps the fuzz targets working, and their seeds good enough to get past the first checks.
#include "fuzz/targets.hpp"
#include "platform/files.hpp"

#include <doctest/doctest.h>

namespace frupal::fuzz {
namespace {

TEST_CASE("each fuzz target accepts its seeds, and refuses nonsense") {
    constexpr std::size_t largest_seed = 1 << 16;
    for (const Target& target : targets) {
        const std::string folder = FRUPAL_SOURCE_DIR "/tests/fuzz/seeds/" + std::string(target.name) + "/";
        const std::vector<std::string> seeds = files_by_age(folder);
        CHECK_MESSAGE(!seeds.empty(), folder);
        for (const std::string& seed : seeds) {
            INFO(folder, seed);
            CHECK(target.run(read_file(folder + seed, largest_seed)));
        }
        CHECK_FALSE_MESSAGE(target.run("qq {\x1b\xff"), folder);
    }
}

} // namespace
} // namespace frupal::fuzz
