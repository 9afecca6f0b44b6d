#include "ui/play/menu.hpp"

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

/// A stamina that has run out shows as 0, however far below it went.
std::string value_text(const StatLine& stat) {
    return std::to_string(stat.is_stamina ? std::max<Value>(stat.value, 0) : stat.value);
}

Line action_line(const MenuAction& action, const std::string& key, bool deadly, int width) {
    Line left{{fit(key, std::max(columns(key) + 1, 2)), theme::key}, {action.label, theme::plain}};
    if (action.cost) {
        left.push_back({action.note.empty() ? "" : " " + action.note, theme::caution});
        const std::string cost = std::to_string(*action.cost);
        return spread(left, {deadly ? Span{"fatal " + cost, theme::danger} : Span{cost, theme::plain}},
                      width);
    }
    // A price is worth more than the end of a long name, but the name of a place is not.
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

std::string offset_text(Point offset) {
    Words parts;
    if (offset.x != 0) {
        parts.push_back(fmt::format("{}{}", std::abs(offset.x), offset.x > 0 ? 'E' : 'W'));
    }
    if (offset.y != 0) {
        parts.push_back(fmt::format("{}{}", std::abs(offset.y), offset.y > 0 ? 'S' : 'N'));
    }
    return join(parts, " ");
}

Lines stats_section(const std::vector<StatLine>& stats, Status status, int width) {
    Lines lines;
    for (const StatLine& stat : stats) {
        if (!stat.fortune.empty()) {
            append_wrapped(lines, stat.fortune, theme::heading, width);
            continue;
        }
        const std::string value = value_text(stat);
        Line line{{shorten(capitalize(stat.name), width - columns(value) - 2) + ": ", theme::plain},
                  {value, stat.low ? theme::danger : theme::plain}};
        const int bar = width - std::max(columns(line), columns(stat.name) + 5) - 1;
        lines.push_back(stat.is_stamina && bar >= 4 ? spread(line, stamina_bar(stat, bar), width) : line);
        if (stat.low && stat.value > 0 && status == Status::playing) {
            append_wrapped(lines, fmt::format("Low {}!", stat.name), theme::danger, width);
        }
    }
    return lines;
}

Lines actions_section(const MenuActions& actions, Mode mode, bool numbered, std::optional<Value> stamina,
                      int width) {
    const bool costs =
        std::ranges::any_of(actions.rows(), [](const MenuAction& row) { return row.cost.has_value(); });
    Lines lines{section_rule(mode == Mode::hotkeys ? "Actions" : "You can type", width, costs ? "cost" : "")};
    int number = 0;
    for (const MenuAction& action : actions.rows()) {
        const std::string key = !action.key             ? (numbered ? std::to_string(++number) : "")
                                : mode == Mode::hotkeys ? name_of(*action.key)
                                                        : "";
        const bool deadly = stamina && action.cost && *action.cost >= *stamina;
        lines.push_back(clickable(action_line(action, key, deadly, width), action.command));
    }
    if (actions.has_more()) {
        lines.push_back(
            hint_line({numbered ? "0" : "Tab", "more…", numbered ? Key::of(U'0') : Key{Key::Code::tab}}));
    }
    return lines;
}

Lines question_section(const Question& question, Mode mode, int width) {
    Lines lines{section_rule(mode == Mode::hotkeys ? "Choose" : "Type an answer", width)};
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
    const std::string title = cursor == view.here() ? "Here"
                              : cursor.is_cell() && cursor.map() == view.here().map()
                                  ? "Cursor " + offset_text(point - view.here().point())
                                  : "Cursor";
    Lines lines{section_rule(title, width, cursor.is_cell() ? fmt::format("{},{}", point.x, point.y) : "")};
    const std::optional<PlaceCard> card = inspect(view, knowledge, cursor);
    if (!card) {
        lines.push_back({{"Undiscovered", theme::faint}});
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

Lines inventory_section(const std::vector<ThingLine>& things, int selected, Size size) {
    if (things.empty()) {
        return {section_rule("Inventory", size.width), {{"You carry nothing.", theme::faint}}};
    }
    Lines lines{section_rule("Inventory", size.width, fmt::format("{}/{}", selected + 1, things.size()))};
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
