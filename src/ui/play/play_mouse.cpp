#include "ui/play/play_page.hpp"

#include <utility>

namespace frupal {

void PlayPage::click(Key button, const std::optional<Target>& target) {
    stray_key_.reset();
    completion_.reset();
    const bool again = std::exchange(last_click_, std::nullopt) == button.point;
    const Location cursor = overview_ ? overview_->cursor() : cursor_;
    if (again) {
        click_place(cursor, true);
    } else if (!target) {
        return;
    } else if (const Location* place = std::get_if<Location>(&*target)) {
        const bool goes = button.code == Key::Code::right_click || *place == cursor;
        click_place(*place, goes);
        last_click_ = goes ? std::nullopt : std::optional(button.point);
    } else if (const std::string* command = std::get_if<std::string>(&*target)) {
        click_command(*command);
    } else if (const Key key = std::get<Key>(*target); !pick_action(key.digit())) {
        press(key);
    }
}

/// The camera holds still, so that the place stays under the mouse.
void PlayPage::click_place(Location place, bool goes) {
    asked_to_quit_ = false;
    inventory_row_.reset();
    if (goes && place != hero_) {
        overview_.reset();
        travel_to(place);
    } else if (overview_) {
        overview_->point_at(place);
    } else {
        cursor_ = place;
    }
}

void PlayPage::click_command(const std::string& command) {
    inventory_row_.reset();
    if (command == "quit") {
        ask_to_quit();
    } else {
        submit(command, Source::hotkey);
    }
    // A line that was half typed is still there.
    typing_once_ = typing_once_ || (mode_ == Mode::hotkeys && !editor_.empty());
}

} // namespace frupal
