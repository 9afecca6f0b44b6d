#include "ui/play/play_page.hpp"

#include "command/interpreter.hpp"
#include "game/reports.hpp"
#include "platform/unicode.hpp"
#include "ui/play/help_page.hpp"
#include "ui/play/journal_page.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool has_digit_commands(View view) {
    return std::ranges::any_of(std::string_view("0123456789"), [view](char digit) {
        return std::holds_alternative<Command>(interpret(view, std::string(1, digit), {}));
    });
}

} // namespace

PlayPage::PlayPage(Game game, Size screen, const Settings& settings, bool has_color)
    : game_(std::move(game)), chosen_keys_(settings.keys), bindings_(game_.world(), chosen_keys_),
      screen_(screen), palette_(settings.palette), has_color_(has_color),
      mode_(game_.view().here().is_cell() ? Mode::hotkeys : Mode::typing),
      digits_are_commands_(has_digit_commands(game_.view())) {
    for (const std::string& warning : settings.warnings) {
        log_.add({warning, Tone::refusal});
    }
    for (const Paragraph& paragraph : game_.opening().paragraphs) {
        log_.add(paragraph);
    }
    take_in_changes();
}

void PlayPage::resize(Size screen) {
    screen_ = screen;
    follow_cursor();
}

void PlayPage::submit_typed(const std::string& line) {
    const std::optional<std::int64_t> number = line.size() == 1 ? parse_integer(line) : std::nullopt;
    const bool picks = number && !game_.question() && !digits_are_commands_;
    if (!picks || !pick_action(static_cast<int>(*number))) {
        submit(line, Source::typed);
    }
}

void PlayPage::submit(const std::string& command, Source source) {
    if (run_screen_command(command)) {
        return;
    }
    // A journey that is waiting for a yes is still bound for where the cursor was.
    if (!game_.question() || fold(command).ends_with("cursor")) {
        game_.point_at(cursor_);
    }
    const std::string echo = printable(game_.prompt()) + command;
    Reply reply = game_.submit(command);
    if (reply.new_game) {
        forget_old_game();
    }
    open_requested_page(reply);
    // After a look at a page, what was being read is still the latest news.
    if (!(text_page_ || overview_) || !reply.paragraphs.empty()) {
        log_.begin_reply();
        if (source != Source::step) {
            log_.add_echo(echo);
        }
    }
    for (const Paragraph& paragraph : reply.paragraphs) {
        log_.add(paragraph);
    }
    take_in_changes();
}

bool PlayPage::run_screen_command(const std::string& command) {
    const std::string name = fold(command);
    const auto direction = std::ranges::find(straight_directions, name, cursor_command);
    if (game_.world().find_verb(name) && !over()) {
        return false;
    }
    if (direction != straight_directions.end()) {
        move_cursor(*direction);
    } else if (name == screen_command::title) {
        leave(Leaving::to_title);
    } else if (name == screen_command::palette) {
        switch_palette();
    } else if (name == screen_command::command_line) {
        typing_once_ = mode_ == Mode::hotkeys;
    } else if (name == screen_command::switch_mode) {
        switch_mode();
    } else if (name == screen_command::scroll_up || name == screen_command::scroll_down) {
        log_.scroll(name == screen_command::scroll_up ? -1 : 1, layout().log.size());
    } else {
        return false;
    }
    return true;
}

void PlayPage::leave(Leaving where) {
    Reply reply;
    if (game_.may_leave(reply)) {
        leaving_ = where;
        return;
    }
    log_.begin_reply();
    log_.add(reply.paragraphs.front());
}

void PlayPage::switch_mode() {
    mode_ = mode_ == Mode::hotkeys ? Mode::typing : Mode::hotkeys;
    typing_once_ = false;
}

void PlayPage::switch_palette() {
    log_.begin_reply();
    if (!has_color_) {
        log_.add({"This terminal shows no colours, so there is only one palette.", Tone::note});
        return;
    }
    const std::size_t next = (static_cast<std::size_t>(palette_) + 1) % palette_ids.size();
    palette_ = static_cast<Palette>(next);
    log_.add({"Palette: " + std::string(palette_ids[next]) + ".", Tone::note});
}

void PlayPage::travel_to(Location place) {
    cursor_ = place;
    submit(std::string(travel_command), Source::hotkey);
}

/// The new game may be in another world, where none of the old ids mean anything.
void PlayPage::forget_old_game() {
    bindings_ = Bindings(game_.world(), chosen_keys_);
    digits_are_commands_ = has_digit_commands(game_.view());
    log_ = {};
    clue_ = {};
    camera_ = {};
    floor_ = {};
    ending_put_aside_ = false;
}

void PlayPage::open_requested_page(Reply& reply) {
    // The page takes the place of the report in words.
    const auto leave_out = [&](std::string_view verb) {
        Reply report;
        add_report(verb, {game_.remembered(), game_.knowledge(), {}, game_.seed()}, report);
        std::erase_if(reply.paragraphs,
                      [&](const Paragraph& paragraph) { return paragraph.text == report.text(); });
    };
    switch (reply.request) {
    case Request::none: break;
    case Request::quit: leaving_ = Leaving::for_good; break;
    case Request::help: show_help(reply); break;
    case Request::inventory: inventory_row_ = 0; break;
    case Request::overview:
        leave_out("map");
        overview_.emplace(game_, palette_);
        break;
    case Request::journal:
        leave_out("journal");
        text_page_ = journal_page(journal_entries(game_.view(), game_.knowledge()));
        break;
    }
}

/// The page lists the commands better than the reply does, so that paragraph is left out of the log.
void PlayPage::show_help(Reply& reply) {
    const std::vector<HelpLine> commands = help_lines(game_.world());
    const std::size_t lists = std::erase_if(reply.paragraphs, [&](const Paragraph& paragraph) {
        return std::ranges::all_of(commands, [&](const HelpLine& line) {
            return paragraph.text.find(line.usage) != std::string::npos;
        });
    });
    text_page_ =
        help_page(game_.view(), game_.knowledge(), bindings_, palette_, lists == 0 ? reply.text() : "");
}

void PlayPage::take_in_changes() {
    const View view = game_.view();
    if (const RoomId room = view.here().room(); room && !floor_.is_of(game_.knowledge(), room)) {
        floor_ = FloorView(view, game_.knowledge(), room);
    }
    actions_ = MenuActions(view, game_.knowledge(), bindings_);
    hero_ = cursor_ = view.here();
    follow_cursor();
    clue_.update(view, game_.knowledge());
    const LastClue::Clue clue = over() ? LastClue::Clue() : clue_.clue().value_or(LastClue::Clue());
    log_.pin(clue.is_contradicted ? "FALSE: " : "", clue.text);
    action_page_ = 0;
    ending_put_aside_ = ending_put_aside_ && over();
    if (shows_ending()) {
        log_.scroll_to_end();
    }
    // Such a question can only be answered in words.
    typing_once_ = mode_ == Mode::hotkeys && game_.question() && game_.question()->choices.empty();
}

void PlayPage::move_cursor(Direction direction) {
    if (cursor_.is_room()) {
        cursor_ = Location(floor_.plan().towards(cursor_.room(), direction));
    } else if (const Location next = game_.world().neighbour(cursor_, direction); next.is_cell()) {
        cursor_ = next;
    }
    ending_put_aside_ = over();
    follow_cursor();
}

void PlayPage::follow_cursor() {
    if (cursor_.is_cell()) {
        camera_.follow(game_.world(), cursor_, map_layout(screen_, longest_fortune()).viewport.size());
    }
}

int PlayPage::longest_fortune() const {
    int longest = 0;
    if (over()) {
        for (const StatLine& stat : stat_lines(game_.view())) {
            longest = std::max(longest, columns(stat.fortune));
        }
    }
    return longest;
}

Layout PlayPage::layout() const {
    const int fortune = longest_fortune();
    const Layout usual = map_layout(screen_, fortune);
    if (shows_ending()) {
        return usual;
    }
    if (hero_.is_room()) {
        return room_layout(screen_, fortune);
    }
    // On a map, the log borrows rows for a long reply, until the player looks around or acts again.
    if (cursor_ != hero_ || log_.reply_rows(usual.log.width) <= usual.log.height) {
        return usual;
    }
    const int width = tall_log_layout(screen_, usual.log.height, fortune).log.width;
    return tall_log_layout(screen_, log_.reply_rows(width), fortune);
}

MenuActions PlayPage::actions() const {
    // The rules of three sections, the general keys and a few rows on the cursor's place.
    constexpr int other_rows = 9;
    const Rect menu = layout().menu;
    const int stats = std::min(count_of(stat_lines(game_.view())), menu.height / 3);
    MenuActions actions = actions_;
    actions.turn_to_page(action_page_, menu.height - stats - other_rows);
    return actions;
}

} // namespace frupal
