#include "cli/program.hpp"
#include "platform/strings.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <random>

namespace frupal::testing {
namespace {

using Json = nlohmann::json;

constexpr std::string_view copse = R"(format: 1
title: The Copse
use: frupal
vars: {zero: 0}
hero: {start: copse 0 0}
maps:
  copse:
    tiles: |
      ....
      ..:.
    things: {1 0: axe, 2 0: {is: oak, effort: 12}, 3 0: royal_diamonds, 0 1: {is: boulder, effort: 900}}
rules:
  - instead: wait
    do: {set: energy = 1 / zero}
)";

/// It waits for each answer before it sends another line, so an answer that is not flushed fails the test.
class Bot {
public:
    Bot() : program(prepared(folder), {"play", "copse.yaml", "--json"}), last(receive()) {}

    const Json& operator()(const std::string& line) {
        program.send(line + "\n");
        last = receive();
        return last;
    }

    /// A field of the last answer, as JSON text.
    std::string field(const char* name) const { return last.at(name).dump(); }

    ScratchFolder folder;
    Program program;
    Json last;

private:
    static const ScratchFolder& prepared(const ScratchFolder& place) {
        place.write("copse.yaml", copse);
        return place;
    }

    Json receive() { return Json::parse(program.read_line().value_or("the output has ended")); }
};

TEST_CASE("--json opens with the protocol's number and every field") {
    const Bot bot;
    CHECK_EQ(bot.field("protocol"), "1");
    CHECK_EQ(bot.field("turn"), "0");
    CHECK_EQ(bot.field("text"), R"("The Copse")");
    CHECK_EQ(bot.field("status"), R"("playing")");
    CHECK_EQ(bot.field("place"), R"("copse 0 0")");
    CHECK_EQ(bot.field("stats"), R"({"energy":100,"whiffles":1000})");
    CHECK_EQ(bot.field("carrying"), "[]");
    CHECK_EQ(bot.field("here"), "[]");
    CHECK_EQ(bot.last.at("seen").size(), 4);
    CHECK_EQ(bot.field("actions"), R"(["go east","go south"])");
    CHECK_EQ(bot.field("question"), "null");
    CHECK_EQ(bot.field("error"), "null");
}

TEST_CASE("--json follows a game to its end, and goes on answering") {
    Bot bot;
    CHECK_FALSE(bot("east").contains("protocol"));
    CHECK_EQ(bot.field("turn"), "1");
    CHECK_EQ(bot.field("text"), R"("An axe is for sale here: 30 whiffles.")");
    CHECK_EQ(bot.field("place"), R"("copse 1 0")");
    CHECK_EQ(bot.field("here"), R"(["axe"])");
    CHECK_EQ(bot.field("seen"), R"([{"place":"copse 2 0","terrain":"meadow","things":["oak"]},)"
                                R"({"place":"copse 2 1","terrain":"swamp","things":[]}])");
    CHECK_EQ(bot.field("actions"), R"(["buy axe","go east","go south","go west"])");

    bot("buy axe");
    CHECK_EQ(bot.field("stats"), R"({"energy":99,"whiffles":970})");
    CHECK_EQ(bot.field("carrying"), R"(["axe"])");
    CHECK_EQ(bot.field("here"), "[]");
    CHECK_EQ(bot.field("seen"), "[]");

    CHECK(bot("east").at("question").at("text").is_string());
    CHECK_EQ(bot.last.at("question").at("choices").size(), 2);
    CHECK_EQ(bot.field("turn"), "2");
    CHECK_EQ(bot.field("error"), "null");
    bot("1");
    CHECK_EQ(bot.field("question"), "null");
    CHECK_EQ(bot.field("stats"), R"({"energy":92,"whiffles":970})");

    bot("east");
    CHECK_EQ(bot.field("status"), R"("won")");
    bot("west");
    CHECK_EQ(bot.field("status") + bot.field("error"), R"("won""refused")");
    bot("undo");
    CHECK_EQ(bot.field("status") + bot.field("place"), R"("playing""copse 2 0")");
    bot("restart");
    CHECK_EQ(bot.field("turn") + bot.field("place"), R"(0"copse 0 0")");
}

TEST_CASE("--json names each sort of error, and only a refusal takes a turn") {
    Bot bot;
    for (const auto& [line, error] : {std::pair{"frobnicate", "unknown_verb"},
                                      {"inventory north", "not_understood"},
                                      {"", "not_understood"},
                                      {"take ship", "not_here"},
                                      {"wait", "world_error"},
                                      {"northeast", "refused"}}) {
        INFO(std::string(line));
        CHECK_EQ(bot(line).at("error").get<std::string>(), std::string(error));
        CHECK_EQ(bot.field("turn"), std::string(error) == "refused" ? "1" : "0");
    }
}

TEST_CASE("--json never asks whether one is sure, saves nothing, and exits 0 after a lost game") {
    Bot bot;
    bot("south");
    CHECK_EQ(bot.field("status") + bot.field("question"), R"("lost"null)");
    const Finished finished = bot.program.finish();
    CHECK_EQ(finished.status, 0);
    CHECK_EQ(finished.out + finished.err, "");
    CHECK_FALSE(std::filesystem::exists(bot.folder.path("home")));
}

TEST_CASE("--json answers a line of several commands with one object, and stops at quit") {
    Bot bot;
    bot("east. buy axe\r");
    CHECK_EQ(bot.field("turn") + bot.field("carrying"), R"(2["axe"])");
    bot("quit");
    CHECK_FALSE(bot.program.read_line());
    CHECK_EQ(bot.program.finish().status, 0);
}

TEST_CASE("--json answers a last line that has no line break") {
    Bot bot;
    bot.program.send("east");
    CHECK_EQ(Json::parse(bot.program.finish().out).at("place").get<std::string>(), "copse 1 0");
}

TEST_CASE("--json answers any bytes with one object, and names the limit on a line") {
    Bot bot;
    Words lines{
        std::string("a\0b", 3), "\xFF\xFE", "take \xC3", "\x1B[2J", "say \"\\", "{energy}", "\r", " \t "};
    std::mt19937 random(3); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same bytes on every run.
    while (lines.size() < 60) {
        std::string line;
        while (line.size() < 30) {
            line += static_cast<char>(random() % 256);
        }
        lines.push_back(replace_all(line, "\n", " "));
    }
    for (const std::string& line : lines) {
        CHECK_EQ(bot(line).at("text").get<std::string>().find('\x1B'), std::string::npos);
    }
    bot("restart");
    bot("east" + std::string(4093, ' '));
    CHECK_NE(bot.field("text").find("4096"), std::string::npos);
    bot(std::string(200'000, 'e'));
    CHECK_NE(bot.field("text").find("4096"), std::string::npos);
    bot("east" + std::string(4092, ' '));
    CHECK_EQ(bot.field("place"), R"("copse 1 0")");
    CHECK_EQ(bot.program.finish().out, "");
}

TEST_CASE("JSON gives the seat and the ending, and lists nothing that is hidden or a part") {
    const ScratchFolder folder;
    folder.write("w.yaml", R"(format: 1
title: W
hero: {start: a}
things:
  bed: {is: supporter, enterable: true, parts: knob, under: coin}
  maid: {is: person, holds: tray, things: key}
  knob: {}
  coin: {}
  tray: {}
  key: {}
rooms: {a: {things: [bed, maid]}}
rules: {instead: wait, do: {end: {name: asleep, say: Good night.}}}
)");
    const Finished run = run_program(folder, {"play", "w.yaml", "--json"}, "enter bed\nwait\nundo\n");
    CHECK_EQ(run.status, 0);
    Words seen;
    for (const std::string_view line : split(trim(run.out), '\n')) {
        const Json reply = Json::parse(line);
        CHECK_EQ(reply.at("here").dump(), R"(["bed","maid","tray"])");
        seen.push_back(reply.at("inside").dump() + reply.at("status").dump() + reply.at("ending").dump());
    }
    CHECK_EQ(join(seen, " "),
             R"(null"playing"null "bed""playing"null "bed""ended""asleep" "bed""playing"null)");
}

} // namespace
} // namespace frupal::testing
