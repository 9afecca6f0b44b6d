#include "ui/play/overlay.hpp"

#include "draw/map_view.hpp"
#include "narrate/clue_journal.hpp"
#include "narrate/own_words.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr int keys_width = 42;
constexpr int legend_width = 34;

/// The left column, with its headings.
Lines key_lines(const World& world, const Bindings& bindings, const Texts& texts, int width) {
    Lines lines{section_rule(texts("help_keys"_msg), width)};
    const auto add_text = [&](const std::string& keys, const std::string& meaning) {
        if (!trim(keys).empty()) {
            append_hanging(lines, {fit(keys, std::max(columns(keys) + 1, 11)), theme::key}, meaning, width);
        }
    };
    const auto add = [&](const std::string& keys, MessageId meaning) { add_text(keys, texts(meaning)); };
    std::set<std::string> shown;
    const auto key = [&](std::string_view command) {
        return *shown.insert(bindings.key_name(command)).first;
    };
    const auto compass = [&](std::string (*command)(Direction)) {
        for (const Direction direction : straight_directions) {
            key(command(direction));
        }
        return bindings.compass_keys(command, texts);
    };
    const auto add_pair = [&](const std::string& one, MessageId first, const std::string& other,
                              MessageId second) {
        if (one.empty() || other.empty()) {
            add(one, first);
            add(other, second);
        } else {
            add_text(one + " " + other, texts("help_pair"_msg, {{"first_meaning", texts(first)},
                                                                {"second_meaning", texts(second)}}));
        }
    };
    const auto if_of_use = [&](std::string_view verb, const std::string& keys) {
        return is_of_use(world, verb) ? keys : "";
    };
    Words way_keys;
    Words ways;
    for (const Direction way : directions_in(world)) {
        if (const std::string name = is_straight(way) ? key(go_command(way)) : ""; !name.empty()) {
            way_keys.push_back(name);
            ways.push_back(direction_word(world, way));
        }
    }
    add_text(way_keys.size() == straight_directions.size() ? compass(go_command) : join(way_keys, " "),
             texts("help_go"_msg, {{"list", join(ways, texts("series_separator"_msg))}}));
    add(if_of_use("stride", compass(run_command)), "help_run"_msg);
    add_pair(key(go_command(Direction::up)), "key_up"_msg, key(go_command(Direction::down)), "key_down"_msg);
    add(compass(cursor_command), "help_cursor"_msg);
    add(key(travel_command), "help_travel"_msg);
    add_pair(key("explore"), "key_explore"_msg, key(follow_command), "key_follow"_msg);
    add(if_of_use("buy", key("buy")), "help_buy"_msg);
    add(key("inventory"), "help_inventory"_msg);
    add_pair(key("map"), "key_map"_msg, if_of_use("journal", key("journal")), "key_journal"_msg);
    add_pair(key("undo"), "key_undo"_msg, key("redo"), "key_redo"_msg);
    add_pair(key("save"), "key_save"_msg, key("restore"), "key_restore"_msg);
    add("1-9", "help_digits"_msg);
    add(std::string(trim(key(screen_command::command_line) + " Enter")), "help_command"_msg);
    add("Tab", "help_mode"_msg);
    add("PgUp PgDn", "help_scroll"_msg);
    add(key(screen_command::palette), "help_palette"_msg);
    add_pair(key("help"), "key_help"_msg, key("quit"), "key_quit"_msg);
    for (const Binding& binding : bindings.all()) {
        const bool secret = binding.origin == Binding::Origin::world && world.verbs[binding.verb].hidden;
        if (binding.origin != Binding::Origin::standard && !secret && !shown.contains(name_of(binding.key))) {
            add_text(name_of(binding.key), binding.command);
        }
    }
    add("Esc", "key_back"_msg);
    add(texts("mouse_click"_msg), "help_click"_msg);
    append_section(lines, texts("help_typing"_msg), width);
    add("Tab", "key_complete"_msg);
    add("Up Down", "help_history"_msg);
    add("Left Right", "help_look"_msg);
    add("Ctrl-A E", "help_line_ends"_msg);
    add("Ctrl-W U K", "help_erase"_msg);
    return lines;
}

Lines side_by_side(Lines left, Lines right, int width) {
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    for (std::size_t row = 0; row < left.size(); ++row) {
        left[row] = fit(fit(left[row], keys_width + 2), keys_width + 3);
        append(left[row], fit(right[row], width - keys_width - 3));
    }
    return left;
}

Lines command_lines(const std::vector<HelpLine>& commands, int width) {
    Lines lines;
    int usage_width = 0;
    for (const HelpLine& command : commands) {
        usage_width = std::max(usage_width, std::min(columns(command.usage) + 2, width / 2));
    }
    for (const HelpLine& command : commands) {
        const bool stands_alone = command.meaning.empty() || columns(command.usage) >= usage_width;
        if (stands_alone) {
            append_wrapped(lines, command.usage, theme::strong, width);
        }
        if (!command.meaning.empty()) {
            append_hanging(lines, {fit(stands_alone ? "" : command.usage, usage_width), theme::strong},
                           command.meaning, width);
        }
    }
    return lines;
}

/// The commands that this world needs, the keys, what the viewport's colours and marks mean, and the other
/// commands. `preface` is the world's own help.
TextPage help_page(View view, const Knowledge& knowledge, const Bindings& bindings, Palette palette,
                   const std::string& preface) {
    const World& world = view.world();
    Lines legend = world.maps.size() > 0 ? map_legend(view, knowledge, palette) : Lines();
    if (world.rooms.size() > 0) {
        const Lines marks = floor_legend(view);
        legend.insert(view.here().is_room() ? legend.begin() : legend.end(), marks.begin(), marks.end());
    }
    // A map is played with keys, and a room with words.
    std::vector<HelpLine> first = help_lines(world);
    const auto last_group = view.here().is_room() ? HelpLine::Group::standard : HelpLine::Group::the_worlds;
    const auto end = std::ranges::upper_bound(first, last_group, {}, &HelpLine::group);
    const std::vector<HelpLine> rest(end, first.end());
    first.erase(end, first.end());
    const Texts texts(view);
    const Lines keys = key_lines(world, bindings, texts, keys_width);
    return {texts("help_title"_msg, {{"title", world.title}}), [=, &world](int width) {
                Lines lines = text_block(preface, {Color::bright_white}, width);
                if (!first.empty()) {
                    append_section(lines, texts("help_commands"_msg), width);
                    append(lines, command_lines(first, width));
                }
                if (!lines.empty()) {
                    lines.emplace_back();
                }
                const bool has_columns = width >= keys_width + legend_width;
                Lines right{
                    section_rule(texts("legend_title"_msg), has_columns ? width - keys_width - 3 : width)};
                append(right, legend);
                if (has_columns) {
                    append(lines, side_by_side(keys, right, width));
                } else {
                    append(lines, right);
                    lines.emplace_back();
                    append(lines, key_lines(world, bindings, texts, width));
                }
                append_section(lines, texts(first.empty() ? "help_commands"_msg : "help_more_commands"_msg),
                               width);
                append(lines, command_lines(rest, width));
                return lines;
            }};
}

/// The clues that have been read, with those that the map contradicts marked in words.
TextPage journal_page(View view, const Knowledge& knowledge) {
    const Texts texts(view);
    const std::vector<JournalEntry> entries = journal_entries(view, knowledge);
    const auto is_false = [](const JournalEntry& entry) { return !entry.contradiction.empty(); };
    const auto false_clues = std::ranges::count_if(entries, is_false);
    const Parameter count{"false_clues", false_clues > 0 ? std::to_string(false_clues) : ""};
    return {
        texts("journal_title"_msg, count_of(entries), {count}), [=](int width) {
            Lines lines =
                text_block(entries.empty() ? texts.paragraph("journal_blank"_msg) : "", theme::plain, width);
            for (const JournalEntry& entry : entries) {
                append_section(lines, capitalize(entry.heading), width);
                append_wrapped(lines, entry.text, is_false(entry) ? theme::faint : Style{Color::bright_white},
                               width);
                if (is_false(entry)) {
                    const Parameter why{"contradiction", entry.contradiction};
                    append_wrapped(lines, texts.paragraph("journal_false"_msg, {why}), theme::danger, width);
                }
            }
            return lines;
        }};
}

} // namespace

Overlay overlay_for(Reply& reply, const Game& game, const Bindings& bindings, Palette palette) {
    if (reply.request == Request::overview || reply.request == Request::journal) {
        const bool is_map = reply.request == Request::overview;
        const std::string report = is_map ? sketch_map(game.remembered(), game.knowledge())
                                          : describe_journal(game.remembered(), game.knowledge());
        std::erase_if(reply.paragraphs, [&](const Paragraph& paragraph) { return paragraph.text == report; });
        return is_map ? Overlay(OverviewPage(game, palette)) : journal_page(game.view(), game.knowledge());
    }
    if (reply.request != Request::help) {
        return {};
    }
    const std::vector<HelpLine> commands = help_lines(game.world());
    const std::size_t lists = std::erase_if(reply.paragraphs, [&](const Paragraph& paragraph) {
        return std::ranges::all_of(commands, [&](const HelpLine& line) {
            return paragraph.text.find(line.usage) != std::string::npos;
        });
    });
    // A reply with no list of commands is the world's own help, which goes at the top of the page.
    return help_page(game.view(), game.knowledge(), bindings, palette, lists == 0 ? reply.text() : "");
}

} // namespace frupal
