#include "load/mistakes.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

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
    CHECK(load_world_text(condition(64)).world);
    CHECK(contains(load_world_text(condition(65)).errors(), "64"));
    CHECK(contains(load_world_text(condition(5000)).errors(), "64"));
    check_mistakes({{with_room("intro: " + repeated("[", 500) + repeated("]", 500)), "1:71", "limit of 64"}});
}

TEST_CASE("a world may be nested as deep as YAML is allowed to be") {
    const auto boxes = [](int depth) {
        return with_room("things: {box: " + repeated("{things: ", depth - 3) + "{}" +
                         repeated("}", depth - 2));
    };
    CHECK(load_world_text(boxes(64)).world);
    CHECK(contains(load_world_text(boxes(65)).errors(), "limit of 64"));
}

TEST_CASE("a chain of heirs or of contents may be 1,000 long") {
    CHECK(load_world_text(with_room("things:\n  t0: {}\n" + repeated("  t%: {is: t<}\n", 999))).world);
    check_mistakes(
        {{with_room("things:\n  t0: {}\n" + repeated("  t%: {is: t<}\n", 1000)), "1002:3", "1,000"},
         {with_room("things:\n  t0: {}\n" + repeated("  t%: {things: t<}\n", 1000)), "1002:3", "1,000"}});
}

TEST_CASE("an id, a name and a form may have 1,000 characters") {
    const auto named = [](const std::string& name) {
        return with_room("things: {cup: {name: " + name + "}}");
    };
    CHECK(load_world_text(named(repeated("é", 1000))).world);
    const std::string word = repeated("e", 1001);
    check_mistakes({{named(word), "1:22", "1,000 characters"},
                    {with_room("vars: {" + word + ": 0}"), "1:8", "1,000 characters"},
                    {with_room("verbs: {sip: {forms: " + word + "}}"), "1:22", "1,000 characters"}});
}

TEST_CASE("there may be 1,000 terrains, and 1,000 vars on a thing") {
    const auto terrains = [](int count) { return with_room("terrain:\n" + repeated("  t%: {}\n", count)); };
    const auto vars = [](int count) {
        return with_room("things:\n  cup:\n    vars:\n" + repeated("      v%: 0\n", count));
    };
    CHECK(load_world_text(terrains(1000)).world);
    CHECK(load_world_text(vars(1000)).world);
    check_mistakes({{terrains(1001), "1002:3", "1,000"}, {vars(1001), "1004:7", "1,000"}});
}

TEST_CASE("heirs may inherit 4,000,000 items in all") {
    const auto heirs = [](int count) {
        return with_room("things:\n  pod: {found_in: [" + repeated("a, ", 3998) + "]}\n" +
                         repeated("  pod%: {is: pod, found_in: a}\n", count));
    };
    CHECK(load_world_text(heirs(1000)).world);
    check_mistakes({{heirs(1001), "1003:3", "4,000,000"}});
}

TEST_CASE("outside the rules, a text or a condition may name things 250 times") {
    const auto dark = [](int count) {
        return titled("rooms: {a: {dark: " + repeated("carrying(cup) or ", count) +
                      "true}}\nthings: {cup: {}}\nhero: {start: a}");
    };
    const auto text = [](int count) {
        return with_room("things: {cup: {text: \"" + repeated("{the noun}", count) + "\"}}");
    };
    CHECK(load_world_text(dark(250)).world);
    CHECK(load_world_text(text(250)).world);
    check_mistakes({{dark(251), "1:19", "250"}, {text(251), "1:22", "250"}});
}

TEST_CASE("brackets in a text are no nesting") {
    CHECK(load_world_text(with_room("intro: \"" + repeated("[", 5000) + "\"")).world);
}

TEST_CASE("after 200 errors, the rest are not looked for") {
    const LoadResult result = load_world_text(with_room("stats:\n" + repeated("  s%: x\n", 1000)));
    REQUIRE_EQ(result.diagnostics.size(), 201);
    CHECK(contains(result.diagnostics.back().message, "more than 200 errors"));
}

} // namespace
} // namespace frupal::testing
