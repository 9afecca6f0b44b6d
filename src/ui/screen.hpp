#pragma once

#include "ui/editor/editor_page.hpp"
#include "ui/play/play_page.hpp"
#include "ui/title/title_page.hpp"

#include <utility>

// The whole interface, without a terminal: keys go in and frames come out. A Screen shows one page at a time,
// from title/, play/ or editor/, and those share the parts in widgets/. A player's texts are in
// grammar/screen.yaml.
namespace frupal {

class Screen {
public:
    /// With no game it opens at the title. Games that are started there get `seed`.
    Screen(std::optional<Game> game, std::uint64_t seed, Size size, Settings settings, ColorDepth depth);

    /// Opens the editor in place of the title. Quitting it finishes.
    void edit(edit::Editor editor);

    void resize(Size size);
    void press(Key key);
    Grid draw() const;

    /// Whether something slow waits for work(), which is best called once a frame has said so.
    bool has_work() const { return editor_ && editor_->session.is_solve_requested(); }
    /// `may_go_on` is asked a few times a second, and may draw(), which then shows the progress.
    void work(const std::function<bool()>& may_go_on);

    /// Autosaves the game, or keeps a recovery copy of the editor's unsaved work, and finishes.
    void finish();
    /// Brings the game's autosave up to date. Returns a notice for the player if that fails.
    std::string autosave();
    /// Why an autosave failed, for each that did.
    const Words& autosave_failures() const { return autosave_failures_; }

    /// Where the recovery copy is, or why there is none; empty if none was needed.
    const std::string& recovery_note() const { return recovery_note_; }

    /// Whether the player has asked to open a file since the last call, where paths cannot be typed.
    bool take_request_for_file() { return std::exchange(wants_file_, false); }

    bool finished() const { return finished_; }
    /// Null at the title.
    const Game* game() const { return play_ ? &play_->game : nullptr; }

private:
    void press_in_game(Key key, const std::optional<Target>& target);
    void press_in_editor(Key key, const std::optional<Target>& target);
    void press_at_title(Key key);
    void start(Game game) { play_.emplace(std::move(game), page_size(), settings_, depth_); }
    void open_editor(edit::Editor editor);
    bool too_small() const { return size_ != page_size(); }
    /// What the pages lay themselves out for, which is never too small for them.
    Size page_size() const;
    /// The same for the editor, which has no upright layout.
    Size wide_size() const;

    std::uint64_t seed_;
    Size size_;
    Settings settings_;
    ColorDepth depth_;
    /// A game is in front of the editor, as its playtest, and both are in front of the title.
    std::optional<TitlePage> title_;
    std::optional<EditorPage> editor_;
    std::optional<PlayPage> play_;
    bool finished_ = false;
    bool wants_file_ = false;
    Words autosave_failures_;
    std::string recovery_note_;
};

} // namespace frupal
