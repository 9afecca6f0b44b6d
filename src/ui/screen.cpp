#include "ui/screen.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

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

Screen::Screen(std::optional<Game> game, std::uint64_t seed, Size size, Settings settings, bool has_color)
    : seed_(seed), size_(size), settings_(std::move(settings)), has_color_(has_color) {
    if (!has_color_) {
        settings_.palette = Palette::monochrome;
    }
    if (game) {
        start(std::move(*game));
    } else {
        title_.emplace(settings_.palette, seed_, join(settings_.warnings, "\n"));
    }
    settings_.warnings.clear(); // Once is enough.
}

void Screen::start(Game game) {
    play_.emplace(std::move(game), page_size(), settings_, has_color_);
}

void Screen::edit(edit::Editor editor) {
    title_.reset();
    editor_.emplace(std::move(editor), page_size(), settings_.palette, seed_);
}

void Screen::work(const std::function<bool()>& may_go_on) {
    if (editor_) {
        editor_->work(may_go_on);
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
    if (editor_) {
        editor_->resize(page_size());
    }
}

void Screen::press(Key key) {
    if (finished_ || (key.follows_click() && (play_ || !editor_))) {
        return;
    }
    if (too_small()) {
        // Nobody should walk into danger unseen.
        if (key == Key::of(U'q') && play_) {
            play_->leave(PlayPage::Leaving::for_good);
        }
        if (key == Key::of(U'q') && (!play_ || play_->leaving() != PlayPage::Leaving::no)) {
            finish();
        }
    } else if (play_) {
        press_in_game(key);
    } else if (editor_) {
        press_in_editor(key);
    } else {
        press_at_title(key);
    }
}

void Screen::press_in_game(Key key) {
    if (!play_) {
        return;
    }
    if (key.is_click()) {
        play_->click(key, draw().target_at(key.point));
    } else {
        play_->press(key);
    }
    if (editor_ && play_->leaving() != PlayPage::Leaving::no) {
        play_.reset();
    } else if (play_->leaving() == PlayPage::Leaving::for_good) {
        finish();
    } else if (play_->leaving() == PlayPage::Leaving::to_title) {
        settings_.palette = play_->palette();
        title_.emplace(settings_.palette, seed_, autosave());
        play_.reset();
    }
}

void Screen::press_in_editor(Key key) {
    editor_->press(key, key.is_click() ? draw().target_at(key.point) : std::nullopt);
    if (std::shared_ptr<const World> world = editor_->take_playtest()) {
        // With the solver's seed, so that its route can be followed.
        start(Game(std::move(world), {.seed = 0, .confirm = true, .in_memory = true, .debug = true}));
        play_->mark_as_playtest();
    } else if (editor_->wants_to_quit()) {
        editor_.reset();
        finished_ = !title_;
    }
}

void Screen::press_at_title(Key key) {
    const std::optional<Target> target = key.is_click() ? draw().target_at(key.point) : Target(key);
    if (!title_ || !target) {
        return;
    }
    if (std::optional<Game> game = title_->press(std::get<Key>(*target))) {
        start(std::move(*game));
    }
    if (std::optional<edit::Editor> editor = title_->take_editor()) {
        editor_.emplace(std::move(*editor), page_size(), settings_.palette, seed_);
    }
    finished_ = title_->wants_to_quit();
}

std::string Screen::autosave() {
    const std::string cause = play_ ? play_->finish_autosave() : "";
    if (cause.empty()) {
        return {};
    }
    autosave_failures_.push_back(cause);
    return fmt::format("The game could not be saved: {}.", cause);
}

void Screen::finish() {
    if (!std::exchange(finished_, true)) {
        autosave();
        recovery_note_ = editor_ ? editor_->abandon() : "";
    }
}

Grid Screen::draw() const {
    Grid grid(size_);
    const Canvas canvas(grid);
    if (too_small()) {
        draw_size_notice(canvas);
    } else if (play_) {
        play_->draw(canvas);
    } else if (editor_) {
        editor_->draw(canvas);
    } else if (title_) {
        title_->draw(canvas);
    }
    return grid;
}

} // namespace frupal
