#include "generate/generate.hpp"
#include "terminal/pane.hpp"

#include <doctest/doctest.h>

namespace frupal::terminal_test {
namespace {

TEST_CASE("a random tower is started from the title screen, left and continued") {
    Pane pane;
    pane.start("");
    pane.wait_for("Random tower");
    pane.type("th314\r");
    pane.wait_for("seed 314, hard");
    pane.enter("wait");
    pane.press("Tab");
    pane.type("qy");
    CHECK(pane.back_at_shell() == 0);
    pane.start("");
    pane.wait_for("Continue " + generate_tower({314, Difficulty::hard}).world->title + ", turn 1");
    pane.type("c");
    pane.wait_for("seed 314, hard");
}

TEST_CASE("a person who generates a world is told its fresh seed") {
    Pane pane;
    pane.start("generate tower -o keep.yaml");
    pane.wait_for("The seed was ");
    const std::string shown = pane.text();
    const std::uint64_t seed = std::stoull(shown.substr(shown.find("The seed was ") + 13));
    CHECK(pane.read("keep.yaml") == generate_tower({seed}).text);
}

} // namespace
} // namespace frupal::terminal_test
