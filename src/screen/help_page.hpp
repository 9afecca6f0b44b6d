#pragma once

#include "game/knowledge.hpp"
#include "screen/bindings.hpp"
#include "screen/canvas.hpp"
#include "screen/theme.hpp"

namespace frupal {

/// The keys, what the viewport's colours and marks mean, and the commands of one world.
class HelpPage {
public:
    /// `preface` is what the world itself has to say, if anything.
    HelpPage(View view, const Knowledge& knowledge, const Bindings& bindings, Palette palette,
             std::string preface);

    /// Returns whether it was a key for scrolling.
    bool scroll(Key key, Size screen);
    void draw(const Canvas& canvas) const;

private:
    Lines content(int width) const;

    std::string title_;
    std::string preface_;
    Lines keys_;
    Lines legend_;
    std::vector<std::pair<std::string, std::string>> commands_;
    int first_row_ = 0;
};

} // namespace frupal
