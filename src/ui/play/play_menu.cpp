#include "ui/play/play_page.hpp"

#include <algorithm>

namespace frupal {

void PlayPage::add_hint(std::vector<KeyHint>& hints, std::string_view command,
                        const std::string& meaning) const {
    if (const Binding* binding = bindings_.for_command(command, game_.view().status())) {
        hints.push_back({name_of(binding->key), meaning, binding->command});
    }
}

std::vector<KeyHint> PlayPage::key_hints() const {
    if (asked_to_quit_) {
        return {{"y", "quit", Key::of(U'y')},
                {"n", "play on", Key::of(U'n')},
                {"t", "title screen", Key::of(U't')}};
    }
    if (inventory_row_) {
        return {{"Up Down", "choose"}, escape_hint("close")};
    }
    if (typing_once_ || !editor_.empty()) {
        return {enter_hint("do it"),
                escape_hint("back"),
                {"Tab", editor_.empty() ? "typing" : "finish a word", Key{Key::Code::tab}},
                {"Up Down", "history"}};
    }
    std::vector<KeyHint> hints;
    const bool looking = cursor_ != hero_;
    if (game_.question()) {
        hints.push_back(escape_hint("cancel"));
    } else if (looking) {
        hints.push_back(escape_hint("back"));
    } else if (over()) {
        hints.push_back(escape_hint(shows_ending() ? "map" : "ending"));
    }
    if (mode_ == Mode::typing) {
        hints.push_back({looking ? "arrows" : "Left Right", "look"});
        if (!looking) {
            hints.push_back({"Up", "history"});
        }
        hints.insert(hints.end(), {{"?", "help", "help"}, {"Tab", "hotkeys", Key{Key::Code::tab}}});
        return hints;
    }
    if (looking && !over()) {
        add_hint(hints, travel_command, "go there");
    }
    if (const std::string keys = bindings_.compass_keys(cursor_command);
        !keys.empty() && (hints.empty() || looking)) {
        hints.push_back({keys, "look"});
    }
    add_hint(hints, "help", "help");
    if (!over() && !looking) {
        add_hint(hints, "inventory", "inventory");
        add_hint(hints, "quit", "quit");
    }
    add_hint(hints, screen_command::command_line, "command");
    hints.push_back({"Tab", "typing", Key{Key::Code::tab}});
    if (over()) {
        return hints;
    }
    for (const Binding& binding : bindings_.all()) {
        if (binding.verb && !game_.world().verbs[binding.verb].hidden &&
            actions_.with_key(binding.key) == nullptr) {
            hints.push_back({name_of(binding.key), binding.label, binding.command});
        }
    }
    return hints;
}

/// The most useful first.
std::vector<KeyHint> PlayPage::spare_hints() const {
    std::vector<KeyHint> hints;
    if (input_mode() != Mode::hotkeys || over() || asked_to_quit_ || inventory_row_ || game_.question()) {
        return hints;
    }
    for (const char* command : {"map", "explore", "journal", "undo"}) {
        add_hint(hints, command, command);
    }
    if (const std::string keys = bindings_.compass_keys(run_command); !keys.empty() && hero_.is_cell()) {
        hints.push_back({keys, "run"});
    }
    for (const char* command : {"redo", "save", "restore", "palette"}) {
        add_hint(hints, command, command);
    }
    return hints;
}

/// The section stands at the bottom and grows upward, so that each key holds still as the hero walks about.
Lines PlayPage::keys_section(const Lines& needed, int width, int rows) const {
    Lines lines{section_rule(input_mode() == Mode::hotkeys ? "Hotkeys" : "Typing", width)};
    if (const int room = rows - count_of(needed) - 1; room > 0) {
        const Lines spare = hint_lines(spare_hints(), width);
        lines.insert(lines.end(), spare.rend() - std::min(room, count_of(spare)), spare.rend());
    }
    append(lines, needed);
    cut_to(lines, rows, width);
    return lines;
}

Lines PlayPage::ending_section(int width) const {
    const bool hotkeys = input_mode() == Mode::hotkeys;
    Lines lines{section_rule(hotkeys ? "What now?" : "You can type", width)};
    for (const std::string_view command :
         std::array<std::string_view, 5>{"undo", "restart", "restore", screen_command::title, "quit"}) {
        const Binding* binding = bindings_.for_command(command, game_.view().status());
        const VerbId verb = game_.world().find_verb(command);
        // A playtest leaves only for the editor.
        const bool works =
            verb ? !game_.world().verbs[verb].removed : !(is_playtest_ && command == screen_command::title);
        if (works) {
            const KeyHint hint = hotkeys && binding != nullptr
                                     ? KeyHint{name_of(binding->key), binding->label}
                                     : KeyHint{std::string(command)};
            lines.push_back(clickable(hint_line(hint), std::string(command)));
        }
    }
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
                               input_mode() == Mode::hotkeys || !digits_are_commands_,
                               stamina ? std::optional(game_.view().value(stamina)) : std::nullopt, width);
    }
    return ending_section(width);
}

void PlayPage::draw_menu(const Canvas& canvas) const {
    const int width = std::max(canvas.width() - 1, longest_fortune());
    const Lines needed_keys = hint_lines(key_hints(), width);
    const int least_key_rows = std::min(count_of(needed_keys) + 1, canvas.height() / 3);
    Lines lines =
        stats_section(stat_lines(game_.view()), game_.view().status(), std::min(width, canvas.width()));
    cut_to(lines, canvas.height() / 3, width);
    const int height = canvas.height() - least_key_rows;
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
            add_section(place_section(game_.remembered(), game_.knowledge(), cursor_, width));
        }
    }
    cut_to(lines, height, width);
    const int key_rows =
        std::min(canvas.height() - count_of(lines), std::max(canvas.height() * 2 / 5, least_key_rows));
    const Lines keys = keys_section(needed_keys, width, key_rows);
    canvas.write({0, 0}, lines);
    canvas.write({0, canvas.height() - count_of(keys)}, keys);
}

} // namespace frupal
