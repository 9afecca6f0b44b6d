#include "cli/in_folder.hpp"
#include "load/load.hpp"
#include "support/play.hpp"
#include "web/exported_page.hpp"
#include "web/public_sources.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

namespace frupal::testing {
namespace {

TEST_CASE("a world's public sources play the same game, without its tests") {
    for (const WorldSummary& summary : bundled_worlds()) {
        CAPTURE(summary.name);
        const std::shared_ptr<const World> own = load_world(summary.name).world;
        const std::shared_ptr<const World> given = load_world_sources(web::public_sources(*own)).world;
        REQUIRE(given);
        CHECK(given->tests.empty());
        Words lines = own->tests.empty() ? Words{"east 4", "explore", "explore", "journal"} : Words();
        for (const WorldTest& test : own->tests) {
            std::ranges::transform(test.steps, std::back_inserter(lines), [](const WorldTest::Step& step) {
                return step.command.value_or("restart");
            });
        }
        Play author(own, {.seed = 5, .in_memory = true, .hint_time = {}});
        Play player(given, {.seed = 5, .in_memory = true, .hint_time = {}});
        for (const std::string& line : lines) {
            CHECK_EQ(player(line), author(line));
        }
    }
}

TEST_CASE("public sources have no comment, test or name of the author's files") {
    const ScratchFolder folder;
    folder.write("private/main.yaml", R"(# yaml-language-server: $schema=/private/schema.json
format: 1
title: "~"
use: [classic, ../private_parts/rooms.yaml]
hero: {start: hall} # a private remark
tests: {private: {play: "> look"}}
)");
    folder.write("private_parts/rooms.yaml",
                 "use: more\\private.yml\r\nrooms: {hall: {things: &both [cup]}, loft: {things: *both}}\r\n");
    folder.write("private_parts/more/private.yml",
                 "things: {cup: {description: \"Caf\u00e9 \\\"null\\\"\\n\U0001F600\"}, saucer: }\n");
    const LoadResult own = load_world(folder.path("private/main.yaml"));
    REQUIRE_MESSAGE(own.world, own.errors());
    const std::vector<Source> sources = web::public_sources(*own.world);
    for (const Source& source : sources) {
        CHECK_FALSE_MESSAGE(contains(source.name + source.text, "private"), source.text);
    }
    const LoadResult given = load_world_sources(sources);
    REQUIRE_MESSAGE(given.world, given.errors());
    CHECK_EQ(given.world->title, "~");
    CHECK(Play(given.world)("x cup").starts_with("Caf\u00e9 \"null\"\n\U0001F600\n"));
}

TEST_CASE("a world's text stays text in an exported page") {
    const LoadResult loaded = load_world_text(R"(format: 1
title: </title><b>&@@blurb@@
blurb: '"><i>'
credits: "<u>\nend"
hero: {start: a}
rooms: {a: {description: </script><!--}}
messages: {web_new: <Again>}
)");
    REQUIRE_MESSAGE(loaded.world, loaded.errors());
    const auto filled = [&](const char* player) { return web::exported_page(player, loaded.world.get()); };
    CHECK_EQ(filled("@@title@@|@@blurb@@|@@web_new@@."),
             "&lt;/title&gt;&lt;b&gt;&amp;@@blurb@@|&quot;&gt;&lt;i&gt;|&lt;Again&gt;.");
    CHECK(filled("@@about@@").ends_with("<p>&lt;u&gt;<br>end</p>"));
    CHECK_FALSE(contains(filled("@@sources@@"), "<"));
    CHECK(contains(nlohmann::json::parse(filled("@@sources@@")).at(0).at("text").get<std::string>(),
                   "</script><!--"));
    CHECK_THROWS_AS(filled("@@something_newer@@"), std::runtime_error);
}

TEST_CASE_FIXTURE(InFolder, "export refuses a world with errors, and a file that is not a page") {
    const std::string broken = "format: 1\ntitle: T\nhero: {start: attic}\n";
    folder.write("broken.yaml", broken);
    const Finished refused = run("export broken.yaml");
    CHECK_EQ(refused.status, 2);
    CHECK_EQ(refused.out, "");
    CHECK(contains(refused.err, "broken.yaml:3:"));
    CHECK(contains(run("export cave -o broken.yaml").err, "only --force replaces it"));
    CHECK_EQ(folder.read("broken.yaml"), broken);
}

} // namespace
} // namespace frupal::testing
