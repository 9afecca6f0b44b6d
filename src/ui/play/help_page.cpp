#include "ui/play/help_page.hpp"

#include "draw/floor_view.hpp"
#include "draw/map_legend.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

constexpr int keys_width = 42;

Lines key_lines(const World& world, const Bindings& bindings) {
    Lines lines;
    const auto add = [&](const std::string& keys, const std::string& meaning) {
        if (!trim(keys).empty()) {
            lines.push_back(
                {{fit(keys, std::max(columns(keys) + 1, 11)), theme::key}, {meaning, theme::plain}});
        }
    };
    std::set<std::string> shown;
    const auto key = [&](std::string_view command) {
        return *shown.insert(bindings.key_name(command)).first;
    };
    const auto compass = [&](std::string (*command)(Direction)) {
        for (const Direction direction : straight_directions) {
            key(command(direction));
        }
        return bindings.compass_keys(command);
    };
    const auto add_pair = [&](const std::string& first, const std::string& second) {
        if (key(first).empty() || key(second).empty()) {
            add(key(first), first);
            add(key(second), second);
        } else {
            add(key(first) + " " + key(second), first + ", " + second);
        }
    };
    add(compass(go_command), "go north, west, south, east");
    add(compass(run_command), "run until something turns up");
    add_pair(go_command(Direction::up), go_command(Direction::down));
    add(compass(cursor_command), "look around with the cursor");
    add(key(travel_command), "go to the cursor");
    add(key("explore"), "explore");
    add(key("buy"), "buy what is for sale here");
    add(key("inventory"), "browse your inventory");
    add_pair("map", "journal");
    add_pair("undo", "redo");
    add_pair("save", "restore");
    add("1-9", "answer, or pick from the menu");
    add(std::string(trim(key(screen_command::command_line) + " Enter")), "type one command");
    add("Tab", "switch between hotkeys, typing");
    add("PgUp PgDn", "scroll the messages");
    add(key(screen_command::palette), "colours for the colour-blind");
    add_pair("help", "quit");
    for (const Binding& binding : bindings.all()) {
        const bool secret = binding.origin == Binding::Origin::world && world.verbs[binding.verb].hidden;
        if (binding.origin != Binding::Origin::standard && !secret && !shown.contains(name_of(binding.key))) {
            add(name_of(binding.key), binding.label);
        }
    }
    add("Esc", "back");
    add("Click", "look; click again to go there");
    lines.emplace_back();
    lines.push_back(section_rule("While typing", keys_width));
    add("Tab", "finish a word");
    add("Up Down", "earlier commands");
    add("Left Right", "on an empty line, look around");
    add("Ctrl-A E", "go to the start, the end");
    add("Ctrl-W U K", "erase a word, before, after");
    return lines;
}

Lines side_by_side(const Lines& keys, const Lines& legend, int width) {
    Lines left{section_rule("Keys", keys_width)};
    append(left, keys);
    Lines right{section_rule("The map", width - keys_width - 3)};
    append(right, legend);
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    for (std::size_t row = 0; row < left.size(); ++row) {
        left[row] = fit(fit(left[row], keys_width + 2), keys_width + 3);
        append(left[row], fit(right[row], width - keys_width - 3));
    }
    return left;
}

Lines command_lines(const std::vector<HelpLine>& commands, int width) {
    Lines lines{section_rule("Commands", width)};
    int usage_width = 0;
    for (const HelpLine& command : commands) {
        usage_width = std::max(usage_width, std::min(columns(command.usage) + 2, width / 2));
    }
    for (const HelpLine& command : commands) {
        std::string first = command.usage;
        if (command.meaning.empty() || columns(first) >= usage_width) {
            append_wrapped(lines, std::exchange(first, {}), theme::strong, width);
        }
        for (const std::string& piece :
             command.meaning.empty() ? Words() : wrap(command.meaning, width - usage_width)) {
            lines.push_back(
                {{fit(std::exchange(first, {}), usage_width), theme::strong}, {piece, theme::plain}});
        }
    }
    return lines;
}

} // namespace

TextPage help_page(View view, const Knowledge& knowledge, const Bindings& bindings, Palette palette,
                   std::string preface) {
    const World& world = view.world();
    Lines legend = world.maps.size() > 0 ? map_legend(view, knowledge, palette) : Lines();
    if (world.rooms.size() > 0) {
        const Lines marks = floor_legend();
        legend.insert(view.here().is_room() ? legend.begin() : legend.end(), marks.begin(), marks.end());
    }
    return {"Help: " + world.title, [legend, keys = key_lines(world, bindings), commands = help_lines(world),
                                     opening = std::move(preface)](int width) {
                Lines lines;
                append_wrapped(lines, opening, {Color::bright_white}, width);
                if (!lines.empty()) {
                    lines.emplace_back();
                }
                append(lines, side_by_side(keys, legend, width));
                lines.emplace_back();
                append(lines, command_lines(commands, width));
                return lines;
            }};
}

} // namespace frupal
