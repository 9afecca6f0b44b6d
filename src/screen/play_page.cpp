#include "screen/play_page.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Whether a bare number can be a command in this world.
bool takes_bare_numbers(const World& world) {
    return std::ranges::any_of(world.vocabulary.forms, [](const Form& form) {
        return form.parts.size() == 1 && form.parts.front().role == FormPart::Role::number;
    });
}

} // namespace

PlayPage::PlayPage(Game game, Size screen, Palette palette)
    : game_(std::move(game)), bindings_(game_.world()), screen_(screen), palette_(palette),
      mode_(game_.view().here().is_cell() ? Mode::hotkeys : Mode::typing) {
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
    const bool picks = number && !game_.question() && !takes_bare_numbers(game_.world());
    if (!picks || !pick_action(static_cast<int>(*number))) {
        submit(line, Source::typed);
    }
}

void PlayPage::submit(const std::string& command, Source source) {
    if (over() && fold(command) == title_command) {
        leaving_ = Leaving::to_title;
        return;
    }
    const std::string echo = printable(game_.prompt()) + command;
    Reply reply = game_.submit(command);
    if (reply.request == Request::quit) {
        leaving_ = Leaving::for_good;
    } else if (reply.request == Request::help) {
        show_help(reply);
    } else if (reply.request == Request::inventory) {
        inventory_row_ = 0;
    }
    // After a look at the help, what was being read is still the latest news.
    if (reply.request != Request::help || !reply.paragraphs.empty()) {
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

/// The page lists the commands better than the reply does, so that paragraph is left out of the log.
void PlayPage::show_help(Reply& reply) {
    const std::vector<HelpLine> commands = help_lines(game_.world());
    const std::size_t lists = std::erase_if(reply.paragraphs, [&](const Paragraph& paragraph) {
        return std::ranges::all_of(commands, [&](const HelpLine& line) {
            return paragraph.text.find(line.usage) != std::string::npos;
        });
    });
    help_.emplace(game_.view(), game_.knowledge(), bindings_, palette_, lists == 0 ? reply.text() : "");
}

void PlayPage::take_in_changes() {
    const View view = game_.view();
    if (view.here().is_room()) {
        floor_ = FloorPlan(view, game_.knowledge(), view.here().room());
    }
    hero_ = cursor_ = view.here();
    follow_cursor();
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
        cursor_ = Location(floor_.towards(cursor_.room(), direction));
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
    MenuActions actions(game_.view(), game_.knowledge(), bindings_);
    actions.turn_to_page(action_page_, menu.height - stats - other_rows);
    return actions;
}

} // namespace frupal
