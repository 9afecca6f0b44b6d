// Turns the keys and clicks of a game into commands.
#include "narrate/panel.hpp"
#include "ui/play/play_page.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

bool is_letter(Key key, char32_t lower_case) {
    return key == Key::of(lower_case) || key == Key::of(lower_case - U'a' + U'A');
}

/// Offers one key or click to the parts of a page, from the front to the back. It keeps no state of its own.
class PlayInput {
public:
    explicit PlayInput(PlayPage& page) : page_(page) {}

    void press(Key key) {
        page_.last_click.reset();
        if (key == Key::control(U's') && !page_.is_playtest) {
            line_.asks_to_quit = false;
            page_.overlay = {};
            page_.submit("save");
            line_.set_open(!line_.empty());
        } else if (press_in_overlay(key) == KeyResult::handled ||
                   press_in_inventory(key) == KeyResult::handled) {
            return;
        } else if (key.code == Key::Code::pasted) {
            line_.asks_to_quit = false;
            line_.set_open(true);
            line_.editor.press(key);
        } else if (key.wheel() != 0) {
            log_.scroll_rows(key.wheel() * 2, page_.layout().log.size());
        } else if (line_.asks_to_quit) {
            answer_quit(key);
        } else if (key.page_step() != 0) {
            log_.scroll(key.page_step(), page_.layout().log.size());
        } else if (key.code == Key::Code::tab && line_.empty()) {
            line_.switch_mode();
        } else if (key.code == Key::Code::tab) {
            line_.complete_word(game_);
        } else if (key == Key::control(U'd') && line_.empty()) {
            ask_to_quit();
        } else if (key.code == Key::Code::escape) {
            go_back();
        } else if (line_.takes_hotkeys()) {
            press_hotkey(key);
        } else if (!line_.empty() || press_on_empty_line(key) == KeyResult::unhandled) {
            type(key);
        }
    }

    void click(Key button, const std::optional<Target>& target) {
        const Location cursor = overview() != nullptr ? overview()->cursor : viewport_.cursor();
        if (std::exchange(page_.last_click, std::nullopt) == button.point) {
            click_place(cursor, true);
        } else if (!target) {
            return;
        } else if (const Location* place = std::get_if<Location>(&*target)) {
            const bool travels = button.code == Key::Code::right_click || *place == cursor;
            click_place(*place, travels);
            page_.last_click = travels ? std::nullopt : std::optional(button.point);
        } else if (const std::string* command = std::get_if<std::string>(&*target)) {
            page_.inventory_row.reset();
            *command == "quit" ? ask_to_quit() : page_.submit(*command);
            // A line that was half typed is still there.
            line_.set_open(line_.is_open() || !line_.empty());
        } else if (const Key key = std::get<Key>(*target); pick_action(key.digit()) == KeyResult::unhandled) {
            press(key);
        }
    }

private:
    /// Null unless that is the open page.
    OverviewPage* overview() const { return std::get_if<OverviewPage>(&page_.overlay); }

    /// The command that a key stands for; empty if there is none.
    std::string command_of(Key key, Status status = Status::playing) const {
        const Binding* binding = page_.bindings.find(key, status);
        return binding != nullptr ? binding->command : "";
    }

    void click_place(Location place, bool travels) {
        line_.asks_to_quit = false;
        page_.inventory_row.reset();
        if (travels && place != game_.view().here()) {
            travel_to(place);
        } else if (overview() != nullptr) {
            overview()->cursor = place;
        } else {
            viewport_.point_at(place);
        }
    }

    void travel_to(Location place) {
        page_.overlay = {};
        viewport_.point_at(place);
        page_.submit(std::string(travel_command));
    }

    /// A key that the page has no use for closes it. What is typed or pasted then goes on to the command
    /// line.
    KeyResult press_in_overlay(Key key) {
        auto* text = std::get_if<TextPage>(&page_.overlay);
        if (text == nullptr && overview() == nullptr) {
            return KeyResult::unhandled;
        }
        if (text != nullptr ? text->scroll(key, page_.screen)
                            : overview()->press(key, game_, page_.screen) == KeyResult::handled) {
            return KeyResult::handled;
        }
        const std::string command =
            line_.mode() == Mode::hotkeys ? command_of(key, game_.view().status()) : "";
        if (overview() != nullptr && overview()->cursor != game_.view().here() &&
            (key.code == Key::Code::enter || command == travel_command)) {
            travel_to(overview()->cursor);
            return KeyResult::handled;
        }
        page_.overlay = {};
        const bool is_for_line = key.code == Key::Code::pasted || command == screen_command::command_line ||
                                 (key.is_text() && line_.mode() == Mode::typing);
        return is_for_line ? KeyResult::unhandled : KeyResult::handled;
    }

    /// A key that does not move the selection closes the inventory, and then does what it always does.
    KeyResult press_in_inventory(Key key) {
        const std::optional<int> row = std::exchange(page_.inventory_row, std::nullopt);
        if (!row) {
            return KeyResult::unhandled;
        }
        if (const int step = key.vertical_step(); step != 0) {
            const int rows = std::max(count_of(inventory_lines(game_.view())), 1);
            page_.inventory_row = (*row + rows + step) % rows;
            return KeyResult::handled;
        }
        const bool only_closes = key.code == Key::Code::escape ||
                                 (line_.mode() == Mode::hotkeys && command_of(key) == "inventory");
        return only_closes ? KeyResult::handled : KeyResult::unhandled;
    }

    void ask_to_quit() {
        if (page_.is_playtest || page_.is_over()) {
            page_.leave(PlayPage::Leaving::quit);
        } else {
            line_.asks_to_quit = true;
        }
    }

    void answer_quit(Key key) {
        line_.asks_to_quit = false;
        if (is_letter(key, U'y') || key == Key::control(U'd') || command_of(key) == "quit") {
            page_.leave(PlayPage::Leaving::quit);
        } else if (is_letter(key, U't')) {
            page_.leave(PlayPage::Leaving::to_title);
        }
    }

    /// Esc cancels the innermost thing that is going on.
    void go_back() {
        const bool was_open = line_.is_open();
        line_.set_open(false);
        if (!line_.empty()) {
            line_.editor.clear();
        } else if (game_.question()) {
            game_.drop_question();
            log_.begin_reply();
        } else if (was_open) {
            return;
        } else if (viewport_.is_looking()) {
            viewport_.return_cursor(game_.world());
        } else if (page_.is_over()) {
            viewport_.toggle_ending();
            log_.scroll_to_end();
        } else if (log_.scrolled()) {
            log_.scroll_to_reply();
        } else if (game_.view().here().is_cell()) {
            log_.begin_reply();
        }
    }

    void type(Key key) {
        if (key.code != Key::Code::enter) {
            line_.editor.press(key);
            return;
        }
        line_.set_open(false);
        const std::string text = line_.editor.take();
        const bool may_pick = text.size() == 1 && !game_.question() && page_.typed_digits_pick;
        const int digit = may_pick ? static_cast<int>(parse_integer(text).value_or(-1)) : -1;
        if (!text.empty() && pick_action(digit) == KeyResult::unhandled) {
            page_.submit(text);
        }
    }

    /// With no text to move through, Left and Right look around. Up and Down join them once the cursor has
    /// left the hero, and recall earlier lines until then.
    KeyResult press_on_empty_line(Key key) {
        const std::optional<Direction> direction = arrow_direction(key);
        const int sideways = key.horizontal_step();
        if (line_.is_open()) {
            line_.set_open(key.code != Key::Code::backspace);
            return line_.is_open() ? KeyResult::unhandled : KeyResult::handled;
        }
        if (key.code == Key::Code::enter && log_.has_more_below(page_.layout().log.size())) {
            log_.scroll(1, page_.layout().log.size());
        } else if (key == Key::of(U'?')) {
            page_.submit("help");
        } else if (sideways != 0 && viewport_.cursor().is_room()) {
            viewport_.cycle_rooms(sideways);
        } else if (direction && (sideways != 0 || viewport_.is_looking())) {
            viewport_.move_cursor(game_.world(), *direction);
        } else {
            return KeyResult::unhandled;
        }
        return KeyResult::handled;
    }

    void press_hotkey(Key key) {
        const Binding* binding = page_.bindings.find(key, game_.view().status());
        if (key.code == Key::Code::enter) {
            line_.set_open(true);
        } else if ((game_.question() ? answer(key) : pick_action(key.digit())) == KeyResult::handled) {
            return;
        } else if (binding == nullptr) {
            line_.unbound_key = key;
        } else if (binding->command == "quit") {
            ask_to_quit();
        } else {
            // The menu may show a verb's key beside a fuller command than the bare verb.
            const auto action = std::ranges::find(page_.actions, std::optional(key), &MenuAction::key);
            const std::string command =
                binding->verb && action != page_.actions.end() ? action->command : binding->command;
            const bool is_step = !binding->verb && game_.view().here().is_cell() &&
                                 std::ranges::count(all_directions, command, go_command) > 0;
            page_.submit(command, is_step ? PlayPage::Echo::hidden : PlayPage::Echo::shown);
        }
    }

    KeyResult answer(Key key) {
        const Question& question = *game_.question();
        if (question.confirms && (is_letter(key, U'y') || is_letter(key, U'n'))) {
            page_.submit(is_letter(key, U'y') ? "yes" : "no");
        } else if (key.digit() < 1 || key.digit() > count_of(question.choices)) {
            return KeyResult::unhandled;
        } else if (key.digit() * 10 <= count_of(question.choices)) {
            // It may be the first of two digits.
            line_.set_open(true);
            line_.editor.press(key);
        } else {
            page_.submit(std::to_string(key.digit()));
        }
        return KeyResult::handled;
    }

    /// `digit` is -1 for any other key.
    KeyResult pick_action(int digit) {
        const MenuActions shown =
            digit < 0 ? MenuActions() : shown_actions(page_, page_.layout().menu.height);
        const auto action = std::ranges::find(shown, std::optional(digit), &MenuAction::digit);
        if (action == shown.end()) {
            return KeyResult::unhandled;
        }
        if (digit == 0) {
            ++page_.actions_page;
        } else {
            page_.submit(action->command);
        }
        return KeyResult::handled;
    }

    PlayPage& page_;
    Game& game_ = page_.game;
    CommandLine& line_ = page_.line;
    Viewport& viewport_ = page_.viewport;
    MessageLog& log_ = page_.log;
};

} // namespace

void handle_input(PlayPage& page, Key key, const std::optional<Target>& target) {
    page.line.begin_input(key);
    key.is_click() ? PlayInput(page).click(key, target) : PlayInput(page).press(key);
}

} // namespace frupal
