#pragma once

#include "screen/player.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {

/// Somebody who has opened the editor from the title screen. With no text, the file is new.
class Author : public Player {
public:
    explicit Author(const std::string& text = "") {
        if (!text.empty()) {
            folder.write("w.yaml", text);
        }
        open();
    }

    void open() { keys("e").control(U'u').enter(folder.path("w.yaml")); }
    std::string saved() {
        keys("s");
        return folder.read("w.yaml");
    }
    /// Saves, and checks that the file has this in it.
    void saves(const std::string& wanted) {
        const std::string file = saved();
        CHECK_MESSAGE(file.find(wanted) != std::string::npos, "no \"", wanted, "\" in\n", file, text());
    }
    void drag(const std::vector<Point>& points) {
        click(points.front());
        for (const Point point : points) {
            click(point, Key::Code::drag);
        }
        click(points.back(), Key::Code::release);
    }

    testing::ScratchFolder folder;
};

inline std::string lawn(std::string_view things = "{}") {
    return field("0 0", {".....", ".....", "....."}, things);
}

} // namespace frupal::screen_test
