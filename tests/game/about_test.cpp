#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("about shows the world's version, blurb and credits as they were written") {
    const std::string header = "hero: {start: a}\nrooms: {a: {}}\n";
    const std::string all =
        "author: Ann\nversion: 1.10\nblurb: A {short} day.\ncredits: |\n  Tried by Bo.\n  Free.\n";
    for (const char* command : {"about", "version", "credits"}) {
        const std::string full = Play(header + all).game.submit(command).text();
        CHECK(full.starts_with("Test, by Ann, version 1.10, played with Frupal "));
        CHECK(contains(full, ".\nA {short} day.\nTried by Bo.\nFree.\nType \"help\""));
        CHECK(Play(header).game.submit(command).text().starts_with("Test, played with Frupal "));
    }
}

} // namespace
} // namespace frupal::testing
