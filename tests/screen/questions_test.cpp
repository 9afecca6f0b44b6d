// Answering a world's own questions with keys and clicks.
#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

/// A map on which the first step east asks.
std::string asking(const std::string& question) {
    return field("0 0", {"....", "...."}, "{}",
                 "vars: {name: {text: ''}}\nrules: {after: arrive field 1 0, do: " + question + "}");
}

TEST_CASE("y and n answer a world's question, and Esc does not drop it") {
    Player player(asking("{ask: Are you kin, yes: {say: Come in.}, no: {say: Go round.}}"));
    player.keys("d").press(Key::Code::escape).sees("│ Are you kin").lacks("cancel");
    player.keys("n").sees("Go round.").keys("u").sees("│ Are you kin").keys("y").sees("Come in.");
    CHECK_EQ(player.place(), "field 1 0");
}

TEST_CASE("a digit or a click picks a choice, and a key that stands for the same words does not") {
    Player player(asking(
        "{ask: Well, choices: [{text: Save the cat, do: {say: Purr.}}, {text: Run, do: {say: Gone.}}]}"));
    player.keys("d").control(U's').sees("Answer first").lacks("Purr.");
    player.keys("2").sees("Gone.").keys("u").click("1 Save the cat").sees("Purr.");
}

TEST_CASE("a free answer takes every key, whatever has been pressed or clicked before it") {
    for (const std::string answer : {"wanda sq?", "title", "1", "? who"}) {
        Player player(asking("{ask: Your name, into: name, do: {say: 'Hail, {name}!'}}"));
        player.keys("d")
            .press(Key::Code::escape)
            .press(Key::Code::backspace)
            .press(Key::Code::tab, 2)
            .press(Key::Code::enter);
        player.click(player.where("@") + Point{1, 0}, Key::Code::right_click);
        player.enter(answer).sees("Hail, " + answer + "!").keys("s");
        CHECK_EQ(player.place(), "field 1 1");
    }
}

} // namespace
} // namespace frupal::screen_test
