#include "ui/screen.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <stdexcept>
#include <utility>

namespace frupal {
namespace {

void draw_size_notice(const Canvas& canvas, const Texts& texts) {
    const auto text_of = [](Size size) { return fmt::format("{}x{}", size.width, size.height); };
    const std::string advice = texts.paragraph(
        "size_advice"_msg, {{"size", text_of(canvas.size())}, {"least_size", text_of(smallest_screen)}});
    Lines lines = text_block(texts.paragraph("size_heading"_msg), theme::heading, canvas.width());
    append_wrapped(lines, advice, theme::plain, std::min(canvas.width(), 40));
    canvas.write_centred(std::max((canvas.height() - count_of(lines)) / 2, 0), lines);
}

} // namespace

Screen::Screen(std::optional<Game> game, std::uint64_t seed, Size size, Settings settings, ColorDepth depth)
    : seed_(seed), size_(size), settings_(std::move(settings)), depth_(depth) {
    settings_.palette = palette_for(depth, settings_.palette);
    if (game) {
        start(std::move(*game));
    } else {
        title_.emplace(settings_, seed_, join(settings_.warnings, "\n"));
    }
    settings_.warnings.clear(); // Once is enough.
}

void Screen::edit(edit::Editor editor) {
    title_.reset();
    open_editor(std::move(editor));
}

void Screen::open_editor(edit::Editor editor) {
    editor_.emplace(EditorPage{EditorSession(std::move(editor)), wide_size(), settings_.palette, seed_});
    greet_author(*editor_);
}

void Screen::work(const std::function<bool()>& may_go_on) {
    if (editor_) {
        editor_->session.solve(may_go_on);
    }
}

Size Screen::page_size() const {
    const bool is_upright =
        size_.width >= smallest_upright_screen.width && size_.height >= smallest_upright_screen.height;
    return is_upright && (play_ || !editor_) ? size_ : wide_size();
}

Size Screen::wide_size() const {
    return {std::max(size_.width, smallest_screen.width), std::max(size_.height, smallest_screen.height)};
}

void Screen::resize(Size size) {
    size_ = size;
    if (play_) {
        play_->resize(page_size());
    }
    if (editor_) {
        editor_->screen = wide_size();
        editor_->follow_cursor();
    }
}

void Screen::press(Key key) {
    if (finished_ || (key.follows_click() && (play_ || !editor_))) {
        return;
    }
    const std::optional<Target> target = key.is_click() ? draw().target_at(key.point) : std::nullopt;
    if (too_small()) {
        // Other keys are ignored, since the player cannot see what they would do.
        if (key == Key::of(U'q') && play_) {
            play_->leave(PlayPage::Leaving::quit);
        }
        if (key == Key::of(U'q') && (!play_ || play_->leaving != PlayPage::Leaving::no)) {
            finish();
        }
    } else if (play_) {
        press_in_game(key, target);
    } else if (editor_) {
        press_in_editor(key, target);
    } else if (target || !key.is_click()) {
        press_at_title(target ? std::get<Key>(*target) : key);
    }
}

void Screen::press_in_game(Key key, const std::optional<Target>& target) {
    handle_input(*play_, key, target);
    if (editor_ && play_->leaving != PlayPage::Leaving::no) {
        play_.reset();
    } else if (play_->leaving == PlayPage::Leaving::quit) {
        finish();
    } else if (play_->leaving == PlayPage::Leaving::to_title) {
        settings_.palette = play_->palette;
        title_.emplace(settings_, seed_, autosave());
        play_.reset();
    }
}

void Screen::press_in_editor(Key key, const std::optional<Target>& target) {
    handle_input(*editor_, key, target);
    if (const std::shared_ptr<const World> world = std::exchange(editor_->session.playtest, nullptr)) {
        // With the solver's seed, so that its route can be followed.
        start(Game(world, {.seed = 0, .confirm = true, .in_memory = true, .debug = true}));
        play_->is_playtest = true;
    } else if (editor_->session.wants_to_quit) {
        editor_.reset();
        finished_ = !title_;
    }
}

void Screen::press_at_title(Key key) {
    TitlePage::Choice choice = title_->press(key);
    if (Game* game = std::get_if<Game>(&choice)) {
        start(std::move(*game));
    } else if (std::holds_alternative<TitlePage::Edit>(choice) && is_narrow(size_)) {
        title_->show_error(Texts().paragraph("size_for_editor"_msg));
    } else if (const auto* file = std::get_if<TitlePage::Edit>(&choice)) {
        try {
            open_editor(edit::Editor(file->path));
            title_->close_file_form();
        } catch (const std::runtime_error& failure) {
            editor_.reset();
            title_->show_error(failure.what());
        }
    }
    wants_file_ = std::holds_alternative<TitlePage::PickFile>(choice);
    finished_ = std::holds_alternative<TitlePage::Quit>(choice);
}

std::string Screen::autosave() {
    const std::string cause = play_ ? play_->game.finish_autosave() : "";
    if (cause.empty()) {
        return {};
    }
    autosave_failures_.push_back(cause);
    return Texts(play_->game.view()).paragraph("left_unsaved"_msg, {{"cause", cause}});
}

void Screen::finish() {
    if (!std::exchange(finished_, true)) {
        autosave();
        recovery_note_ = editor_ ? editor_->session.abandon() : "";
    }
}

Grid Screen::draw() const {
    Grid grid(size_);
    const Canvas canvas(grid);
    if (too_small()) {
        draw_size_notice(canvas, play_ ? Texts(play_->game.view()) : Texts());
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
