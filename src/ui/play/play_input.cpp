// Turns the keys and clicks of a game into commands.
#include "command/answers.hpp"
#include "narrate/panel.hpp"
#include "ui/play/play_page.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

bool is_letter(Key key, char32_t lower_case) {
    return key == Key::of(lower_case) || key == Key::of(lower_case - U'a' + U'A');
}

/// Null unless it is open.
OverviewPage* overview_of(PlayPage& page) {
    return std::get_if<OverviewPage>(&page.overlay);
}

/// The command that a key stands for; empty if there is none.
std::string command_of(const PlayPage& page, Key key, Status status = Status::playing) {
    const Binding* binding = page.bindings.find(key, status);
    return binding != nullptr ? binding->command : "";
}

/// A world with `keywords` may have a "help" of its own, which is not what the key for help is to give.
std::string as_typed(const PlayPage& page, const std::string& command) {
    // In a room, "run east" is one step.
    if (const auto way = std::ranges::find(straight_directions, command, run_command);
        way != straight_directions.end() && page.game.view().here().is_room()) {
        return "keep going " + std::string(id_of(*way));
    }
    return command == "help" ? page.game.world().vocabulary.signs.at("?") : command;
}

/// For a command that a key stands for. The key for "save" must not pick the choice "Save the cat".
void submit_for_key(PlayPage& page, const std::string& command, PlayPage::Echo echo = PlayPage::Echo::shown) {
    if (answer_in(page.game.view(), command)) {
        page.log.begin_reply();
        page.log.add(
            {page.texts().paragraph("log_key_would_answer"_msg, {{"command", command}}), Tone::refusal});
    } else {
        page.submit(command, echo);
    }
}

void travel_to(PlayPage& page, Location place) {
    page.overlay = {};
    page.viewport.point_at(place);
    submit_for_key(page, std::string(travel_command));
}

void click_place(PlayPage& page, Location place, bool travels) {
    page.line.asks_to_quit = false;
    page.inventory_row.reset();
    if (travels && !page.wants_free_answer() && place != page.game.view().here()) {
        travel_to(page, place);
    } else if (overview_of(page) != nullptr) {
        overview_of(page)->cursor = place;
    } else {
        page.viewport.point_at(place);
    }
}

/// A key that the page has no use for closes it. What is typed or pasted then goes on to the command
/// line.
KeyResult press_in_overlay(PlayPage& page, Key key) {
    auto* text = std::get_if<TextPage>(&page.overlay);
    if (text == nullptr && overview_of(page) == nullptr) {
        return KeyResult::unhandled;
    }
    if (text != nullptr ? text->scroll(key, page.screen)
                        : overview_of(page)->press(key, page.game, page.screen)) {
        return KeyResult::handled;
    }
    const std::string command =
        page.line.mode() == Mode::hotkeys ? command_of(page, key, page.game.view().status()) : "";
    if (overview_of(page) != nullptr && overview_of(page)->cursor != page.game.view().here() &&
        (key.code == Key::Code::enter || command == travel_command)) {
        travel_to(page, overview_of(page)->cursor);
        return KeyResult::handled;
    }
    page.overlay = {};
    const bool is_for_line = key.code == Key::Code::pasted || command == screen_command::command_line ||
                             (key.is_text() && page.line.mode() == Mode::typing);
    return is_for_line ? KeyResult::unhandled : KeyResult::handled;
}

/// A key that does not move the selection closes the inventory, and then does what it always does.
KeyResult press_in_inventory(PlayPage& page, Key key) {
    const std::optional<int> row = std::exchange(page.inventory_row, std::nullopt);
    if (!row) {
        return KeyResult::unhandled;
    }
    if (const int step = key.vertical_step(); step != 0) {
        const int rows = std::max(count_of(inventory_lines(page.game.view())), 1);
        page.inventory_row = (*row + rows + step) % rows;
        return KeyResult::handled;
    }
    const bool only_closes = key.code == Key::Code::escape ||
                             (page.line.mode() == Mode::hotkeys && command_of(page, key) == "inventory");
    return only_closes ? KeyResult::handled : KeyResult::unhandled;
}

void ask_to_quit(PlayPage& page) {
    if (page.is_playtest || page.is_over()) {
        page.leave(PlayPage::Leaving::quit);
    } else {
        page.line.asks_to_quit = true;
    }
}

void answer_quit(PlayPage& page, Key key) {
    page.line.asks_to_quit = false;
    if (is_letter(key, U'y') || key == Key::control(U'd') || command_of(page, key) == "quit") {
        page.leave(PlayPage::Leaving::quit);
    } else if (is_letter(key, U't')) {
        page.leave(PlayPage::Leaving::to_title);
    }
}

/// Esc cancels the innermost thing that is going on.
void go_back(PlayPage& page) {
    const bool was_open = page.line.is_open();
    page.line.set_open(false);
    if (!page.line.empty()) {
        page.line.editor.clear();
    } else if (page.game.question() && !page.game.question()->is_the_worlds) {
        page.game.drop_question();
        page.log.begin_reply();
    } else if (was_open && !page.wants_free_answer()) {
        return;
    } else if (page.viewport.is_looking()) {
        page.viewport.return_cursor(page.game.world());
    } else if (page.is_over()) {
        page.viewport.toggle_ending();
        page.log.scroll_to_end();
    } else if (page.log.scrolled()) {
        page.log.scroll_to_reply();
    } else if (page.game.view().here().is_cell()) {
        page.log.begin_reply();
    }
}

/// `digit` is -1 for any other key.
KeyResult pick_action(PlayPage& page, int digit) {
    const MenuActions shown = digit < 0 ? MenuActions() : shown_actions(page, page.layout().menu.height);
    const auto action = std::ranges::find(shown, std::optional(digit), &MenuAction::digit);
    if (action == shown.end()) {
        return KeyResult::unhandled;
    }
    if (digit == 0) {
        ++page.actions_page;
    } else {
        page.submit(action->command);
    }
    return KeyResult::handled;
}

void type_key(PlayPage& page, Key key) {
    if (key.code != Key::Code::enter) {
        page.line.editor.press(key);
        return;
    }
    page.line.set_open(false);
    const std::string text = page.line.editor.take();
    const bool may_pick = text.size() == 1 && !page.game.question() && page.typed_digits_pick;
    const int digit = may_pick ? static_cast<int>(parse_integer(text).value_or(-1)) : -1;
    if (!text.empty() && pick_action(page, digit) == KeyResult::unhandled) {
        page.submit(text, PlayPage::Echo::typed);
    }
}

/// With no text to move through, Left and Right look around. Up and Down join them once the cursor has
/// left the hero, and recall earlier lines until then.
KeyResult press_on_empty_line(PlayPage& page, Key key) {
    const std::optional<Direction> direction = arrow_direction(key);
    const int sideways = key.horizontal_step();
    if (page.line.is_open()) {
        page.line.set_open(key.code != Key::Code::backspace);
        return page.line.is_open() ? KeyResult::unhandled : KeyResult::handled;
    }
    if (key.code == Key::Code::enter && page.log.has_more_below(page.layout().log.size())) {
        page.log.scroll(1, page.layout().log.size());
    } else if (key == Key::of(U'?') && !page.wants_free_answer()) {
        submit_for_key(page, as_typed(page, "help"));
    } else if (sideways != 0 && page.viewport.cursor().is_room()) {
        page.viewport.cycle_rooms(sideways);
    } else if (direction && (sideways != 0 || page.viewport.is_looking())) {
        page.viewport.move_cursor(page.game.world(), *direction);
    } else {
        return KeyResult::unhandled;
    }
    return KeyResult::handled;
}

KeyResult answer_by_key(PlayPage& page, Key key) {
    const Question& question = *page.game.question();
    if (question.confirms && (is_letter(key, U'y') || is_letter(key, U'n'))) {
        page.submit(is_letter(key, U'y') ? "yes" : "no");
    } else if (key.digit() < 1 || key.digit() > count_of(question.choices)) {
        return KeyResult::unhandled;
    } else if (key.digit() * 10 <= count_of(question.choices)) {
        // It may be the first of two digits.
        page.line.set_open(true);
        page.line.editor.press(key);
    } else {
        page.submit(std::to_string(key.digit()));
    }
    return KeyResult::handled;
}

void press_hotkey(PlayPage& page, Key key) {
    const Binding* binding = page.bindings.find(key, page.game.view().status());
    if (key.code == Key::Code::enter) {
        page.line.set_open(true);
    } else if ((page.game.question() ? answer_by_key(page, key) : pick_action(page, key.digit())) ==
               KeyResult::handled) {
        return;
    } else if (binding == nullptr) {
        page.line.unbound_key = key;
    } else if (binding->command == "quit") {
        ask_to_quit(page);
    } else {
        // The menu may show a verb's key beside a fuller command than the bare verb.
        const auto action = std::ranges::find(page.actions, std::optional(key), &MenuAction::key);
        const std::string command =
            binding->verb && action != page.actions.end() ? action->command : binding->command;
        const bool is_step = !binding->verb && page.game.view().here().is_cell() &&
                             std::ranges::count(all_directions, command, go_command) > 0;
        submit_for_key(page, as_typed(page, command),
                       is_step ? PlayPage::Echo::hidden : PlayPage::Echo::shown);
    }
}

/// Offers the key to the parts of the page, from the front to the back.
void press_key(PlayPage& page, Key key) {
    page.last_click.reset();
    if (key == Key::control(U's') && !page.is_playtest) {
        page.line.asks_to_quit = false;
        page.overlay = {};
        submit_for_key(page, "save");
        page.line.set_open(!page.line.empty());
    } else if (press_in_overlay(page, key) == KeyResult::handled ||
               press_in_inventory(page, key) == KeyResult::handled) {
        return;
    } else if (key.code == Key::Code::pasted) {
        page.line.asks_to_quit = false;
        page.line.set_open(true);
        page.line.editor.press(key);
    } else if (key.wheel() != 0) {
        page.log.scroll_rows(key.wheel() * 2, page.layout().log.size());
    } else if (page.line.asks_to_quit) {
        answer_quit(page, key);
    } else if (key.page_step() != 0) {
        page.log.scroll(key.page_step(), page.layout().log.size());
    } else if (key.code == Key::Code::tab && page.line.empty()) {
        page.line.switch_mode();
    } else if (key.code == Key::Code::tab) {
        page.line.complete_word(page.game);
    } else if (key == Key::control(U'd') && page.line.empty()) {
        ask_to_quit(page);
    } else if (key.code == Key::Code::escape) {
        go_back(page);
    } else if (page.line.takes_hotkeys()) {
        press_hotkey(page, key);
    } else if (!page.line.empty() || press_on_empty_line(page, key) == KeyResult::unhandled) {
        type_key(page, key);
    }
}

void click_target(PlayPage& page, Key button, const std::optional<Target>& target) {
    const Location cursor = overview_of(page) != nullptr ? overview_of(page)->cursor : page.viewport.cursor();
    if (std::exchange(page.last_click, std::nullopt) == button.point) {
        click_place(page, cursor, true);
    } else if (!target) {
        return;
    } else if (const Location* place = std::get_if<Location>(&*target)) {
        const bool travels = button.code == Key::Code::right_click || *place == cursor;
        click_place(page, *place, travels);
        page.last_click = travels ? std::nullopt : std::optional(button.point);
    } else if (const std::string* command = std::get_if<std::string>(&*target)) {
        page.inventory_row.reset();
        if (page.game.question() && (parse_integer(*command) || *command == "yes" || *command == "no")) {
            page.submit(*command);
        } else {
            *command == "quit" ? ask_to_quit(page) : submit_for_key(page, as_typed(page, *command));
        }
        // A line that was half typed is still there.
        page.line.set_open(page.line.is_open() || !page.line.empty());
    } else if (const Key key = std::get<Key>(*target);
               pick_action(page, key.digit()) == KeyResult::unhandled) {
        press_key(page, key);
    }
}

} // namespace

void handle_input(PlayPage& page, Key key, const std::optional<Target>& target) {
    page.line.begin_input(key);
    key.is_click() ? click_target(page, key, target) : press_key(page, key);
    page.line.set_open(page.line.is_open() || page.wants_free_answer());
}

} // namespace frupal
