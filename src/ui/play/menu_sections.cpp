#include "ui/play/menu_sections.hpp"

#include "draw/theme.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace frupal {
namespace {

Line stamina_bar(const StatLine& stat, int width) {
    const Value full = std::max<Value>(stat.start, 1);
    const double share =
        static_cast<double>(std::clamp<Value>(stat.value, 0, full)) / static_cast<double>(full);
    const int filled =
        std::clamp(static_cast<int>(std::lround(share * width)), stat.value > 0 ? 1 : 0, width);
    const Color color = stat.low ? Color::bright_red : share <= 0.5 ? Color::yellow : Color::green;
    return {{encode_utf8(std::u32string(static_cast<std::size_t>(filled), U'█')), {color}},
            {encode_utf8(std::u32string(static_cast<std::size_t>(width - filled), U'░')), theme::faint}};
}

Line action_line(View view, const MenuAction& action, const std::string& key, int width) {
    Line left{{fit(key, std::max(columns(key) + 1, 2)), theme::key}, {action.label, theme::plain}};
    if (action.cost) {
        left.push_back({action.note.empty() ? "" : " " + action.note, theme::caution});
        const VariableId stamina = view.world().hero.stamina;
        const Span cost = stamina && *action.cost >= view.value(stamina)
                              ? Span{Texts(view)("menu_fatal"_msg, *action.cost), theme::danger}
                              : Span{std::to_string(*action.cost), theme::plain};
        return spread(left, {cost}, width);
    }
    // The note gets at least six columns, so a price is never cut, though a place's name may be.
    const int room = std::max(width - columns(left) - 1, 6);
    return spread(left, {{shorten(action.note, room), action.blocked ? theme::faint : theme::caution}},
                  width);
}

/// On one line if both fit.
void append_named(Lines& lines, const std::string& name, Style style, const std::string& facts, int width) {
    if (!facts.empty() && columns(name) + 1 + columns(facts) <= width) {
        lines.push_back({{capitalize(name) + " ", style}, {facts, theme::plain}});
        return;
    }
    append_wrapped(lines, capitalize(name), style, width);
    append_wrapped(lines, facts, theme::plain, width);
}

} // namespace

std::string offset_text(const Texts& texts, Point offset) {
    Words parts;
    if (offset.x != 0) {
        parts.push_back(texts(offset.x > 0 ? "offset_east"_msg : "offset_west"_msg, std::abs(offset.x)));
    }
    if (offset.y != 0) {
        parts.push_back(texts(offset.y > 0 ? "offset_south"_msg : "offset_north"_msg, std::abs(offset.y)));
    }
    return join(parts, " ");
}

Lines stats_section(View view, int width) {
    Lines lines;
    for (const StatLine& stat : stat_lines(view)) {
        if (!stat.fortune.empty()) {
            append_wrapped(lines, stat.fortune, theme::heading, width);
            continue;
        }
        // A stamina that has run out shows as 0, however far below it went.
        const std::string value =
            std::to_string(stat.is_stamina ? std::max<Value>(stat.value, 0) : stat.value);
        Line line{{shorten(capitalize(stat.name), width - columns(value) - 2) + ": ", theme::plain},
                  {value, stat.low ? theme::danger : theme::plain}};
        const int bar = width - std::max(columns(line), columns(stat.name) + 5) - 1;
        lines.push_back(stat.is_stamina && bar >= 4 ? spread(line, stamina_bar(stat, bar), width) : line);
        if (stat.low && stat.value > 0 && view.status() == Status::playing) {
            append_wrapped(lines, Texts(view).paragraph("menu_low"_msg, {{"name", stat.name}}), theme::danger,
                           width);
        }
    }
    return lines;
}

Lines actions_section(View view, const MenuActions& actions, Mode mode, bool numbered, int width) {
    const Texts texts(view);
    const bool costs =
        std::ranges::any_of(actions.rows(), [](const MenuAction& row) { return row.cost.has_value(); });
    Lines lines{section_rule(texts(mode == Mode::hotkeys ? "menu_actions"_msg : "menu_commands"_msg), width,
                             costs ? texts("menu_cost"_msg) : "")};
    int number = 0;
    for (const MenuAction& action : actions.rows()) {
        const std::string key = !action.key             ? (numbered ? std::to_string(++number) : "")
                                : mode == Mode::hotkeys ? name_of(*action.key)
                                                        : "";
        lines.push_back(clickable(action_line(view, action, key, width), action.command));
    }
    if (actions.has_more()) {
        lines.push_back(hint_line(
            {numbered ? "0" : "Tab", texts("key_more"_msg), numbered ? Key::of(U'0') : Key{Key::Code::tab}}));
    }
    return lines;
}

Lines question_section(View view, const Question& question, Mode mode, int width) {
    Lines lines{
        section_rule(Texts(view)(mode == Mode::hotkeys ? "menu_choose"_msg : "menu_answer"_msg), width)};
    if (question.choices.empty()) {
        append_wrapped(lines, question.text, theme::heading, width);
    }
    int number = 0;
    for (const std::string& choice : question.choices) {
        ++number;
        const std::string answer = question.confirms ? (number == 1 ? "yes" : "no") : std::to_string(number);
        std::string key = question.confirms ? (number == 1 ? "y " : "n ") : fmt::format("{} ", number);
        for (std::string& piece : wrap(choice, width - columns(key))) {
            lines.push_back(
                clickable({{key, theme::key}, {std::move(piece), {Color::bright_yellow}}}, answer));
            key.assign(key.size(), ' ');
        }
    }
    return lines;
}

Lines place_section(View view, const Knowledge& knowledge, Location cursor, int width) {
    const Point point = cursor.point();
    const Texts texts(view);
    const bool on_same_map = cursor.is_cell() && cursor.map() == view.here().map();
    const std::string offset = on_same_map ? offset_text(texts, point - view.here().point()) : "";
    const std::string title =
        cursor == view.here() ? texts("menu_here"_msg) : texts("menu_cursor"_msg, {{"offset", offset}});
    Lines lines{section_rule(title, width, cursor.is_cell() ? fmt::format("{},{}", point.x, point.y) : "")};
    const std::optional<PlaceCard> card = inspect(view, knowledge, cursor);
    if (!card) {
        lines.push_back({{texts("menu_undiscovered"_msg), theme::faint}});
        return lines;
    }
    append_named(lines, card->title, {Color::bright_green}, card->facts, width);
    for (const ThingLine& thing : card->things) {
        append_named(lines, thing.name, {Color::bright_yellow}, thing.facts, width);
    }
    append_wrapped(lines, card->exits, theme::plain, width);
    // The log has just described the room that the hero is in.
    if (cursor.is_cell() || cursor != view.here()) {
        const bool about_thing = cursor.is_cell() && !card->things.empty();
        append_wrapped(lines, about_thing ? card->things.front().description : card->description,
                       theme::plain, width);
    }
    return lines;
}

Lines inventory_section(View view, int selected, Size size) {
    const Texts texts(view);
    const std::vector<ThingLine> things = inventory_lines(view);
    if (things.empty()) {
        return {section_rule(texts("menu_inventory"_msg), size.width),
                {{texts("menu_empty_inventory"_msg), theme::faint}}};
    }
    Lines lines{section_rule(texts("menu_inventory"_msg), size.width,
                             fmt::format("{}/{}", selected + 1, things.size()))};
    const int shown = std::min(count_of(things), std::max(size.height / 2, 1));
    const int first = std::clamp(selected - shown / 2, 0, count_of(things) - shown);
    for (int index = first; index < first + shown; ++index) {
        const std::string& name = things[static_cast<std::size_t>(index)].name;
        lines.push_back({{fit((index == selected ? "► " : "  ") + name, size.width),
                          index == selected ? theme::selected : theme::plain}});
    }
    const ThingLine& thing = things[static_cast<std::size_t>(selected)];
    Lines details;
    append_wrapped(details, thing.facts, {Color::bright_yellow}, size.width);
    append_wrapped(details, thing.description, theme::plain, size.width);
    if (count_of(lines) + count_of(details) < size.height) {
        lines.emplace_back();
    }
    append(lines, details);
    return lines;
}

} // namespace frupal
