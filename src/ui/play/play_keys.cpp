#include "ui/play/play_page.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_letter(Key key, char32_t lower_case) {
    return key == Key::of(lower_case) || key == Key::of(lower_case - U'a' + U'A');
}

} // namespace

void PlayPage::press(Key key) {
    stray_key_.reset();
    last_click_.reset();
    if (key.code != Key::Code::tab) {
        completion_.reset();
    }
    if (key == Key::control(U's') && !is_playtest_) {
        asked_to_quit_ = false;
        text_page_.reset();
        overview_.reset();
        submit("save", Source::hotkey);
        typing_once_ = mode_ == Mode::hotkeys && !editor_.empty();
        return;
    }
    if (((text_page_ || overview_) && press_in_page(key)) || (inventory_row_ && press_in_inventory(key))) {
        return;
    }
    if (key.code == Key::Code::pasted) {
        asked_to_quit_ = false;
        typing_once_ = mode_ == Mode::hotkeys;
        editor_.press(key);
    } else if (key.wheel() != 0) {
        log_.scroll_rows(key.wheel() * 2, layout().log.size());
    } else if (asked_to_quit_) {
        press_when_asked_to_quit(key);
    } else if (key.code == Key::Code::page_up || key.code == Key::Code::page_down) {
        log_.scroll(key.code == Key::Code::page_up ? -1 : 1, layout().log.size());
    } else if (key.code == Key::Code::tab && editor_.empty()) {
        switch_mode();
    } else if (key.code == Key::Code::tab) {
        complete_word();
    } else if (key == Key::control(U'd') && editor_.empty()) {
        ask_to_quit();
    } else if (key.code == Key::Code::escape) {
        go_back();
    } else if (input_mode() == Mode::typing) {
        press_while_typing(key);
    } else {
        press_hotkey(key);
    }
}

/// Any other key closes the page. What is typed or pasted then goes on to the command line.
bool PlayPage::press_in_page(Key key) {
    if ((text_page_ && text_page_->scroll(key, screen_)) ||
        (overview_ && overview_->press(key, game_, screen_))) {
        return true;
    }
    const Location chosen = overview_ ? overview_->cursor() : hero_;
    text_page_.reset();
    overview_.reset();
    const Binding* binding = mode_ == Mode::hotkeys ? bindings_.find(key, game_.view().status()) : nullptr;
    const std::string command = binding != nullptr ? binding->command : "";
    if (chosen != hero_ && (key.code == Key::Code::enter || command == travel_command)) {
        travel_to(chosen);
        return true;
    }
    return key.code != Key::Code::pasted && command != screen_command::command_line &&
           !(key.is_text() && mode_ == Mode::typing);
}

/// Any other key closes the inventory and then does what it always does.
bool PlayPage::press_in_inventory(Key key) {
    const bool up = key.code == Key::Code::up || key.wheel() < 0;
    if (up || key.code == Key::Code::down || key.wheel() > 0) {
        const int rows = std::max(count_of(inventory_lines(game_.view())), 1);
        inventory_row_ = (*inventory_row_ + (up ? rows - 1 : 1)) % rows;
        return true;
    }
    inventory_row_.reset();
    const Binding* binding = mode_ == Mode::hotkeys ? bindings_.find(key, Status::playing) : nullptr;
    return key.code == Key::Code::escape || (binding != nullptr && binding->command == "inventory");
}

void PlayPage::press_when_asked_to_quit(Key key) {
    asked_to_quit_ = false;
    const Binding* binding = bindings_.find(key, Status::playing);
    if (is_letter(key, U'y') || key == Key::control(U'd') ||
        (binding != nullptr && binding->command == "quit")) {
        leave(Leaving::for_good);
    } else if (is_letter(key, U't')) {
        leave(Leaving::to_title);
    }
}

void PlayPage::ask_to_quit() {
    if (is_playtest_ || over()) {
        leave(Leaving::for_good);
    } else {
        asked_to_quit_ = true;
    }
}

/// Undoes the innermost thing that is going on.
void PlayPage::go_back() {
    if (!editor_.empty()) {
        editor_.clear();
        typing_once_ = false;
    } else if (game_.question()) {
        game_.drop_question();
        log_.begin_reply();
        typing_once_ = false;
    } else if (typing_once_) {
        typing_once_ = false;
    } else if (cursor_ != hero_) {
        cursor_ = hero_;
        follow_cursor();
    } else if (over()) {
        ending_put_aside_ = !ending_put_aside_;
        log_.scroll_to_end();
    } else if (log_.scrolled()) {
        log_.scroll_to_reply();
    } else if (hero_.is_cell()) {
        log_.begin_reply();
    }
}

void PlayPage::press_while_typing(Key key) {
    if (editor_.empty() && press_on_empty_line(key)) {
        return;
    }
    if (key.code != Key::Code::enter) {
        editor_.press(key);
        return;
    }
    typing_once_ = false;
    if (const std::string line = editor_.take(); !line.empty()) {
        submit_typed(line);
    }
}

/// With no text to move through, Left and Right look around. Up and Down join them once the cursor has left
/// the hero, and recall earlier lines until then.
bool PlayPage::press_on_empty_line(Key key) {
    if (typing_once_) {
        typing_once_ = key.code != Key::Code::backspace;
        return !typing_once_;
    }
    if (key.code == Key::Code::enter && log_.has_more_below(layout().log.size())) {
        log_.scroll(1, layout().log.size());
        return true;
    }
    if (key == Key::of(U'?')) {
        submit("help", Source::hotkey);
        return true;
    }
    const std::optional<Direction> direction = arrow_direction(key);
    const int sideways = direction ? offset_of(*direction).x : 0;
    if (sideways != 0 && cursor_.is_room()) {
        cursor_ = Location(floor_.plan().next(cursor_.room(), sideways));
        ending_put_aside_ = over();
        return true;
    }
    if (direction && (sideways != 0 || cursor_ != hero_)) {
        move_cursor(*direction);
        return true;
    }
    return false;
}

void PlayPage::press_hotkey(Key key) {
    const Binding* binding = bindings_.find(key, game_.view().status());
    if (key.code == Key::Code::enter) {
        typing_once_ = true;
    } else if (game_.question() ? answer(key) : pick_action(key.digit())) {
        return;
    } else if (binding == nullptr) {
        stray_key_ = key;
    } else if (binding->command == "quit") {
        ask_to_quit();
    } else if (binding->verb) {
        // The menu may show the key beside a fuller command than the bare verb.
        const MenuAction* action = actions_.with_key(key);
        const std::string command = action != nullptr ? action->command : binding->command;
        submit(command, Source::hotkey);
    } else {
        const bool steps =
            hero_.is_cell() && std::ranges::count(all_directions, binding->command, go_command) > 0;
        submit(binding->command, steps ? Source::step : Source::hotkey);
    }
}

void PlayPage::complete_word() {
    if (completion_ && completion_->is_open()) {
        completion_->next(editor_);
    } else {
        completion_.emplace(game_.view(), game_.knowledge(), editor_);
    }
}

bool PlayPage::answer(Key key) {
    const Question& question = *game_.question();
    if (question.confirms && (is_letter(key, U'y') || is_letter(key, U'n'))) {
        submit(is_letter(key, U'y') ? "yes" : "no", Source::hotkey);
    } else if (key.digit() < 1 || key.digit() > count_of(question.choices)) {
        return false;
    } else if (key.digit() * 10 <= count_of(question.choices)) {
        // It may be the first of two digits.
        typing_once_ = true;
        editor_.press(key);
    } else {
        submit(std::to_string(key.digit()), Source::hotkey);
    }
    return true;
}

bool PlayPage::pick_action(int number) {
    if (number < 0) {
        return false;
    }
    const MenuActions offered = actions();
    if (number == 0 && offered.has_more()) {
        ++action_page_;
        return true;
    }
    const MenuAction* action = offered.numbered(number);
    if (action != nullptr) {
        submit(action->command, Source::hotkey);
    }
    return action != nullptr;
}

} // namespace frupal
