// The column beside the viewport: the stats, the actions or the inventory, the cursor's place, and the keys.
#include "narrate/panel.hpp"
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
        return {{"Up Down", texts("key_choose"_msg)}, {escape, texts("key_close"_msg)}};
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

/// Those that are listed only as far as there is room, the most useful first.
KeyHints optional_hints(const PlayPage& page) {
    if (!page.line.takes_hotkeys() || page.is_over() || page.line.asks_to_quit || page.inventory_row ||
        page.game.question()) {
        return {};
    }
    KeyHints hints;
    add_hint(hints, page, "map", "key_map"_msg);
    add_hint(hints, page, "explore", "key_explore"_msg);
    add_hint(hints, page, "journal", "key_journal"_msg);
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
                           size.width);
}

} // namespace

MenuActions shown_actions(const PlayPage& page, int height) {
    // The headings of three sections, the general keys and a few rows on the cursor's place.
    constexpr int other_rows = 9;
    const int stat_rows = std::min(count_of(stat_lines(page.game.view())), height / 3);
    return page_of(page.actions, page.actions_page, height - stat_rows - other_rows);
}

void draw_menu(const Canvas& canvas, const PlayPage& page) {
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
        if (count_of(lines) + 2 <= height && !page.viewport.shows_ending()) {
            add_section(place_section(game.remembered(), game.knowledge(), page.viewport.cursor(), width));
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
