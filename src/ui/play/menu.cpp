// The menu: the stats, the actions or the inventory, what is carried, the cursor's place, and the keys.
#include "narrate/own_words.hpp"
#include "ui/play/play_page.hpp"
#include "ui/widgets/key_hints.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Each adds nothing if the command has no key.
void add_hint(KeyHints& hints, const PlayPage& page, std::string_view command, MessageId meaning) {
    if (const Binding* binding = page.bindings.for_command(command, page.game.view().status())) {
        hints.emplace_back(name_of(binding->key), page.texts()(meaning), binding->command);
    }
}

void add_hint(KeyHints& hints, const PlayPage& page, std::string (*command)(Direction), MessageId meaning) {
    if (const std::string keys = page.bindings.compass_keys(command, page.texts()); !keys.empty()) {
        hints.emplace_back(keys, page.texts()(meaning));
    }
}

void add_hotkey_hints(KeyHints& hints, const PlayPage& page) {
    const bool playing = !page.is_over();
    const bool looking = page.viewport.is_looking();
    if (looking && playing) {
        add_hint(hints, page, travel_command, "key_travel"_msg);
    }
    if (hints.empty() || looking) {
        add_hint(hints, page, cursor_command, "key_look"_msg);
    }
    add_hint(hints, page, "help", "key_help"_msg);
    if (playing && !looking) {
        add_hint(hints, page, "inventory", "key_inventory"_msg);
        add_hint(hints, page, "quit", "key_quit"_msg);
    }
    add_hint(hints, page, screen_command::command_line, "key_command"_msg);
    hints.emplace_back(Key::Code::tab, page.texts()("key_typing"_msg));
    for (const Binding& binding : page.bindings.all()) {
        if (playing && binding.verb && !page.game.world().verbs[binding.verb].hidden &&
            std::ranges::count(page.actions, std::optional(binding.key), &MenuAction::key) == 0) {
            hints.emplace_back(name_of(binding.key), binding.command, binding.command);
        }
    }
}

/// The keys that are always listed at the foot of the menu.
KeyHints needed_hints(const PlayPage& page) {
    using enum Key::Code;
    const Texts texts = page.texts();
    if (page.line.asks_to_quit) {
        return {
            {U'y', texts("key_quit"_msg)}, {U'n', texts("key_play_on"_msg)}, {U't', texts("key_title"_msg)}};
    }
    if (page.inventory_row) {
        return {{"Up Down", texts("key_choose"_msg), Key{down}}, {escape, texts("key_close"_msg)}};
    }
    if (page.wants_free_answer()) {
        return {{enter, texts("key_answer"_msg)}, {"undo", texts("key_undo_ending"_msg), "undo"}};
    }
    if (page.line.is_open() || !page.line.empty()) {
        return {{enter, texts("key_submit"_msg)},
                {escape, texts("key_back"_msg)},
                {tab, texts(page.line.empty() ? "key_typing"_msg : "key_complete"_msg)},
                {"Up Down", texts("key_history"_msg)}};
    }
    KeyHints hints;
    const bool looking = page.viewport.is_looking();
    // A world's question is part of the game, and only a command drops it.
    const bool can_cancel = page.game.question() && !page.game.question()->is_the_worlds;
    if (can_cancel || looking) {
        hints.emplace_back(escape, texts(can_cancel ? "key_cancel"_msg : "key_back"_msg));
    } else if (page.is_over()) {
        hints.emplace_back(escape, texts(page.viewport.shows_ending() ? "key_map"_msg : "key_ending"_msg));
    }
    if (page.line.takes_hotkeys()) {
        add_hotkey_hints(hints, page);
        return hints;
    }
    hints.emplace_back(looking ? texts("arrow_keys"_msg) : "Left Right", texts("key_look"_msg));
    if (!looking) {
        hints.emplace_back("Up", texts("key_history"_msg));
    }
    hints.insert(hints.end(), {{"?", texts("key_help"_msg), "help"}, {tab, texts("key_hotkeys"_msg)}});
    return hints;
}

/// A map is likely to have clues, even before one is found.
bool may_have_clues(const PlayPage& page) {
    return page.game.view().here().is_cell() || page.game.knowledge().revision(Discovery::Sort::clue) > 0;
}

/// Those that are listed only as far as there is room, the most useful first.
KeyHints optional_hints(const PlayPage& page) {
    if (page.is_over() || page.line.asks_to_quit || page.inventory_row || page.game.question() ||
        page.line.is_open() || !page.line.empty()) {
        return {};
    }
    KeyHints hints;
    if (!page.line.takes_hotkeys()) {
        for (const std::string command : {"look", "map", "undo", "hint", "explore", "exits", "save"}) {
            if (is_of_use(page.game.world(), command)) {
                hints.emplace_back(command, "", command).line.front().style = theme::plain;
            }
        }
        return hints;
    }
    add_hint(hints, page, "map", "key_map"_msg);
    add_hint(hints, page, "explore", "key_explore"_msg);
    if (may_have_clues(page)) {
        add_hint(hints, page, "journal", "key_journal"_msg);
    }
    add_hint(hints, page, "undo", "key_undo"_msg);
    if (page.game.view().here().is_cell()) {
        add_hint(hints, page, run_command, "key_run"_msg);
    }
    add_hint(hints, page, "redo", "key_redo"_msg);
    add_hint(hints, page, "save", "key_save"_msg);
    add_hint(hints, page, "restore", "key_restore"_msg);
    add_hint(hints, page, screen_command::palette, "key_palette"_msg);
    return hints;
}

Lines ending_section(const PlayPage& page, int width) {
    static constexpr std::array<std::pair<std::string_view, MessageId>, 5> choices{
        {{"undo", "key_undo_ending"_msg},
         {"restart", "key_restart"_msg},
         {"restore", "key_restore"_msg},
         {screen_command::title, "key_title"_msg},
         {"quit", "key_quit"_msg}}};
    const View view = page.game.view();
    const Texts texts(view);
    const bool hotkeys = page.line.takes_hotkeys();
    Lines lines{section_rule(texts(hotkeys ? "menu_ending"_msg : "menu_commands"_msg), width)};
    for (const auto& [command, meaning] : choices) {
        const Binding* binding = page.bindings.for_command(command, view.status());
        const VerbId verb = view.world().find_verb(command);
        // A playtest leaves only for the editor.
        if (verb ? !view.world().verbs[verb].removed
                 : !(page.is_playtest && command == screen_command::title)) {
            const KeyHint hint = hotkeys && binding != nullptr
                                     ? KeyHint(name_of(binding->key), texts(meaning))
                                     : KeyHint(std::string(command), "");
            lines.push_back(clickable(hint.line, std::string(command)));
        }
    }
    return lines;
}

/// An open question's answers, what can follow the ending, or else the actions.
Lines choices_section(const PlayPage& page, Size size) {
    const View view = page.game.view();
    const bool hotkeys = page.line.takes_hotkeys();
    if (page.game.question()) {
        return question_section(view, *page.game.question(), hotkeys, {size.width, size.height / 2});
    }
    if (page.is_over()) {
        return ending_section(page, size.width);
    }
    return actions_section(view, shown_actions(page, size.height), hotkeys, hotkeys || page.typed_digits_pick,
                           {size.width, size.height / 2});
}

/// The hero's own room is described in the log.
bool shows_place(const PlayPage& page) {
    return !page.viewport.shows_ending() && (page.viewport.cursor().is_cell() || page.viewport.is_looking());
}

/// What a narrow screen has in place of the list of keys.
Lines command_buttons(const PlayPage& page, int width) {
    const Texts texts = page.texts();
    Lines lines{{}};
    const auto add = [&](MessageId label, const Target& target) {
        const Line piece = button({{texts(label), theme::section}}, target);
        if (columns(lines.back()) + columns(piece) > width) {
            lines.emplace_back();
        }
        append(lines.back(), piece);
        lines.back().push_back({" ", theme::plain});
    };
    if (page.viewport.is_looking()) {
        add("key_travel"_msg, std::string(travel_command));
        add("key_back"_msg, Key{Key::Code::escape});
        return lines;
    }
    const World& world = page.game.world();
    for (const auto& [command, label] : {std::pair("help", "key_help"_msg),
                                         {"map", "key_map"_msg},
                                         {"explore", "key_explore"_msg},
                                         {"undo", "key_undo"_msg},
                                         {"quit", "key_quit"_msg}}) {
        if (is_of_use(world, command)) {
            add(label, command);
        }
    }
    if (page.game.knowledge().revision(Discovery::Sort::clue) > 0) {
        add("key_journal"_msg, "journal");
    }
    return lines;
}

} // namespace

MenuActions shown_actions(const PlayPage& page, int height) {
    if (is_narrow(page.screen)) {
        const auto keyed =
            std::ranges::count_if(page.actions, [](const MenuAction& one) { return one.key.has_value(); });
        return page_of(page.actions, page.actions_page, static_cast<int>(keyed) + page.screen.height / 6);
    }
    // The headings, the general keys, and a few rows on what is carried and on the cursor's place.
    const int other_rows = page.game.view().here().is_cell() ? 9 : 8;
    const int stat_rows = std::min(count_of(stat_lines(page.game.view())), height / 3);
    return page_of(page.actions, page.actions_page, height - stat_rows - other_rows);
}

Lines compact_menu(const PlayPage& page) {
    const Game& game = page.game;
    const View view = game.view();
    const int width = page.screen.width - 2;
    const int rows = page.screen.height / 3;
    Lines lines;
    for (const Line& stat : stats_section(view, page.is_over() ? width : width / 2 - 1)) {
        append_flowing(lines, stat, width);
    }
    cut_to(lines, 2, width);
    const bool hotkeys = page.line.takes_hotkeys();
    const bool is_idle =
        !page.inventory_row && !page.line.asks_to_quit && !game.question() && !page.is_over();
    if (page.inventory_row) {
        append(lines, inventory_section(view, *page.inventory_row, {width, rows}));
    } else if (is_idle) {
        append(lines, action_buttons(view, shown_actions(page, rows), hotkeys,
                                     hotkeys || page.typed_digits_pick, width));
        append(lines, carrying_section(view, page.load, page.palette, {width, 1}));
    } else if (!page.line.asks_to_quit && !game.question()) {
        const Lines choices = ending_section(page, width);
        Lines buttons;
        for (const Line& choice : std::span(choices).subspan(1)) {
            append_flowing(buttons, button(choice, choice.front().target.value_or("")), width);
        }
        append(lines, buttons);
    } else if (!page.line.asks_to_quit) {
        append(lines, choices_section(page, {width, 2 * rows}));
    }
    if (is_idle && shows_place(page)) {
        // Underfoot, the heading would say nothing.
        Lines place = place_section(game.remembered(), game.knowledge(), page.viewport.cursor(), width);
        place.erase(place.begin(), place.begin() + (page.viewport.is_looking() ? 0 : 1));
        cut_to(place, page.viewport.is_looking() ? 5 : 2, width);
        append(lines, place);
    }
    const Lines keys = is_idle && !page.line.is_open() && page.line.empty()
                           ? command_buttons(page, width)
                           : hint_lines(needed_hints(page), width);
    cut_to(lines, narrow_layout(page.screen, page.screen.height).menu.height - count_of(keys), width);
    append(lines, keys);
    return lines;
}

void draw_menu(const Canvas& canvas, const PlayPage& page) {
    if (is_narrow(page.screen)) {
        canvas.write({0, 0}, compact_menu(page));
        return;
    }
    const Game& game = page.game;
    const int width = std::max(canvas.width() - 1, page.longest_fortune());
    const Lines needed_keys = hint_lines(needed_hints(page), width);
    const int least_key_rows = std::min(count_of(needed_keys) + 1, canvas.height() / 3);
    Lines lines = stats_section(game.view(), std::min(width, canvas.width()));
    cut_to(lines, canvas.height() / 3, width);
    const int height = canvas.height() - least_key_rows;
    // Only a tall menu can spare blank rows between its sections.
    const auto add_section = [&](Lines section) {
        if (!lines.empty() && canvas.height() >= 26) {
            lines.emplace_back();
        }
        std::ranges::move(section, std::back_inserter(lines));
    };
    if (page.inventory_row) {
        add_section(
            inventory_section(game.view(), *page.inventory_row, {width, height - count_of(lines) - 1}));
    } else if (!page.line.asks_to_quit) {
        add_section(choices_section(page, {width, canvas.height()}));
        // The cursor's place comes first for the rows that are left.
        const int for_place = !shows_place(page) ? 0 : page.viewport.cursor().is_cell() ? 4 : height;
        if (const int rows = height - count_of(lines); rows > (for_place > 0 ? 2 : 0)) {
            const int spare = rows - for_place - (canvas.height() >= 26 ? 2 : 0);
            // Beside a map, a short menu needs its rows for the keys.
            const bool is_brief = for_place > 0 && canvas.height() < 26 && page.load.things.size() <= 1;
            add_section(
                carrying_section(game.view(), page.load, page.palette, {width, is_brief ? 1 : spare}));
        }
        if (count_of(lines) + 2 <= height && shows_place(page)) {
            add_section(place_section(game.remembered(), game.knowledge(), page.viewport.cursor(), width));
        } else if (count_of(lines) + 3 <= height && !page.in_sight.empty()) {
            add_section(in_sight_section(game.view(), page.in_sight, page.palette, width));
        }
    }
    cut_to(lines, height, width);
    canvas.write({0, 0}, lines);

    // The keys stand at the bottom and grow upward, so that each holds still as the hero walks about.
    const int rows =
        std::min(canvas.height() - count_of(lines), std::max(canvas.height() * 2 / 5, least_key_rows));
    const MessageId title = page.line.takes_hotkeys() ? "menu_hotkeys"_msg : "menu_typing"_msg;
    Lines keys{section_rule(page.texts()(title), width)};
    if (const int room = rows - count_of(needed_keys) - 1; room > 0) {
        const Lines more = hint_lines(optional_hints(page), width);
        keys.insert(keys.end(), more.rend() - std::min(room, count_of(more)), more.rend());
    }
    append(keys, needed_keys);
    cut_to(keys, rows, width);
    canvas.write({0, canvas.height() - count_of(keys)}, keys);
}

} // namespace frupal
