#pragma once

#include "draw/canvas.hpp"
#include "ui/widgets/texts.hpp"

#include <functional>

namespace frupal {

/// A whole screen of text that scrolls.
class TextPage {
public:
    /// Lays the text out for a width.
    using Content = std::function<Lines(int)>;

    TextPage(std::string title, Content content) : title_(std::move(title)), content_(std::move(content)) {}

    /// Returns whether it was a key for scrolling.
    bool scroll(Key key, Size screen);
    void draw(const Canvas& canvas, const Texts& texts = {}) const;

private:
    std::string title_;
    Content content_;
    int first_row_ = 0;
};

} // namespace frupal
