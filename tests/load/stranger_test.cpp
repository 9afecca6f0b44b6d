// A stranger's world or save can neither touch files nor steer the terminal, and its text stays text.
#include "check/world_tests.hpp"
#include "cli/in_folder.hpp"
#include "game/save/save_file.hpp"
#include "load/mistakes.hpp"
#include "narrate/panel.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"
#include "ui/play/bindings.hpp"
#include "world/limits.hpp"

#include <boost/crc.hpp>
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace frupal::testing {
namespace {

Words offered_in(const std::string& yaml) {
    const Play play(yaml);
    Words commands;
    for (const Offer& offer : offers(play.game.view(), play.game.knowledge())) {
        commands.push_back(offer.command);
    }
    return commands;
}

bool is_only_text(std::string_view output) {
    const auto steers = [](char32_t one) {
        return (one < U' ' && one != U'\n' && one != U'\r') || (one >= 0x7F && one < 0xA0) || one == 0x202E ||
               one == 0x2066;
    };
    return !find_invalid_utf8(output) && std::ranges::none_of(decode_utf8(output), steers);
}

TEST_CASE("a world cannot make its own words save, restore or start a transcript") {
    for (const std::string verb : {"save", "restore", "transcript"}) {
        const LoadResult loaded =
            load_world_text(with_room("verbs: {" + verb + ": {forms: [wait TOPIC, wait]}}"));
        REQUIRE_EQ(loaded.diagnostics.size(), 1);
        CHECK(contains(loaded.diagnostics.front().message, "left out"));
        Play play(loaded.world, {.in_memory = true});
        play("wait");
        CHECK_EQ(play.turn(), 1);
    }
}

TEST_CASE("the menu offers nothing that would lead to a file") {
    const auto with_thing = [](const std::string& name, const std::string& verbs = "") {
        return offered_in("hero: {start: a}\nrooms: {a: {things: cup}}\nthings: {cup: {name: " + name +
                          "}}\nverbs: {" + verbs + "}");
    };
    CHECK(with_thing("cup then save /tmp/cup").empty());
    CHECK(with_thing("cup then please transcript cup").empty());
    CHECK(with_thing("cup then oops restore").empty());
    CHECK(with_thing("cup", "take: false, rest: {forms: wait then save cup}").empty());
    CHECK_EQ(join(with_thing("film script"), "; "), "take film script");
    CHECK_EQ(join(with_thing("princess", "rescue: {forms: save CUP}"), "; "), "take princess; save princess");
}

TEST_CASE("a world's hotkey saves only if it is the key for save") {
    const auto command_for = [](const std::string& verb) {
        const auto world = world_from("hero: {start: a}\nrooms: {a: {}}\nverbs: {" + verb + "}");
        const Bindings bindings(*world, {});
        const Binding* binding = bindings.find(Key::of(U'v'), Status::playing);
        return binding != nullptr ? binding->command : "";
    };
    CHECK_EQ(command_for("rescue: {forms: save PERSON, hotkey: v}"), "");
    CHECK_EQ(command_for("rest: {forms: wait then transcript notes, hotkey: v}"), "");
    CHECK_EQ(command_for("arm: {forms: load THING, hotkey: v}"), "load");
    CHECK_EQ(command_for("save: {hotkey: v}"), "save");
}

TEST_CASE("a rule cannot try to save") {
    check_mistakes({{with_room("rules: {after: wait, do: {try: save}}"), "1:32", "a rule cannot try it"}});
}

TEST_CASE_FIXTURE(InFolder, "a world's tests neither write nor read a file") {
    folder.write("w.yaml", with_room("tests:\n  t:\n    play: |\n"
                                     "      > save ./made.save\n      > save\n      > transcript made.txt\n"
                                     "      > transcript\n      > restore ./real.save\n      no such save\n"
                                     "      > reload\n      cannot reload"));
    REQUIRE_EQ(run("play w.yaml --plain", "save ./real.save\n").status, 0);
    REQUIRE(file_exists(folder.path("real.save")));
    const Words before = files_by_age(folder.path());
    CHECK_EQ(run("test w.yaml").status, 0);
    CHECK(std::ranges::is_permutation(files_by_age(folder.path()), before));
}

TEST_CASE_FIXTURE(InFolder, "a save cannot have reload read what is not a world") {
    folder.write("notes.txt", with_room(""));
    REQUIRE_EQ(run("play notes.txt --plain", "save ./given.save\n").status, 0);
    CHECK(contains(run("play notes.txt --plain", "reload\n").out, "Reloaded"));
    folder.write("notes.txt", "the password");
    const std::string said = run("play --load ./given.save --plain", "reload\n").out;
    CHECK(contains(said, ".yaml or .yml"));
    CHECK_FALSE(contains(said, "password"));
}

TEST_CASE("a save whose aliases would fill the memory is refused") {
    const std::string text =
        "frupal_save: 1\nl0: &l0 x\n" + repeated("l%: &l% [*l<, *l<, *l<, *l<, *l<, *l<]\n", 6);
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    CHECK_THROWS_WITH_AS(read_save(fmt::format("{}\nchecksum: \"{:08x}\"\n", text, crc.checksum())),
                         "it is damaged: it holds more than it has room for", SaveError);
}

TEST_CASE("a character that steers a terminal is an error, and is not echoed") {
    for (const std::string bad : {"\x1b", "\x7f", "\u009b", "\xE2\x80\xAE", "\xE2\x81\xA6", "\x9b", "\\e",
                                  "\\r", "\\x9b", "\\u202e", "\\0"}) {
        for (const std::string form :
             {"intro: \"a@b\"", "things: {\"a@b\": {}}", "\"a@b\": 1", "use: \"a@b.yaml\"",
              "terrain: {t: {glyph: \"@\"}}", "tests: {\"a@b\": {play: x}}"}) {
            const LoadResult result =
                load_world_text(with_room(replace_all(form, "@", bad)), "w" + bad + ".yaml");
            INFO(printable(form + bad));
            CHECK_FALSE(result.world);
            CHECK(is_only_text(result.errors()));
        }
    }
}

TEST_CASE_FIXTURE(InFolder, "a comment and a file's name cannot steer the terminal either") {
    const std::string name = "w\u009b\xE2\x80\xAE.yaml";
    folder.write(name, with_room("vars: {x: 0}\nthings: {lost: {}} # \u009b2J\n"
                                 "rules: {each: turn, do: {set: x = 1 / x}} # \u009b2J\n"
                                 "intro: \"{1 / x}\"\ntests: {t: {play: \"> wait\"}}"));
    for (const std::string command : {"check", "test", "solve", "map -o -", "play --plain", "play --json"}) {
        const Finished finished = run(command + " " + name, "wait\nreload\nhint\n");
        INFO(command, "\n", printable(finished.out + finished.err));
        CHECK_FALSE(finished.out.empty());
        CHECK(is_only_text(finished.out + finished.err));
    }
}

TEST_CASE("a text that multiplies itself is cut short") {
    Play play("hero: {start: a}\nrooms: {a: {things: cup}}\nthings:\n  cup:\n    name: cup " +
              repeated("é", 900) + repeated("{noun}", 8) + "\n    text: \"" + repeated("{noun}", 250) + "\"");
    const std::string text = play("read cup");
    CHECK_LE(text.size(), limits::shown_bytes + 3);
    CHECK(text.ends_with("é..."));
}

TEST_CASE("the texts that search share one turn's work, and the next line has as much again") {
    Play play("hero: {start: a}\nrooms: {a: {things: sign}, store: {things: [" + repeated("pea, ", 20'000) +
              "]}}\nthings:\n  pea: {}\n  sign: {text: \"{if " + repeated("count(pea in store) + ", 50) +
              "1 > 0}Peas.{end}\"}");
    const std::string replies = play(repeated("read sign. ", 60));
    CHECK(replies.starts_with("Peas."));
    CHECK(replies.ends_with("\n..."));
    CHECK_EQ(play("read sign"), "Peas.");
}

TEST_CASE("the light by which each treasure is collected counts against the turn") {
    const std::string dark = repeated("count(pea in store) == 1 or ", 100) + "false";
    Play play("hero: {start: a}\nthings: {pea: {}, gem: {is: treasure}}\nrooms:\n  a: {exits: {down: pit}}\n"
              "  store: {things: [" +
              repeated("pea, ", 2000) + "]}\n  pit: {dark: " + dark + ", things: [" + repeated("gem, ", 300) +
              "]}");
    play("down");
    CHECK_EQ(play.error(), "world_error");
    CHECK_EQ(play.place(), "a");
}

TEST_CASE("the menu offers actions for a thousand different things, however many copies come first") {
    std::string things = "things:\n  pea: {}\n";
    std::string crowd = repeated("pea, ", 1500);
    for (int number = 1; number <= 1000; ++number) {
        things += fmt::format("  bean{}: {{}}\n", number);
        crowd += fmt::format("bean{}, ", number);
    }
    const Words offered = offered_in("hero: {start: a}\nrooms: {a: {things: [" + crowd + "]}}\n" + things);
    REQUIRE_EQ(offered.size(), 1000);
    CHECK_EQ(offered.front(), "take pea");
    CHECK_EQ(offered.back(), "take bean999");
}

TEST_CASE("a line that asks for many costly turns stops after a few") {
    // Each turn does nearly half of the work that it may.
    const auto world = world_from("hero: {start: a}\nrooms: {a: {things: [" + repeated("pea, ", 30) +
                                  "]}, store: {things: [" + repeated("bean, ", 24'000) +
                                  "]}}\nthings: {pea: {}, bean: {}}\nvars: {x: 0}\n"
                                  "rules:\n  - each: turn\n    do: {for: pea in a, do: {for: pea in a, do: "
                                  "{set: x = count(bean in store)}}}");
    for (const std::string& line : Words{"wait 5000", repeated("wait. ", 600), "take all"}) {
        Play play(world);
        play("wait"); // Or what the rule says would be news, and end the waiting.
        CHECK(contains(play(line), "whether you want to go on"));
        CHECK_GT(play.turn(), 2);
        CHECK_LT(play.turn(), 10);
    }
}

TEST_CASE("a line of commands stops at a deadline, which keeps a world's tests to their time") {
    Game game(world_from("hero: {start: a}\nrooms: {a: {}}"), {.deadline = deadline_in(0)});
    CHECK(contains(game.submit("wait. wait. wait").text(), "whether you want to go on"));
    CHECK_EQ(game.view().turn(), 1);
}

TEST_CASE("a search for a way gives up when the exits that it tries are too costly") {
    const auto corridor = [](int peas) {
        std::string rooms;
        for (int room = 0; room < 40; ++room) {
            rooms += fmt::format("  r{}: {{exits: {{east: r{}, west: {{to: r{}, if: costly}}}}}}\n", room,
                                 (room + 1) % 40, (room + 39) % 40);
        }
        const std::string costly = "turn < 20 or " + repeated("count(pea in store) + ", 120) + "1 > 0";
        return "hero: {start: r0}\nthings: {pea: {}}\nrooms:\n  store: {things: [" + repeated("pea, ", peas) +
               "]}\n" + replace_all(rooms, "costly", costly);
    };
    for (const int peas : {10, 30'000}) {
        Play play(corridor(peas));
        play(repeated("east. ", 20));
        for (const char* line : {"where is r0", "go to r0"}) {
            CAPTURE(line);
            CHECK_EQ(contains(play(line), "too tangled"), peas > 10);
        }
    }
}

TEST_CASE_FIXTURE(InFolder,
                  "markup in a world stays text in a picture, in JSON, in a save and in a recorded test") {
    const std::string markup = R"(</text><script a='b'>]]>&amp; "}, \n: # --- !! *x)";
    const std::string quoted = "'" + replace_all(markup, "'", "''") + "'";
    folder.write("w.yaml",
                 replace_all("format: 1\ntitle: @\nauthor: @\nhero: {start: a}\n"
                             "terrain: {t: {glyph: '<', name: @}}\n"
                             "things: {cup: {name: @, glyph: '&'}}\n"
                             "maps: {m: {name: @, tiles: '<<', things: {0 0: cup}}}\n"
                             "rooms: {a: {name: @, description: @, things: cup, exits: {out: m 0 0}}}\n",
                             "@", quoted));
    const std::string picture = run("map w.yaml -o -").out;
    CHECK(contains(picture, "&lt;/text&gt;&lt;script"));
    CHECK_FALSE(contains(picture, "<script"));
    CHECK_FALSE(contains(picture, "]]>"));

    const std::string lines = run("play w.yaml --json", "save ./w.save\n").out;
    const std::string text = nlohmann::json::parse(split(lines, '\n').front()).at("text");
    CHECK(contains(text, markup));
    CHECK(contains(run("play --load ./w.save --plain").out, markup));

    const RecordedTest test = record_test(load_world(folder.path("w.yaml")).world, {"look"}, 0, markup);
    const LoadResult again = load_world_text(folder.read("w.yaml") + "tests:\n" + test.yaml);
    REQUIRE(again.world);
    CHECK_EQ(again.world->tests.front().name, markup);
}

} // namespace
} // namespace frupal::testing
