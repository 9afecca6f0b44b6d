#include "screen/screen.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

void draw_size_notice(const Canvas& canvas) {
    Lines lines;
    append_wrapped(lines, "The terminal is too small.", theme::heading, canvas.width());
    append_wrapped(lines,
                   fmt::format("It is {}x{}. Enlarge it to {}x{} to carry on, or press q to quit.",
                               canvas.width(), canvas.height(), smallest_screen.width,
                               smallest_screen.height),
                   theme::plain, std::min(canvas.width(), 40));
    int y = std::max((canvas.height() - count_of(lines)) / 2, 0);
    for (const Line& line : lines) {
        canvas.write_centred(y++, line);
    }
}

} // namespace

Screen::Screen(std::optional<Game> game, std::uint64_t seed, Size size, Palette palette)
    : seed_(seed), size_(size), palette_(palette) {
    if (game) {
        play_.emplace(std::move(*game), page_size(), palette_);
    } else {
        title_.emplace(palette_);
    }
}

bool Screen::too_small() const {
    return size_ != page_size();
}

Size Screen::page_size() const {
    return {std::max(size_.width, smallest_screen.width), std::max(size_.height, smallest_screen.height)};
}

void Screen::resize(Size size) {
    size_ = size;
    if (play_) {
        play_->resize(page_size());
    }
}

void Screen::press(Key key) {
    if (finished_) {
        return;
    }
    if (too_small()) {
        // Nobody should walk into danger unseen.
        finished_ = key == Key::of(U'q');
    } else if (play_) {
        play_->press(key);
        finished_ = play_->leaving() == PlayPage::Leaving::for_good;
        if (play_->leaving() == PlayPage::Leaving::to_title) {
            play_.reset();
            title_.emplace(palette_);
        }
    } else if (title_) {
        if (std::shared_ptr<const World> world = title_->press(key)) {
            play_.emplace(Game(std::move(world), {.seed = seed_, .confirm = true}), page_size(), palette_);
        }
        finished_ = title_->wants_to_quit();
    }
}

Grid Screen::draw() const {
    Grid grid(size_);
    const Canvas canvas(grid);
    if (too_small()) {
        draw_size_notice(canvas);
    } else if (play_) {
        play_->draw(canvas);
    } else if (title_) {
        title_->draw(canvas);
    }
    return grid;
}

} // namespace frupal
