#include "screen/play_page.hpp"

#include <algorithm>

namespace frupal {
namespace {

KeyHint escape_hint(const char* meaning) {
    return {"Esc", meaning, Key{Key::Code::escape}};
}

} // namespace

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
        return {{"Enter", "do it", Key{Key::Code::enter}},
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
    const MenuActions offered = actions();
    for (const Binding& binding : bindings_.all()) {
        if (binding.verb && !game_.world().verbs[binding.verb].hidden &&
            offered.with_key(binding.key) == nullptr) {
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

Lines PlayPage::keys_section(int width, int rows) const {
    std::vector<KeyHint> hints = key_hints();
    for (const KeyHint& spare : spare_hints()) {
        hints.push_back(spare);
        if (count_of(hint_lines(hints, width)) >= rows) {
            hints.pop_back();
            break;
        }
    }
    Lines lines{section_rule(input_mode() == Mode::hotkeys ? "Hotkeys" : "Typing", width)};
    append(lines, hint_lines(hints, width));
    return lines;
}

Lines PlayPage::ending_section(int width) const {
    const bool hotkeys = input_mode() == Mode::hotkeys;
    Lines lines{section_rule(hotkeys ? "What now?" : "You can type", width)};
    for (const std::string_view command :
         std::array<std::string_view, 5>{"undo", "restart", "restore", screen_command::title, "quit"}) {
        const Binding* binding = bindings_.for_command(command, game_.view().status());
        const VerbId verb = game_.world().find_verb(command);
        if (!verb || !game_.world().verbs[verb].removed) {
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
                               stamina ? std::optional(game_.view().value(stamina)) : std::nullopt, width);
    }
    return ending_section(width);
}

void PlayPage::draw_menu(const Canvas& canvas) const {
    const int width = std::max(canvas.width() - 1, longest_fortune());
    Lines keys = keys_section(width, 0);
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
    if (count_of(lines) < height) {
        const int rows =
            std::min(canvas.height() - count_of(lines), std::max(canvas.height() * 2 / 5, count_of(keys)));
        keys = keys_section(width, rows);
        cut_to(keys, rows, width);
    }
    canvas.write({0, 0}, lines);
    canvas.write({0, canvas.height() - count_of(keys)}, keys);
}

} // namespace frupal
