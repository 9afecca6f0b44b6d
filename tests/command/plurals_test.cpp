#include "grammar/plurals.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("one of something loses the plural's ending, and no other") {
    CHECK_EQ(singular_of("coins"), "coin");
    CHECK_EQ(singular_of("rubies"), "ruby");
    CHECK_EQ(singular_of("pieces of eight"), "piece of eight");
    for (const char* name : {"bonus", "fitness", "energy", ""}) {
        CHECK_EQ(singular_of(name), name);
    }
}

} // namespace
} // namespace frupal::testing
