#include "load/mistakes.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

/// The pattern `count` times, with the numbers from 1 for each %, and the number before for each <.
std::string repeated(std::string_view pattern, int count) {
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text +=
            replace_all(replace_all(pattern, "%", std::to_string(number)), "<", std::to_string(number - 1));
    }
    return text;
}

std::string map_of(int width, int height, const std::string& legend = "") {
    return on_map("maps:\n  m:\n    tiles: |\n" + repeated("      " + repeated(".", width) + "\n", height) +
                  legend);
}

TEST_CASE("a map may be 2048 cells each way, and no more") {
    CHECK(load_world_text(map_of(2048, 1)).world);
    CHECK(load_world_text(map_of(1, 2048)).world);
    check_mistakes({{map_of(2049, 1), "3:12", "2048x2048"}, {map_of(1, 2049), "3:12", "2048x2048"}});
}

TEST_CASE("the room after the 20,000th is refused") {
    check_mistakes({{titled("rooms:\n" + repeated("  r%:\n", 20'001)), "20002:3", "20,000"}});
}

TEST_CASE("there may be 200,000 copies, however few lines ask for more") {
    const std::string legend = "    legend: {.: [meadow, axe]}";
    CHECK(load_world_text(map_of(500, 400, legend)).world);
    const std::string doubling = "rooms: {a: {things: t40}}\nhero: {start: a}\nthings:\n  t0: {}\n" +
                                 repeated("  t%: {things: [t<, t<]}\n", 40);
    check_mistakes({{map_of(500, 401, legend), "405:26", "200,000"}, {titled(doubling), "1:21", "200,000"}});
}

TEST_CASE("YAML may be 16 MiB, with its aliases written out") {
    const std::string aliases =
        "a0: &a0 x\n" + repeated("a%: &a% [*a<, *a<, *a<, *a<, *a<, *a<, *a<, *a<, *a<]\n", 12);
    check_mistakes({{with_room("# " + std::string(std::size_t{16} << 20, 'x')), "1:1", "16 MiB"}});
    CHECK(contains(load_world_text(with_room(aliases)).errors(), "16 MiB"));
}

TEST_CASE("YAML and expressions may be nested 64 deep") {
    const auto condition = [](int depth) {
        return with_room("rules: {each: turn, if: " + repeated("(", depth) + "true" + repeated(")", depth) +
                         ", do: {say: x}}");
    };
    CHECK(load_world_text(condition(60)).world);
    CHECK(contains(load_world_text(condition(5000)).errors(), "64"));
    check_mistakes(
        {{with_room("intro: " + repeated("[", 5000) + repeated("]", 5000)), "1:71", "limit of 64"}});
}

TEST_CASE("a chain of heirs or of contents may be 1,000 long") {
    CHECK(load_world_text(with_room("things:\n  t0: {}\n" + repeated("  t%: {is: t<}\n", 999))).world);
    check_mistakes(
        {{with_room("things:\n  t0: {}\n" + repeated("  t%: {is: t<}\n", 1000)), "1002:3", "1,000"},
         {with_room("things:\n  t0: {}\n" + repeated("  t%: {things: t<}\n", 1000)), "1002:3", "1,000"}});
}

TEST_CASE("after 200 errors, the rest are not looked for") {
    const LoadResult result = load_world_text(with_room("stats:\n" + repeated("  s%: x\n", 1000)));
    REQUIRE_EQ(result.diagnostics.size(), 201);
    CHECK(contains(result.diagnostics.back().message, "more than 200 errors"));
}

} // namespace
} // namespace frupal::testing
