#include "draw/canvas.hpp"
#include "ui/widgets/layout.hpp"

#include <doctest/doctest.h>

namespace frupal {
namespace {

TEST_CASE("a canvas drops what falls outside it") {
    Grid grid({6, 2});
    const Canvas part = Canvas(grid).part({1, 0, 4, 1});
    part.write({-2, 0}, "abcdefgh", {});
    part.write({0, 1}, "below", {});
    part.part({3, 0, 9, 9}).fill({0, 0, 9, 9}, {U'#'});
    CHECK(grid.text() == " cde# \n      \n");
}

TEST_CASE("half of a wide character is never left behind") {
    Grid grid({5, 1});
    const Canvas canvas(grid);
    CHECK(canvas.write({0, 0}, "日本語", {}) == 6);
    CHECK(grid.row_text(0) == "日本 ");
    canvas.write({1, 0}, "x", {});
    CHECK(grid.row_text(0) == " x本 ");
    canvas.write({1, 0}, "語", {});
    CHECK(grid.row_text(0) == " 語  ");
}

TEST_CASE("a combining mark shares its letter's cell, and controls are not drawn") {
    Grid grid({5, 1});
    CHECK(Canvas(grid).write({0, 0}, "e\u0301\x1b[m", {}) == 4);
    CHECK(grid.row_text(0) == "e\u0301 [m ");
}

TEST_CASE("text is shortened by columns") {
    CHECK(shorten("日本語", 6) == "日本語");
    CHECK(fit("日本語", 4) == "日… ");
    CHECK(shorten("abc", 0).empty());
}

TEST_CASE("every character has a stand-in for a terminal with only ASCII") {
    CHECK(ascii_for(U'─') == '-');
    CHECK(ascii_for(U'┴') == '+');
    CHECK(ascii_for(U'É') == 'E');
    CHECK(ascii_for(U'日') == '?');
}

TEST_CASE("the viewport is most of the screen on a map, and the log is the largest part in a room") {
    const auto area = [](Rect rect) { return rect.width * rect.height; };
    CHECK(map_layout({80, 24}).viewport.size() == Size{55, 18});
    for (const Size size : {Size{80, 24}, Size{100, 30}, Size{132, 43}, Size{240, 70}}) {
        CHECK(area(map_layout(size).viewport) * 2 > size.width * size.height);
        CHECK(room_layout(size).log.height >= room_layout(size).viewport.height);
    }
}

} // namespace
} // namespace frupal
