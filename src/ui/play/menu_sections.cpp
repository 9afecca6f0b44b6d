#include "ui/play/menu_sections.hpp"

#include "command/wording.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"
#include "ui/widgets/key_hints.hpp"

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
    return {{repeated(U'█', filled), {color}}, {repeated(U'░', width - filled), theme::faint}};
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

/// What a step would do to a solid thing that way; empty if none is there.
std::string solid_note(View view, Direction way) {
    const Location cell = view.world().neighbour(view.here(), way);
    const ThingId solid = cell.is_cell() && is_lit(view) ? solid_in(view, cell) : ThingId();
    if (!solid) {
        return {};
    }
    const std::string name = Wording(view).name(solid);
    return view.definition(solid).pushable ? Texts(view)("menu_push"_msg, {{"name", name}}) : name;
}

bool is_a_way(const Offer& offer) {
    return offer.direction && offer.verb == verb::named("go");
}

} // namespace

MenuActions menu_actions(View view, const Knowledge& knowledge, const Bindings& bindings) {
    if (view.status() != Status::playing) {
        return {};
    }
    const std::vector<Offer> all = offers(view, knowledge);
    MenuActions actions;
    const auto add = [&](const Offer& offer, const std::string& label, const Binding* binding) {
        actions.push_back({binding != nullptr ? std::optional(binding->key) : std::nullopt, offer.command,
                           label, offer.note, offer.cost});
    };
    using enum Direction;
    for (const Direction way :
         {north, west, south, east, up, down, northwest, northeast, southwest, southeast, in, out}) {
        const auto offer = std::ranges::find_if(
            all, [&](const Offer& one) { return is_a_way(one) && one.direction == way; });
        const Binding* binding = bindings.for_command(go_command(way));
        if (offer != all.end()) {
            add(*offer, std::string(id_of(way)), binding);
        } else if (view.here().is_cell() && is_straight(way) && binding != nullptr) {
            const std::string solid = solid_note(view, way);
            actions.push_back({binding->key, binding->command, std::string(id_of(way)),
                               solid.empty() ? Texts(view)("menu_blocked"_msg) : solid, std::nullopt,
                               solid.empty()});
        }
    }
    for (const Offer& offer : all) {
        if (!is_a_way(offer)) {
            const Binding* binding = offer.verb == verb::named("buy") ? bindings.for_command("buy")
                                                                      : bindings.for_verb(offer.verb);
            // A verb's key cannot choose among several offers.
            add(offer, offer.command,
                std::ranges::count(all, offer.verb, &Offer::verb) == 1 ? binding : nullptr);
        }
    }
    return actions;
}

MenuActions page_of(const MenuActions& actions, int page, int rows) {
    constexpr int digits = 9;
    const auto numbered = static_cast<int>(
        std::ranges::count_if(actions, [](const MenuAction& action) { return !action.key; }));
    const int room = rows - (count_of(actions) - numbered);
    const bool has_more = numbered > std::clamp(room, 2, digits);
    const int size = has_more ? std::clamp(room - 1, 1, digits) : digits;
    int digit = has_more ? -size * (page % ((numbered + size - 1) / size)) : 0;
    MenuActions shown;
    for (const MenuAction& action : actions) {
        if (action.key) {
            shown.push_back(action);
        } else if (++digit >= 1 && digit <= size) {
            shown.emplace_back(action).digit = digit;
        }
    }
    if (has_more) {
        shown.push_back({.digit = 0});
    }
    return shown;
}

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

Lines actions_section(View view, const MenuActions& actions, bool hotkeys, bool numbered, int width) {
    const Texts texts(view);
    const bool costs =
        std::ranges::any_of(actions, [](const MenuAction& row) { return row.cost.has_value(); });
    Lines lines{section_rule(texts(hotkeys ? "menu_actions"_msg : "menu_commands"_msg), width,
                             costs ? texts("menu_cost"_msg) : "")};
    for (const MenuAction& action : actions) {
        if (action.digit == 0) {
            const std::string more = texts("key_more"_msg);
            lines.push_back((numbered ? KeyHint(U'0', more) : KeyHint(Key::Code::tab, more)).line);
        } else {
            const std::string key = action.digit && numbered ? std::to_string(*action.digit)
                                    : action.key && hotkeys  ? name_of(*action.key)
                                                             : "";
            lines.push_back(clickable(action_line(view, action, key, width), action.command));
        }
    }
    return lines;
}

Lines question_section(View view, const Question& question, bool hotkeys, Size size) {
    const int width = size.width;
    Lines lines{section_rule(Texts(view)(hotkeys ? "menu_choose"_msg : "menu_answer"_msg), width)};
    if (question.choices.empty()) {
        append_wrapped(lines, question.text, theme::heading, width);
    }
    int number = 0;
    for (const std::string& choice : question.choices) {
        ++number;
        const std::string answer = question.confirms ? (number == 1 ? "yes" : "no") : std::to_string(number);
        std::string key = (question.confirms ? answer.substr(0, 1) : answer) + " ";
        for (std::string& piece : wrap(choice, width - columns(key))) {
            lines.push_back(
                clickable({{key, theme::key}, {std::move(piece), {Color::bright_yellow}}}, answer));
            key.assign(key.size(), ' ');
        }
    }
    if (const int room = size.height - count_of(lines); room > 0 && number > 0 && question.is_the_worlds) {
        const Lines text = text_block(question.text, theme::plain, width, room);
        lines.insert(lines.begin() + 1, text.begin(), text.end());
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
    Lines details = text_block(thing.facts, {Color::bright_yellow}, size.width);
    append_wrapped(details, thing.description, theme::plain, size.width);
    if (count_of(lines) + count_of(details) < size.height) {
        lines.emplace_back();
    }
    append(lines, details);
    return lines;
}

} // namespace frupal
