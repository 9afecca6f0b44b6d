// How the history is kept: packed, in runs, and within a limit.
#include "platform/files.hpp"
#include "support/data_folder.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::testing {
namespace {

std::string estuary() {
    std::string yaml = R"(
hero: {start: shore 0 0}
terrain: {sand: {glyph: .}, sea: {glyph: "~"}}
rules:
  - {instead: sing, do: [{terrain: shore 0 0 63 63 to sea}, {say: "{cycle}One.{or}Two.{or}Three.{end}"}]}
  - {instead: jump, do: {terrain: shore 0 0 63 63 to sand}}
maps:
  shore:
    tiles: |
)";
    for (int row = 0; row < 64; ++row) {
        yaml += fmt::format("      {:.<64}\n", "");
    }
    return yaml;
}

void play_tides(Play& play, int count) {
    for (int tide = 0; tide < count; ++tide) {
        play("sing. jump");
    }
}

std::string far_ground(const Play& play) {
    return play.game.view().terrain(Location(MapId(0), {63, 63})).id;
}

TEST_CASE("a record comes off its stack as it went on") {
    const Journal journal{{Fact::core(Fact::Core::luck), std::numeric_limits<Value>::min()},
                          {Fact::variable(VariableId(300)), -1},
                          {Fact::location(ThingId(199'999)), Location(MapId(2), {2047, 2047}).pack()},
                          {Fact::terrain(MapId(1), 7), std::nullopt},
                          {Fact::terrain(MapId(1), 8), std::nullopt},
                          {Fact::terrain(MapId(1), 9), 0},
                          {Fact::terrain(MapId(1), 11), 0}};
    const ReplayContext context{{ThingId(0), {ThingId(4), ThingId(500)}, ThingId()},
                                {{std::numeric_limits<std::size_t>::max(), {ThingId(1)}}},
                                {{ThingId(2), ThingId()}},
                                {Direction::north, std::nullopt, Direction::out},
                                true,
                                false};
    RecordStack stack;
    stack.push({"first"});
    stack.push({"caf\u00E9", runs_of(journal), 1000, context});
    stack.drop_oldest(1);
    stack.push({"last"});
    CHECK_EQ(stack.pop().command, "last");
    const Record record = stack.pop();
    CHECK(stack.empty());
    CHECK_EQ(stack.bytes(), 0);
    CHECK_EQ(record.command, "caf\u00E9");
    CHECK_EQ(record.discoveries, 1000);
    CHECK(record.context == context);
    CHECK_EQ(record.changes.size(), 6);
    CHECK(std::ranges::equal(journal_of(record.changes), journal, [](const Change& one, const Change& other) {
        return one.fact == other.fact && one.value == other.value;
    }));
}

TEST_CASE("repainting an area takes a few bytes of history, and one line of a save") {
    Play play(estuary());
    play_tides(play, 50);
    const std::string save = play.game.save_text();
    CHECK_LT(read_save(save).progress.history_bytes(), 20'000);
    CHECK(contains(save, "\n  terrain shore/0/0 sea *4096\n"));
    CHECK_LT(save.size(), 20'000);

    Play later(Game(OpenedSave{read_save(save)}, {}));
    later("undo");
    CHECK_EQ(far_ground(later), "sea");
    later("undo 99");
    CHECK_EQ(later.turn(), 0);
    CHECK_EQ(far_ground(later), "sand");
}

TEST_CASE("a run that passes the end of its map is refused") {
    const auto world = world_from(estuary());
    const SaveCodec codec(*world);
    CHECK_EQ(codec.read_run("terrain shore/60/63 sea *4").length, 4);
    for (const char* line :
         {"terrain shore/60/63 sea *5", "terrain shore/0/0 sea *0", "terrain shore/0/0 sea *", "turn 3 *2"}) {
        CHECK_THROWS_AS(codec.read_run(line), SaveError);
    }
}

TEST_CASE("past the limit, the oldest commands are forgotten and undo says so") {
    constexpr std::size_t limit = 2000;
    Play play(estuary(), {.history_bytes = limit});
    play("z");
    play("restart");
    play_tides(play, 50);
    CHECK_LE(read_save(play.game.save_text()).progress.history_bytes(), limit);
    play("undo 1000");
    const Value earliest = play.turn();
    CHECK_GT(earliest, 50);
    CHECK_LT(earliest, 95);
    CHECK(contains(play("undo"), "its earlier turns were not kept"));
    CHECK_EQ(play.turn(), earliest);
    play("redo");
    CHECK_EQ(play.turn(), earliest + 1);
}

TEST_CASE("an autosave holds a game that has forgotten commands, with its varying texts") {
    const DataFolder folder;
    Play play(estuary(), {.autosaves = true, .history_bytes = 2000});
    play_tides(play, 50);
    play.game.finish_autosave();
    CHECK_LT(file_size(stored_saves().front().path), 15'000);
    Play later(Game::load(find_save("autosave", nullptr), {}));
    CHECK_EQ(later.turn(), 100);
    CHECK_EQ(later("sing"), "Three.");
    CHECK_EQ(later("undo 1000"), play("undo 1000"));
}

TEST_CASE("an autosave is written whole again once its updates are heavy") {
    const DataFolder folder;
    Play play(estuary(), {.autosaves = true});
    play_tides(play, 40);
    play.game.finish_autosave();
    const SavedGame saved = read_save_file(stored_saves().front().path);
    CHECK_LT(saved.updates, 15);
    CHECK_EQ(saved.progress.history.past.size(), 80);
}

TEST_CASE("a game that has forgotten commands refuses to reload") {
    const DataFolder folder;
    replace_file(folder / "w.yaml", estuary() + "format: 1\ntitle: W\n");
    Play play(estuary(), {.file = folder / "w.yaml", .history_bytes = 2000});
    play_tides(play, 50);
    CHECK(contains(play("reload"), "cannot be replayed"));
    CHECK_EQ(play.turn(), 100);
}

} // namespace
} // namespace frupal::testing
