#include "load/load.hpp"
#include "platform/files.hpp"
#include "support/data_folder.hpp"
#include "support/play.hpp"
#include "web/protocol.hpp"
#include "web/public_sources.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

namespace frupal::testing {
namespace {

constexpr Size window{80, 24};

std::vector<Source> two_rooms(const std::string& first_room = "Hall") {
    return web::public_sources(*world_from("hero: {start: a}\nrooms: {a: {name: " + first_room +
                                           ", exits: {north: b}}, b: {name: Loft}}\n"));
}

void type_line(web::Player& player, std::string_view line) {
    for (const char letter : line) {
        player.press(Key::of(static_cast<char32_t>(letter)));
    }
    player.press({Key::Code::enter});
    player.keep();
}

std::string place_in(const web::Player& player) {
    return player.game()->world().place_id(player.game()->view().here());
}

TEST_CASE_FIXTURE(DataFolder, "a page goes on with its game in either mode, and after a quit") {
    web::Player first(two_rooms(), 3, window, false);
    first.set_line_mode(true);
    CHECK(contains(join(first.news.said, "\n"), "Hall"));
    first.set_line_mode(false);
    type_line(first, "north");
    type_line(first, "quit");
    CHECK(first.news.has_quit);
    CHECK_EQ(place_in(first), "b");

    web::Player second(two_rooms(), 4, window, true);
    CHECK_EQ(second.news.notice, "");
    CHECK_EQ(second.game()->seed(), 3);
    CHECK(contains(join(second.news.said, "\n"), "Loft"));
    second.start_anew(5);
    CHECK_EQ(place_in(second), "a");
    second.submit("restore autosave");
    CHECK_EQ(place_in(second), "b");
}

TEST_CASE_FIXTURE(DataFolder, "a page with a new version of the world says that the game is in the old one") {
    web::Player old(two_rooms(), 0, window, false);
    type_line(old, "north");
    web::Player changed(two_rooms("Lobby"), 0, window, false);
    CHECK(contains(changed.news.notice, "New game"));
    CHECK_EQ(place_in(changed), "b");
    changed.start_anew(0);
    CHECK(contains(changed.screen()->draw().text(), "Lobby"));
}

TEST_CASE_FIXTURE(DataFolder, "a page with no world has the title screen, which asks the browser for files") {
    web::Player player({}, 0, window, false);
    CHECK_FALSE(contains(player.screen()->draw().text(), "Edit"));
    player.press(Key::of(U'o'));
    CHECK(player.news.wants_file);
    player.set_line_mode(true);
    CHECK(contains(join(player.news.said, "\n"), "2. The Monster Tower"));
    player.submit("2");
    REQUIRE(player.game());

    replace_file(*this / "cut.save", player.game()->save_text().substr(0, 400));
    player.open_file(*this / "cut.save");
    CHECK(contains(player.news.notice, "cut.save"));
    replace_file(*this / "bad.yaml", "format: 1\ntitel: T\n");
    player.open_file(*this / "bad.yaml");
    CHECK(contains(player.news.notice, "bad.yaml:2:"));
    CHECK_EQ(player.game()->world().title, "The Monster Tower");
}

TEST_CASE_FIXTURE(DataFolder, "a frame has the rows that changed, in runs that fill the width") {
    using Json = nlohmann::json;
    web::Protocol protocol;
    const auto ask = [&](const Json& request) { return Json::parse(protocol.answer(request.dump())); };
    const Json source{{"name", "game.yaml"}, {"text", two_rooms("\u6771\u4eac").front().text}};
    const Json first = ask({{"do", "open"}, {"sources", {source}}, {"size", {80, 24}}, {"lineMode", false}});
    REQUIRE_EQ(first.at("frame").at("rows").size(), 24);
    for (const Json& row : first.at("frame").at("rows")) {
        int width = 0;
        for (const Json& run : row) {
            width += run.at(1).get<int>();
        }
        CHECK_EQ(width, 80);
    }
    CHECK(contains(first.dump(), "[\"\u6771\",2,"));
    ask({{"do", "key"}, {"text", "l"}});
    const Json rows = ask({{"do", "paste"}, {"text", "ook"}}).at("frame").at("rows");
    CHECK_EQ(std::ranges::count(rows, Json()), 23);
    CHECK(ask({{"do", "download"}}).at("save").at("text").get<std::string>().starts_with("frupal_save"));
}

} // namespace
} // namespace frupal::testing
