#include "ui/play/menu.hpp"

#include "platform/unicode.hpp"
#include "ui/play/menu_sections.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Chooses the keys to list at the foot of the menu.
class KeyHints {
public:
    KeyHints(const Menu& menu, const Menu::Context& context)
        : menu_(menu), context_(context), texts_(context.game.view()), status_(context.game.view().status()) {
    }

    std::vector<KeyHint> needed() && {
        const bool looking = context_.viewport.is_looking();
        if (context_.line.asks_to_quit()) {
            return {letter_hint(U'y', texts_("key_quit"_msg)), letter_hint(U'n', texts_("key_play_on"_msg)),
                    letter_hint(U't', texts_("key_title"_msg))};
        }
        if (menu_.inventory_row()) {
            return {{"Up Down", texts_("key_choose"_msg)}, escape_hint(texts_("key_close"_msg))};
        }
        if (context_.line.is_open() || !context_.line.empty()) {
            return {enter_hint(texts_("key_submit"_msg)),
                    escape_hint(texts_("key_back"_msg)),
                    tab_hint(context_.line.empty() ? "key_typing"_msg : "key_complete"_msg),
                    {"Up Down", texts_("key_history"_msg)}};
        }
        if (context_.game.question() || looking) {
            hints_.push_back(
                escape_hint(texts_(context_.game.question() ? "key_cancel"_msg : "key_back"_msg)));
        } else if (status_ != Status::playing) {
            hints_.push_back(
                escape_hint(texts_(context_.viewport.shows_ending() ? "key_map"_msg : "key_ending"_msg)));
        }
        if (context_.line.mode() == Mode::hotkeys) {
            add_hotkeys(looking);
            return std::move(hints_);
        }
        hints_.push_back({looking ? texts_("arrow_keys"_msg) : "Left Right", texts_("key_look"_msg)});
        if (!looking) {
            hints_.push_back({"Up", texts_("key_history"_msg)});
        }
        hints_.insert(hints_.end(), {{"?", texts_("key_help"_msg), "help"}, tab_hint("key_hotkeys"_msg)});
        return std::move(hints_);
    }

    /// Those that are listed only as far as there is room, the most useful first.
    std::vector<KeyHint> optional() && {
        if (context_.line.input_mode() != Mode::hotkeys || status_ != Status::playing ||
            context_.line.asks_to_quit() || menu_.inventory_row() || context_.game.question()) {
            return {};
        }
        add("map", "key_map"_msg);
        add("explore", "key_explore"_msg);
        add("journal", "key_journal"_msg);
        add("undo", "key_undo"_msg);
        if (context_.game.view().here().is_cell()) {
            add_compass(run_command, "key_run"_msg);
        }
        add("redo", "key_redo"_msg);
        add("save", "key_save"_msg);
        add("restore", "key_restore"_msg);
        add(screen_command::palette, "key_palette"_msg);
        return std::move(hints_);
    }

private:
    KeyHint tab_hint(MessageId meaning) const { return {"Tab", texts_(meaning), Key{Key::Code::tab}}; }

    void add(std::string_view command, MessageId meaning) {
        if (const Binding* binding = context_.bindings.for_command(command, status_)) {
            hints_.push_back({name_of(binding->key), texts_(meaning), binding->command});
        }
    }

    void add_compass(std::string (*command)(Direction), MessageId meaning) {
        if (std::string keys = context_.bindings.compass_keys(command, texts_); !keys.empty()) {
            hints_.push_back({std::move(keys), texts_(meaning)});
        }
    }

    void add_hotkeys(bool looking) {
        const bool playing = status_ == Status::playing;
        if (looking && playing) {
            add(travel_command, "key_travel"_msg);
        }
        if (hints_.empty() || looking) {
            add_compass(cursor_command, "key_look"_msg);
        }
        add("help", "key_help"_msg);
        if (playing && !looking) {
            add("inventory", "key_inventory"_msg);
            add("quit", "key_quit"_msg);
        }
        add(screen_command::command_line, "key_command"_msg);
        hints_.push_back(tab_hint("key_typing"_msg));
        for (const Binding& binding : context_.bindings.all()) {
            if (playing && binding.verb && !context_.game.world().verbs[binding.verb].hidden &&
                menu_.all_actions().with_key(binding.key) == nullptr) {
                hints_.push_back({name_of(binding.key), binding.command, binding.command});
            }
        }
    }

    const Menu& menu_;
    const Menu::Context& context_;
    Texts texts_;
    Status status_;
    std::vector<KeyHint> hints_;
};

Lines ending_section(const Menu::Context& context, int width) {
    static constexpr std::array<std::pair<std::string_view, MessageId>, 5> choices{
        {{"undo", "key_undo_ending"_msg},
         {"restart", "key_restart"_msg},
         {"restore", "key_restore"_msg},
         {screen_command::title, "key_title"_msg},
         {"quit", "key_quit"_msg}}};
    const View view = context.game.view();
    const Texts texts(view);
    const bool hotkeys = context.line.input_mode() == Mode::hotkeys;
    Lines lines{section_rule(texts(hotkeys ? "menu_ending"_msg : "menu_commands"_msg), width)};
    for (const auto& [command, meaning] : choices) {
        const Binding* binding = context.bindings.for_command(command, view.status());
        const VerbId verb = view.world().find_verb(command);
        // A playtest leaves only for the editor.
        if (verb ? !view.world().verbs[verb].removed
                 : !(context.is_playtest && command == screen_command::title)) {
            const KeyHint hint = hotkeys && binding != nullptr
                                     ? KeyHint{name_of(binding->key), texts(meaning)}
                                     : KeyHint{std::string(command)};
            lines.push_back(clickable(hint_line(hint), std::string(command)));
        }
    }
    return lines;
}

} // namespace

int longest_fortune(View view) {
    int longest = 0;
    if (view.status() != Status::playing) {
        for (const StatLine& stat : stat_lines(view)) {
            longest = std::max(longest, columns(stat.fortune));
        }
    }
    return longest;
}

void Menu::update(const Game& game, const Bindings& bindings) {
    actions_ = MenuActions(game.view(), game.knowledge(), bindings);
    page_ = 0;
}

MenuActions Menu::shown_actions(View view, int height) const {
    // The headings of three sections, the general keys and a few rows on the cursor's place.
    constexpr int other_rows = 9;
    MenuActions actions = actions_;
    actions.turn_to_page(page_, height - std::min(count_of(stat_lines(view)), height / 3) - other_rows);
    return actions;
}

/// An open question's answers, what can follow the ending, or else the actions.
Lines Menu::choices_section(const Context& context, Size size) const {
    const View view = context.game.view();
    const Mode mode = context.line.input_mode();
    if (context.game.question()) {
        return question_section(view, *context.game.question(), mode, size.width);
    }
    if (view.status() != Status::playing) {
        return ending_section(context, size.width);
    }
    return actions_section(view, shown_actions(view, size.height), mode,
                           mode == Mode::hotkeys || context.typed_digits_pick, size.width);
}

void Menu::draw(const Canvas& canvas, const Context& context) const {
    const Game& game = context.game;
    const int width = std::max(canvas.width() - 1, longest_fortune(game.view()));
    const Lines needed_keys = hint_lines(KeyHints(*this, context).needed(), width);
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
    if (inventory_row_) {
        add_section(inventory_section(game.view(), *inventory_row_, {width, height - count_of(lines) - 1}));
    } else if (!context.line.asks_to_quit()) {
        add_section(choices_section(context, {width, canvas.height()}));
        if (count_of(lines) + 2 <= height && !context.viewport.shows_ending()) {
            add_section(place_section(game.remembered(), game.knowledge(), context.viewport.cursor(), width));
        }
    }
    cut_to(lines, height, width);
    canvas.write({0, 0}, lines);

    // The keys stand at the bottom and grow upward, so that each holds still as the hero walks about.
    const int rows =
        std::min(canvas.height() - count_of(lines), std::max(canvas.height() * 2 / 5, least_key_rows));
    const bool hotkeys = context.line.input_mode() == Mode::hotkeys;
    Lines keys{section_rule(Texts(game.view())(hotkeys ? "menu_hotkeys"_msg : "menu_typing"_msg), width)};
    if (const int room = rows - count_of(needed_keys) - 1; room > 0) {
        const Lines more = hint_lines(KeyHints(*this, context).optional(), width);
        keys.insert(keys.end(), more.rend() - std::min(room, count_of(more)), more.rend());
    }
    append(keys, needed_keys);
    cut_to(keys, rows, width);
    canvas.write({0, canvas.height() - count_of(keys)}, keys);
}

} // namespace frupal
