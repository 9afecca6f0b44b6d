#include "platform/unicode.hpp"
#include "screen/ending_card.hpp"
#include "screen/floor_view.hpp"
#include "screen/play_page.hpp"

#include <algorithm>

namespace frupal {

void PlayPage::draw(const Canvas& canvas) const {
    if (help_) {
        help_->draw(canvas);
        return;
    }
    const Layout parts = layout();
    draw_viewport(canvas.part(parts.viewport));
    draw_menu(canvas.part({parts.menu.x + 1, parts.menu.y, parts.menu.width - 1, parts.menu.height}));
    log_.draw(canvas.part(parts.log));
    draw_rules(canvas, parts);
    draw_command_line(canvas.part(parts.command_line));
}

void PlayPage::draw_viewport(const Canvas& canvas) const {
    if (shows_ending()) {
        draw_ending(canvas, game_);
    } else if (cursor_.is_room()) {
        draw_floor(canvas, game_.view(), game_.knowledge(), floor_, cursor_.room(), palette_);
    } else if (cursor_.is_cell()) {
        const Point corner = camera_.corner(cursor_.point(), canvas.height());
        draw_map(canvas, game_.view(), game_.knowledge(), corner, cursor_, palette_);
    }
}

std::vector<KeyHint> PlayPage::key_hints() const {
    if (asked_to_quit_) {
        return {{"y", "quit"}, {"n", "play on"}, {"t", "title screen"}};
    }
    if (inventory_row_) {
        return {{"Up Down", "choose"}, {"Esc", "close"}};
    }
    if (typing_once_ || !editor_.empty()) {
        return {{"Enter", "do it"}, {"Esc", "back"}, {"Up Down", "history"}, {"PgUp PgDn", "messages"}};
    }
    std::vector<KeyHint> hints;
    const bool looking = cursor_ != hero_;
    if (game_.question()) {
        hints.push_back({"Esc", "cancel"});
    } else if (looking) {
        hints.push_back({"Esc", "back"});
    } else if (over()) {
        hints.push_back({"Esc", shows_ending() ? "map" : "ending"});
    }
    if (mode_ == Mode::typing) {
        hints.push_back({looking ? "arrows" : "Left Right", "look"});
        if (!looking) {
            hints.push_back({"Up", "history"});
        }
        hints.insert(hints.end(), {{"?", "help"}, {"Tab", "hotkeys"}});
        return hints;
    }
    if (hints.empty() || looking) {
        hints.push_back({"arrows", "look"});
    }
    const auto add_bound = [&](std::string_view command) {
        if (const Binding* binding = bindings_.for_command(command)) {
            hints.push_back({name_of(binding->key), binding->label});
        }
    };
    add_bound("help");
    if (!over()) {
        add_bound("inventory");
        add_bound("quit");
    }
    hints.insert(hints.end(), {{":", "command"}, {"Tab", "typing"}});
    return hints;
}

Lines PlayPage::keys_section(int width) const {
    Lines lines{section_rule(input_mode() == Mode::hotkeys ? "Hotkeys" : "Typing", width)};
    std::vector<KeyHint> hints = key_hints();
    if (input_mode() == Mode::hotkeys && !over() && !asked_to_quit_ && !inventory_row_) {
        const MenuActions offered = actions();
        for (const Binding& binding : bindings_.all()) {
            if (binding.verb && !game_.world().verbs[binding.verb].hidden &&
                offered.with_key(binding.key) == nullptr) {
                hints.push_back({name_of(binding.key), binding.label});
            }
        }
    }
    append(lines, hint_lines(hints, width));
    return lines;
}

/// An open question's answers, what can follow the ending, or else the actions.
Lines PlayPage::choices_section(int width) const {
    if (game_.question()) {
        return question_section(*game_.question(), input_mode(), width);
    }
    if (!over()) {
        const VariableId stamina = game_.world().hero.stamina;
        return actions_section(actions(), input_mode(),
                               stamina ? std::optional(game_.view().value(stamina)) : std::nullopt, width);
    }
    const bool hotkeys = input_mode() == Mode::hotkeys;
    Lines lines{section_rule(hotkeys ? "What now?" : "You can type", width)};
    for (const std::string_view command :
         std::array<std::string_view, 4>{"restart", "undo", title_command, "quit"}) {
        if (const Binding* binding = bindings_.for_command(command)) {
            lines.push_back(hint_line(hotkeys ? KeyHint{name_of(binding->key), binding->label}
                                              : KeyHint{binding->command}));
        }
    }
    return lines;
}

void PlayPage::draw_menu(const Canvas& canvas) const {
    const int width = std::max(canvas.width() - 1, longest_fortune());
    Lines keys = keys_section(width);
    cut_to(keys, canvas.height() / 3, width);
    Lines lines = stats_section(stat_lines(game_.view()), std::min(width, canvas.width()));
    cut_to(lines, canvas.height() / 3, width);
    const int height = canvas.height() - count_of(keys);
    // Only a tall menu can spare blank rows between its sections.
    const auto add_section = [&](const Lines& section) {
        if (!lines.empty() && canvas.height() >= 26) {
            lines.emplace_back();
        }
        append(lines, section);
    };
    if (inventory_row_) {
        add_section(inventory_section(inventory_lines(game_.view()), *inventory_row_,
                                      {width, height - count_of(lines) - 1}));
    } else if (!asked_to_quit_) {
        add_section(choices_section(width));
        if (count_of(lines) + 2 <= height && !shows_ending()) {
            add_section(place_section(game_.view(), game_.knowledge(), cursor_, width));
        }
    }
    cut_to(lines, height, width);
    canvas.write({0, 0}, lines);
    canvas.write({0, height}, keys);
}

void PlayPage::draw_rules(const Canvas& canvas, const Layout& parts) const {
    const Point crossing{parts.viewport.right(), parts.viewport.bottom()};
    const int length = parts.log_is_under_menu() ? canvas.width() : crossing.x;
    canvas.fill({crossing.x, 0, 1, parts.menu.height}, {U'│', theme::faint});
    canvas.fill({0, crossing.y, length, 1}, {U'─', theme::faint});
    canvas.put(crossing, {parts.log_is_under_menu() ? U'┴' : U'┤', theme::faint});

    const std::string earlier = log_.has_more_above(parts.log.size()) ? " ▲ PgUp " : "";
    const std::string area = hero_.is_cell() ? area_name(game_.view(), hero_) : "";
    const std::string title = shorten(area.empty() ? game_.world().title : capitalize(area), crossing.x - 16);
    canvas.write({2, crossing.y}, " " + title + " ", theme::section);
    canvas.write({crossing.x - columns(earlier) - 1, crossing.y}, earlier, theme::section);
}

void PlayPage::draw_command_line(const Canvas& canvas) const {
    if (asked_to_quit_) {
        const int end = canvas.write({0, 0}, " Quit this game? (y/n) ", theme::attention);
        canvas.set_caret({end + 1, 0});
    } else if (input_mode() == Mode::typing) {
        editor_.draw(canvas, game_.prompt());
    } else if (stray_key_) {
        canvas.write({0, 0},
                     name_of(*stray_key_) + " does nothing here. Press Enter to type a command, or " +
                         bindings_.key_name("help") + " for help.",
                     theme::caution);
    } else {
        canvas.write({0, 0},
                     shorten(printable(game_.prompt()), canvas.width() / 2) + "Enter to type a command",
                     theme::faint);
    }
}

} // namespace frupal
